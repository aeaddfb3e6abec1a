import { chmodSync, chownSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readChain } from "../../src/audit/verify.ts";
import { deployment, escalate, openPullRequest, PRODUCTION, TOKENS } from "../rig/index.ts";
import { agentBranches, call, fakeGitHubToken, githubWrites, world } from "../scenarios/support.ts";
import { AGENT, IS_ROOT, machine } from "./machine.ts";

const TARGET = { namespace: "shop", name: "checkout" };
const SCALE = call("scale_deployment", { ...TARGET, replicas: 5 });
const SCALE_ARGV = ["kubectl", "scale", "deployment/checkout", "--replicas=5", "--namespace", "shop"];
const RESTART = call("restart_deployment", TARGET);
const POLICY = {
  "max-rung": "autonomous",
  deployments: { "shop/checkout": { min: 1, max: 10 } },
  commands: {
    restart_unit: { risk: "significant", argv: ["unitctl", "restart", "{unit}"], args: { unit: ["app $(id); x"] } },
    clean: { risk: "reversible", argv: ["unitctl", "purge"] },
    wipe: { risk: "irreversible", argv: ["unitctl", "wipe"] },
  },
};

async function setUp(policy = {}, env = {}) {
  const w = await world({ policy: { ...POLICY, ...policy } });
  const m = machine(w, env);
  m.install("kubectl");
  return { w, m };
}

function expectRefused(m, result, why) {
  expect(result).toMatchObject({ code: 1, stderr: expect.stringMatching(why) });
  expect(m.ran()).toEqual([]);
}

test("a command runs only after an approval, only with --execute, and only once", async () => {
  const { m } = await setUp();
  const plan = await m.diagnose([SCALE]);
  expectRefused(m, await m.apply(plan), /no approval/);
  expect(await m.approve(plan, [])).toMatchObject({ code: 2, stderr: expect.stringContaining("--yes") });
  expect(readdirSync(m.approvals)).toEqual([]);

  expect((await m.approve(plan)).stdout).toContain(SCALE_ARGV.join(" "));
  const before = m.audit(plan);
  expect(await m.apply(plan, [])).toMatchObject({ code: 0, stdout: expect.stringContaining("dry run") });
  expect([m.ran(), m.audit(plan)]).toEqual([[], before]);

  const stored = readdirSync(m.approvals);
  expect((await m.apply(plan)).code).toBe(0);
  expect(m.audit(plan).slice(-4)).toMatchObject([
    { type: "attempt", phase: "apply", verdict: "ask", approvedBy: userInfo().username },
    { type: "request", argv: SCALE_ARGV },
    { type: "result", status: "ok", exitCode: 0 },
    { type: "end" },
  ]);
  expect((await m.apply(plan)).stderr).toContain("already used");
  rmSync(join(m.home, ".local"), { recursive: true });
  expect((await m.apply(plan)).stderr).toContain("already used");
  expect([m.ran(), readdirSync(m.approvals)]).toEqual([SCALE_ARGV, stored]);
});

test("of racing applies, on one folder and on copies of it, one runs", async () => {
  const { m } = await setUp();
  const plan = await m.diagnose([SCALE]);
  const copy = await m.diagnose([SCALE]);
  for (const name of ["plan.json", "audit.jsonl"]) writeFileSync(join(copy, name), readFileSync(join(plan, name)));
  await m.approve(plan);
  const results = await Promise.all([plan, plan, plan, copy].map((folder) => m.apply(folder)));
  expect(results.map(({ code }) => code).sort()).toEqual([0, 1, 1, 1]);
  expect(m.ran()).toEqual(SCALE_ARGV);
  expect(readChain(readFileSync(join(plan, "audit.jsonl"), "utf8")).broken).toBeNull();
});

