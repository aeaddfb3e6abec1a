import type { Incident } from "../../incident/read.ts";
import { objectName } from "./settings.ts";

/** A pod's name leads to its workload too. `job` is left out: in Prometheus it names the scraper. */
const WORKLOAD_LABELS = ["deployment", "statefulset", "daemonset", "job_name", "workload", "pod", "pod_name"];

const WEAK_LABELS = ["app", "app_kubernetes_io_name", "service", "container"];
/** An alert also carries the names of whatever reported the metric. */
const EXPORTER = /kube-state-metrics|kubelet|node-exporter|kube-rbac-proxy/;

/** The workload that an alert's labels name. */
export function workloadOf(
  labels: Incident["labels"],
  allowed: string[],
): { namespace: string; name: string } | undefined {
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
