import { expect, test } from "vitest";
import { keyPath, outline, yamlNodes } from "../../src/sources/repository/outline.ts";
import { gateOver, history } from "../gate/harness.ts";

const VALUES = "web:\n  replicas: 2\n  resources:\n    memory: 1Gi\nworker:\n  replicas: 3\n";

test("search_files takes alternatives, and gives each key's path as a note", async () => {
  const ask = await gateOver(history({ "values.yaml": VALUES, "notes.txt": "a:\n  memory: low\n" }));
  const { text, passages } = await ask("search_files", { text: ["MEMORY", "replicas: 3", "absent"] });
  expect(text).toBe(
    "notes.txt:\n2|   memory: low\nvalues.yaml:\n(at web.resources.memory)\n4|     memory: 1Gi\n(at worker.replicas)\n6|   replicas: 3",
  );
  expect(passages.map((passage) => passage.text).join()).not.toContain("web.");
  for (const bad of [[], ["a\nb"], 1]) expect((await ask("search_files", { text: bad })).text).toMatch(/^Invalid call/);
});

test("context that overlaps is one passage, and a cut line is its own", async () => {
  const ask = await gateOver(history({ "values.yaml": VALUES, long: `a\n${"x".repeat(400)}needle\nb\n` }));
  expect((await ask("search_files", { text: "replicas", context: 2 })).passages).toMatchObject([
    { text: VALUES.trimEnd(), line: 1 },
  ]);
  const { passages } = await ask("search_files", { text: "needle", context: 1 });
  expect(passages.map(({ text }) => text)).toEqual(["a", `${"x".repeat(50)}needle`, "b"]);
});

test.each([
  ["a:\n- x: 1\n- x: HIT", "a[1].x"],
  ["a:\n  - x: HIT\n    name: 'web' # main", "a[name=web].x"],
  ["a:\n- x\nb:\n  - HIT", "b[0]"],
  ["a:\n  run: |\n    b:\n\n      c: HIT", "a.run"],
  ["a:\n{{- if .Values.on }}\n  # b:\n  'c.d/e': HIT", "a.c.d/e"],
  ["a:\n  b: 1\n---\n  c:\n    d: HIT", "c.d"],
  ["a:\n  - https://HIT:80/x", "a[0]"],
])("the key's path in %j is %s", (text, path) => {
  const lines = text.split("\n");
  expect(keyPath(yamlNodes(lines)[lines.findIndex((line) => line.includes("HIT"))])).toBe(path);
});

test("a cut file's rest is outlined, in a note", async () => {
  const body = "    setting: a value that takes some room\n".repeat(200);
  const text = `apps:\n${["web", "worker", "cron"].map((name) => `  - name: ${name}\n${body}`).join("")}last: 1\n`;
  const answer = await (await gateOver(history({ "values.yaml": text })))("read_file", { path: "values.yaml" });
  expect(answer.text).toMatch(/holds:\n(.*\n)*line 404: apps\[name=cron\]\n(.*\n)*line 605: last$/);
  expect(answer.passages).toHaveLength(1);
});

test("other files are outlined by their headings or their outermost lines, within a limit", () => {
  expect(outline("a.md", ["# A", "text", "## B", "#!x"], 1, 4)).toEqual(["line 3: ## B"]);
  const blocks = Array.from({ length: 800 }, (_, i) => [`module "m${i}" {`, "  a = 1", "}"]).flat();
  const entries = outline("a.tf", blocks, 0, blocks.length);
  expect([entries.length, entries.at(-1)]).toEqual([80, 'line 2371: module "m790" {']);
});
