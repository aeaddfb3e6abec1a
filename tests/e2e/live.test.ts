// One incident on a real API server and a real Prometheus: a commit lowered a memory limit, and the pods are OOMKilled.
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { makeCertificate } from "../live/certificate.ts";
import { folderWith, openLive, serve } from "../live/harness.ts";
import { escalate, minutesAgo, openPullRequest, propose, ROOT, startWorld, toolResultsOf } from "../rig/index.ts";
import { type Cluster, NODE, startCluster } from "./cluster.ts";
import { startPrometheus } from "./prometheus.ts";

const MI = 1024 ** 2;
const LITERAL = "plain-words-no-redactor-knows";
const MEMORY = 'container_memory_working_set_bytes{container="checkout"}';
const production = { namespace: "production" };
const PATIENT = { timeout: 60_000, interval: 200 };

let cluster: Cluster;
let prometheus: Awaited<ReturnType<typeof startPrometheus>>;
let token: string;
let reader: string;
let pod: string;

function workload(kind, name, memory, spec = {}) {
  const container = {
    name,
    image: `registry.example/${name}:1.4.2`,
    args: [`${LITERAL}-${memory}`],
    env: [{ name: "UPSTREAM", value: `${LITERAL}-${memory}` }],
    resources: { limits: { memory } },
  };
  const labels = { app: name };
  const isJob = kind === "Job";
  const template = {
    metadata: { labels },
    spec: { nodeName: NODE, containers: [container], restartPolicy: isJob ? "Never" : "Always" },
  };
  return {
    apiVersion: isJob ? "batch/v1" : "apps/v1",
    kind,
    metadata: { name, ...production },
    spec: { ...(isJob ? {} : { selector: { matchLabels: labels } }), template, ...spec },
  };
}

function podsWith(memory) {
  return vi.waitFor(async () => {
    const { items } = JSON.parse(
      await cluster.kubectl("get", "pods", "-n", "production", "-l", "app=checkout", "-o", "json"),
    );
    const names = items
      .filter(({ spec }) => spec.containers[0].resources.limits.memory === memory)
      .map(({ metadata }) => metadata.name);
    expect(names).not.toEqual([]);
    return names;
  }, PATIENT);
}

function setStatus(name, container) {
  const status = {
    phase: "Running",
    conditions: [{ type: "Ready", status: container.ready ? "True" : "False" }],
    containerStatuses: [{ name: "checkout", image: "checkout", imageID: "", ...container }],
  };
  return cluster.kubectl(
    "patch",
    "pod",
    name,
    "-n",
    "production",
    "--subresource=status",
    "-p",
    JSON.stringify({ status }),
  );
}

beforeAll(async () => {
  cluster = await startCluster();
  for (const name of ["production", "payments"]) await cluster.kubectl("create", "namespace", name);
  await cluster.kubectl("apply", "-n", "production", "-f", join(ROOT, "examples/kubernetes-role.yaml"));
  token = (await cluster.kubectl("create", "token", "runbook-gate", "-n", "production")).trim();
  reader = cluster.kubeconfigFor("reader", { token });

  const others = (memory) => [workload("StatefulSet", "cache", memory), workload("DaemonSet", "agent", memory)];
  await cluster.apply(
    workload("Deployment", "checkout", "512Mi"),
    workload("Job", "migrate", "64Mi"),
    ...others("1Gi"),
  );
  const [healthy] = await podsWith("512Mi");
  await setStatus(healthy, { ready: true, restartCount: 0, state: { running: { startedAt: minutesAgo(600) } } });
  await cluster.apply(workload("Deployment", "checkout", "128Mi"), ...others("2Gi"));
  [pod] = await podsWith("128Mi");
  const terminated = { reason: "OOMKilled", exitCode: 137, finishedAt: minutesAgo(2) };
  await setStatus(pod, {
    ready: false,
    restartCount: 7,
    state: { waiting: { reason: "CrashLoopBackOff" } },
    lastState: { terminated },
  });
  cluster.logs.checkout = { current: "", previous: `${minutesAgo(3)} loading the price cache: 310 MB expected\n` };

  // It needs 310Mi. Since the rollout it climbs to its limit and is killed, every four minutes.
  const used = (age) => (age > 28 ? 310 : 127 - (age % 4) * 20) * MI;
  prometheus = await startPrometheus(
    [{ name: "container_memory_working_set_bytes", labels: { ...production, container: "checkout" }, valueAt: used }],
    [{ alert: "KubePodOOMKilled", expr: `${MEMORY} > 0`, annotations: { summary: "checkout is at its memory limit" } }],
  );
}, 180_000);

