import { join } from "node:path";
import { type ApplySetup, apply } from "../apply/apply.ts";
import { commandExecutor, requireCommandUser, unixUser } from "../apply/command.ts";
import type { Executors, Performed } from "../apply/executors.ts";
import { actionExecutors } from "../apply/pull-request.ts";
import { type AuditLog, auditLog, fileStore } from "../audit/log.ts";
import { recordsOf } from "../audit/records.ts";
import { Refusal, SettingsError } from "../core/errors.ts";
import { type Plan, type PlannedEffect, pullRequestOf, type SealedPlan } from "../core/plan.ts";
import { lowerRung } from "../core/risk.ts";
import { shellLine } from "../report/page.ts";
import { type Approval, isUsed, type Permit, readApproval, spend, unattendedPermit } from "../run/approval-file.ts";
import { concludeApply, incomplete } from "../run/conclude.ts";
import { FILES } from "../run/folder.ts";
import { runEntry } from "../run/investigate.ts";
import { type Local, openLocal, stateFolder } from "./local.ts";
import { writeLocalReport } from "./local-run.ts";
import { lockPlanFolder, readPlanFolder, showPlan } from "./plan-folder.ts";
import { requirePublishable } from "./publication.ts";
import { interruption, print, withProgress } from "./terminal.ts";

export interface ApplyOptions {
  repo: string;
  policy?: string;
  approvals?: string;
  execute?: boolean;
}

/** What the report says if this process is killed while it acts. */
const UNDER_WAY = incomplete(
  "the plan was being applied",
  "apply has not finished, or was killed",
  "Run audit show to see what ran.",
);

export async function applyCommand(folder: string, options: ApplyOptions): Promise<number> {
  const local = await openLocal(options);
  if (options.execute) lockPlanFolder(folder);
  const { sealed, records } = readPlanFolder(folder);
  const { checkout, policy, redactor, repository } = local;
  if (sealed.plan.repository?.toLowerCase() !== repository?.toLowerCase()) {
    throw new Refusal(
      `the plan is for the repository ${sealed.plan.repository ?? "(none)"}, and this is ${repository ?? "(none)"}`,
    );
  }

  const audit = auditLog(options.execute ? fileStore(join(folder, FILES.audit)) : () => {}, redactor, records);
  const approval = findApproval(folder, options, sealed, local, audit);
  const rung = lowerRung(sealed.plan.rung, policy["max-rung"]);
  const setup = { repository: checkout, policy, rung, redactor, audit };
  await requirePublishable(sealed.plan, local);
  if (!options.execute) return dryRun(sealed, setup, approval);

  const executors = executorsFor(sealed.plan, local, audit);
  audit.append(
    runEntry({ actor: unixUser(), repository, issue: sealed.plan.issue, runId: null }, checkout.commit, policy, rung),
  );
  let needed: Approval | undefined;
  let used: Permit | undefined;
  const applied = await withProgress(
    () => "applying the plan",
    () =>
      apply(sealed, {
        ...setup,
        executors,
        // The CLI has no standing approval: whatever asks, asks a person.
        approver() {
          if ("refused" in approval) return approval;
          needed = approval;
          return { by: approval.user };
        },
        beforeActing(effects) {
          if (effects.some(({ kind }) => kind === "command")) requireCommandUser(policy);
          const permit = needed ?? unused(unattendedPermit(sealed, policy), audit);
          spend(stateFolder("used"), permit);
          used = permit;
          writeLocalReport(folder, local, audit, UNDER_WAY, sealed);
        },
      }),
  );
  const ending = concludeApply(applied, false);
  audit.append({ type: "end", outcome: ending.outcome, reason: ending.reason, usedApproval: used?.id });
  // A refusal changes nothing, so the report of what did happen stays.
  if ("refused" in applied) throw new Refusal(redactor.redact(applied.refused));
  const steps = sealed.plan.effects.map((effect, i) => stepLine(effect, applied.performed[i]));
  writeLocalReport(folder, local, audit, { ...ending, notes: [...steps, ...(ending.notes ?? [])] }, sealed);
  for (const [i, step] of steps.entries()) tell(step, applied.performed[i], local);
  return ending.outcome === "proposed" ? 0 : 1;
}

