// The outline of YAML, JSON or HCL, read by indentation alone. A parser would refuse a diff, a template or a slice.

/** What may stand before a line's own text: a line number, a log's timestamp and a diff's sign. */
const LINE =
  /^((?:\d+\| )?(?:\d{4}-\d\d-\d\dT[\d:.]+Z )?)(\+?[ \t-]*)((?:variable )?["']?([\w./-]+)["']?(?:[ \t]*[:=][ \t]*| (?=\{)))?(.*)$/gm;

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

/** Blank lines are left out. */
export function parseLines(text: string): Line[] {
  return Array.from(text.matchAll(LINE), (match): Line => {
    const [, prefix = "", indent = "", label = "", key, rest = ""] = match;
    const start = match.index + prefix.length + indent.length;
    const endsDocument = !label && /^[+ -]?---$/.test(indent) && !rest;
    return {
      column: indent.length,
      key,
      value: rest.trimEnd(),
      start,
      valueStart: start + label.length,
      startsItem: indent.endsWith("- "),
      endsDocument,
    };
  }).filter((line) => line.key || line.value || line.endsDocument);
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
