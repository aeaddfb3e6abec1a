import { readdirSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { ROOT, runNode } from "../rig/process.ts";

const MISTAKES = [
  ["delete-tagged-reversible", "TS2322", /"irreversible"' is not assignable to type '"reversible"/],
  ["missing-tag", "TS2741", /'risk' is missing/],
  ["read-returns-effect", "TS2322", /CommandEffect<"irreversible">.*Evidence/],
  ["forged-effect", "TS2322", /\[brand\]' is missing/],
  ["irreversible-to-executor", "TS2345", /"irreversible".*RunnableRisk/],
  ["missing-cell", "TS2741", /'autonomous' is missing/],
];

let errors = [];

beforeAll(async () => {
  const args = [join(ROOT, "node_modules/typescript/bin/tsc"), "--project", "tests/types", "--pretty", "false"];
  const { stdout } = await runNode(args, { cwd: ROOT });
  errors = stdout.split(/\n(?=\S)/).filter(Boolean);
});

test.each(MISTAKES)("%s fails with %s", (name, code, cause) => {
  const own = errors.filter((error) => error.startsWith(`tests/types/fixtures/${name}.wrong.ts`));
  expect(own).toEqual([expect.stringContaining(`error ${code}:`)]);
  expect(own[0]).toMatch(cause);
});

test("each mistake has a twin, and nothing else fails to compile", () => {
  const expected = MISTAKES.flatMap(([name]) => [`${name}.right.ts`, `${name}.wrong.ts`]);
  expect(readdirSync(join(ROOT, "tests/types/fixtures")).sort()).toEqual(expected.sort());
  expect(errors.filter((error) => !/^\S+\.wrong\.ts/.test(error))).toEqual([]);
});
