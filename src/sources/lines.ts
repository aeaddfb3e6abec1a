import { clip } from "../core/clip.ts";
import { type Evidence, type Passage, RESULT_BUDGET } from "../core/evidence.ts";
import type { Redactor } from "../redact/redact.ts";
import { countThatFit } from "./fit.ts";

/** A source's free text on one line. It is redacted first, since half of a secret is not recognised. */
export type OneLine = (text: string | null | undefined, maxChars: number) => string;

export function oneLineWith(redactor: Redactor): OneLine {
  return (text, maxChars) =>
    clip(
      redactor
        .redact(text ?? "")
        .replace(/\s+/g, " ")
        .trim(),
      maxChars,
    );
}

/** The pieces that are there. */
export function joined(pieces: (string | number | false | null | undefined)[], separator = ", "): string {
  return pieces.filter(Boolean).join(separator);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function isoTime(time: string | number | Date): string {
  const date = new Date(time);
  return Number.isNaN(date.getTime()) ? "an unknown time" : date.toISOString().replace(/\.\d+Z$/, "Z");
}

export interface ListOptions {
  /** What to say when there is no item. */
  none: string;
  /** How to get the items that were cut. */
  narrow: string;
  max?: number;
  /** What the source did not give. Any of these makes the result `truncated`. */
  gaps?: string[];
  notes?: string[];
}

/** As many of the first items as fit, with a status that says whether that was all. */
export function listed(items: Passage[], { none, narrow, max, gaps = [], notes = [] }: ListOptions): Evidence {
  const room = RESULT_BUDGET - Buffer.byteLength([...gaps, ...notes].join("\n"));
  const count = countThatFit(items.slice(0, max), ({ text }) => text, room);
  const cut = items.length > count ? [`${items.length - count} more were cut. ${narrow}`] : [];
  const status = cut.length + gaps.length > 0 ? "truncated" : count > 0 ? "ok" : "empty";
  return { status, parts: [...gaps, ...(count > 0 ? items.slice(0, count) : [none]), ...cut, ...notes], narrow };
}
