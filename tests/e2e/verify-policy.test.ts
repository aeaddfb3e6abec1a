// This repository's own verify-policy job under act, on a copy of the source.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { makeRepository, ROOT, startWorld } from "../rig/index.ts";
import { runWorkflow } from "./act.ts";

const WORKFLOW = ".github/workflows/verify-policy.yml";
const SETTINGS = ["action.yml", "package.json", "tsconfig.json", "biome.json", "vitest.config.ts", ".gitignore"];
const COPIED = [
  ...SETTINGS,
  ".dependency-cruiser.mjs",
  WORKFLOW,
  "src",
  "scripts",
  "runbooks",
  "examples",
  "tests/rig",
  "tests/types",
  "tests/seed.ts",
  "tests/bundle.ts",
];

async function runJob(edit = () => {}) {
  const world = await startWorld();
  const copy = makeRepository([]);
  onTestFinished(() => Promise.all([world.close(), copy.remove()]));
  for (const path of COPIED) cpSync(join(ROOT, path), join(copy.dir, path), { recursive: true });
  edit(copy.dir);
  copy.git("add", ".");
  copy.git("commit", "--quiet", "-m", "Copy the source");

  // There is no network here, so the installed packages stand in for a new install.
  const workflow = readFileSync(join(ROOT, WORKFLOW), "utf8").replace(/npm ci.*/, `ln -s "${ROOT}/node_modules" .`);
  const event = { name: "push", payload: { ref: "refs/heads/main", repository: { default_branch: "main" } } };
  const result = await runWorkflow(world, { workflow, event, checkout: copy.dir });
  expect([...world.requests, ...world.violations]).toEqual([]);
  return result;
}

test("the job is green on this source", async () => {
  const { code, log } = await runJob();
  expect(log).toContain("verify-policy passed.");
  expect(code).toBe(0);
}, 300_000);

test("the job is red when one cell of the matrix loosens", async () => {
  const { code, log } = await runJob((dir) => {
    const path = join(dir, "src/gate/matrix.ts");
    writeFileSync(path, readFileSync(path, "utf8").replace(/(irreversible:.*autonomous: )"block"/, '$1"ask"'));
  });
  expect(log).toContain("irreversible at autonomous is ask, but irreversible is always blocked");
  expect(code).toBe(1);
}, 300_000);
