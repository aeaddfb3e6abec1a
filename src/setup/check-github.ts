import * as z from "zod";
import { messageOf } from "../core/errors.ts";
import type { Connection } from "../github/connection.ts";
import { answered } from "../github/error.ts";
import { type GitHubReader, gitHubReader } from "../github/reader.ts";
import { type Finding, ok, problem, unknown } from "../report/finding.ts";
import { isComputed } from "../workflows/steps.ts";

const ROUTES = [
  "GET /repos/{owner}/{repo}",
  "GET /repos/{owner}/{repo}/labels/{name}",
  "GET /repos/{owner}/{repo}/actions/permissions/workflow",
  "GET /repos/{owner}/{repo}/rules/branches/{branch}",
  "GET /repos/{owner}/{repo}/branches/{branch}",
  "GET /repos/{owner}/{repo}/branches/{branch}/protection",
] as const;

const repositorySchema = z.object({
  private: z.boolean(),
  default_branch: z.string(),
  archived: z.boolean().optional(),
  has_issues: z.boolean().optional(),
  permissions: z.object({ admin: z.boolean() }).optional(),
});

/** A repository that the token can see. */
export interface Remote {
  github: GitHubReader<(typeof ROUTES)[number]>;
  about: z.infer<typeof repositorySchema>;
}

export async function openRemote(connection: Connection | null): Promise<{ remote: Remote | null; finding: Finding }> {
  const without = (finding: Finding): { remote: null; finding: Finding } => ({ remote: null, finding });
  if (!connection) {
    const fix = "Set GITHUB_TOKEN, and either GITHUB_REPOSITORY or an origin remote.";
    return without(unknown("repository", "There is no token for GitHub, or no repository's name", fix));
  }
  const github = gitHubReader(connection, ROUTES);
  try {
    const about = await github.get("GET /repos/{owner}/{repo}", {}, repositorySchema);
    const finding =
      about.archived || about.has_issues === false
        ? problem("repository", "It is archived, or has issues switched off", "Change that under Settings > General.")
        : ok("repository", `The token can read ${connection.repository}`);
    return { remote: { github, about }, finding };
  } catch (error) {
    if (answered(error, 401)) return without(problem("repository", messageOf(error), "Replace the GitHub token."));
    return without(unknown("repository", messageOf(error), "Check the repository's name and the token's access."));
  }
}

/** What the rulesets ask of a branch of this name, whether or not it exists. */
export function activeRules<T>({ github }: Remote, branch: string, rule: z.ZodType<T>): Promise<T[]> {
  return github.list("GET /repos/{owner}/{repo}/rules/branches/{branch}", { branch }, rule).catch((error: unknown) => {
    // On a plan without rulesets, none is in force.
    if (answered(error, 403, /upgrade/i)) return [];
    throw error;
  });
}

export async function checkLabel({ github }: Remote, name: string): Promise<Finding> {
  if (isComputed(name)) return unknown("label", `The workflow computes its labels: ${name}`, "Give doctor the labels.");
  try {
    await github.get("GET /repos/{owner}/{repo}/labels/{name}", { name }, z.object({ name: z.string() }));
    return ok("label", `"${name}" exists`);
  } catch (error) {
    if (answered(error, 404)) return problem("label", `"${name}" does not exist`, "Create it under Issues > Labels.");
    return unknown("label", messageOf(error), 'Run doctor again, with a token that has "issues: read".');
  }
}

export async function checkPullRequestSetting({ github, about }: Remote): Promise<Finding> {
  const name = "pull requests";
  const fix = 'Under Settings > Actions > General, turn on "Allow GitHub Actions to create and approve pull requests".';
  const question = "whether Actions may open pull requests";
  if (!about.permissions?.admin) return unknown(name, `Only an administrator's token can see ${question}`, fix);
  try {
    const reply = z.object({ can_approve_pull_request_reviews: z.boolean() });
    const setting = await github.get("GET /repos/{owner}/{repo}/actions/permissions/workflow", {}, reply);
    if (setting.can_approve_pull_request_reviews) return ok(name, "Actions may open them");
    return problem(name, "Actions may not open them", fix);
  } catch (error) {
    return unknown(name, `This token could not see ${question}: ${messageOf(error)}`, fix);
  }
}
