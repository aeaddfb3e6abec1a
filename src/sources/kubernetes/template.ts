// A pod template, reduced to what may be shown. Of any other setting only a digest is kept, to tell that it changed.
import * as z from "zod";
import { hashOf } from "../../core/hash.ts";

const quantities = z.record(z.string(), z.string()).default({});
const numbers = z.number().optional();
const reference = z.object({ name: z.string().default(""), key: z.string() }).optional();

export const containerSchema = z.object({
  name: z.string(),
  image: z.string().default(""),
  resources: z.object({ limits: quantities, requests: quantities }).prefault({}),
});

const variableSchema = z.object({
  name: z.string(),
  value: z.string().optional(),
  valueFrom: z.looseObject({ secretKeyRef: reference, configMapKeyRef: reference }).optional(),
});

const PROBES = ["livenessProbe", "readinessProbe", "startupProbe"];
const probeTimingSchema = z.object({
  initialDelaySeconds: numbers,
  periodSeconds: numbers,
  timeoutSeconds: numbers,
  failureThreshold: numbers,
});

const wholeContainer = containerSchema.extend({ env: z.array(variableSchema).default([]) }).loose();
const strings = z.record(z.string(), z.string()).default({});

export type Container = z.infer<typeof containerSchema>;

export interface Setting {
  /** Null for a value that is withheld. */
  shown: string | null;
  /** For comparing only. It is never shown, since a short value could be guessed from it. */
  digest: string;
}

export interface Template {
  containers: Container[];
  settings: Map<string, Setting>;
}

export const templateSchema = z
  .object({
    metadata: z.object({ annotations: strings, labels: strings }).prefault({}),
    spec: z.looseObject({
      containers: z.array(wholeContainer).default([]),
      initContainers: z.array(wholeContainer).default([]),
    }),
  })
  .transform(({ metadata, spec: { containers, initContainers, ...rest } }): Template => {
    const all = [...containers, ...initContainers];
    const { "pod-template-hash": _, ...labels } = metadata.labels;
    const settings = [
      ...all.flatMap(settingsOf),
      ...withheld("", rest),
      ...withheld("annotation ", metadata.annotations),
      ...withheld("label ", labels),
    ];
    return { containers: all.map((container) => containerSchema.parse(container)), settings: new Map(settings) };
  });

type TemplateField = [name: string, setting: Setting];

function settingsOf({ name, image, resources, env, ...rest }: z.infer<typeof wholeContainer>): TemplateField[] {
  const prefix = `container ${name} `;
  const variables = env.map((variable): TemplateField => {
    const { secretKeyRef, configMapKeyRef } = variable.valueFrom ?? {};
    const from = secretKeyRef ?? configMapKeyRef;
    const origin = from ? `a reference to ${secretKeyRef ? "Secret" : "ConfigMap"} ${from.name}/${from.key}` : null;
    return [`${prefix}env ${variable.name}`, { shown: origin, digest: hashOf(variable) }];
  });
  return [
    ...shown(prefix, { image }),
    ...shown(`${prefix}limits.`, resources.limits),
    ...shown(`${prefix}requests.`, resources.requests),
    ...PROBES.flatMap((probe) => shown(`${prefix}${probe}.`, probeTimingSchema.parse(rest[probe] ?? {}))),
    ...variables,
    ...withheld(prefix, rest),
  ];
}

function shown(prefix: string, values: Record<string, string | number | undefined>): TemplateField[] {
  return Object.entries(values).map(([key, value]) => [prefix + key, { shown: String(value), digest: hashOf(value) }]);
}

function withheld(prefix: string, values: Record<string, unknown>): TemplateField[] {
  return Object.entries(values).map(([key, value]) => [prefix + key, { shown: null, digest: hashOf(value) }]);
}
