import { isRegular, type Repository } from "./repository.ts";

export interface TermCounts {
  path: string;
  length: number;
  /** In the order of the terms. */
  counts: number[];
}

/** Only one batch is in memory at a time. */
const FILES_PER_BATCH = 500;
/** A larger file is nearly always generated, and its start says what it is. */
const MAX_SCANNED_BYTES = 200_000;

const ALPHANUMERIC = /[a-z\d]/;

export function countTerms(text: string, terms: string[]): number[] {
  const lower = text.toLowerCase();
  return terms.map((term) => {
    let count = 0;
    for (let at = lower.indexOf(term); at >= 0; at = lower.indexOf(term, at + term.length)) {
      if (!isPartOfCode(lower, at, at + term.length)) count++;
    }
    return count;
  });
}

/** A piece of a hash or a password is no match, so that a ranking cannot confirm a guess at one piece by piece. */
function isPartOfCode(text: string, start: number, end: number): boolean {
  let [from, to] = [start, end];
  while (from > start - 30 && ALPHANUMERIC.test(text[from - 1] ?? "")) from--;
  while (to < end + 30 && ALPHANUMERIC.test(text[to] ?? "")) to++;
  return to - from > Math.max(end - start, 7) && /\d/.test(text.slice(from, to).replace(/\d$/, ""));
}

export async function countInBlobs(
  repository: Repository,
  paths: string[],
  terms: string[],
  signal: AbortSignal,
): Promise<TermCounts[]> {
  const entries = await repository.entries();
  const files = paths.flatMap((path) => {
    const entry = entries.get(path);
    return entry && isRegular(entry) ? [{ path, oid: entry.oid }] : [];
  });
  const counted: TermCounts[] = [];
  for (let start = 0; start < files.length && !signal.aborted; start += FILES_PER_BATCH) {
    const batch = files.slice(start, start + FILES_PER_BATCH);
    const blobs = await repository.blobs(batch.map(({ oid }) => oid));
    for (const [i, { path }] of batch.entries()) {
      const blob = blobs[i];
      if (!Buffer.isBuffer(blob) || blob.includes(0)) continue;
      counted.push({
        path,
        length: blob.length,
        counts: countTerms(blob.toString("utf8", 0, MAX_SCANNED_BYTES), terms),
      });
    }
  }
  return counted;
}
