import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { parseAllDocuments } from "yaml";
import { RESOURCES } from "../../src/sources/kubernetes/client.ts";
import { folderWith, kubeconfig, openLive, refuse, SHORT_TIMEOUTS, serve } from "./harness.ts";

const LITERAL = "plain-words-no-redactor-knows";
const shop = { namespace: "shop" };

function container(memory = "128Mi", literal = LITERAL) {
  return {
    name: "app",
    image: "shop/checkout:1.4",
    command: ["run", literal],
    args: [literal],
    env: [{ name: "DB_PASSWORD", value: literal }],
    livenessProbe: { timeoutSeconds: 1, exec: { command: [literal] } },
    resources: { limits: { memory } },
  };
}

function template(memory, literal = LITERAL) {
  return { metadata: { annotations: { note: literal } }, spec: { containers: [container(memory, literal)] } };
}

function metadata(name, owner, annotations = {}) {
  const copies = { "kubectl.kubernetes.io/last-applied-configuration": LITERAL, "kubernetes.io/change-cause": LITERAL };
  const ownerReferences = owner && [{ kind: owner[0], name: owner[1] }];
  return {
    name,
    creationTimestamp: "2026-03-01T02:00:00Z",
    ownerReferences,
    annotations: { ...copies, ...annotations },
  };
}

function workload(name, readyReplicas = 3) {
  const spec = { replicas: 3, selector: { matchLabels: { app: name } }, template: template() };
  return { metadata: metadata(name), spec, status: { readyReplicas, updatedReplicas: 3 } };
}

const OOM = {
  ready: false,
  restartCount: 7,
  state: { waiting: { reason: "CrashLoopBackOff" } },
  lastState: { terminated: { reason: "OOMKilled", exitCode: 137, finishedAt: "2026-03-01T02:55:00Z" } },
};

function pod(name, state = { ready: true, restartCount: 0, state: { running: {} } }) {
  const conditions = [{ type: "Ready", status: state.ready ? "True" : "False" }];
  return {
    metadata: metadata(name, ["ReplicaSet", name.slice(0, -6)]),
    spec: { nodeName: "n1", containers: [{ name: "proxy", image: "proxy:1" }, container()] },
    status: { phase: "Running", conditions, containerStatuses: [{ name: "app", ...state }] },
  };
}

const CRASHING = {
  deployments: [workload("cart"), workload("checkout", 0), workload("checkout-worker")],
  pods: [pod("cart-5d-aaaaa"), ...["a", "b", "c", "d"].map((id) => pod(`checkout-7f-${id.repeat(5)}`, OOM))],
};

/** Each resource is a list of objects, or a function that answers by itself. */
async function cluster(resources, policy = {}) {
  const server = await serve((request, response) => {
    const all = resources[request.path.split("/").at(-1)] ?? [];
    if (typeof all === "function") return all(request, response);
    const { fieldSelector, limit, continue: from = 0 } = request.query;
    const items = all.filter((item) => !fieldSelector || fieldSelector === `metadata.name=${item.metadata.name}`);
    const next = Number(from) + Number(limit);
    return { items: items.slice(Number(from), next), metadata: next < items.length ? { continue: String(next) } : {} };
  });
  const KUBECONFIG = join(folderWith({ config: kubeconfig({ server: server.url }, {}) }), "config");
  const sources = { kubernetes: { namespaces: ["shop"] } };
  return { ...server, ...openLive({ policy: { ...policy, sources }, env: { KUBECONFIG } }) };
}

const forbidden = (_, response) => refuse(response, 403, { message: "it is forbidden" });

