import { BadArguments, messageOf, SourceError } from "../../core/errors.ts";
import { type Finding, ok, unknown } from "../../report/finding.ts";
import type { Kubernetes } from "./client.ts";

const KINDS = ["Deployment", "StatefulSet", "DaemonSet", "Job"] as const;

export async function checkNamespace(
  cluster: Kubernetes,
  name: string,
  namespace: string,
  signal: AbortSignal,
): Promise<Finding> {
  const [pods, , ...kinds] = await Promise.all([
    cluster.pods(namespace, null, signal),
    cluster.events(namespace, signal),
    ...KINDS.map((kind) => cluster.workloads(namespace, kind, signal)),
  ]);
  for (const owner of kinds.flatMap(({ items }) => items.slice(0, 1))) {
    if (owner.kind !== "Job") await cluster.revisions(namespace, owner, signal);
  }
  const [pod] = pods.items;
  if (!pod) return unknown(name, "It has no pods, so no log could be tried", "Check how the namespace is spelt.");
  const container = pod.spec.containers[0]?.name ?? "";
  try {
    const request = { pod: pod.metadata.name, container, previous: false, sinceSeconds: 1 };
    for await (const _ of await cluster.log(namespace, request, signal)) break;
  } catch (error) {
    if (error instanceof SourceError && error.status === "denied") throw error;
    // A container that has not started has no log, and the cluster says so only to those who may read it.
    if (!(error instanceof BadArguments)) {
      return unknown(name, `One pod's log could not be read: ${messageOf(error)}`, "Try kubectl logs on that pod.");
    }
  }
  return ok(name, "Workloads, events and logs can be read");
}
