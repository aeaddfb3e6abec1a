// Which commits changed a range of lines. `git log -L` has no bound, and would follow a file to any earlier name.
import { diffArrays } from "diff";
import type { EntryChange } from "./history.ts";
import type { PathCommit } from "./renames.ts";
import { isRegular, type Repository, type TreeEntry } from "./repository.ts";

/** Counted from 0, without `end`. */
export interface LineRange {
  start: number;
  end: number;
}

export interface LineChange {
  /** Where the lines were before the commit. It is empty if the commit added them all. */
  before: LineRange;
  after: LineRange;
}

/** Bounds a diff's work. Beyond it, all that lies between the first and the last difference counts as changed. */
const MAX_CHANGED_LINES = 2000;

/** Each version's bytes by its object id. One that is too large, or not a file in this clone, is left out. */
export async function versionsIn(repository: Repository, commits: PathCommit[]): Promise<Map<string, Buffer>> {
  const sides = commits.flatMap(({ own }) => own.flatMap(({ before, after }) => [before, after]));
  const oids = [...new Set(sides.flatMap((entry) => (entry && isRegular(entry) ? [entry.oid] : [])))];
  const blobs = await repository.blobs(oids);
  return new Map(oids.flatMap((oid, i) => (Buffer.isBuffer(blobs[i]) ? [[oid, blobs[i]] as const] : [])));
}

/** Where these lines were before a change, and whether it touched them. Null if a version cannot be read. */
export function traceLines(
  change: EntryChange,
  range: LineRange,
  versions: Map<string, Buffer>,
): { before: LineRange; isTouched: boolean } | null {
  const linesOf = (entry: TreeEntry | null): string[] | undefined =>
    entry ? versions.get(entry.oid)?.toString("latin1").split(/\r?\n/) : [];
  const [old, now] = [linesOf(change.before), linesOf(change.after)];
  if (!old || !now) return null;

  const before = { ...range };
  let isTouched = false;
  for (const hunk of hunksOf(old, now)) {
    const { start, end } = hunk.after;
    if (start >= range.end) break;
    isTouched ||= end > range.start;
    if (end <= range.start) before.start = range.start + hunk.before.end - end;
    else if (start <= range.start) before.start = hunk.before.start;
    before.end = hunk.before.end + Math.max(0, range.end - end);
  }
  return { before, isTouched };
}

function hunksOf(old: string[], now: string[]): LineChange[] {
  const shortest = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < shortest && old[head] === now[head]) head++;
  while (head + tail < shortest && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  const middle = (lines: string[]): string[] => lines.slice(head, lines.length - tail);
  const runs = diffArrays(middle(old), middle(now), { maxEditLength: MAX_CHANGED_LINES });
  if (!runs) {
    return [{ before: { start: head, end: old.length - tail }, after: { start: head, end: now.length - tail } }];
  }

  const hunks: LineChange[] = [];
  let [inOld, inNow] = [head, head];
  for (const { added, removed, count } of runs) {
    const last = hunks.at(-1);
    if ((added || removed) && (last?.before.end !== inOld || last.after.end !== inNow)) {
      hunks.push({ before: { start: inOld, end: inOld }, after: { start: inNow, end: inNow } });
    }
    if (!added) inOld += count;
    if (!removed) inNow += count;
    const open = hunks.at(-1);
    if (open && (added || removed)) [open.before.end, open.after.end] = [inOld, inNow];
  }
  return hunks.flatMap(lineByLine);
}

/** A block that kept its length is taken to have kept its order, so that one line does not inherit its neighbours' history. */
function lineByLine({ before, after }: LineChange): LineChange[] {
  const length = after.end - after.start;
  if (before.end - before.start !== length) return [{ before, after }];
  const line = ({ start }: LineRange, i: number): LineRange => ({ start: start + i, end: start + i + 1 });
  return Array.from({ length }, (_, i) => ({ before: line(before, i), after: line(after, i) }));
}
