import MarkdownIt, { type StateBlock, type StateInline } from "markdown-it";

/** What the parser notes on the side: the paragraphs whose brackets it gave up on. */
export type Notes = { tooDeep: Set<string> };
type BlockRule = (state: StateBlock, start: number, end: number, silent: boolean) => boolean;

const MAX_DEPTH = 32;
const INTERRUPTS = { alt: ["paragraph", "reference", "blockquote"] };
const LONE_TAG =
  /^<\/?[a-z][a-z\d-]*(?:[ \t\v\f]+[a-z_:][\w:.-]*(?:[ \t\v\f]*=[ \t\v\f]*(?:[^ \t\v\f"'=<>`]+|'[^']*'|"[^"]*"))?)*[ \t\v\f]*\/?>[ \t\f]*$/i;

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
parser.block.ruler.at("table", table, { alt: ["paragraph", "reference"] });
parser.block.ruler.at("html_block", htmlBlock, INTERRUPTS);
parser.block.ruler.before("table", "deep_block", deepBlock);
parser.block.ruler.before("reference", "footnote", footnote, INTERRUPTS);
parser.inline.ruler.before("text", "deep_inline", deepInline);
parser.inline.ruler.before("html_inline", "closers", closers);

const stockTable = stockRule("table");
const stockHtmlBlock = stockRule("html_block");

function stockRule(name: string): BlockRule {
  const { ruler } = new MarkdownIt.ParserBlock();
  ruler.enableOnly(name);
  return ruler.getRules("")[0] as BlockRule;
}

/** GitHub tries a table last: `<!-- a | b` starts a comment. Short rows are padded, so their cost needs a bound. */
function table(state: StateBlock, start: number, end: number, silent: boolean): boolean {
  const spent = (): boolean => state.tokens.length > 3 * state.src.length + 10_000;
  if (spent() || !stockTable(state, start, end, true)) return false;
  if (state.md.block.ruler.getRules("blockquote").some((rule) => rule(state, start, end, true))) return false;
  if (silent) return true;
  const first = state.tokens.length;
  stockTable(state, start, end, false);
  if (spent()) state.tokens.splice(first, 0, new state.Token("unread", "", 0));
  return true;
}

function htmlBlock(state: StateBlock, start: number, end: number, silent: boolean): boolean {
  if (state.src[(state.bMarks[start] ?? 0) + (state.tShift[start] ?? 0)] !== "<") return false;
  const line = lineAt(state, start);
  // These start a block only in a later CommonMark than GitHub's, or only if a no-break space is a space.
  if (/^<(?:![a-z]|\/?[\w-]+[^\S \t\v\f])/.test(line) || /^<textarea/i.test(line)) return false;
  const isSearch = /^<\/?search\b/i.test(line);
  if (!isSearch && stockHtmlBlock(state, start, end, true)) return silent || stockHtmlBlock(state, start, end, false);
  if (!LONE_TAG.test(line) || indentAt(state, start) >= 4) return false;
  // Any other tag on a line of its own cannot interrupt a paragraph, but for GitHub it ends a quote, item or table.
  if (silent) return indentAt(state, start) < 0 || /^(?:blockquote|table)$/.test(state.parentType);
  return stockHtmlBlock(state, start, end, false);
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

function lineAt(state: StateBlock, line: number): string {
  return state.src.slice((state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0), state.eMarks[line]);
}

function indentAt(state: StateBlock, line: number): number {
  return (state.sCount[line] ?? 0) - state.blkIndent;
}

/** Past its nesting limit the parser drops text without a word. Plain text is kept here, and markup is reported. */
function deepBlock(state: StateBlock, start: number, end: number): boolean {
  if (state.level < MAX_DEPTH) return false;
  const lines = [lineAt(state, start)];
  state.line = start + 1;
  while (state.line < end && (state.isEmpty(state.line) || indentAt(state, state.line) >= 0)) {
    lines.push(lineAt(state, state.line++));
  }
  const text = lines.map((line) => line.replace(/^[\s>*+-]+/, "")).join("\n");
  state.push(/[<[|`~]/.test(text) ? "unread" : "text", "", 0).content = text;
  return true;
}

function deepInline(state: StateInline): boolean {
  if (state.level >= MAX_DEPTH) (state.env as Notes).tooDeep.add(state.src);
  return false;
}

/** GitHub shows a footnote only if something refers to it. Its extent: the paragraph and what is indented below. */
function footnote(state: StateBlock, start: number, end: number, silent: boolean): boolean {
  if (indentAt(state, start) >= 4 || !/^\[\^[^\]\s]+\]:/.test(lineAt(state, start))) return false;
  if (silent) return true;
  const interrupters = state.md.block.ruler.getRules("paragraph");
  const belongs = (line: number): boolean =>
    state.isEmpty(line) ||
    indentAt(state, line) >= 4 ||
    (!state.isEmpty(line - 1) && !interrupters.some((rule) => rule(state, line, end, true)));
  state.line = start + 1;
  while (state.line < end && belongs(state.line)) state.line++;
  while (state.isEmpty(state.line - 1)) state.line--;
  state.push("footnote", "", 0).map = [start, state.line];
  return true;
}
