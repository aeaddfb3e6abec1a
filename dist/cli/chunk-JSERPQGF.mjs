import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);globalThis.__zod_globalConfig??={jitless:true};
import {
  DEFAULT_EDITABLE,
  LineCounter,
  TOOL_NAMES,
  didYouMean,
  hashOf,
  isMap,
  isNode,
  isScalar,
  isSeq,
  nearest,
  parseDocument,
  visit
} from "./chunk-LG3C6IJE.mjs";
import {
  ZodDefault,
  ZodObject,
  ZodOptional,
  ZodPrefault,
  ZodRecord,
  _enum,
  array,
  boolean,
  int,
  literal,
  number,
  object,
  record,
  strictObject,
  string,
  unknown,
  url
} from "./chunk-QIKYZ2XQ.mjs";
import {
  RISKS,
  RUNGS
} from "./chunk-OSJ46GD2.mjs";
import {
  SettingsError,
  messageOf
} from "./chunk-YMP4UWHN.mjs";

// src/policy/schema.ts
var DEFAULT_RUNBOOKS = [
  "**/{runbook*,playbook*,sre*,troubleshoot*,operation*,oncall,on-call}/**/*.{md,mdx}",
  "**/{runbook,playbook}*.md"
];
var name = string().trim().min(1, "cannot be empty");
var glob = name.max(500).regex(/^[^\\]*$/, "must use / between folders, not a backslash");
var globs = array(glob);
var count = int().min(1);
var httpUrl = url({ protocol: /^https?$/, error: "must be a URL that starts with https:// or http://" });
var namespace = string().regex(/^[a-z0-9]([a-z0-9-]*[a-z0-9])?$/, "must be a Kubernetes namespace, such as shop");
var pullRequests = strictObject({
  paths: globs.optional().describe(
    `The files that an edit may touch. Unset, it is \`${DEFAULT_EDITABLE[0]}\` without dot-paths, package manifests and lock files.`
  ),
  protect: globs.default([]).describe("Files that no pull request may touch, added to the built-in list."),
  "max-files": count.default(5).describe("The most files in one edit."),
  "max-lines": count.default(100).describe("The most lines in one edit, added plus removed."),
  draft: boolean().default(true).describe("Open the pull request as a draft."),
  reviewers: array(name).default([]).describe("Logins, or teams as `org/team`, to ask for a review.")
});
var approval = strictObject({
  "pull-requests": _enum(["standing", "explicit"]).default("standing").describe("`standing`: whoever started the run approves. `explicit`: a person approves each plan."),
  "expires-minutes": number().positive().max(525600).default(30).describe("How long an explicit approval holds.")
});
var limits = strictObject({
  turns: count.default(20).describe("The most model requests in a run. The last is kept for the findings."),
  "tool-calls": count.default(60).describe("The most tool calls by the model in a run."),
  tokens: count.default(5e5).describe("The most tokens in a run: input, cached input and output, over all turns."),
  minutes: number().positive().max(1440).default(10).describe("The longest investigation.")
});
var sources = strictObject({
  "allow-public": boolean().default(false).describe("Use Kubernetes, Prometheus, probes and attachments although the repository is public."),
  kubernetes: strictObject({ namespaces: array(namespace).min(1).describe("The namespaces that may be read.") }).optional().describe("Read a cluster, connecting by `KUBECONFIG`."),
  prometheus: strictObject({
    url: httpUrl.describe("The server's base URL."),
    "token-env": string().regex(/^[A-Za-z_]\w*$/, "must be the name of an environment variable, not the token itself").optional().describe("The environment variable that holds a bearer token.")
  }).optional().describe("Query a Prometheus server."),
  probes: record(name, httpUrl).optional().describe("URLs that `probe_endpoint` may fetch, by name.")
});
var bounds = strictObject({
  min: int().min(0).describe("The fewest replicas."),
  max: int().min(0).describe("The most replicas.")
}).refine(({ min, max }) => min <= max, "has a min above its max");
var deploymentName = string().regex(/^[a-z0-9][a-z0-9-]*\/[a-z0-9][a-z0-9.-]*$/, "must be namespace/name, such as shop/checkout");
var commandName = string().regex(/^[A-Za-z][\w-]{0,63}$/, "must be a name of letters, digits, _ and -");
var command = strictObject({
  description: string().default("").describe("What the model is told about it."),
  risk: _enum(RISKS).describe("`reversible`, `significant` or `irreversible`."),
  argv: array(string()).min(1).describe("The program and its arguments. `{name}` is a placeholder."),
  args: record(commandName, array(string())).default({}).describe("The allowed values of each placeholder.")
});
var policySchema = strictObject({
  version: literal(1).default(1).describe("The format of this file."),
  "max-rung": _enum(RUNGS).default("recommend").describe("A run's rung is the lower of this and the one asked for."),
  runbooks: globs.default(DEFAULT_RUNBOOKS).describe("Where the runbooks are."),
  "trusted-actors": array(name).default([]).describe("Exact logins that may start a run without write access."),
  "cooldown-minutes": number().min(0).max(525600).default(10).describe("How long an issue rests after a finished run. A dispatch, a re-run and `apply` do not wait."),
  disable: array(name).default([]).describe("Tools to switch off."),
  read: strictObject({ deny: globs.default([]).describe("Files that no tool may read, added to the built-in list.") }).prefault({}),
  "pull-requests": pullRequests.prefault({}),
  approval: approval.prefault({}),
  limits: limits.prefault({}),
  sources: sources.prefault({}),
  deployments: record(deploymentName, bounds).default({}).describe("The Deployments, as `namespace/name`, that may be scaled, restarted and rolled back."),
  commands: record(commandName, command).default({}).describe("The team's own commands, by tool name."),
  unattended: array(name).default([]).describe("Reversible tools that need no approval at the `autonomous` rung."),
  "run-as": name.optional().describe("The only Unix user that may run commands.")
});

