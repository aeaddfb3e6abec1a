import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  DEFAULT_POLICY_PATH,
  array,
  lineOfKey,
  loadYaml,
  object,
  record,
  string,
  union,
  unknown
} from "./chunk-5L7H2KCQ.mjs";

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

// src/workflows/load.ts
var WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/i;
var MANIFEST = /(^|\/)action\.ya?ml$/;
var OUR_NAME = /^name: *["']?runbook-gate["']?\s*(#.*)?$/m;
async function workflowsOf(tree) {
  const files = await filesOf(tree, (path) => WORKFLOW.test(path));
  const texts = files.map(({ blob }) => blob.toString());
  const folderOf = (path) => path.replace(MANIFEST, "");
  const isNamed = (path) => texts.some((text) => text.includes(`./${folderOf(path)}`));
  const manifests = await filesOf(tree, (path) => MANIFEST.test(path) && isNamed(path));
  const ourFolders = manifests.filter(({ blob }) => OUR_NAME.test(blob.toString())).map(({ path }) => folderOf(path));
  return files.flatMap(({ path, blob }) => {
    if (typeof blob === "string") return [{ path, steps: [], fault: { line: 1, problem: `is ${blob}` } }];
    const text = blob.toString();
    try {
      const steps = actionSteps(text, ourFolders);
      return steps.length > 0 ? [{ path, steps }] : [];
    } catch (error) {
      const mayBeOurs = /runbook-gate/i.test(text) || ourFolders.some((folder) => text.includes(`./${folder}`));
      const line = error instanceof InvalidWorkflow ? error.line : 1;
      return mayBeOurs ? [{ path, steps: [], fault: { line, problem: "is not valid YAML" } }] : [];
    }
  });
}
async function filesOf(tree, isWanted) {
  const entries = [...await tree.entries()].filter(([path]) => isWanted(path));
  const blobs = await tree.blobs(entries.map(([, { oid }]) => oid));
  return entries.map(([path], index) => ({ path, blob: blobs[index] ?? "" }));
}

// src/workflows/checkout.ts
var WORKSPACE = /^(\.|\$\{\{\s*github\.workspace\s*\}\}|)\/?$/;
function checkoutFaults(step) {
  const earlier = step.job.steps.slice(0, Number(step.keys.at(-1)));
  const checkouts = earlier.filter(({ uses }) => /^actions\/checkout@/i.test(uses));
  const storingTokens = checkouts.filter(({ inputs }) => inputs["persist-credentials"]?.toLowerCase() !== "false").map(({ keys }) => ["advice", keys, "leaves its token on disk", "Set persist-credentials: false."]);
  const own = checkouts.findLast(({ inputs }) => WORKSPACE.test(inputs.path ?? ""));
  if (own) return [...storingTokens, ...cloneFaults(own, step.mode)];
  const fix = "Run actions/checkout before this Action, with fetch-depth: 0 and no path.";
  return [...storingTokens, ["defect", step.keys, "checks nothing out into the workspace", fix]];
}
function cloneFaults({ inputs, keys }, mode) {
  const faults = ["filter", "sparse-checkout"].filter((input) => inputs[input]).map((input) => {
    return [
      "defect",
      [...keys, "with", input],
      "checks out a partial clone",
      `Remove ${input} from actions/checkout.`
    ];
  });
  const depth = Number(inputs["fetch-depth"] || 1);
  if (depth === 1 || depth > 1 && mode === "verify-policy") {
    faults.push(["defect", keys, "checks out a shallow history", "Give actions/checkout fetch-depth: 0."]);
  }
  return faults;
}

// src/workflows/permissions.ts
var READING = { contents: "read", actions: "read", deployments: "read" };
var APPLYING = { ...READING, contents: "write", "pull-requests": "write", issues: "write" };
var KEYLESS = { "id-token": "write" };
var LIST_THEM = "List the permissions that it needs.";
var MODE_PERMISSIONS = {
  respond: { ...APPLYING, ...KEYLESS },
  apply: APPLYING,
  diagnose: { ...READING, "pull-requests": "read", issues: "write", ...KEYLESS },
  doctor: { ...READING, issues: "read", ...KEYLESS },
  "verify-policy": { contents: "read" }
};
function permissionFaults({ permissions: permissions2, keys: jobKeys }, modes) {
  if (!permissions2) {
    const problem = "sets no permissions, so it has the repository's default, which may allow pushing";
    return [["advice", jobKeys, problem, LIST_THEM]];
  }
  const { granted, keys } = permissions2;
  const mustNotPush = modes.find((mode) => mode === "diagnose" || mode === "verify-policy");
  const pushes = [`runs ${mustNotPush} with contents: write`, "Give it contents: read."];
  if (typeof granted === "string") {
    if (granted === "write-all" && mustNotPush) return [["error", keys, ...pushes]];
    return [["advice", keys, `has ${granted}`, LIST_THEM]];
  }
  const needs = modes.map((mode) => MODE_PERMISSIONS[mode] ?? MODE_PERMISSIONS.respond);
  return Object.entries(granted).flatMap(([scope, level]) => {
    if (scope === "contents" && level === "write" && mustNotPush) {
      return [["error", [...keys, scope], ...pushes]];
    }
    const isNeeded = needs.some((need) => need?.[scope] === level || need?.[scope] === "write");
    if (isNeeded || level === "none") return [];
    return [
      [
        "advice",
        [...keys, scope],
        `has ${scope}: ${level}, which is more than this Action needs`,
        "Lower or remove it."
      ]
    ];
  });
}

// src/workflows/lint.ts
function lintStep(step, steps, policyPath) {
  const modes = steps.filter(({ job }) => job === step.job).map(({ mode }) => mode);
  return [
    ...triggerFaults(step),
    ...inputFaults(step, policyPath),
    ...permissionFaults(step.job, modes),
    ...checkoutFaults(step),
    ...step.mode === "verify-policy" ? skipFaults(step) : []
  ];
}
function triggerFaults({ events }) {
  if (!Object.hasOwn(events, "pull_request_target")) return [];
  const problem = "runs on pull_request_target, which gives a fork's pull request your secrets";
  return [["error", ["on", "pull_request_target"], problem, "Use pull_request."]];
}
function inputFaults(step, policyPath) {
  const { mode, inputs, keys } = step;
  const faults = [];
  const at = (input) => [...keys, "with", input];
  const rung = inputs.rung?.toLowerCase() || "recommend";
  if (isComputed(rung) && !/'(act|autonomous)'/.test(rung)) {
    faults.push(["advice", at("rung"), "takes its rung from an expression", "Only the run itself can check it."]);
  } else if (rung !== "observe" && rung !== "recommend") {
    faults.push(["error", at("rung"), `asks for the rung ${rung}`, "Use observe or recommend."]);
  }
  if (isComputed(mode)) {
    faults.push([
      "advice",
      at("mode"),
      "takes its mode from an expression",
      "It may have more permissions than it needs."
    ]);
  } else if (!Object.hasOwn(MODE_PERMISSIONS, mode)) {
    const fix = `Use one of ${Object.keys(MODE_PERMISSIONS).join(", ")}.`;
    faults.push(["error", at("mode"), `asks for the unknown mode ${mode}`, fix]);
  }
  const policy = policyPathOf(step);
  if (policy !== policyPath) {
    const problem = `uses the policy ${policy}, and this check read ${policyPath}`;
    faults.push(["unknown", at("policy"), problem, "Give both the same policy."]);
  }
  return faults;
}
function skipFaults(step) {
  const { job, events } = step;
  const faults = [];
  const add = (keys, problem) => {
    faults.push(["advice", keys, problem, `Remove ${String(keys.at(-1))}.`]);
  };
  for (const { condition, continueOnError, keys } of [job, step]) {
    if (condition && !/^(\$\{\{)?\s*(always\(\)|true)\s*(\}\})?$/.test(condition.trim())) {
      add([...keys, "if"], "can be skipped by its if, and a skipped check passes");
    }
    if (continueOnError && continueOnError.toLowerCase() !== "false") {
      add([...keys, "continue-on-error"], "has continue-on-error, which can hide a failed check");
    }
  }
  if (job.needs.length > 0 && !job.condition) {
    add([...job.keys, "needs"], "is skipped when a job that it needs fails, and a skipped check passes");
  }
  for (const [event, filters2] of Object.entries(events)) {
    for (const filter of filters2.filter((name) => name === "paths" || name === "paths-ignore")) {
      add(["on", event, filter], `can be skipped by ${filter}, which leaves a required check waiting`);
    }
  }
  return faults;
}

export {
  DEFAULT_LABEL,
  isComputed,
  labelsIn,
  policyPathOf,
  hasOwnToken,
  lintStep,
  workflowsOf
};
