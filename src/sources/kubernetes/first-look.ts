import type { Call } from "../../core/evidence.ts";
import type { Incident } from "../../incident/read.ts";
import type { Policy } from "../../policy/schema.ts";
import { objectName } from "../arguments.ts";
import { isoTime } from "../lines.ts";
import type { LiveSources } from "../open.ts";

export type Lead = Pick<Incident, "alert" | "labels" | "startedAt" | "runs">;

const LOOK_BACK_MS = 24 * 3_600_000;
/** A pod's name leads to its workload too. `job` is left out: in Prometheus it names the scraper. */
const WORKLOAD_LABELS = ["deployment", "statefulset", "daemonset", "job_name", "workload", "pod", "pod_name"];

const WEAK_LABELS = ["app", "app_kubernetes_io_name", "service", "container"];
/** An alert also carries the names of whatever reported the metric. */
const EXPORTER = /kube-state-metrics|kubelet|node-exporter|kube-rbac-proxy/;

/** The calls worth making before any model has spoken. Each GitHub call is one request. */
export function liveFirstLook({ labels, startedAt, runs }: Lead, live: LiveSources, policy: Policy): Call[] {
  const calls: Call[] = [];
  if (live.ci) {
    const since = isoTime((startedAt ? Date.parse(startedAt) : Date.now()) - LOOK_BACK_MS);
    const linked = runs.find((run) => run !== live.ci?.own.run && Number.isSafeInteger(run) && run > 0);
    calls.push(
      { name: "list_deployments", input: { since, ...(startedAt ? { until: startedAt } : {}), count: 3 } },
      { name: "list_workflow_runs", input: linked ? { run_id: linked, count: 2 } : { failed: true, since, count: 1 } },
    );
  }
  const target = live.kubernetes && workloadOf(labels, policy.sources.kubernetes?.namespaces ?? []);
  if (target) calls.push({ name: "kubernetes_workloads", input: target });
  return calls.filter(({ name }) => !policy.disable.includes(name));
}

function workloadOf(labels: Lead["labels"], allowed: string[]): { namespace: string; name: string } | undefined {
  // A relabelled alert keeps the subject's own labels under `exported_`, and Datadog's start with `kube_`.
  const values = (key: string): string[] =>
    ["exported_", "", "kube_", "kubernetes_"].flatMap((p) => labels[p + key] ?? []);
  const stated = values("namespace");
  const namespace =
    stated.length === 0 && allowed.length === 1 ? allowed[0] : stated.find((one) => allowed.includes(one));
  const name = [...WORKLOAD_LABELS, ...WEAK_LABELS]
    .flatMap(values)
    .find((value) => objectName.safeParse(value).success && !EXPORTER.test(value));
  return namespace && name ? { namespace, name } : undefined;
}
