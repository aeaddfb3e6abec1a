import { buildPostings } from "./postings.ts";
import { type Query, readQuery } from "./query.ts";
import type { Runbook } from "./runbook.ts";
import { bm25, clausesOf, coverage, phraseWeigher, rarityIn, SYNONYM_WEIGHT, sum } from "./signals.ts";
import { VAGUE_WORDS } from "./vocabulary.ts";
import { splitWords, termsOf } from "./words.ts";

export interface Ranked {
  runbook: Runbook;
  score: number;
  /** The score, weighed by how much of the incident the runbook explains. It compares across collections. */
  fit: number;
  /** The same, with no startBudget for a small or terse collection, and no credit for vague words. */
  confidence: number;
  /** The incident's words that counted, weightiest first, and whether the runbook has that very word. */
  shared: { word: string; exact: boolean; guessed: boolean }[];
}

export type Ranker = (query: Query, top: number, among?: (runbook: Runbook) => boolean) => Ranked[];

const NAME_COVERAGE_WEIGHT = 1.2;
const PHRASE_WEIGHT = 0.4;
/** In terms. */
const TERSE_RUNBOOK = 120;
const SHORTEST_RUNBOOK = 20;
/** In a collection with this many different terms, a word that no runbook has counts half against a match. */
const SMALL_VOCABULARY = 150;
const SHORTLIST = 12;

/** BM25F over names, context, headings and text; then the best few gain for a covered name and for shared phrases. */
export function ranker(runbooks: Runbook[], withBodies: boolean): Ranker {
  const postings = buildPostings(runbooks, withBodies);
  const { terms, bodies } = postings;
  const rarity = rarityIn(postings);
  // The wordier the runbooks, the more an unrelated incident shares with one of them by chance.
  const length = withBodies ? sum(bodies.map((body) => body.length)) / bodies.length : TERSE_RUNBOOK;
  const chance = Math.sqrt(Math.max(SHORTEST_RUNBOOK, length) / TERSE_RUNBOOK);
  const absentWeight = terms.size / (terms.size + SMALL_VOCABULARY);
  const nameStems: string[][][] = [];

  return (query, top, among = () => true) => {
    const { wanted, sequence } = readQuery(query);
    const whole =
      sum([...wanted.values()].map(({ stem, weight, guessed }) => (guessed ? 0 : weight * rarity(stem)))) || 1;
    const clauses = clausesOf(wanted, postings, rarity);
    const known = sum(clauses.map(({ entry, mass }) => (entry.guessed ? 0 : mass)));
    const explicable = known + absentWeight * (whole - known);
    const suggested = new Set(clauses.flatMap(({ answers }) => answers.map(({ stem }) => stem)));
    const presence = (stem: string): number => (wanted.has(stem) ? 1 : suggested.has(stem) ? SYNONYM_WEIGHT : 0);
    const phraseWeight = phraseWeigher(sequence, terms, rarity);

    const scores = bm25(clauses, runbooks.length);
    const candidates: { runbook: Runbook; at: number; score: number }[] = [];
    runbooks.forEach((runbook, at) => {
      if (scores[at] && among(runbook)) candidates.push({ runbook, at, score: scores[at] });
    });
    const best = candidates.sort((a, b) => b.score - a.score).slice(0, Math.max(top, SHORTLIST));
    for (const candidate of best.slice(0, SHORTLIST)) {
      const { runbook, at } = candidate;
      nameStems[at] ??= runbook.names.map((name) => [...new Set(splitWords(name).flatMap(termsOf))]);
      const covered = nameStems[at].reduce((most, name) => Math.max(most, coverage(name, rarity, presence)), 0);
      const phrased = phraseWeight(bodies[at] ?? new Int32Array());
      candidate.score += NAME_COVERAGE_WEIGHT * covered + PHRASE_WEIGHT * Math.sqrt(phrased);
    }
    return best
      .sort((a, b) => b.score - a.score)
      .slice(0, top)
      .map(({ runbook, at, score }) => {
        const met = clauses.flatMap(({ entry, mass, answers }) => {
          const answer = answers.find((other) => other.runbooks.includes(at));
          return answer ? [{ word: entry.word, exact: answer.stem === entry.stem, guessed: entry.guessed, mass }] : [];
        });
        const telling = met.filter(({ word }) => !VAGUE_WORDS.has(word.toLowerCase()));
        const fit = (score * explained(met, explicable) ** 1.5 * breadth(met)) / chance;
        const confidence = (score * explained(telling, whole) * breadth(telling)) / Math.max(1, chance);
        return { runbook, score, shared: met, fit, confidence };
      });
  };
}

function explained(met: { mass: number }[], whole: number): number {
  return Math.min(1, sum(met.map(({ mass }) => mass)) / whole);
}

function breadth(met: { guessed: boolean }[]): number {
  return Math.sqrt(Math.max(1, met.filter(({ guessed }) => !guessed).length));
}
