import type { Runbook } from "./runbook.ts";
import { compoundsOf, splitWords, termsOf, tokensOf } from "./words.ts";

export interface Term {
  stem: string;
  /** The positions of the runbooks that have it, ascending. */
  runbooks: number[];
  /** How often each has it, weighted by field and scaled by length as in BM25F. */
  counts: number[];
}

export interface Postings {
  terms: Map<string, Term>;
  /** Each runbook's text, for finding phrases. */
  bodies: Term[][];
}

const NAME_WEIGHT = 12;
const CONTEXT_WEIGHT = 3;
const HEADING_WEIGHT = 1.5;
const BODY_LENGTH_EFFECT = 0.9;
const HEADING_LENGTH_EFFECT = 0.5;

/** Without bodies, only names, tags and context are read. */
export function buildPostings(runbooks: Runbook[], withBodies: boolean): Postings {
  const terms = new Map<string, Term>();
  const termFor = (stem: string): Term => {
    const term = terms.get(stem) ?? { stem, runbooks: [], counts: [] };
    terms.set(stem, term);
    return term;
  };
  // Splitting and stemming are the slow part, and most tokens repeat.
  const known = new Map<string, Term[]>();
  const read = (texts: string[]): Term[] => {
    const found: Term[] = [];
    for (const token of tokensOf(texts.join("\n"))) {
      let parts = known.get(token);
      if (parts === undefined) {
        parts = termsOf(token).map(termFor);
        known.set(token, parts);
      }
      for (const part of parts) found.push(part);
    }
    return found;
  };

  const bodies = runbooks.map(({ lines }) => (withBodies ? read(lines) : []));
  const headings = runbooks.map((runbook) => (withBodies ? read(runbook.headings.map(({ text }) => text)) : []));
  const bodyScale = lengthScale(bodies, BODY_LENGTH_EFFECT);
  const headingScale = lengthScale(headings, HEADING_LENGTH_EFFECT);
  runbooks.forEach(({ names, tags, context }, at) => {
    const compounds = withBodies ? names.flatMap((name) => compoundsOf(splitWords(name))).map(termFor) : [];
    count([...new Set([...read(names), ...compounds])], at, NAME_WEIGHT);
    count([...new Set(read([...tags, ...context]))], at, CONTEXT_WEIGHT);
    count(headings[at] ?? [], at, HEADING_WEIGHT * headingScale(at));
    count(bodies[at] ?? [], at, bodyScale(at));
  });
  return { terms, bodies };
}

function lengthScale(fields: Term[][], effect: number): (at: number) => number {
  const mean = fields.reduce((sum, field) => sum + field.length, 0) / fields.length || 1;
  return (at) => 1 / (1 - effect + (effect * (fields[at]?.length ?? 0)) / mean);
}

function count(field: Term[], at: number, weight: number): void {
  for (const { runbooks, counts } of field) {
    const last = runbooks.length - 1;
    if (last >= 0 && runbooks[last] === at) counts[last] = (counts[last] ?? 0) + weight;
    else {
      runbooks.push(at);
      counts.push(weight);
    }
  }
}
