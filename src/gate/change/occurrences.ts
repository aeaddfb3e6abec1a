import type { Span } from "../../core/spans.ts";

/**
 * Finds each place of a needle in `text`, overlapping ones too. The model sees no carriage returns, so a line end
 * matches either kind.
 */
export function finderIn(text: string): (needle: string) => Span[] {
  const plain = text.replaceAll("\r\n", "\n");
  const offsets = new Uint32Array(plain.length + 1);
  for (let i = 0, offset = 0; i < plain.length; i++) {
    offset += text[offset] === "\r" && text[offset + 1] === "\n" ? 2 : 1;
    offsets[i + 1] = offset;
  }
  return (given) => {
    const needle = given.replaceAll("\r\n", "\n");
    return endsOf(needle, plain).map((end) => ({ start: offsets[end - needle.length] ?? 0, end: offsets[end] ?? 0 }));
  };
}

/** Knuth-Morris-Pratt. With `indexOf`, a repetitive file costs its length times the needle's. */
function endsOf(needle: string, text: string): number[] {
  const fallback = new Uint32Array(needle.length + 1);
  function advance(from: number, code: number): number {
    let matched = from;
    while (matched > 0 && needle.charCodeAt(matched) !== code) matched = fallback[matched] ?? 0;
    return needle.charCodeAt(matched) === code ? matched + 1 : 0;
  }
  for (let i = 1; i < needle.length; i++) fallback[i + 1] = advance(fallback[i] ?? 0, needle.charCodeAt(i));

  const ends: number[] = [];
  for (let i = 0, matched = 0; i < text.length; i++) {
    matched = advance(matched, text.charCodeAt(i));
    if (matched < needle.length) continue;
    ends.push(i + 1);
    matched = fallback[matched] ?? 0;
  }
  return ends;
}
