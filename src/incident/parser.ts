import MarkdownIt, { type StateInline } from "markdown-it";
import { deepBlock, footnote, htmlBlock, MAX_DEPTH, table } from "./block-rules.ts";

/** Side output of the parser: the paragraphs whose brackets it could not parse. */
export type Notes = { tooDeep: Set<string> };
const INTERRUPTS = { alt: ["paragraph", "reference", "blockquote"] };

/**
 * markdown-it, brought in line with GitHub's parser where a difference would show text that GitHub hides. A token of
 * the type "unread" marks where it gave up.
 */
export const parser = new MarkdownIt({ html: true, maxNesting: MAX_DEPTH + 4 });
// Emphasis hides nothing, and without it `__init__` and `a*b*c` stay as typed.
parser.disable(["emphasis", "strikethrough", "strip_references", "text_join"]);
parser.renderer.rules.text_special = (tokens, at): string => parser.utils.escapeHtml(tokens[at]?.content ?? "");
// A link that the parser rejects would come out as text, with its title. Targets are judged later.
parser.validateLink = (): boolean => true;
parser.normalizeLink = parser.normalizeLinkText = (url: string): string => url;
const stockLinkTarget = parser.helpers.parseLinkDestination;
parser.helpers = { ...parser.helpers, parseLinkDestination: linkTarget };
parser.block.ruler.at("table", table, { alt: ["paragraph", "reference"] });
parser.block.ruler.at("html_block", htmlBlock, INTERRUPTS);
parser.block.ruler.before("table", "deep_block", deepBlock);
parser.block.ruler.before("reference", "footnote", footnote, INTERRUPTS);
parser.inline.ruler.before("text", "deep_inline", deepInline);
parser.inline.ruler.before("html_inline", "closers", closers);

/** For GitHub a space or line end closes a target, even with a parenthesis open or after a backslash. */
function linkTarget(text: string, start: number, max: number): { ok: boolean; pos: number; str: string } {
  if (text[start] === "<") return stockLinkTarget(text, start, max);
  let pos = start;
  for (let open = 0; pos < max && text.charCodeAt(pos) > 32; pos++) {
    if (text[pos] === "\\" && /[\\()]/.test(text.charAt(pos + 1))) pos++;
    else if (text[pos] === "(" && ++open > 32) return { ok: false, pos: 0, str: "" };
    else if (text[pos] === ")" && --open < 0) break;
  }
  return { ok: pos > start, pos, str: parser.utils.unescapeAll(text.slice(start, pos)) };
}

const CLOSERS = [
  ["<!--", "-->"],
  ["<![CDATA[", "]]>"],
  ["<?", "?>"],
  ["<!", ">"],
] as const;
const lastClosers = new WeakMap<StateInline, number[]>();

/** After one unclosed `<?`, markdown-it takes every later comment for text. Here each kind is judged by itself. */
function closers(state: StateInline): boolean {
  const kind = CLOSERS.findIndex(([opener]) => state.src.startsWith(opener, state.pos));
  if (kind < 0) return false;
  const last = lastClosers.get(state) ?? CLOSERS.map(([, closer]) => state.src.lastIndexOf(closer));
  lastClosers.set(state, last);
  state.skipHtmlSpecial = (last[kind] ?? -1) < state.pos;
  return false;
}

function deepInline(state: StateInline): boolean {
  if (state.level >= MAX_DEPTH) (state.env as Notes).tooDeep.add(state.src);
  return false;
}
