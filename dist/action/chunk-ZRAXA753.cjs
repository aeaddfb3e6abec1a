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
  INVESTIGATING: () => INVESTIGATING,
  NO_MODEL: () => NO_MODEL,
  concludeApply: () => concludeApply,
  concludeDiagnosis: () => concludeDiagnosis,
  incomplete: () => incomplete,
  refusedPlan: () => refusedPlan
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_AO5QEBTE = require("./chunk-AO5QEBTE.cjs");
globalThis.__zod_globalConfig ??= { jitless: true };
//! src/run/conclude.ts
var INVESTIGATING = {
  outcome: "investigating",
  headline: "this comment will be updated with the findings"
};
var NO_MODEL = {
  outcome: "escalated",
  headline: "a first look only",
  reason: "There is no model credential, so nothing was investigated. Set anthropic-api-key (in the CLI, ANTHROPIC_API_KEY).",
  next: "Start from the runbook and the timeline below."
};
function incomplete(headline, reason, next = "Take over from what is below, or run it again.") {
  return { outcome: "incomplete", headline, reason, next };
}
function refusedPlan(reason) {
  return incomplete(
    "the plan was refused",
    reason,
    "Nothing was changed. Start a new run, or make the change yourself."
  );
}
function concludeDiagnosis(diagnosis) {
  if ("stopped" in diagnosis) {
    return {
      ...incomplete("the investigation did not finish", diagnosis.reason),
      atLimit: diagnosis.stopped === "limit"
    };
  }
  const notes = diagnosis.hurriedBy ? [`The investigation was cut short: ${diagnosis.hurriedBy}.`] : [];
  if (diagnosis.findings.outcome === "escalate")
    return { outcome: "escalated", headline: "a person needs to take over", notes };
  return { outcome: "proposed", headline: "a change is staged", notes };
}
function concludeApply(applied, dryRun) {
  if ("refused" in applied) return refusedPlan(applied.refused);
  const last = applied.performed.at(-1);
  const notes = applied.performed.flatMap((step) => step.notes ?? []);
  if (last?.status === "failed") {
    if (last.exitCode !== void 0)
      return { ...incomplete("a command failed", last.text, "See under Notes what ran and what did not."), notes };
    const { text, advice = "Run it again, or make the change below yourself.", comparePage } = last;
    const ending = comparePage && text.endsWith(import_chunk_AO5QEBTE.EFFECT_UNKNOWN) ? incomplete(
      "the pull request may or may not be open",
      text,
      "Run it again: it finds the pull request, or opens it."
    ) : incomplete("the pull request could not be opened", text, advice);
    return { ...ending, comparePage, notes };
  }
  if (last?.status === "declined") {
    const { text: reason, pullRequest: pullRequest2 } = last;
    const next = "Decide whether the change below is wanted after all.";
    return { outcome: "escalated", headline: "this change was proposed before", reason, pullRequest: pullRequest2, next };
  }
  const standing = applied.performed.find((step) => step.status === "standing");
  if (standing) {
    const other = "This run arrived at a different change, shown below. It was not proposed: an incident has one open pull request.";
    const { pullRequest: pullRequest2, sameChange } = standing;
    const next = "Review the open pull request.";
    return {
      outcome: "proposed",
      headline: "a pull request is already open",
      pullRequest: pullRequest2,
      next,
      notes: sameChange ? notes : [other]
    };
  }
  if (dryRun)
    return {
      outcome: "proposed",
      headline: "a change is staged (dry run)",
      next: "Review the change below. Nothing was written."
    };
  const [pullRequest] = applied.performed.flatMap((step) => step.status === "done" && step.pullRequest || []);
  if (!pullRequest) return { outcome: "proposed", headline: "the staged commands ran", notes };
  return {
    outcome: "proposed",
    headline: "pull request",
    pullRequest,
    next: "Review the pull request, and merge it if it is right.",
    notes
  };
}
