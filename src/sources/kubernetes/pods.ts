import type { Passage } from "../../core/evidence.ts";
import type { EvidenceSource, TimelineEvent } from "../../core/facts.ts";
import { counted, isoTime, joined, type OneLine } from "../lines.ts";
import type { Condition, ContainerStatus, Pod } from "./objects.ts";
import type { Container } from "./template.ts";

const ALIKE_NAMED = 2;

/** Pods of one owner in one state. The first has restarted most, and stands for the others. */
export type Alike = [Pod, ...Pod[]];

/** The worst first, so that a cut loses healthy pods. */
export function groupPods(pods: Pod[]): Alike[] {
  const groups = new Map<string, Alike>();
  for (const pod of [...pods].sort((a, b) => troubleOf(b) - troubleOf(a) || restartsOf(b) - restartsOf(a))) {
    const key = likenessOf(pod);
    const group = groups.get(key);
    if (group) group.push(pod);
    else groups.set(key, [pod]);
  }
  return [...groups.values()];
}

export function troubleOf(pod: Pod): number {
  if (pod.status.phase === "Succeeded") return 0;
  return isReady(pod) ? Number(restartsOf(pod) > 0) : 2;
}

export function podPassage(namespace: string, [pod, ...others]: Alike, oneLine: OneLine): Passage {
  const { metadata, spec, status } = pod;
  const summary = [
    joined([status.phase ?? "Unknown", status.reason && `(${status.reason})`], " "),
    metadata.deletionTimestamp && "terminating",
    status.phase !== "Succeeded" && (isReady(pod) ? "ready" : "not ready"),
    spec.nodeName && `on node ${spec.nodeName}`,
    metadata.creationTimestamp && `created ${isoTime(metadata.creationTimestamp)}`,
    oneLine(status.message, 300),
  ];
  const unscheduled = status.conditions.filter(({ type, status }) => type === "PodScheduled" && status === "False");
  const containers = [...spec.initContainers, ...spec.containers].flatMap((container) => {
    const own = statusesOf(pod).find(({ name }) => name === container.name);
    const isInit = spec.initContainers.includes(container);
    if (isInit && own?.state.terminated?.exitCode === 0) return [];
    const state = own ? stateOf(own, oneLine) : "not started";
    return [`${isInit ? "init " : ""}container ${container.name}: ${state}`, `  ${specOf(container)}`];
  });
  const names = others.slice(0, ALIKE_NAMED).map((other) => other.metadata.name);
  const more = others.length > ALIKE_NAMED && "…";
  const lines = [
    `Pod ${namespace}/${metadata.name}: ${joined(summary)}`,
    ...unscheduled.map((condition) => conditionLine(condition, oneLine)),
    ...containers,
    others.length > 0 && `${counted(others.length, "more pod")} like it: ${joined([...names, more])}`,
  ];
  return { text: joined(lines, "\n  "), source: podSource(namespace, pod) };
}

/** What went wrong with it last, if anything did. */
export function podEvent(namespace: string, [pod, ...others]: Alike): TimelineEvent[] {
  const container = worstContainer(pod);
  const ended = [container?.state.terminated, container?.lastState.terminated].find((end) => end?.exitCode);
  const waiting = container?.state.waiting?.reason;
  const stuck = pod.status.reason ?? pod.status.conditions.find(({ status }) => status === "False")?.reason;
  const what = ended ? `${ended.reason ?? "ended"} (exit code ${ended.exitCode})` : (waiting ?? stuck);
  if (troubleOf(pod) === 0 || !what) return [];
  const details = [
    what,
    container?.restartCount && counted(container.restartCount, "restart"),
    ended && waiting && `now ${waiting}`,
    others.length > 0 && `${counted(others.length, "more pod")} like it`,
  ];
  return [{ time: ended?.finishedAt ?? null, text: joined(details), source: podSource(namespace, pod) }];
}

/** The first that keeps the pod from being ready, else the one that restarted most. */
export function worstContainer(pod: Pod): ContainerStatus | undefined {
  const statuses = statusesOf(pod).filter(({ state }) => state.terminated?.exitCode !== 0);
  const restarted = statuses.filter(({ restartCount }) => restartCount > 0);
  return statuses.find(({ ready }) => !ready) ?? restarted.sort((a, b) => b.restartCount - a.restartCount)[0];
}

export function conditionLine(
  { type, status, reason, message, lastTransitionTime }: Condition,
  oneLine: OneLine,
): string {
  const since = lastTransitionTime ? ` since ${isoTime(lastTransitionTime)}` : "";
  return joined([`${type}=${status}${since}`, reason, oneLine(message, 300)], ": ");
}

export function specOf({ image, resources }: Container): string {
  const amounts = (kind: "limits" | "requests"): string => {
    const pairs = Object.entries(resources[kind]).map(([name, amount]) => `${name}=${amount}`);
    return pairs.length > 0 ? `${kind} ${pairs.join(" ")}` : `no ${kind}`;
  };
  return joined([amounts("limits"), amounts("requests"), `image ${image}`]);
}

function stateOf({ state, lastState, restartCount, ready }: ContainerStatus, oneLine: OneLine): string {
  const said = (message: string | null | undefined): string => (message ? ` "${oneLine(message, 300)}"` : "");
  const ending = (end: NonNullable<typeof state.terminated>): string =>
    `${end.reason ?? "ended"} (exit code ${end.exitCode})${end.finishedAt ? ` at ${isoTime(end.finishedAt)}` : ""}${said(end.message)}`;
  const { waiting, running, terminated } = state;
  return joined([
    // A back-off's message only repeats the names of the pod and the container.
    waiting && `waiting (${waiting.reason})${waiting.reason === "CrashLoopBackOff" ? "" : said(waiting.message)}`,
    running && `running${running.startedAt ? ` since ${isoTime(running.startedAt)}` : ""}${ready ? "" : ", not ready"}`,
    terminated && `terminated: ${ending(terminated)}`,
    counted(restartCount, "restart"),
    lastState.terminated && `last terminated: ${ending(lastState.terminated)}`,
  ]);
}

function likenessOf(pod: Pod): string {
  const { metadata, spec, status } = pod;
  const states = statusesOf(pod).map(({ name, ready, state, lastState }) => {
    const ends = [state.terminated, lastState.terminated].map((end) => [end?.reason, end?.exitCode]);
    return [name, ready, state.waiting?.reason, ends];
  });
  const owner = metadata.ownerReferences[0] ?? metadata.name;
  const life = [
    status.phase,
    status.reason,
    troubleOf(pod),
    Boolean(metadata.deletionTimestamp),
    Boolean(spec.nodeName),
  ];
  return JSON.stringify([owner, life, states, spec.containers]);
}

function podSource(namespace: string, { metadata }: Pod): EvidenceSource {
  return { kind: "live", label: `pod ${namespace}/${metadata.name}` };
}

function statusesOf({ status }: Pod): ContainerStatus[] {
  return [...status.initContainerStatuses, ...status.containerStatuses];
}

function restartsOf(pod: Pod): number {
  return statusesOf(pod).reduce((sum, { restartCount }) => sum + restartCount, 0);
}

function isReady({ status }: Pod): boolean {
  return status.conditions.some(({ type, status }) => type === "Ready" && status === "True");
}
