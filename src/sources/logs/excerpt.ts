import { clipBytes } from "../../core/clip.ts";
import { asWritten } from "../../redact/log-prefix.ts";
import { severityOf, troubleAt } from "./severity.ts";
import type { Window } from "./window.ts";

const MAX_TRACE = { lines: 60, chars: 4000 };
/** Continuation lines in the stack traces of Java, .NET, Node, Python, Go, Ruby and Rust. */
const CONTINUATION =
  /^(?:\s|$|Caused by|Traceback|During handling|goroutine \d|created by |\[signal |stack backtrace|[\w.$]*(?:Error|Exception)\b|[\w./*()-]{1,200}\([^()]*\)$|\S+:\d+:in )/;

export interface LogLine {
  number: number;
  /** Redacted. */
  text: string;
  isCut: boolean;
}

/** A line worth showing, with the lines that belong to it. */
export interface LogExcerpt {
  main: LogLine;
  lines: LogLine[];
  /** Shown after the excerpt. */
  note?: string;
}

export interface Shape {
  maxLineBytes: number;
  /** Lines to show on either side. */
  context: number;
  /** A long line is cut around this pattern's match. */
  focus?: RegExp;
}

export function excerptAt(window: Window, index: number, shape: Shape): LogExcerpt {
  const line = window.lines[index] ?? "";
  const isTrouble = /fatal|error/.test(severityOf(line));
  const before = reach(
    window,
    index,
    -1,
    (at, step) => step <= shape.context || (isTrouble && continues(window, at + 1)),
  );
  const after = reach(window, index, 1, (at, step) => step <= shape.context || (isTrouble && continues(window, at)));
  const main = lineAt(window, index, shape);
  const others = (indexes: number[]): LogLine[] => indexes.map((at) => lineAt(window, at, shape));
  return { main, lines: [...others(before.reverse()), main, ...others(after)] };
}

export function lineAt(window: Window, index: number, { maxLineBytes, focus }: Shape): LogLine {
  const number = window.firstNumber + index;
  const whole = window.redacted(index);
  if (Buffer.byteLength(whole) <= maxLineBytes) return { number, text: detached(whole), isCut: false };
  const point = focus ? whole.search(focus) : troubleAt(whole);
  const lead = Math.floor(maxLineBytes / 8);
  const start = point > 2 * lead ? point - lead : 0;
  const part = clipBytes(whole.slice(start, start + maxLineBytes).replace(/^[\udc00-\udfff]/, ""), maxLineBytes - 6);
  const text = `${start > 0 ? "…" : ""}${part}${whole.endsWith(part) ? "" : "…"}`;
  return { number, text: detached(text), isCut: true };
}

/** Copies the string: a V8 slice retains its parent, so a kept line would keep its whole chunk in memory. */
export function detached(text: string): string {
  return Buffer.from(text).toString();
}

function continues(window: Window, index: number): boolean {
  return CONTINUATION.test(asWritten((window.lines[index] ?? "").slice(0, 400)));
}

function reach(window: Window, index: number, way: 1 | -1, belongs: (at: number, step: number) => boolean): number[] {
  const indexes: number[] = [];
  let chars = 0;
  for (let step = 1; step <= MAX_TRACE.lines; step++) {
    const at = index + way * step;
    chars += window.lines[at]?.length ?? Number.POSITIVE_INFINITY;
    if (chars > MAX_TRACE.chars || !belongs(at, step)) break;
    indexes.push(at);
  }
  return indexes;
}
