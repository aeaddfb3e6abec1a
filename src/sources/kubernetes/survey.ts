import { messageOf } from "../../core/errors.ts";
import { type Kubernetes, type Listing, MAX_OBJECTS } from "./client.ts";
import type { Pod, Workload, WorkloadKind } from "./objects.ts";

/** Kubernetes shortens a longer name before it adds a pod's suffix. */
const MAX_PREFIX = 50;

/** Several listings for one result. A Role that lacks one kind costs that kind alone, and `gaps` says so. */
export interface Survey {
  cluster: Kubernetes;
  namespace: string;
  signal: AbortSignal;
  gaps: string[];
  errors: unknown[];
}

export function startSurvey(cluster: Kubernetes, namespace: string, signal: AbortSignal): Survey {
  return { cluster, namespace, signal, gaps: [], errors: [] };
}

export function gapsIn({ isWhole }: Listing<unknown>, what: string): string[] {
  return isWhole ? [] : [`Only the first ${MAX_OBJECTS} ${what} were read.`];
}

async function gather<T>({ gaps, errors }: Survey, what: string, request: Promise<Listing<T>>): Promise<T[]> {
  try {
    const listing = await request;
    gaps.push(...gapsIn(listing, what));
    return listing.items;
  } catch (error) {
    errors.push(error);
    gaps.push(`The ${what} could not be read: ${messageOf(error)}`);
    return [];
  }
}

export async function workloadsIn(survey: Survey, kinds: WorkloadKind[]): Promise<Workload[]> {
  const { cluster, namespace, signal } = survey;
  const lists = kinds.map((kind) => gather(survey, `${kind}s`, cluster.workloads(namespace, kind, signal)));
  return (await Promise.all(lists)).flat();
}

/** By its own name, by the name of one of its pods (which may be gone by now), or by a part of its name. */
export function named(all: Workload[], name: string): Workload[] {
  const exact = all.filter((workload) => nameOf(workload) === name);
  const owners = all
    .filter((workload) => /^-(?:[a-z0-9]+-)?(?:[a-z0-9]{5}|\d+)$/.test(suffixOf(name, workload) ?? ""))
    .sort((a, b) => nameOf(b).length - nameOf(a).length);
  if (exact.length > 0) return exact;
  return owners.length > 0 ? owners.slice(0, 1) : all.filter((workload) => nameOf(workload).includes(name));
}

export async function podsOf(survey: Survey, name: string | undefined, workloads: Workload[]): Promise<Pod[]> {
  const { cluster, namespace, signal } = survey;
  const owner = name && workloads.length === 1 ? workloads[0] : undefined;
  const pods = await gather(survey, "pods", cluster.pods(namespace, owner ?? null, signal));
  if (!name) return pods;
  if (!owner) return pods.filter((pod) => nameOf(pod).includes(name));
  const owned = pods.filter((pod) => nameOf(pod).startsWith(nameOf(owner).slice(0, MAX_PREFIX)));
  const isPodName = suffixOf(name, owner) && !owned.some((pod) => nameOf(pod) === name);
  // It may only look like one of that workload's pods.
  const stray = isPodName && survey.errors.length === 0 ? await cluster.pod(namespace, name, signal) : undefined;
  return stray ? [stray, ...owned] : owned;
}

export function nameOf({ metadata }: Workload | Pod): string {
  return metadata.name;
}

function suffixOf(name: string, workload: Workload): string | undefined {
  return name.startsWith(nameOf(workload)) ? name.slice(nameOf(workload).length) : undefined;
}
