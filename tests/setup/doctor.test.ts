import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { branchName } from "../../src/core/plan.ts";
import { DEFAULT_POLICY_PATH } from "../../src/policy/path-lists.ts";
import { checkBranch } from "../../src/setup/check-branch.ts";
import { checkWorkflows } from "../../src/setup/check-workflows.ts";
import { twoJobWorkflow } from "../../src/setup/workflows.ts";
import { parsePolicy } from "../../src/sources/policy.ts";
import { actionSteps } from "../../src/workflows/steps.ts";
import { HttpError } from "../rig/http.ts";
import { API_KEY, REPO, REVOKED_API_KEY, RUNBOOK, TOKENS } from "../rig/index.ts";
import { healthyWorld, INCIDENT_PATH, rulesFor, VERIFY_PATH, WORKFLOWS } from "./healthy.ts";

const QUICK = { limits: { minutes: 0.5 } };

/** `not` lists each finding that is not ok, as "status name". */
async function doctor(world, env = {}, args = []) {
  const { code, stdout, stderr } = await world.runCli(["doctor", "--json", ...args], { env });
  expect(stderr).toBe("");
  const { ok, findings } = JSON.parse(stdout);
  const open = findings.filter(({ status }) => status !== "ok");
  for (const { fix } of open) expect(fix).toMatch(/\w.*\.$/);
  expect([ok, code]).toEqual(open.some(({ status }) => status === "problem") ? [false, 1] : [true, 0]);
  return { stdout, findings, not: open.map(({ status, name }) => `${status} ${name}`) };
}

function workflowFindings(text, policy = null) {
  const workflows = [{ path: INCIDENT_PATH, steps: actionSteps(text) }];
  return checkWorkflows({ entries: async () => new Map() }, workflows, parsePolicy(policy, DEFAULT_POLICY_PATH));
}

const incidentWith = (inputs) => ({ [INCIDENT_PATH]: `${WORKFLOWS[INCIDENT_PATH]}          ${inputs}\n` });

test("a sound set-up passes, by GETs alone and with no paid call", async () => {
  const world = await healthyWorld();
  const { not, findings } = await doctor(world);
  expect(not).toEqual(["unknown pull requests"]);
  expect(findings).toHaveLength(14);
  expect(world.requests.filter(({ method }) => method !== "GET")).toEqual([]);
  expect(world.repository.git("status", "--porcelain")).toBe("");
});

test("the model, the labels and the check are those that the workflows name", async () => {
  const world = await healthyWorld({
    files: {
      ...incidentWith("model: claude-opus-5-5\n          labels: Incident, sev1"),
      [VERIFY_PATH]: WORKFLOWS[VERIFY_PATH].replace("    runs-on", "    name: Gate\n    runs-on"),
    },
  });
  world.model.models["claude-opus-5-5"] = { lifecycle: "deprecated", retires_at: "2027-03-01T00:00:00Z" };
  const { findings } = await doctor(world);
  expect(findings.filter(({ status }) => status === "problem").map(({ message }) => message)).toEqual([
    `The job respond in ${INCIDENT_PATH} is skipped by its "if" for the label "sev1".`,
    "claude-opus-5-5 is deprecated, and retires on 2027-03-01.",
    '"sev1" does not exist.',
    '"Gate" is not among the required checks of main.',
  ]);
});

test("a neglected repository has each problem named at once", async () => {
  const world = await healthyWorld({ files: { [RUNBOOK]: null, [INCIDENT_PATH]: null } });
  Object.assign(world.github.state, { labels: [], rules: { main: rulesFor("test", 0) } });
  writeFileSync(join(world.repository.dir, ".git/shallow"), `${world.repository.head()}\n`);
  const { not, stdout } = await doctor(world, { ANTHROPIC_API_KEY: REVOKED_API_KEY });
  expect(not.filter((line) => line.startsWith("problem"))).toEqual(
    ["workflow", "runbooks", "history", "credential", "label", "branch protection", "required check"].map(
      (name) => `problem ${name}`,
    ),
  );
  expect(stdout).not.toContain(REVOKED_API_KEY);
});

