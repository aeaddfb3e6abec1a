import { expect, test } from "vitest";
import { lineOfKey, loadYaml } from "../../src/core/yaml.ts";

test.each([
  "",
  "\uFEFFa: 1\r\n",
  "a: 1\n---\na: 2\n",
  "a: { b: 1 }\nc: { b: 1 }\n",
  "1: a\n'1': b\n",
  "a: &x { b: 1 }\nc: { <<: *x, b: 2 }\n",
  "a: !Ref b\n",
])("%j has no fault", (text) => expect(loadYaml(text).fault).toBeNull());

test.each([
  ["a: 1\nb: 2\n'a': 3\n", 3, "duplicate key"],
  ["- x:\n    { a: 1,\n      a: 2 }\n", 3, "duplicate key"],
  ["a: 1\n---\nb: 1\nb: 2\n", 4, "duplicate key"],
  ["!!omap\n- a: 1\n- a: 2\n", 3, "duplicate key"],
  ["a: *x\nb: &x 1\n", 1, "an alias has no anchor"],
  ["a: &x 1\n---\nb: *x\n", 3, "an alias has no anchor"],
  ["a: 1\n\tb: hidden\n", 2, "tab as indent"],
])("%j has a fault at line %d: %s", (text, line, reason) => expect(loadYaml(text).fault).toEqual({ line, reason }));

test("a duplicate is found at the end of 50,000 keys", () => {
  const text = Array.from({ length: 50_000 }, (_, i) => `key_${i}: 1\n`).join("");
  expect(loadYaml(`${text}key_7: 2\n`).fault).toEqual({ line: 50_001, reason: "duplicate key" });
});

test("nesting that overflows the stack is a fault", () => {
  for (const text of ["[".repeat(50_000) + "]".repeat(50_000), `a:\n${"- ".repeat(50_000)}b\nc: 1\n`])
    expect(loadYaml(text).fault).not.toBeNull();
});

test("a key's line is that of the deepest one there is", () => {
  const yaml = loadYaml("a: 1\nb:\n  - c\n  - d: 1\n    e: 2\n");
  expect([lineOfKey(yaml, ["b", 1, "e"]), lineOfKey(yaml, ["b", "z"])]).toEqual([5, 2]);
});
