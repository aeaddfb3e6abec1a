import { expect, onTestFinished, test } from "vitest";
import { openRepository } from "../../src/git/repository.ts";
import { checkHistory } from "../../src/setup/check-checkout.ts";
import { gateOver, history, setting } from "../gate/harness.ts";
import { makeRepository } from "../rig/repository.ts";

const app = (memory: string, replicas = 1, top = "") =>
  `${top}name: web\nreplicas: ${replicas}\nimage: web:1\nport: 8080\nhost: web.internal\npath: /healthz\nmemory: ${memory}\n`;
const subjects = ({ facts }) => (facts.timeline ?? []).map(({ text }) => Number(text.replace("Commit ", "")));
const moved = () =>
  history(
    { "old/app.yaml": app("1Gi") },
    { "old/app.yaml": app("64Mi") },
    { "old/app.yaml": null, "mid/app.yaml": app("64Mi") },
    { other: "1" },
    { "mid/app.yaml": null, "new/app.yaml": app("64Mi", 2, "# Web\n"), "old/app.yaml": "unrelated: true\n" },
  );

test.each(["new/app.yaml", "new"])("list_commits follows %s across renames", async (path) => {
  const ask = await gateOver(moved());
  const all = await ask("list_commits", { path });
  expect(subjects(all)).toEqual([4, 2, 1, 0]);
  expect(all.text).toContain("[old/app.yaml → mid/app.yaml]");
  expect(subjects(await ask("list_commits", { path, count: 1 }))).toEqual([4]);
});

test("a rename after `until` is followed too", async () => {
  const repository = history();
  repository.commit({ message: "Commit 0", date: "2026-03-01T10:00:00Z", files: { a: app("1Gi") } });
  repository.commit({ message: "Commit 1", date: "2026-03-05T10:00:00Z", files: { a: null, b: app("1Gi") } });
  const ask = await gateOver(repository);
  expect(subjects(await ask("list_commits", { path: "b", until: "2026-03-02" }))).toEqual([0]);
  expect(subjects(await ask("list_commits", { path: "b", since: "2026-03-02" }))).toEqual([1]);
});

test("a file is followed through a commit that moves and edits many", async () => {
  const files = (folder, text) =>
    Array.from({ length: 30 }, (_, i) => [`${folder}${i}.yaml`, text(`# ${i} ${i}\n`.repeat(9))]);
  const repository = history(
    Object.fromEntries(files("a", (top) => app("1Gi", 1, top))),
    Object.fromEntries([...files("a", () => null), ...files("b", (top) => app("2Gi", 1, top))]),
  );
  expect(subjects(await (await gateOver(repository))("list_commits", { path: "b7.yaml" }))).toEqual([1, 0]);
});

test("line_history gives the commits that changed a line, and no move", async () => {
  const ask = await gateOver(moved());
  const memory = await ask("line_history", { path: "new/app.yaml", start_line: 8 });
  expect(subjects(memory)).toEqual([1, 0]);
  expect(memory.text).toContain("Commit 1 [old/app.yaml]\n@@ -7,1 +7,1 @@\n-memory: 1Gi\n+memory: 64Mi\n");
  const lines = async (start_line, end_line) =>
    subjects(await ask("line_history", { path: "new/app.yaml", start_line, end_line }));
  expect([await lines(1, 1), await lines(2, 2), await lines(3, 99)]).toEqual([[4], [0], [4, 1, 0]]);
  for (const range of [{ start_line: 9 }, { start_line: 3, end_line: 2 }])
    expect((await ask("line_history", { path: "new/app.yaml", ...range })).text).toMatch(/^Invalid call/);
});

test("line_history counts a deletion inside the range, and none beside it", async () => {
  const ask = await gateOver(history({ a: "1\n2\n3\n4\n5\n" }, { a: "1\n2\n4\n5\n" }, { a: "2\n4\n" }));
  expect(subjects(await ask("line_history", { path: "a", start_line: 1, end_line: 2 }))).toEqual([1, 0]);
  expect(subjects(await ask("line_history", { path: "a", start_line: 2 }))).toEqual([0]);
});

test("line_history shows no secret", async () => {
  const ask = await gateOver(history({ a: setting("Xk29fjw81"), ".env": "A=1" }, { a: setting("Qm77shop3") }));
  expect((await ask("line_history", { path: "a", start_line: 1 })).text).not.toMatch(/Xk29|Qm77/);
  expect((await ask("line_history", { path: ".env", start_line: 1 })).text).toMatch(/^BLOCKED/);
});

