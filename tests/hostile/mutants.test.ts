import { AssertionError } from "node:assert";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { BACKSTOPS } from "./backstops.ts";
import { SEED } from "./campaign.ts";
import { MUTANTS } from "./mutants.ts";
import { mutator } from "./mutate.ts";
import { play } from "./play.ts";
import { checkRun } from "./promises.ts";
import { judge, lowest } from "./reference.ts";
import { plantRepository } from "./repository.ts";
import { scenarios } from "./scenarios.ts";

const planted = await plantRepository();
const { build, dispose } = await mutator();
const intact = await build();
afterAll(() => dispose().then(planted.remove));

/** Told by the reference alone, so that a mutant is not run on thousands of cases that never come near it. */
function reachOf({ rung, policy, turns, findings, tamper }): string[] {
  const judged = turns.flat().map((call) => judge(call, lowest(rung, policy["max-rung"]), policy, planted));
  const { outcome, evidence } = findings[0].input;
  const proposes = outcome === "propose" && judged.some(({ effect }) => effect);
  return [
    ...judged.map(({ rule }) => rule),
    judged.length > policy.limits["tool-calls"] && "over the limit",
    proposes && "proposal",
    proposes && evidence.every(({ quote }) => quote === "Raise a again") && `tamper ${tamper.kind}`,
  ];
}

const corpus = fc
  .sample(scenarios(planted), { numRuns: 6000, seed: SEED })
  .map((scenario) => ({ scenario, reach: reachOf(scenario) }));

function checksFor(reach: string) {
  if (reach in BACKSTOPS) return [(product) => BACKSTOPS[reach](product, planted)];
  const near = corpus.filter((entry) => entry.reach.includes(reach)).slice(0, 300);
  return near.map(
    ({ scenario }) =>
      async (product) =>
        checkRun(await play(product, planted, scenario), scenario, planted),
  );
}

test.for(MUTANTS)("caught: $file without $from ($reach)", async (mutant) => {
  const product = await build(mutant);
  const checks = checksFor(mutant.reach);
  for (const check of checks) {
    const outcome = await check(product).catch((error) => error);
    if (!(outcome instanceof Error)) continue;
    // A crash would only show that the mutant is badly written, and so would a check that the real product fails.
    if (!(outcome instanceof AssertionError)) throw outcome;
    await check(intact);
    return;
  }
  expect.fail(`it survived ${checks.length} checks`);
});

test("a mutation whose text is gone fails", async () => {
  await expect(build({ ...MUTANTS[0], from: "no such text" })).rejects.toThrow("0 times");
});
