import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  TOOL_NAMES,
  didYouMean,
  hashOf,
  nearest,
  policySchema,
  require_dist
} from "./chunk-IWQGHV7M.mjs";
import {
  ZodDefault,
  ZodObject,
  ZodOptional,
  ZodPrefault,
  ZodRecord
} from "./chunk-V3DI6T6G.mjs";
import {
  SettingsError
} from "./chunk-AYWMZWQY.mjs";
import {
  __toESM
} from "./chunk-BB3XOVAB.mjs";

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
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  if (!issue) return [[], "the file is not a policy."];
  const subject = issue.path.length > 0 ? `"${dotted(issue.path)}"` : "the file";
  switch (issue.code) {
    case "unrecognized_keys": {
      const [key = ""] = issue.keys;
      return [[...issue.path, key], `unknown key "${dotted([...issue.path, key])}". ${suggestKey(issue.path, key)}`];
    }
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
var import_yaml = __toESM(require_dist(), 1);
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
function parsePolicy(text, path) {
  const source = text ?? "";
  if (source.includes("\0")) throw new PolicyError(path, 1, "this is not UTF-8 text. Save the file as UTF-8.");
  const { document, lineAt } = parseYaml(source);
  const [error] = [...document.errors, ...document.warnings];
  if (error) throw new PolicyError(path, lineAt(error.pos[0]), `this is not valid YAML. ${error.message}.`);
  (0, import_yaml.visit)(document, {
    Alias(_, alias) {
      if (alias.resolve(document)) return;
      throw new PolicyError(path, lineAt(alias.range?.[0] ?? 0), "a value that starts with * needs quotes around it.");
    }
  });
  tidy(document);
  const fail = (keys, problem) => {
    throw new PolicyError(path, lineOfKey(source, keys), problem);
  };
  const parsed = policySchema.safeParse(document.toJS() ?? {}, { reportInput: true });
  if (!parsed.success) return fail(...explain(parsed.error.issues));
  checkToolNames(parsed.data, fail);
  return { ...parsed.data, path, hash: hashOf(text) };
}
function lineOfKey(text, keys) {
  const { document, lineAt } = parseYaml(text);
  let node = document.contents;
  let offset = 0;
  for (const key of keys) {
    const pair = (0, import_yaml.isMap)(node) ? node.items.find((item) => String(item.key) === String(key)) : void 0;
    node = (0, import_yaml.isSeq)(node) ? node.items[Number(key)] : pair?.value;
    const marker = pair?.key ?? node;
    if ((0, import_yaml.isNode)(marker)) offset = marker.range?.[0] ?? offset;
  }
  return lineAt(offset);
}
function parseYaml(text) {
  const lineCounter = new import_yaml.LineCounter();
  const document = (0, import_yaml.parseDocument)(text.replace(/^\uFEFF/, ""), { lineCounter, prettyErrors: false, merge: true });
  return { document, lineAt: (offset) => Math.max(1, lineCounter.linePos(offset).line) };
}
function tidy(document) {
  (0, import_yaml.visit)(document, {
    Pair: (_, { value }) => {
      if ((0, import_yaml.isScalar)(value) && value.value === null) value.value = void 0;
    }
  });
  const commands = document.get("commands", true);
  if (!(0, import_yaml.isMap)(commands)) return;
  (0, import_yaml.visit)(commands, {
    Scalar(key, scalar) {
      if (typeof key === "number") scalar.value = scalar.source;
    }
  });
}
function checkToolNames(settings, fail) {
  const known = [...TOOL_NAMES, ...Object.keys(settings.commands)];
  for (const key of ["disable", "unattended"]) {
    for (const [index2, name] of settings[key].entries()) {
      if (!known.includes(name)) fail([key, index2], `"${key}" names no tool: "${name}". ${didYouMean(name, known)}`);
    }
  }
  const index = settings.disable.indexOf("report_findings");
  if (index >= 0) fail(["disable", index], `"disable" cannot hold report_findings: no run could end. Remove it.`);
}

export {
  explain,
  MAX_POLICY_BYTES,
  PolicyError,
  parsePolicy,
  lineOfKey
};
