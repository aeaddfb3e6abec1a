import type { Redactor } from "../redact/redact.ts";
import { type Excerpt, excerpt } from "./excerpt.ts";
import { indexRunbooks, type Match, type Query, type RunbookFile } from "./search.ts";

export interface Search {
  query: Query;
  /** In bytes, for the best match's text. */
  budget: number;
}

export interface Found {
  best: Match & Excerpt;
  others: Match[];
}

const RUNNERS_UP = 3;

/** The files are redacted before they are indexed, so that not even a match can give a secret away. */
export function finderOf(raw: RunbookFile[], redactor: Redactor): (search: Search) => Found | null {
  const files = raw.map(({ path, text }) => ({ path, text: redactor.redact(text) }));
  const index = indexRunbooks(files);
  return ({ query, budget }) => {
    const [best, ...others] = index.search(query, 1 + RUNNERS_UP);
    const file = files.find(({ path }) => path === best?.path);
    return best && file ? { best: { ...best, ...excerpt(file.text, best, query, budget) }, others } : null;
  };
}
