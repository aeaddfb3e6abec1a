import { stemmer } from "stemmer";
import { TROUBLE_WORDS } from "../incident/alert.ts";
import type { Postings } from "./postings.ts";
import type { QueryTerm } from "./query.ts";
import { synonymsOf } from "./synonyms.ts";
import { SECTION_WORDS } from "./vocabulary.ts";

type Idf = (stem: string) => number;

/** A query term, and the indexed stems that match it: itself and its synonyms. */
interface Clause {
  entry: QueryTerm;
  weight: number;
  alternatives: { stem: string; boost: number; runbooks: Int32Array; counts: Float32Array }[];
}

const NEARLY_ALL = 0.8;
const FEWEST_TO_COMPARE = 4;
const SATURATION = 2.5;
export const SYNONYM_WEIGHT = 0.85;
// A small collection gives poor document frequencies, so they are smoothed with a prior: extra documents, a few of
// which contain each generic word.
const PRIOR_DOCUMENTS = 20;
const PRIOR_GENERIC_FREQUENCY = 6;

/** Inverse document frequency, scaled so that a word of one runbook has 1. */
export function idfOf({ terms, starts, bodies }: Postings): Idf {
  const generic = new Set([...TROUBLE_WORDS, ...SECTION_WORDS].map(stemmer));
  const size = bodies.length + PRIOR_DOCUMENTS + 1;
  return (stem) => {
    const term = terms.get(stem);
    const seen = term === undefined ? 0 : (starts[term + 1] ?? 0) - (starts[term] ?? 0);
    const frequency = Math.max(1, seen + (generic.has(stem) ? PRIOR_GENERIC_FREQUENCY : 0));
    return Math.log(size / (frequency + 0.5)) / Math.log(size / 1.5);
  };
}

/** Whether nearly every runbook has the stem. Such are the stop words of any language, and a template's words. */
export function isUbiquitous(stem: string, { terms, starts, bodies }: Postings): boolean {
  const term = terms.get(stem);
  if (term === undefined || bodies.length < FEWEST_TO_COMPARE) return false;
  return (starts[term + 1] ?? 0) - (starts[term] ?? 0) >= NEARLY_ALL * bodies.length;
}

/** The clauses that match some runbook, highest weight first. */
export function clausesOf(queryTerms: Map<string, QueryTerm>, postings: Postings, idf: Idf): Clause[] {
  const { terms, starts, runbooks, counts } = postings;
  const clauses: Clause[] = [];
  for (const entry of queryTerms.values()) {
    const alternatives: Clause["alternatives"] = [];
    for (const stem of [entry.stem, ...synonymsOf(entry.stem).filter((other) => !queryTerms.has(other))]) {
      const term = terms.get(stem);
      if (term === undefined || isUbiquitous(stem, postings)) continue;
      const boost = entry.weight * Math.min(idf(stem), idf(entry.stem)) * (stem === entry.stem ? 1 : SYNONYM_WEIGHT);
      const [from, to] = [starts[term], starts[term + 1]];
      alternatives.push({ stem, boost, runbooks: runbooks.subarray(from, to), counts: counts.subarray(from, to) });
    }
    if (alternatives.length > 0) clauses.push({ entry, alternatives, weight: entry.weight * idf(entry.stem) });
  }
  return clauses.sort((a, b) => b.weight - a.weight);
}

/** A clause counts once for a runbook, by its best-scoring alternative. */
export function bm25(clauses: Clause[], size: number): Float64Array {
  const scores = new Float64Array(size);
  const best = new Float64Array(size);
  for (const { alternatives } of clauses) {
    for (const { boost, runbooks, counts } of alternatives) {
      for (let entry = 0; entry < runbooks.length; entry++) {
        const at = runbooks[entry] ?? 0;
        const count = counts[entry] ?? 0;
        const gain = Math.max(0, (boost * count) / (count + SATURATION) - (best[at] ?? 0));
        best[at] = (best[at] ?? 0) + gain;
        scores[at] = (scores[at] ?? 0) + gain;
      }
    }
    best.fill(0);
  }
  return scores;
}

/** How much of a name the query contains. A partial match scores far less, to tell ClusterDown from ClusterCrashlooping. */
export function coverage(name: string[], idf: Idf, presence: (stem: string) => number): number {
  const present = sum(name.map((stem) => idf(stem) * presence(stem)));
  return present === 0 ? 0 : present * (present / sum(name.map(idf))) ** 2;
}

/** Weighs the bigrams that a text shares with the query. */
export function phraseWeigher(sequence: string[], terms: Postings["terms"], idf: Idf): (text: Int32Array) => number {
  const opens = new Uint8Array(terms.size);
  const weights = new Map<number, number>();
  sequence.slice(1).forEach((second, at) => {
    const first = sequence[at] ?? "";
    const [one, next] = [terms.get(first), terms.get(second)];
    if (one === undefined || next === undefined) return;
    opens[one] = 1;
    weights.set(one * terms.size + next, (idf(first) + idf(second)) / 2);
  });
  return (text) => {
    const found = new Set<number>();
    for (let at = 1; at < text.length; at++) {
      const one = text[at - 1] ?? 0;
      if (opens[one] === 0) continue;
      const pair = one * opens.length + (text[at] ?? 0);
      if (weights.has(pair)) found.add(pair);
    }
    return sum([...found].map((pair) => weights.get(pair) ?? 0));
  };
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
