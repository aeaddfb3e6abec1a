import { join } from "node:path";
import { expect } from "vitest";
import { processScenario } from "./harness.ts";

processScenario("a step that cannot write its summary fails, and does not hang", {}, async (world) => {
  const env = { GITHUB_STEP_SUMMARY: join(world.dir, "no-such-folder/summary") };
  const result = await world.runAction({ env, inputs: { rung: "sideways" }, timeout: 60_000 });
  expect(result).toMatchObject({ code: 1, signal: null, stdout: expect.stringContaining("::error::") });
});
