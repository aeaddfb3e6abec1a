import type { Redactor } from "../text/redact.ts";
import { alertName } from "./alert.ts";
import { readBody } from "./body.ts";
import { isSecretKey, START_KEYS } from "./keys.ts";
import { findLinks } from "./links.ts";
import { inlinePairs, linePairs, type Pair } from "./pairs.ts";
import { Removed } from "./removed.ts";
import { parseMoment } from "./time.ts";

export interface Incident {
  title: string;
  /** The body as the labeller saw it, as compact markdown, with storms folded. Not cut, and still to be redacted. */
  text: string;
  alert: string | null;
  /** Keys are lower case. The object has no prototype, so any key is safe to look up. */
  labels: Record<string, string[]>;
  /** The earliest unambiguous time under the most telling kind of key, in ISO 8601. */
  startedAt: string | null;
  /** Visible addresses that might be a runbook, the declared one first. */
  links: string[];
  commits: string[];
  runs: number[];
  /** What was hidden and removed, such as "2 HTML comments". */
  removed: string[];
  /** Some text was left out because its markup is in doubt. `text` ends by saying so. */
  incomplete: boolean;
}

const MAX_KEYS = 100;
const MAX_VALUES = 20;
const MAX_VALUE_LENGTH = 200;

/** Every field comes from visible text only. Commits and runs are those of `repository`, or of any if it is null. */
export function readIncident(
  issue: { title: string; body: string | null },
  repository: string | null,
  redactor?: Redactor,
): Incident {
  const removed = new Removed();
  // GitHub shows a title as typed: it is not markdown.
  const title = removed.stripInvisible(issue.title).replace(/\s+/g, " ").trim();
  const body = readBody(issue.body ?? "", removed, redactor);
  const pairs = [...body.pairs, ...inlinePairs(title.replace(/\[(?:firing|resolved):\d+\]/i, ""))];
  return {
    title,
    text: body.text,
    alert: alertName(title, [...body.pairs, ...linePairs(title)]),
    labels: labelsOf(pairs),
    startedAt: earliestStart(pairs, body.whole),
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

function earliestStart(pairs: Pair[], text: string): string | null {
  const stated = START_KEYS.map((isKey) =>
    pairs.filter(([key]) => isKey(key)).map(([key, value]) => (/\butc\b/.test(key) ? `${value} UTC` : value)),
  );
  const told = [/\b(?:started|began|fired|triggered)(?: at| on)? (?=(\w.{9,44}))/gi, /\bsince (?=(\w.{9,44}))/gi].map(
    (phrase) => [...text.matchAll(phrase)].map((match) => match[1] ?? ""),
  );
  const moments = [...stated, ...told]
    .map((values) => values.flatMap((value) => parseMoment(value) ?? []))
    .find((found) => found.length > 0);
  if (!moments) return null;
  return new Date(moments.reduce((a, b) => Math.min(a, b))).toISOString();
}
