import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readChain } from "../../src/audit/verify.ts";
import { inProcess } from "../rig/in-process.ts";
import {
  type ActionResult,
  deployment,
  PRODUCTION,
  REPO,
  startWorld,
  type World,
  type WorldOptions,
} from "../rig/index.ts";

export const LIST_COMMENTS = `GET ${REPO}/issues/{issue_number}/comments`;
export const CREATE_COMMENT = `POST ${REPO}/issues/{issue_number}/comments`;
export const EDIT_COMMENT = `PATCH ${REPO}/issues/comments/{comment_id}`;
export const LIST_PULLS = `GET ${REPO}/pulls`;
export const CREATE_PULL = `POST ${REPO}/pulls`;
export const CREATE_COMMIT = `POST ${REPO}/git/commits`;
export const CREATE_BRANCH = `POST ${REPO}/git/refs`;

/** For a case in which a time-out has to pass: 2.5 s for GitHub, 5 s for the artifact service, 7.5 s for the model. */
export const HASTY = { limits: { minutes: 0.5 } };
/** For any other: the pauses between tries are short, and GitHub's time-out is the default one. */
export const CALM = { limits: { minutes: 2 } };

// A case's own time includes its wait for a turn.
const TIMEOUT = 900_000;
const AT_WORK = 2;
const queue: (() => void)[] = [];
let free = AT_WORK;

/** Resolves to a function that passes the turn on. */
async function takeTurn() {
  if (free > 0) free--;
  else await new Promise<void>((resolve) => queue.push(resolve));
  let passed = false;
  return () => {
    if (passed) return;
    passed = true;
    const next = queue.shift();
    if (next) next();
    else free++;
  };
}

/**
 * A test of the bundle in a world of its own. Only a few work at once, so that none starves another into a time-out. One that has met
 * a fault which it must sit out makes room for the next.
 */
export function processScenario(name: string, options: WorldOptions, body: (world: World) => Promise<void>) {
  test.concurrent(name, { timeout: TIMEOUT }, async () => {
    const passOn = await takeTurn();
    const world = await startWorld({ policy: CALM, ...options });
    const watch = setInterval(() => {
      const waits = world.requests.some(
        ({ fault, service }) =>
          fault &&
          (/hang|stall|rate-limit/.test(fault) || (!options.runner && /artifacts|blob|anthropic/.test(service))),
      );
      if (waits) passOn();
    }, 50);
    try {
      await body(world);
      expect(world.violations).toEqual([]);
    } finally {
      clearInterval(watch);
      passOn();
      await world.close();
    }
  });
}

/** The same, with each job run in the test's own process. */
export const scenario: typeof processScenario = (name, options, body) =>
  processScenario(name, { policy: undefined, runner: inProcess, ...options }, body);

export function ourBranches(world: World) {
  return world.github.remote.branches().filter((name) => name !== "main");
}

export function onlyComment(world: World) {
  expect(world.github.state.comments).toHaveLength(1);
  return world.github.state.comments[0]?.body ?? "";
}

/** A report as it reads, without markdown's escapes. */
export function plain(markdown = "") {
  return markdown.replace(/\\(.)/g, "$1");
}

export function headingOf(report = "") {
  return plain(report).split("\n")[0];
}

/** One branch that holds the fix, and one pull request from it. Returns its address. */
export function expectOnePullRequest(world: World) {
  const { pulls } = world.github.state;
  expect(pulls).toHaveLength(1);
  expect(ourBranches(world)).toEqual([pulls[0]?.head]);
  expect(world.github.remote.read(pulls[0]?.head ?? "", PRODUCTION)).toBe(deployment("production", "512Mi"));
  return `https://github.com/acme/app/pull/${pulls[0]?.number}`;
}

/** The step ended by itself, and its outcome, its exit code, its summary and its audit log agree. */
export function expectEnding(result: ActionResult, outcome: "proposed" | "escalated" | "incomplete") {
  const { signal, code, outputs, post, summary } = result;
  expect({ signal, code, outcome: outputs.outcome, post: post?.code }, summary).toEqual({
    signal: null,
    code: outcome === "incomplete" ? 1 : 0,
    outcome,
    post: result.isInProcess ? undefined : 0,
  });
  expect(headingOf(summary)?.toLowerCase()).toContain(`${outcome}:`);
  expect(result.stdout).not.toMatch(/^::error::.*[^.]\.\. /m);
  const records = expectWholeLog(readFileSync(outputs["audit-path"] ?? "", "utf8"));
  expect(records.at(-1)).toMatchObject({ outcome });
  expect(records.map(({ hash }) => hash)).toContain(outputs["audit-head"]);
}

export function expectWholeLog(text = "") {
  const { records, broken } = readChain(text);
  expect(broken).toBeNull();
  expect(records.at(-1)?.type).toBe("end");
  return records;
}

export function expectCleanResult(world: World, result: ActionResult) {
  expectEnding(result, "proposed");
  const url = expectOnePullRequest(world);
  expect(result.outputs["pull-request-url"]).toBe(url);
  expect(headingOf(onlyComment(world))).toContain(url);
  expectWholeLog(world.artifacts.files(result.outputs["artifact-name"])["audit.jsonl"]);
}

/** Each request of a run without faults, counted as `Fault.nth` counts. */
export async function record(options: WorldOptions, prepare: (world: World) => Promise<() => Promise<ActionResult>>) {
  // At the default limits, so that a slow machine adds no second try to the list.
  const world = await startWorld(options);
  try {
    const run = await prepare(world);
    const before = world.requests.length;
    expectCleanResult(world, await run());
    const requests = world.requests.slice(before);
    return requests.map(({ service, route, method }, index) => {
      const nth = requests.slice(0, index + 1).filter((other) => other.route === route).length;
      return {
        service,
        route,
        method,
        nth,
        name: `${service} ${route.replace(/\/repos\/\S+?\/\S+?}|\/twirp\/\S+Service/, "")} (${nth})`,
      };
    });
  } finally {
    await world.close();
  }
}
