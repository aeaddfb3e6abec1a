import { declaredLinks } from "../incident/links.ts";
import { explain } from "./explain.ts";
import { type Linked, linkResolver } from "./links.ts";
import { isDoubtful, type Named, nameResolver } from "./names.ts";
import { type RunbookFile, readPage } from "./page.ts";
import type { Query } from "./query.ts";
import { type Ranked, ranker } from "./rank.ts";
import type { Runbook } from "./runbook.ts";
import { squash } from "./words.ts";

export type { Query, RunbookFile };

export interface Match {
  path: string;
  anchor: string | null;
  title: string;
  /** 3 for a link, 2 for the alert's name, 1.5 for that name in the text, 1 for a mention or a doubtful link, and under 1 for shared words. */
  score: number;
  weak: boolean;
  /** A short phrase for the report. It quotes the incident, so escape it. */
  why: string;
  /** 1-based, of the runbook within its file. */
  firstLine: number;
  lastLine: number;
}

export interface RunbookIndex {
  size: number;
  /** Best first. Empty means that no runbook matched; `decline: false` gives the nearest however poor. */
  search(query: Query, top: number, options?: { decline: boolean }): Match[];
  /** The links that the query calls a runbook, and that lead to no page. */
  unresolved(query: Query): string[];
}

/** Callers skip a larger file, with a note. */
export const MAX_RUNBOOK_BYTES = 1024 * 1024;

/** Below both of these, nothing matched. */
const MIN_FIT = 0.26;
const MIN_CONFIDENCE = 0.47;
const MIN_RUNNER_UP_FIT = MIN_FIT / 10;
/** Below this, a match is weak. */
const GOOD_CONFIDENCE = 1.5;
/** A name that many pages cite must leave room for matches by words. */
const MAX_GUESSED_BY_NAME = 2;

/** It is linked or named. A match by words is a guess, however good. */
export function isSure({ score, weak }: Match): boolean {
  return score >= 1 && !weak;
}

