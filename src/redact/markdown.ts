import type { Span } from "../core/spans.ts";
import { kindOf, NAME_CHAR, SECRET_WORD } from "./names.ts";
import { secretAt } from "./values.ts";

const NAME = String.raw`((?:${NAME_CHAR}|[ \\]){1,64})`;
/** Each finds a name, then looks ahead to a value of one word, so that a sentence about a password stays. */
const LABELS = [
  // A table's row, unless it is the header.
  String.raw`\|[ *\x60]{0,8}${NAME}[ :*\x60]{0,40}\| {0,40}(?=([^\s|]{1,4096}) {0,200}\|(?![^\r\n]{0,400}\r?\n[| :]{1,4}--))`,
  String.raw`(?:\*\*|__)${NAME}(?::(?:\*\*|__)|(?:\*\*|__):) {0,8}(?=([^\s,*]\S{0,512})(?!\S)(?:(?<=[\d\x60,]\S{0,64})|[ \t]{0,8}$))`,
  // A heading, as an issue form writes it.
  String.raw`^#{1,6} ${NAME}:?[\r\n]{1,4}(?:\x60{3}\w{0,16}\r?\n)?(?=([^\s#]\S{0,4096})[ \t]{0,8}$)`,
].map((source) => new RegExp(source, "gm"));
const HAS_LABEL = new RegExp(String.raw`(?:${SECRET_WORD})[\w \\-]{0,24}[:\x60]?(?:\*\*|__| {0,40}\||[\r\n])`, "i");

/** A name and its value as Markdown sets them: in a table, after a bold label or under a heading. */
export function markdownSpans(text: string): Span[] {
  if (!/\||\*\*|__|# /.test(text) || !HAS_LABEL.test(text)) return [];
  return LABELS.flatMap((label) => [...text.matchAll(label)]).flatMap(
    ({ 0: label, 1: name = "", 2: value = "", index }) => {
      const kind = kindOf(name.trim());
      // Only a password is taken to be a plain word: `| api-token | Running |` is a status.
      const span = kind && secretAt(value, 0, kind === "token" ? "hint" : kind);
      const start = index + label.length;
      return span ? { start: start + span.start, end: start + span.end } : [];
    },
  );
}
