"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  respondMode: () => respondMode
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_B5LUDNZV = require("./chunk-B5LUDNZV.cjs");
var import_chunk_KFIQQ2HI = require("./chunk-KFIQQ2HI.cjs");
var import_chunk_S32UJV26 = require("./chunk-S32UJV26.cjs");
var import_chunk_ZRAXA753 = require("./chunk-ZRAXA753.cjs");
var import_chunk_AQF2YNTY = require("./chunk-AQF2YNTY.cjs");
var import_chunk_YPT6XVME = require("./chunk-YPT6XVME.cjs");
var import_chunk_AQDTYN5L = require("./chunk-AQDTYN5L.cjs");
var import_chunk_KYKCMXT6 = require("./chunk-KYKCMXT6.cjs");
var import_chunk_LGD62YAW = require("./chunk-LGD62YAW.cjs");
var import_chunk_AO5QEBTE = require("./chunk-AO5QEBTE.cjs");
var import_chunk_QX72X4II = require("./chunk-QX72X4II.cjs");
var import_chunk_PHQPZGSQ = require("./chunk-PHQPZGSQ.cjs");
var import_chunk_VK7JB4RJ = require("./chunk-VK7JB4RJ.cjs");
var import_chunk_PWYE46ZS = require("./chunk-PWYE46ZS.cjs");
var import_chunk_HMO6VYD4 = require("./chunk-HMO6VYD4.cjs");
var import_chunk_M2TPCSKG = require("./chunk-M2TPCSKG.cjs");
var import_chunk_XYTIFT5B = require("./chunk-XYTIFT5B.cjs");
var import_chunk_2UNYLRUY = require("./chunk-2UNYLRUY.cjs");
var import_chunk_OJUNDWU5 = require("./chunk-OJUNDWU5.cjs");
var import_chunk_LN7GWQSG = require("./chunk-LN7GWQSG.cjs");
var import_chunk_4YBNMTBA = require("./chunk-4YBNMTBA.cjs");
var import_chunk_H3N3YKJC = require("./chunk-H3N3YKJC.cjs");
var import_promises = require("node:timers/promises");
var import_node_v8 = require("node:v8");
var import_node_path = require("node:path");
globalThis.__zod_globalConfig ??= { jitless: true };
//! src/run/model.ts
function loadModel(access, patience, redactor) {
  if (!access) return null;
  const load = (0, import_promises.setImmediate)().then(() => Promise.resolve().then(() => __toESM(require("./anthropic-VO77WJK7.cjs")))).then(({ anthropicModel }) => anthropicModel(access, patience, redactor));
  load.catch(() => {
  });
  return { name: access.model, load };
}
//! src/action/http-parser.ts
function spareHttpParser() {
  new Headers();
  (0, import_node_v8.setFlagsFromString)("--wasm-tiering-budget=2000000000");
}
//! src/action/prepare.ts
var READER_MS = 2e3;
async function prepare(job, trigger, reader) {
  const { inputs, checkout, policy, redactor, connection, isPublic } = job;
  const attachments = inputs.attachments && (0, import_node_path.resolve)((0, import_chunk_M2TPCSKG.workspace)(), inputs.attachments);
  const live = (0, import_chunk_B5LUDNZV.openLiveSources)({ policy, redactor, env: process.env, github: connection, isPublic, attachments });
  const { known } = redactor;
  const { repository } = connection;
  const threadOf = ({ title, body = null }, comments) => ({
    issue: { title, body },
    comments,
    triggeredAt: trigger.time
  });
  const read = (thread) => reader({ kind: "brief", thread, repository, known });
  const uncommented = trigger.eventIssue && read(threadOf(trigger.eventIssue, []));
  const bench = (0, import_chunk_AQDTYN5L.workbench)(checkout, policy, redactor, live, (files) => {
    const indexed = reader({ kind: "index", files, known });
    return (search) => Promise.all([reader({ kind: "find", search }), indexed]).then(([found]) => found);
  });
  await bench.reading.shelf().catch(() => {
  });
  function brief(issue, comments) {
    const thread = threadOf(issue, comments);
    const reading = comments.length === 0 && uncommented || read(thread);
    return (0, import_chunk_QX72X4II.withDeadline)(READER_MS, void 0, () => reading).catch(
      async () => (await Promise.resolve().then(() => __toESM(require("./brief-22IU6JL3.cjs")))).briefOf(thread, repository, redactor)
    );
  }
  return { bench, brief };
}
//! src/action/respond.ts
async function respondMode(inputs, opening, reader) {
  const trigger = (0, import_chunk_KFIQQ2HI.readTrigger)(inputs);
  const job = await (0, import_chunk_AQF2YNTY.openJob)(inputs, opening);
  const { policy, redactor, connection, checkout, rung } = job;
  const opens = inputs.mode === "respond";
  if (opens && policy.approval["pull-requests"] === "explicit") {
    throw new import_chunk_LN7GWQSG.SettingsError(
      "approval.pull-requests is explicit, which the mode respond cannot ask for. Use the modes diagnose and apply in two jobs."
    );
  }
  if (opens) (0, import_chunk_AQF2YNTY.baseBranchOf)(job);
  const { bench, brief } = await prepare(job, trigger, reader);
  spareHttpParser();
  const admitting = admit(job, trigger);
  const model = loadModel(inputs.model, connection.patience, redactor);
  const admission = await admitting;
  if ("skipped" in admission) return (0, import_chunk_M2TPCSKG.skip)(admission.skipped);
  const cancelled = (0, import_chunk_AQF2YNTY.cancellation)();
  const session = (0, import_chunk_S32UJV26.startSession)(job, trigger.number);
  const origin = (0, import_chunk_KFIQQ2HI.originOf)(job, trigger);
  const work = async () => {
    if ("failed" in admission) {
      session.audit.append((0, import_chunk_KFIQQ2HI.runEntry)(origin, checkout.commit, policy, rung));
      return (0, import_chunk_ZRAXA753.incomplete)("nothing was investigated", admission.failed, "Run the job again, or take over.");
    }
    session.notes.push(...admission.notes);
    session.sawUnfinishedRun = admission.sawUnfinishedRun;
    const { issue, comments } = admission;
    const { ending, plan } = await (0, import_chunk_KFIQQ2HI.investigate)({
      origin,
      issue: { title: issue.title, body: issue.body ?? null },
      briefing: await brief(issue, comments),
      rung,
      bench,
      audit: session.audit,
      model,
      cancelled,
      afterFirstLook: () => (0, import_chunk_S32UJV26.publish)(session, import_chunk_ZRAXA753.INVESTIGATING)
    });
    if (!plan) return ending;
    session.plan = plan;
    (0, import_chunk_S32UJV26.writePlan)(session.folder, plan.plan);
    if (!opens)
      return {
        ...ending,
        next: "Review the change below. The apply job opens the pull request, after any approval that it needs."
      };
    const { performPlan, standingApproval } = await Promise.resolve().then(() => __toESM(require("./perform-EOEZA3CW.cjs")));
    const performed = await performPlan(job, session, plan, standingApproval(trigger.sender.login), cancelled);
    return { ...performed, notes: [...ending.notes ?? [], ...performed.notes ?? []] };
  };
  await (0, import_chunk_S32UJV26.runToEnd)(session, work, { handsOnPlan: !opens });
}
async function admit({ connection, policy, attempt }, trigger) {
  const github = (0, import_chunk_AO5QEBTE.gitHubReader)(connection, import_chunk_S32UJV26.LOOKUP_ROUTES);
  const canWrite = (0, import_chunk_KFIQQ2HI.writeAccess)(github);
  const notes = [];
  const listing = (0, import_chunk_S32UJV26.listComments)(github, trigger.number).catch((error) => {
    notes.push(`Earlier comments could not be read, so the cooldown was not checked either: ${(0, import_chunk_LN7GWQSG.messageOf)(error)}`);
    return [];
  });
  try {
    const issue = await (0, import_chunk_KFIQQ2HI.issueOf)(trigger, github);
    const outsider = await (0, import_chunk_KFIQQ2HI.whyNoAuthority)(trigger.sender, issue.user, policy, canWrite);
    if (outsider) return { skipped: outsider };
    const thread = await listing;
    const isDeliberate = trigger.isDispatch || attempt > 1;
    const cooling = isDeliberate ? null : await (0, import_chunk_S32UJV26.whyCoolingDown)(github, thread, policy["cooldown-minutes"]);
    if (cooling) return { skipped: cooling };
    const comments = await (0, import_chunk_S32UJV26.writersComments)(thread, canWrite, trigger.sender.login);
    return { issue, comments, notes, sawUnfinishedRun: thread.some(({ body }) => (0, import_chunk_S32UJV26.markerOf)(body)?.state === "working") };
  } catch (error) {
    if (error instanceof import_chunk_LN7GWQSG.SettingsError) throw error;
    return { failed: `the authority of ${trigger.sender.login} could not be checked: ${(0, import_chunk_LN7GWQSG.messageOf)(error)}` };
  }
}