export function indexRunbooks(files: RunbookFile[]): RunbookIndex {
  const proper = files.filter(({ isDocumentation }) => !isDocumentation);
  const pages = files
    .toSorted((a, b) => (a.path < b.path ? -1 : 1))
    .map((file) => readPage(file, proper.length === 1 && proper[0] === file));
  const runbooks = pages.flatMap((page) => page.runbooks);
  const resolveLink = lazy(() => linkResolver(pages));
  const resolveName = nameResolver(pages);
  // The full-text index is most of the work, and a match by link or name does not need it.
  const byNames = lazy(() => ranker(runbooks, false));
  const byText = lazy(() => ranker(runbooks, true));

  /** The team's runbooks cite each other's alerts, so a citation yields to a good match by words. */
  function weighed(named: Named, query: Query): Named {
    if (!named.inText || named.runbooks.some(({ isDocumentation }) => isDocumentation)) return named;
    const [best] = byText()(query, 1);
    const yields = best && best.confidence >= GOOD_CONFIDENCE && !named.runbooks.includes(best.runbook);
    return yields ? { runbooks: [], why: "", mentions: [] } : named;
  }

  function search(query: Query, top: number, { decline } = { decline: true }): Match[] {
    const named = weighed(resolveName(query), query);
    const bestFirst = (choices: Runbook[]): Runbook[] => {
      if (choices.length < 2) return choices;
      const among = new Set(choices);
      const ranked = byText()(query, top, (runbook) => among.has(runbook)).map(({ runbook }) => runbook);
      return [
        ...new Set([
          ...named.runbooks.filter((runbook) => among.has(runbook) && named.runbooks.length === 1),
          ...ranked,
          ...choices,
        ]),
      ].sort((a, b) => Number(a.isDocumentation) - Number(b.isDocumentation));
    };
    /** For a link with no anchor to a split file, the alert's name or the ranking chooses the entry. */
    const chooseEntry = ({ page, runbook }: Linked): Runbook => {
      const onPage = ({ path }: Runbook): boolean => path === page.whole.path;
      return (
        runbook ??
        bestFirst(named.runbooks.filter(onPage))[0] ??
        byText()(query, 1, onPage).find(fits)?.runbook ??
        page.whole
      );
    };

    const matches = new Map<Runbook, Match>();
    const add = (runbook: Runbook, score: number, weak: boolean, why: string): void => {
      const { path, anchor, title, firstLine, lastLine } = runbook;
      if (!matches.has(runbook)) matches.set(runbook, { path, anchor, title, score, weak, why, firstLine, lastLine });
    };
    const declared = declaredLinks(`${query.title}\n${query.body}`);
    const doubtful: Linked[][] = [];
    const addLinked = (pages: Linked[], score: number, weak: boolean): void => {
      const [linked] = matches.size >= top ? [] : bestFirst(pages.map(chooseEntry));
      if (linked) add(linked, score, weak, "the incident links to it");
    };
    for (const link of query.links ?? []) {
      if (matches.size >= top) break;
      const pages = resolveLink()(link, declared.has(link));
      if (pages.some(({ sure }) => sure)) addLinked(pages, 3, false);
      else doubtful.push(pages);
    }
    const isGuess = isDoubtful(named);
    if (!isGuess)
      for (const runbook of bestFirst(named.runbooks)) add(runbook, named.inText ? 1.5 : 2, false, named.why);
    const outranked = matches.size > 0;
    for (const pages of doubtful) addLinked(pages, outranked ? 1 : 3, outranked);

    const isCertain = matches.size > 0 && !named.inText;
    if (isGuess)
      for (const runbook of bestFirst(named.runbooks).slice(0, MAX_GUESSED_BY_NAME)) add(runbook, 1.5, true, named.why);

    const settled = matches.size > 0;
    const ranked = matches.size >= top ? [] : (isCertain ? byNames : byText)()(withoutMentions(query, named), top);
    const [best] = ranked;
    const addByWords = (one: Ranked): void => {
      const { runbook, score, confidence } = one;
      add(runbook, Number((score / (score + 3)).toFixed(4)), settled || confidence < GOOD_CONFIDENCE, explain(one));
    };
    const several = new Set(named.mentions.map(({ name }) => squash(name))).size > 1;
    const wordsLead = !settled && best && (several ? fits(best) : best.confidence >= GOOD_CONFIDENCE);
    if (wordsLead) addByWords(best);
    for (const runbook of bestFirst(named.mentions.map((mention) => mention.runbook))) {
      const name = named.mentions.find((mention) => mention.runbook === runbook)?.name;
      const contested = best !== undefined && fits(best) && best.runbook !== runbook;
      add(runbook, wordsLead ? 0 : 1, settled || several || contested, `the incident mentions ${name}`);
    }
    if (matches.size > 0 || !decline || (best && fits(best))) {
      for (const one of ranked) if (!decline || one.fit >= MIN_RUNNER_UP_FIT) addByWords(one);
    }
    return [...matches.values()].slice(0, top);
  }

  function unresolved({ title, body, links = [] }: Query): string[] {
    const declared = declaredLinks(`${title}\n${body}`);
    return links.filter((link) => declared.has(link) && /[/.]/.test(link) && resolveLink()(link, true).length === 0);
  }
  return { size: runbooks.length, search, unresolved };
}

/** Removes mentioned alert names from the body, so that they do not also count as shared words. */
function withoutMentions(query: Query, { mentions }: Named): Query {
  const names = new Set(mentions.map(({ name }) => name));
  return { ...query, body: query.body.replace(/[\w-]+/g, (token) => (names.has(token) ? "" : token)) };
}

function fits({ fit, confidence }: Ranked): boolean {
  return fit >= MIN_FIT || confidence >= MIN_CONFIDENCE;
}

function lazy<T>(make: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= make());
}
