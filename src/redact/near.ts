import type { Span } from "../core/spans.ts";
import { isSecretValue } from "./judge.ts";

/** Printable ASCII, but for quotes, brackets and the marks that part a list. */
const WORD_CHARS = String.raw`\w!#$%&*+./:=?@^~-`;
const LONG_WORD = new RegExp(`[A-Za-z0-9][${WORD_CHARS}]{6,}`, "g");
const WORD_END = new RegExp(`[^${WORD_CHARS}]`, "g");
const BEFORE_LITERAL = /(?:[=({]|default|<-) ?["']$| -(?:b|-body|-value) ["']?$/;
const OTHER_SETTING = /[,;{] ?\\?["']?[\w.-]+\\?["']?[:=]|[ &](?!value)[\w.-]+=|id["']?[:= ]/i;

/** A secret on the `rest` of a name's line, past a type, a template or a few words, and before the next setting. */
export function secretNear(text: string, start: number, rest: string): Span | undefined {
  const [near = ""] = rest.split(OTHER_SETTING, 1);
  for (const { 0: word, index } of near.matchAll(LONG_WORD)) {
    if (!isSecretValue(BEFORE_LITERAL.test(near.slice(0, index)) ? "hint" : "mention", word)) continue;
    WORD_END.lastIndex = start + index;
    return { start: start + index, end: WORD_END.exec(text)?.index ?? text.length };
  }
  return undefined;
}
