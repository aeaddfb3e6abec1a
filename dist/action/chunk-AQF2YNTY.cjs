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
  baseBranchOf: () => baseBranchOf,
  cancellation: () => cancellation,
  connect: () => connect,
  jobRedactor: () => jobRedactor,
  openJob: () => openJob
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_AO5QEBTE = require("./chunk-AO5QEBTE.cjs");
var import_chunk_QX72X4II = require("./chunk-QX72X4II.cjs");
var import_chunk_VK7JB4RJ = require("./chunk-VK7JB4RJ.cjs");
var import_chunk_HMO6VYD4 = require("./chunk-HMO6VYD4.cjs");
var import_chunk_M2TPCSKG = require("./chunk-M2TPCSKG.cjs");
var import_chunk_2UNYLRUY = require("./chunk-2UNYLRUY.cjs");
var import_chunk_LN7GWQSG = require("./chunk-LN7GWQSG.cjs");
var import_chunk_4YBNMTBA = require("./chunk-4YBNMTBA.cjs");
globalThis.__zod_globalConfig ??= { jitless: true };
//! src/action/job.ts
async function openJob(inputs, opening = (0, import_chunk_VK7JB4RJ.openRepository)((0, import_chunk_M2TPCSKG.workspace)())) {
  const credential = inputs.model?.credential;
  const redactor = jobRedactor([inputs.token, credential && "apiKey" in credential ? credential.apiKey : ""]);
  const checkout = await opening;
  const policy = await (0, import_chunk_AO5QEBTE.loadPolicy)(checkout, inputs.policyPath);
  const connection = connect(inputs.token, policy.limits.minutes);
  const runId = String(import_chunk_HMO6VYD4.context.runId);
  return {
    inputs,
    checkout,
    policy,
    rung: (0, import_chunk_AO5QEBTE.lowerRung)(inputs.rung, policy["max-rung"]),
    redactor,
    connection,
    links: { repository: `${import_chunk_HMO6VYD4.context.serverUrl}/${connection.repository}`, base: checkout.commit, runId },
    runId,
    attempt: import_chunk_HMO6VYD4.context.runAttempt || 1,
    isPublic: import_chunk_HMO6VYD4.context.payload.repository?.private !== true
  };
}
function connect(token, minutes) {
  const { owner, repo } = import_chunk_HMO6VYD4.context.repo;
  return { apiUrl: import_chunk_HMO6VYD4.context.apiUrl, token, repository: `${owner}/${repo}`, patience: (0, import_chunk_QX72X4II.patienceFor)(minutes) };
}
function jobRedactor(given) {
  const { ACTIONS_RUNTIME_TOKEN = "", ACTIONS_ID_TOKEN_REQUEST_TOKEN = "" } = process.env;
  const known = [...given, ACTIONS_RUNTIME_TOKEN, ACTIONS_ID_TOKEN_REQUEST_TOKEN];
  const redactor = (0, import_chunk_2UNYLRUY.createRedactor)(known);
  (0, import_chunk_M2TPCSKG.redactOutputWith)(redactor);
  return {
    ...redactor,
    known,
    remember(secret) {
      if (known.includes(secret)) return;
      known.push(secret);
      (0, import_chunk_4YBNMTBA.setSecret)(secret);
      redactor.remember(secret);
    }
  };
}
function baseBranchOf({ checkout }) {
  const named = checkout.commit === import_chunk_HMO6VYD4.context.sha && import_chunk_HMO6VYD4.context.ref?.startsWith("refs/heads/") ? import_chunk_HMO6VYD4.context.ref.slice("refs/heads/".length) : null;
  const branch = checkout.branch ?? named;
  if (branch) return branch;
  throw new import_chunk_LN7GWQSG.SettingsError(
    "The checkout is not on a branch, so a pull request has no base. Give actions/checkout a branch as its ref."
  );
}
function cancellation() {
  const controller = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"])
    process.on(signal, () => controller.abort(new Error("the job was cancelled")));
  return controller.signal;
}
