import type { Span } from "../core/spans.ts";

const ARMOUR = /-{4,5} ?(BEGIN|END) [A-Z\d ]{0,24}PRIVATE KEY(?: BLOCK)? ?-{4,5}/g;
/** Base64, with the escaped line ends of a key that is written on one line. A leading `+` may be a diff's sign. */
const RUN = /(?!^\+)[A-Za-z\d+/=\\]+/g;
const FULL_RUN_CHARS = 32;
/** A key whose other end is missing stops after this many lines that hold none of it. */
const MAX_GAP_LINES = 4;

/** The bodies of private keys. The BEGIN and END lines stay, and so does what a log puts before each line. */
export function pemSpans(text: string): Span[] {
  if (!text.includes("PRIVATE KEY")) return [];
  const marks = [...text.matchAll(ARMOUR)];
  return marks.flatMap((mark, index) => {
    const [previous, next] = [marks[index - 1], marks[index + 1]];
    if (mark[1] === "BEGIN") {
      const lines = linesOf(text, mark.index + mark[0].length, next?.index ?? text.length);
      return bodySpans(lines, next?.[1] === "END");
    }
    if (previous?.[1] === "BEGIN") return [];
    // The tail of a log can start in the middle of a key.
    return bodySpans(linesOf(text, previous ? previous.index + previous[0].length : 0, mark.index).reverse(), false);
  });
}

interface PemLine {
  text: string;
  start: number;
}

function linesOf(text: string, start: number, end: number): PemLine[] {
  const lines = text.slice(start, end).matchAll(/[^\r\n]+/g);
  return Array.from(lines, (line) => ({ text: line[0].trimEnd(), start: start + line.index }));
}

function bodySpans(lines: PemLine[], isClosed: boolean): Span[] {
  const spans: Span[] = [];
  let gap = 0;
  for (const [number, line] of lines.entries()) {
    const count = spans.length;
    for (const { 0: run, index } of line.text.matchAll(RUN)) {
      const endsLine = index + run.length === line.text.length || run.endsWith("\\n");
      const isKeyLike = /[a-z\d][A-Z]|[A-Za-z]\d|=$/.test(run);
      const isAlone = line.text.trimStart() === run || /\\n[^\\]{4}/.test(run);
      const isLastOfKey = endsLine && (isClosed ? isKeyLike || (isAlone && gap === 0) : isKeyLike && gap === 0);
      if (run.length >= FULL_RUN_CHARS || (isLastOfKey && !isTimestampEnd(run))) {
        spans.push({ start: line.start + index, end: line.start + index + run.length });
      }
    }
    gap = spans.length > count || number === 0 ? 0 : gap + 1;
    if (gap > MAX_GAP_LINES && !isClosed) break;
  }
  return spans;
}

function isTimestampEnd(run: string): boolean {
  return /^\d+Z$/.test(run);
}
