import type { GitHubReader, GitHubWriter } from "../github/client.ts";

export const LOOKUP_ROUTES = [
  "GET /user",
  "GET /repos/{owner}/{repo}",
  "GET /repos/{owner}/{repo}/collaborators/{username}/permission",
  "GET /repos/{owner}/{repo}/issues/{issue_number}",
  "GET /repos/{owner}/{repo}/issues/{issue_number}/comments",
  "GET /repos/{owner}/{repo}/actions/runs/{run_id}/approvals",
] as const;

/** A run writes to an issue by its one comment. It cannot close, label or assign. */
export const COMMENT_ROUTES = [
  "GET /repos/{owner}/{repo}/issues/{issue_number}/comments",
  "POST /repos/{owner}/{repo}/issues/{issue_number}/comments",
  "PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}",
] as const;

export type LookupClient = GitHubReader<(typeof LOOKUP_ROUTES)[number]>;
export type CommentClient = GitHubWriter<(typeof COMMENT_ROUTES)[number]>;
