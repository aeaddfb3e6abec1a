import MarkdownIt from "markdown-it";

export interface Heading {
  text: string;
  level: number;
  /** 1-based. */
  line: number;
  /** GitHub's slug, numbered when it repeats. */
  anchor: string;
  /** An id that the author gave it: `## Disk {#disk-full}`. */
  id: string | undefined;
}

const FENCE = /^([ \t]*(?:(?:[-*+]|\d+[.)]) +)?)(`{3,}(?=[^`]*$)|~{3,})/;
const HIGHLIGHT = /^\s{0,8}\{\{[<%] *(\/?)highlight\b/;
const ATX = /^ {0,3}(#{1,6})(?:[ \t]|$)/;
const UNDERLINE = /^ {0,3}(?:=+|-+)[ \t]*$/;
const LIST_ITEM = /^ {0,3}(?:[-*+]|\d+[.)])[ \t]/;
const NOT_A_PARAGRAPH = /^(?: {4}|\t| {0,3}(?:[>|<]|\{\{|[-*_]{3}))/;
const EXPLICIT_ID = /\{(?:\/\* ?)?#([\w-]+)(?: ?\*\/)?\}|<a (?:name|id)="([^"]+)"/;

/**
 * Finds the headings outside code, and blanks the lines of HTML comments. A full block parser takes most of the time
 * allowed for indexing, so this reads only what decides a heading. The tests hold it to markdown-it's answers.
 */
export function headingsOf(lines: string[]): Heading[] {
  const found: [source: string, level: number, at: number][] = [];
  let inList = false;
  let paragraph: number | "other" | undefined;
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? "";
    if (line.trim() === "") {
      paragraph = undefined;
      continue;
    }
    const isItem = LIST_ITEM.test(line);
    const fence = FENCE.exec(line);
    const hashes = ATX.exec(line)?.[1];
    if (isItem) inList = true;
    else if ((paragraph === undefined || fence || hashes) && /^ ?\S/.test(line)) inList = false;
    const above = paragraph;
    paragraph = undefined;
    if (fence) at = endOfFence(lines, at, fence[2] ?? "", inList);
    else if (HIGHLIGHT.test(line)) at = firstFrom(lines, at, (other) => /\/highlight/.test(other));
    else if (/^ {0,3}<!--/.test(line)) {
      const end = firstFrom(lines, at, (other) => other.includes("-->"));
      lines.fill("", at, end + 1);
      at = end;
    } else if (hashes) {
      found.push([line.slice(0, 300).trim().slice(hashes.length).replace(/\s#+$/, ""), hashes.length, at]);
    } else if (typeof above === "number" && UNDERLINE.test(line)) {
      found.push([lines.slice(above, at).join("\n").slice(0, 300), line.includes("=") ? 1 : 2, above]);
    } else if (isItem || /^ {0,3}[>|]/.test(line)) paragraph = "other";
    else paragraph = above ?? (inList ? "other" : NOT_A_PARAGRAPH.test(line) ? undefined : at);
  }
  const seen = new Map<string, number>();
  return found.map((one) => heading(...one, seen));
}

function firstFrom(lines: string[], start: number, wanted: (line: string, at: number) => boolean): number {
  let at = start;
  while (at < lines.length && !wanted(lines[at] ?? "", at)) at++;
  return at;
}

/** A fence in a list item also ends with the item. */
function endOfFence(lines: string[], start: number, marks: string, inList: boolean): number {
  const leaves = (line: string): boolean => inList && /^\S/.test(line);
  const closes = (line: string): boolean => line.trimStart().startsWith(marks) && /^[`~]+$/.test(line.trim());
  const end = firstFrom(lines, start + 1, (line) => leaves(line) || closes(line));
  return closes(lines[end] ?? "") ? end : end - 1;
}

function heading(source: string, level: number, at: number, seen: Map<string, number>): Heading {
  const text = plainText(source);
  const slug = text
    .toLowerCase()
    .replace(/[^\w -]/gu, (other) => (/[\p{L}\p{M}\p{N}]/u.test(other) ? other : ""))
    .replaceAll(" ", "-");
  const repeats = seen.get(slug) ?? 0;
  seen.set(slug, repeats + 1);
  const id = EXPLICIT_ID.exec(source);
  const anchor = repeats === 0 ? slug : `${slug}-${repeats}`;
  return { text: text.replaceAll("\n", " "), level, line: at + 1, anchor, id: id?.[1] ?? id?.[2] };
}

let markdown: InstanceType<typeof MarkdownIt> | undefined;

function plainText(source: string): string {
  const shown = source.replace(/\{\{[<%].*?\}\}|\{(?:\/\* ?)?#[^}]*\}/g, "").trim();
  if (!/[*`<&\\]|\]\(|\b_/.test(shown)) return shown;
  markdown ??= new MarkdownIt({ html: true });
  const parts = markdown.parseInline(shown, {})[0]?.children ?? [];
  return parts
    .map(({ type, content }) => (type === "text" || type === "code_inline" ? content : ""))
    .join("")
    .trim();
}
