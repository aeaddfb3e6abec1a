import { expect, it } from "vitest";
import { earlierComments } from "../../src/incident/comments.ts";
import { createRedactor } from "../../src/redact/redact.ts";

const at = (minute) => `2026-11-03T02:${minute}:00Z`;
const comment = (body, made, edited = made) => ({ author: "ops", body, createdAt: at(made), updatedAt: at(edited) });
const read = (comments, budget = 1000, known = []) => earlierComments(comments, at(30), budget, createRedactor(known));

it("returns cleaned comments, oldest first", () => {
  expect(read([comment("two <!-- x -->", 20), comment("one", 10, 25), comment("<!-- x -->", 21)])).toEqual({
    kept: [
      { author: "ops", createdAt: at(10), text: "one" },
      { author: "ops", createdAt: at(20), text: "two" },
    ],
    leftOut: 0,
    cut: 0,
  });
});

it("leaves out what was written or edited after the trigger, or at an unknown time", () => {
  expect(read([comment("a", 31), comment("b", 10, 31), comment("c", 10, "??")])).toEqual({
    kept: [],
    leftOut: 3,
    cut: 0,
  });
  expect(earlierComments([comment("a", 10)], "", 1000, createRedactor())).toEqual({ kept: [], leftOut: 1, cut: 0 });
});

it("shares the budget, and keeps both ends of a long comment", () => {
  const { kept, ...counts } = read([comment("clue", 10), comment(`log ${"é".repeat(900)} FATAL`, 11)]);
  expect(kept[0].text).toBe("clue");
  expect(kept[1].text).toMatch(/^log é+\n\(the middle of this comment was cut\)\né+ FATAL$/);
  expect(Buffer.byteLength(kept[1].text)).toBeLessThanOrEqual(996);
  expect(counts).toEqual({ leftOut: 0, cut: 1 });
});

it("leaves out the oldest when shares would be too small", () => {
  const { kept, leftOut } = read(
    [10, 11, 12].map((minute) => comment("a".repeat(300), minute)),
    400,
  );
  expect(kept.map(({ createdAt }) => createdAt)).toEqual([at(11), at(12)]);
  expect(leftOut).toBe(1);
});

it("redacts after decoding and before cutting", () => {
  const body = `${"a".repeat(69)} s&#101;cret-<b></b>value ${"b".repeat(200)}`;
  expect(read([comment(body, 10)], 200, ["secret-value"]).kept[0].text).toContain("a [REDACTED]");
});