afterAll(() => Promise.all([cluster?.stop(), prometheus?.stop()]));

function sources(more = {}) {
  return { kubernetes: { namespaces: ["production", "payments"] }, prometheus: { url: prometheus.url }, ...more };
}

describe("the tools", () => {
  const call = (name, input, KUBECONFIG = reader) =>
    openLive({ policy: { sources: sources() }, env: { KUBECONFIG } }).call(name, input);

  test("the example Role is enough for each of them, and no literal value comes out", async () => {
    const expected = [
      ["kubernetes_workloads", {}, /StatefulSet production\/cache[\s\S]*last terminated: OOMKilled \(exit code 137\)/],
      ["kubernetes_workloads", { name: "migrate" }, /^Job production\/migrate: 1 running.*\nPod production\/migrate-/],
      ["kubernetes_workloads", { name: "agent" }, /^DaemonSet production\/agent: 0 of \d pods ready/],
      ["kubernetes_events", { name: "checkout" }, /ScalingReplicaSet Deployment checkout: Scaled up/],
      ["kubernetes_logs", { pod, previous: true }, /loading the price cache/],
      [
        "kubernetes_rollout_history",
        { name: "checkout" },
        /limits.memory went from 512Mi to 128Mi[\s\S]*env UPSTREAM was changed/,
      ],
      ["kubernetes_rollout_history", { name: "cache" }, /limits.memory went from 1Gi to 2Gi/],
      ["kubernetes_rollout_history", { name: "agent" }, /limits.memory went from 1Gi to 2Gi/],
    ];
    for (const [name, input, pattern] of expected) {
      const answer = await call(name, { ...production, ...input });
      expect(answer).toMatchObject({ status: "ok", quotable: expect.stringMatching(pattern) });
      expect(JSON.stringify(answer)).not.toContain(LITERAL);
    }
  });

  test("the example Role reads no Secret and changes nothing", async () => {
    const can = (...what) =>
      cluster
        .kubectl("auth", "can-i", ...what, "-n", "production", "--as=system:serviceaccount:production:runbook-gate")
        .then(
          () => true,
          () => false,
        );
    expect(await can("list", "pods")).toBe(true);
    for (const what of [
      "list secrets",
      "get configmaps",
      "delete pods",
      "patch deployments",
      "create pods --subresource=exec",
    ]) {
      expect(await can(...what.split(" ")), what).toBe(false);
    }
  });

  test("a client certificate and an exec plugin connect too", async () => {
    await cluster.kubectl(
      "create",
      "rolebinding",
      "certified",
      "--role=runbook-gate",
      "--user=certified",
      "-n",
      "production",
    );
    const dir = folderWith({
      ...cluster.client,
      expires: "",
      plugin: `console.log('{"status":{"token":"${token}"}}')`,
    });
    const users = {
      certificate: { "client-certificate": join(dir, "cert"), "client-key": join(dir, "key") },
      exec: {
        exec: { apiVersion: "client.authentication.k8s.io/v1", command: process.execPath, args: [join(dir, "plugin")] },
      },
    };
    for (const [name, user] of Object.entries(users)) {
      expect((await call("kubernetes_events", production, cluster.kubeconfigFor(name, user))).status, name).toBe("ok");
    }
    const stranger = cluster.kubeconfigFor("stranger", { token: "dummy-unknown-credential" });
    expect((await call("kubernetes_events", production, stranger)).text).toContain("answered 401");
  });

  test("a log that does not exist is the caller's mistake", async () => {
    expect((await call("kubernetes_logs", { ...production, pod: "cache-0", previous: true })).text).toMatch(
      /^Invalid call/,
    );
  });

  test("Prometheus answers each of its tools, and tells bad PromQL from a fault", async () => {
    const firing = /KubePodOOMKilled\{.*\} is firing, active since .*: checkout is at its memory limit/;
    await vi.waitFor(async () => expect((await call("prometheus_alerts", {})).quotable).toMatch(firing), PATIENT);
    expect((await call("prometheus_metric_names", { contains: "memory" })).quotable).toBe(
      "container_memory_working_set_bytes",
    );
    expect((await call("prometheus_query", { query: MEMORY, time: minutesAgo(45) })).quotable).toContain(
      "} = 310Mi at ",
    );
    expect((await call("prometheus_query", { query: "no_such_metric" })).status).toBe("empty");
    expect((await call("prometheus_query", { query: "sum(" })).text).toMatch(/^Invalid call: .*parse error/);
    for (const query of ['"made up"', "137", `label_replace(${MEMORY}, "a", "made up", "", "")`]) {
      expect(await call("prometheus_query", { query })).toMatchObject({ status: "ok", quotable: "" });
    }
  });
});