// src/policy/explain.ts
var KINDS = {
  array: "a list, such as [a, b]",
  object: "a set of key: value lines",
  record: "a set of key: value lines",
  boolean: "true or false",
  int: "a whole number",
  number: "a number, without quotes or a unit",
  string: "text (put quotes around it)"
};
function explain(issues) {
  return explainAll(issues)[0] ?? [[], "the file is not a policy."];
}
function explainAll(issues) {
  const unknown2 = issues.flatMap(
    (issue) => issue.code === "unrecognized_keys" ? issue.keys.map((key) => unknownKey(issue.path, key)) : []
  );
  return [...unknown2, ...issues.filter(({ code }) => code !== "unrecognized_keys").map(wrongValue)];
}
function unknownKey(parents, key) {
  return [[...parents, key], `unknown key "${dotted([...parents, key])}". ${suggestKey(parents, key)}`];
}
function wrongValue(issue) {
  const subject = issue.path.length > 0 ? `"${dotted(issue.path)}"` : "the file";
  switch (issue.code) {
    case "invalid_type":
      if (issue.input === void 0) return [issue.path, `${subject} is missing.`];
      return [issue.path, `${subject} must be ${KINDS[issue.expected] ?? issue.expected}.`];
    case "invalid_value":
      return [issue.path, `${subject} must be ${issue.values.join(" or ")}.`];
    case "invalid_key":
      return [issue.path, `${subject} ${issue.issues[0]?.message}.`];
    case "too_small":
      if (issue.origin === "string" || issue.origin === "array") return [issue.path, `${subject} cannot be empty.`];
      return [issue.path, `${subject} must be ${issue.inclusive ? "at least" : "more than"} ${issue.minimum}.`];
    case "too_big":
      return [
        issue.path,
        `${subject} must be at most ${issue.maximum}${issue.origin === "string" ? " characters" : ""}.`
      ];
    default:
      return [issue.path, `${subject} ${issue.message}.`];
  }
}
function dotted(keys) {
  return keys.map((key, i) => typeof key === "number" ? `[${key}]` : `${i > 0 ? "." : ""}${String(key)}`).join("");
}
function suggestKey(parents, key) {
  const siblings = keysAt(parents);
  if (!nearest(key, siblings)) {
    if (keysAt([]).includes(key)) return "It belongs at the top level: remove its indentation.";
    const home = keysAt([]).find((section) => keysAt([section]).includes(key));
    if (home) return `It belongs under "${home}".`;
  }
  return didYouMean(key, siblings);
}
function keysAt(keys) {
  let schema = policySchema;
  for (const key of keys) {
    if (schema instanceof ZodObject) schema = schema.shape[String(key)];
    else if (schema instanceof ZodRecord) schema = schema.valueType;
    while (schema instanceof ZodOptional || schema instanceof ZodDefault || schema instanceof ZodPrefault) {
      schema = schema.unwrap();
    }
  }
  return schema instanceof ZodObject ? Object.keys(schema.shape) : [];
}

