import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  iso_exports
} from "./chunk-P6JYSBT4.mjs";
import {
  findingsSchema
} from "./chunk-KTILRYLN.mjs";
import {
  hashOf
} from "./chunk-TBBP3ZAE.mjs";
import {
  RISKS,
  RUNGS
} from "./chunk-JRTQL75Y.mjs";
import {
  ZodError,
  _enum,
  array,
  discriminatedUnion,
  literal,
  number,
  object,
  string,
  unknown
} from "./chunk-ZOSFDGXG.mjs";
import {
  Refusal
} from "./chunk-X3VOBUFB.mjs";

// src/core/plan.ts
var fileDiffSchema = object({
  path: string(),
  diff: string(),
  added: number(),
  removed: number(),
  syntax: _enum(["checked", "unchecked"])
});
var plannedEffectSchema = discriminatedUnion("kind", [
  object({
    kind: literal("pull_request"),
    risk: _enum(RISKS),
    title: string(),
    undo: string(),
    reverts: array(string()),
    files: array(fileDiffSchema)
  }),
  object({ kind: literal("command"), risk: _enum(RISKS), argv: array(string()) })
]);
var planSchema = object({
  v: literal(1),
  repository: string().nullable(),
  issue: number().int().nullable(),
  runId: string().nullable(),
  base: string().regex(/^[0-9a-f]{40,64}$/),
  /** The pull request's branch, for display: `apply` names it again itself. */
  branch: string().nullable(),
  rung: _enum(RUNGS),
  policyHash: string(),
  createdAt: iso_exports.datetime(),
  auditHead: string().regex(/^[0-9a-f]{64}$/),
  calls: array(object({ name: string(), input: unknown() })).min(1),
  effects: array(plannedEffectSchema),
  findings: findingsSchema
});
function seal(plan) {
  return { plan, fingerprint: hashOf(plan) };
}
function parsePlan(text) {
  try {
    const content = JSON.parse(text);
    return { plan: planSchema.parse(content), fingerprint: hashOf(content) };
  } catch (error) {
    const issue = error instanceof ZodError ? error.issues[0] : void 0;
    throw new Refusal(`plan.json is not a plan (${issue ? `${issue.path.join(".")}: ${issue.message}` : "not JSON"})`);
  }
}
function planned(effect) {
  return plannedEffectSchema.parse(effect);
}
function pullRequestOf(plan) {
  return plan.effects.find((effect) => effect.kind === "pull_request");
}
var BRANCH_PREFIX = "runbook-gate/";
var TRAILERS = { plan: "Runbook-Gate-Plan", audit: "Runbook-Gate-Audit", reverts: "Runbook-Gate-Reverts" };
function branchPrefix(issue) {
  return `${BRANCH_PREFIX}${issue === null ? "incident" : `issue-${issue}`}-`;
}
function branchName(issue, files) {
  const change = files.map(({ diff }) => diff.replace(/^@@ .*$/gm, "@@"));
  return branchPrefix(issue) + hashOf(change).slice(0, 8);
}

export {
  seal,
  parsePlan,
  planned,
  pullRequestOf,
  BRANCH_PREFIX,
  TRAILERS,
  branchPrefix,
  branchName
};
