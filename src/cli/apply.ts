import { apply } from "../apply/apply.ts";
import { commandExecutor, requireCommandUser, unixUser } from "../apply/command.ts";
import { fileApproval } from "../apply/file-approval.ts";
import { auditLog } from "../audit/log.ts";
import { type AuditRecord, recordsOf } from "../audit/records.ts";
import type { Ending, Step } from "../core/ending.ts";
import { Refusal, SettingsError } from "../core/errors.ts";
import { type Plan, pullRequestOf, type SealedPlan } from "../core/plan.ts";
import { stepLines } from "../report/attempts.ts";
import type { Applier, Host } from "../run/host.ts";
import { operatorTrigger } from "../run/in-folder.ts";
import { pullRequestExecutors } from "../run/pull-request.ts";
import { applyDelivered } from "../run/run.ts";
import { type LocalContext, openLocal, stateFolder } from "./local.ts";
import { lockPlanFolder, readPlanFolder, showPlan } from "./plan-folder.ts";
import { requirePublishable } from "./publication.ts";
import { interruption, print, withProgress } from "./terminal.ts";

export interface ApplyOptions {
  repo: string;
  policy?: string;
  approvals?: string;
  execute?: boolean;
}

export async function applyCommand(folder: string, options: ApplyOptions): Promise<number> {
  const context = await openLocal(options);
  if (options.execute) lockPlanFolder(folder);
  const { sealed, log } = readPlanFolder(folder);
  const { plan } = sealed;
  const { policy, redactor, repository } = context;
  if (plan.repository?.toLowerCase() !== repository?.toLowerCase()) {
    throw new Refusal(
      `the plan is for the repository ${plan.repository ?? "(none)"}, and this is ${repository ?? "(none)"}`,
    );
  }
  await requirePublishable(plan, log.records, context);

  const folders = { plan: folder, approvals: options.approvals ?? stateFolder("approvals"), used: stateFolder("used") };
  const approval = fileApproval(folders, sealed, policy, log.records);
  if (!options.execute) return dryRun(sealed, log.records, context, approval);

  const target = pullRequestOf(plan) && pullRequestTarget(context, log.records);
  const applier: Applier = {
    approval: async () => ({
      approver: approval.approver,
      redeem(effects) {
        if (effects.some(({ kind }) => kind === "command")) requireCommandUser(policy);
        return approval.redeem(effects);
      },
    }),
    executors: (run) => ({
      command: commandExecutor({ ...run, policy, redactor, env: process.env, workFolder: stateFolder("work") }),
      ...(target && pullRequestExecutors(run, target)),
    }),
  };
  const host: Host = {
    context,
    origin: { actor: unixUser(), repository, issue: plan.issue, runId: null },
    trigger: operatorTrigger(null),
    rung: plan.rung,
    output: { openFolder: () => folder, cancellation: interruption, comments: false },
  };
  const { ending } = await withProgress(
    () => "applying the plan",
    () => applyDelivered(host, { plan: sealed, log }, applier),
  );
  printSteps(plan, ending);
  return ending.outcome === "proposed" ? 0 : 1;
}

function pullRequestTarget(
  { connection, checkout, policy }: LocalContext,
  records: AuditRecord[],
): Parameters<typeof pullRequestExecutors>[1] {
  if (!connection)
    throw new SettingsError("Opening a pull request needs GITHUB_TOKEN, and GITHUB_REPOSITORY or an origin remote.");
  if (!checkout.branch)
    throw new SettingsError("The clone is not on a branch, so a pull request has no base. Check one out.");
  const madeOn = recordsOf(records, "run")[0]?.baseBranch ?? checkout.branch;
  if (madeOn !== checkout.branch)
    throw new Refusal(`the plan was made for the branch ${madeOn}, not ${checkout.branch}`);
  return { connection, baseBranch: checkout.branch, policy };
}

/** Every check, with executors that do nothing and a log that is not kept. A missing approval is told, and is no failure. */
async function dryRun(
  sealed: SealedPlan,
  records: AuditRecord[],
  { checkout, policy, redactor }: LocalContext,
  approval: ReturnType<typeof fileApproval>,
): Promise<number> {
  let need: "standing" | "explicit" | undefined;
  const idle = async (): Promise<Step> => ({
    outcome: "proposed",
    headline: "dry run",
    status: "done",
    text: "dry run",
  });
  const ending = await apply(sealed, {
    repository: checkout,
    policy,
    rung: sealed.plan.rung,
    redactor,
    audit: auditLog(() => {}, redactor, records),
    executors: { pull_request: idle, command: idle },
    approval: {
      approver(asked) {
        need = asked;
        return { by: null };
      },
    },
  });
  if (ending.refused) throw new Refusal(ending.reason);
  showPlan(sealed);
  try {
    if (sealed.plan.effects.some(({ kind }) => kind === "command")) requireCommandUser(policy);
    const answer = need && approval.approver(need);
    if (answer && "refused" in answer) throw new Refusal(answer.refused);
    approval.check();
    print(answer ? `Approved by ${answer.by}.` : "It needs no approval.");
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    print(`It would be refused for now: ${error.message}.`, "yellow");
  }
  print("This was a dry run, and nothing was done. Add --execute to perform it.");
  return 0;
}

function printSteps({ effects }: Plan, { steps, refused, reason }: Ending): void {
  if (!steps) throw refused ? new Refusal(reason) : new Error(reason);
  for (const [i, line] of stepLines(effects, steps).entries()) {
    const step = steps[i];
    print(line, step?.outcome === "proposed" ? "green" : "red");
    if (!step) continue;
    const advice = step.status === "failed" && effects[i]?.kind === "pull_request" ? [step.next] : [];
    print([step.text, ...advice, ...(step.notes ?? [])].join("\n").replace(/^/gm, "    "));
  }
}
