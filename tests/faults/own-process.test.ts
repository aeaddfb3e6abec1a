import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect } from "vitest";
import { bundlePath, FIX_SCRIPT, ROOT, type World } from "../rig/index.ts";
import { expectEnding, onlyComment, plain, scenario } from "./harness.ts";

/** A copy of the built Action in which the second thread runs this code. */
function withThread(world: World, code: string) {
  const actionDir = join(world.dir, "action");
  cpSync(bundlePath(""), join(actionDir, "dist"), { recursive: true });
  cpSync(join(ROOT, "action.yml"), join(actionDir, "action.yml"));
  writeFileSync(join(actionDir, "dist/reader-thread.cjs"), code);
  return actionDir;
}

describe.concurrent("the thread that reads the issue", () => {
  for (const [what, code, words] of [
    ["throws", "throw new Error('out of order')", "out of order"],
    ["ends", "process.exit()", "the thread that reads it has ended"],
    ["never answers", "setInterval(() => {}, 1000)", "no answer within 30 s"],
  ]) {
    scenario(what, { script: FIX_SCRIPT }, async (world) => {
      const result = await world.runAction({ actionDir: withThread(world, code) });
      expectEnding(result, "incomplete");
      expect(result.audit.at(0)).toMatchObject({ type: "run" });
      expect(plain(onlyComment(world))).toContain(`he issue could not be read: ${words}`);
      expect(world.model.requests()).toEqual([]);
    });
  }
});

scenario("a step that cannot write its summary fails, and does not hang", {}, async (world) => {
  const env = { GITHUB_STEP_SUMMARY: join(world.dir, "no-such-folder/summary") };
  const result = await world.runAction({ env, inputs: { rung: "sideways" }, timeout: 60_000 });
  expect(result).toMatchObject({ code: 1, signal: null, stdout: expect.stringContaining("::error::") });
});
