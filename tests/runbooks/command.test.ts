import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { searchRunbooks } from "../../src/cli/runbooks-search.ts";
import { SettingsError } from "../../src/core/errors.ts";

const dir = mkdtempSync(join(tmpdir(), "runbooks-"));
mkdirSync(join(dir, "ops"));
writeFileSync(join(dir, "ops/alerts.md"), "## DiskFull\nNo space.\n## ApiDown\nNo answer.\n");
writeFileSync(join(dir, "huge.md"), "x".repeat(1024 * 1024 + 1));
writeFileSync(join(dir, "wide.md"), "\uFEFF# Wide", "utf16le");
afterAll(() => rmSync(dir, { recursive: true }));

function run(query, options = {}) {
  const [printed, warned] = [[], []];
  searchRunbooks(
    query,
    { dir, top: 1, ...options },
    (text) => printed.push(text),
    (text) => warned.push(text),
  );
  return { printed, warned };
}

function batch(text) {
  writeFileSync(join(dir, "q.jsonl"), text);
  return run(undefined, { queries: join(dir, "q.jsonl") }).printed.map((line) => JSON.parse(line));
}

test("it prints the match and the reason, and notes skipped files", () => {
  const { printed, warned } = run("ApiDown");
  expect(printed).toEqual(["1. ops/alerts.md#apidown  ApiDown", "   it is named after the alert ApiDown"]);
  expect(warned.sort()).toEqual(["Skipped huge.md: it is over 1 MB.", "Skipped wide.md: it is not UTF-8 text."]);
  expect(run("invoices are wrong").printed).toEqual(["No runbook matched (2 searched)."]);
  expect(JSON.parse(run("ApiDown", { json: true }).printed[0]).results[0].anchor).toBe("apidown");
});

test("a queries file may have a BOM, CRLF and blank lines, and hidden text is not searched", () => {
  const text =
    '\uFEFF{"id":"a","title":"DiskFull","body":null}\r\n\r\n{"id":2,"title":"","body":"<!-- ApiDown -->"}\r\n';
  expect(batch(text)).toEqual([
    { id: "a", results: [{ path: "ops/alerts.md", anchor: "diskfull", score: 2 }] },
    { id: 2, results: [] },
  ]);
});

test.each([
  ['{"id":1,"title":"a"}\n\n{"id":', /line 3: /],
  ['{"title":"a"}', /line 1: id: expected a string or a number/],
  ['{"id":1,"query":"a"}', /line 1: it has no title and no body/],
  [Buffer.from([0xff, 0xfe, 0x7b, 0]), /must be a UTF-8 file/],
])("a bad queries file is refused: %j", (text, message) => {
  expect(() => batch(text)).toThrow(message);
});

test.each([
  [undefined, {}],
  [" ", {}],
  ["a", { queries: "q.jsonl" }],
  ["a", { top: 0 }],
  ["a", { dir: join(dir, "missing") }],
  ["a", { dir: join(dir, "huge.md", "below") }],
])("bad usage is a settings error: %j %j", (query, options) => {
  expect(() => run(query, options)).toThrow(SettingsError);
});
