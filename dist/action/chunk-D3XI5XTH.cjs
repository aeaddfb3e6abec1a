"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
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
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  performPlan: () => performPlan,
  standingApproval: () => standingApproval
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_ZRAXA753 = require("./chunk-ZRAXA753.cjs");
var import_chunk_AQF2YNTY = require("./chunk-AQF2YNTY.cjs");
var import_chunk_4V4J2SUK = require("./chunk-4V4J2SUK.cjs");
globalThis.__zod_globalConfig ??= { jitless: true };
//! src/action/perform.ts
async function performPlan(job, session, plan, approver, cancelled) {
  const { checkout, policy, rung, redactor, connection, inputs } = job;
  const { audit, journal } = session;
  const { dryRun } = inputs;
  const executors = (0, import_chunk_4V4J2SUK.actionExecutors)({
    connection,
    baseBranch: (0, import_chunk_AQF2YNTY.baseBranchOf)(job),
    policy,
    audit,
    links: journal.links,
    dryRun,
    cancelled
  });
  return (0, import_chunk_ZRAXA753.concludeApply)(
    await (0, import_chunk_4V4J2SUK.apply)(plan, { repository: checkout, policy, rung, redactor, audit, approver, executors }),
    dryRun
  );
}
function standingApproval(login) {
  return (need) => need === "standing" ? { by: `standing:${login}` } : { refused: "it needs an explicit approval" };
}
