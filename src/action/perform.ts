import { apply } from "../apply/apply.ts";
import { actionExecutors } from "../apply/pull-request.ts";
import type { SealedPlan } from "../core/plan.ts";
import type { Approver } from "../gate/decide.ts";
import { concludeApply, type Ending } from "../run/conclude.ts";
import { baseBranchOf, type Job } from "./job.ts";
import type { Session } from "./session.ts";

/** The step from a plan to a pull request, in one job or in the second of two. */
export async function performPlan(
  job: Job,
  session: Session,
  plan: SealedPlan,
  approver: Approver,
  cancelled: AbortSignal,
): Promise<Ending> {
  const { checkout, policy, rung, redactor, connection, inputs } = job;
  const { audit, journal } = session;
  const { dryRun } = inputs;
  const executors = actionExecutors({
    connection,
    baseBranch: baseBranchOf(job),
    policy,
    audit,
    links: journal.links,
    dryRun,
    cancelled,
  });
  return concludeApply(
    await apply(plan, { repository: checkout, policy, rung, redactor, audit, approver, executors }),
    dryRun,
  );
}

/** Nobody can be asked in the middle of a job, so whoever started the run answers, and the review is the second key. */
export function standingApproval(login: string): Approver {
  return (need) => (need === "standing" ? { by: `standing:${login}` } : { refused: "it needs an explicit approval" });
}
