import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);globalThis.__zod_globalConfig??={jitless:true};
import {
  openLiveSources
} from "./chunk-O2HKQVFS.mjs";
import {
  investigate,
  originOf,
  performPlan,
  readTrigger,
  runEntry,
  standingApproval,
  whyNoAuthority,
  writeAccess
} from "./chunk-WPQLLS7V.mjs";
import {
  INVESTIGATING,
  LOOKUP_ROUTES,
  incomplete,
  listComments,
  markerOf,
  publish,
  runToEnd,
  startSession,
  whyCoolingDown,
  writePlan,
  writersComments
} from "./chunk-PDUVQLH4.mjs";
import {
  baseBranchOf,
  cancellation,
  openJob,
  workspace
} from "./chunk-BDURJ2SM.mjs";
import {
  workbench
} from "./chunk-A6SD7C7H.mjs";
import "./chunk-WJJR2SB3.mjs";
import "./chunk-OXU2SICC.mjs";
import {
  gitHubReader
} from "./chunk-6TT5S224.mjs";
import "./chunk-MOTCSJO7.mjs";
import "./chunk-EIEC7374.mjs";
import "./chunk-TN6YYUMF.mjs";
import {
  skip
} from "./chunk-26BX3LXY.mjs";
import "./chunk-WSPISMSR.mjs";
import "./chunk-RJCUI4OS.mjs";
import {
  SettingsError,
  messageOf
} from "./chunk-PYRPH36Y.mjs";
import "./chunk-6DLHRK25.mjs";

// src/action/respond.ts
var { resolve } = require("node:path");

// src/run/model.ts
function loadModel(access, patience, redactor) {
  if (!access) return null;
  const load = import("./anthropic-2FZTBFJT.mjs").then(
    ({ anthropicModel }) => anthropicModel(access, patience, redactor)
  );
  load.catch(() => {
  });
  return { name: access.model, load };
}

// src/action/respond.ts
async function respondMode(inputs) {
  const trigger = readTrigger(inputs);
  const job = await openJob(inputs);
  const { policy, redactor, connection, checkout, rung } = job;
  const opens = inputs.mode === "respond";
  if (opens && policy.approval["pull-requests"] === "explicit") {
    throw new SettingsError(
      "approval.pull-requests is explicit, which the mode respond cannot ask for. Use the modes diagnose and apply in two jobs."
    );
  }
  if (opens) baseBranchOf(job);
  const admitting = admit(job, trigger);
  const model = loadModel(inputs.model, connection.patience, redactor);
  const admission = await admitting;
  if ("skipped" in admission) return skip(admission.skipped);
  const cancelled = cancellation();
  const session = startSession(job, trigger.number);
  const origin = originOf(job, trigger);
  const work = async () => {
    if ("failed" in admission) {
      session.audit.append(runEntry(origin, checkout.commit, policy, rung));
      return incomplete("nothing was investigated", admission.failed, "Run the job again, or take over.");
    }
    session.notes.push(...admission.notes);
    session.sawUnfinishedRun = admission.sawUnfinishedRun;
    const attachments = inputs.attachments && resolve(workspace(), inputs.attachments);
    const live = openLiveSources({
      policy,
      redactor,
      env: process.env,
      github: connection,
      isPublic: job.isPublic,
      attachments
    });
    const { ending, plan } = await investigate({
      origin,
      issue: { title: admission.issue.title, body: admission.issue.body ?? null },
      comments: admission.comments,
      triggeredAt: trigger.time,
      rung,
      bench: workbench(checkout, policy, redactor, live),
      audit: session.audit,
      model,
      cancelled,
      afterFirstLook: () => publish(session, INVESTIGATING)
    });
    if (!plan) return ending;
    session.plan = plan;
    writePlan(session.folder, plan.plan);
    if (!opens)
      return {
        ...ending,
        next: "Review the change below. The apply job opens the pull request, after any approval that it needs."
      };
    const performed = await performPlan(job, session, plan, standingApproval(trigger.sender.login), cancelled);
    return { ...performed, notes: [...ending.notes ?? [], ...performed.notes ?? []] };
  };
  await runToEnd(session, work, { handsOnPlan: !opens });
}
async function admit({ connection, policy, attempt }, trigger) {
  const github = gitHubReader(connection, LOOKUP_ROUTES);
  const canWrite = writeAccess(github);
  const notes = [];
  const listing = listComments(github, trigger.number).catch((error) => {
    notes.push(`Earlier comments could not be read, so the cooldown was not checked either: ${messageOf(error)}`);
    return [];
  });
  try {
    const issue = await trigger.issue(github);
    const outsider = await whyNoAuthority(trigger.sender, issue.user, policy, canWrite);
    if (outsider) return { skipped: outsider };
    const thread = await listing;
    const isDeliberate = trigger.isDispatch || attempt > 1;
    const cooling = isDeliberate ? null : await whyCoolingDown(github, thread, policy["cooldown-minutes"]);
    if (cooling) return { skipped: cooling };
    const comments = await writersComments(thread, canWrite, trigger.sender.login);
    return { issue, comments, notes, sawUnfinishedRun: thread.some(({ body }) => markerOf(body)?.state === "working") };
  } catch (error) {
    if (error instanceof SettingsError) throw error;
    return { failed: `the authority of ${trigger.sender.login} could not be checked: ${messageOf(error)}` };
  }
}
export {
  respondMode
};
