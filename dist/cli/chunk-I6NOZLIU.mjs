import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  DEFAULT_POLICY_PATH,
  lineOfKey,
  loadYaml
} from "./chunk-TBBP3ZAE.mjs";
import {
  array,
  object,
  record,
  string,
  union,
  unknown
} from "./chunk-ZOSFDGXG.mjs";

// src/workflows/steps.ts
var DEFAULT_LABEL = "incident";
var InvalidWorkflow = class extends Error {
  line;
  constructor(line) {
    super("is not valid YAML");
    this.line = line;
  }
};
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
  const yaml = loadYaml(text, { schema: "failsafe", merge: true });
  const [document, second] = yaml.documents;
  if (yaml.fault || second) throw new InvalidWorkflow(yaml.fault?.line ?? yaml.lineAt(second?.range[0] ?? 0));
  const content = document?.toJS();
  const lineOf = (keys) => lineOfKey(yaml, keys);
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
      line: lineOf([...step.keys, "uses"]),
      lineOf,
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
function isComputed(value) {
  return value.includes("${{");
}
function labelsIn(text) {
  if (text && isComputed(text)) return [text];
  return (text || DEFAULT_LABEL).split(/[,\r\n]/).flatMap((label) => label.trim().toLowerCase() || []);
}
function policyPathOf({ inputs }) {
  return inputs.policy?.replace(/^\.\//, "") || DEFAULT_POLICY_PATH;
}
function hasOwnToken({ inputs }) {
  const token = inputs["github-token"] ?? "";
  return token !== "" && !/\bgithub\.token\b|\bsecrets\.GITHUB_TOKEN\b/i.test(token);
}
function isOurs(uses, ourFolders) {
  if (!uses.startsWith("./")) return /^[^@:]+\/runbook-gate\/?@./i.test(uses);
  const segments = uses.split("/").filter((segment) => segment !== "" && segment !== ".");
  return ourFolders.includes(segments.join("/"));
}

export {
  DEFAULT_LABEL,
  InvalidWorkflow,
  actionSteps,
  isComputed,
  labelsIn,
  policyPathOf,
  hasOwnToken,
  isOurs
};
