import type { Span } from "../core/spans.ts";
import { flowSpans, memberSpans } from "./collections.ts";
import { isPlaceholder, isSecretValue } from "./judge.ts";
import { isSure, kindOf, kindOfMembers, SECRET_WORD, weaken } from "./names.ts";
import { childrenOf, type Line, linesUntil, parseOutlines } from "./outline.ts";
import { LABEL, labelledValues } from "./records.ts";
import { secretAt } from "./values.ts";

const Q = String.raw`\\?["']?`;
const OPENS = String.raw`[ \t]{0,40}[:=][ \t]{0,40}(?:[|>\r\n[{#&!\\]|<<|"""|''')| \{|>[\r\n]|(?<=-[\w."'-]{1,64})(?:,| \\|</\w{1,20}>)? ?[\r\n]`;
/** Most text has nothing that could open a nested secret, and is not split into lines at all. */
const OPENER = new RegExp(
  String.raw`(?:${SECRET_WORD})(?:[\w.-]{0,48}${Q}(?:${OPENS})|(?<=${LABEL}(?:\w{1,20} )?[\w./:-]{1,100}))|-p${Q},?[\r\n]|kind${Q}: ?${Q}Secret\b`,
  "i",
);
const BLOCK_SCALAR = /^(?:(?:&\S+|!!\w+) +){0,2}[|>][\d+-]{0,2}(?: +#.*)?$/;
/** A flag that ends its line. The outline counts its dashes as indentation. */
const LAST_FLAG = /(?:^|[\s"'>])--?([a-zA-Z][\w.-]{0,64})["']?(?:,| \\|<\/\w+>)?$/;
/** Leaves the value to the next line. */
const NO_VALUE = /^(?:&\S+ *)?(?:#.*|\\)?$/;
const COMMENTED_VALUE = /^[ \t]*#[ \t-]*(?:value|default) *[:=]/m;
const SECRET_ON_ONE_LINE = /"(?:data|stringData)": ?\{([^{}]*)/g;

/** Values that another line marks as secret: blocks, records, arguments, and the data of a Kubernetes Secret. */
export function nestedSpans(text: string): Span[] {
  if (!OPENER.test(text)) return [];
  // A setting that is commented out keeps its structure, and its secret.
  const readings = COMMENTED_VALUE.test(text) ? [text, text.replace(/^([ \t]*)#/gm, "$1 ")] : [text];
  const spans = readings.flatMap((reading) => parseOutlines(reading).flatMap((lines) => outlineSpans(reading, lines)));
  return [...spans, ...oneLineDataSpans(text), ...flowSpans(text)].filter((span) => span !== undefined);
}

function outlineSpans(text: string, lines: Line[]): (Span | undefined)[] {
  const spans: (Span | undefined)[] = [];
  const labelled = labelledValues(text, lines);
  for (const [start, kind] of labelled) spans.push(secretAt(text, start, kind));
  let membersEnd = 0;
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at];
    if (line) spans.push(argumentAfter(text, line, lines[at + 1]));
    if (!line?.key) continue;
    const isData = /^(?:data|stringData)$/.test(line.key) && /^\{?$/.test(line.value) && isInSecret(lines, at);
    const kind =
      labelled.get(line.valueStart) ?? (opensBlock(line) || NO_VALUE.test(line.value) ? kindOf(line.key) : undefined);
    const block = isData ? childrenOf(lines, at) : kind && kind !== "mention" ? blockOf(lines, at) : [];
    // A block that may be a script or a note loses only the lines that look like a secret.
    const hidden = kind && !isSure(kind) ? block.filter((one) => isSecretValue(kind, textOf(text, one))) : block;
    for (const span of isData ? dataSpans(text, block) : hidden.map(wholeLine)) spans.push(span);
    const holder = holderOf(line, lines[at + 1]);
    if (kind && holder) spans.push(secretAt(text, holder.start, holder.startsItem ? weaken(kind) : kind));
    const members = at >= membersEnd && /^(?:[[{]?$|#)/.test(line.value) && kindOfMembers(line.key);
    if (members) {
      const children = childrenOf(lines, at);
      for (const span of memberSpans(text, children, members)) spans.push(span);
      membersEnd = at + 1 + children.length;
    }
    at += block.length;
  }
  return spans;
}

function textOf(text: string, { start, valueStart, value }: Line): string {
  return text.slice(start, valueStart + value.length);
}

/** A command's arguments, one a line: `- --password`, and below it the value. */
function argumentAfter(text: string, line: Line, next: Line | undefined): Span | undefined {
  const end = line.valueStart + line.value.length;
  const flag = LAST_FLAG.exec(text.slice(Math.max(0, end - 80), end))?.[1] ?? "";
  const kind = flag === "p" ? "mention" : kindOf(flag);
  if (!kind || !next || /^.?-|^.["']-/.test(text.slice(next.start - 1, next.start + 2))) return undefined;
  if (next.key && line.value.endsWith(">")) return secretAt(text, next.valueStart, kind);
  const isArgument = /[,\\]$/.test(line.value) || (line.column > 1 && next.startsItem && next.column <= line.column);
  return isArgument && !/:\s|=["']/.test(textOf(text, next)) ? secretAt(text, next.start, kind) : undefined;
}

/** The line with the value itself, which YAML lets stand alone below its key. */
function holderOf(line: Line, next: Line | undefined): Line | undefined {
  if (!NO_VALUE.test(line.value)) return undefined;
  return next && !next.key && next.column > line.column && !next.value.includes(" ") ? next : undefined;
}

function opensBlock({ value }: Line): boolean {
  return BLOCK_SCALAR.test(value) || /^(?:<<[-~]?\w+|"""|''')$/.test(value);
}

/** The lines of a YAML block scalar, a here-document or a triple-quoted string. */
function blockOf(lines: Line[], at: number): Line[] {
  const line = lines[at];
  if (!line || !opensBlock(line)) return [];
  if (BLOCK_SCALAR.test(line.value)) return childrenOf(lines, at);
  const closer = line.value.replace(/^<<[-~]?/, "");
  const block = linesUntil(lines, at, (next) => next.value.endsWith(closer));
  const last = lines[at + 1 + block.length];
  return last && last.value !== closer ? [...block, { ...last, value: last.value.slice(0, -closer.length) }] : block;
}

function wholeLine({ start, valueStart, key, value }: Line): Span | undefined {
  const isArmour = /PRIVATE KEY(?: BLOCK)?-----$/.test(value);
  return isArmour || (isPlaceholder(value) && (value || !key)) ? undefined : { start, end: valueStart + value.length };
}

/** `kubectl` prints `kind` after `data`; people write it before. Either way it is a sibling in the same document. */
function isInSecret(lines: Line[], at: number): boolean {
  const column = lines[at]?.column ?? 0;
  return [-1, 1].some((step) => {
    for (let next = at + step, line = lines[next]; line && Math.abs(next - at) < 500; line = lines[next]) {
      if (line.endsDocument || line.column < column) return false;
      if (line.column === column && line.key === "kind") return /^["']?Secret\b/.test(line.value);
      if (line.column === column && line.key === "apiVersion" && step > 0) return false;
      next += step;
    }
    return false;
  });
}

/** The names of a Secret's entries stay. */
function dataSpans(text: string, entries: Line[]): (Span | undefined)[] {
  const column = entries[0]?.column;
  return entries.map((line) => {
    if (line.column !== column || !line.key) return line.value.startsWith("#") ? undefined : wholeLine(line);
    if (BLOCK_SCALAR.test(line.value) || isPlaceholder(line.value)) return undefined;
    const isQuoted = /^["']/.test(line.value);
    return isQuoted ? secretAt(text, line.valueStart, "password") : wholeLine({ ...line, start: line.valueStart });
  });
}

function oneLineDataSpans(text: string): (Span | undefined)[] {
  const spans: (Span | undefined)[] = [];
  for (const { 0: line, index } of text.matchAll(/.+/g)) {
    if (!/"kind": ?"Secret"/.test(line)) continue;
    for (const data of line.matchAll(SECRET_ON_ONE_LINE)) {
      const start = index + data.index + data[0].indexOf("{") + 1;
      for (const entry of (data[1] ?? "").matchAll(/": ?(?=")/g)) {
        spans.push(secretAt(text, start + entry.index + entry[0].length, "password"));
      }
    }
  }
  return spans;
}
