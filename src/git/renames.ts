// Follows files across renames, along first parents. Every bound is a count, so that two runs give one answer.
import { type ChangedCommit, changesOf, type EntryChange, readHistory } from "./history.ts";
import type { Repository } from "./repository.ts";

/** How many commits are searched for the history of a path. */
const MAX_COMMITS_BACK = 50_000;
/** How many of the newest commits are searched one by one for later renames. Older ones are compared as one. */
const MAX_COMMITS_FORWARD = 10_000;
const COMMITS_PER_WALK = 5000;
const MAX_RENAMING_COMMITS = 50;
const MAX_NAMES = 300;

export interface PathHistoryOptions {
  since?: string | undefined;
  /** How many commits to ask git for at once. */
  batch: number;
  /** An earlier name that fails this is not followed. */
  mayFollow(path: string): boolean;
  signal: AbortSignal;
}

export interface PathCommit extends ChangedCommit {
  /** Its changes to the path, under the names that it had then. */
  own: EntryChange[];
}

/** The commits that touched a file or folder, newest first. Ends with "too old" if older ones went unsearched. */
export async function* pathHistory(
  repository: Repository,
  path: string,
  { since, batch, mayFollow, signal }: PathHistoryOptions,
): AsyncGenerator<PathCommit | "too old"> {
  let names = [path];
  const isOwn = (other = ""): boolean => names.some((name) => isWithin(other, name));
  const period = since ? [`--since=${since}`] : [];
  let tip: string | undefined = repository.commit;
  for (let walked = 0; tip && names.length > 0; walked += COMMITS_PER_WALK) {
    if (walked >= MAX_COMMITS_BACK) return yield "too old";
    const end = await ancestor(repository, [...period, tip], COMMITS_PER_WALK, signal);
    while (tip && tip !== end && names.length > 0) {
      const selection = [`-n${batch}`, ...period, tip, ...(end ? [`^${end}`] : []), "--", ...names];
      const commits: ChangedCommit[] = await readHistory(repository, selection, signal);
      tip = commits.length < batch ? end : commits.at(-1)?.parents[0];
      for (const commit of commits) {
        // A list compares few files for renames, so a commit that may hide one is compared again.
        const mayHideRename =
          commit.changes?.some(({ path, before }) => !before && isOwn(path)) &&
          commit.changes.some(({ after }) => !after);
        const changes = mayHideRename ? await changesOf(repository, commit, signal) : commit.changes;
        const own = changes?.filter(({ path, from }) => isOwn(path) || isOwn(from)) ?? [];
        const arrivals = own.filter(({ from }) => from !== undefined && !isOwn(from));
        yield { ...commit, changes, own };
        if (arrivals.length === 0) continue;
        const kept = names.filter((name) => !arrivals.some(({ path }) => path === name));
        names = [...kept, ...arrivals.map(({ from = "" }) => from).filter(mayFollow)].slice(0, MAX_NAMES);
        tip = commit.parents[0];
        break;
      }
    }
  }
}

/** For each of these files of a commit, the names that it has had since, oldest first. */
export async function laterNames(
  repository: Repository,
  sha: string,
  paths: string[],
  signal?: AbortSignal,
): Promise<Map<string, string[]>> {
  const later = new Map(paths.map((path): [string, string[]] => [path, []]));
  if (sha === repository.commit || paths.length === 0) return later;
  /** From a file's present name to its name in the commit. */
  const alive = new Map(paths.map((path) => [path, path]));
  function follow(changes: EntryChange[]): void {
    for (const { from, path, after } of changes) {
      const first = alive.get(from ?? path);
      if (first === undefined || (after && from === undefined)) continue;
      alive.delete(from ?? path);
      if (!after) continue;
      alive.set(path, first);
      later.get(first)?.push(path);
    }
  }

  const horizon = await ancestor(repository, [repository.commit, `^${sha}`], MAX_COMMITS_FORWARD, signal);
  if (horizon) follow(await changesOf(repository, { sha: horizon, parents: [sha] }, signal));
  const range = ["--no-renames", "--diff-filter=D", repository.commit, `^${horizon ?? sha}`, "--"];
  let compared = 0;
  for (const commit of (await readHistory(repository, range, signal)).reverse()) {
    if (!commit.changes?.some(({ path }) => alive.has(path))) continue;
    if (++compared > MAX_RENAMING_COMMITS) break;
    follow(await changesOf(repository, commit, signal));
  }

  // Git's own revert compares the two ends, and so also finds a file that was copied first and deleted later.
  const entries = await repository.entries();
  const lost = new Set(paths.filter((path) => !entries.has(later.get(path)?.at(-1) ?? path)));
  const ends = lost.size > 0 ? await changesOf(repository, { sha: repository.commit, parents: [sha] }, signal) : [];
  for (const { from, path } of ends) if (from !== undefined && lost.has(from)) later.get(from)?.push(path);
  return later;
}

/** For each file that these changes delete, the files that have its content now. */
export async function survivingCopies(repository: Repository, changes: EntryChange[]): Promise<Map<string, string[]>> {
  const deleted = changes.flatMap(({ path, before, after }) => (before && !after ? [{ path, oid: before.oid }] : []));
  const holders = new Map(deleted.map(({ oid }): [string, string[]] => [oid, []]));
  if (holders.size > 0) for (const [path, { oid }] of await repository.entries()) holders.get(oid)?.push(path);
  return new Map(deleted.map(({ path, oid }) => [path, holders.get(oid) ?? []]));
}

export function isWithin(path: string, fileOrFolder: string): boolean {
  return path === fileOrFolder || path.startsWith(`${fileOrFolder}/`);
}

async function ancestor(
  { git }: Repository,
  selection: string[],
  distance: number,
  signal?: AbortSignal,
): Promise<string | undefined> {
  const args = ["rev-list", "--first-parent", `--skip=${distance}`, "-n1", ...selection, "--"];
  return (await git(args, { signal })).toString().trim() || undefined;
}
