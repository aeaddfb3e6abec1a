import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect } from "vitest";
import { API_KEY, bundlePath, FIX_SCRIPT, ROOT, type World } from "../rig/index.ts";
import { firstMessage } from "../scenarios/support.ts";
import { expectCleanResult, onlyComment, plain, scenario } from "./harness.ts";

/** A copy of the built Action in which the second thread runs this code. */
function withThread(world: World, code: string) {
  const actionDir = join(world.dir, "action");
  cpSync(bundlePath(""), join(actionDir, "dist"), { recursive: true });
  cpSync(join(ROOT, "action.yml"), join(actionDir, "action.yml"));
  writeFileSync(join(actionDir, "dist/reader-thread.cjs"), code);
  return actionDir;
}

describe.concurrent("a fault of the second thread costs only the runbooks", () => {
  for (const [what, code, words] of [
    ["it throws", "throw new Error('out of order')", "out of order"],
    ["it ends", "process.exit()", "the thread that reads the runbooks has ended"],
    ["it never answers", "setInterval(() => {}, 1000)", "no answer within 5 s"],
  ]) {
    scenario(what, { script: FIX_SCRIPT }, async (world) => {
      world.issue.body += `\n\nThe run has ${API_KEY} as well.`;
      const result = await world.runAction({ actionDir: withThread(world, code) });
      expectCleanResult(world, result);
      expect(plain(onlyComment(world))).toContain(words);
      expect(firstMessage(world)).toContain("The run has [REDACTED] as well.");
      expect(result.stderr).toBe("");
    });
  }
});

scenario("a step that cannot write its summary fails, and does not hang", {}, async (world) => {
  const env = { GITHUB_STEP_SUMMARY: join(world.dir, "no-such-folder/summary") };
  const result = await world.runAction({ env, inputs: { rung: "sideways" }, timeout: 60_000 });
  expect(result).toMatchObject({ code: 1, signal: null, stdout: expect.stringContaining("::error::") });
});
