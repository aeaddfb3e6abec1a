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
  workflowsOf: () => workflowsOf
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_AO5QEBTE = require("./chunk-AO5QEBTE.cjs");
var import_chunk_H3N3YKJC = require("./chunk-H3N3YKJC.cjs");
globalThis.__zod_globalConfig ??= { jitless: true };
//! src/policy/workflows-of.ts
var import_yaml2 = (0, import_chunk_H3N3YKJC.__toESM)((0, import_chunk_AO5QEBTE.require_yaml)(), 1);
//! src/policy/workflows.ts
var import_yaml = (0, import_chunk_H3N3YKJC.__toESM)((0, import_chunk_AO5QEBTE.require_yaml)(), 1);
var scalar = (0, import_chunk_AO5QEBTE.string)().optional().catch(void 0);
var table = (0, import_chunk_AO5QEBTE.record)((0, import_chunk_AO5QEBTE.string)(), (0, import_chunk_AO5QEBTE.string)().catch(""));
var permissions = (0, import_chunk_AO5QEBTE.union)([(0, import_chunk_AO5QEBTE.string)(), table]).optional().catch(void 0);
var names = (0, import_chunk_AO5QEBTE.union)([(0, import_chunk_AO5QEBTE.string)().transform((name) => [name]), (0, import_chunk_AO5QEBTE.array)((0, import_chunk_AO5QEBTE.string)())]);
var skippable = { if: scalar, "continue-on-error": scalar };
var stepSchema = (0, import_chunk_AO5QEBTE.object)({ uses: scalar, with: table.catch({}), ...skippable });
var jobSchema = (0, import_chunk_AO5QEBTE.object)({
  name: scalar,
  needs: names.catch([]),
  permissions,
  steps: (0, import_chunk_AO5QEBTE.array)(stepSchema.catch({ with: {} })).catch([]),
  ...skippable
});
var filters = (0, import_chunk_AO5QEBTE.record)((0, import_chunk_AO5QEBTE.string)(), (0, import_chunk_AO5QEBTE.unknown)()).transform(Object.keys).catch([]);
var workflowSchema = (0, import_chunk_AO5QEBTE.object)({
  on: (0, import_chunk_AO5QEBTE.union)([names.transform((all) => Object.fromEntries(all.map((name) => [name, []]))), (0, import_chunk_AO5QEBTE.record)((0, import_chunk_AO5QEBTE.string)(), filters)]).catch({}),
  permissions,
  jobs: (0, import_chunk_AO5QEBTE.record)((0, import_chunk_AO5QEBTE.string)(), jobSchema.catch({ needs: [], steps: [] })).catch({})
});
var issueTypesSchema = (0, import_chunk_AO5QEBTE.object)({ on: (0, import_chunk_AO5QEBTE.object)({ issues: (0, import_chunk_AO5QEBTE.object)({ types: names }) }) });
function actionSteps(text, ourFolders = []) {
  const content = (0, import_yaml.parse)(text, { schema: "failsafe", merge: true, logLevel: "error" });
  const workflow = workflowSchema.safeParse(content).data;
  if (!workflow) return [];
  const inherited = workflow.permissions ? { granted: workflow.permissions, keys: ["permissions"] } : null;
  return Object.entries(workflow.jobs).flatMap(([id, given]) => {
    const keys = ["jobs", id];
    const job = {
      id,
      name: given.name || id,
      condition: given.if,
      continueOnError: given["continue-on-error"],
      needs: given.needs,
      permissions: given.permissions ? { granted: given.permissions, keys: [...keys, "permissions"] } : inherited,
      steps: given.steps.map((step, index) => stepOf(step, [...keys, "steps", index])),
      keys
    };
    return job.steps.filter(({ uses }) => isOurs(uses, ourFolders)).map((step) => ({
      ...step,
      mode: step.inputs.mode?.toLowerCase() || "respond",
      line: (0, import_chunk_AO5QEBTE.lineOfKey)(text, [...step.keys, "uses"]),
      job,
      events: workflow.on,
      issueTypes: issueTypesSchema.safeParse(content).data?.on.issues.types
    }));
  });
}
function stepOf(step, keys) {
  return {
    uses: step.uses?.trim() ?? "",
    inputs: Object.fromEntries(Object.entries(step.with).map(([name, value]) => [name.toLowerCase(), value.trim()])),
    condition: step.if,
    continueOnError: step["continue-on-error"],
    keys
  };
}
function isOurs(uses, ourFolders) {
  if (!uses.startsWith("./")) return /^[^@:]+\/runbook-gate\/?@./i.test(uses);
  const segments = uses.split("/").filter((segment) => segment !== "" && segment !== ".");
  return ourFolders.includes(segments.join("/"));
}
//! src/policy/workflows-of.ts
var WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/i;
var MANIFEST = /(^|\/)action\.ya?ml$/;
var OUR_NAME = /^name: *["']?runbook-gate["']?\s*(#.*)?$/m;
async function workflowsOf(tree) {
  const entries = [...await tree.entries()].filter(([path]) => WORKFLOW.test(path) || MANIFEST.test(path));
  const blobs = await tree.blobs(entries.map(([, { oid }]) => oid));
  const files = entries.map(([path], index) => ({ path, blob: blobs[index] ?? "" }));
  const ourFolders = files.filter(({ path, blob }) => MANIFEST.test(path) && OUR_NAME.test(blob.toString())).map(({ path }) => path.replace(MANIFEST, ""));
  return files.filter(({ path }) => WORKFLOW.test(path)).flatMap(({ path, blob }) => {
    if (typeof blob === "string") return [{ path, text: "", steps: [], fault: { line: 1, problem: `is ${blob}` } }];
    const text = blob.toString();
    try {
      const steps = actionSteps(text, ourFolders);
      return steps.length > 0 ? [{ path, text, steps }] : [];
    } catch (error) {
      const mayBeOurs = /runbook-gate/i.test(text) || ourFolders.some((folder) => text.includes(`./${folder}`));
      const line = error instanceof import_yaml2.YAMLError && error.linePos?.[0].line || 1;
      return mayBeOurs ? [{ path, text, steps: [], fault: { line, problem: "is not valid YAML" } }] : [];
    }
  });
}
