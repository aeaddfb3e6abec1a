import { expect, onTestFinished, test } from "vitest";
import * as z from "zod";
import { patienceFor, SIDE_STEP_MS, stepTime } from "../../src/core/patience.ts";
import { gitHubWriter } from "../../src/github/client.ts";
import { Network } from "../rig/network.ts";

const ROUTE = "GET /repos/{owner}/{repo}/pulls";

async function clientOf(handler: Parameters<Network["serve"]>[1][string], within: number) {
  const network = new Network();
  onTestFinished(() => network.close());
  const apiUrl = await network.serve("github", { [ROUTE]: handler });
  const connection = { apiUrl, token: "dummy", repository: "acme/app", patience: patienceFor(10) };
  return { network, github: gitHubWriter(connection, [ROUTE], { record() {}, dryRun: false, within }) };
}

test("slow pages cannot add up past the step's deadline", async () => {
  const { github, network } = await clientOf(async () => {
    await new Promise((resolve) => setTimeout(resolve, 200));
    return { json: [], headers: { link: '<next>; rel="next"' } };
  }, 1000);
  await expect(github.list(ROUTE, {}, z.unknown())).rejects.toThrow("no answer within 1 s");
  expect(network.requests.length).toBeLessThan(30);
});

test("a wait that would outlast the step is not begun, and a rate limit without a time means a minute", async () => {
  const { github, network } = await clientOf(() => ({ status: 429, json: { message: "Slow down" } }), SIDE_STEP_MS);
  await expect(github.list(ROUTE, {}, z.unknown())).rejects.toThrow("Slow down (it asks for a wait of 60 s)");
  expect(network.requests).toHaveLength(1);
});

test("at the default limits, the deadlines add up to the 18 minutes that the docs give", () => {
  const patience = patienceFor(10);
  const step = stepTime(patience);
  const upload = 3 * 2 * patience.request + 3 * patience.backoff;
  const main = step + 5000 + SIDE_STEP_MS + 600_000 + step + step + SIDE_STEP_MS + upload + SIDE_STEP_MS;
  const post = SIDE_STEP_MS + upload;
  expect(Math.ceil((main + post) / 60_000)).toBe(18);
});
