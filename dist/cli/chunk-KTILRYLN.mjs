import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  _enum,
  array,
  boolean,
  number,
  object,
  string
} from "./chunk-ZOSFDGXG.mjs";

// src/core/facts.ts
var sourceSchema = object({
  kind: _enum(["incident", "runbook", "file", "commit", "live"]),
  /** Plain text, such as `deploy/values.yaml` or `pod shop/checkout-1`. */
  label: string(),
  /** For a file or a runbook: its path at the base commit. */
  path: string().optional(),
  /** For a commit: its full id. */
  commit: string().optional(),
  /** For a page of this repository on GitHub: its path below the repository, such as `actions/runs/7`. */
  page: string().optional()
});
var timelineEventSchema = object({
  /** ISO 8601, or null for a state that holds now. */
  time: string().nullable(),
  /** One short line of plain text. */
  text: string(),
  source: sourceSchema,
  /** For a commit: it touched a file that the incident points to. */
  related: boolean().optional()
});
var runbookChoiceSchema = object({
  path: string(),
  anchor: string().nullable(),
  title: string(),
  weak: boolean(),
  why: string(),
  /** It is from `runbooks-dir`, so it has no link in this repository. */
  external: boolean().optional()
});
var findingsSchema = object({
  outcome: _enum(["propose", "escalate"]),
  cause: string(),
  confidence: _enum(["low", "medium", "high"]),
  evidence: array(
    object({
      quote: string(),
      shows: string(),
      source: sourceSchema,
      line: number().optional(),
      /** Other sources of the same kind that hold the text, since the model may have meant one of those. */
      alsoIn: array(sourceSchema).optional()
    })
  ),
  next_steps: array(string()),
  do_not: array(string()).optional(),
  unknowns: array(string()).optional(),
  status: _enum(["ongoing", "recovered"]).optional(),
  ruled_out: array(string()).optional(),
  warnings: array(string()).optional(),
  runbook: string().optional(),
  why_human: string().optional()
});
var factsSchema = object({
  timeline: array(timelineEventSchema).optional(),
  runbook: runbookChoiceSchema.optional(),
  /** One a series: its name, its sparkline and its figures, all plain text. */
  charts: array(object({ label: string(), sparkline: string(), summary: string() })).optional(),
  /** Whatever a person should know about how the source was read, such as a file that was skipped. */
  notes: array(string()).optional(),
  findings: findingsSchema.optional()
});

export {
  findingsSchema,
  factsSchema
};
