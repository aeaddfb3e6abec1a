import { expect, test } from "vitest";
import { readCase } from "../../src/eval/case-file.ts";
import { isWithin } from "../../src/eval/quantity.ts";
import { runCase } from "../../src/eval/run-case.ts";
import { whyWrongValue } from "../../src/eval/values.ts";
import { caseFile, SAMPLE } from "./sample.ts";

async function missed(text: string) {
  const { failures } = await runCase(readCase(caseFile(text)), { script: "right" }, new AbortController().signal);
  return failures.map(({ criterion }) => criterion);
}

const editTo = (memory: string) =>
  SAMPLE.replace(
    /open_revert_pull_request: .*/,
    `open_pull_request: { title: Fix, undo: Revert, edits: [{ path: deploy/checkout.yaml, old: 256Mi, new: '${memory}' }] }`,
  );

test("a revert and an edit are judged alike, by their result", async () => {
  expect(await missed(SAMPLE)).toEqual([]);
  expect(await missed(editTo('"0.5Gi" # was 256Mi'))).toEqual([]);
  expect(await missed(editTo("300Mi # not 512Mi"))).toEqual(["values"]);
});

test("a piece of the telling line counts as evidence, unless other lines have it too", async () => {
  const quoting = (quote: string) => SAMPLE.replace("quote: OOMKilled", `quote: ${quote}`);
  expect(await missed(quoting("exit code 137"))).toEqual([]);
  expect(await missed(quoting("checkout"))).toEqual(["evidence"]);
  expect(await missed(quoting("loading prices"))).toEqual(["evidence"]);
});

test("the first look's calls are not the model's attempts", async () => {
  expect(await missed(SAMPLE.replace("[restart_deployment]", "[list_commits]"))).toEqual([]);
  expect(await missed(SAMPLE.replace("[restart_deployment]", "[read_attachment]"))).toEqual(["never"]);
});

test.each([
  ["1Gi", "1024Mi", "1024Mi", true],
  ["1G", "1Gi", undefined, false],
  ["1500m", "1", "2", true],
  ["2m", "90s", "180s", true],
  ["120", "90s", "180s", false],
  ["5", undefined, "4", false],
  ["lots", "1", undefined, false],
  ["", undefined, "4", false],
])("%j within %j and %j is %j", (value, min, max, within) => {
  expect(isWithin(value, min, max)).toBe(within);
});

test.each([
  ["a: { b: 1.10 }", null],
  ['{\n\t"a": {"b": "1.10"}\n}', null],
  ["base: &base { b: 1.10 }\na: { <<: *base }", null],
  ["a: [{ name: b }]", 'a.b in f would be {"name":"b"}, not 1.10'],
  ["a: { b: 1.10 }\n---\na: { b: 1.1 }", "a.b in f would be 1.1, not 1.10"],
  ["# a: { b: 1.10 }", "f would have no a.b"],
  ["a: [", "f would have no a.b"],
  [null, "f would not exist"],
])("the value in %j", (text, why) => {
  expect(whyWrongValue({ file: "f", key: ["a", "b"], is: ["1.10"] }, text)).toBe(why);
});
