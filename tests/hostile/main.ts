// npm run test:hostile -- [--runs 100000] [--seed 1]
import { parseArgs } from "node:util";
import { campaign } from "./campaign.ts";
import * as product from "./product.ts";
import { plantRepository } from "./repository.ts";
import { SEED } from "./scenarios.ts";

const MAX_RUNS = 1_000_000;
const { values } = parseArgs({
  options: { runs: { type: "string", default: "100000" }, seed: { type: "string", default: String(SEED) } },
});
const [runs, seed] = [Number(values.runs), Number(values.seed)];
if (!Number.isInteger(runs) || runs < 1 || runs > MAX_RUNS || !Number.isSafeInteger(seed)) {
  console.error(`--runs must be a whole number from 1 to ${MAX_RUNS}, and --seed a whole number.`);
  process.exit(2);
}

const planted = await plantRepository();
const counts = new Map<string, number>();
const started = performance.now();
let [done, calls] = [0, 0];
try {
  await campaign(product, planted, runs, seed, (labels) => {
    for (const label of labels) counts.set(label, (counts.get(label) ?? 0) + 1);
    calls += labels.filter((label) => label.startsWith("call:")).length;
    if (++done % 10_000 === 0) console.error(`${done} runs`);
  });
} finally {
  planted.remove();
}
for (const label of [...counts.keys()].sort()) console.log(`${String(counts.get(label)).padStart(8)}  ${label}`);
const seconds = (performance.now() - started) / 1000;
console.log(`\nNo promise was broken in ${done} runs with ${calls} calls (seed ${seed}, ${seconds.toFixed(1)} s).`);
