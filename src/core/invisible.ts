import type { Span } from "./spans.ts";

const TERMINAL_ESCAPE = String.raw`\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\r\n]*(?:\x07|\x1b\\)|\(B)`;
const UNSEEN = String.raw`[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufff9-\ufffb\p{Default_Ignorable_Code_Point}]`;

const EMOJI = String.raw`\p{Extended_Pictographic}`;
/** Letters of the scripts that are spelt with joiners: Arabic, Syriac and those from Devanagari to Sinhala. */
const JOINING = String.raw`[\u0620-\u074f\u0900-\u0dff]`;
/** A single selector or joiner where it changes what is drawn. Runs of them, which can carry a message, go. */
const MEANINGFUL = [
  String.raw`(?<=${EMOJI}\ufe0f)`,
  String.raw`(?<=[\d#*]\ufe0f)\u20e3`,
  String.raw`(?<=${EMOJI}[\ufe0f\u{1f3fb}-\u{1f3ff}]?\u200d)${EMOJI}`,
  String.raw`(?<=${JOINING}[\u200c\u200d])${JOINING}`,
].join("|");

const INVISIBLE = new RegExp(`${TERMINAL_ESCAPE}|${UNSEEN}(?!${MEANINGFUL})`, "gu");
const BEYOND_ASCII = /[^\t\n\r -~]/;

/** Removes what a model would read and a person would not see, and terminal escapes. Tabs and line ends stay. */
export function stripInvisible(text: string): string {
  return BEYOND_ASCII.test(text) ? text.replace(INVISIBLE, "") : text;
}

/** What `stripInvisible` would remove. */
export function invisibleSpans(text: string): Span[] {
  if (!BEYOND_ASCII.test(text)) return [];
  return Array.from(text.matchAll(INVISIBLE), (match) => ({ start: match.index, end: match.index + match[0].length }));
}
