import * as z from "zod";

/** Where a passage came from. Code sets it; the model never does. */
const sourceSchema = z.object({
  kind: z.enum(["incident", "runbook", "file", "commit", "live"]),
  /** Plain text, such as `deploy/values.yaml` or `pod shop/checkout-1`. */
  label: z.string(),
  /** For a file or a runbook: its path at the base commit. */
  path: z.string().optional(),
  /** For a commit: its full id. */
  commit: z.string().optional(),
  /** For a page of this repository on GitHub: its path below the repository, such as `actions/runs/7`. */
  page: z.string().optional(),
});

const timelineEventSchema = z.object({
  /** ISO 8601, or null for a state that holds now. */
  time: z.string().nullable(),
  /** One short line of plain text. */
  text: z.string(),
  source: sourceSchema,
  /** For a commit: it touched a file that the incident points to. */
  related: z.boolean().optional(),
});

const runbookChoiceSchema = z.object({
  path: z.string(),
  anchor: z.string().nullable(),
  title: z.string(),
  weak: z.boolean(),
  why: z.string(),
  /** It is from `runbooks-dir`, so it has no link in this repository. */
  external: z.boolean().optional(),
});

export const findingsSchema = z.object({
  outcome: z.enum(["propose", "escalate"]),
  cause: z.string(),
  confidence: z.enum(["low", "medium", "high"]),
  evidence: z.array(
    z.object({
      quote: z.string(),
      shows: z.string(),
      source: sourceSchema,
      line: z.number().optional(),
      /** Other sources of the same kind that hold the text, since the model may have meant one of those. */
      alsoIn: z.array(sourceSchema).optional(),
    }),
  ),
  next_steps: z.array(z.string()),
  do_not: z.array(z.string()).optional(),
  unknowns: z.array(z.string()).optional(),
  status: z.enum(["ongoing", "recovered"]).optional(),
  ruled_out: z.array(z.string()).optional(),
  warnings: z.array(z.string()).optional(),
  runbook: z.string().optional(),
  why_human: z.string().optional(),
});

/** What a result holds for the report. It goes into the audit log, from which the report is written. */
export const factsSchema = z.object({
  timeline: z.array(timelineEventSchema).optional(),
  runbook: runbookChoiceSchema.optional(),
  /** One a series: its name, its sparkline and its figures, all plain text. */
  charts: z.array(z.object({ label: z.string(), sparkline: z.string(), summary: z.string() })).optional(),
  /** Whatever a person should know about how the source was read, such as a file that was skipped. */
  notes: z.array(z.string()).optional(),
  findings: findingsSchema.optional(),
});

export type EvidenceSource = z.infer<typeof sourceSchema>;
export type TimelineEvent = z.infer<typeof timelineEventSchema>;
export type RunbookChoice = z.infer<typeof runbookChoiceSchema>;
export type Findings = z.infer<typeof findingsSchema>;
export type Facts = z.infer<typeof factsSchema>;