describe("the built Action", () => {
  async function respond(policy, script, env = {}) {
    const world = await startWorld({ policy, script });
    onTestFinished(() => world.close());
    world.issue.body = `Labels:\n- alertname = KubePodOOMKilled\n- namespace = production\n- pod = ${pod}\n\nStarted: ${minutesAgo(20)}\n`;
    const deployed = {
      id: 1,
      sha: world.repository.git("rev-parse", "HEAD"),
      environment: "production",
      created_at: minutesAgo(29),
    };
    world.github.state.deployments.push(deployed);
    const result = await world.runAction({ env: { KUBECONFIG: reader, ...env } });
    const [comment] = world.github.state.comments;
    expect(world.violations).toEqual([]);
    const log = result.stdout.replace(/^::add-mask::.*$/gm, "") + result.stderr;
    const everything = JSON.stringify([world.requests.map(({ body }) => body), result.audit, result.summary, log]);
    for (const secret of [token, LITERAL]) expect(everything).not.toContain(secret);
    expect(result.commands).toContainEqual(expect.objectContaining({ name: "add-mask", message: token }));
    return { world, result, report: comment.body };
  }

  test("ends in a pull request that quotes the pod's state, the metric and the commit", async () => {
    const identity = makeCertificate();
    const storefront = await serve((_, response) => response.writeHead(503).end(), identity);
    const quotes = [
      /last terminated: OOMKilled \(exit code 137\)/,
      /min \S+, max 310Mi, .*fell at \S+, from an average of 310Mi to \S+/,
      /- +memory: 512Mi/,
    ];
    const seen = (request) =>
      toolResultsOf(request)
        .map(({ text }) => text)
        .join("\n");
    const script = [
      (request) => [
        { name: "kubernetes_workloads", input: { ...production, name: "checkout" } },
        { name: "prometheus_query_range", input: { query: MEMORY } },
        { name: "probe_endpoint", input: { name: "storefront" } },
        {
          name: "show_commit",
          input: { sha: /([0-9a-f]{12}) \S+ [^:]+: Lower the memory/.exec(JSON.stringify(request.messages))[1] },
        },
      ],
      [openPullRequest()],
      (request) => [
        propose({
          evidence: quotes.map((pattern) => ({ quote: pattern.exec(seen(request))[0], shows: "Part of the cause." })),
        }),
      ],
    ];
    const NODE_EXTRA_CA_CERTS = join(folderWith({ ca: identity.cert }), "ca");
    const { world, result, report } = await respond(
      { sources: sources({ probes: { storefront: storefront.url } }) },
      script,
      { NODE_EXTRA_CA_CERTS },
    );

    expect(result.outputs.outcome).toBe("proposed");
    const [pull] = world.github.state.pulls;
    for (const quote of quotes) expect(pull.body).toMatch(quote);
    expect(pull.body).toContain(`pod production/${pod}`);
    expect(report).toMatch(/█{10,}[▁-▃]{10,}/);
    expect(JSON.stringify(result.audit)).toMatch(/HTTP 503 in \d+ ms; certificate expires at \S+ in 29 days/);
    const [early] = world.network
      .sent("github")
      .filter(({ method, path }) => method === "POST" && path.endsWith("/comments"));
    expect(early.body.body).toMatch(
      /rollout unfinished[\s\S]*OOMKilled \(exit code 137\)[\s\S]*Deployment of[\s\S]*Lower the memory limit/,
    );
  });

  test("goes on past a forbidden namespace, a 403 and a source that hangs, and reports each", async () => {
    const silent = await serve(() => {});
    const calls = [
      { name: "kubernetes_workloads", input: { namespace: "kube-system" } },
      { name: "kubernetes_events", input: { namespace: "payments" } },
      { name: "prometheus_alerts", input: {} },
    ];
    const policy = { sources: sources({ prometheus: { url: silent.url } }), limits: { minutes: 0.5 } };
    const { result, report } = await respond(policy, [calls, [escalate()]]);

    expect(result.outputs.outcome).toBe("escalated");
    const results = result.audit.filter(({ type }) => type === "result");
    const statusOf = (words) => results.find(({ text }) => text.includes(words))?.status;
    expect(["BLOCKED by policy", "answered 403", "did not answer"].map(statusOf)).toEqual([
      "denied",
      "denied",
      "failed",
    ]);
    expect(report).toContain("kube-system");
    const notChecked = report.slice(report.indexOf("Not checked"));
    expect(notChecked).toMatch(/kubernetes_events.*denied.*403/);
    expect(notChecked).toMatch(/prometheus_alerts.*failed.*did not answer/);
  });
});
