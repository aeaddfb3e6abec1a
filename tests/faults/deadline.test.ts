import { readFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import * as z from "zod";
import { timeoutsFor } from "../../src/core/timeouts.ts";
import { gitHubWriter } from "../../src/github/writer.ts";
import { Network } from "../rig/network.ts";
import { ROOT } from "../rig/process.ts";

const ROUTE = "GET /repos/{owner}/{repo}/pulls";

async function clientOf(handler: Parameters<Network["serve"]>[1][string], within: number) {
  const network = new Network();
  onTestFinished(() => network.close());
  const apiUrl = await network.serve("github", { [ROUTE]: handler });
  const connection = { apiUrl, token: "dummy", repository: "acme/app", timeouts: timeoutsFor(10) };
  return { network, github: gitHubWriter(connection, [ROUTE], { scope: {}, record() {}, dryRun: false, within }) };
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
  const { github, network } = await clientOf(() => ({ status: 429, json: { message: "Slow down" } }), 30_000);
  await expect(github.list(ROUTE, {}, z.unknown())).rejects.toThrow("Slow down (it asks for a wait of 60 s)");
  expect(network.requests).toHaveLength(1);
});

test("the docs give the time-outs that the code uses, and the workflows leave room for their sum", () => {
  const { step, sideStep, firstLook, transfer } = timeoutsFor(10);
  const docs = readFileSync(`${ROOT}/docs/faults.md`, "utf8");
  const rows = docs.split("| Step | Ends within |")[1].split("\n\n")[0].split("\n").slice(2);
  const stated = rows.map((row) => Array.from(row.matchAll(/(\d+) s\b/g), ([, seconds]) => seconds * 1000));
  expect(stated).toEqual([
    [step],
    [firstLook],
    [sideStep],
    [],
    [step],
    [step],
    [sideStep],
    [transfer, sideStep],
    [sideStep, transfer],
  ]);

  const overhead = Math.ceil(stated.flat().reduce((sum, wait) => sum + wait) / 60_000);
  expect(docs).toContain(`\`limits.minutes\` plus ${overhead} minutes`);
  for (const name of ["incident", "incident-two-jobs", "incident-explicit-approval"]) {
    const [, minutes] = /timeout-minutes: (\d+)/.exec(readFileSync(`${ROOT}/examples/workflows/${name}.yml`, "utf8"));
    expect(Number(minutes)).toBeGreaterThan(10 + overhead);
  }
});
