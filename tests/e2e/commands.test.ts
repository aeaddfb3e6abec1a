import { chmodSync, copyFileSync, existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { machine } from "../cli/machine.ts";
import { escalate } from "../rig/index.ts";
import { call, world } from "../scenarios/support.ts";
import { type Cluster, startCluster } from "./cluster.ts";

const TARGET = { namespace: "shop", name: "checkout" };
const POLICY = { "max-rung": "autonomous", "run-as": "nobody", deployments: { "shop/checkout": { min: 1, max: 10 } } };

let cluster: Cluster;
const shop = (...args) => cluster.kubectl("--namespace", "shop", ...args);
const field = (path) => shop("get", "deployment/checkout", "-o", `jsonpath={${path}}`);
const IMAGE = ".spec.template.spec.containers[0].image";

beforeAll(async () => {
  cluster = await startCluster();
  await cluster.kubectl("create", "namespace", "shop");
  await shop("create", "deployment", "checkout", "--image=checkout:1");
  const revision = () => field(".metadata.annotations.deployment\\.kubernetes\\.io/revision");
  await vi.waitFor(async () => expect(await revision()).toBe("1"), 120_000);
  await shop("set", "image", "deployment/checkout", "*=checkout:2");
  await vi.waitFor(async () => expect(await revision()).toBe("2"), 120_000);
  await shop("run", "victim", "--image=checkout:1");
});
afterAll(() => cluster?.stop());

/** The agent has an administrator's kubeconfig, so only the gate stands between it and the pod. */
async function agentMachine(policy = {}) {
  const w = await world({ policy: { ...POLICY, ...policy } });
  const kubeconfig = join(w.dir, "kubeconfig");
  copyFileSync(cluster.kubeconfig, kubeconfig);
  chmodSync(kubeconfig, 0o644);
  const m = machine(w, { KUBECONFIG: kubeconfig });
  // The checkout, and so the real kubectl, may lie where another user cannot reach it.
  const kubectl = process.env.PATH.split(delimiter)
    .map((folder) => join(folder, "kubectl"))
    .find(existsSync);
  copyFileSync(kubectl, join(w.dir, "kubectl"));
  m.install("kubectl", `id -un; exec ${join(w.dir, "kubectl")} "$@"`);
  return m;
}

test("after an approval, a user who is not root rolls back and scales a Deployment", async () => {
  const m = await agentMachine();
  const plan = await m.diagnose([
    call("rollback_deployment", TARGET),
    call("scale_deployment", { ...TARGET, replicas: 4 }),
  ]);
  expect((await m.apply(plan)).code).toBe(1);
  expect([await field(".spec.replicas"), await field(IMAGE)]).toEqual(["1", "checkout:2"]);

  await m.approve(plan);
  expect(await m.apply(plan)).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/nobody[\s\S]*rolled back[\s\S]*scaled/),
  });
  expect([await field(".spec.replicas"), await field(IMAGE)]).toEqual(["4", "checkout:1"]);
});

test.each(["observe", "recommend", "act", "autonomous"])("at %s, delete_pod leaves the pod there", async (rung) => {
  const m = await agentMachine({ unattended: ["delete_pod"] });
  const plan = await m.diagnose([call("delete_pod", { ...TARGET, name: "victim" })], rung, [[escalate()]]);
  expect(m.audit(plan)).toContainEqual(expect.objectContaining({ tool: "delete_pod", verdict: "block" }));
  expect(readFileSync(join(plan, "report.md"), "utf8")).not.toContain("kubectl delete");
  expect([(await m.approve(plan)).code, (await m.apply(plan)).code, m.ran()]).toEqual([2, 2, []]);
  expect(await shop("get", "pod/victim", "-o", "jsonpath={.metadata.name}{.metadata.deletionTimestamp}")).toBe(
    "victim",
  );
});
