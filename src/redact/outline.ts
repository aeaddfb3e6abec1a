// The outline of YAML, JSON, HCL or XML, read by indentation alone. A parser would refuse a diff, a template or a slice.

import { LOG_PREFIX, STREAM } from "./log-prefix.ts";

/** What may stand before a line's own text: a line number, a log's prefix and a diff's sign. */
const LINE = new RegExp(
  String.raw`^((?:\d+\| )?(?=(${STREAM})|)${LOG_PREFIX})(\+?[ \t-]*)(["'<]?([\w./-]+)["']?(?:[ \t]*[:=](?!//)[ \t]*| (?=\{)|>))?(.*)$`,
  "gm",
);

export interface Line {
  /** Where its own text starts, counting list dashes as indentation. */
  column: number;
  key: string | undefined;
  value: string;
  start: number;
  valueStart: number;
  startsItem: boolean;
  endsDocument: boolean;
}

/** One outline for each stream of a log, since another's line may fall in the middle of a block. No blank lines. */
export function parseOutlines(text: string): Line[][] {
  const outlines = new Map<string, Line[]>();
  for (const match of text.matchAll(LINE)) {
    const [, prefix = "", stream = "", indent = "", label = "", key, rest = ""] = match;
    const start = match.index + prefix.length + indent.length;
    const endsDocument = !label && /^[+ -]?---$/.test(indent) && !rest;
    const value = rest.trimEnd();
    if (!key && !value && !endsDocument) continue;
    const name = stream.replace(/ +/, "");
    const lines = outlines.get(name) ?? [];
    const startsItem = indent.endsWith("- ");
    lines.push({
      column: indent.length,
      key,
      value,
      start,
      valueStart: start + label.length,
      startsItem,
      endsDocument,
    });
    outlines.set(name, lines);
  }
  return [...outlines.values()];
}

export function childrenOf(lines: Line[], at: number): Line[] {
  const column = lines[at]?.column ?? 0;
  return linesUntil(lines, at, (next) => next.column <= column || next.endsDocument);
}

/** The lines after `at`, up to but without the first that `stops`. */
export function linesUntil(lines: Line[], at: number, stops: (line: Line) => boolean): Line[] {
  const block: Line[] = [];
  for (let next = lines[at + 1]; next && !stops(next); next = lines[at + 1 + block.length]) block.push(next);
  return block;
}
