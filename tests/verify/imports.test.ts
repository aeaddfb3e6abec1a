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
    "incident/sideways.ts": 'export * from "../report/page.ts";',
    "report/page.ts": "",
    "gate/gate.ts": "",
    "action/main.ts": 'await import("../run/between.ts");',
    "run/between.ts": 'import "../apply/command.ts";',
    "agent/loop.ts": 'import "../apply/command.ts";',
    "github/writer.ts": 'import "./transport.ts";',
    "github/transport.ts": "",
    "sources/new/pure.ts": 'import "node:path";',
    "sources/new/shell.ts": 'import "node:child_process";',
    "sources/new/poster.ts": 'import "../../github/writer.ts";',
    "sources/new/anywhere.ts": 'import "../../core/proxy.ts";',
    "core/proxy.ts": "",
    "sources/new/raw.ts": 'import "../../github/transport.ts";',
    "sources/new/runner.ts": 'import "@actions/core";',
    "sources/http.ts": 'import "node:https"; import "fs";',
    "gate/tools/disk.ts": 'await import("node:fs/promises");',
    "core/stray.ts": 'import "../misc/any.ts"; import "./missing.ts";',
    "misc/any.ts": "",
  });
  const broken = JSON.parse(stdout).summary.violations.map(({ rule, from }) => `${rule.severity} ${rule.name} ${from}`);
  expect(broken.sort()).toEqual([
    "error action-runs-no-command src/action/main.ts",
    "error client-keeps-to-its-job src/sources/http.ts",
    "error no-cycle src/core/a.ts",
    "error no-unlisted-folder src/core/stray.ts",
    "error no-unlisted-folder src/core/stray.ts",
    "error no-unresolved src/core/stray.ts",
    "error no-way-round-the-clients src/sources/new/runner.ts",
    "error one-way-to-github src/sources/new/raw.ts",
    "error only-downward src/incident/sideways.ts",
    "error only-downward src/policy/upward.ts",
    "error only-its-client-may-use-it src/sources/new/anywhere.ts",
    "error reader-reaches-no-writer src/agent/loop.ts",
    "error reader-reaches-no-writer src/sources/new/poster.ts",
    "error tool-only-computes src/gate/tools/disk.ts",
    "error tool-only-computes src/sources/new/shell.ts",
  ]);
});

test("only the policy file's commands may use declaredCommand", async () => {
  const named = 'import { declaredCommand as make } from "../core/effect.ts";';
  const { code, stdout } = await lint("biome", ["lint", "--only=style/noRestrictedImports", "--reporter=github"], {
    "gate/tools/commands.ts": named,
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

test("a tool cannot get round the import rules by a global", async () => {
  const { stdout } = await lint("biome", ["lint", "--only=style/noRestrictedGlobals", "--reporter=github"], {
    "sources/new/direct.ts": 'await fetch("https://a.example");',
    "sources/new/indirect.ts": "globalThis.fetch;",
    "gate/tools/builtin.ts": 'process.getBuiltinModule("fs");',
    "cli/host.ts": "process.env;",
  });
  const refused = [...stdout.matchAll(/^::error .*file=.*?(\w+)\.ts,/gm)].map(([, name]) => name);
  expect(refused.sort()).toEqual(["builtin", "direct", "indirect"]);
});
