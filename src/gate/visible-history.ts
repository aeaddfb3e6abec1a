import {
  type ChangedCommit,
  changesOf,
  commitOfBase,
  type EntryChange,
  namesOf,
  type Reach,
  reachOf,
  readHistory,
} from "../git/history.ts";
import { type LineChange, type LineRange, traceLines, versionsIn } from "../git/line-history.ts";
import { laterNames, type PathCommit, pathHistory, survivingCopies } from "../git/renames.ts";
import type { Repository } from "../git/repository.ts";
import type { Redactor } from "../redact/redact.ts";

export interface CommitSummary extends ChangedCommit {
  /** How many secret files it changed as well. */
  hidden: number;
}

export interface CommitFilter {
  since?: string | undefined;
  until?: string | undefined;
  limit: number;
}

export interface Traced<T> {
  /** Newest first. */
  found: T[];
  /** Why older commits went unsearched, if some did. */
  stop: "secret name" | "too old" | "unreadable" | null;
}

export interface LineCommit extends LineChange {
  commit: CommitSummary;
  change: EntryChange;
}

/** The base branch's history as read tools see it. A change is hidden if either of its names is a secret file's. */
export interface History {
  reach(): Promise<Reach | null>;
  commits(filter: CommitFilter, signal: AbortSignal): Promise<CommitSummary[]>;
  /** Those that touched a file or folder, across renames. */
  commitsOf(path: string, filter: CommitFilter, signal: AbortSignal): Promise<Traced<CommitSummary>>;
  commitsOfLines(path: string, lines: LineRange, limit: number, signal: AbortSignal): Promise<Traced<LineCommit>>;
  /** Also hides a file that has had a secret name since. `moved` has the present names of those that moved. */
  commit(id: string, signal: AbortSignal): Promise<CommitSummary & { moved: Map<string, string> }>;
}

const VERSIONS_PER_BATCH = 50;
const MAX_VERSIONS = 2000;

export function visibleHistory(
  repository: Repository,
  isVisible: (path: string) => boolean,
  redactor: Redactor,
): History {
  const isShown = (change: EntryChange): boolean => namesOf(change).every(isVisible);
  let reach: Promise<Reach | null> | undefined;

  function summarise({ sha, parents, time, author, ...commit }: ChangedCommit, keep = isShown): CommitSummary {
    const changes = commit.changes?.filter(keep) ?? null;
    const hidden = (commit.changes?.length ?? 0) - (changes?.length ?? 0);
    return { sha, parents, time, author, message: redactor.redact(commit.message), changes, hidden };
  }

  return {
    reach: () => (reach ??= reachOf(repository)),

    async commits({ since, until, limit }, signal) {
      const period = [since && `--since=${since}`, until && `--until=${until}`].filter((flag) => flag) as string[];
      const commits = await readHistory(repository, [`-n${limit}`, ...period, repository.commit, "--"], signal);
      return commits.map((commit) => summarise(commit));
    },

    async commitsOf(path, { since, until, limit }, signal) {
      const traced: Traced<CommitSummary> = { found: [], stop: null };
      // Commits after `until` are read too, for their renames.
      const batch = until ? Math.max(limit, 200) : limit;
      for await (const commit of pathHistory(repository, path, { since, batch, mayFollow: isVisible, signal })) {
        if (commit === "too old") return { ...traced, stop: commit };
        if (commit.own.some((change) => isVisible(change.path) && !isShown(change))) traced.stop = "secret name";
        if (until && Date.parse(commit.time) > Date.parse(until)) continue;
        // Its own changes come first, as a list names only a few.
        const changes = commit.changes && [...new Set([...commit.own, ...commit.changes])];
        if (traced.found.push(summarise({ ...commit, changes })) === limit) break;
      }
      return traced;
    },

    async commitsOfLines(path, lines, limit, signal) {
      const found: LineCommit[] = [];
      const history = pathHistory(repository, path, { batch: VERSIONS_PER_BATCH, mayFollow: isVisible, signal });
      let after = lines;
      for (let read = 0; read < MAX_VERSIONS; read += VERSIONS_PER_BATCH) {
        const { commits, end } = await nextVersions(history);
        const versions = await versionsIn(repository, commits);
        for (const commit of commits) {
          const [change] = commit.own;
          if (!change) return { found, stop: null };
          if (!isShown(change)) return { found, stop: "secret name" };
          const traced = traceLines(change, after, versions);
          if (!traced) return { found, stop: "unreadable" };
          if (traced.isTouched) found.push({ commit: summarise(commit), change, before: traced.before, after });
          after = traced.before;
          if (!change.before || after.start >= after.end || found.length === limit) return { found, stop: null };
        }
        if (end !== undefined) return { found, stop: end };
      }
      return { found, stop: "too old" };
    },

    async commit(id, signal) {
      const commit = await commitOfBase(repository, id);
      const changes = await changesOf(repository, commit, signal);
      const paths = changes.filter((change) => change.after && isShown(change)).map(({ path }) => path);
      const later = await laterNames(repository, commit.sha, paths, signal);
      const copies = await survivingCopies(repository, changes);
      const keep = (change: EntryChange): boolean =>
        isShown(change) && (later.get(change.path) ?? copies.get(change.path) ?? []).every(isVisible);
      const summary = summarise({ ...commit, changes }, keep);
      const moved = new Map<string, string>();
      for (const { path } of summary.changes ?? []) {
        const now = later.get(path)?.at(-1) ?? path;
        if (now !== path) moved.set(path, now);
      }
      return { ...summary, moved };
    },
  };
}

/** One batch of a file's commits, ending early at the one that made the file. `end` is set after the last batch. */
async function nextVersions(
  history: ReturnType<typeof pathHistory>,
): Promise<{ commits: PathCommit[]; end?: "too old" | null }> {
  const commits: PathCommit[] = [];
  while (commits.length < VERSIONS_PER_BATCH) {
    const next = await history.next();
    if (next.done || next.value === "too old") return { commits, end: next.done ? null : "too old" };
    commits.push(next.value);
    if (!next.value.own[0]?.before) return { commits, end: null };
  }
  return { commits };
}
