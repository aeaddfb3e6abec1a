import type { GitHubWriter } from "../github/client.ts";

/** All that `apply` can ask of GitHub. None of these merges, approves, closes, or moves or deletes a ref. */
export const APPLY_ROUTES = [
  "GET /repos/{owner}/{repo}/pulls",
  "GET /repos/{owner}/{repo}/git/ref/{+ref}",
  "GET /repos/{owner}/{repo}/git/commits/{commit_sha}",
  "POST /repos/{owner}/{repo}/git/blobs",
  "POST /repos/{owner}/{repo}/git/trees",
  "POST /repos/{owner}/{repo}/git/commits",
  "POST /repos/{owner}/{repo}/git/refs",
  "POST /repos/{owner}/{repo}/pulls",
  "POST /repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers",
] as const;

export type ApplyClient = GitHubWriter<(typeof APPLY_ROUTES)[number]>;
