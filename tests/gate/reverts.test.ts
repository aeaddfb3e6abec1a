import { expect, onTestFinished, test } from "vitest";
import { gateOver, history, setting } from "./harness.ts";

/** What each file becomes, or the refusal. */
async function revert(repository, ...refs: string[]) {
  const ask = await gateOver(repository);
  const { effect, text } = await ask("open_revert_pull_request", {
    title: "Revert",
    shas: refs.map((ref) => repository.head(ref)),
  });
  return effect
    ? Object.fromEntries(effect.changes.map(({ path, after }) => [path, after && `${after.mode} ${after.bytes}`]))
    : text;
}

const lines = (first, last) => `${first}\r\nb\r\nc\r\nd\r\n${last}`;
const many = (count, text) => Object.fromEntries(Array.from({ length: count }, (_, i) => [`f${i}`, text]));
const script = (content) => ({ mode: "100755", content });

test("a merge is reverted against its first parent, and a commit of the merged branch is refused", async () => {
  const repository = history({ a: "1", b: "1" });
  repository.branch("side");
  repository.commit({ message: "Side", files: { a: "2" } }, "side");
  repository.commit({ message: "Main", files: { b: "2" } });
  repository.merge("side");
  expect(await revert(repository, "HEAD")).toEqual({ a: "100644 1" });
  expect(await revert(repository, "side")).toMatch(/^BLOCKED.*first-parent/);
});

test("several commits are undone newest first, in whatever order they are given", async () => {
  const repository = history({ a: "1" }, { a: "2" }, { a: "3" }, { a: "4" });
  expect(await revert(repository, "HEAD~1", "HEAD", "HEAD~2", "HEAD")).toEqual({ a: "100644 1" });
});

test("a later edit elsewhere in the file is kept, with its line ends and its mode", async () => {
  const repository = history({ a: lines(1, 1) }, { a: lines(2, 1) }, { a: script(lines(2, 2)) });
  expect(await revert(repository, "HEAD~1")).toEqual({ a: `100755 ${lines(1, 2)}` });
});

test("an added file goes, and a deleted one returns with its mode", async () => {
  expect(await revert(history({ old: script("x") }, { old: null, fresh: "x" }), "HEAD")).toEqual({
    old: "100755 x",
    fresh: null,
  });
});

test("50 files may be reverted, beyond an edit's paths and caps", async () => {
  expect(await revert(history(many(50, "1\n2\n"), many(50, "3\n")), "HEAD")).toEqual(many(50, "100644 1\n2\n"));
});

test.for([
  ["a later change to the same line", [{ a: "1" }, { a: "2" }, { a: "3" }], /conflicts/],
  ["an added file that has changed since", [{ b: "1" }, { a: "2" }, { a: "3" }], /conflicts/],
  ["a changed file that has gone since", [{ a: "1" }, { a: "2" }, { a: null, b: "1" }], /conflicts/],
  ["a deleted file whose name is now a folder's", [{ a: "1" }, { a: null, b: "1" }, { "a/b": "1" }], /take the place/],
  ["what is already undone", [{ a: "1" }, { a: "2" }, { a: "1" }], /change nothing/],
  ["a change of mode", [{ a: "1" }, { a: script("1") }, { b: "1" }], /mode/],
  ["a binary file", [{ a: "\0" }, { a: "2" }, { b: "1" }], /binary/],
  ["a submodule", [{ b: "1" }, { a: { mode: "160000", content: "1".repeat(40) } }, { b: "2" }], /submodule/],
  ["the first commit", [{ a: "1" }, { b: "1" }], /first commit/],
  ["51 files", [many(51, "1"), many(51, "2"), { b: "1" }], /51 files/],
  ["bringing back a secret", [{ a: setting("Xk29fjw81") }, { a: setting("Qm77shop3") }, { b: "1" }], /holds a secret/],
])("refused: %s", async ([, commits, reason]) => {
  expect(await revert(history(...commits), "HEAD~1")).toMatch(reason);
});

test("the oldest commit of a shallow clone is refused, and the one after it is not", async () => {
  const clone = history({ a: "1" }, { a: "2" }, { a: "3" }).shallowClone(2);
  onTestFinished(() => clone.remove());
  expect(await revert(clone, "HEAD~1")).toMatch(/^BLOCKED.*fetch-depth: 0/);
  expect(await revert(clone, "HEAD")).toEqual({ a: "100644 2" });
});
