// Ranks files by BM25 against an incident's clues, and commits by the files that they touched.
import type { CommitSummary, Files } from "../../gate/visible-files.ts";
import { countTerms, type TermCounts } from "../../git/term-counts.ts";
import { sum } from "../../runbooks/signals.ts";
import type { Clue } from "./clues.ts";

export interface RankedFile {
  path: string;
  score: number;
  /** Redacted. */
  text: string;
}

export interface FileRanking {
  best: RankedFile[];
  /** From 0 to 1. Only redacted text counts: a file outside the best has its path's score. */
  scores: Map<string, number>;
  /** The weight of each clue, times its rarity. */
  weights: number[];
  /** How many files the deadline left unread. Their paths still count. */
  unread: number;
}

const SATURATION = 1.2;
const LENGTH_PENALTY = 0.75;
const PATH_WEIGHT = 2;
/** More are confirmed than are shown, since redaction may take a match away. */
const CONFIRMED = 30;

/** Pages are the runbook search's, and nobody mends an incident in the rest. */
const NOT_SOURCE =
  /\.(?:mdx?|rst|adoc|erb|txt|png|jpe?g|gif|ico|svg|pdf|woff2?|ttf|zip|t?gz|jar|lock|sum|map|min\.js)$|(?:^|\/)(?:node_modules|vendor)\/|-lock\.(?:json|yaml)$|(?:^|\/)LICEN[CS]E/i;

export async function rankFiles(files: Files, clues: Clue[], signal: AbortSignal): Promise<FileRanking> {
  const terms = clues.map(({ term }) => term);
  const paths = (await files.paths()).filter((path) => !NOT_SOURCE.test(path) || /requirements.*\.txt$/.test(path));
  const inPath = new Map(paths.map((path) => [path, indexesIn(path, terms)]));
  const pathRarity = rarities(terms.length, [...inPath.values()]);
  const pathScore = (path: string): number =>
    sum((inPath.get(path) ?? []).map((i) => PATH_WEIGHT * (clues[i]?.weight ?? 0) * (pathRarity[i] ?? 0)));

  // The likeliest first, in case the deadline comes.
  const pathScores = new Map(paths.map((path) => [path, pathScore(path)]));
  const ordered = paths.toSorted((a, b) => (pathScores.get(b) ?? 0) - (pathScores.get(a) ?? 0));
  const counted = await files.termCounts(ordered, terms, signal);
  const rarity = rarities(
    terms.length,
    counted.map(({ counts }) => counts.flatMap((count, i) => (count > 0 ? [i] : []))),
  );
  const weights = clues.map(({ weight }, i) => weight * (rarity[i] ?? 0));
  const usualLength = counted.map(({ length }) => length).sort((a, b) => a - b)[counted.length >> 1] || 1;
  const scoreOf = ({ path, length, counts }: TermCounts): number => {
    const damping = SATURATION * (1 - LENGTH_PENALTY + (LENGTH_PENALTY * length) / (4 * usualLength));
    const inText = counts.map((count, i) => ((weights[i] ?? 0) * count * (SATURATION + 1)) / (count + damping));
    return sum(inText) + (pathScores.get(path) ?? 0);
  };

  const scores = new Map([...pathScores, ...counted.map((file) => [file.path, scoreOf(file)] as const)]);
  const leading = [...scores]
    .filter(([, score]) => score > 0)
    .sort((a, b) => b[1] - a[1])
    .slice(0, CONFIRMED);
  const texts = await Promise.all(leading.map(([path]) => files.read(path).catch(() => null)));
  const best = leading.flatMap(([path], i) => {
    const text = texts[i];
    return text == null
      ? []
      : [{ path, text, score: scoreOf({ path, length: text.length, counts: countTerms(text, terms) }) }];
  });
  const confirmed = new Map([...pathScores, ...best.map(({ path, score }) => [path, score] as const)]);
  const top = [...confirmed.values()].reduce((a, b) => Math.max(a, b), 0) || 1;
  return {
    best: best.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score),
    scores: new Map(Array.from(confirmed, ([path, score]) => [path, score / top])),
    weights,
    unread: signal.aborted ? paths.length - counted.length : 0,
  };
}

/** A commit this many back counts half as much as the newest. */
const HALF_WEIGHT_AGE = 100;
const SUBJECT_WEIGHT = 0.3;
/** A commit after the start is no cause, but may be someone's fix. */
const LATE_WEIGHT = 0.5;
const REPEAT_DISCOUNT = 0.8;

export interface RankedCommit {
  commit: CommitSummary;
  score: number;
  /** The file that makes it relevant, by the name that it has now. */
  path: string;
}

/** `history` is newest first. */
export function rankCommits(
  history: CommitSummary[],
  { scores, weights }: FileRanking,
  clues: Clue[],
  began: number | null,
): RankedCommit[] {
  const terms = clues.map(({ term }) => term);
  const heaviest = Math.max(1, ...weights);
  const presentName = new Map<string, string>();
  const ranked = history.flatMap((commit, age) => {
    const changes = commit.changes ?? [];
    // A pure move changes nothing.
    const touched = changes
      .filter(({ before, after }) => before?.oid !== after?.oid)
      .map(({ path }) => presentName.get(path) ?? path);
    for (const { from, path } of changes) if (from) presentName.set(from, presentName.get(path) ?? path);
    const [path] = touched.sort((a, b) => (scores.get(b) ?? 0) - (scores.get(a) ?? 0));
    if (!path) return [];
    const named = sum(indexesIn(commit.message.slice(0, 200), terms).map((i) => weights[i] ?? 0)) / heaviest;
    const relevance = (scores.get(path) ?? 0) ** 2 + SUBJECT_WEIGHT * Math.min(1, named / 2);
    const isLate = began !== null && Date.parse(commit.time) > began;
    const score = (relevance * (isLate ? LATE_WEIGHT : 1)) / (1 + age / HALF_WEIGHT_AGE) / (1 + changes.length / 50);
    return score > 0 ? [{ commit, score, path }] : [];
  });
  // A file that a bot updates daily must not fill the list, so each further commit to it counts for less.
  const seen = new Map<string, number>();
  for (const one of ranked.sort((a, b) => b.score - a.score)) {
    const earlier = seen.get(one.path) ?? 0;
    seen.set(one.path, earlier + 1);
    one.score *= REPEAT_DISCOUNT ** earlier;
  }
  return ranked.sort((a, b) => b.score - a.score);
}

export function indexesIn(text: string, terms: string[]): number[] {
  const lower = text.toLowerCase();
  return terms.flatMap((term, i) => (lower.includes(term) ? [i] : []));
}

/** Each term's inverse document frequency. A document is the indexes of the terms that it holds. */
function rarities(termCount: number, documents: number[][]): number[] {
  const holders = new Array<number>(termCount).fill(0);
  for (const document of documents) for (const i of document) holders[i] = (holders[i] ?? 0) + 1;
  return holders.map((count) => Math.log(1 + (documents.length - count + 0.5) / (count + 0.5)));
}
