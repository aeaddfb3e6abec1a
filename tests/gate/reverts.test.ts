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

const long = (first, last) => `${first}\n${"a line that stays as it is\n".repeat(8)}${last}\n`;
const [good, bad] = [long(1, 1), long(2, 1)];

test.for([
  ["a later move", [{ a: good }, { a: bad }, { a: null, b: bad }], { b: `100644 ${good}` }],
  [
    "two moves and an edit",
    [{ a: good }, { a: bad }, { a: null, b: bad }, { b: null, c: long(2, 2) }],
    { c: `100644 ${long(1, 2)}` },
  ],
  ["a copy whose original went later", [{ a: good }, { a: bad }, { b: bad }, { a: null }], { b: `100644 ${good}` }],
  ["its own move", [{ a: good }, { a: null, b: bad }], { a: `100644 ${good}`, b: null }],
  [
    "its own move and a later edit",
    [{ a: good }, { a: null, b: bad }, { b: long(2, 2) }],
    { a: `100644 ${long(1, 2)}`, b: null },
  ],
])("a revert follows %s", async ([, commits, files]) => {
  expect(await revert(history(...commits), `HEAD~${commits.length - 2}`)).toEqual(files);
});

test("a move and an earlier edit are undone together", async () => {
  const repository = history({ a: good }, { a: bad }, { a: null, b: bad }, { b: null, c: bad });
  expect(await revert(repository, "HEAD~2", "HEAD")).toEqual({ b: `100644 ${good}`, c: null });
});

/** The refusal, and the command that goes with it. */
async function refusal(repository, refs: string[], policy = "") {
  const lines = [];
  const ask = await gateOver(repository, policy, (line) => void lines.push(JSON.parse(line)));
  const { text } = await ask("open_revert_pull_request", {
    title: "Revert",
    shas: refs.map((ref) => repository.head(ref)),
  });
  return { text, argv: lines.find(({ type }) => type === "attempt").argv };
}

test.for([
  ["secrets/a", /touch a secret file\./, false],
  ["private/a", /touch a secret file\./, false],
  ["runbooks/a.md", /is protected/, true],
  ["frozen/a", /is protected/, true],
])("a file that has been %s since is not reverted", async ([name, reason, hasCommand]) => {
  const repository = history({ a: good }, { a: bad }, { a: null, [name]: bad }, { [name]: null, b: bad });
  const policy = "read: { deny: [private] }\npull-requests: { protect: [frozen] }";
  expect(await refusal(repository, ["HEAD~2"], policy)).toEqual({
    text: expect.stringMatching(reason),
    argv: hasCommand ? ["git", "revert", repository.head("HEAD~2")] : undefined,
  });
});

test("max-revert-files sets the limit, and a refusal gives the command, newest first", async () => {
  const repository = history(many(3, "1"), { f0: "2" });
  repository.branch("side");
  repository.commit({ message: "Side", files: many(3, "3") }, "side");
  repository.merge("side");
  expect(await refusal(repository, ["HEAD~1", "HEAD"], "pull-requests: { max-revert-files: 2 }")).toEqual({
    text: expect.stringContaining("3 files, and pull-requests.max-revert-files is 2"),
    argv: ["git", "revert", "-m", "1", repository.head(), repository.head("HEAD~1")],
  });
});

test("an added file that has moved since is a conflict", async () => {
  const repository = history({ z: "1" }, { a: good }, { a: null, b: good });
  expect(await revert(repository, "HEAD~1")).toMatch(/conflicts with a later move of a/);
});