test("a retired model and a misspelt one are problems", async () => {
  const world = await healthyWorld();
  world.model.models["claude-sonnet-5-6"].lifecycle = "retired";
  const { not } = await doctor(world, {}, ["--model", "claude-sonet"]);
  expect(not).toEqual(["problem model", "problem model", "unknown pull requests"]);
});

test.each([
  [/ +- uses: actions\/checkout.*\n.*\n/, "", "checks nothing out"],
  ["contents: write", "contents: read", "lacks contents: write"],
  ["[labeled, reopened]", "[opened]", "not started by a label"],
  [/anthropic-api-key.*/, "anthropic-federation-rule-id: rule", "lacks id-token: write"],
  ["fetch-depth: 0,", "fetch-depth: 0, path: app,", "checks nothing out"],
  ["fetch-depth: 0,", "fetch-depth: 0, filter: 'blob:none',", "a partial clone"],
  ["fetch-depth: 0,", "fetch-depth: 0, sparse-checkout: deploy,", "a partial clone"],
  [/ {10}anthropic/, "          mode: diagnose\n$&", "runs diagnose with contents: write"],
  ["  issues:", "  pull_request_target:\n$&", "runs on pull_request_target"],
  [
    /contents: write([\s\S]*)/,
    `contents: read$1          github-token: \${{ github.token }}\n`,
    "lacks contents: write",
  ],
  [/$/, "          rung: act\n", "asks for the rung act"],
  [/$/, "          policy: ops/gone.yml\n", "ops/gone.yml, which is not committed"],
])("a workflow that could not run is a problem: %s", async (old, replacement, message) => {
  const findings = await workflowFindings(WORKFLOWS[INCIDENT_PATH].replace(old, replacement));
  expect(findings.filter(({ status }) => status !== "unknown")).toMatchObject([
    { status: "problem", message: expect.stringContaining(message) },
  ]);
});

test.each([
  [/ {6}- uses: actions.checkout/, "$&@v7\n        with: { repository: acme/tools, path: tools }\n$&", null],
  [/ {6}- uses: actions.checkout/, "$&@v7\n        with: { repository: acme/tools }\n$&", null],
  [/$/, "      - uses: actions/checkout@v7\n", null],
  ["contents: write", "contents: read", "max-rung: observe"],
  [/contents: write([\s\S]*)/, "contents: read$1          rung: Observe\n", null],
])("a workflow that can run is ok: %s, %j", async (old, replacement, policy) => {
  const text = WORKFLOWS[INCIDENT_PATH].replace(old, replacement);
  expect(await workflowFindings(text, policy)).toMatchObject([{ status: "ok" }]);
});

test("the job that applies is checked too", async () => {
  const text = twoJobWorkflow("acme/runbook-gate@v1").replace(
    /contents: write([\s\S]*)fetch-depth: 0,/,
    "contents: read$1",
  );
  expect((await workflowFindings(text)).map(({ message }) => message)).toEqual([
    `The job diagnose in ${INCIDENT_PATH} investigates incidents.`,
    `The job apply in ${INCIDENT_PATH} checks out a shallow history.`,
    `The job apply in ${INCIDENT_PATH} lacks contents: write.`,
  ]);
});

test("a branch named runbook-gate is found on GitHub, or without a token in the clone", async () => {
  const world = await healthyWorld();
  world.github.remote.branch("runbook-gate", "main");
  const { not, stdout } = await doctor(world);
  expect(not).toContain("problem branch");
  expect(stdout).toContain("Rename or delete the branch runbook-gate.");
  world.repository.git("update-ref", "refs/remotes/origin/runbook-gate", "HEAD");
  expect((await doctor(world, { GITHUB_TOKEN: undefined })).not).toContain("problem branch");
});

const named = (operator, pattern, negate = false) => ({
  type: "branch_name_pattern",
  parameters: { operator, pattern, negate },
});

