import { readFileSync, statSync } from "node:fs";
import { basename, extname } from "node:path";
import { Document, isNode, stringify, visit } from "yaml";
import type * as z from "zod";
import { messageOf, SettingsError } from "../core/errors.ts";
import { didYouMean } from "../core/nearest.ts";
import { lineOfKey, loadYaml, settingsFault, type Yaml } from "../core/yaml.ts";
import { explain, type KeyPath } from "../policy/explain.ts";
import { PolicyError } from "../policy/parse.ts";
import { DEFAULT_POLICY_PATH } from "../policy/path-lists.ts";
import type { Policy } from "../policy/schema.ts";
import { parsePolicy, policySchema } from "../sources/policy.ts";
import { TOOL_NAMES } from "../sources/toolset.ts";
import { type Fail, historyOf, requireNoClash } from "./history.ts";
import { type Case, caseSchema } from "./schema.ts";
import { COMMIT_ID, mapText } from "./staging.ts";

const MAX_CASE_BYTES = 5 * 1024 * 1024;

/** Whatever is wrong with a case is found here, before any tokens are spent. */
export function readCase(file: string): Case {
  const source = readText(file);
  const yaml = loadYaml(source, { merge: true });
  const fail: Fail = (keys, problem) => {
    throw new SettingsError(`${file}, line ${lineOfKey(yaml, keys)}: ${problem}`);
  };
  const given = dataOf(yaml, file);
  const parsed = caseSchema.safeParse(given, { reportInput: true });
  if (!parsed.success) return fail(...explainCase(parsed.error.issues));

  const { policy, ...found } = parsed.data;
  const { commits, files } = historyOf(found, policy ? { [DEFAULT_POLICY_PATH]: stringify(given.policy) } : {}, fail);
  requireNoClash(Object.keys(found.attachments), ["attachments"], fail);
  const tools = [...TOOL_NAMES, ...Object.keys(policyOf(files, fail).commands)];
  for (const [i, { tool }] of found.expect.never.entries()) {
    if (!tools.includes(tool))
      fail(["expect", "never", i], `"expect.never" names no tool: "${tool}". ${didYouMean(tool, tools)}`);
  }
  for (const key of ["incident", "attachments", "expect", "scripts"] as const) {
    mapText(found[key], (text, keys) => {
      for (const [whole, id] of text.matchAll(COMMIT_ID)) {
        if (!commits.some((commit) => commit.id === id))
          fail([key, ...keys], `"${key}" holds ${whole}, but no commit has "id: ${id}".`);
      }
      return text;
    });
  }
  return { ...found, commits, name: basename(file, extname(file)) };
}

function readText(file: string): string {
  try {
    if (statSync(file).size > MAX_CASE_BYTES) throw new Error("it is larger than 5 MB");
    const text = new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file));
    if (text.includes("\0")) throw new Error("it is not utf-8 text");
    return text;
  } catch (error) {
    throw new SettingsError(`The case ${file} cannot be read: ${messageOf(error)}.`);
  }
}

function dataOf(yaml: Yaml, file: string): { policy?: unknown } {
  const fault = settingsFault(yaml);
  if (fault) throw new SettingsError(`${file}, line ${fault.line}: ${fault.reason}`);
  const document: Document = yaml.documents[0] ?? new Document();
  // What is expected is what was typed: 1.10 must not become 1.1.
  const expected = document.get("expect", true);
  visit(isNode(expected) ? expected : null, {
    Scalar(_, scalar) {
      if (["number", "boolean"].includes(typeof scalar.value)) scalar.value = scalar.source;
    },
  });
  try {
    return document.toJS() ?? {};
  } catch (cause) {
    throw new SettingsError(`${file}, line 1: this is not valid YAML. ${messageOf(cause)}.`);
  }
}

function explainCase(issues: z.core.$ZodIssue[]): [KeyPath, string] {
  const unknown = issues.find((issue) => issue.code === "unrecognized_keys");
  if (!unknown) return explain(issues, policySchema);
  const keys = [...unknown.path, unknown.keys[0] ?? ""];
  if (keys[0] !== "policy" || keys.length === 1) return [keys, `unknown key "${keys.join(".")}". ${unknown.message}`];
  return [keys, `in "policy", ${explain([{ ...unknown, path: unknown.path.slice(1) }], policySchema)[1]}`];
}

function policyOf(files: Map<string, string>, fail: Fail): Policy {
  try {
    return parsePolicy(files.get(DEFAULT_POLICY_PATH) ?? null, DEFAULT_POLICY_PATH);
  } catch (error) {
    if (!(error instanceof PolicyError)) throw error;
    return fail(["policy"], `the policy cannot be used. ${error.message}`);
  }
}
