// Which changes are the agent's.
import { BRANCH_PREFIX, TRAILERS } from "../core/plan.ts";
import type { Commit } from "../git/history.ts";

/** A whole hash, or a short one that ends its line. Words after a trailer's name are prose about it. */
const HASH = String.raw`([0-9a-f]{40,}|[0-9a-f]{7,}(?=[ \t]*$))`;
/** Looser than git's own reading, because a squash indents, quotes and repeats the messages that it joins. */
const TRAILER = new RegExp(String.raw`^[ \t>*-]*(${Object.values(TRAILERS).join("|")})[ \t]*:[ \t]*${HASH}`, "gim");
const QUEUE_PREFIX = "gh-readonly-queue/";
const MERGE_OF_AGENTS_BRANCH = new RegExp(String.raw`^Merge pull request #\d+ from [^/\s]+/${BRANCH_PREFIX}`);

export function isAgentsBranch(branch: string | null): boolean {
  return branch?.startsWith(BRANCH_PREFIX) ?? false;
}

/** In the merge queue, the name of the agent's branch lives on only in the subject of its merge. */
export function isAgentsCommit({ message }: Commit, branch: string | null): boolean {
  const isQueued = branch?.startsWith(QUEUE_PREFIX) ?? false;
  return message.search(TRAILER) >= 0 || (isQueued && MERGE_OF_AGENTS_BRANCH.test(message));
}

export function claimedReverts(commits: Commit[]): string[] {
  const trailers = commits.flatMap(({ message }) => [...message.matchAll(TRAILER)]);
  const claims = trailers.filter(([, key]) => key?.toLowerCase() === TRAILERS.reverts.toLowerCase());
  return [...new Set(claims.map(([, , id = ""]) => id))];
}