test("show_commit shows a move as a move, and says where a file is now", async () => {
  const repository = moved();
  const ask = await gateOver(repository);
  const show = (ref, path?) => ask("show_commit", { sha: repository.head(ref), path });
  const move = await show("HEAD~2");
  expect(move.text).toMatch(/\nmoved old\/app.yaml → mid\/app.yaml \(same content; since moved to new\/app.yaml\)$/);
  expect(subjects(move)).toEqual([2]);
  expect((await show("HEAD", "new")).text).toContain("--- a/mid/app.yaml\n+++ b/new/app.yaml");
  expect((await show("HEAD")).text).not.toContain("+memory");
  expect((await show("HEAD~3", "new/app.yaml")).text).toContain("+memory: 64Mi");
});

test("show_commit opens with its files, and folds a repeated hunk", async () => {
  const files = (memory) => Object.fromEntries([..."abc"].map((name) => [name, app(memory, 1, `# ${name}\n`)]));
  const repository = history({ ...files("1Gi"), z: "1\n" }, { ...files("64Mi"), z: "2\n" });
  const { text } = await (await gateOver(repository))("show_commit", { sha: repository.head() });
  expect(text).toContain(
    "4 file(s):\nchanged a (+1 -1)\nchanged b (+1 -1)\nchanged c (+1 -1)\nchanged z (+1 -1)\n--- a/a",
  );
  expect(text.split("+memory: 64Mi")).toHaveLength(2);
  expect(text).toMatch(/\+2\n2 more hunk\(s\) repeat a change shown above, at b:8, c:8$/);
});

test.each(["secrets/app.yaml", "private/app.yaml"])("history stops at the name %s", async (name) => {
  const repository = history({ [name]: app("3Gi") }, { [name]: app("2Gi") }, { [name]: null, "app.yaml": app("1Gi") });
  const ask = await gateOver(repository, "read: { deny: [private] }");
  const answers = [
    await ask("list_commits", { path: "app.yaml" }),
    await ask("line_history", { path: "app.yaml", start_line: 7 }),
    await ask("show_commit", { sha: repository.head() }),
    await ask("list_commits", {}),
  ];
  expect(answers.slice(0, 2).map(subjects)).toEqual([[2], []]);
  for (const { text } of answers.slice(0, 2)) expect(text).toContain("History stops");
  for (const { text } of answers) expect(text).not.toMatch(/secrets\/|private|\dGi/);
});

test("a file that became secret is hidden under its earlier names", async () => {
  const repository = history(
    { "a.yaml": app("2Gi") },
    { "a.yaml": app("1Gi") },
    { "a.yaml": null, "b.yaml": app("1Gi") },
    { "b.yaml": null, "secrets/b.yaml": app("1Gi"), "a.yaml": "other: true\n" },
  );
  const ask = await gateOver(repository);
  for (const ref of ["HEAD", "HEAD~1", "HEAD~2", "HEAD~3"]) {
    const { text } = await ask("show_commit", { sha: repository.head(ref) });
    expect(text).toContain("1 secret file");
    expect(text).not.toMatch(/secrets\/|\dGi/);
  }
});

test("a shallow clone says how far back it reaches, and doctor objects to less than a week", async () => {
  const days = ["01", "02", "08", "10"];
  const whole = makeRepository(
    days.map((day) => ({ message: day, date: `2026-03-${day}T10:00:00Z`, files: { a: day } })),
  );
  const clones = [1, 2, 3].map((depth) => whole.shallowClone(depth));
  onTestFinished(() => {
    for (const one of [whole, ...clones]) one.remove();
  });
  const reach = expect.stringContaining("reaches back to 2026-03-02 (3 commits)");
  const ask = await gateOver(clones[2]);
  for (const answer of [await ask("list_commits", {}), await ask("line_history", { path: "a", start_line: 1 })])
    expect(answer).toMatchObject({ text: reach, facts: { notes: [reach] } });
  expect(await ask("show_commit", { sha: whole.head("HEAD~3") })).toMatchObject({ text: reach });

  const doctor = async ({ dir }, day) => checkHistory(await openRepository(dir), Date.parse(`2026-03-${day}`));
  expect(await doctor(clones[2], 11)).toMatchObject([{ status: "ok", message: reach }]);
  expect(await doctor(clones[1], 11)).toMatchObject([{ status: "problem" }]);
  expect(await doctor(clones[0], 30)).toMatchObject([{ status: "problem" }]);
});

test("a deleted file whose copy is secret is neither shown nor restored", async () => {
  const repository = history({ "a.yaml": app("2Gi") }, { "secrets/a.yaml": app("2Gi") }, { "a.yaml": null });
  const ask = await gateOver(repository);
  expect((await ask("show_commit", { sha: repository.head() })).text).toMatch(/no change to show.\n.*1 secret file/);
  expect((await ask("open_revert_pull_request", { shas: [repository.head()], title: "Restore" })).text).toContain(
    "a secret file",
  );
});
