import type { Token } from "markdown-it";
import { outsideCode, withoutAmbiguous } from "./ambiguity.ts";
import { type Notes, parser } from "./parser.ts";
import type { Removed } from "./removed.ts";

/** GitHub renders these fences as graphics, so their source is not on the page. */
const DRAWN = /^(?:mermaid|math|geojson|topojson|stl)(?:\s|$)/i;
const HIDING_FORMULA = /^\$\$[\s\S]+\$\$$|\\(?:[hv]?phantom|(?:text)?color)\b/;

/** The HTML that GitHub would hand to its sanitiser, less what markdown itself hides. */
export function renderMarkdown(source: string, removed: Removed): string {
  const notes: Notes = { tooDeep: new Set() };
  const lines = source.split(/\r\n?|\n/);
  const tokens = parser.parse(source, notes);
  limitTargets(tokens, 2 * source.length + 10_000);
  const sure = withoutAmbiguous(tokens, lines, notes);
  if (sure) removed.incomplete = true;

  const shown: Token[] = [];
  let columns = 0;
  for (const token of sure ?? tokens) {
    if (token.type === "table_open") columns = 0;
    if (token.type === "th_open") columns++;
    if (token.type === "tr_open" && columns > 0) removed.add("surplus table cell", surplus(lines, token, columns));
    if (stays(token, removed)) shown.push(token);
  }
  return parser.renderer.render(shown, parser.options, notes);
}

/** Bounds the output size, since one long link definition can be referenced thousands of times. */
function limitTargets(tokens: Token[], characters: number): void {
  let room = characters;
  for (const child of tokens.flatMap(({ children }) => children ?? [])) {
    for (const [, value] of child.attrs ?? []) room -= String(value).length;
    if (room < 0 && child.attrs) child.attrs = [["alt", ""]];
  }
}

/** Removes the hidden parts of `token`. Returns false if nothing is left. */
function stays(token: Token, removed: Removed): boolean {
  if (token.type === "reference_definition" || token.type === "footnote") {
    removed.add(token.type === "footnote" ? "footnote" : "link definition");
    return false;
  }
  if (token.type === "fence") {
    const info = token.info.trim();
    token.info = "";
    if (DRAWN.test(info)) removed.add("diagram or formula source");
    else if (!/^[\w+#.-]{0,20}$/.test(info)) removed.add("code fence caption");
    return !DRAWN.test(info);
  }
  if (token.type === "inline" && HIDING_FORMULA.test(token.content) && outsideCode(token).includes("$")) {
    removed.add("diagram or formula source");
    token.children = token.children?.filter(({ type }) => type === "html_inline") ?? null;
  }
  return true;
}

function surplus(lines: string[], row: Token, columns: number): number {
  const cells = (lines[row.map?.[0] ?? -1] ?? "").replace(/^[\s>]*\|?/, "").split(/(?<!\\)\|/);
  return cells.slice(columns).filter((cell) => cell.trim() !== "").length;
}
