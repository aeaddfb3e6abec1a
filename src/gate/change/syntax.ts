import { isScalar } from "yaml";
import type { FileVersion } from "../../core/effect.ts";
import { messageOf } from "../../core/errors.ts";
import { loadYaml, nodesOf } from "../../core/yaml.ts";

/** Null if the text parses, the fault if it does not, and undefined if this kind of file has no parser here. */
type SyntaxFault = string | null | undefined;

/** The rules and the diff both ask, and a large file takes a second to parse. */
const faults = new WeakMap<FileVersion, SyntaxFault>();

/** Go's and Jinja's, whose strings may hold braces. `{{"key":` is JSON with a brace too many. */
const EXPRESSION = /\{\{(?!\s*"[^"\n]*":)(?:"[^"\n]*"|`[^`]*`|(?!\{\{)[^"`])*?\}\}/g;
/** Go's comments, Jinja's statements and comments, and ERB's tags. */
const STATEMENT = /\{\{-? ?\/\*.*?\*\/ ?-?\}\}|\{%(?:(?!\{%).)*?%\}|\{#(?:(?!\{#).)*?#\}|<%(?:(?!<%).)*?%>/gs;
/** A private-use character, which is a plain word to both parsers. */
const MASK = "\ue000";

export function syntaxFault(path: string, version: FileVersion): SyntaxFault {
  if (!faults.has(version)) faults.set(version, faultIn(path, textOf(version)));
  return faults.get(version);
}

/**
 * Whether template tags explain why a file does not parse: it parses without them, or one stands where a key or a
 * value begins. A tag inside a string, as in an alert's summary or a dashboard's legend, excuses no other fault.
 * The search for tags can be quadratic, so this is for new files, whose size is capped.
 */
export function isTemplate(path: string, version: FileVersion): boolean {
  const masked = textOf(version).replace(STATEMENT, MASK).replace(EXPRESSION, MASK);
  if (!masked.includes(MASK)) return false;
  if (faultIn(path, masked) === null) return true;
  return loadYaml(masked).documents.some((document) =>
    Array.from(nodesOf(document)).some((node) => {
      const lines = isScalar(node) && node.type === "PLAIN" ? masked.slice(node.range?.[0], node.range?.[1]) : "";
      return lines.split("\n").some((line) => line.trimStart().startsWith(MASK));
    }),
  );
}

function textOf({ bytes }: FileVersion): string {
  return bytes.toString().replace(/^\uFEFF/, "");
}

function faultIn(path: string, text: string): SyntaxFault {
  if (/\.json$/i.test(path)) return jsonFault(text);
  return /\.ya?ml$/i.test(path) ? yamlFault(text) : undefined;
}

function jsonFault(text: string): string | null {
  try {
    JSON.parse(text);
    return null;
  } catch (error) {
    // Only the position: the parser's own message repeats raw text, which may be part of a secret.
    const position = /at position (\d+)/.exec(messageOf(error))?.[1];
    return `invalid JSON${position ? ` at line ${text.slice(0, Number(position)).split("\n").length}` : ""}`;
  }
}

function yamlFault(text: string): string | null {
  const { fault } = loadYaml(text);
  return fault && `invalid YAML at line ${fault.line} (${fault.reason})`;
}