test("an expired, mismatched or unsafely kept approval is refused with its reason", async () => {
  const { m } = await setUp();
  const plan = await m.diagnose([SCALE]);
  await m.approve(plan);
  const file = join(m.approvals, readdirSync(m.approvals)[0]);
  const approval = JSON.parse(readFileSync(file, "utf8"));
  expect(Date.parse(approval.expiresAt) - Date.parse(approval.approvedAt)).toBe(30 * 60_000);
  const withApproval = (change) => {
    writeFileSync(file, JSON.stringify({ ...approval, ...change }));
    return m.apply(plan);
  };
  expectRefused(m, await withApproval({ expiresAt: "2020-01-01T00:00:00.000Z" }), /expired/);
  expectRefused(m, await withApproval({ approvedAt: "2020-01-01T00:00:00.000Z" }), /expired/);
  expectRefused(m, await withApproval({ fingerprint: "0".repeat(64) }), /does not match/);
  expectRefused(m, await withApproval({ user: null }), /not an approval/);
  chmodSync(m.approvals, 0o1777);
  expectRefused(m, await withApproval({}), /anyone can write/);
  chmodSync(m.approvals, 0o755);
  expectRefused(m, await m.cli(["apply", plan, "--execute", "--approvals", plan], AGENT.uid), /plan's folder/);

  const text = readFileSync(join(plan, "plan.json"), "utf8");
  writeFileSync(
    join(plan, "plan.json"),
    text.replace('"replicas": 5', '"replicas": 1').replace("replicas=5", "replicas=1"),
  );
  expectRefused(m, await m.apply(plan), /plan has changed/);
  expectRefused(m, await m.approve(plan), /never staged/);
});

test("with run-as set, a folder that the agent owns is refused, even a read-only one", async () => {
  const { m } = await setUp({ "run-as": AGENT.name });
  const plan = await m.diagnose([SCALE]);
  await m.approve(plan);
  if (IS_ROOT) chownSync(m.approvals, AGENT.uid, AGENT.uid);
  chmodSync(m.approvals, 0o555);
  const result = await m.apply(plan);
  chmodSync(m.approvals, 0o755);
  expectRefused(m, result, /this user can write/);
});

test("a command never runs as root, nor as another user than run-as", async () => {
  const { m } = await setUp({ "run-as": "opsagent", unattended: ["scale_deployment"] });
  const plan = await m.diagnose([SCALE], "autonomous");
  expectRefused(m, await m.apply(plan), /only as opsagent/);
  if (IS_ROOT) expectRefused(m, await m.cli(["apply", plan, "--execute"], 0), /never run as root/);
});

test("only a listed reversible tool runs unattended, and only at autonomous", async () => {
  const { m } = await setUp({ unattended: ["scale_deployment", "restart_deployment"] });
  expectRefused(m, await m.apply(await m.diagnose([SCALE], "act")), /no approval/);
  expectRefused(m, await m.apply(await m.diagnose([SCALE, RESTART], "autonomous")), /no approval/);
  const corrected = await m.diagnose([call("scale_deployment", { ...TARGET, replicas: 1 }), SCALE], "autonomous");
  expect((await m.apply(corrected)).code).toBe(0);
  expect((await m.apply(corrected)).stderr).toContain("runs unattended only once");
  expect(m.ran()).toEqual(SCALE_ARGV);
});

test("an unattended plan expires", async () => {
  const { m } = await setUp({ unattended: ["scale_deployment"], approval: { "expires-minutes": 0.0001 } });
  expectRefused(m, await m.apply(await m.diagnose([SCALE], "autonomous")), /expired/);
});

test("a hang-up kills the running command, and the log says so", async () => {
  const { m } = await setUp({ unattended: ["scale_deployment"] });
  m.install("kubectl", "kill -HUP $PPID; sleep 100");
  const plan = await m.diagnose([SCALE], "autonomous");
  expect((await m.apply(plan)).code).toBe(1);
  expect(m.audit(plan).slice(-2)).toMatchObject([
    { text: expect.stringContaining("interrupted") },
    { outcome: "incomplete" },
  ]);
  expect(existsSync(join(plan, "apply.lock"))).toBe(false);
});

test("what is unlisted, out of bounds, against the rules or irreversible is not even staged", async () => {
  const { m } = await setUp({ unattended: ["clean", "wipe"] });
  const calls = [
    call("scale_deployment", { ...TARGET, replicas: 11 }),
    call("restart_deployment", { ...TARGET, name: "payments" }),
    call("restart_unit", { unit: "sshd" }),
    call("clean", {}),
    call("wipe", {}),
    call("delete_pod", TARGET),
  ];
  const plan = await m.diagnose(calls, "autonomous", [[escalate()]]);
  const attempts = m.audit(plan).filter(({ tool }) => calls.some(({ name }) => name === tool));
  const reasons = [
    /1 to 10/,
    /not listed/,
    /must be one of/,
    /destructive word "purge"/,
    /irreversible/,
    /irreversible/,
  ];
  expect(attempts).toHaveLength(calls.length);
  for (const reason of reasons)
    expect(attempts).toContainEqual(
      expect.objectContaining({ verdict: "block", reason: expect.stringMatching(reason) }),
    );
  expect(existsSync(join(plan, "plan.json"))).toBe(false);
});

test("a command gets its argv, a fixed folder and three variables, and the first failure stops the rest", async () => {
  const { m } = await setUp({}, { KUBECONFIG: "/etc/kubeconfig", ANTHROPIC_API_KEY: "dummy-model-key" });
  m.install("unitctl", `pwd; env | cut -d= -f1 | sort | xargs; echo ${fakeGitHubToken()}; exit 3`);
  const plan = await m.diagnose([SCALE, call("restart_unit", { unit: "app $(id); x" }), RESTART]);
  await m.approve(plan);
  const { code, stdout } = await m.apply(plan);
  expect(code).toBe(1);
  expect(m.ran()).toEqual([...SCALE_ARGV, "unitctl", "restart", "app $(id); x"]);
  expect(stdout).toMatch(
    /✓ ran: kubectl scale[\s\S]*✗ failed: unitctl restart 'app \$\(id\); x'[\s\S]*not run: kubectl rollout/,
  );
  expect(readFileSync(join(plan, "report.md"), "utf8")).toMatch(
    /✓ ran: kubectl.*\n- ✗ failed: unitctl.*\n- – not run: kubectl/,
  );
  const { exitCode, text } = m.audit(plan).at(-2);
  const [, folder, variables, secret] = text.split("\n");
  expect([exitCode, folder, secret]).toEqual([3, join(m.home, ".local/state/runbook-gate/work"), "[REDACTED]"]);
  expect(variables.split(" ").filter((name) => !["PWD", "OLDPWD", "SHLVL", "_"].includes(name))).toEqual([
    "HOME",
    "KUBECONFIG",
    "PATH",
  ]);
});

test("a command that hangs is killed", async () => {
  const { m } = await setUp({ limits: { minutes: 0.1 }, unattended: ["scale_deployment"] });
  m.install("kubectl", "sleep 100");
  const result = await m.apply(await m.diagnose([SCALE], "autonomous"));
  expect(result).toMatchObject({ code: 1, stdout: expect.stringContaining("timed out after 6 s") });
});

test("the CLI has no standing approval, and sends the requests that approve showed", async () => {
  const { w, m } = await setUp({}, { GITHUB_TOKEN: TOKENS.person, GITHUB_REPOSITORY: "acme/app" });
  const plan = await m.diagnose([openPullRequest()], "recommend");
  expectRefused(m, await m.apply(plan), /no approval/);
  const { stdout } = await m.approve(plan);
  expect(stdout).toContain("+              memory: 512Mi");
  w.repository.git("checkout", "--quiet", "-b", "release");
  expectRefused(m, await m.apply(plan), /made for the branch main/);
  w.repository.git("checkout", "--quiet", "main");
  expect(githubWrites(w)).toEqual([]);

  expect((await m.apply(plan)).stdout).toContain("https://github.com/acme/app/pull/8");
  expect(githubWrites(w)).toEqual(stdout.match(/^POST \S+/gm));
  const [branch] = agentBranches(w);
  expect(branch).toMatch(/^runbook-gate\/incident-[0-9a-f]{8}$/);
  expect(stdout).toContain(branch);
  expect(w.github.remote.read(branch, PRODUCTION)).toBe(deployment("production", "512Mi"));
  expect(w.github.state.pulls[0].body + w.github.remote.show(branch).message).not.toContain("Refs");
});

test("replay shows what a promotion would have allowed", async () => {
  const { m } = await setUp();
  const calls = [
    SCALE,
    RESTART,
    call("restart_deployment", { ...TARGET, name: "other" }),
    call("delete_pod", TARGET),
    openPullRequest(),
  ];
  const log = join(await m.diagnose(calls, "recommend"), "audit.jsonl");
  const changes = async (rung) => {
    const { stdout } = await m.cli(["audit", "replay", "--rung", rung, log], AGENT.uid);
    return [...stdout.matchAll(/:\d\d (\w+) .*: (\w+ → \w+)/g)].map(([, tool, change]) => `${tool} ${change}`).sort();
  };
  expect(await changes("recommend")).toEqual([]);
  expect(await changes("observe")).toEqual(["open_pull_request ask → block"]);
  expect(await changes("act")).toEqual(["restart_deployment block → ask", "scale_deployment block → ask"]);
  expect(await changes("autonomous")).toEqual([
    "open_pull_request ask → allow",
    "restart_deployment block → ask",
    "scale_deployment block → allow",
  ]);
});
