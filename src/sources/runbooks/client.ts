import { isRegular, type Repository } from "../../git/repository.ts";
import type { PathRules } from "../../policy/paths.ts";
import type { Redactor } from "../../redact/redact.ts";
import { type Found, finderOf, type Search } from "../../runbooks/finder.ts";
import type { RunbookFile } from "../../runbooks/search.ts";

export interface Runbooks {
  paths: string[];
  /** The files that were skipped, and why. */
  notes: string[];
  find(search: Search): Found | null;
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
