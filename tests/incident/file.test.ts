import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { readIncidentFile } from "../../src/cli/incident-file.ts";
import { SettingsError } from "../../src/core/errors.ts";

const folder = mkdtempSync(join(tmpdir(), "incident-"));
afterAll(() => rmSync(folder, { recursive: true }));

function read(content, name = "incident") {
  writeFileSync(join(folder, name), content);
  return readIncidentFile(join(folder, name));
}

it.each([
  "Down\n    a\nb",
  "\uFEFF\r\n \r\n# Down\r\n\r\n    a\r\nb\r\n",
  "Down\r====\r\r    a\rb",
  '\uFEFF\n{\n  "number": 4, "title": "Down", "body": "    a\\nb"\n}\n',
])("reads %j", (content) => {
  expect(read(content)).toEqual({ title: "Down", body: "    a\nb" });
});

it.each(["[FIRING:1] Down", '{job="api"} is down', "{api} is down", "#412 again"])("takes %j for a title", (title) => {
  expect(read(`${title}\n`)).toEqual({ title, body: null });
});

it("reads JSON without a body", () => {
  expect(read('{"title": "Down"}')).toEqual({ title: "Down", body: null });
});

it.each([
  [" \n", "empty"],
  ["---\ntitle: Down\n---", "first line must be the title"],
  [Buffer.from("\uFEFFDown", "utf16le"), "save it as UTF-8"],
  [Buffer.from("Störung", "latin1"), "save it as UTF-8"],
  ['{"title": "Down",', "not valid JSON"],
  ['[{"title": "Down"}]', 'one JSON object with a "title"'],
  ['{"title": "Down", "body": 4}', '"body" must be a string'],
])("refuses %j", (content, cause) => {
  expect(() => read(content)).toThrow(SettingsError);
  expect(() => read(content)).toThrow(cause);
});

it("does not take a broken .json file for markdown", () => {
  expect(() => read("{title: 'Down'}", "a.json")).toThrow("not valid JSON");
  expect(() => read('// note\n{"title": "Down"}', "a.json")).toThrow("not valid JSON");
});

it("refuses a missing file, a folder and a file over 1 MB", () => {
  expect(() => readIncidentFile(join(folder, "none"))).toThrow("does not exist");
  expect(() => readIncidentFile(folder)).toThrow("is a folder");
  expect(() => read("a".repeat(2 ** 20 + 1))).toThrow("over 1 MB");
  expect(read("a".repeat(2 ** 20)).title).toHaveLength(2 ** 20);
});