test.each([
  [{ type: "creation" }, "problem", "unknown"],
  [{ type: "required_status_checks", parameters: {} }, "problem", "unknown"],
  [{ type: "required_status_checks", parameters: { do_not_enforce_on_create: true } }, "ok", "ok"],
  [named("regex", "^(feature|fix)/"), "problem", "unknown"],
  [named("contains", "issue", true), "problem", "unknown"],
  [named("starts_with", "release/", true), "ok", "ok"],
  [named("regex", "(?P<kind>fix)/"), "unknown", "unknown"],
  [{ type: "commit_message_pattern" }, "unknown", "unknown"],
  [{ type: "required_signatures" }, "ok", "unknown"],
  [{ type: "non_fast_forward" }, "ok", "ok"],
])("the rule %j on our branch is %s, and with another token %s", async (rule, ...expected) => {
  const github = { get: async () => ({ name: "renamed" }), list: async (_, __, schema) => [schema.parse(rule)] };
  const findings = await Promise.all([false, true].map((hasOwnToken) => checkBranch(null, { github }, hasOwnToken)));
  expect(findings.map(({ status }) => status)).toEqual(expected);
});

test("the rules that count are those for a branch of ours", async () => {
  const world = await healthyWorld();
  world.github.state.rules[branchName(1, [])] = [{ type: "creation" }];
  expect((await doctor(world)).not).toContain("problem branch");
});

test("a workflow that cannot do what the policy asks is a problem", async () => {
  const broken = WORKFLOWS[INCIDENT_PATH].replace("fetch-depth: 0, ", "").replace(/ +anthropic-api-key.*\n/, "");
  const policy = { approval: { "pull-requests": "explicit" } };
  const { stdout } = await doctor(await healthyWorld({ policy, files: { [INCIDENT_PATH]: broken } }));
  for (const fault of ["has no credential", "checks out a shallow history", "cannot get the explicit approval"])
    expect(stdout).toContain(fault);
});

test("what cannot be seen is unknown, never ok", async () => {
  const world = await healthyWorld({ policy: QUICK, files: incidentWith(`model: \${{ vars.MODEL }}`) });
  const seen = ({ findings }) => findings.filter(({ status }) => status !== "unknown").map(({ name }) => name);
  const local = ["policy", "workflow", "runbooks", "history"];
  expect(seen(await doctor(world, { ANTHROPIC_API_KEY: undefined, GITHUB_TOKEN: undefined }))).toEqual(local);
  expect(world.requests).toEqual([]);

  Object.assign(world.github.state, { rules: {}, protectedBranches: ["main"] });
  world.github.state.tokens[TOKENS.person].permissions = { contents: "read" };
  const narrow = await doctor(world);
  expect(seen(narrow)).toEqual([...local, "credential", "model", "repository", "branch"]);
  expect(narrow.not).toContain("unknown model");

  for (const service of ["github", "anthropic"]) world.network.addFault({ service, kind: "5xx", lasting: true });
  expect(seen(await doctor(world))).toEqual(local);
});

test("an administrator's token sees classic protection and the setting for pull requests", async () => {
  const world = await healthyWorld();
  const replies = {
    "": { private: true, default_branch: "trunk", permissions: { admin: true } },
    "/labels/incident": { name: "incident" },
    "/rules/branches/trunk": [],
    "/branches/trunk": {
      protected: true,
      protection: { enabled: true, required_status_checks: { contexts: ["verify-policy"] } },
    },
    "/branches/trunk/protection": { required_pull_request_reviews: { required_approving_review_count: 2 } },
    "/actions/permissions/workflow": { can_approve_pull_request_reviews: true },
    "/actions/runs": { workflow_runs: [] },
    "/deployments": [],
  };
  const routes = Object.keys(replies).map((path) => [`GET ${REPO}${path}`, () => ({ json: replies[path] })]);
  routes.push(
    [`GET ${REPO}/branches/runbook-gate`, () => ({ status: 404 })],
    [`GET ${REPO}/rules/branches/{branch}`, () => ({ json: [] })],
  );
  const env = { GITHUB_API_URL: await world.network.serve("github", Object.fromEntries(routes)) };
  expect((await doctor(world, env)).not).toEqual([]);

  replies["/branches/trunk/protection"] = {};
  replies["/branches/trunk"].protection.required_status_checks.enforcement_level = "off";
  replies["/actions/permissions/workflow"].can_approve_pull_request_reviews = false;
  expect((await doctor(world, env)).not).toEqual([
    "problem pull requests",
    "problem branch protection",
    "problem required check",
  ]);
});

