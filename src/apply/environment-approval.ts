import * as z from "zod";
import type { Plan } from "../core/plan.ts";
import { accountSchema, isBot, type LookupClient } from "../github/issues.ts";
import { type Approval, noApproval } from "./approval.ts";

const reviewsSchema = z.array(
  z.object({ state: z.string(), user: accountSchema, environments: z.array(z.object({ name: z.string() })) }),
);

/** Naming an Environment proves nothing, since a missing one is created unprotected. Only a recorded review counts. */
export async function environmentApproval(
  github: LookupClient,
  job: { runId: string; attempt: number; environment: string },
  plan: Plan,
  expiresMinutes: number,
): Promise<Approval> {
  if (job.attempt > 1) return noApproval("this is a re-run, and GitHub does not say which attempt was approved");
  const all = await github.get(
    "GET /repos/{owner}/{repo}/actions/runs/{run_id}/approvals",
    { run_id: job.runId },
    reviewsSchema,
  );
  const reviews = all.filter(({ environments }) =>
    environments.some(({ name }) => name.toLowerCase() === job.environment.toLowerCase()),
  );
  const rejection = reviews.find(({ state }) => state === "rejected");
  if (rejection)
    return { ...noApproval(`${rejection.user.login} rejected the plan`), rejectedBy: rejection.user.login };

  const approval = reviews.find(({ state, user }) => state === "approved" && !isBot(user));
  if (!approval) {
    return noApproval(
      `this run has no approval of the environment "${job.environment}" by a person. Give that environment required reviewers`,
    );
  }
  const age = (Date.now() - Date.parse(plan.createdAt)) / 60_000;
  if (Math.abs(age) > expiresMinutes) {
    return noApproval(
      `the plan has expired: it is ${Math.round(age)} minutes old, and approval.expires-minutes is ${expiresMinutes}`,
    );
  }
  return { approver: () => ({ by: approval.user.login }) };
}