describe("kubernetes_workloads", () => {
  test("shows one pod for all that are alike, and puts its end in the timeline", async () => {
    const { call, requests } = await cluster(CRASHING);
    const { status, text, facts } = await call("kubernetes_workloads", { ...shop, name: "checkout" });
    expect(status).toBe("ok");
    expect(text).toBe(`Deployment shop/checkout: 0 of 3 pods ready
Pod shop/checkout-7f-aaaaa: Running, not ready, on node n1, created 2026-03-01T02:00:00Z
  container proxy: not started
    no limits, no requests, image proxy:1
  container app: waiting (CrashLoopBackOff), 7 restarts, last terminated: OOMKilled (exit code 137) at 2026-03-01T02:55:00Z
    limits memory=128Mi, no requests, image shop/checkout:1.4
  3 more pods like it: checkout-7f-bbbbb, checkout-7f-ccccc, …`);
    expect(facts.timeline.map(({ time, text }) => [time, text])).toEqual([
      ["2026-03-01T02:55:00Z", "OOMKilled (exit code 137), 7 restarts, now CrashLoopBackOff, 3 more pods like it"],
      [null, "0 of 3 pods ready"],
    ]);
    expect(requests.at(-1).query.labelSelector).toBe("app=checkout");
  });

  test.each([
    ["checkout-7f-zzzzz", "Deployment shop/checkout:"],
    ["checkout-worker-6c-zzzzz", "Deployment shop/checkout-worker:"],
    ["worker", "Deployment shop/checkout-worker:"],
  ])("finds the workload from %s", async (name, first) => {
    const { text } = await (await cluster(CRASHING)).call("kubernetes_workloads", { ...shop, name });
    expect(text.split("\n")[0]).toContain(first);
  });

  test("a stuck rollout does not pass for healthy", async () => {
    const stuck = { ...workload("web"), status: { replicas: 4, readyReplicas: 3, updatedReplicas: 1 } };
    const { text } = await (await cluster({ deployments: [workload("cart"), stuck] })).call(
      "kubernetes_workloads",
      shop,
    );
    expect(text).toMatch(/^Deployment shop\/web: 3 of 3 pods ready, rollout unfinished with 3 old pods left/);
  });

  test("a name that matches nothing is empty, and cannot be quoted", async () => {
    const answer = await (await cluster(CRASHING)).call("kubernetes_workloads", { ...shop, name: "all-is-well" });
    expect(answer).toMatchObject({ status: "empty", quotable: "" });
    expect(answer.text).toContain("cart, checkout, checkout-worker");
  });

  test("the one bad pod survives the cut in a large namespace", async () => {
    const pods = [...Array.from({ length: 1500 }, (_, i) => pod(`web${i}-5d-aaaaa`)), pod("z-7f-aaaaa", OOM)];
    const { status, text } = await (await cluster({ pods })).call("kubernetes_workloads", shop);
    expect(status).toBe("truncated");
    expect(text).toMatch(/^Pod shop\/z-7f-aaaaa[\s\S]*more were cut\. Give name\.$/);
  });

  test("says when it stopped reading", async () => {
    const pods = Array.from({ length: 2001 }, (_, i) => pod(`web-5d-${10_000 + i}`));
    const { status, text } = await (await cluster({ pods })).call("kubernetes_workloads", shop);
    expect(status).toBe("truncated");
    expect(text).toContain("Only the first 2000 pods were read.");
  });

  test("a kind that is forbidden costs that kind alone, but never passes for an empty namespace", async () => {
    const partial = await (await cluster({ ...CRASHING, jobs: forbidden })).call("kubernetes_workloads", shop);
    expect(partial.status).toBe("truncated");
    expect(partial.quotable).toContain("OOMKilled");
    expect(partial.facts.notes).toEqual(["The Jobs could not be read: Kubernetes answered 403: it is forbidden"]);
    expect((await (await cluster({ pods: forbidden })).call("kubernetes_workloads", shop)).status).toBe("denied");
  });
});

describe("kubernetes_rollout_history", () => {
  const replicaSet = (revision, owner, ...rest) => ({
    metadata: metadata(`${owner}-${revision}`, ["Deployment", owner], {
      "deployment.kubernetes.io/revision": revision,
    }),
    spec: { replicas: 0, template: template(...rest) },
  });
  const replicasets = [
    replicaSet("9", "checkout", "512Mi"),
    replicaSet("10", "checkout", "128Mi", `${LITERAL}-2`),
    replicaSet("11", "checkout-worker", "1Gi"),
  ];

  test("names what changed, and withholds literal values", async () => {
    const { call } = await cluster({ ...CRASHING, replicasets });
    expect((await call("kubernetes_rollout_history", { ...shop, name: "checkout" })).text).toBe(
      `revision 10, created 2026-03-01T02:00:00Z, changes from revision 9:
  container app limits.memory went from 512Mi to 128Mi
  container app env DB_PASSWORD was changed (value withheld)
  container app command was changed (value withheld)
  container app args was changed (value withheld)
  container app livenessProbe was changed (value withheld)
  annotation note was changed (value withheld)
revision 9, created 2026-03-01T02:00:00Z, the oldest that is kept:
  container app: limits memory=512Mi, no requests, image shop/checkout:1.4`,
    );
  });

  test("no literal value even leaves the source", async () => {
    const { kubernetes } = (await cluster({ ...CRASHING, replicasets })).live.clients;
    const { signal } = new AbortController();
    const { items } = await kubernetes.workloads("shop", "Deployment", signal);
    const read = [
      items,
      await kubernetes.pods("shop", null, signal),
      await kubernetes.revisions("shop", items[1], signal),
    ];
    const all = JSON.stringify(read, (_, value) => (value instanceof Map ? [...value] : value));
    expect(all).toContain("DB_PASSWORD");
    expect(all).not.toContain(LITERAL);
  });

  test("an unknown workload is the caller's mistake", async () => {
    const { text } = await (await cluster(CRASHING)).call("kubernetes_rollout_history", { ...shop, name: "chekout" });
    expect(text).toMatch(/^Invalid call: .*Did you mean "checkout"/);
  });
});

