import { structuredPatch } from "diff";

export interface TextDiff {
  /** The hunks of a unified diff, without file headers. Empty when the texts are equal. */
  hunks: string;
  added: number;
  removed: number;
}

/** Bounds the work, which grows with the square of this. A count, unlike a time-out, gives the same answer twice. */
const MAX_CHANGED_LINES = 3000;

export function diffTexts(before: string, after: string): TextDiff {
  const patch = structuredPatch("", "", before, after, "", "", { context: 3, maxEditLength: MAX_CHANGED_LINES });
  const hunks = patch?.hunks ?? [wholeFile(before, after)];
  const lines = hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
    `@@ -${range(oldStart, oldLines)} +${range(newStart, newLines)} @@`,
    ...lines.map((line) => line.replace(/\r$/, "")),
  ]);
  const count = (sign: string): number => lines.filter((line) => line.startsWith(sign)).length;
  return { hunks: lines.join("\n"), added: count("+"), removed: count("-") };
}

export function diffHeader(change: { path: string; from?: string; before: unknown; after: unknown }): string {
  const { path, from = path, before, after } = change;
  return `--- ${before ? `a/${from}` : "/dev/null"}\n+++ ${after ? `b/${path}` : "/dev/null"}`;
}

function range(start: number, length: number): string {
  return `${length === 0 ? start - 1 : start},${length}`;
}

function wholeFile(before: string, after: string): ReturnType<typeof structuredPatch>["hunks"][number] {
  const signed = (sign: string, text: string): string[] =>
    text === ""
      ? []
      : text
          .replace(/\n$/, "")
          .split("\n")
          .map((line) => sign + line);
  const [removed, added] = [signed("-", before), signed("+", after)];
  return { oldStart: 1, oldLines: removed.length, newStart: 1, newLines: added.length, lines: [...removed, ...added] };
}
