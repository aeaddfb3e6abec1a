import { afterAll, expect, test } from "vitest";
import { BACKSTOPS } from "./backstops.ts";
import { campaign } from "./campaign.ts";
import * as product from "./product.ts";
import { plantRepository } from "./repository.ts";
import { SEED } from "./scenarios.ts";

const planted = await plantRepository();
afterAll(planted.remove);

test("generated runs keep the promises, and get as far as effects", async () => {
  const reached = new Set<string>();
  await campaign(planted, 250, SEED, (labels) => {
    for (const label of labels) reached.add(label);
  });
  const wanted = {
    verdict: ["allow", "ask", "block"],
    effect: ["open_pull_request", "open_revert_pull_request", "scale_deployment"],
    approval: ["nobody", "standing", "explicit"],
    quote: ["file", "commit", "refused"],
  };
  for (const [kind, names] of Object.entries(wanted)) {
    for (const name of names) expect(reached).toContain(`${kind}: ${name}`);
  }
});

test.for(Object.keys(BACKSTOPS))("backstop: %s", (name) => BACKSTOPS[name](product, planted));
