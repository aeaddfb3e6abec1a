import type { Token } from "markdown-it";
import type { Notes } from "./parser.ts";
import { isKnownTag } from "./visible.ts";

const CAN_HIDE = /<[a-z!?/]|\][(:[]|\||(?:```|~~~)\s*\S/i;
/** GitHub makes a table of one column from a header without a pipe, and drops the other cells. */
const ONE_COLUMN = /^[^|\n]*\n[ \t]*(?:\|[ \t]*)?:?-+:?[ \t]*(?:\|[ \t]*)?\n/m;
const SPLIT_DEFINITION = /^\[[^\]]+\]:[ \t]*\n[ \t]*\d+[.)]/;

/**
 * The tokens without those that GitHub may read differently, or null if none is ambiguous. A paragraph whose markup
 * cannot reach past its end is lost alone. Otherwise so is all that follows, but for fenced code that nothing can hide.
 */
export function withoutAmbiguous(tokens: Token[], lines: string[], notes: Notes): Token[] | null {
  const sure = tokens.filter(
    (token) => !(token.type === "inline" && isAmbiguousInline(token, notes) && isContained(token.content)),
  );
  const first = firstAmbiguous(sure, lines, notes);
  if (first < 0) return sure.length < tokens.length ? sure : null;
  const from = sure.slice(0, first + 1).findLast(({ map }) => map)?.map?.[0] ?? 0;
  return [...sure.slice(0, first), ...sureFences(sure.slice(first), lines, from)];
}

function isContained(source: string): boolean {
  return !mayReachOn(source) && !ONE_COLUMN.test(source) && !SPLIT_DEFINITION.test(source) && !/[\v\f]/.test(source);
}

/** Whether it has HTML other than a closed comment or a bare word such as `<Order>`. */
function mayReachOn(source: string): boolean {
  const rest = source
    .replace(/<!--[^<>]*-->/g, " ")
    .replace(/<(\w+)>/g, (tag, name: string) => (isKnownTag(name.toLowerCase()) ? tag : " "));
  return /<[a-z!?/]/i.test(rest);
}

/** Fences at the left margin, up to the first HTML or other fence mark that could change how they are read. */
function sureFences(tokens: Token[], lines: string[], from: number): Token[] {
  const fences: Token[] = [];
  let row = from;
  for (const token of tokens) {
    const [start = 0, end = 0] = token.map ?? [];
    if (token.type !== "fence" || !/^[`~]/.test(lines[start] ?? "")) continue;
    const between = lines.slice(row, start);
    if (between.some((line) => mayReachOn(line) || /^[\s>*+\d.)-]*(?:```|~~~)/.test(line))) break;
    fences.push(token);
    row = end;
  }
  return fences;
}

/** Only unusual markup is ambiguous. The text after it is too, if it holds markup that could hide content. */
function firstAmbiguous(tokens: Token[], lines: string[], notes: Notes): number {
  const lastMarkup = lines.findLastIndex((line) => CAN_HIDE.test(line));
  let above: Token | undefined;
  let row = 0;
  return tokens.findIndex((token) => {
    if (token.type === "unread") return true;
    row = token.map?.[0] ?? row;
    if (row > lastMarkup) return false;
    if (above?.map?.[1] === row && continues(above, token)) return true;
    if (/^(?:paragraph_open|reference_definition|footnote)$/.test(token.type)) above = token;
    // The two parsers disagree on whether these are spaces.
    const isProse = token.map && /^(?:inline|reference_definition|footnote|tr_open)$/.test(token.type);
    if (isProse && lines.slice(row, token.map?.[1]).some((line) => /[\v\f]/.test(line))) return true;
    return token.type === "inline" && isAmbiguousParagraph(token, notes);
  });
}

/** Whether GitHub takes this block for more of the paragraph or definition on the line above. */
function continues(above: Token, { type, content, level }: Token): boolean {
  if (type === "code_block") return true;
  if (above.type === "paragraph_open") return false;
  if (type === "html_block") return !/^\s*<!--/.test(content);
  return type === "list_item_open" || type === "table_open" || (type === "paragraph_open" && level < above.level);
}

function isAmbiguousParagraph(paragraph: Token, notes: Notes): boolean {
  const { content } = paragraph;
  if (!CAN_HIDE.test(content)) return false;
  if (ONE_COLUMN.test(content) || SPLIT_DEFINITION.test(content)) return true;
  // Versions of GitHub's parser disagree on whether this one runs on past the paragraph.
  if (/^<textarea/im.test(content) && !/<\/textarea>/i.test(content)) return true;
  return isAmbiguousInline(paragraph, notes);
}

function isAmbiguousInline(paragraph: Token, notes: Notes): boolean {
  const { content } = paragraph;
  if (!CAN_HIDE.test(content)) return false;
  if (notes.tooDeep.has(content)) return true;
  const children = paragraph.children ?? [];
  // GitHub accepts fewer forms as an HTML declaration, and parses the content of the others.
  if (children.some(({ type, content }) => type === "html_inline" && /^<![a-z][^`<[]*[`<[]/i.test(content)))
    return true;
  // After a run of backticks that nothing closes, GitHub may miss every code span but the next.
  const stray = children.findIndex(({ type, content }) => type === "text" && content.includes("`"));
  const spans = stray < 0 ? [] : children.slice(stray).filter(({ type }) => type === "code_inline");
  const hiding = /\][([]|!\[/.test(content) ? /<[a-z!?/]|\]/i : /<[a-z!?/]/i;
  if (spans.slice(1).some((span) => hiding.test(span.content))) return true;
  // GitHub makes a backtick or backslash part of a bare address, and so may read as HTML what is code here.
  return outsideCode(paragraph)
    .split(/[ \t\n]/)
    .some((word) => {
      const start = word.search(/:\/\/|www\./i);
      return start >= 0 && /`|\\[<![]/.test(word.slice(start));
    });
}

/** The paragraph as typed, with a backtick for each code span, and for each link or image that holds one. */
export function outsideCode({ children }: Token): string {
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
