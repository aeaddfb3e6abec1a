import { isDeepStrictEqual } from "node:util";
import type { FileChange, FileVersion } from "../core/effect.ts";
import { BadArguments, Refusal } from "../core/errors.ts";
import { changesOf, type EntryChange, isOnFirstParentHistory } from "../sources/history.ts";
import { type Entry, isRegular, type Repository, resolveCommit } from "../sources/repository.ts";
import { revertedFiles } from "../tools/change/revert.ts";
import { type ChangeKind, changeViolations, pathViolations, type Violation } from "../tools/change/rules.ts";
import { openRevertPullRequest } from "../tools/pull-requests.ts";
import type { PlanContext } from "../tools/tool.ts";

/** One change of the agent's: all that differs between two commits. */
export interface Change {
  from: string;
  to: string;
  /** The commits that it claims to revert. */
  reverts: string[];
  /** They must all be on the first-parent history of one of these. */
  histories: string[];
}

export type Breach = Violation & { line?: number };

export function kindOf({ reverts }: Change): ChangeKind {
  return reverts.length > 0 ? "revert" : "edit";
}

export async function entriesChanged({ from, to }: Change, { repository }: PlanContext): Promise<EntryChange[]> {
  return (await changesOf(repository, [{ sha: to, parents: [from] }])).flat();
}

/** What the gate would say of this change. `context` is the base's: its commit and its policy. */
export async function breachesOf(change: Change, context: PlanContext): Promise<Breach[]> {
  const entries = await entriesChanged(change, context);
  const paths = entries.map(({ path }) => path);
  const forbidden = pathViolations(kindOf(change), paths, context);
  if (forbidden.length > 0) return forbidden;

  const { files, unreadable } = await load(entries, context);
  if (unreadable.length > 0) return unreadable;
  const violations = changeViolations(kindOf(change), files, context);
  if (kindOf(change) === "revert") violations.push(...(await revertViolations(change, files, context)));
  return violations.map((violation) => {
    const file = files.find(({ path }) => path === violation.path);
    return file ? { ...violation, line: firstChangedLine(file) } : violation;
  });
}

async function load(
  entries: EntryChange[],
  { repository }: PlanContext,
): Promise<{ files: FileChange[]; unreadable: Violation[] }> {
  // A link or a submodule is refused by its mode, and a submodule has no content here.
  const sides = entries.flatMap(({ before, after }) => [before, after]).filter((entry) => entry !== null);
  const oids = sides.filter(isRegular).map(({ oid }) => oid);
  const blobs = await repository.blobs(oids);
  const unreadable: Violation[] = [];
  function version(path: string, entry: Entry | null): FileVersion | null {
    if (!entry) return null;
    const blob = isRegular(entry) ? blobs[oids.indexOf(entry.oid)] : Buffer.alloc(0);
    if (Buffer.isBuffer(blob)) return { mode: entry.mode, bytes: blob };
    unreadable.push({ path, message: `${path} is ${blob}, so it cannot be judged` });
    return null;
  }
  const files = entries.map(({ path, before, after }) => ({
    path,
    before: version(path, before),
    after: version(path, after),
  }));
  return { files, unreadable };
}

async function revertViolations(change: Change, files: FileChange[], context: PlanContext): Promise<Violation[]> {
  const refused = (why: string): Violation[] => [{ path: null, message: `the claimed revert is refused: ${why}` }];
  const claim = openRevertPullRequest.args.safeParse({ title: "Revert", shas: change.reverts });
  if (!claim.success)
    return refused(`its trailers must name commits as the gate takes them (${claim.error.issues[0]?.message})`);
  const history = await historyOf(change, context.repository);
  if (!history) return refused("it names a commit that is not on the base branch's first-parent history");
  // The files to restore are those that the change started from.
  const repository = { ...history, entries: context.repository.at(change.from).entries };
  try {
    const { changes: expected } = await revertedFiles(change.reverts, repository, context);
    const outcome = (changes: FileChange[], path: string): FileVersion | null | undefined =>
      changes.find((file) => file.path === path)?.after;
    return [...new Set([...files, ...expected].map(({ path }) => path))]
      .filter((path) => !isDeepStrictEqual(outcome(files, path), outcome(expected, path)))
      .map((path) => ({ path, message: `${path} is not what the claimed revert makes of it` }));
  } catch (error) {
    if (error instanceof Refusal || error instanceof BadArguments) return refused(error.message);
    throw error;
  }
}

async function historyOf({ reverts, histories }: Change, repository: Repository): Promise<Repository | null> {
  // An id that names no commit is left to the gate's own refusal.
  const shas = (await Promise.all(reverts.map((id) => resolveCommit(repository, id)))).filter((sha) => sha !== null);
  for (const history of histories.map((tip) => repository.at(tip))) {
    if ((await Promise.all(shas.map((sha) => isOnFirstParentHistory(history, sha)))).every(Boolean)) return history;
  }
  return null;
}

function firstChangedLine({ before, after }: FileChange): number {
  const [old = [], now = []] = [before, after].map((version) => version?.bytes.toString().split("\n"));
  return Math.max(1, now.findIndex((line, index) => line !== old[index]) + 1);
}
