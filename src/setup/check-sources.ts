// Asks each source what the tools would ask it, and shows none of the answers.
import { BadArguments, messageOf, SourceError } from "../core/errors.ts";
import { patienceFor, withDeadline } from "../core/patience.ts";
import { type Finding, ok, problem, unknown } from "../report/finding.ts";
import type { Kubernetes } from "../sources/kubernetes/client.ts";
import { type LiveSetup, openLiveSources } from "../sources/open.ts";
import type { Probes } from "../sources/probes/client.ts";

type Ask = (signal: AbortSignal) => Promise<Finding>;

const KINDS = ["Deployment", "StatefulSet", "DaemonSet", "Job"] as const;

/** `isPublic` is null when GitHub could not be asked. */
export async function checkSources(setup: Omit<LiveSetup, "isPublic">, isPublic: boolean | null): Promise<Finding[]> {
  const { sources, limits, path } = setup.policy;
  const { ci, kubernetes, prometheus, probes, attachments, unavailable } = openLiveSources({
    ...setup,
    isPublic: isPublic ?? true,
  });
  const attempt = (name: string, fix: string, ask: Ask, failed = problem): Promise<Finding> =>
    withDeadline(patienceFor(limits.minutes).long, undefined, ask).catch((error: unknown) =>
      failed(name, messageOf(error), fix),
    );
  const answers = (name: string, fix: string, ask: (signal: AbortSignal) => Promise<unknown>, failed = problem) =>
    attempt(name, fix, (signal) => ask(signal).then(() => ok(name, "It answers")), failed);

  const tries: Promise<Finding>[] = [];
  // The incident's job has a token of its own, so what this one is denied says nothing about that.
  const grant = "Give doctor's token and the incident's job that permission, and run doctor again.";
  if (ci) {
    tries.push(answers("workflow runs", grant, (signal) => ci.runs({}, signal), unknown));
    tries.push(answers("deployments", grant, (signal) => ci.deployments(undefined, signal), unknown));
  }
  for (const namespace of sources.kubernetes?.namespaces ?? []) {
    const name = `Kubernetes ${namespace}`;
    const fix = "Check KUBECONFIG, and bind the Role of examples/kubernetes-role.yaml in this namespace.";
    if (kubernetes) tries.push(attempt(name, fix, (signal) => readNamespace(kubernetes, name, namespace, signal)));
  }
  if (prometheus) {
    const fix = `Check sources.prometheus in ${path}, the variables of its token-env and headers-env, and that the runner can reach it.`;
    tries.push(answers("Prometheus", fix, (signal) => prometheus.query("vector(1)", undefined, signal)));
  }
  for (const probe of Object.keys(sources.probes ?? {})) {
    const fix = `Check its URL under sources.probes in ${path}, and that the runner can reach it.`;
    if (probes) tries.push(attempt(`probe ${probe}`, fix, (signal) => fetchProbe(probes, probe, signal)));
  }

  const isWithheld = isPublic !== false && !sources["allow-public"];
  const gaps = unavailable.map((why) => {
    if (!isWithheld) return problem("sources", why, "Give doctor the same variables and files as the incident's step.");
    if (isPublic === null) return unknown("sources", why, "Run doctor with a token that can read the repository.");
    return problem("sources", why, `Remove it, or set sources.allow-public in ${path} if its data may be public.`);
  });
  return [
    ...(await Promise.all(tries)),
    ...(attachments ? [ok("attachments", "The folder can be read")] : []),
    ...gaps,
  ];
}

async function readNamespace(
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

async function fetchProbe(probes: Probes, name: string, signal: AbortSignal): Promise<Finding> {
  const { reply } = await probes.probe(name, signal);
  if ("failure" in reply) throw new Error(reply.failure);
  if (reply.status >= 400) throw new Error(`It answered ${reply.status}`);
  return ok(`probe ${name}`, `It answered ${reply.status}`);
}
