import type { Token } from "markdown-it";
import { type Notes, parser } from "./parser.ts";
import type { Removed } from "./removed.ts";

/** GitHub draws these fences, so their source is not on the page. */
const DRAWN = /^(?:mermaid|math|geojson|topojson|stl)(?:\s|$)/i;
const HIDING_FORMULA = /^\$\$[\s\S]+\$\$$|\\(?:[hv]?phantom|(?:text)?color)\b/;
const CAN_HIDE = /<(?:[!?]|[a-z][a-z\d-]*[\s/>])|\][([]/i;

/** The HTML that GitHub would hand to its sanitiser, less what markdown itself hides. */
export function renderMarkdown(source: string, removed: Removed): string {
  const notes: Notes = { tooDeep: new Set() };
  const lines = source.split(/\r\n?|\n/);
  const shown: Token[] = [];
  let columns = 0;
  // One definition can be used thousands of times.
  let roomForTargets = 2 * source.length + 10_000;

  for (const token of parser.parse(source, notes)) {
    for (const child of token.children ?? []) {
      roomForTargets -= (child.attrs ?? []).reduce((size, [, value]) => size + String(value).length, 0);
      if (roomForTargets < 0 && child.attrs) child.attrs = [["alt", ""]];
    }
    if (token.type === "unread" || (token.type === "inline" && isDoubtful(token, notes))) {
      // Markup that was not understood could hide anything that follows it.
      removed.addRest();
      break;
    }
    if (token.type === "table_open") columns = 0;
    if (token.type === "th_open") columns++;
    if (token.type === "tr_open" && columns > 0) removed.add("surplus table cell", surplus(lines, token, columns));
    if (stays(token, removed)) shown.push(token);
  }
  return parser.renderer.render(shown, parser.options, notes);
}

/** Takes out of `token` what is not shown. False if that is all of it. */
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

/**
 * Brackets nested too deeply, or a bare address that runs into code or an escape. GitHub makes that backtick or
 * backslash part of the address, and so may read as HTML what is code here.
 */
function isDoubtful(paragraph: Token, notes: Notes): boolean {
  if (!CAN_HIDE.test(paragraph.content)) return false;
  if (notes.tooDeep.has(paragraph.content)) return true;
  // Versions of GitHub's parser disagree on whether this one runs on past the paragraph.
  if (/^<textarea/im.test(paragraph.content) && !/<\/textarea>/i.test(paragraph.content)) return true;
  return outsideCode(paragraph)
    .split(/[ \t\n]/)
    .some((word) => {
      const start = word.search(/:\/\/|www\./i);
      return start >= 0 && /`|\\[<![]/.test(word.slice(start));
    });
}

/** The paragraph as typed, with a backtick for each code span, and for each link or image that holds one. */
function outsideCode({ children }: Token): string {
  let inLink = false;
  const parts = (children ?? []).map(({ type, content, markup, attrs }) => {
    if (type === "link_open" || type === "link_close") inLink = type === "link_open";
    if (type === "link_open" || type === "image") return /[`<]/.test(`${content}${attrs}`) ? "`" : "";
    if (type === "code_inline") return "`";
    if (type === "text_special") return markup;
    if (type === "text") return inLink ? content.replace(/[:.]/g, "") : content;
    return type === "link_close" ? "" : " ";
  });
  return parts.join("");
}

function surplus(lines: string[], row: Token, columns: number): number {
  const cells = (lines[row.map?.[0] ?? -1] ?? "").replace(/^[\s>]*\|?/, "").split(/(?<!\\)\|/);
  return cells.slice(columns).filter((cell) => cell.trim() !== "").length;
}
