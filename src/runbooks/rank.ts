import { stemmer } from "stemmer";
import { buildPostings, type Term } from "./postings.ts";
import { type Query, readQuery, type Wanted } from "./query.ts";
import type { Runbook } from "./runbook.ts";
import { synonymsOf } from "./synonyms.ts";
import { SECTION_WORDS, TROUBLE_WORDS } from "./vocabulary.ts";
import { splitWords, termsOf } from "./words.ts";

export interface Ranked {
  runbook: Runbook;
  score: number;
  /** The score, weighed by how much of the incident the runbook explains. It compares across collections. */
  fit: number;
  /** The incident's words that counted, weightiest first, and whether the runbook has that very word. */
  shared: { word: string; exact: boolean }[];
}

export type Ranker = (query: Query, top: number, among?: (runbook: Runbook) => boolean) => Ranked[];

/** A stem of the incident, and the terms that can answer it: itself and its synonyms. */
interface Clause extends Wanted {
  stem: string;
  mass: number;
  answers: { term: Term; worth: number }[];
}

const SATURATION = 2.5;
const SYNONYM_WEIGHT = 0.85;
const NAME_COVERAGE_WEIGHT = 1.2;
const PHRASE_WEIGHT = 0.4;
const SHORTLIST = 12;
// Five runbooks cannot show which words are rare. So every collection is counted with some imagined runbooks,
// of which a few have each word for trouble in general.
const IMAGINED = 20;
const IMAGINED_WITH_GENERAL_WORD = 6;

/** BM25F over names, context, headings and text; then the best few gain for a covered name and for shared phrases. */
export function ranker(runbooks: Runbook[], withBodies: boolean): Ranker {
  const { terms, bodies } = buildPostings(runbooks, withBodies);
  const general = new Set([...TROUBLE_WORDS, ...SECTION_WORDS].map(stemmer));
  const size = runbooks.length + IMAGINED + 1;
  /** Inverse document frequency, scaled so that a word of one runbook has 1. */
  const rarity = (stem: string): number => {
    const spread = (terms.get(stem)?.runbooks.length ?? 0) + (general.has(stem) ? IMAGINED_WITH_GENERAL_WORD : 0);
    return Math.log(size / (Math.max(spread, 1) + 0.5)) / Math.log(size / 1.5);
  };
  // The more different words a collection has, the more an unrelated incident shares with it by chance.
  const chance = Math.max(1, (terms.size / 1500) ** 0.15);
  const nameStems: string[][][] = [];

  return (query, top, among = () => true) => {
    const { wanted, sequence } = readQuery(query);
    const clauses = [...wanted].map(([stem, entry]): Clause => {
      const answers = [stem, ...synonymsOf(stem).filter((other) => !wanted.has(other))]
        .flatMap((other) => terms.get(other) ?? [])
        .map((term) => {
          const worth = term.stem === stem ? rarity(stem) : SYNONYM_WEIGHT * Math.min(rarity(stem), rarity(term.stem));
          return { term, worth: worth * entry.weight };
        });
      return { ...entry, stem, answers, mass: entry.weight * rarity(stem) };
    });
    const whole = sum(clauses.map(({ guessed, mass }) => (guessed ? 0 : mass))) || 1;
    const answered = clauses.filter(({ answers }) => answers.length > 0).sort((a, b) => b.mass - a.mass);
    const suggested = new Set(answered.flatMap(({ answers }) => answers.map(({ term }) => term.stem)));
    const presence = (stem: string): number => (wanted.has(stem) ? 1 : suggested.has(stem) ? SYNONYM_WEIGHT : 0);
    const phrases = phrasesOf(sequence.map((stem) => terms.get(stem)));

    const scores = bm25(answered, runbooks.length);
    const candidates: { runbook: Runbook; at: number; score: number }[] = [];
    runbooks.forEach((runbook, at) => {
      if (scores[at] && among(runbook)) candidates.push({ runbook, at, score: scores[at] });
    });
    const best = candidates.sort((a, b) => b.score - a.score).slice(0, Math.max(top, SHORTLIST));
    for (const candidate of best.slice(0, SHORTLIST)) {
      const { runbook, at } = candidate;
      nameStems[at] ??= runbook.names.map((name) => [...new Set(splitWords(name).flatMap(termsOf))]);
      const covered = nameStems[at].reduce((most, name) => Math.max(most, coverage(name, rarity, presence)), 0);
      const phrased = phraseWeight(bodies[at] ?? [], phrases, rarity);
      candidate.score += NAME_COVERAGE_WEIGHT * covered + PHRASE_WEIGHT * Math.sqrt(phrased);
    }
    return best
      .sort((a, b) => b.score - a.score)
      .slice(0, top)
      .map(({ runbook, at, score }) => {
        const met = answered.filter(({ answers }) => answers.some(({ term }) => term.runbooks.includes(at)));
        const shared = met.map(({ word, stem }) => ({ word, exact: terms.get(stem)?.runbooks.includes(at) ?? false }));
        const explained = Math.min(1, sum(met.map(({ mass }) => mass)) / whole);
        const breadth = Math.sqrt(Math.max(1, met.filter(({ guessed }) => !guessed).length));
        return { runbook, score, shared, fit: (score * explained * breadth) / chance };
      });
  };
}

/** A clause counts once for a runbook, by its best answer there. */
function bm25(clauses: Clause[], size: number): Float64Array {
  const scores = new Float64Array(size);
  const best = new Float64Array(size);
  for (const { answers } of clauses) {
    for (const { term, worth } of answers) {
      term.runbooks.forEach((at, position) => {
        const count = term.counts[position] ?? 0;
        const gain = (worth * count) / (count + SATURATION) - (best[at] ?? 0);
        if (gain <= 0) return;
        best[at] = (best[at] ?? 0) + gain;
        scores[at] = (scores[at] ?? 0) + gain;
      });
    }
    best.fill(0);
  }
  return scores;
}

/** How much of a name the incident has. It falls steeply for a part, to tell ClusterDown from ClusterCrashlooping. */
function coverage(name: string[], rarity: (stem: string) => number, presence: (stem: string) => number): number {
  const present = sum(name.map((stem) => rarity(stem) * presence(stem)));
  return present === 0 ? 0 : present * (present / sum(name.map(rarity))) ** 2;
}

/** For each term, the terms that follow it. */
function phrasesOf(sequence: (Term | undefined)[]): Map<Term, Set<Term>> {
  const phrases = new Map<Term, Set<Term>>();
  sequence.forEach((term, at) => {
    const next = sequence[at + 1];
    if (term && next) phrases.set(term, (phrases.get(term) ?? new Set()).add(next));
  });
  return phrases;
}

function phraseWeight(body: Term[], phrases: Map<Term, Set<Term>>, rarity: (stem: string) => number): number {
  const found = new Map<string, number>();
  let previous: Term | undefined;
  for (const term of body) {
    if (previous && phrases.get(previous)?.has(term)) {
      found.set(`${previous.stem} ${term.stem}`, (rarity(previous.stem) + rarity(term.stem)) / 2);
    }
    previous = term;
  }
  return sum([...found.values()]);
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
