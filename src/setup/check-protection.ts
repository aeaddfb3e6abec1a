// GitHub guards a branch in two ways, by rulesets and by classic protection. Either is enough.
import * as z from "zod";
import { messageOf } from "../core/errors.ts";
import { type Finding, ok, problem, unknown } from "../report/finding.ts";
import { type ActionStep, isComputed } from "../workflows/steps.ts";
import { activeRules, type Remote } from "./check-github.ts";

/** A string says why that part could not be seen. */
interface Guard {
  reviews: number | string;
  checks: string[] | string;
}

const reviewCount = z.object({ required_approving_review_count: z.number().default(0) });
const ruleSchema = z.object({
  parameters: reviewCount
    .extend({ required_status_checks: z.array(z.object({ context: z.string() })).default([]) })
    .prefault({}),
});
const statusChecks = z.object({ enforcement_level: z.string().optional(), contexts: z.array(z.string()).default([]) });
const branchSchema = z.object({
  protected: z.boolean(),
  protection: z.object({ enabled: z.boolean().optional(), required_status_checks: statusChecks.optional() }).optional(),
});

const OPEN: Guard = { reviews: 0, checks: [] };
const CLASSIC_HIDDEN = "this token cannot see its classic protection";
const LOOK = "Run doctor with an administrator's token, or look under Settings > Rules and Settings > Branches.";

export async function checkProtection(remote: Remote, verifying: ActionStep[]): Promise<Finding[]> {
  const unseen = (error: unknown): Guard => ({ reviews: messageOf(error), checks: messageOf(error) });
  const guards = await Promise.all([rulesets(remote).catch(unseen), classic(remote).catch(unseen)]);
  const branch = remote.about.default_branch;
  return [checkReview(branch, guards), checkRequired(branch, guards, verifying)];
}

function checkReview(branch: string, guards: Guard[]): Finding {
  const name = "branch protection";
  const counts = guards.map(({ reviews }) => reviews);
  if (counts.some((count) => typeof count === "number" && count > 0)) return ok(name, `${branch} requires a review`);
  const hidden = counts.find((count) => typeof count === "string");
  if (hidden) return unknown(name, `No required review of ${branch} was seen, but ${hidden}`, LOOK);
  return problem(name, `${branch} requires no review`, "Under Settings > Rules, require one approval before merging.");
}

function checkRequired(branch: string, guards: Guard[], verifying: ActionStep[]): Finding {
  const name = "required check";
  const jobs = verifying.length > 0 ? verifying.map(({ job }) => job.name) : ["verify-policy"];
  const required = guards.flatMap(({ checks }) => (typeof checks === "string" ? [] : checks));
  // A job of a reusable workflow is named after its caller too.
  const found = required.find((check) => jobs.some((job) => check === job || check.endsWith(` / ${job}`)));
  if (found) return ok(name, `${branch} requires "${found}"`);
  const missing = `"${jobs[0]}" is not among the required checks of ${branch}`;
  const hidden = jobs.some(isComputed)
    ? "the workflow computes the job's name"
    : guards.map(({ checks }) => checks).find((checks) => typeof checks === "string");
  if (hidden) return unknown(name, `${missing} that were seen, but ${hidden}`, LOOK);
  const first = verifying.length > 0 ? "" : "Add the workflow with runbook-gate init. ";
  return problem(name, missing, `${first}Under Settings > Rules, require the status check "${jobs[0]}".`);
}

async function rulesets(remote: Remote): Promise<Guard> {
  const rules = await activeRules(remote, remote.about.default_branch, ruleSchema);
  return {
    reviews: Math.max(0, ...rules.map(({ parameters }) => parameters.required_approving_review_count)),
    checks: rules.flatMap(({ parameters }) => parameters.required_status_checks.map(({ context }) => context)),
  };
}

async function classic({ github, about }: Remote): Promise<Guard> {
  const branch = about.default_branch;
  const { protection, ...summary } = await github.get(
    "GET /repos/{owner}/{repo}/branches/{branch}",
    { branch },
    branchSchema,
  );
  if (!summary.protected || protection?.enabled === false) return OPEN;
  const status = protection?.required_status_checks;
  const checks = status?.enforcement_level === "off" ? [] : (status?.contexts ?? CLASSIC_HIDDEN);
  if (!about.permissions?.admin) return { checks, reviews: CLASSIC_HIDDEN };
  const reply = z.object({ required_pull_request_reviews: reviewCount.prefault({}) });
  const reviews = await github
    .get("GET /repos/{owner}/{repo}/branches/{branch}/protection", { branch }, reply)
    .then((full) => full.required_pull_request_reviews.required_approving_review_count, messageOf);
  return { checks, reviews };
}
