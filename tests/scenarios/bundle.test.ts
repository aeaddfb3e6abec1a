// The libraries that redact and that call the model, as they are in the bundle.
import { expect, test } from "vitest";
import { refuse, serve } from "../live/harness.ts";
import { API_KEY, DEFAULT_COMMITS, HAND_OFF_SCRIPT, RUNBOOK } from "../rig/index.ts";
import { firstMessage, world } from "./support.ts";

test("the run's credentials and a provider's token are redacted in the issue and the runbook", async () => {
  const [prometheus, shopify] = ["plain-words-of-no-shape", ["shpat", "Zx81kQw7Lm2Rt5Yb9Nc4Vd6Hf3Jg0Ps1"].join("_")];
  const planted = (place) => `The ${place} has ${prometheus} and ${shopify} and ${API_KEY} in it.`;
  const [first, ...rest] = DEFAULT_COMMITS;
  const files = { ...first.files, [RUNBOOK]: `${first.files[RUNBOOK]}\n${planted("runbook")}\n` };
  const { url } = await serve((_, response) => refuse(response, 503, {}));
  const policy = { sources: { prometheus: { url, "token-env": "PROM_TOKEN" } } };
  const w = await world({ commits: [{ ...first, files }, ...rest], policy, script: HAND_OFF_SCRIPT });
  w.issue.body += `\n\n${planted("issue")}`;
  const run = await w.runAction({ env: { PROM_TOKEN: prometheus } });
  expect(run.outputs.outcome).toBe("escalated");
  for (const place of ["issue", "runbook"])
    expect(firstMessage(w)).toContain(`The ${place} has [REDACTED] and [REDACTED] and [REDACTED] in it.`);
});

test("an error of the model's API that carries a code is reported like any other", async () => {
  const error = { type: "invalid_request_error", message: "No credit", details: { error_code: "out_of_credit" } };
  const { url } = await serve((_, response) => refuse(response, 400, { type: "error", error }));
  const w = await world();
  const run = await w.runAction({ inputs: { "anthropic-base-url": url } });
  expect(run.outputs.outcome).toBe("incomplete");
  expect(w.github.state.comments[0].body).toContain("400: No credit");
});
