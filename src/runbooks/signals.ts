import { stemmer } from "stemmer";
import { TROUBLE_WORDS } from "../incident/alert.ts";
import type { Postings } from "./postings.ts";
import type { Wanted } from "./query.ts";
import { synonymsOf } from "./synonyms.ts";
import { SECTION_WORDS } from "./vocabulary.ts";

type Rarity = (stem: string) => number;

/** A stem of the incident, and the stems that can answer it: itself and its synonyms. */
interface Clause {
  entry: Wanted;
  mass: number;
  answers: { stem: string; worth: number; runbooks: Int32Array; counts: Float32Array }[];
}

const SATURATION = 2.5;
export const SYNONYM_WEIGHT = 0.85;
// Five runbooks cannot show which words are rare. So every collection is counted with some imagined runbooks,
// of which a few have each word for trouble in general.
const IMAGINED = 20;
const IMAGINED_WITH_GENERAL_WORD = 6;

/** Inverse document frequency, scaled so that a word of one runbook has 1. */
export function rarityIn({ terms, starts, bodies }: Postings): Rarity {
  const general = new Set([...TROUBLE_WORDS, ...SECTION_WORDS].map(stemmer));
  const size = bodies.length + IMAGINED + 1;
  return (stem) => {
    const term = terms.get(stem);
    const seen = term === undefined ? 0 : (starts[term + 1] ?? 0) - (starts[term] ?? 0);
    const spread = Math.max(1, seen + (general.has(stem) ? IMAGINED_WITH_GENERAL_WORD : 0));
    return Math.log(size / (spread + 0.5)) / Math.log(size / 1.5);
  };
}

/** The clauses that some runbook answers, weightiest first. */
export function clausesOf(
  wanted: Map<string, Wanted>,
  { terms, starts, runbooks, counts }: Postings,
  rarity: Rarity,
): Clause[] {
  const clauses: Clause[] = [];
  for (const entry of wanted.values()) {
    const answers: Clause["answers"] = [];
    for (const stem of [entry.stem, ...synonymsOf(entry.stem).filter((other) => !wanted.has(other))]) {
      const term = terms.get(stem);
      if (term === undefined) continue;
      const worth =
        entry.weight * Math.min(rarity(stem), rarity(entry.stem)) * (stem === entry.stem ? 1 : SYNONYM_WEIGHT);
      const [from, to] = [starts[term], starts[term + 1]];
      answers.push({ stem, worth, runbooks: runbooks.subarray(from, to), counts: counts.subarray(from, to) });
    }
    if (answers.length > 0) clauses.push({ entry, answers, mass: entry.weight * rarity(entry.stem) });
  }
  return clauses.sort((a, b) => b.mass - a.mass);
}

/** A clause counts once for a runbook, by its best answer there. */
export function bm25(clauses: Clause[], size: number): Float64Array {
  const scores = new Float64Array(size);
  const best = new Float64Array(size);
  for (const { answers } of clauses) {
    for (const { worth, runbooks, counts } of answers) {
      for (let entry = 0; entry < runbooks.length; entry++) {
        const at = runbooks[entry] ?? 0;
        const count = counts[entry] ?? 0;
        const gain = Math.max(0, (worth * count) / (count + SATURATION) - (best[at] ?? 0));
        best[at] = (best[at] ?? 0) + gain;
        scores[at] = (scores[at] ?? 0) + gain;
      }
    }
    best.fill(0);
  }
  return scores;
}

/** How much of a name the incident has. It falls steeply for a part, to tell ClusterDown from ClusterCrashlooping. */
export function coverage(name: string[], rarity: Rarity, presence: (stem: string) => number): number {
  const present = sum(name.map((stem) => rarity(stem) * presence(stem)));
  return present === 0 ? 0 : present * (present / sum(name.map(rarity))) ** 2;
}

/** Weighs the pairs of neighbouring words that a text has in common with the incident. */
export function phraseWeigher(
  sequence: string[],
  terms: Postings["terms"],
  rarity: Rarity,
): (text: Int32Array) => number {
  const opens = new Uint8Array(terms.size);
  const weights = new Map<number, number>();
  sequence.slice(1).forEach((second, at) => {
    const first = sequence[at] ?? "";
    const [one, next] = [terms.get(first), terms.get(second)];
    if (one === undefined || next === undefined) return;
    opens[one] = 1;
    weights.set(one * terms.size + next, (rarity(first) + rarity(second)) / 2);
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
