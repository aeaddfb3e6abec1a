import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from "yaml";
import { SettingsError } from "../core/errors.ts";
import { hashOf } from "../core/hash.ts";
import { didYouMean } from "../core/nearest.ts";
import { TOOL_NAMES } from "../core/tool-names.ts";
import { explain, type KeyPath } from "./explain.ts";
import { type Policy, type PolicySettings, policySchema } from "./schema.ts";

export const MAX_POLICY_BYTES = 256 * 1024;

export class PolicyError extends SettingsError {
  readonly file: string;
  readonly line: number;

  constructor(file: string, line: number, problem: string) {
    super(`${file}, line ${line}: ${problem}`);
    this.file = file;
    this.line = line;
  }
}

/** `text` is null when there is no file, which gives the defaults. */
export function parsePolicy(text: string | null, path: string): Policy {
  const source = text ?? "";
  if (source.includes("\0")) throw new PolicyError(path, 1, "this is not UTF-8 text. Save the file as UTF-8.");
  const { document, lineAt } = parseYaml(source);
  const [error] = [...document.errors, ...document.warnings];
  if (error) throw new PolicyError(path, lineAt(error.pos[0]), `this is not valid YAML. ${error.message}.`);
  visit(document, {
    Alias(_, alias) {
      if (alias.resolve(document)) return;
      throw new PolicyError(path, lineAt(alias.range?.[0] ?? 0), "a value that starts with * needs quotes around it.");
    },
  });
  tidy(document);

  const fail = (keys: KeyPath, problem: string): never => {
    throw new PolicyError(path, lineOfKey(source, keys), problem);
  };
  const parsed = policySchema.safeParse(document.toJS() ?? {}, { reportInput: true });
  if (!parsed.success) return fail(...explain(parsed.error.issues));
  checkToolNames(parsed.data, fail);
  return { ...parsed.data, path, hash: hashOf(text) };
}

/** The line of the deepest of these keys that a YAML text has. */
export function lineOfKey(text: string, keys: KeyPath): number {
  const { document, lineAt } = parseYaml(text);
  let node: unknown = document.contents;
  let offset = 0;
  for (const key of keys) {
    const pair = isMap(node) ? node.items.find((item) => String(item.key) === String(key)) : undefined;
    node = isSeq(node) ? node.items[Number(key)] : pair?.value;
    const marker = pair?.key ?? node;
    if (isNode(marker)) offset = marker.range?.[0] ?? offset;
  }
  return lineAt(offset);
}

function parseYaml(text: string): { document: Document; lineAt(offset: number): number } {
  const lineCounter = new LineCounter();
  const document = parseDocument(text.replace(/^\uFEFF/, ""), { lineCounter, prettyErrors: false, merge: true });
  return { document, lineAt: (offset) => Math.max(1, lineCounter.linePos(offset).line) };
}

function tidy(document: Document): void {
  // A key whose entries are all commented out is unset. A misspelt one still has to be reported.
  visit(document, {
    Pair: (_, { value }) => {
      if (isScalar(value) && value.value === null) value.value = undefined;
    },
  });
  // An argument is what was typed: 1.10 must not become 1.1.
  const commands = document.get("commands", true);
  if (!isMap(commands)) return;
  visit(commands, {
    Scalar(key, scalar) {
      if (typeof key === "number") scalar.value = scalar.source;
    },
  });
}

function checkToolNames(settings: PolicySettings, fail: (keys: KeyPath, problem: string) => never): void {
  const known = [...TOOL_NAMES, ...Object.keys(settings.commands)];
  for (const key of ["disable", "unattended"] as const) {
    for (const [index, name] of settings[key].entries()) {
      if (!known.includes(name)) fail([key, index], `"${key}" names no tool: "${name}". ${didYouMean(name, known)}`);
    }
  }
  const index = settings.disable.indexOf("report_findings");
  if (index >= 0) fail(["disable", index], `"disable" cannot hold report_findings: no run could end. Remove it.`);
}
