import type { IncomingMessage } from "node:http";
import * as z from "zod";
import { BadArguments, Refusal } from "../../core/errors.ts";
import type { Redactor } from "../../redact/redact.ts";
import { complaintOf, httpGet, readJson, statusError, urlFor } from "../http.ts";
import type { Login } from "./login.ts";
import {
  type ClusterEvent,
  controllerRevisionSchema,
  eventSchema,
  type Pod,
  podSchema,
  type Revision,
  replicaSetSchema,
  type Workload,
  type WorkloadKind,
  workloadSchema,
} from "./objects.ts";

/** All that can be asked for, by API group. examples/kubernetes-role.yaml grants exactly this, and pods' logs. */
export const RESOURCES = {
  pods: "",
  events: "",
  deployments: "apps",
  statefulsets: "apps",
  daemonsets: "apps",
  replicasets: "apps",
  controllerrevisions: "apps",
  jobs: "batch",
} as const;

export const MAX_OBJECTS = 2000;
const PAGE_SIZE = 250;
const MAX_PAGE_BYTES = 32_000_000;
const WHO = "Kubernetes";
const PLURALS = {
  Deployment: "deployments",
  StatefulSet: "statefulsets",
  DaemonSet: "daemonsets",
  Job: "jobs",
} as const;

type Resource = keyof typeof RESOURCES;
type QueryString = Record<string, string | undefined>;

export interface Listing<T> {
  items: T[];
  isWhole: boolean;
}

export interface LogRequest {
  pod: string;
  container: string;
  previous: boolean;
  sinceSeconds?: number | undefined;
}

export interface Kubernetes {
  workloads(namespace: string, kind: WorkloadKind, signal: AbortSignal): Promise<Listing<Workload>>;
  /** Those that `owner` selects, or all. */
  pods(namespace: string, owner: Workload | null, signal: AbortSignal): Promise<Listing<Pod>>;
  pod(namespace: string, name: string, signal: AbortSignal): Promise<Pod | undefined>;
  events(namespace: string, signal: AbortSignal): Promise<Listing<ClusterEvent>>;
  revisions(namespace: string, owner: Workload, signal: AbortSignal): Promise<Listing<Revision>>;
  log(namespace: string, request: LogRequest, signal: AbortSignal): Promise<AsyncIterable<Uint8Array>>;
}

export interface KubernetesSetup {
  server: string;
  login: Login;
  namespaces: string[];
  timeoutMs: number;
  useProxy: boolean;
  redactor: Redactor;
}

export function openKubernetes({
  server,
  login,
  namespaces,
  timeoutMs,
  useProxy,
  redactor,
}: KubernetesSetup): Kubernetes {
  async function get(
    namespace: string,
    path: [Resource] | ["pods", string, "log"],
    query: QueryString,
    signal: AbortSignal,
  ): Promise<IncomingMessage> {
    if (!namespaces.includes(namespace)) throw new Refusal(`the namespace ${namespace} is not listed in the policy`);
    const group = RESOURCES[path[0]];
    const url = urlFor(server, [...(group ? ["apis", group] : ["api"]), "v1", "namespaces", namespace, ...path], query);
    const response = await httpGet(url, { who: WHO, signal, timeoutMs, useProxy, ...(await login(signal)) });
    const { statusCode = 0 } = response;
    if (statusCode === 200) return response;
    const complaint = await complaintOf(response, redactor);
    // Such as a container that has not started, or that has no previous run.
    if (path.length > 1 && statusCode === 400 && complaint.isJson) throw new BadArguments(complaint.reason);
    throw statusError(WHO, statusCode, complaint.reason);
  }

  async function list<T>(
    namespace: string,
    resource: Resource,
    item: z.ZodType<T>,
    query: QueryString,
    signal: AbortSignal,
  ): Promise<Listing<T>> {
    const schema = z.object({
      items: z.array(item).nullable(),
      metadata: z.object({ continue: z.string().optional() }),
    });
    const items: T[] = [];
    let next: string | undefined;
    for (let pages = 0; pages < MAX_OBJECTS / PAGE_SIZE; pages++) {
      const response = await get(namespace, [resource], { ...query, limit: String(PAGE_SIZE), continue: next }, signal);
      const page = await readJson(response, schema, WHO, MAX_PAGE_BYTES);
      items.push(...(page.items ?? []));
      next = page.metadata.continue;
      if (!next) break;
    }
    return { items, isWhole: !next };
  }

  return {
    async workloads(namespace, kind, signal) {
      const schema = workloadSchema.transform((workload) => ({ ...workload, kind }));
      return list(namespace, PLURALS[kind], schema, {}, signal);
    },
    pods: (namespace, owner, signal) => list(namespace, "pods", podSchema, owner ? selectedBy(owner) : {}, signal),
    async pod(namespace, name, signal) {
      const fieldSelector = `metadata.name=${name.replace(/[\\,=]/g, "\\$&")}`;
      return (await list(namespace, "pods", podSchema, { fieldSelector }, signal)).items[0];
    },
    events: (namespace, signal) => list(namespace, "events", eventSchema, {}, signal),
    async revisions(namespace, owner, signal) {
      const [resource, schema] =
        owner.kind === "Deployment"
          ? (["replicasets", replicaSetSchema] as const)
          : (["controllerrevisions", controllerRevisionSchema] as const);
      const { items, isWhole } = await list(namespace, resource, schema, selectedBy(owner), signal);
      const isOwner = ({ kind, name }: Revision["owners"][number]): boolean =>
        kind === owner.kind && name === owner.metadata.name;
      return { items: items.filter(({ owners }) => owners.some(isOwner)), isWhole };
    },
    log(namespace, { pod, container, previous, sinceSeconds }, signal) {
      const query = {
        container,
        previous: String(previous),
        timestamps: "true",
        sinceSeconds: sinceSeconds?.toString(),
      };
      return get(namespace, ["pods", pod, "log"], query, signal);
    },
  };
}

function selectedBy({ spec }: Workload): QueryString {
  const pairs = Object.entries(spec.selector.matchLabels).map(([key, value]) => `${key}=${value}`);
  return { labelSelector: pairs.join(",") };
}