function findApproval(
  folder: string,
  options: ApplyOptions,
  { fingerprint }: SealedPlan,
  { policy }: Local,
  audit: AuditLog,
): Approval | { refused: string } {
  try {
    const folders = { plan: folder, approvals: options.approvals ?? stateFolder("approvals") };
    return unused(readApproval(folders, fingerprint, policy), audit);
  } catch (error) {
    if (error instanceof Refusal) return { refused: error.message };
    throw error;
  }
}

function unused<T extends Permit>(permit: T, audit: AuditLog): T {
  const isLogged = recordsOf(audit.records, "end").some(({ usedApproval }) => usedApproval === permit.id);
  if (isLogged || isUsed(stateFolder("used"), permit)) throw new Refusal(permit.whenUsed);
  return permit;
}

function executorsFor(
  plan: Plan,
  { connection, checkout, policy, redactor, links }: Local,
  audit: AuditLog,
): Executors {
  const cancelled = interruption();
  const command = commandExecutor({
    policy,
    audit,
    redactor,
    env: process.env,
    workFolder: stateFolder("work"),
    cancelled,
  });
  if (!pullRequestOf(plan)) return { command };
  if (!connection)
    throw new SettingsError("Opening a pull request needs GITHUB_TOKEN, and GITHUB_REPOSITORY or an origin remote.");
  if (!checkout.branch)
    throw new SettingsError("The clone is not on a branch, so a pull request has no base. Check one out.");
  const madeOn = recordsOf(audit.records, "run")[0]?.baseBranch ?? checkout.branch;
  if (madeOn !== checkout.branch)
    throw new Refusal(`the plan was made for the branch ${madeOn}, not ${checkout.branch}`);
  const place = { connection, baseBranch: checkout.branch, links: { ...links, base: plan.base } };
  return { command, ...actionExecutors({ ...place, policy, audit, dryRun: false, cancelled }) };
}

/** Every check but the approval's, with executors that do nothing. */
async function dryRun(
  sealed: SealedPlan,
  setup: Omit<ApplySetup, "approver" | "executors">,
  approval: Approval | { refused: string },
): Promise<number> {
  let asks = false;
  const idle = async (): Promise<Performed> => ({ status: "done", text: "dry run" });
  const approver = (): { by: null } => {
    asks = true;
    return { by: null };
  };
  const applied = await apply(sealed, { ...setup, approver, executors: { pull_request: idle, command: idle } });
  if ("refused" in applied) throw new Refusal(applied.refused);
  showPlan(sealed);
  try {
    if (sealed.plan.effects.some(({ kind }) => kind === "command")) requireCommandUser(setup.policy);
    if (!asks) unused(unattendedPermit(sealed, setup.policy), setup.audit);
    else if ("refused" in approval) throw new Refusal(approval.refused);
    print(asks && "user" in approval ? `Approved by ${approval.user}.` : "It needs no approval.");
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    print(`It would be refused for now: ${error.message}.`, "yellow");
  }
  print("This was a dry run, and nothing was done. Add --execute to perform it.");
  return 0;
}

const STEP_WORDS = { done: "✓ ran", standing: "✓ already open", declined: "✗ declined", failed: "✗ failed" };

function stepLine(effect: PlannedEffect, result: Performed | undefined): string {
  const what = effect.kind === "command" ? shellLine(effect.argv) : `pull request "${effect.title}"`;
  return `${result ? STEP_WORDS[result.status] : "– not run"}: ${what}`;
}

function tell(step: string, result: Performed | undefined, { redactor }: Local): void {
  print(step, step.startsWith("✓") ? "green" : "red");
  if (!result) return;
  const advice = result.status === "failed" && result.advice ? [result.advice] : [];
  print(redactor.redact([result.text, ...advice, ...(result.notes ?? [])].join("\n")).replace(/^/gm, "    "));
}
