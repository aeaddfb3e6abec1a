import { setImmediate } from "node:timers/promises";
import fc from "fast-check";
import { play } from "./play.ts";
import { checkRun } from "./promises.ts";
import { scenarios } from "./scenarios.ts";

/** Throws the smallest run that breaks a promise. `seen` is told what each good run reached. */
export async function campaign(
  product,
  planted,
  runs: number,
  seed: number,
  seen: (labels: string[], scenario) => void,
) {
  const holds = fc.asyncProperty(scenarios(planted), async (scenario) => {
    seen(checkRun(await play(product, planted, scenario), scenario, planted), scenario);
    // With git's answers remembered nothing else waits, and timers would never get their turn.
    await setImmediate();
  });
  await fc.assert(holds, { numRuns: runs, seed, includeErrorInReport: true });
}
