import { decodeHTML, decodeHTMLAttribute } from "entities/decode";
import type { Removed } from "./removed.ts";

export interface Tag {
  kind: "open" | "close";
  name: string;
  attributes: Map<string, string>;
  source: string;
}
export type Piece = Tag | { kind: "text"; text: string };

/** GitHub escapes these tags, so they never change the state of a browser's tokenizer. */
const ESCAPED = /<(\/?)(script|style|title|textarea|xmp|iframe|noembed|noframes|plaintext)(?=[\t\n\f\r />])/iy;
const NAME = /<(\/?)([a-z][^\t\n\f\r />]*)/iy;
const ATTRIBUTE =
  /[\t\n\f\r /]*(?:([^\t\n\f\r />][^\t\n\f\r />=]*)(?:[\t\n\f\r ]*=[\t\n\f\r ]*(?:"([^"]*)"?|'([^']*)'?|([^\t\n\f\r >]*)))?)?/y;

/** Splits HTML where a browser would, in one pass, and leaves out comments, instructions and scripts. */
export function scanHtml(html: string, removed: Removed): Piece[] {
  const pieces: Piece[] = [];
  const endOf = finder(html);
  // A script or instruction is read on like any HTML, since a comment may start in it and end after it.
  let mutedUntil = 0;
  const addText = (from: number, to: number): void => {
    const start = Math.max(from, mutedUntil);
    if (start < to) pieces.push({ kind: "text", text: decodeHTML(html.slice(start, to)) });
  };

  for (let at = 0; at < html.length; ) {
    const start = html.indexOf("<", at);
    addText(at, start < 0 ? html.length : start);
    if (start < 0) break;
    const escaped = matchAt(ESCAPED, html, start);
    const name = matchAt(NAME, html, start);
    if (escaped || (!name && !/[!?/]/.test(html.charAt(start + 1)))) {
      const end = escaped && !escaped[1] ? endOf(`</${escaped[2]?.toLowerCase()}\\s*>`, start) : null;
      if (end !== null && end > mutedUntil) {
        removed.add("hidden element");
        mutedUntil = end;
      }
      at = start + 1;
      addText(start, at);
    } else if (name) {
      const tag = readTag(html, name);
      if (!tag) removed.add("unfinished HTML tag");
      else pieces.push(tag);
      at = tag ? start + tag.source.length : html.length;
    } else if (html.startsWith("<!--", start)) {
      removed.add("HTML comment");
      at = (matchAt(/<!---?>/y, html, start) ? endOf(">", start) : endOf("--!?>", start + 4)) ?? html.length;
    } else {
      removed.add("hidden HTML instruction");
      at = endOf(">", start) ?? html.length;
      const closer = html[start + 1] === "?" ? "\\?>" : html.startsWith("<![CDATA[", start) ? "\\]\\]>" : ">";
      mutedUntil = Math.max(mutedUntil, endOf(closer, start) ?? 0);
    }
  }
  return pieces;
}

/** Null if the tag never ends: a browser then drops the rest of the page. */
function readTag(html: string, name: RegExpExecArray): Tag | null {
  const attributes = new Map<string, string>();
  let at = name.index + name[0].length;
  while (html[at] !== ">") {
    const match = matchAt(ATTRIBUTE, html, at);
    if (!match?.[0]) return null;
    at += match[0].length;
    const key = match[1]?.toLowerCase();
    if (key && !attributes.has(key)) attributes.set(key, decodeHTMLAttribute(match[2] ?? match[3] ?? match[4] ?? ""));
  }
  const source = html.slice(name.index, at + 1);
  return { kind: name[1] ? "close" : "open", name: (name[2] ?? "").toLowerCase(), attributes, source };
}

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

/** Where the next match ends. Memoised, so that many opening tags with one distant closing tag cost one search. */
function finder(text: string): (pattern: string, from: number) => number | null {
  const last = new Map<string, RegExpExecArray | null>();
  return (pattern, from) => {
    let match = last.get(pattern);
    if (match === undefined || (match !== null && match.index < from)) {
      match = matchAt(new RegExp(pattern, "gi"), text, from);
      last.set(pattern, match);
    }
    return match && match.index + match[0].length;
  };
}
