import { decodeHTML } from "entities/decode";
import { stripInvisible } from "../core/invisible.ts";
import { isSecretPair, REDACTED, type Span } from "../redact/redact.ts";
import type { Piece } from "./html.ts";
import type { Block } from "./layout.ts";
import type { Pair } from "./pairs.ts";

const WORD = /[\p{L}\p{N}]+/gu;
/** Masked words, with the punctuation between and after them. */
const MASKED = /\0(?:[^\s\p{L}\p{N}\0]*\0)*(?:[=+/!@#$%^&*?]+(?!\S))?/gu;
const MAX_VALUES = 20;

/**
 * Masks on the page what the redactor found in the source, where YAML still has its indentation. Redacting the source
 * itself could take a `<!--` with it, and so show hidden text. A word is known by itself or by the word before it.
 */
export function maskSpans(pieces: Piece[], source: string, spans: Span[]): Piece[] {
  if (spans.length === 0) return pieces;
  const secret = new Set<string>();
  const open = new Set<string>();
  let last = "";
  const keysOf = (word: string): string[] => {
    const keys = [word, `${last} ${word}`];
    last = word;
    return keys;
  };
  const learn = (into: Set<string>, text: string): void => {
    const typed = stripInvisible(text);
    const decoded = decodeHTML(typed);
    const words = (decoded === typed ? typed : `${decoded} ${typed}`).match(WORD) ?? [];
    for (const key of words.flatMap(keysOf)) into.add(key);
  };
  let at = 0;
  for (const { start, end } of spans) {
    learn(open, source.slice(at, start));
    learn(secret, source.slice(start, end));
    at = end;
  }
  learn(open, source.slice(at));

  last = "";
  const mask = (word: string): string => (keysOf(word).some((key) => secret.has(key) && !open.has(key)) ? "\0" : word);
  return pieces.map((piece) =>
    piece.kind === "text" ? { ...piece, text: piece.text.replace(WORD, mask).replace(MASKED, REDACTED) } : piece,
  );
}

/** Masks values whose key is in another cell or in a heading, where a redactor does not look. */
export function maskPairs(blocks: Block[], pairs: Pair[][]): { blocks: Block[]; pairs: Pair[][] } {
  const isSecret = ([key, value]: Pair): boolean => isSecretPair(key.replaceAll(" ", "_"), value);
  const masked = blocks.map((block, at) => {
    const above = blocks[at - 1];
    const isAnswer = above?.kind === "heading" && /prose|code/.test(block.kind) && isSecret([above.text, block.text]);
    const values = block.kind === "code" ? [] : (pairs[at] ?? []).filter(isSecret).map(([, value]) => value);
    if (isAnswer || values.length > MAX_VALUES) return { block: { ...block, text: REDACTED }, pairs: [] };
    const shown = values.map((value) =>
      block.kind === "row" ? value.replaceAll("\n", "; ").replaceAll("|", "\\|") : value,
    );
    const text = shown.reduce((rest, value) => rest.replaceAll(value, "\0"), block.text).replaceAll("\0", REDACTED);
    return { block: { ...block, text }, pairs: (pairs[at] ?? []).filter((pair) => !isSecret(pair)) };
  });
  return { blocks: masked.map(({ block }) => block), pairs: masked.map(({ pairs }) => pairs) };
}
