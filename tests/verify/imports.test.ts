import { cpSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { makeFolder, ROOT, runNode } from "../rig/index.ts";

/** Runs one of the two programs of `npm run lint:imports`, with this project's settings, on a made-up source tree. */
async function lint(program, args, files) {
  const dir = makeFolder("imports");
  onTestFinished(() => rmSync(dir, { recursive: true }));
  for (const name of [".dependency-cruiser.mjs", "biome.json", ".gitignore"]) cpSync(join(ROOT, name), join(dir, name));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, "src", path)), { recursive: true });
    writeFileSync(join(dir, "src", path), `${text}\n`);
  }
  return runNode([join(ROOT, "node_modules/.bin", program), ...args, "src"], { cwd: dir, env: { HOME: dir } });
}

test("each rule of the layout can fail, and imports that point down break none", async () => {
  const { stdout } = await lint("depcruise", ["--output-type", "json"], {
    "cli/main.ts": 'import "../apply/command.ts"; import "./own.ts"; import "../core/a.ts";',
    "cli/own.ts": "",
    "apply/command.ts": "",
    "core/a.ts": 'import "./b.ts";',
    "core/b.ts": 'import "./a.ts";',
    "policy/upward.ts": 'import type { Gate } from "../gate/gate.ts";',
    "tools/sideways.ts": 'export * from "../report/page.ts";',
    "report/page.ts": "",
    "gate/gate.ts": "",
    "action/main.ts": 'await import("../run/between.ts");',
    "run/between.ts": 'import "../apply/command.ts";',
    "diagnose/loop.ts": 'import "../gate/leak.ts";',
    "gate/leak.ts": 'import "../apply/command.ts";',
    "text/stray.ts": 'import "../misc/any.ts"; import "./missing.ts";',
    "misc/any.ts": "",
  });
  const broken = JSON.parse(stdout).summary.violations.map(({ rule, from }) => `${rule.severity} ${rule.name} ${from}`);
  expect(broken.sort()).toEqual([
    "error action-runs-no-command src/action/main.ts",
    "error diagnose-cannot-apply src/diagnose/loop.ts",
    "error no-cycle src/core/a.ts",
    "error no-unlisted-folder src/text/stray.ts",
    "error no-unlisted-folder src/text/stray.ts",
    "error no-unresolved src/text/stray.ts",
    "error only-downward src/gate/leak.ts",
    "error only-downward src/policy/upward.ts",
    "error only-downward src/tools/sideways.ts",
  ]);
});

test("only the policy file's commands may use declaredCommand", async () => {
  const named = 'import { declaredCommand as make } from "../core/effect.ts";';
  const { code, stdout } = await lint("biome", ["lint", "--only=style/noRestrictedImports", "--reporter=github"], {
    "tools/commands.ts": named,
    "tools/honest.ts": 'import { kubectl } from "../core/effect.ts";',
    "tools/named.ts": named,
    "tools/whole.ts": 'import * as effects from "../core/effect.ts";',
    "tools/late.ts": 'const { declaredCommand } = await import("../core/effect.ts");',
    "core/again.ts": 'export { declaredCommand } from "./effect.ts";',
  });
  expect(code).toBe(1);
  const refused = [...stdout.matchAll(/^::error .*file=.*?(\w+)\.ts,/gm)].map(([, name]) => name);
  expect(refused.sort()).toEqual(["again", "late", "named", "whole"]);
});
