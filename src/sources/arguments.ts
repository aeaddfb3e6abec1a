import * as z from "zod";
import { Refusal } from "../core/errors.ts";
import type { Rules } from "../gate/tool.ts";
import type { LiveSources } from "./open.ts";

type SourceName = Exclude<keyof LiveSources, "unavailable">;

const ABSENT: Record<SourceName, string> = {
  ci: "this run has no connection to GitHub",
  kubernetes: "Kubernetes is not set up for this run",
  prometheus: "Prometheus is not set up for this run",
  probes: "no probe is set up for this run",
  attachments: "this run has no attachments",
};

export function needs(name: SourceName): (setup: { live: LiveSources }) => string | null {
  return ({ live }) => (live[name] ? null : ABSENT[name]);
}

export function sourceIn<Name extends SourceName>(live: LiveSources, name: Name): NonNullable<LiveSources[Name]> {
  const source = live[name];
  if (!source) throw new Refusal(ABSENT[name]);
  return source;
}

// Refinements, where a pattern would add its bytes to every model request.

export const moment = z
  .string()
  .refine(
    (text) => /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d/.test(text) && !Number.isNaN(millisecondsOf(text)),
    "must be an ISO 8601 time, such as 2026-03-01T02:55:00Z",
  );

/** A time without a zone is UTC, whatever the runner's zone is. */
export function millisecondsOf(time: string): number {
  return Date.parse(/[T ]\d\d:\d\d(?::[\d.]+)?$/.test(time) ? `${time}Z` : time);
}

export const id = z.number().refine((value) => Number.isSafeInteger(value) && value > 0, "must be an id");

export const contains = z.string().max(200).optional();

export const objectName = z
  .string()
  .refine((name) => /^[a-z0-9][a-z0-9.-]{0,252}$/.test(name), "must be a Kubernetes name alone, such as checkout");

export const namespace = z.string().max(63);

export function requireNamespace(name: string, { policy }: Rules): void {
  const allowed = policy.sources.kubernetes?.namespaces ?? [];
  if (allowed.includes(name)) return;
  throw new Refusal(`the namespace ${name} is not in sources.kubernetes.namespaces (${allowed.join(", ")})`);
}
