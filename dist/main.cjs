"use strict";const __url=require('node:url').pathToFileURL(module.filename).href;
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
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
var import_chunk_THYWKDT5 = require("./action/chunk-THYWKDT5.cjs");
var import_chunk_PWYE46ZS = require("./action/chunk-PWYE46ZS.cjs");
var import_chunk_HMO6VYD4 = require("./action/chunk-HMO6VYD4.cjs");
var import_chunk_M2TPCSKG = require("./action/chunk-M2TPCSKG.cjs");
var import_chunk_OJUNDWU5 = require("./action/chunk-OJUNDWU5.cjs");
var import_chunk_LN7GWQSG = require("./action/chunk-LN7GWQSG.cjs");
var import_chunk_4YBNMTBA = require("./action/chunk-4YBNMTBA.cjs");
var import_chunk_H3N3YKJC = require("./action/chunk-H3N3YKJC.cjs");
globalThis.__zod_globalConfig ??= { jitless: true };
//! src/action/event.ts
function whyNotOurEvent({ labels, issueNumber, mode }) {
  const { eventName, payload } = import_chunk_HMO6VYD4.context;
  if (eventName === "workflow_dispatch") {
    if (issueNumber === null) throw new import_chunk_LN7GWQSG.SettingsError("A workflow_dispatch run needs the input issue-number.");
    return null;
  }
  if (eventName !== "issues") {
    throw new import_chunk_LN7GWQSG.SettingsError(
      `The mode ${mode} runs on issues and workflow_dispatch events, not on ${eventName}. Change the workflow's "on".`
    );
  }
  const isOurs = (label) => labels.includes(String(label?.name).toLowerCase());
  const wanted = labels.join(", ");
  if (payload.action === "labeled")
    return isOurs(payload.label) ? null : `the label "${payload.label?.name}" is not one of: ${wanted}`;
  if (payload.action === "reopened")
    return payload.issue?.labels?.some(isOurs) ? null : `the reopened issue has no label of: ${wanted}`;
  return `the issue was ${payload.action}, not labeled or reopened`;
}
//! src/action/inputs.ts
var MODES = ["respond", "diagnose", "apply", "verify-policy", "doctor"];
var ACTION_RUNGS = ["observe", "recommend"];
function readInputs() {
  const mode = oneOf("mode", MODES, "respond");
  const token = (0, import_chunk_4YBNMTBA.getInput)("github-token");
  if (!token && mode !== "verify-policy")
    throw new import_chunk_LN7GWQSG.SettingsError("The input github-token is empty. Leave it out to use the job's token.");
  const labels = ((0, import_chunk_4YBNMTBA.getInput)("labels") || "incident").split(/[,\r\n]/).map((label) => label.trim().toLowerCase()).filter(Boolean);
  if (labels.length === 0) throw new import_chunk_LN7GWQSG.SettingsError("The input labels names no label. Give one, such as incident.");
  const issue = (0, import_chunk_4YBNMTBA.getInput)("issue-number");
  if (issue && !/^#?[1-9]\d{0,9}$/.test(issue))
    throw new import_chunk_LN7GWQSG.SettingsError(`The input issue-number is "${issue}". Give a number, such as 42.`);
  return {
    mode,
    token,
    model: modelAccess(),
    rung: oneOf("rung", ACTION_RUNGS, "recommend"),
    labels,
    issueNumber: issue ? Number(issue.replace("#", "")) : null,
    policyPath: (0, import_chunk_4YBNMTBA.getInput)("policy") || void 0,
    attachments: (0, import_chunk_4YBNMTBA.getInput)("attachments") || null,
    plan: (0, import_chunk_4YBNMTBA.getInput)("plan"),
    environment: (0, import_chunk_4YBNMTBA.getInput)("environment"),
    dryRun: oneOf("dry-run", ["true", "false"], "false") === "true"
  };
}
function oneOf(name, values, fallback) {
  const given = (0, import_chunk_4YBNMTBA.getInput)(name) || fallback;
  const value = values.find((known) => known === given.toLowerCase());
  if (value) return value;
  const fix = values.length === 2 ? `Use ${values.join(" or ")}.` : (0, import_chunk_PWYE46ZS.didYouMean)(given, values);
  throw new import_chunk_LN7GWQSG.SettingsError(`The input ${name} cannot be "${given}". ${fix}`);
}
function modelAccess() {
  const baseUrl = (0, import_chunk_4YBNMTBA.getInput)("anthropic-base-url") || import_chunk_THYWKDT5.ANTHROPIC_URL;
  if (!/^https?:\/\//.test(baseUrl) || !URL.canParse(baseUrl)) {
    throw new import_chunk_LN7GWQSG.SettingsError("The input anthropic-base-url is not a URL. Start it with https://.");
  }
  const settings = { model: (0, import_chunk_4YBNMTBA.getInput)("model") || import_chunk_THYWKDT5.DEFAULT_MODEL, baseUrl };
  const apiKey = (0, import_chunk_4YBNMTBA.getInput)("anthropic-api-key");
  if (/[^!-~]/.test(apiKey))
    throw new import_chunk_LN7GWQSG.SettingsError("The input anthropic-api-key has a space or an odd character in it. Paste it again.");
  const federationRuleId = (0, import_chunk_4YBNMTBA.getInput)("anthropic-federation-rule-id");
  const organizationId = (0, import_chunk_4YBNMTBA.getInput)("anthropic-organization-id");
  if (!federationRuleId && !organizationId) return apiKey ? { ...settings, credential: { apiKey } } : null;
  if (apiKey) throw new import_chunk_LN7GWQSG.SettingsError("Both anthropic-api-key and keyless access are set. Remove one.");
  if (!federationRuleId || !organizationId) {
    throw new import_chunk_LN7GWQSG.SettingsError("Keyless access needs both anthropic-federation-rule-id and anthropic-organization-id.");
  }
  if (!process.env.ACTIONS_ID_TOKEN_REQUEST_URL)
    throw new import_chunk_LN7GWQSG.SettingsError("Keyless access needs id-token: write among the job's permissions.");
  const credential = {
    federationRuleId,
    organizationId,
    serviceAccountId: (0, import_chunk_4YBNMTBA.getInput)("anthropic-service-account-id") || void 0,
    workspaceId: (0, import_chunk_4YBNMTBA.getInput)("anthropic-workspace-id") || void 0,
    identityTokenProvider: () => (0, import_chunk_4YBNMTBA.getIDToken)(import_chunk_THYWKDT5.ANTHROPIC_URL)
  };
  return { ...settings, credential };
}
//! src/action/main.ts
void (0, import_chunk_M2TPCSKG.runStep)(async () => {
  const inputs = readInputs();
  if (inputs.mode === "verify-policy") return (await Promise.resolve().then(() => __toESM(require("./action/verify-TP34JPXE.cjs")))).verifyMode(inputs);
  if (inputs.mode === "doctor") return (await Promise.resolve().then(() => __toESM(require("./action/doctor-F3B3PPY6.cjs")))).doctorMode(inputs);
  const otherEvent = whyNotOurEvent(inputs);
  if (otherEvent) return (0, import_chunk_M2TPCSKG.skip)(otherEvent);
  if (inputs.mode === "apply") return (await Promise.resolve().then(() => __toESM(require("./action/apply-4Z266LOX.cjs")))).applyMode(inputs);
  return (await Promise.resolve().then(() => __toESM(require("./action/head-start-324LXPO2.cjs")))).startResponding(inputs, new URL("./reader-thread.cjs", __url));
}, import_chunk_M2TPCSKG.fail);