test("each source is tried, and none is in a public repository", async () => {
  const world = await healthyWorld();
  const pod = { metadata: { name: "web" }, spec: { containers: [{ name: "app" }] } };
  const list = ({ params }) => ({
    json: { metadata: {}, items: params.kind === "pods" && params.namespace !== "typo" ? [pod] : [] },
  });
  const url = await world.network.serve("stray", {
    "GET /api/v1/namespaces/{namespace}/{kind}": list,
    "GET /apis/{group}/v1/namespaces/{namespace}/{kind}": list,
    "GET /api/v1/namespaces/shop/pods/web/log": () => ({ bytes: "a private line\n" }),
    "GET /api/v1/namespaces/pay/pods/web/log": () => Promise.reject(new HttpError(403, "pods/log is forbidden")),
    "GET /api/v1/query": () => ({ json: { data: { resultType: "vector", result: [] } } }),
    "GET /up": () => ({}),
    "GET /gone": () => ({ status: 404 }),
  });
  const sources = {
    kubernetes: { namespaces: ["shop", "pay", "typo"] },
    prometheus: { url, "token-env": "PROM_TOKEN" },
    probes: { up: `${url}/up`, gone: `${url}/gone` },
  };
  world.commit({ message: "Add sources", files: { ".github/runbook-gate.yml": JSON.stringify({ sources }) } });
  const env = { KUBECONFIG: join(world.dir, "kubeconfig"), PROM_TOKEN: "dummy-prometheus-token" };
  const kubeconfig = {
    "current-context": "main",
    contexts: [{ name: "main", context: { cluster: "main", user: "main" } }],
    clusters: [{ name: "main", cluster: { server: url } }],
    users: [{ name: "main", user: { token: "dummy-cluster-token" } }],
  };
  writeFileSync(env.KUBECONFIG, JSON.stringify(kubeconfig));

  const { not, findings, stdout } = await doctor(world, env);
  expect(not.slice(1)).toEqual(["problem Kubernetes pay", "unknown Kubernetes typo", "problem probe gone"]);
  expect(findings.map(({ name }) => name)).toEqual(
    expect.arrayContaining(["Kubernetes shop", "Prometheus", "probe up"]),
  );
  expect(stdout).not.toContain("a private line");
  expect((await doctor(world, { ...env, PROM_TOKEN: "" })).stdout).toContain("PROM_TOKEN is empty");

  const asked = world.network.sent("stray").length;
  world.github.state.repository.private = false;
  expect((await doctor(world, env)).not.slice(1)).toEqual(Array(3).fill("problem sources"));
  expect(world.network.sent("stray")).toHaveLength(asked);
});

test("a policy that does not parse is a problem, with its line", async () => {
  const { code, stdout } = await (await healthyWorld({ policy: "version: 1\nmax-rungs: observe\n" })).runCli([
    "doctor",
  ]);
  expect(code).toBe(1);
  expect(stdout).toMatch(/^problem +policy: \.github\/runbook-gate\.yml, line 2: .*\n +Fix: /);
});

test("on a schedule, the mode writes a summary, and fails only on a problem", async () => {
  const world = await healthyWorld();
  const event = { name: "schedule", payload: { sender: { login: "writer" }, schedule: "17 8 * * 1" } };
  const sound = await world.runAction({ event, inputs: { mode: "doctor" } });
  expect(sound.code).toBe(0);
  expect(sound.summary).toContain("0 to fix, 1 unknown, 13 ok");
  expect(sound.stdout + sound.summary).not.toContain(API_KEY);

  const keyless = await world.runAction({ event, inputs: { mode: "doctor", "anthropic-api-key": "" } });
  expect(keyless.code).toBe(1);
  expect(keyless.commands.filter(({ name }) => name === "error")).toMatchObject([
    { message: expect.stringMatching(/credential: .* Fix: Add the secret/) },
  ]);
  expect(world.requests.filter(({ method }) => method !== "GET")).toEqual([]);
});
