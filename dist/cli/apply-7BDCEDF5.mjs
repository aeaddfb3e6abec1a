import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);globalThis.__zod_globalConfig??={jitless:true};
import {
  isUsed,
  lockPlanFolder,
  readApproval,
  readPlanFolder,
  showPlan,
  spend,
  unattendedPermit
} from "./chunk-QZHJS7EC.mjs";
import {
  apply
} from "./chunk-7MO6U7WB.mjs";
import {
  actionExecutors
} from "./chunk-W5B27LYR.mjs";
import "./chunk-IB47OUQ6.mjs";
import {
  commandExecutor,
  requireCommandUser,
  unixUser
} from "./chunk-MZ4UCN3J.mjs";
import {
  concludeApply,
  incomplete,
  runEntry,
  writeLocalReport
} from "./chunk-HV7YG7FQ.mjs";
import {
  FILES
} from "./chunk-EK742BZG.mjs";
import {
  auditLog,
  fileStore
} from "./chunk-DYKNZOYR.mjs";
import {
  pullRequestOf
} from "./chunk-BI3OJ232.mjs";
import {
  openLocal,
  stateFolder
} from "./chunk-POE4TW6E.mjs";
import "./chunk-IAJZD2EI.mjs";
import "./chunk-XUT4MGU6.mjs";
import "./chunk-JSERPQGF.mjs";
import "./chunk-7BRXINPZ.mjs";
import "./chunk-LWMHKUAE.mjs";
import "./chunk-H5CB737M.mjs";
import {
  recordsOf,
  shellLine
} from "./chunk-3XGB255J.mjs";
import "./chunk-SQOYICMV.mjs";
import "./chunk-D4FABVTC.mjs";
import "./chunk-BOMHQQCS.mjs";
import "./chunk-LG3C6IJE.mjs";
import "./chunk-5IDYYVBX.mjs";
import "./chunk-QIKYZ2XQ.mjs";
import "./chunk-AJFN3G7K.mjs";
import {
  interruption,
  lowerRung,
  print,
  withProgress
} from "./chunk-OSJ46GD2.mjs";
import "./chunk-ZDAZ2A5Q.mjs";
import "./chunk-HL27TIRX.mjs";
import "./chunk-SOAELSKS.mjs";
import {
  Refusal,
  SettingsError
} from "./chunk-YMP4UWHN.mjs";
import "./chunk-FXT4PWN6.mjs";

// src/cli/apply.ts
import { join } from "node:path";
var UNDER_WAY = incomplete(
  "the plan was being applied",
  "apply has not finished, or was killed",
  "Run audit show to see what ran."
);
async function applyCommand(folder, options) {
  const local = await openLocal(options);
  if (options.execute) lockPlanFolder(folder);
  const { sealed, records } = readPlanFolder(folder);
  const { checkout, policy, redactor, repository } = local;
  if (sealed.plan.repository?.toLowerCase() !== repository?.toLowerCase()) {
    throw new Refusal(
      `the plan is for the repository ${sealed.plan.repository ?? "(none)"}, and this is ${repository ?? "(none)"}`
    );
  }
  const audit = auditLog(options.execute ? fileStore(join(folder, FILES.audit)) : () => {
  }, redactor, records);
  const approval = findApproval(folder, options, sealed, local, audit);
  const rung = lowerRung(sealed.plan.rung, policy["max-rung"]);
  const setup = { repository: checkout, policy, rung, redactor, audit };
  if (!options.execute) return dryRun(sealed, setup, approval);
  const executors = executorsFor(sealed.plan, local, audit);
  audit.append(
    runEntry({ actor: unixUser(), repository, issue: sealed.plan.issue, runId: null }, checkout.commit, policy, rung)
  );
  let needed;
  let used;
  const applied = await withProgress(
    () => "applying the plan",
    () => apply(sealed, {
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
      }
    })
  );
  const ending = concludeApply(applied, false);
  audit.append({ type: "end", outcome: ending.outcome, reason: ending.reason, usedApproval: used?.id });
  if ("refused" in applied) throw new Refusal(redactor.redact(applied.refused));
  const steps = sealed.plan.effects.map((effect, i) => stepLine(effect, applied.performed[i]));
  writeLocalReport(folder, local, audit, { ...ending, notes: [...steps, ...ending.notes ?? []] }, sealed);
  for (const [i, step] of steps.entries()) tell(step, applied.performed[i], local);
  return ending.outcome === "proposed" ? 0 : 1;
}
function findApproval(folder, options, { fingerprint }, { policy }, audit) {
  try {
    const folders = { plan: folder, approvals: options.approvals ?? stateFolder("approvals") };
    return unused(readApproval(folders, fingerprint, policy), audit);
  } catch (error) {
    if (error instanceof Refusal) return { refused: error.message };
    throw error;
  }
}
function unused(permit, audit) {
  const isLogged = recordsOf(audit.records, "end").some(({ usedApproval }) => usedApproval === permit.id);
  if (isLogged || isUsed(stateFolder("used"), permit)) throw new Refusal(permit.whenUsed);
  return permit;
}
function executorsFor(plan, { connection, checkout, policy, redactor, links }, audit) {
  const cancelled = interruption();
  const command = commandExecutor({
    policy,
    audit,
    redactor,
    env: process.env,
    workFolder: stateFolder("work"),
    cancelled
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
async function dryRun(sealed, setup, approval) {
  let asks = false;
  const idle = async () => ({ status: "done", text: "dry run" });
  const approver = () => {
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
var STEP_WORDS = { done: "\u2713 ran", standing: "\u2713 already open", declined: "\u2717 declined", failed: "\u2717 failed" };
function stepLine(effect, result) {
  const what = effect.kind === "command" ? shellLine(effect.argv) : `pull request "${effect.title}"`;
  return `${result ? STEP_WORDS[result.status] : "\u2013 not run"}: ${what}`;
}
function tell(step, result, { redactor }) {
  print(step, step.startsWith("\u2713") ? "green" : "red");
  if (!result) return;
  const advice = result.status === "failed" && result.advice ? [result.advice] : [];
  print(redactor.redact([result.text, ...advice, ...result.notes ?? []].join("\n")).replace(/^/gm, "    "));
}
export {
  applyCommand
};
