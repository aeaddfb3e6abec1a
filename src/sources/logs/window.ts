import { multilineSpans } from "../../redact/multiline.ts";
import type { Redactor } from "../../redact/redact.ts";

/** How far a secret that spans lines is followed, in either direction. */
const MARGIN = { lines: 500, chars: 500_000 };
const FULL = { lines: 10 * MARGIN.lines, chars: 6 * MARGIN.chars };

/** A stretch of the log. Its own lines are those from `from` up to `to`; the rest is their surroundings. */
export interface Window {
  lines: string[];
  from: number;
  to: number;
  /** The number in the log of `lines[0]`. */
  firstNumber: number;
  /** Only the redacted line may be kept or matched. Computed lazily, since few lines are needed. */
  redacted(index: number): string;
}

export async function* windowsOf(batches: AsyncIterable<string[]>, redactor: Redactor): AsyncGenerator<Window> {
  let lines: string[] = [];
  let chars = 0;
  let from = 0;
  let firstNumber = 1;
  for await (const batch of batches) {
    for (const line of batch) {
      lines.push(line);
      chars += line.length;
    }
    if (lines.length < FULL.lines && chars < FULL.chars) continue;
    const to = marginBefore(lines, lines.length);
    if (to <= from) continue;
    yield { lines, from, to, firstNumber, redacted: redactOnDemand(lines, redactor) };
    const dropped = marginBefore(lines, to);
    lines = lines.slice(dropped);
    chars = lines.reduce((sum, line) => sum + line.length, 0);
    from = to - dropped;
    firstNumber += dropped;
  }
  yield { lines, from, to: lines.length, firstNumber, redacted: redactOnDemand(lines, redactor) };
}

function marginBefore(lines: string[], end: number): number {
  let start = end;
  for (let chars = 0; start > 0 && end - start < MARGIN.lines && chars < MARGIN.chars; ) {
    chars += lines[--start]?.length ?? 0;
  }
  return start;
}

/** Lines are redacted singly, unless the window holds a secret of several lines or many of its lines are wanted. */
function redactOnDemand(lines: string[], redactor: Redactor): (index: number) => string {
  let all: string[] | undefined;
  let asked = 0;
  return (index) => {
    asked++;
    if (!all && (asked > lines.length / 100 || (asked === 1 && multilineSpans(lines.join("\n")).length > 0))) {
      const text = lines.join("\n");
      const redacted = redactor.redact(text);
      all = redacted === text ? lines : redacted.split("\n");
    }
    return all?.[index] ?? redactor.redact(lines[index] ?? "");
  };
}
