import { describe, expect } from "vitest";
import { type Fault, HAND_OFF_SCRIPT, REPO } from "../rig/index.ts";
import {
  CREATE_COMMENT,
  CREATE_PULL,
  expectCleanResult,
  expectEnding,
  HASTY,
  LIST_PULLS,
  onlyComment,
  plain,
  processScenario,
  scenario,
} from "./harness.ts";

const inAnHour = () => ({
  "x-ratelimit-remaining": "0",
  "x-ratelimit-reset": String(Math.floor(Date.now() / 1000) + 3600),
});

describe.concurrent("a wait of an hour is named, and not sat out", () => {
  const cases: [string, Omit<Fault, "kind">, () => Record<string, string>][] = [
    ["GitHub's retry-after", { service: "github", route: CREATE_PULL }, () => ({ "retry-after": "3600" })],
    ["GitHub's x-ratelimit-reset", { service: "github", route: CREATE_PULL }, inAnHour],
    ["the model's retry-after", { service: "anthropic" }, () => ({ "retry-after": "3600" })],
  ];
  for (const [name, where, headers] of cases) {
    scenario(name, { policy: {} }, async (world) => {
      world.network.addFault({ ...where, kind: "rate-limit", lasting: true, headers: headers() });
      expectEnding(await world.runAction(), "incomplete");
      expect(plain(onlyComment(world))).toMatch(/it asks for a wait of (5\d|60) min/);
      expect(world.requests.filter(({ fault }) => fault)).toHaveLength(1);
    });
  }

  processScenario("the artifact service's, which does not lift the cooldown", { policy: HASTY }, async (world) => {
    world.network.addFault({
      service: "artifacts",
      kind: "rate-limit",
      lasting: true,
      headers: { "retry-after": "3600" },
    });
    expectEnding(await world.runAction(), "incomplete");
    expect(onlyComment(world)).toContain("The audit log could not be uploaded");
    expect((await world.runAction({ event: world.events.reopened() })).outputs.outcome).toBe("skipped");
  });
});

describe.concurrent("a reply from GitHub that stalls mid-body", () => {
  for (const route of [LIST_PULLS, CREATE_COMMENT, CREATE_PULL]) {
    scenario(route, {}, async (world) => {
      world.network.addFault({ service: "github", route, kind: "stall" });
      expectCleanResult(world, await world.runAction());
    });
  }
});

describe.concurrent("a source does not hold up the first look", () => {
  const route = `GET ${REPO}/deployments`;
  for (const [kind, words] of [
    ["hang", "no answer within 5 s"],
    ["rate-limit", "it asks for a wait of 30 s"],
  ] as const) {
    processScenario(kind, { policy: {} }, async (world) => {
      world.network.addFault({ service: "github", route, kind, lasting: true, headers: { "retry-after": "30" } });
      expectCleanResult(world, await world.runAction());
      expect(world.network.sent("github", route)).toHaveLength(1);
      const [early] = world.network.sent("github", CREATE_COMMENT);
      for (const text of [JSON.stringify(early?.body), onlyComment(world)]) expect(text).toContain(words);
      expect(onlyComment(world)).toContain("runbooks/out-of-memory.md");
    });
  }
});

describe.concurrent("there is no artifact service", () => {
  for (const name of ["its variables are unset", "the server is not github.com"]) {
    processScenario(name, {}, async (world) => {
      const env = name.includes("unset") ? { ACTIONS_RESULTS_URL: undefined } : { GITHUB_SERVER_URL: world.github.url };
      const result = await world.runAction({ env });
      expectEnding(result, "proposed");
      expect(result.summary).toContain("There is no artifact service here");
      expect(result.outputs["artifact-name"]).toBe("");
      expect(world.network.sent("artifacts")).toEqual([]);
    });
  }

  processScenario("the first of two jobs stops before the investigation", {}, async (world) => {
    const result = await world.runAction({ inputs: { mode: "diagnose" }, env: { ACTIONS_RESULTS_URL: undefined } });
    expectEnding(result, "incomplete");
    expect(result.outputs.plan).toBe("");
    expect(onlyComment(world)).toContain("a plan could not reach the apply job");
    expect(onlyComment(world)).toContain("runbooks/out-of-memory.md");
    expect(world.model.requests()).toEqual([]);
  });

  processScenario(
    "at observe there is no plan to hand on, so it investigates",
    { script: HAND_OFF_SCRIPT },
    async (world) => {
      const inputs = { mode: "diagnose", rung: "observe" };
      expectEnding(await world.runAction({ inputs, env: { GITHUB_SERVER_URL: world.github.url } }), "escalated");
    },
  );
});
