import { isRegular, type Repository } from "../../git/repository.ts";
import type { PathRules } from "../../policy/paths.ts";
import type { Redactor } from "../../redact/redact.ts";
import { type Excerpt, excerpt } from "../../runbooks/excerpt.ts";
import { indexRunbooks, type Match, type Query, type RunbookFile } from "../../runbooks/search.ts";

const RUNNERS_UP = 3;

export interface Runbooks {
  paths: string[];
  /** The files that were skipped, and why. */
  notes: string[];
  /** `budget` is in bytes, for the best match's text. */
  find(query: Query, budget: number): { best: Match & Excerpt; others: Match[] } | null;
}

/** The team's runbooks at the base commit, read and indexed once, on first use. */
export type RunbookLoader = () => Promise<Runbooks>;

export function runbookLoader(repository: Repository, rules: PathRules, redactor: Redactor): RunbookLoader {
  let loading: Promise<Runbooks> | undefined;
  return () => {
    loading ??= readRunbooks(repository, rules).then(({ files, notes }) => ({
      paths: files.map(({ path }) => path),
      notes,
      find: finderOf(files, redactor),
    }));
    return loading;
  };
}

/** Redacts the files before indexing, so that a search cannot reveal whether they contain a secret. */
function finderOf(raw: RunbookFile[], redactor: Redactor): Runbooks["find"] {
  const files = raw.map(({ path, text }) => ({ path, text: redactor.redact(text) }));
  const index = indexRunbooks(files);
  return (query, budget) => {
    const [best, ...others] = index.search(query, 1 + RUNNERS_UP);
    const file = files.find(({ path }) => path === best?.path);
    return best && file ? { best: { ...best, ...excerpt(file.text, best, query, budget) }, others } : null;
  };
}

export async function readRunbooks(
  repository: Repository,
  rules: PathRules,
): Promise<{ files: RunbookFile[]; notes: string[] }> {
  const entries = [...(await repository.entries())].filter(
    ([path, entry]) =>
      rules.isRunbook(path) && isRegular(entry) && !rules.whyUnreadable(path) && !/(^|\/)node_modules\//.test(path),
  );
  const blobs = await repository.blobs(entries.map(([, { oid }]) => oid));
  const skipped: string[] = [];
  const files = entries.flatMap(([path], i) => {
    const blob = blobs[i];
    if (Buffer.isBuffer(blob) && !blob.includes(0)) return [{ path, text: blob.toString() }];
    const why = Buffer.isBuffer(blob) ? "binary, or not UTF-8" : blob === "too large" ? "larger than 1 MB" : blob;
    skipped.push(`The runbook ${path} was skipped: it is ${why}.`);
    return [];
  });
  const more = skipped.length > 3 ? [`${skipped.length - 3} more runbooks were skipped.`] : [];
  return { files, notes: [...skipped.slice(0, 3), ...more] };
}
