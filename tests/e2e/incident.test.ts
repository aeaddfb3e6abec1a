import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { deployment, PRODUCTION, ROOT, TOKENS, userOf } from "../rig/index.ts";
import { agentBranches, world as newWorld, recordsIn } from "../scenarios/support.ts";
import { runWorkflow } from "./act.ts";

const read = (path) => readFileSync(join(ROOT, path), "utf8");
const readmeWorkflow = () => /```yaml\n([\s\S]*?)```/.exec(read("README.md"))[1];

test("act runs the Action on Node 24", () => {
  expect(execFileSync("node", ["--version"], { encoding: "utf8" })).toMatch(/^v24\./);
});

test("the README's workflow takes a labelled issue to a draft pull request", async () => {
  const world = await newWorld();
  const { code, log } = await runWorkflow(world, { workflow: readmeWorkflow() });
  expect(code, log).toBe(0);
  const [pull] = world.github.state.pulls;
  expect(pull).toMatchObject({ draft: true, base: "main" });
  expect(world.github.remote.read(pull.head, PRODUCTION)).toBe(deployment("production", "512Mi"));
  expect(world.github.state.comments.map(({ body }) => body)).toEqual([
    expect.stringContaining(`/pull/${pull.number}`),
  ]);
  expect(Object.keys(world.artifacts.files()).sort()).toEqual(["audit.jsonl", "plan.json", "report.md"]);
});

test("the README's workflow starts no job for another label", async () => {
  const world = await newWorld();
  const { code, log } = await runWorkflow(world, {
    workflow: readmeWorkflow(),
    event: world.events.labeled({ label: "bug" }),
  });
  expect(code, log).toBe(0);
  expect(world.requests).toEqual([]);
});

test("with two jobs, only the one without the key pushes", async () => {
  const world = await newWorld();
  const { code, log } = await runWorkflow(world, { workflow: read("examples/workflows/incident-two-jobs.yml") });
  expect(code, log).toBe(0);
  expect(agentBranches(world)).toHaveLength(1);
  expect(world.github.state.comments).toHaveLength(1);

  const by = (token) => world.requests.filter(({ headers }) => headers.authorization?.endsWith(token));
  const written = (token) =>
    by(token)
      .filter(({ method }) => method !== "GET")
      .map(({ path }) => path);
  expect(written(TOKENS.readOnly)).toEqual([
    "/repos/acme/app/issues/7/comments",
    "/repos/acme/app/issues/comments/9001",
  ]);
  expect(written(TOKENS.actions)).toContain("/repos/acme/app/git/refs");
  const lastModelRequest = world.requests.findLastIndex(({ service }) => service === "anthropic");
  expect(lastModelRequest).toBeLessThan(world.requests.indexOf(by(TOKENS.actions)[0]));
});

test("the explicit workflow opens the pull request in the reviewer's name", async () => {
  const world = await newWorld({ policy: { approval: { "pull-requests": "explicit" } } });
  const workflow = read("examples/workflows/incident-explicit-approval.yml");
  const [, name] = /^ +environment: (\S+)/m.exec(workflow);
  world.github.state.approvals["1"] = [{ state: "approved", user: userOf("maintainer"), environments: [{ name }] }];
  const { code, log } = await runWorkflow(world, { workflow });
  expect(code, log).toBe(0);
  expect(world.github.state.pulls).toHaveLength(1);
  expect(recordsIn(world.artifacts.files()["audit.jsonl"])).toContainEqual(
    expect.objectContaining({ phase: "apply", approvedBy: "maintainer" }),
  );
});
