import { type Commit, readCommits } from "../git/history.ts";
import { type Repository, resolveCommit } from "../git/repository.ts";

/** A change as its caller names it. */
export interface Proposal {
  /** Names for the base. The first that is in the clone counts. */
  base: string[];
  head: string;
  /** The head's branch, if it is known. */
  branch: string | null;
}

/** What the clone holds of a proposal. Null means that it is not in the clone. */
export interface Range {
  base: string | null;
  head: string | null;
  branch: string | null;
  mergeBases: string[];
  /** Newest first. Without a base to count from, the head alone. */
  commits: Commit[];
  /** Whether `commits` are known to be the change's own, and none of them the base's. */
  isBounded: boolean;
}

export async function rangeOf(repository: Repository, proposal: Proposal): Promise<Range> {
  const names = [proposal.head, ...proposal.base];
  const [head = null, ...bases] = await Promise.all(names.map((name) => resolveCommit(repository, name)));
  const base = bases.find((sha) => sha !== null) ?? null;
  const mergeBases = base && head ? await mergeBasesOf(repository, base, head) : [];
  const isBounded = base !== null && head !== null && (mergeBases.length > 0 || !repository.shallow);
  const selection = isBounded ? ["--topo-order", `${base}..${head}`] : ["-n1", `${head}`];
  const commits = head ? await readCommits(repository, [...selection, "--"]) : [];
  return { base, head, branch: proposal.branch, mergeBases, commits, isBounded };
}

export async function mergeBasesOf({ git }: Repository, a: string, b: string): Promise<string[]> {
  return (await git(["merge-base", "--all", a, b], { accept: [1] })).toString().split("\n").filter(Boolean);
}
