import type { FileChange, FileVersion } from "../../core/effect.ts";
import { Refusal } from "../../core/errors.ts";
import { type Commit, changesOf, commitOfBase, type EntryChange } from "../../git/history.ts";
import { mergeFile } from "../../git/merge.ts";
import { isRegular, type Repository, type TreeEntry } from "../../git/repository.ts";
import type { Rules } from "../tool.ts";
import { pathViolations } from "./rules.ts";

export interface Revert {
  /** Full ids, newest first. */
  shas: string[];
  changes: FileChange[];
}

/** What reverting these commits of the base branch would change, each against its first parent. */
export async function revertedFiles(ids: string[], repository: Repository, rules: Rules): Promise<Revert> {
  const commits = await newestFirst(repository, await Promise.all(ids.map((id) => commitOfBase(repository, id))));
  const root = commits.find(({ parents }) => parents.length === 0);
  if (root) throw new Refusal(`${root.sha.slice(0, 7)} is the first commit, with nothing before it to restore`);

  const steps = (await changesOf(repository, commits)).flat();
  const paths = [...new Set(steps.map(({ path }) => path))].sort();
  const secret = paths.some((path) => rules.paths.whyUnreadable(path));
  if (secret) throw new Refusal("the revert would touch a secret file");
  const [violation] = pathViolations("revert", paths, rules);
  if (violation) throw new Refusal(violation.message);

  const entries = await repository.entries();
  const changes: FileChange[] = [];
  for (const path of paths) {
    const own = steps.filter((step) => step.path === path);
    const change = await revertFile(repository, path, entries.get(path) ?? null, own);
    if (!same(change.before, change.after)) changes.push(change);
  }
  return { shas: commits.map(({ sha }) => sha), changes };
}

async function newestFirst(repository: Repository, commits: Commit[]): Promise<Commit[]> {
  const unique = [...new Map(commits.map((commit) => [commit.sha, commit])).values()];
  if (unique.length === 1) return unique;
  const order = await repository.git(["rev-list", "--first-parent", repository.commit]);
  return unique.sort((a, b) => order.indexOf(a.sha) - order.indexOf(b.sha));
}

async function revertFile(
  repository: Repository,
  path: string,
  entry: TreeEntry | null,
  steps: EntryChange[],
): Promise<FileChange> {
  const [before = null, ...versions] = await load(repository, path, [
    entry,
    ...steps.flatMap((s) => [s.after, s.before]),
  ]);
  let current = before;
  for (let i = 0; i < versions.length; i += 2) {
    const [made = null, original = null] = versions.slice(i, i + 2);
    if (made && original && made.mode !== original.mode) throw new Refusal(`${path} would change its mode`);
    if (same(current, made) || same(current, original)) {
      current = original;
      continue;
    }
    const bytes = current && made && original ? await mergeFile(repository, [current, made, original]) : null;
    if (!current || !bytes) throw new Refusal(`the revert conflicts with a later change to ${path}`);
    current = { mode: current.mode, bytes };
  }
  return { path, before, after: current };
}

async function load(
  repository: Repository,
  path: string,
  entries: (TreeEntry | null)[],
): Promise<(FileVersion | null)[]> {
  const present = entries.filter((entry) => entry !== null);
  if (!present.every(isRegular)) throw new Refusal(`${path} is a symbolic link or a submodule`);
  const blobs = await repository.blobs(present.map(({ oid }) => oid));
  return entries.map((entry) => {
    if (!entry) return null;
    const bytes = blobs[present.indexOf(entry)];
    if (!Buffer.isBuffer(bytes)) throw new Refusal(`${path} is ${bytes}`);
    if (bytes.includes(0)) throw new Refusal(`${path} is binary, or not UTF-8`);
    return { mode: entry.mode, bytes };
  });
}

function same(a: FileVersion | null, b: FileVersion | null): boolean {
  return a && b ? a.mode === b.mode && a.bytes.equals(b.bytes) : a === b;
}
