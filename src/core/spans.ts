export const REDACTED = "[REDACTED]";

export interface Span {
  start: number;
  end: number;
}

/** Sorted, with those that overlap or touch made one. */
export function merge(spans: Span[]): Span[] {
  const merged: Span[] = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && span.start <= last.end) last.end = Math.max(last.end, span.end);
    else merged.push({ ...span });
  }
  return merged;
}

/** Merges spans, then cuts line ends and markers out of them: lines keep their numbers, and no marker is hidden twice. */
export function tidy(text: string, spans: Span[]): Span[] {
  if (spans.length === 0) return spans;
  const kept = Array.from(text.matchAll(/[\r\n]+|\[REDACTED\]/g), spanOf);
  const pieces: Span[] = [];
  let next = 0;
  for (let { start, end } of merge(spans)) {
    for (let gap = kept[next]; gap && gap.start < end; gap = kept[++next]) {
      if (gap.start > start) pieces.push({ start, end: gap.start });
      start = Math.max(start, gap.end);
      if (gap.end > end) break;
    }
    if (start < end) pieces.push({ start, end });
  }
  return pieces;
}

/** `spans` must be sorted and apart. */
export function replaceSpans(text: string, spans: Span[], replacement: string): string {
  const between = spans.map((span, index) => text.slice(spans[index - 1]?.end ?? 0, span.start));
  return [...between, text.slice(spans.at(-1)?.end ?? 0)].join(replacement);
}

/** Runs `find` on the text as it reads after `replaceSpans`, and gives the places in the text as it is. */
export function findAfterReplacing(
  text: string,
  replaced: Span[],
  replacement: string,
  find: (text: string) => Span[],
): Span[] {
  let next = 0;
  let shift = 0;
  const original = (offset: number): number => {
    for (
      let span = replaced[next];
      span && span.start - shift + replacement.length <= offset;
      span = replaced[++next]
    ) {
      shift += span.end - span.start - replacement.length;
    }
    return offset + shift;
  };
  const found = find(replaceSpans(text, replaced, replacement));
  return found.map(({ start, end }) => ({ start: original(start), end: original(end - 1) + 1 }));
}

export function spanOf(match: RegExpExecArray): Span {
  return { start: match.index, end: match.index + match[0].length };
}

/** The place of a match's first group, which must end the match. */
export function tailOf(match: RegExpExecArray): Span {
  const end = match.index + match[0].length;
  return { start: end - (match[1] ?? match[0]).length, end };
}
