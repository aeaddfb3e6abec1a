import { buildPostings } from "./postings.ts";
import { type Query, readQuery } from "./query.ts";
import type { Runbook } from "./runbook.ts";
import { bm25, clausesOf, coverage, idfOf, phraseWeigher, SYNONYM_WEIGHT, sum } from "./signals.ts";
import { VAGUE_WORDS } from "./vocabulary.ts";
import { splitWords, termsOf } from "./words.ts";

export interface Ranked {
  runbook: Runbook;
  score: number;
  /** The score, scaled by the share of the query that the runbook matches. Comparable across collections. */
  fit: number;
  /** Like `fit`, but with no allowance for a small or terse collection, and no credit for vague words. */
  confidence: number;
  /** The query's words that matched, highest weight first. `stem` is the runbook's, and `exact` is false for a synonym. */
  shared: { word: string; stem: string; exact: boolean; compound: boolean }[];
}

export type Ranker = (query: Query, top: number, among?: (runbook: Runbook) => boolean) => Ranked[];

const NAME_COVERAGE_WEIGHT = 1.2;
const PHRASE_WEIGHT = 0.4;
const DOCUMENTATION_WEIGHT = 0.8;
/** Lengths in terms. */
const TERSE_RUNBOOK = 120;
const SHORTEST_RUNBOOK = 20;
/** At this vocabulary size, a query word that no runbook has counts half against a match. */
const SMALL_VOCABULARY = 150;
const SHORTLIST = 12;

/** BM25F over names, context, headings and text; then the best few gain for a covered name and for shared phrases. */
export function ranker(runbooks: Runbook[], withBodies: boolean): Ranker {
  const postings = buildPostings(runbooks, withBodies);
  const { terms, bodies } = postings;
  const idf = idfOf(postings);
  // The wordier the runbooks, the more an unrelated incident shares with one of them by chance.
  const length = withBodies ? sum(bodies.map((body) => body.length)) / bodies.length : TERSE_RUNBOOK;
  const chance = Math.sqrt(Math.max(SHORTEST_RUNBOOK, length) / TERSE_RUNBOOK);
  const absentWeight = terms.size / (terms.size + SMALL_VOCABULARY);
  const nameStems: string[][][] = [];

  return (query, top, among = () => true) => {
    const { queryTerms, sequence } = readQuery(query);
    const totalWeight =
      sum([...queryTerms.values()].map(({ stem, weight, compound }) => (compound ? 0 : weight * idf(stem)))) || 1;
    const clauses = clausesOf(queryTerms, postings, idf);
    const knownWeight = sum(clauses.map(({ entry, weight }) => (entry.compound ? 0 : weight)));
    const matchableWeight = knownWeight + absentWeight * (totalWeight - knownWeight);
    const suggested = new Set(clauses.flatMap(({ alternatives }) => alternatives.map(({ stem }) => stem)));
    const presence = (stem: string): number => (queryTerms.has(stem) ? 1 : suggested.has(stem) ? SYNONYM_WEIGHT : 0);
    const phraseWeight = phraseWeigher(sequence, terms, idf);

    const scores = bm25(clauses, runbooks.length);
    const candidates: { runbook: Runbook; at: number; score: number }[] = [];
    runbooks.forEach((runbook, at) => {
      const weight = runbook.isDocumentation ? DOCUMENTATION_WEIGHT : 1;
      if (scores[at] && among(runbook)) candidates.push({ runbook, at, score: scores[at] * weight });
    });
    const best = candidates.sort((a, b) => b.score - a.score).slice(0, Math.max(top, SHORTLIST));
    for (const candidate of best.slice(0, SHORTLIST)) {
      const { runbook, at } = candidate;
      nameStems[at] ??= runbook.names.map((name) => [...new Set(splitWords(name).flatMap(termsOf))]);
      const covered = nameStems[at].reduce((most, name) => Math.max(most, coverage(name, idf, presence)), 0);
      const phrased = phraseWeight(bodies[at] ?? new Int32Array());
      candidate.score += NAME_COVERAGE_WEIGHT * covered + PHRASE_WEIGHT * Math.sqrt(phrased);
    }
    return best
      .sort((a, b) => b.score - a.score)
      .slice(0, top)
      .map(({ runbook, at, score }) => {
        const matched = clauses.flatMap(({ entry, weight, alternatives }) => {
          const alternative = alternatives.find((other) => other.runbooks.includes(at));
          return alternative
            ? [
                {
                  word: entry.word,
                  stem: alternative.stem,
                  exact: alternative.stem === entry.stem,
                  compound: entry.compound,
                  weight,
                },
              ]
            : [];
        });
        const specific = matched.filter(({ word }) => !VAGUE_WORDS.has(word.toLowerCase()));
        const fit = (score * matchedShare(matched, matchableWeight) ** 1.5 * breadth(matched)) / chance;
        const confidence = (score * matchedShare(specific, totalWeight) * breadth(specific)) / Math.max(1, chance);
        return { runbook, score, shared: matched, fit, confidence };
      });
  };
}

function matchedShare(matched: { weight: number }[], totalWeight: number): number {
  return Math.min(1, sum(matched.map(({ weight }) => weight)) / totalWeight);
}

function breadth(matched: { compound: boolean }[]): number {
  return Math.sqrt(Math.max(1, matched.filter(({ compound }) => !compound).length));
}
