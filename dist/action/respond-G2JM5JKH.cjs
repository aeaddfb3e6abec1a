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
var import_chunk_IIF5V5VO = require("./chunk-IIF5V5VO.cjs");
var import_chunk_FZZUQ6F3 = require("./chunk-FZZUQ6F3.cjs");
var import_chunk_MM2KRS3A = require("./chunk-MM2KRS3A.cjs");
var import_chunk_S334ZR65 = require("./chunk-S334ZR65.cjs");
var import_chunk_6A7G5E3G = require("./chunk-6A7G5E3G.cjs");
var import_chunk_MSDUJLFU = require("./chunk-MSDUJLFU.cjs");
var import_chunk_PZXY5B7Q = require("./chunk-PZXY5B7Q.cjs");
var import_chunk_2YTBUB2A = require("./chunk-2YTBUB2A.cjs");
var import_chunk_CPSWLXNE = require("./chunk-CPSWLXNE.cjs");
var import_chunk_ES7A5ENY = require("./chunk-ES7A5ENY.cjs");
var import_chunk_QX72X4II = require("./chunk-QX72X4II.cjs");
var import_chunk_PHQPZGSQ = require("./chunk-PHQPZGSQ.cjs");
var import_chunk_S553GSL7 = require("./chunk-S553GSL7.cjs");
var import_chunk_PWYE46ZS = require("./chunk-PWYE46ZS.cjs");
var import_chunk_HMO6VYD4 = require("./chunk-HMO6VYD4.cjs");
var import_chunk_YYGCF6JQ = require("./chunk-YYGCF6JQ.cjs");
var import_chunk_27CPBA47 = require("./chunk-27CPBA47.cjs");
var import_chunk_2UNYLRUY = require("./chunk-2UNYLRUY.cjs");
var import_chunk_OJUNDWU5 = require("./chunk-OJUNDWU5.cjs");
var import_chunk_WRRZJATG = require("./chunk-WRRZJATG.cjs");
var import_chunk_4YBNMTBA = require("./chunk-4YBNMTBA.cjs");
var import_chunk_H3N3YKJC = require("./chunk-H3N3YKJC.cjs");
var import_promises = require("node:timers/promises");
var import_node_v8 = require("node:v8");
var import_node_path = require("node:path");
globalThis.__zod_globalConfig ??= { jitless: true };
//! src/run/model.ts
function loadModel(access, patience, redactor) {
  if (!access) return null;
  const load = (0, import_promises.setImmediate)().then(() => Promise.resolve().then(() => __toESM(require("./anthropic-WYZ3P2KE.cjs")))).then(({ anthropicModel }) => anthropicModel(access, patience, redactor));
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
  const attachments = inputs.attachments && (0, import_node_path.resolve)((0, import_chunk_YYGCF6JQ.workspace)(), inputs.attachments);
  const live = (0, import_chunk_IIF5V5VO.openLiveSources)({ policy, redactor, env: process.env, github: connection, isPublic, attachments });
  const { known } = redactor;
  const { repository } = connection;
  const threadOf = ({ title, body = null }, comments) => ({
    issue: { title, body },
    comments,
    triggeredAt: trigger.time
  });
  const read = (thread) => reader({ kind: "brief", thread, repository, known });
  const uncommented = trigger.eventIssue && read(threadOf(trigger.eventIssue, []));
  const bench = (0, import_chunk_PZXY5B7Q.workbench)(checkout, policy, redactor, live, (files) => {
    const indexed = reader({ kind: "index", files, known });
    return (search) => Promise.all([reader({ kind: "find", search }), indexed]).then(([found]) => found);
  });
  await bench.reading.shelf().catch(() => {
  });
  function brief(issue, comments) {
    const thread = threadOf(issue, comments);
    const reading = comments.length === 0 && uncommented || read(thread);
    return (0, import_chunk_QX72X4II.withDeadline)(READER_MS, void 0, () => reading).catch(
      async () => (await Promise.resolve().then(() => __toESM(require("./brief-ACKILQGD.cjs")))).briefOf(thread, repository, redactor)
    );
  }
  return { bench, brief };
}
//! src/action/respond.ts
async function respondMode(inputs, opening, reader) {
  const trigger = (0, import_chunk_FZZUQ6F3.readTrigger)(inputs);
  const job = await (0, import_chunk_6A7G5E3G.openJob)(inputs, opening);
  const { policy, redactor, connection, checkout, rung } = job;
  const opens = inputs.mode === "respond";
  if (opens && policy.approval["pull-requests"] === "explicit") {
    throw new import_chunk_WRRZJATG.SettingsError(
      "approval.pull-requests is explicit, which the mode respond cannot ask for. Use the modes diagnose and apply in two jobs."
    );
  }
  if (opens) (0, import_chunk_6A7G5E3G.baseBranchOf)(job);
  const { bench, brief } = await prepare(job, trigger, reader);
  spareHttpParser();
  const admitting = admit(job, trigger);
  const model = loadModel(inputs.model, connection.patience, redactor);
  const admission = await admitting;
  if ("skipped" in admission) return (0, import_chunk_YYGCF6JQ.skip)(admission.skipped);
  const cancelled = (0, import_chunk_6A7G5E3G.cancellation)();
  const session = (0, import_chunk_MM2KRS3A.startSession)(job, trigger.number);
  const origin = (0, import_chunk_FZZUQ6F3.originOf)(job, trigger);
  const work = async () => {
    if ("failed" in admission) {
      session.audit.append((0, import_chunk_FZZUQ6F3.runEntry)(origin, checkout.commit, policy, rung));
      return (0, import_chunk_S334ZR65.incomplete)("nothing was investigated", admission.failed, "Run the job again, or take over.");
    }
    session.notes.push(...admission.notes);
    session.sawUnfinishedRun = admission.sawUnfinishedRun;
    const { issue, comments } = admission;
    const { ending, plan } = await (0, import_chunk_FZZUQ6F3.investigate)({
      origin,
      issue: { title: issue.title, body: issue.body ?? null },
      briefing: await brief(issue, comments),
      rung,
      bench,
      audit: session.audit,
      model,
      cancelled,
      afterFirstLook: () => (0, import_chunk_MM2KRS3A.publish)(session, import_chunk_S334ZR65.INVESTIGATING)
    });
    if (!plan) return ending;
    session.plan = plan;
    (0, import_chunk_MM2KRS3A.writePlan)(session.folder, plan.plan);
    if (!opens)
      return {
        ...ending,
        next: "Review the change below. The apply job opens the pull request, after any approval that it needs."
      };
    const { performPlan, standingApproval } = await Promise.resolve().then(() => __toESM(require("./perform-K67HZJFJ.cjs")));
    const performed = await performPlan(job, session, plan, standingApproval(trigger.sender.login), cancelled);
    return { ...performed, notes: [...ending.notes ?? [], ...performed.notes ?? []] };
  };
  await (0, import_chunk_MM2KRS3A.runToEnd)(session, work, { handsOnPlan: !opens });
}
async function admit({ connection, policy, attempt }, trigger) {
  const github = (0, import_chunk_ES7A5ENY.gitHubReader)(connection, import_chunk_MM2KRS3A.LOOKUP_ROUTES);
  const canWrite = (0, import_chunk_FZZUQ6F3.writeAccess)(github);
  const notes = [];
  const listing = (0, import_chunk_MM2KRS3A.listComments)(github, trigger.number).catch((error) => {
    notes.push(`Earlier comments could not be read, so the cooldown was not checked either: ${(0, import_chunk_WRRZJATG.messageOf)(error)}`);
    return [];
  });
  try {
    const issue = await trigger.issue(github);
    const outsider = await (0, import_chunk_FZZUQ6F3.whyNoAuthority)(trigger.sender, issue.user, policy, canWrite);
    if (outsider) return { skipped: outsider };
    const thread = await listing;
    const isDeliberate = trigger.isDispatch || attempt > 1;
    const cooling = isDeliberate ? null : await (0, import_chunk_MM2KRS3A.whyCoolingDown)(github, thread, policy["cooldown-minutes"]);
    if (cooling) return { skipped: cooling };
    const comments = await (0, import_chunk_MM2KRS3A.writersComments)(thread, canWrite, trigger.sender.login);
    return { issue, comments, notes, sawUnfinishedRun: thread.some(({ body }) => (0, import_chunk_MM2KRS3A.markerOf)(body)?.state === "working") };
  } catch (error) {
    if (error instanceof import_chunk_WRRZJATG.SettingsError) throw error;
    return { failed: `the authority of ${trigger.sender.login} could not be checked: ${(0, import_chunk_WRRZJATG.messageOf)(error)}` };
  }
}
