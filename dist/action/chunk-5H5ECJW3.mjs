import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);globalThis.__zod_globalConfig??={jitless:true};
import {
  YAMLError,
  array,
  lineOfKey,
  object,
  parse,
  record,
  string,
  union,
  unknown
} from "./chunk-6TT5S224.mjs";

// src/policy/workflows.ts
var scalar = string().optional().catch(void 0);
var table = record(string(), string().catch(""));
var permissions = union([string(), table]).optional().catch(void 0);
var names = union([string().transform((name) => [name]), array(string())]);
var skippable = { if: scalar, "continue-on-error": scalar };
var stepSchema = object({ uses: scalar, with: table.catch({}), ...skippable });
var jobSchema = object({
  name: scalar,
  needs: names.catch([]),
  permissions,
  steps: array(stepSchema.catch({ with: {} })).catch([]),
  ...skippable
});
var filters = record(string(), unknown()).transform(Object.keys).catch([]);
var workflowSchema = object({
  on: union([names.transform((all) => Object.fromEntries(all.map((name) => [name, []]))), record(string(), filters)]).catch({}),
  permissions,
  jobs: record(string(), jobSchema.catch({ needs: [], steps: [] })).catch({})
});
var issueTypesSchema = object({ on: object({ issues: object({ types: names }) }) });
function actionSteps(text, ourFolders = []) {
  const content = parse(text, { schema: "failsafe", merge: true, logLevel: "error" });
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
      line: lineOfKey(text, [...step.keys, "uses"]),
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

// src/policy/workflows-of.ts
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
      const line = error instanceof YAMLError && error.linePos?.[0].line || 1;
      return mayBeOurs ? [{ path, text, steps: [], fault: { line, problem: "is not valid YAML" } }] : [];
    }
  });
}

export {
  workflowsOf
};
