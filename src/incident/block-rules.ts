import MarkdownIt, { type StateBlock } from "markdown-it";

type BlockRule = (state: StateBlock, start: number, end: number, silent: boolean) => boolean;

export const MAX_DEPTH = 32;
const LONE_TAG =
  /^<\/?[a-z][a-z\d-]*(?:[ \t\v\f]+[a-z_:][\w:.-]*(?:[ \t\v\f]*=[ \t\v\f]*(?:[^ \t\v\f"'=<>`]+|'[^']*'|"[^"]*"))?)*[ \t\v\f]*\/?>[ \t\f]*$/i;

const stockTable = stockRule("table");
const stockHtmlBlock = stockRule("html_block");

function stockRule(name: string): BlockRule {
  const { ruler } = new MarkdownIt.ParserBlock();
  ruler.enableOnly(name);
  return ruler.getRules("")[0] as BlockRule;
}

/** GitHub tries a table last: `<!-- a | b` starts a comment. Short rows are padded, so their cost needs a bound. */
export function table(state: StateBlock, start: number, end: number, silent: boolean): boolean {
  if (!stockTable(state, start, end, true)) return false;
  if (state.md.block.ruler.getRules("blockquote").some((rule) => rule(state, start, end, true))) return false;
  if (silent) return true;
  const tokensPerRow = 3 * lineAt(state, start + 1).split("|").length;
  const limit = start + 2 + Math.floor((2 * state.src.length + 10_000 - state.tokens.length) / tokensPerRow);
  stockTable(state, start, Math.min(end, Math.max(start + 2, limit)), false);
  if (state.line >= limit) {
    state.push("unread", "", 0);
    state.line = end;
  }
  return true;
}

export function htmlBlock(state: StateBlock, start: number, end: number, silent: boolean): boolean {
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

function lineAt(state: StateBlock, line: number): string {
  return state.src.slice((state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0), state.eMarks[line]);
}

function indentAt(state: StateBlock, line: number): number {
  return (state.sCount[line] ?? 0) - state.blkIndent;
}

/** Past its nesting limit the parser silently drops text. Plain text is kept here, and markup is reported. */
export function deepBlock(state: StateBlock, start: number, end: number): boolean {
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

/** GitHub shows a footnote only if something refers to it. Its extent: the paragraph and what is indented below. */
export function footnote(state: StateBlock, start: number, end: number, silent: boolean): boolean {
  if (indentAt(state, start) >= 4 || !/^\[\^[^\]\s]+\]:/.test(lineAt(state, start))) return false;
  if (silent) return true;
  const interrupters = state.md.block.ruler.getRules("paragraph");
  const belongs = (line: number): boolean =>
    state.isEmpty(line) ||
    indentAt(state, line) >= 4 ||
    (!state.isEmpty(line - 1) &&
      !LONE_TAG.test(lineAt(state, line)) &&
      !interrupters.some((rule) => rule(state, line, end, true)));
  state.line = start + 1;
  while (state.line < end && belongs(state.line)) state.line++;
  while (state.isEmpty(state.line - 1)) state.line--;
  state.push("footnote", "", 0).map = [start, state.line];
  return true;
}
