import type { Span } from "../spans.ts";
import { flowSpans, memberSpans } from "./collections.ts";
import { isPlaceholder, type Kind, kindOf, kindOfMembers, SECRET_WORD } from "./judge.ts";
import { childrenOf, type Line, linesUntil, parseOutlines } from "./outline.ts";
import { secretAt } from "./values.ts";

const Q = String.raw`\\?["']?`;
const SECRET_NAME = String.raw`(?:${SECRET_WORD})[\w-]{0,24}`;
/** Most text has nothing that could open a nested secret, and is not split into lines at all. */
const OPENER = new RegExp(
  String.raw`${SECRET_NAME}${Q}(?:[ \t]{0,40}[:=][ \t]{0,40}(?:[|>\r\n[{#]|<<|"""|''')| \{)|name${Q}[ \t]{0,40}[:=] ?${Q}[\w.-]{0,64}?(?:${SECRET_WORD})|kind${Q}: ?${Q}Secret\b`,
  "i",
);
const BLOCK_SCALAR = /^[|>][\d+-]{0,2}(?: +#.*)?$/;
const PAIR_ON_ONE_LINE = new RegExp(
  String.raw`name${Q} ?[:=] ?${Q}([\w.-]{1,64})${Q},? {0,8}${Q}value${Q} ?[:=] ?`,
  "gi",
);
const SECRET_ON_ONE_LINE = /"(?:data|stringData)": ?\{([^{}]*)/g;

/** Values that another line marks as secret: blocks, `name` and `value` pairs, and the data of a Kubernetes Secret. */
export function nestedSpans(text: string): Span[] {
  if (!OPENER.test(text)) return [];
  const spans = parseOutlines(text).flatMap((lines) => outlineSpans(text, lines));
  return [...spans, ...oneLineSpans(text), ...flowSpans(text)].filter((span) => span !== undefined);
}

function outlineSpans(text: string, lines: Line[]): (Span | undefined)[] {
  const spans: (Span | undefined)[] = [];
  let membersEnd = 0;
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at];
    if (!line?.key) continue;
    const isData = /^(?:data|stringData)$/.test(line.key) && /^\{?$/.test(line.value) && isInSecret(lines, at);
    const kind = isData ? undefined : kindAt(lines, at);
    const block = isData ? childrenOf(lines, at) : kind ? blockOf(lines, at) : [];
    for (const span of isData ? dataSpans(text, block) : block.map(wholeLine)) spans.push(span);
    const holder = kind && block.length === 0 && holderOf(line, lines[at + 1]);
    if (holder) spans.push(secretAt(text, holder.valueStart, kind));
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

function isValueKey(line: Line): boolean {
  return line.key === "value" || line.key === "default";
}

/** A `value` takes its kind from the `name` beside it, or from the key or Terraform variable that holds it. */
function kindAt(lines: Line[], at: number): Kind | undefined {
  const line = lines[at];
  if (!line?.key) return undefined;
  if (!isValueKey(line)) return opensBlock(line) || !line.value ? kindOf(line.key.slice(-100)) : undefined;
  const isName = ({ column, key }: Line): boolean => column === line.column && key === "name";
  const next = lines[at + 1];
  const above = lines.slice(Math.max(0, at - 4), at).findLast((other) => other.column < line.column || isName(other));
  const owner = line.startsItem && next && isName(next) && !next.startsItem ? next : above;
  const name = owner && isName(owner) ? owner.value : owner?.key;
  return name ? kindOf(name.slice(0, 100).replace(/["',]/g, "")) : undefined;
}

/** The line with the value itself, which YAML lets stand alone below its key. */
function holderOf(line: Line, next: Line | undefined): Line | undefined {
  if (line.value) return isValueKey(line) ? line : undefined;
  return next && !next.key && !next.startsItem && next.column > line.column && !next.value.includes(" ")
    ? next
    : undefined;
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

function oneLineSpans(text: string): (Span | undefined)[] {
  const spans: (Span | undefined)[] = [];
  for (let pair = PAIR_ON_ONE_LINE.exec(text); pair; pair = PAIR_ON_ONE_LINE.exec(text)) {
    const kind = kindOf(pair[1] ?? "");
    const span = kind && secretAt(text, pair.index + pair[0].length, kind);
    if (span) PAIR_ON_ONE_LINE.lastIndex = span.end;
    spans.push(span);
  }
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
