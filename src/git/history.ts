import { BadArguments, Refusal } from "../core/errors.ts";
import { fieldsOf } from "./git.ts";
import { type Repository, resolveCommit, type TreeEntry } from "./repository.ts";

export interface Commit {
  sha: string;
  parents: string[];
  /** When it was committed: ISO 8601, in UTC. */
  time: string;
  author: string;
  message: string;
}

export interface EntryChange {
  path: string;
  before: TreeEntry | null;
  after: TreeEntry | null;
}

export interface ChangedCommit extends Commit {
  /** Null at a shallow clone's edge. */
  changes: EntryChange[] | null;
}

export const SHALLOW_ADVICE = "the clone is shallow: set fetch-depth: 0 on actions/checkout";

const COMMIT_FLAGS = ["-z", "--no-notes", "--no-follow", "--encoding=UTF-8", "--format=%H%x00%P%x00%ct%x00%an%x00%B"];
const COMMIT_FIELDS = 5;
const CHANGE_FLAGS = ["-r", "--raw", "--no-abbrev", "--no-renames", "--ignore-submodules=none"];

/** `selection` is git's own, such as `["--first-parent", "-n5", sha]`. Newest first. */
export async function readCommits({ git }: Repository, selection: string[]): Promise<Commit[]> {
  return parseLog(await git(["log", ...COMMIT_FLAGS, ...selection])).map(({ changes, ...commit }) => commit);
}

/** The same along first parents, with what each changed, in one process. */
export async function readHistory(
  repository: Repository,
  selection: string[],
  signal?: AbortSignal,
): Promise<ChangedCommit[]> {
  const flags = ["--first-parent", "-m", "--full-diff", "--no-relative", "-O/dev/null"];
  const root = repository.shallow ? [] : ["--root"];
  const args = ["log", ...COMMIT_FLAGS, ...CHANGE_FLAGS, ...flags, ...root, ...selection];
  const commits = parseLog(await repository.git(args, { signal }));
  return commits.map((commit) => (isShallowEdge(repository, commit) ? { ...commit, changes: null } : commit));
}

function parseLog(output: Buffer): ChangedCommit[] {
  const fields = fieldsOf(output);
  const commits: ChangedCommit[] = [];
  for (let i = 0; i < fields.length; ) {
    const [sha = "", parents = "", seconds = "", author = "", message = ""] = fields.slice(i, i + COMMIT_FIELDS);
    const changes: EntryChange[] = [];
    for (i += COMMIT_FIELDS; /^\n?:/.test(fields[i] ?? ""); i += 2) changes.push(changeOf(fields[i], fields[i + 1]));
    const time = (new Date(Number(seconds) * 1000).toJSON() ?? "").replace(".000", "");
    commits.push({ sha, parents: parents.split(" ").filter(Boolean), time, author, message: message.trim(), changes });
  }
  return commits;
}

function changeOf(summary = "", path = ""): EntryChange {
  const entry = (mode = "", oid = ""): TreeEntry | null => (mode === "000000" ? null : { mode, oid });
  const [oldMode, newMode, oldOid, newOid] = summary.trim().slice(1).split(" ");
  return { path, before: entry(oldMode, oldOid), after: entry(newMode, newOid) };
}

/** A shallow clone's oldest commit has lost its parent, and so seems to add every file. */
export function isShallowEdge(repository: Repository, commit: Commit): boolean {
  return repository.shallow && commit.parents.length === 0;
}

export async function isOnFirstParentHistory(repository: Repository, sha: string): Promise<boolean> {
  if (sha === repository.commit) return true;
  if ((await resolveCommit(repository, sha)) !== sha) return false;
  const newer = await repository.git(["rev-list", "--first-parent", repository.commit, "--not", `${sha}^@`]);
  return newer.includes(sha);
}

/** A commit of the base branch whose change can be known. */
export async function commitOfBase(repository: Repository, id: string): Promise<Commit> {
  const sha = await resolveCommit(repository, id);
  // A branch or tag could be named like a commit id.
  const [commit] = sha?.startsWith(id.toLowerCase()) ? await readCommits(repository, ["-n1", sha, "--"]) : [];
  if (!commit) {
    throw new BadArguments(`there is no commit ${id}${repository.shallow ? `, but ${SHALLOW_ADVICE}` : ""}`);
  }
  if (!(await isOnFirstParentHistory(repository, commit.sha))) {
    throw new Refusal(`${id} is not on the base branch's first-parent history; list_commits shows what was merged`);
  }
  if (isShallowEdge(repository, commit)) throw new Refusal(`what ${id} changed is unknown, as ${SHALLOW_ADVICE}`);
  return commit;
}

/** What each commit changed against its first parent. A rename is a deletion and an addition. */
export async function changesOf(
  { git }: Repository,
  commits: Pick<Commit, "sha" | "parents">[],
): Promise<EntryChange[][]> {
  const input = commits.map(({ sha, parents }) => `${[sha, ...parents.slice(0, 1)].join(" ")}\n`).join("");
  const fields = fieldsOf(await git(["diff-tree", "--stdin", "--always", "--root", "-z", ...CHANGE_FLAGS], { input }));
  const all: EntryChange[][] = [];
  for (let i = 0; i < fields.length; i++) {
    if (fields[i]?.startsWith(":")) all.at(-1)?.push(changeOf(fields[i], fields[++i]));
    else all.push([]);
  }
  return all;
}
