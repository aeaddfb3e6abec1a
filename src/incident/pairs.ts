import { isCommonKey, isSecretKey, isStartKey, isValueHeading } from "./keys.ts";
import type { Block } from "./layout.ts";

export type Pair = [key: string, value: string];

const KEY = /^[\p{L}_][\p{L}\p{M}\d_./()-]*(?: [\p{L}\p{M}\d_./()-]+){0,3}$/u;
const LEADING_KEY = /^(?:[-*•] +)?([^:=：]{1,60})(?::(?:[*_]{1,2})?(?=\s|$)|：|=)(.*)$/;
const BOLD_KEY = /^\*\*([^*]{1,60})\*\*(.*)$/;
/** A bare value ends at a space, or at a comma before the next key: a secret that is cut short escapes redaction. */
const INLINE =
  /(?<=^|[\s{,([;`])([a-z_][\w./-]{0,59})(?:(?: ?= ?|:)"((?:[^"\\]|\\.){0,500})"|(=|:(?![/:]))([^\s"`={](?:(?![,;][\w.-]{1,60}[=:])[^\s`])*))/gi;
const JSON_MEMBER = /"([\w./ -]{1,60})"\s{0,8}:\s{0,8}("(?:[^"\\\n]|\\.){0,2000}")/g;
const LABEL_SET = /\{ ?\w+="[^{}\n]*\}/g;

/** The keys and values that each block states, by position. */
export function pairsOf(blocks: Block[]): Pair[][] {
  const pairs = blocks.map((block, at) => {
    if (block.kind === "code") return codePairs(block.text);
    if (block.kind === "row") return block.cells.flatMap((cell) => cell.split("\n").flatMap(linePairs));
    const own = linePairs(block.text);
    const above = blocks[at - 1];
    const answers = block.kind === "prose" && own.length === 0 && above && isCaption(above);
    return answers ? pair(above.text, block.text) : own;
  });
  for (let start = 0; start < blocks.length; start++) {
    if (blocks[start]?.kind !== "row") continue;
    let end = start + 1;
    while (/row|code/.test(blocks[end]?.kind ?? "") && !blocks[end]?.gap) end++;
    for (const [row, found] of tablePairs(blocks.slice(start, end)).entries()) {
      pairs[start + row] = found.concat(pairs[start + row] ?? []);
    }
    start = end - 1;
  }
  return pairs;
}

/** `key: value`, `**Key:** value`, `key = value`, and any number of `a=b`, `a="b"` or `a:b` within a line. */
export function linePairs(line: string): Pair[] {
  return line.split(/ [|·•] | (?=\*\*[^*]{1,60}(?::\*\*|\*\*:))/).flatMap((part) => {
    const [, key = "", value = ""] = LEADING_KEY.exec(part) ?? BOLD_KEY.exec(part) ?? [];
    const leading = pair(key, value);
    if (leading.some(([name]) => isCommonKey(name)) && !/\S\s+\S|=/.test(value)) return leading;
    const inline = inlinePairs(part);
    const onlyInline = inline.length > 0 && (/^\S/.test(value) || /^[\s{`]*[\w./-]+[=:][^\s/]/.test(value));
    return onlyInline && !/^https?:/.test(value) && !isStartKey(key) ? inline : [...leading, ...inline];
  });
}

/** `a:b` is more often a host and port than a tag, so it counts only beside a well-known one. */
export function inlinePairs(text: string): Pair[] {
  const matches = [...text.matchAll(INLINE)];
  const tags = matches.some(([, key = "", , sign]) => sign === ":" && isCommonKey(key));
  return matches.flatMap(([, key = "", quoted, sign, bare = ""]) =>
    sign === ":" && !tags ? [] : pair(key, quoted ?? bare.replace(/[,;.)\]}]{1,3}$/, "")),
  );
}

/** A log's own fields are not the incident's, so code counts only if it is JSON, a label set or nothing but pairs. */
function codePairs(code: string): Pair[] {
  if (/^\s*(?:\[\s*)?\{\s*"/.test(code)) {
    return [...code.matchAll(JSON_MEMBER)].flatMap(([, key = "", value = ""]) =>
      pair(key, value.slice(1, -1).replace(/\\(["/\\])/g, "$1")),
    );
  }
  const lines = code.split("\n").flatMap((line) => line.trim() || []);
  const stated = lines.map(linePairs);
  const onlyPairs = lines.every((line, at) => line.endsWith(":") || (LEADING_KEY.test(line) && stated[at]?.length));
  if (onlyPairs && stated.flat().some(([key]) => isCommonKey(key))) return stated.flat();
  return (code.match(LABEL_SET) ?? []).flatMap(inlinePairs);
}

function tablePairs(rows: Block[]): Pair[][] {
  const [first, ...rest] = rows;
  const heads = first?.cells ?? [];
  if (first?.header && !runsDown(heads, rest)) {
    return [[], ...rest.map(({ cells }) => cells.flatMap((cell, column) => pair(heads[column] ?? "", cell)))];
  }
  return rows.map(({ cells: [key = "", value = "", ...more], header }) =>
    more.length > 0 || (header && !isCommonKey(key)) || isValueHeading(value) ? [] : pair(key, value),
  );
}

/** Whether a table with a header has its keys in the first column. */
function runsDown([left = "", right = "", ...more]: string[], rows: Block[]): boolean {
  if (more.length > 0) return false;
  const keys = rows.map(({ cells }) => unwrap(cells[0] ?? ""));
  if (keys.some((key) => isCommonKey(key) || isStartKey(key))) return true;
  if (isSecretKey(right)) return false;
  return !isCommonKey(left) && (isValueHeading(right) || keys.every((key) => /^\D+$/.test(key))) && !isCommonKey(right);
}

/** A form's heading, or a line that is only a bold name. */
function isCaption({ kind, text }: Block): boolean {
  return kind === "heading" || (kind === "prose" && /^\*\*[^*]+\*\*:?$/.test(text));
}

function pair(rawKey: string, rawValue: string): Pair[] {
  if (rawKey.length > 80) return [];
  const key = rawKey.replace(/^[^\p{L}\d_]+|[\s:：*`]+$/gu, "").toLowerCase();
  const value = unwrap(rawValue);
  return KEY.test(key) && value !== "" && value !== "_No response_" ? [[key, value]] : [];
}

function unwrap(text: string): string {
  return text
    .trim()
    .replace(/^(\*\*?)([^*]*)\1$/, "$2")
    .replace(/^([`"'])([^`"']*)\1$/, "$2")
    .trim();
}
