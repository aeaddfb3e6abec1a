// Every write to GitHub that this program can make, and all that each may carry.
// None merges, approves, closes or relabels, and none moves or deletes a ref.
import * as z from "zod";
import { BRANCH_PREFIX } from "../core/plan.ts";
import { markerOf } from "./marker.ts";

/** What one client may write to. Whoever builds it has shown that these are the run's own. */
export interface WriteScope {
  issue?: number;
  comment?: () => number | null;
  branch?: string;
  pull?: () => number | null;
}

const OUR_BRANCH = new RegExp(`^${BRANCH_PREFIX}(?:issue-\\d+|incident)-[0-9a-f]{8}$`);

const sha = z.string().min(1);
const only = (allowed: number | null | undefined): z.ZodType => z.int().refine((given) => given === allowed);
const branch = (scope: WriteScope, prefix = ""): z.ZodType =>
  z.string().refine((given) => OUR_BRANCH.test(scope.branch ?? "") && given === prefix + scope.branch);
/** A report of ours, whose marker names this comment, or 0 for one that does not exist yet. */
const report = (id: number | null | undefined): z.ZodType =>
  z.string().refine((body) => markerOf(body)?.comment === id);

const file = { path: z.string(), mode: z.enum(["100644", "100755"]), type: z.literal("blob") };
const treeEntry = z.union([
  z.strictObject({ ...file, sha: sha.nullable() }),
  z.strictObject({ ...file, content: z.string() }),
]);

export const WRITES = {
  "POST /repos/{owner}/{repo}/issues/{issue_number}/comments": (scope) => ({
    issue_number: only(scope.issue),
    body: report(0),
  }),
  "PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}": (scope) => ({
    comment_id: only(scope.comment?.()),
    body: report(scope.comment?.()),
  }),
  "POST /repos/{owner}/{repo}/git/blobs": () => ({ content: z.string(), encoding: z.literal("base64") }),
  // Without base_tree, every other file would be deleted.
  "POST /repos/{owner}/{repo}/git/trees": () => ({ base_tree: sha, tree: z.array(treeEntry).min(1) }),
  // With no author given, GitHub signs a bot's commit.
  "POST /repos/{owner}/{repo}/git/commits": () => ({ message: z.string(), tree: sha, parents: z.tuple([sha]) }),
  "POST /repos/{owner}/{repo}/git/refs": (scope) => ({ ref: branch(scope, "refs/heads/"), sha }),
  "POST /repos/{owner}/{repo}/pulls": (scope) => ({
    head: branch(scope),
    base: z.string(),
    title: z.string(),
    body: z.string(),
    draft: z.boolean(),
  }),
  "POST /repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers": (scope) => ({
    pull_number: only(scope.pull?.()),
    reviewers: z.array(z.string()),
    team_reviewers: z.array(z.string()).optional(),
  }),
} satisfies Record<string, (scope: WriteScope) => Record<string, z.ZodType>>;

export type WriteRoute = keyof typeof WRITES;

export function requireAllowedWrite(route: WriteRoute, params: unknown, scope: WriteScope): void {
  if (!Object.hasOwn(WRITES, route)) throw new Error(`this GitHub client may not call ${route}`);
  const [issue] = z.strictObject(WRITES[route](scope)).safeParse(params).error?.issues ?? [];
  if (issue)
    throw new Error(`this GitHub client may not call ${route} with that ${String(issue.path[0] ?? "parameter")}`);
}
