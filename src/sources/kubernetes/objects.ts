// Every field that is read from a cluster. Parsing drops the rest, so no tool can show it.
import * as z from "zod";
import { containerSchema, type Template, templateSchema } from "./template.ts";

const text = z.string().nullish();
const count = z.number().optional();

const metadata = z.object({
  name: z.string(),
  creationTimestamp: text,
  deletionTimestamp: text,
  ownerReferences: z.array(z.object({ kind: z.string(), name: z.string() })).default([]),
  annotations: z
    .object({
      "deployment.kubernetes.io/revision": text,
      "deployment.kubernetes.io/revision-history": text,
      "kubectl.kubernetes.io/default-container": text,
    })
    .default({}),
});

const conditions = z
  .array(z.object({ type: z.string(), status: z.string(), reason: text, message: text, lastTransitionTime: text }))
  .default([]);

const state = z
  .object({
    waiting: z.object({ reason: text, message: text }).optional(),
    running: z.object({ startedAt: text }).optional(),
    terminated: z.object({ reason: text, message: text, exitCode: z.number(), finishedAt: text }).optional(),
  })
  .default({});

const containerStatuses = z
  .array(z.object({ name: z.string(), ready: z.boolean(), restartCount: z.number(), state, lastState: state }))
  .default([]);

export const podSchema = z.object({
  metadata,
  spec: z.object({
    nodeName: text,
    containers: z.array(containerSchema),
    initContainers: z.array(containerSchema).default([]),
  }),
  status: z
    .object({
      phase: text,
      reason: text,
      message: text,
      conditions,
      containerStatuses,
      initContainerStatuses: containerStatuses,
    })
    .prefault({}),
});

export const workloadSchema = z.object({
  metadata,
  spec: z.object({
    replicas: count,
    paused: z.boolean().optional(),
    selector: z.object({ matchLabels: z.record(z.string(), z.string()).default({}) }).prefault({}),
    template: templateSchema,
  }),
  status: z
    .object({
      replicas: count,
      readyReplicas: count,
      updatedReplicas: count,
      desiredNumberScheduled: count,
      numberReady: count,
      updatedNumberScheduled: count,
      active: count,
      succeeded: count,
      failed: count,
      conditions,
    })
    .prefault({}),
});

export interface Revision {
  number: number;
  owners: { kind: string; name: string }[];
  created: string | null;
  /** A rollback gives an old revision a new number, and leaves its time of creation. */
  formerly: string | null;
  pods: { wanted: number; ready: number } | null;
  template: Template;
}

export const replicaSetSchema: z.ZodType<Revision> = workloadSchema.transform(({ metadata, spec, status }) => ({
  number: Number(metadata.annotations["deployment.kubernetes.io/revision"] ?? 0),
  owners: metadata.ownerReferences,
  created: metadata.creationTimestamp ?? null,
  formerly: metadata.annotations["deployment.kubernetes.io/revision-history"] ?? null,
  pods: { wanted: spec.replicas ?? 0, ready: status.readyReplicas ?? 0 },
  template: spec.template,
}));

export const controllerRevisionSchema: z.ZodType<Revision> = z
  .object({ metadata, revision: z.number(), data: z.object({ spec: z.object({ template: templateSchema }) }) })
  .transform(({ metadata, revision, data }) => ({
    number: revision,
    owners: metadata.ownerReferences,
    created: metadata.creationTimestamp ?? null,
    formerly: null,
    pods: null,
    template: data.spec.template,
  }));

export const eventSchema = z.object({
  metadata,
  involvedObject: z.object({ kind: text, name: text }),
  type: text,
  reason: text,
  message: text,
  count,
  firstTimestamp: text,
  lastTimestamp: text,
  eventTime: text,
  series: z.object({ count, lastObservedTime: text }).nullish(),
});

export type Pod = z.infer<typeof podSchema>;
export type ContainerStatus = Pod["status"]["containerStatuses"][number];
export type Condition = Pod["status"]["conditions"][number];
export type ClusterEvent = z.infer<typeof eventSchema>;
export type WorkloadKind = "Deployment" | "StatefulSet" | "DaemonSet" | "Job";
export type Workload = z.infer<typeof workloadSchema> & { kind: WorkloadKind };
