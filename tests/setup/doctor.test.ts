import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parsePolicy } from "../../src/policy/parse.ts";
import { actionSteps } from "../../src/policy/workflows.ts";
import { checkWorkflows } from "../../src/setup/check-workflows.ts";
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

const incidentWith = (inputs) => ({ [INCIDENT_PATH]: `${WORKFLOWS[INCIDENT_PATH]}          ${inputs}\n` });

test("a sound set-up passes, by GETs alone and with no paid call", async () => {
  const world = await healthyWorld();
  const { not, findings } = await doctor(world);
  expect(not).toEqual(["unknown pull requests"]);
  expect(findings).toHaveLength(13);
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
  [/$/, "          rung: act\n", "asks for the rung act"],
  [/$/, "          policy: ops/gone.yml\n", "ops/gone.yml, which is not committed"],
])("a workflow that could not run is a problem: %s", async (old, replacement, message) => {
  const text = WORKFLOWS[INCIDENT_PATH].replace(old, replacement);
  const workflows = [{ path: INCIDENT_PATH, text, steps: actionSteps(text) }];
  const findings = await checkWorkflows({ entries: async () => new Map() }, workflows, parsePolicy(null, "policy.yml"));
  expect(findings).toMatchObject([{ status: "problem", message: expect.stringContaining(message) }]);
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
  expect(seen(narrow)).toEqual([...local, "credential", "model", "repository"]);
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
  expect(sound.summary).toContain("0 to fix, 1 unknown, 12 ok");
  expect(sound.stdout + sound.summary).not.toContain(API_KEY);

  const keyless = await world.runAction({ event, inputs: { mode: "doctor", "anthropic-api-key": "" } });
  expect(keyless.code).toBe(1);
  expect(keyless.commands.filter(({ name }) => name === "error")).toMatchObject([
    { message: expect.stringMatching(/credential: .* Fix: Add the secret/) },
  ]);
  expect(world.requests.filter(({ method }) => method !== "GET")).toEqual([]);
});
