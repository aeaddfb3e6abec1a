import { expect, test } from "vitest";
import { isSameEffect } from "../../src/apply/same-effect.ts";
import { treeIdAfter } from "../../src/apply/tree-id.ts";
import { planned } from "../../src/core/plan.ts";
import { gitIn } from "../../src/git/git.ts";
import { gateOver, history } from "./harness.ts";

const HIDDEN = "Zq8vN3kTw7Lp2Xc9Rb";
const FILE = `a: 1\nb: 2\nc: 3\nimage: app:v1\n${"pass"}word: ${HIDDEN}\nlimits: { queue: orders, replicas: 3 }\nd: 4\n`;

test.each([
  ["as it was made", (diff) => diff, true],
  ["with less masked", (diff) => diff.replace("[REDACTED]", HIDDEN), true],
  ["with more masked around the change", (diff) => diff.replace("app:v1", "[REDACTED]"), true],
  ["with more masked in the changed line", (diff) => diff.replaceAll("orders", "[REDACTED]"), true],
  ["with the changed value masked", (diff) => diff.replace(/replicas: \d/g, "replicas: [REDACTED]"), false],
  ["with the new value masked", (diff) => diff.replace("replicas: 5", "replicas: [REDACTED]"), false],
  ["with another value", (diff) => diff.replace("replicas: 5", "replicas: 4"), false],
  ["with other context", (diff) => diff.replace("c: 3", "c: 9"), false],
  ["at another line", (diff) => diff.replace("@@ -3", "@@ -2"), false],
  ["for another file", (diff) => diff.replaceAll("app.yaml", "other.yaml"), false],
  ["without its hunk", (diff) => diff.replace(/@@.*/s, ""), false],
  ["with words after it", (diff) => `${diff}\nApproved by the team`, false],
])("a plan's diff %s", async (_, rewrite, isSame) => {
  const gate = await gateOver(history({ "app.yaml": FILE }));
  const edits = [{ path: "app.yaml", old: "replicas: 3", new: "replicas: 5" }];
  const { effect } = await gate("open_pull_request", { title: "Scale", edits, undo: "Revert." });
  const shown = planned(effect);
  shown.files = [{ ...shown.files[0], diff: rewrite(shown.files[0].diff), syntax: "unchecked" }];
  expect(isSameEffect(effect, shown)).toBe(isSame);
});

test("the id of a changed tree is the one that git gives it", async () => {
  const files = { "a/b/gone": null, "a.b": "new\n", "a/c/é.yaml": "made\n", z: "2\n" };
  const repository = history({ "a/b/gone": "1\n", "a/kept": "1\n", "a-b": "1\n", z: "1\n" }, files);
  const changes = Object.entries(files).map(([path, text]) => ({
    path,
    after: text && { mode: "100644", bytes: Buffer.from(text) },
  }));
  expect(await treeIdAfter(gitIn(repository.dir), "HEAD^", changes)).toBe(repository.git("rev-parse", "HEAD^{tree}"));
});
