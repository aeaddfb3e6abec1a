import { expect, it } from "vitest";
import { earlierComments } from "../../src/incident/comments.ts";

const at = (minute) => `2026-11-03T02:${minute}:00Z`;
const comment = (body, made, edited = made) => ({ author: "ops", body, createdAt: at(made), updatedAt: at(edited) });
const read = (comments, budget = 1000, redact = (text) => text) => earlierComments(comments, at(30), budget, redact);

it("returns cleaned comments, oldest first", () => {
  expect(read([comment("two <!-- x -->", 20), comment("one", 10, 25), comment("<!-- x -->", 21)])).toEqual({
    kept: [
      { author: "ops", createdAt: at(10), text: "one" },
      { author: "ops", createdAt: at(20), text: "two" },
    ],
    leftOut: 0,
  });
});

it("leaves out what was written or edited after the trigger, or at an unknown time", () => {
  expect(read([comment("a", 31), comment("b", 10, 31), comment("c", 10, "??")])).toEqual({ kept: [], leftOut: 3 });
  expect(earlierComments([comment("a", 10)], "", 1000, String)).toEqual({ kept: [], leftOut: 1 });
});

it("spends the budget on the latest, and says where it cut", () => {
  const { kept, leftOut } = read([comment("oldest", 10), comment("é".repeat(500), 11), comment("latest", 12)], 200);
  expect(kept.map(({ text }) => text)).toEqual([`${"é".repeat(79)}\n(the rest of this comment was cut)`, "latest"]);
  expect(leftOut).toBe(1);
});

it("redacts after decoding and before cutting", () => {
  const body = `${"a".repeat(60)} s&#101;cret-<b></b>value ${"b".repeat(99)}`;
  const { kept } = read([comment(body, 10)], 104, (text) => text.replace("secret-value", "[gone]"));
  expect(kept[0].text).toContain("a [gone]");
});
