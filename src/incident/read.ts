import type { Redactor } from "../redact/redact.ts";
import { alertName } from "./alert.ts";
import { readBody } from "./body.ts";
import { isSecretKey } from "./keys.ts";
import { findLinks } from "./links.ts";
import { inlinePairs, linePairs, type Pair } from "./pairs.ts";
import { Removed } from "./removed.ts";
import { startOf } from "./start.ts";

export interface Incident {
  title: string;
  /** The body as the labeller saw it, as compact markdown, with storms folded. Not cut, and still to be redacted. */
  text: string;
  alert: string | null;
  /** Keys are lower case. The object has no prototype, so any key is safe to look up. */
  labels: Record<string, string[]>;
  /** When the trouble began, if that is stated without doubt, in ISO 8601. */
  startedAt: string | null;
  /** Visible addresses that might be a runbook, the declared one first. */
  links: string[];
  commits: string[];
  runs: number[];
  /** What was hidden and removed, such as "2 HTML comments". */
  removed: string[];
  /** Some text was left out because its markup is ambiguous. `text` ends by saying so. */
  incomplete: boolean;
}

const MAX_KEYS = 100;
const MAX_VALUES = 20;
const MAX_VALUE_LENGTH = 200;

/**
 * Every field comes from visible text only. Commits and runs are those of `repository`, or of any if it is null. Times
 * are judged and completed as of `now`.
 */
export function readIncident(
  issue: { title: string; body: string | null; created_at?: string | undefined },
  repository: string | null,
  redactor?: Redactor,
  now: number | null = null,
): Incident {
  const removed = new Removed();
  // GitHub shows a title as typed: it is not markdown.
  const title = removed.stripInvisible(issue.title).replace(/\s+/g, " ").trim();
  const body = readBody(issue.body ?? "", removed, redactor);
  const pairs = [...body.pairs, ...inlinePairs(title.replace(/\[(?:firing|resolved):\d+\]/i, ""))];
  // Times are judged as of the issue's creation, then as of `now` in case the body was edited later.
  const startBy = (time: number | null): string | null => startOf(pairs, `${title}\n${body.whole}`, time);
  return {
    title,
    text: body.text,
    alert: alertName(title, [...body.pairs, ...linePairs(title)]),
    labels: labelsOf(pairs),
    startedAt: startBy(Date.parse(issue.created_at ?? "") || now) ?? startBy(now),
    ...findLinks(`${title}\n${body.whole}`, body.targets, pairs, repository),
    removed: removed.phrases(),
    incomplete: removed.incomplete,
  };
}

function labelsOf(pairs: Pair[]): Record<string, string[]> {
  const labels = new Map<string, Set<string>>();
  for (const [key, value] of pairs) {
    if (value.length > MAX_VALUE_LENGTH || isSecretKey(key) || (labels.size >= MAX_KEYS && !labels.has(key))) continue;
    const values = labels.get(key) ?? new Set<string>();
    if (values.size < MAX_VALUES) labels.set(key, values.add(value));
  }
  return Object.setPrototypeOf(Object.fromEntries([...labels].map(([key, values]) => [key, [...values]])), null);
}