describe("kubernetes_logs", () => {
  const target = { ...shop, pod: "checkout-7f-aaaaa" };

  test("reads the container that is in trouble", async () => {
    const { call, requests } = await cluster({
      ...CRASHING,
      log: (_, response) => response.end("up\nout of memory\n"),
    });
    const { text, passages } = await call("kubernetes_logs", { ...target, previous: true, minutes: 5 });
    expect(text).toContain("2| out of memory");
    expect(passages[0].source.label).toBe("previous log of pod shop/checkout-7f-aaaaa, container app");
    expect(requests.at(-1).query).toEqual({
      container: "app",
      previous: "true",
      timestamps: "true",
      sinceSeconds: "300",
    });
  });

  test.each([
    [{ pod: "gone" }, "no pod named gone"],
    [{ container: "db" }, "containers are proxy, app"],
    [{ previous: true }, "previous terminated container not found"],
  ])("%j is the caller's mistake", async (args, words) => {
    const log = (_, response) => refuse(response, 400, { message: "previous terminated container not found" });
    const { refusal } = await (await cluster({ ...CRASHING, log })).call("kubernetes_logs", { ...target, ...args });
    expect(refusal).toContain(words);
  });

  test("keeps what came before a log went silent", async () => {
    const { call } = await cluster(
      { ...CRASHING, log: (_, response) => void response.write("first\n") },
      SHORT_TIMEOUTS,
    );
    expect(await call("kubernetes_logs", target)).toMatchObject({ status: "truncated", quotable: "first" });
  });
});

test("kubernetes_events puts warnings first, from both events APIs", async () => {
  const event = (name, fields) => ({
    metadata: { name },
    involvedObject: { kind: "Pod", name },
    message: "m",
    ...fields,
  });
  const events = [
    event("checkout-1", { type: "Normal", reason: "Pulled", lastTimestamp: "2026-03-01T03:00:00Z" }),
    event("cart-1", { type: "Warning", reason: "BackOff", lastTimestamp: "2026-03-01T03:00:00Z" }),
    event("checkout-2", {
      type: "Warning",
      reason: "FailedScheduling",
      lastTimestamp: null,
      eventTime: "2026-03-01T02:00:00.000001Z",
      series: { count: 4, lastObservedTime: "2026-03-01T02:30:00.000001Z" },
    }),
  ];
  expect((await (await cluster({ events })).call("kubernetes_events", { ...shop, name: "checkout" })).text).toBe(
    `2026-03-01T02:30:00Z Warning FailedScheduling Pod checkout-2: m (4 times since 2026-03-01T02:00:00Z)
2026-03-01T03:00:00Z Normal Pulled Pod checkout-1: m`,
  );
});

describe("guards", () => {
  const calls = [
    ["kubernetes_workloads", "name"],
    ["kubernetes_events", "name"],
    ["kubernetes_logs", "pod"],
    ["kubernetes_rollout_history", "name"],
  ];

  test.each(calls)("%s sends nothing for another namespace, or a name that is a path", async (tool, key) => {
    const { call, requests } = await cluster(CRASHING);
    for (const namespace of ["kube-system", "shop/../kube-system", "SHOP", ""]) {
      expect((await call(tool, { namespace, [key]: "a" })).text).toMatch(/^BLOCKED by policy/);
    }
    for (const name of ["../secrets/db", "..", "a?watch=1", "a%2Fb", "a\n"]) {
      expect((await call(tool, { ...shop, [key]: name })).text).toMatch(/^Invalid call/);
    }
    expect(requests).toEqual([]);
  });

  test.each(calls)("%s fails on a cluster that hangs", async (tool, key) => {
    const hanging = Object.fromEntries(Object.keys(RESOURCES).map((resource) => [resource, () => {}]));
    const answer = await (await cluster(hanging, SHORT_TIMEOUTS)).call(tool, { ...shop, [key]: "a" });
    expect(answer).toMatchObject({ status: "failed", quotable: "" });
    expect(answer.refusal).toBeUndefined();
  });

  test("the example Role grants what is read, and no more", () => {
    const documents = parseAllDocuments(
      readFileSync(new URL("../../examples/kubernetes-role.yaml", import.meta.url), "utf8"),
    );
    const { rules } = documents.map((document) => document.toJS()).find(({ kind }) => kind === "Role");
    const granted = rules.flatMap(({ apiGroups, resources, verbs }) =>
      resources.map((name) => `${verbs} ${apiGroups}/${name}`),
    );
    const needed = Object.entries(RESOURCES).map(([name, group]) => `list ${group}/${name}`);
    expect(granted.sort()).toEqual([...needed, "get /pods/log"].sort());
  });
});
