import MarkdownIt, { type StateBlock, type StateInline, type Token } from "markdown-it";
import type { Removed } from "./removed.ts";

const MAX_DEPTH = 32;
/** GitHub draws these fences, so their source is not on the page. */
const DRAWN = /^(?:mermaid|math|geojson|topojson|stl)(?:\s|$)/i;

// Emphasis hides nothing, and without it `__init__` and `a*b*c` stay as typed.
const parser = new MarkdownIt({ html: true, maxNesting: MAX_DEPTH + 4 }).disable([
  "emphasis",
  "strikethrough",
  "strip_references",
]);
// A link that the parser rejects would come out as text, with its title. Targets are judged later.
parser.validateLink = (): boolean => true;
parser.normalizeLink = parser.normalizeLinkText = (url: string): string => url;
parser.block.ruler.before("table", "too_deep", deepBlock);
parser.block.ruler.before("reference", "footnote", footnote, { alt: ["paragraph", "reference", "blockquote"] });
parser.inline.ruler.before("text", "too_deep", deepInline);

/** The HTML that GitHub would hand to its sanitiser, less what markdown itself hides. */
export function renderMarkdown(source: string, removed: Removed): string {
  const env = { tooDeep: new Set<string>() };
  const lines = source.split(/\r\n?|\n/);
  const shown: Token[] = [];
  let columns = 0;
  for (const token of parser.parse(source, env)) {
    const deepLinks = token.type === "inline" && env.tooDeep.has(token.content) && /\][([]/.test(token.content);
    if (token.type === "too_deep" || deepLinks) {
      // Markup that was not parsed could hide anything that follows it.
      removed.add("overly nested passage");
      break;
    }
    if (token.type === "table_open") columns = 0;
    if (token.type === "th_open") columns++;
    if (token.type === "tr_open" && columns > 0) removed.add("surplus table cell", surplus(lines, token, columns));

    if (token.type === "reference_definition") removed.add("link definition");
    else if (token.type === "footnote") removed.add("footnote");
    else if (token.type === "fence" && DRAWN.test(token.info.trim())) removed.add("diagram or formula source");
    else shown.push(token);

    if (token.type === "fence") {
      if (!/^[\w+#.-]{0,20}$/.test(token.info.trim())) removed.add("code fence caption");
      token.info = "";
    }
  }
  return parser.renderer.render(shown, parser.options, env);
}

function surplus(lines: string[], row: Token, columns: number): number {
  const cells = (lines[row.map?.[0] ?? -1] ?? "").replace(/^[\s>]*\|?/, "").split(/(?<!\\)\|/);
  return cells.slice(columns).filter((cell) => cell.trim() !== "").length;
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
  state.push(/[<[|`~]/.test(text) ? "too_deep" : "text", "", 0).content = text;
  return true;
}

function deepInline(state: StateInline): boolean {
  if (state.level >= MAX_DEPTH) (state.env.tooDeep as Set<string>).add(state.src);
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
  state.push("footnote", "", 0);
  return true;
}
