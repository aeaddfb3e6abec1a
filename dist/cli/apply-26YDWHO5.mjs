import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  ALREADY_USED,
  isUsed,
  lockPlanFolder,
  readApproval,
  readPlanFolder,
  showPlan,
  useApproval
} from "./chunk-ETJJGBTE.mjs";
import {
  commandExecutor,
  requireCommandUser,
  unixUser
} from "./chunk-TNFQRDDA.mjs";
import {
  apply
} from "./chunk-MAUXJW67.mjs";
import {
  actionExecutors
} from "./chunk-LDSUTR6H.mjs";
import {
  concludeApply,
  runEntry,
  writeLocalReport
} from "./chunk-VX2WOCQ7.mjs";
import {
  FILES
} from "./chunk-BYQSA3KE.mjs";
import {
  auditLog,
  fileStore
} from "./chunk-DI5YSMHA.mjs";
import {
  pullRequestOf
} from "./chunk-2SMFLME6.mjs";
import {
  openLocal,
  stateFolder
} from "./chunk-KYJTVMF4.mjs";
import "./chunk-LHJ7XNXW.mjs";
import "./chunk-TJG7WX37.mjs";
import "./chunk-AUATYD43.mjs";
import "./chunk-RBAVX5E4.mjs";
import "./chunk-W4OB5LWD.mjs";
import "./chunk-KOKA3LPL.mjs";
import "./chunk-SBIUXPVW.mjs";
import "./chunk-BQBSUZTI.mjs";
import {
  recordsOf,
  shellLine
} from "./chunk-RB3A5U2J.mjs";
import "./chunk-RDVVH5R3.mjs";
import "./chunk-Q3KV2O6B.mjs";
import "./chunk-KTO7XCZF.mjs";
import "./chunk-IWQGHV7M.mjs";
import "./chunk-OSR6GUSP.mjs";
import "./chunk-V3DI6T6G.mjs";
import "./chunk-4NNC66OP.mjs";
import {
  interruption,
  lowerRung,
  print,
  withProgress
} from "./chunk-DRM7S7ZR.mjs";
import "./chunk-4HNCQCMU.mjs";
import "./chunk-4WV2NLEJ.mjs";
import {
  Refusal,
  SettingsError
} from "./chunk-AYWMZWQY.mjs";
import "./chunk-BB3XOVAB.mjs";

// src/cli/apply.ts
var { join } = require("node:path");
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
        if (needed) useApproval(stateFolder("used"), needed);
        used = needed;
      }
    })
  );
  const ending = concludeApply(applied, false);
  audit.append({ type: "end", outcome: ending.outcome, reason: ending.reason, usedApproval: used?.id });
  if ("refused" in applied) throw new Refusal(redactor.redact(applied.refused));
  writeLocalReport(folder, local, audit, ending, sealed);
  tell(sealed.plan, applied.performed, local);
  return ending.outcome === "incomplete" ? 1 : 0;
}
function findApproval(folder, options, { fingerprint }, { policy }, audit) {
  try {
    const approval = readApproval(
      { plan: folder, approvals: options.approvals ?? stateFolder("approvals") },
      fingerprint,
      policy
    );
    const isLogged = recordsOf(audit.records, "end").some(({ usedApproval }) => usedApproval === approval.id);
    return isLogged || isUsed(stateFolder("used"), approval) ? { refused: ALREADY_USED } : approval;
  } catch (error) {
    if (error instanceof Refusal) return { refused: error.message };
    throw error;
  }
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
  if (!asks) print("It needs no approval.");
  else if ("refused" in approval) print(`It would be refused for now: ${approval.refused}.`, "yellow");
  else print(`Approved by ${approval.user}.`);
  print("This was a dry run, and nothing was done. Add --execute to perform it.");
  return 0;
}
function tell(plan, performed, { redactor }) {
  for (const [index, effect] of plan.effects.entries()) {
    const what = effect.kind === "command" ? shellLine(effect.argv) : `pull request "${effect.title}"`;
    const result = performed[index];
    if (!result) {
      print(`\u2013 not run: ${what}`, "dim");
      continue;
    }
    const ok = result.status === "done" || result.status === "standing";
    print(`${ok ? "\u2713 ran" : "\u2717 failed"}: ${what}`, ok ? "green" : "red");
    const advice = result.status === "failed" && result.advice ? [result.advice] : [];
    print(redactor.redact([result.text, ...advice, ...result.notes ?? []].join("\n")).replace(/^/gm, "    "));
  }
}
export {
  applyCommand
};
