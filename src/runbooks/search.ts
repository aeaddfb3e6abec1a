import { linkResolver, linksIn } from "./links.ts";
import { nameResolver } from "./names.ts";
import { type Ranked, ranker } from "./rank.ts";
import { type Runbook, type RunbookFile, readPage } from "./runbook.ts";

export type { RunbookFile };

export interface Query {
  title: string;
  body: string;
  alert?: string | null;
  /** URLs or paths that the incident links to, the declared runbook link first. */
  links?: string[];
}

export interface Match {
  path: string;
  anchor: string | null;
  title: string;
  /** 3 for a link, 2 for the alert's name, and under 1 for shared words. */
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
  /** Best first. Empty means that no runbook matched. */
  search(query: Query, top: number): Match[];
}

/** Callers skip a larger file, with a note. */
export const MAX_RUNBOOK_BYTES = 1024 * 1024;

const LEAST_FIT = 0.1;
const GOOD_FIT = 0.3;

export function indexRunbooks(files: RunbookFile[]): RunbookIndex {
  const pages = files.toSorted((a, b) => (a.path < b.path ? -1 : 1)).map((file) => readPage(file, files.length === 1));
  const runbooks = pages.flatMap((page) => page.runbooks);
  const resolveLink = linkResolver(pages);
  const resolveName = nameResolver(runbooks);
  // Reading every body is most of the work, and an incident that names its runbook needs none of it.
  const byOutline = lazy(() => ranker(runbooks, false));
  const byText = lazy(() => ranker(runbooks, true));

  function search(query: Query, top: number): Match[] {
    const text = `${query.title}\n${query.body}`;
    const linked = [...new Set([...(query.links ?? []), ...linksIn(text)])].map((link) => resolveLink(link, text));
    const named = resolveName(query);
    const settled = linked.flat().every(({ runbook }) => runbook) && (linked.flat().length > 0 || named.length > 0);
    const ranked = lazy(() => (settled && named.length < 2 ? byOutline : byText)()(query));
    const bestFirst = (choices: Runbook[]): Runbook[] => {
      if (choices.length < 2) return choices;
      const order = [...named, ...ranked()].map(({ runbook }) => runbook);
      return [...new Set([...order.filter((runbook) => choices.includes(runbook)), ...choices])];
    };

    const matches = new Map<Runbook, Match>();
    const add = (runbook: Runbook, score: number, weak: boolean, why: string): void => {
      const { path, anchor, title, firstLine, lastLine } = runbook;
      if (!matches.has(runbook)) matches.set(runbook, { path, anchor, title, score, weak, why, firstLine, lastLine });
    };
    for (const targets of linked) {
      const choices = targets.map(
        ({ page, runbook }) =>
          runbook ??
          [...named, ...ranked().filter(fits)].find((other) => other.runbook.path === page.whole.path)?.runbook ??
          page.whole,
      );
      for (const runbook of bestFirst(choices).slice(0, 1)) add(runbook, 3, false, "the incident links to it");
    }
    const [first] = named;
    if (first) {
      const why = `${first.own ? "it is named after" : "a heading or tag in it names"} the alert ${first.alert}`;
      const order = named.length > 1 ? ranked().map(({ runbook }) => runbook) : [];
      const bearers = named.map(({ runbook }) => runbook);
      for (const runbook of [...order.filter((other) => bearers.includes(other)), ...bearers])
        add(runbook, 2, false, why);
    }
    if (matches.size < top && (matches.size > 0 || ranked().slice(0, 3).some(fits))) {
      for (const { runbook, score, fit, shared } of ranked().slice(0, top)) {
        const why = `it shares the word${shared.length > 1 ? "s" : ""} ${shared.slice(0, 5).join(", ")}`;
        add(runbook, Number((score / (score + 10)).toFixed(4)), fit < GOOD_FIT, why);
      }
    }
    return [...matches.values()].slice(0, top);
  }
  return { size: runbooks.length, search };
}

function fits({ fit }: Ranked): boolean {
  return fit >= LEAST_FIT;
}

function lazy<T>(make: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= make());
}
