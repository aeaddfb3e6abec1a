import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);globalThis.__zod_globalConfig??={jitless:true};
import {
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
  policySchema,
  visit
} from "./chunk-KQQZR7VN.mjs";
import {
  ZodDefault,
  ZodObject,
  ZodOptional,
  ZodPrefault,
  ZodRecord,
  array,
  object,
  record,
  string,
  unknown
} from "./chunk-MXNF65DB.mjs";
import {
  SettingsError,
  messageOf
} from "./chunk-JRBLLBN6.mjs";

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
  const commands = Object.entries(named.commands).flatMap(([name, given]) => {
    const spec = looseCommand.safeParse(given).data;
    return spec ? [[name, spec]] : [];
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
    for (const [index2, name] of settings[key].entries()) {
      if (known.includes(name)) continue;
      faults.push([[key, index2], `"${key}" names no tool: "${name}". ${didYouMean(name, known)}`]);
    }
  }
  const index = settings.disable.indexOf("report_findings");
  if (index >= 0)
    faults.push([["disable", index], `"disable" cannot hold report_findings: no run could end. Remove it.`]);
  return faults;
}

export {
  explain,
  MAX_POLICY_BYTES,
  PolicyError,
  parsePolicy,
  inspectPolicy,
  lineOfKey
};