// src/policy/parse.ts
var MAX_POLICY_BYTES = 256 * 1024;
var PolicyError = class extends SettingsError {
  file;
  line;
  constructor(file, line, problem) {
    super(`${file}, line ${line}: ${problem}`);
    this.file = file;
    this.line = line;
  }
};
var names = array(string().trim()).catch([]);
var outline = object({ commands: record(string(), unknown()).catch({}), disable: names, unattended: names }).catch({ commands: {}, disable: [], unattended: [] });
var looseCommand = object(policySchema.shape.commands.unwrap().valueType.shape);
function parsePolicy(text, path) {
  if (text === null) return { ...policySchema.parse({}), path, hash: hashOf(text) };
  const { policy, faults } = inspectPolicy(text, path);
  if (!policy) throw faults[0];
  return policy;
}
function inspectPolicy(text, path) {
  if (text?.includes("\0")) throw new PolicyError(path, 1, "this is not UTF-8 text. Save the file as UTF-8.");
  const yaml = parseYaml(text ?? "");
  const { document, lineAt } = yaml;
  const lineOf = (keys) => lineIn(yaml, keys);
  const [error] = [...document.errors, ...document.warnings];
  const invalid = error && new PolicyError(path, lineAt(error.pos[0]), `this is not valid YAML. ${error.message}.`);
  visit(document, {
    Alias(_, alias) {
      if (alias.resolve(document)) return;
      const line = lineAt(alias.range?.[0] ?? 0);
      throw invalid ?? new PolicyError(path, line, "a value that starts with * needs quotes around it.");
    }
  });
  tidy(document);
  let value;
  try {
    value = document.toJS() ?? {};
  } catch (cause) {
    throw invalid ?? new PolicyError(path, 1, `this is not valid YAML. ${messageOf(cause)}.`);
  }
  const named = outline.parse(value);
  const commands = Object.entries(named.commands).flatMap(([name2, given]) => {
    const spec = looseCommand.safeParse(given).data;
    return spec ? [[name2, spec]] : [];
  });
  if (invalid) return { policy: null, faults: [invalid], commands, lineOf };
  const parsed = policySchema.safeParse(value, { reportInput: true });
  const faults = [...explainAll(parsed.error?.issues ?? []), ...toolNameFaults(named)].map(
    ([keys, problem]) => new PolicyError(path, lineOf(keys), problem)
  );
  const policy = parsed.success && faults.length === 0 ? { ...parsed.data, path, hash: hashOf(text) } : null;
  return { policy, faults, commands, lineOf };
}
function lineOfKey(text, keys) {
  return lineIn(parseYaml(text), keys);
}
function lineIn({ document, lineAt }, keys) {
  let node = document.contents;
  let offset = 0;
  for (const key of keys) {
    const pair = isMap(node) ? node.items.find((item) => String(item.key) === String(key)) : void 0;
    node = isSeq(node) ? node.items[Number(key)] : pair?.value;
    const marker = pair?.key ?? node;
    if (isNode(marker)) offset = marker.range?.[0] ?? offset;
  }
  return lineAt(offset);
}
function parseYaml(text) {
  const lineCounter = new LineCounter();
  const document = parseDocument(text.replace(/^\uFEFF/, ""), { lineCounter, prettyErrors: false, merge: true });
  return { document, lineAt: (offset) => Math.max(1, lineCounter.linePos(offset).line) };
}
function tidy(document) {
  visit(document, {
    Pair: (_, { value }) => {
      if (isScalar(value) && value.value === null) value.value = void 0;
    }
  });
  const commands = document.get("commands", true);
  if (!isMap(commands)) return;
  visit(commands, {
    Scalar(key, scalar) {
      if (typeof key === "number") scalar.value = scalar.source;
    }
  });
}
function toolNameFaults(settings) {
  const known = [...TOOL_NAMES, ...Object.keys(settings.commands)];
  const faults = [];
  for (const key of ["disable", "unattended"]) {
    for (const [index2, name2] of settings[key].entries()) {
      if (known.includes(name2)) continue;
      faults.push([[key, index2], `"${key}" names no tool: "${name2}". ${didYouMean(name2, known)}`]);
    }
  }
  const index = settings.disable.indexOf("report_findings");
  if (index >= 0)
    faults.push([["disable", index], `"disable" cannot hold report_findings: no run could end. Remove it.`]);
  return faults;
}

export {
  policySchema,
  explain,
  MAX_POLICY_BYTES,
  PolicyError,
  parsePolicy,
  inspectPolicy,
  lineOfKey
};
