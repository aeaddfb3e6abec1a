import { parseAllDocuments, visit } from "yaml";
import { messageOf } from "../../core/errors.ts";

/** Null if the text parses, the fault if it does not, and undefined if this kind of file has no parser here. */
export function syntaxFault(path: string, content: string): string | null | undefined {
  const text = content.replace(/^\uFEFF/, "");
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
  for (const document of parseAllDocuments(text)) {
    const [error] = document.errors;
    if (error)
      return `invalid YAML at line ${error.linePos?.[0].line} (${error.code.toLowerCase().replaceAll("_", " ")})`;
    const anchors = new Set<string | undefined>();
    let dangling = false;
    visit(document, {
      Value: (_, node) => void anchors.add(node.anchor),
      Alias: (_, alias) => {
        dangling ||= !anchors.has(alias.source);
      },
    });
    if (dangling) return "invalid YAML (an alias has no anchor)";
  }
  return null;
}
