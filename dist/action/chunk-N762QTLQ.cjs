"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  briefOf: () => briefOf
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_IFVUQN52 = require("./chunk-IFVUQN52.cjs");
var import_chunk_XYTIFT5B = require("./chunk-XYTIFT5B.cjs");
var import_chunk_2UNYLRUY = require("./chunk-2UNYLRUY.cjs");
var import_chunk_OJUNDWU5 = require("./chunk-OJUNDWU5.cjs");
var import_node_stream = require("node:stream");
globalThis.__zod_globalConfig ??= { jitless: true };
//! src/run/brief.ts
//! src/incident/html.ts
var ESCAPED = /<(\/?)(script|style|title|textarea|xmp|iframe|noembed|noframes|plaintext)(?=[\t\n\f\r />])/iy;
var NAME = /<(\/?)([a-z][^\t\n\f\r />]*)/iy;
var ATTRIBUTE = /[\t\n\f\r /]*(?:([^\t\n\f\r />][^\t\n\f\r />=]*)(?:[\t\n\f\r ]*=[\t\n\f\r ]*(?:"([^"]*)"?|'([^']*)'?|([^\t\n\f\r >]*)))?)?/y;
function scanHtml(html, removed) {
  const pieces = [];
  const endOf = finder(html);
  let mutedUntil = 0;
  const addText = (from, to) => {
    const start = Math.max(from, mutedUntil);
    if (start < to) pieces.push({ kind: "text", text: (0, import_chunk_IFVUQN52.decodeHTML)(html.slice(start, to)) });
  };
  for (let at = 0; at < html.length; ) {
    const start = html.indexOf("<", at);
    addText(at, start < 0 ? html.length : start);
    if (start < 0) break;
    const escaped = matchAt(ESCAPED, html, start);
    const name = matchAt(NAME, html, start);
    if (escaped || !name && !/[!?/]/.test(html.charAt(start + 1))) {
      const end = escaped && !escaped[1] ? endOf(`</${escaped[2]?.toLowerCase()}\\s*>`, start) : null;
      if (end !== null && end > mutedUntil) {
        removed.add("hidden element");
        mutedUntil = end;
      }
      at = start + 1;
      addText(start, at);
    } else if (name) {
      const tag = readTag(html, name);
      if (!tag) removed.add("unfinished HTML tag");
      else pieces.push(tag);
      at = tag ? start + tag.source.length : html.length;
    } else if (html.startsWith("<!--", start)) {
      removed.add("HTML comment");
      at = (matchAt(/<!---?>/y, html, start) ? endOf(">", start) : endOf("--!?>", start + 4)) ?? html.length;
    } else {
      removed.add("hidden HTML instruction");
      at = endOf(">", start) ?? html.length;
      const closer = html[start + 1] === "?" ? "\\?>" : html.startsWith("<![CDATA[", start) ? "\\]\\]>" : ">";
      mutedUntil = Math.max(mutedUntil, endOf(closer, start) ?? 0);
    }
  }
  return pieces;
}
function readTag(html, name) {
  const attributes = /* @__PURE__ */ new Map();
  let at = name.index + name[0].length;
  while (html[at] !== ">") {
    const match = matchAt(ATTRIBUTE, html, at);
    if (!match?.[0]) return null;
    at += match[0].length;
    const key = match[1]?.toLowerCase();
    if (key && !attributes.has(key)) attributes.set(key, (0, import_chunk_IFVUQN52.decodeHTMLAttribute)(match[2] ?? match[3] ?? match[4] ?? ""));
  }
  const source = html.slice(name.index, at + 1);
  return { kind: name[1] ? "close" : "open", name: (name[2] ?? "").toLowerCase(), attributes, source };
}
function matchAt(pattern, text, at) {
  pattern.lastIndex = at;
  return pattern.exec(text);
}
function finder(text) {
  const last = /* @__PURE__ */ new Map();
  return (pattern, from) => {
    let match = last.get(pattern);
    if (match === void 0 || match !== null && match.index < from) {
      match = matchAt(new RegExp(pattern, "gi"), text, from);
      last.set(pattern, match);
    }
    return match && match.index + match[0].length;
  };
}
//! src/incident/layout.ts
var BREAKS = /^(?:p|div|br|hr|h[1-6]|li|[oud]l|d[td]|blockquote|details|summary|caption|section|article|center)$/;
var HEADINGS = /^(?:h[1-6]|dt|summary)$/;
var TARGET = /^(?:https?:\/\/[^\s<>"]+|[^\s<>":]+|[\w ./-]{1,100}\.mdx?)$/i;
var MAX_INDENT = 6;
function layOut(pieces, removed) {
  const page = new Page(removed);
  for (const piece of pieces) {
    if (piece.kind === "text") page.write(piece.text);
    else page.apply(piece);
  }
  page.finish();
  return { blocks: page.blocks, targets: page.targets };
}
function fenceFor(code, least) {
  return "`".repeat((code.match(/`+/g) ?? []).reduce((size, run) => Math.max(size, run.length + 1), least));
}
var Page = class {
  blocks = [];
  targets = [];
  #removed;
  #parts = [];
  #link = null;
  #codeFrom = null;
  #pre = null;
  /** Code blocks wait here for the end of their line or row. */
  #code = [];
  #cells = [];
  #cell = null;
  #header = true;
  /** The next number of each open list, or null for bullets. */
  #lists = [];
  #quotes = 0;
  #mark = "";
  #heading = false;
  #gap = false;
  constructor(removed) {
    this.#removed = removed;
  }
  write(text) {
    (this.#pre ?? this.#parts).push(text);
  }
  apply(tag) {
    const { name } = tag;
    const open = tag.kind === "open";
    if (name === "pre") {
      this.#endPre();
      if (!this.#cell) this.#endText();
      if (open) this.#pre = [];
    } else if (this.#pre) {
      if (name === "br") this.write("\n");
    } else if (name === "code") {
      this.#endCode();
      if (open) this.#codeFrom = this.#parts.length;
    } else if (name === "a") {
      this.#endLink();
      const target = tag.attributes.get("href");
      if (open && target) this.#link = { from: this.#parts.length, target };
    } else if (name === "img") {
      this.write("(image)");
    } else if (name === "td" || name === "th") {
      this.#endText();
      if (open) this.#cell = name;
    } else if (name === "tr" || name === "table") {
      this.finish();
      this.#gap ||= name === "table";
    } else if (BREAKS.test(name)) {
      if (this.#cell) this.write("\n");
      else this.#startLine(tag, open);
    }
  }
  finish() {
    this.#endPre();
    this.#endText();
    if (this.#cells.some((cell) => cell !== "")) {
      const shown = this.#cells.map((cell) => cell.replaceAll("\n", "; ").replaceAll("|", "\\|"));
      this.#add({ kind: "row", text: `| ${shown.join(" | ")} |`, cells: this.#cells, header: this.#header });
    }
    this.#cells = [];
    this.#header = true;
    this.#addCode();
  }
  #startLine({ name, attributes }, open) {
    this.#endText();
    if (name === "br") return;
    this.#heading = open && HEADINGS.test(name);
    if (name === "blockquote") this.#quotes = Math.max(0, this.#quotes + (open ? 1 : -1));
    this.#gap ||= this.#lists.length === 0;
    if (name === "ul" || name === "ol") {
      if (!open) this.#lists.pop();
      else this.#lists.push(name === "ul" ? null : Number(/^\d{1,9}$/.exec(attributes.get("start") ?? "") ?? 1));
    } else if (name === "li") {
      const number = this.#lists.at(-1) ?? null;
      this.#mark = !open ? "" : number === null ? "- " : `${number}. `;
      if (open && number !== null) this.#lists[this.#lists.length - 1] = number + 1;
    } else if (/^h\d$/.test(name)) {
      this.#mark = open ? `${"#".repeat(Number(name[1]))} ` : "";
    }
  }
  #endText() {
    this.#endCode();
    this.#endLink();
    const text = this.#parts.splice(0).join("");
    const lines = text.split("\n").flatMap((line) => line.trim() || []);
    if (this.#cell) {
      this.#cells.push(lines.join("\n"));
      this.#header &&= this.#cell === "th";
      this.#cell = null;
    } else {
      for (const line of lines) this.#add({ kind: this.#heading ? "heading" : "prose", text: line });
      if (this.#cells.length === 0) this.#addCode();
    }
  }
  #endPre() {
    if (this.#pre) this.#code.push(this.#pre.join(""));
    this.#pre = null;
  }
  #addCode() {
    for (const code of this.#code.splice(0)) {
      if (code.trim() !== "") this.#add({ kind: "code", text: code.replace(/\n$/, ""), prefix: "" });
    }
  }
  #endCode() {
    if (this.#codeFrom === null) return;
    const code = this.#parts.splice(this.#codeFrom).join("");
    const fence = fenceFor(code, 1);
    const pad = fence.length > 1 ? " " : "";
    if (code.includes("\n")) this.#code.push(code);
    else if (code !== "") this.write(fence + pad + code + pad + fence);
    this.#codeFrom = null;
  }
  #endLink() {
    if (this.#link === null) return;
    this.#endCode();
    const text = this.#parts.splice(this.#link.from).join("");
    const target = this.#removed.stripInvisible(this.#link.target).trim();
    const shown = text.trim() !== "" && TARGET.test(target);
    if (shown) this.targets.push(target);
    else if (!target.endsWith(text) || text === "") this.#removed.add("hidden link target");
    this.write(shown && text !== target ? `[${text.trim().replaceAll("\n", " ")}](${target})` : text);
    this.#link = null;
  }
  #add(block) {
    const indent = Math.min(MAX_INDENT, Math.max(0, this.#lists.length - (this.#mark ? 1 : 0)));
    const prefix = "> ".repeat(Math.min(MAX_INDENT, this.#quotes)) + "  ".repeat(indent) + this.#mark;
    this.blocks.push({ prefix, gap: this.#gap, cells: [], header: false, ...block });
    this.#mark = "";
    this.#gap = false;
  }
};
//! src/incident/visible.ts
var names = (list) => new Set(list.split(" "));
var VOID = names("area base br col embed hr img input link meta param source track wbr");
var UNSHOWN = names("template noscript svg math video audio canvas object datalist dialog rp");
var ORDINARY = names(
  "a abbr article aside b bdo big blockquote body caption center cite code colgroup dd del details dfn div dl dt em figcaption figure font footer h1 h2 h3 h4 h5 h6 head header html i ins kbd li main mark nav ol p picture pre q rt ruby s samp section small span strike strong sub summary sup table tbody td tfoot th thead time tr tt u ul var"
);
var ENDS_WITH_PARAGRAPH = names("svg math video audio canvas datalist rp");
var PARAGRAPHS = names("p li td th h1 h2 h3 h4 h5 h6");
var IN_PARAGRAPH = names("a code br");
var HIDING_STYLE = /display\s*:\s*none|visibility\s*:\s*(?:hidden|collapse)|(?:opacity|font-size)\s*:\s*0(?!\.0*[1-9])/i;
var LAYOUT = names("href src align valign width height colspan rowspan start open style class border target rel");
var PLACEHOLDER = /^<[a-z][a-z\d]{0,19}(?:[-_][a-z\d]{1,12})?>$/i;
var MAX_PLACEHOLDERS = 4;
function isKnownTag(name) {
  return ORDINARY.has(name) || UNSHOWN.has(name) || VOID.has(name) || name === "textarea";
}
function visiblePieces(pieces, removed) {
  const visible = [];
  const placeholders = /* @__PURE__ */ new Set();
  const closed = new Set(pieces.flatMap((piece) => piece.kind === "close" ? [piece.name] : []));
  const hiding = /* @__PURE__ */ new Map();
  let last;
  let mention;
  for (const piece of pieces) {
    const before = last;
    if (piece.kind !== "text" && !IN_PARAGRAPH.has(piece.name)) last = piece;
    if (mention && before === mention.tag && piece.kind === "close" && piece.name === mention.paragraph) {
      hiding.delete(mention.tag.name);
    }
    if (piece.kind === "text") {
      if (hiding.size === 0) visible.push({ kind: "text", text: removed.stripInvisible(piece.text) });
    } else if (hiding.has(piece.name)) {
      const depth = (hiding.get(piece.name) ?? 0) + (piece.kind === "open" ? 1 : -1);
      if (depth === 0) hiding.delete(piece.name);
      else hiding.set(piece.name, depth);
    } else if (hides(piece)) {
      if (hiding.size === 0 && piece.attributes.size === 0 && !closed.has(piece.name)) {
        removed.incomplete = true;
        visible.push({ kind: "text", text: `<${piece.name}>` });
        if (before?.kind === "open" && PARAGRAPHS.has(before.name) && ENDS_WITH_PARAGRAPH.has(piece.name)) {
          mention = { tag: piece, paragraph: before.name };
        }
      } else if (hiding.size === 0) removed.add("hidden element");
      if (!VOID.has(piece.name)) hiding.set(piece.name, 1);
    } else if (hiding.size > 0) {
    } else if (ORDINARY.has(piece.name) || VOID.has(piece.name)) {
      reportAttributes(piece, removed);
      visible.push(piece);
    } else if (PLACEHOLDER.test(piece.source) && !closed.has(piece.name) && (placeholders.has(piece.source) || placeholders.size < MAX_PLACEHOLDERS)) {
      placeholders.add(piece.source);
      visible.push({ kind: "text", text: piece.source });
    } else {
      removed.add("unknown HTML tag");
    }
  }
  return visible;
}
function hides({ kind, name, attributes }) {
  if (kind === "close") return false;
  return UNSHOWN.has(name) || attributes.has("hidden") || HIDING_STYLE.test(attributes.get("style") ?? "");
}
function reportAttributes(tag, removed) {
  for (const [key, value] of tag.attributes) {
    if (LAYOUT.has(key) || key === "alt" && value === "") continue;
    if (tag.name === "img" && (key === "alt" || key === "title")) removed.add("image description");
    else removed.add(tag.name === "a" && key === "title" ? "link title" : "HTML attribute");
  }
}
//! src/incident/doubts.ts
var CAN_HIDE = /<[a-z!?/]|\][(:[]|\||(?:```|~~~)\s*\S/i;
var ONE_COLUMN = /^[^|\n]*\n[ \t]*(?:\|[ \t]*)?:?-+:?[ \t]*(?:\|[ \t]*)?\n/m;
var SPLIT_DEFINITION = /^\[[^\]]+\]:[ \t]*\n[ \t]*\d+[.)]/;
function withoutDoubts(tokens, lines, notes) {
  const sure = tokens.filter(
    (token) => !(token.type === "inline" && isDoubtfulInline(token, notes) && isContained(token.content))
  );
  const doubt = firstDoubt(sure, lines, notes);
  if (doubt < 0) return sure.length < tokens.length ? sure : null;
  const from = sure.slice(0, doubt + 1).findLast(({ map }) => map)?.map?.[0] ?? 0;
  return [...sure.slice(0, doubt), ...sureFences(sure.slice(doubt), lines, from)];
}
function isContained(source) {
  return !mayReachOn(source) && !ONE_COLUMN.test(source) && !SPLIT_DEFINITION.test(source) && !/[\v\f]/.test(source);
}
function mayReachOn(source) {
  const rest = source.replace(/<!--[^<>]*-->/g, " ").replace(/<(\w+)>/g, (tag, name) => isKnownTag(name.toLowerCase()) ? tag : " ");
  return /<[a-z!?/]/i.test(rest);
}
function sureFences(tokens, lines, from) {
  const fences = [];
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
function firstDoubt(tokens, lines, notes) {
  const lastMarkup = lines.findLastIndex((line) => CAN_HIDE.test(line));
  let above;
  let row = 0;
  return tokens.findIndex((token) => {
    if (token.type === "unread") return true;
    row = token.map?.[0] ?? row;
    if (row > lastMarkup) return false;
    if (above?.map?.[1] === row && continues(above, token)) return true;
    if (/^(?:paragraph_open|reference_definition|footnote)$/.test(token.type)) above = token;
    const isProse = token.map && /^(?:inline|reference_definition|footnote|tr_open)$/.test(token.type);
    if (isProse && lines.slice(row, token.map?.[1]).some((line) => /[\v\f]/.test(line))) return true;
    return token.type === "inline" && isDoubtfulParagraph(token, notes);
  });
}
function continues(above, { type, content, level }) {
  if (type === "code_block") return true;
  if (above.type === "paragraph_open") return false;
  if (type === "html_block") return !/^\s*<!--/.test(content);
  return type === "list_item_open" || type === "table_open" || type === "paragraph_open" && level < above.level;
}
function isDoubtfulParagraph(paragraph, notes) {
  const { content } = paragraph;
  if (!CAN_HIDE.test(content)) return false;
  if (ONE_COLUMN.test(content) || SPLIT_DEFINITION.test(content)) return true;
  if (/^<textarea/im.test(content) && !/<\/textarea>/i.test(content)) return true;
  return isDoubtfulInline(paragraph, notes);
}
function isDoubtfulInline(paragraph, notes) {
  const { content } = paragraph;
  if (!CAN_HIDE.test(content)) return false;
  if (notes.tooDeep.has(content)) return true;
  const children = paragraph.children ?? [];
  if (children.some(({ type, content: content2 }) => type === "html_inline" && /^<![a-z][^`<[]*[`<[]/i.test(content2)))
    return true;
  const stray = children.findIndex(({ type, content: content2 }) => type === "text" && content2.includes("`"));
  const spans = stray < 0 ? [] : children.slice(stray).filter(({ type }) => type === "code_inline");
  const hiding = /\][([]|!\[/.test(content) ? /<[a-z!?/]|\]/i : /<[a-z!?/]/i;
  if (spans.slice(1).some((span) => hiding.test(span.content))) return true;
  return outsideCode(paragraph).split(/[ \t\n]/).some((word) => {
    const start = word.search(/:\/\/|www\./i);
    return start >= 0 && /`|\\[<![]/.test(word.slice(start));
  });
}
function outsideCode({ children }) {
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
//! src/incident/block-rules.ts
var MAX_DEPTH = 32;
var LONE_TAG = /^<\/?[a-z][a-z\d-]*(?:[ \t\v\f]+[a-z_:][\w:.-]*(?:[ \t\v\f]*=[ \t\v\f]*(?:[^ \t\v\f"'=<>`]+|'[^']*'|"[^"]*"))?)*[ \t\v\f]*\/?>[ \t\f]*$/i;
var stockTable = stockRule("table");
var stockHtmlBlock = stockRule("html_block");
function stockRule(name) {
  const { ruler } = new import_chunk_IFVUQN52.MarkdownItCallable.ParserBlock();
  ruler.enableOnly(name);
  return ruler.getRules("")[0];
}
function table(state, start, end, silent) {
  if (!stockTable(state, start, end, true)) return false;
  if (state.md.block.ruler.getRules("blockquote").some((rule) => rule(state, start, end, true))) return false;
  if (silent) return true;
  const tokensPerRow = 3 * lineAt(state, start + 1).split("|").length;
  const limit = start + 2 + Math.floor((2 * state.src.length + 1e4 - state.tokens.length) / tokensPerRow);
  stockTable(state, start, Math.min(end, Math.max(start + 2, limit)), false);
  if (state.line >= limit) {
    state.push("unread", "", 0);
    state.line = end;
  }
  return true;
}
function htmlBlock(state, start, end, silent) {
  if (state.src[(state.bMarks[start] ?? 0) + (state.tShift[start] ?? 0)] !== "<") return false;
  const line = lineAt(state, start);
  if (/^<(?:![a-z]|\/?[\w-]+[^\S \t\v\f])/.test(line) || /^<textarea/i.test(line)) return false;
  const isSearch = /^<\/?search\b/i.test(line);
  if (!isSearch && stockHtmlBlock(state, start, end, true)) return silent || stockHtmlBlock(state, start, end, false);
  if (!LONE_TAG.test(line) || indentAt(state, start) >= 4) return false;
  if (silent) return indentAt(state, start) < 0 || /^(?:blockquote|table)$/.test(state.parentType);
  return stockHtmlBlock(state, start, end, false);
}
function lineAt(state, line) {
  return state.src.slice((state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0), state.eMarks[line]);
}
function indentAt(state, line) {
  return (state.sCount[line] ?? 0) - state.blkIndent;
}
function deepBlock(state, start, end) {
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
function footnote(state, start, end, silent) {
  if (indentAt(state, start) >= 4 || !/^\[\^[^\]\s]+\]:/.test(lineAt(state, start))) return false;
  if (silent) return true;
  const interrupters = state.md.block.ruler.getRules("paragraph");
  const belongs = (line) => state.isEmpty(line) || indentAt(state, line) >= 4 || !state.isEmpty(line - 1) && !LONE_TAG.test(lineAt(state, line)) && !interrupters.some((rule) => rule(state, line, end, true));
  state.line = start + 1;
  while (state.line < end && belongs(state.line)) state.line++;
  while (state.isEmpty(state.line - 1)) state.line--;
  state.push("footnote", "", 0).map = [start, state.line];
  return true;
}
//! src/incident/parser.ts
var INTERRUPTS = { alt: ["paragraph", "reference", "blockquote"] };
var parser = new import_chunk_IFVUQN52.MarkdownItCallable({ html: true, maxNesting: MAX_DEPTH + 4 });
parser.disable(["emphasis", "strikethrough", "strip_references", "text_join"]);
parser.renderer.rules.text_special = (tokens, at) => parser.utils.escapeHtml(tokens[at]?.content ?? "");
parser.validateLink = () => true;
parser.normalizeLink = parser.normalizeLinkText = (url) => url;
var stockLinkTarget = parser.helpers.parseLinkDestination;
parser.helpers = { ...parser.helpers, parseLinkDestination: linkTarget };
parser.block.ruler.at("table", table, { alt: ["paragraph", "reference"] });
parser.block.ruler.at("html_block", htmlBlock, INTERRUPTS);
parser.block.ruler.before("table", "deep_block", deepBlock);
parser.block.ruler.before("reference", "footnote", footnote, INTERRUPTS);
parser.inline.ruler.before("text", "deep_inline", deepInline);
parser.inline.ruler.before("html_inline", "closers", closers);
function linkTarget(text, start, max) {
  if (text[start] === "<") return stockLinkTarget(text, start, max);
  let pos = start;
  for (let open = 0; pos < max && text.charCodeAt(pos) > 32; pos++) {
    if (text[pos] === "\\" && /[\\()]/.test(text.charAt(pos + 1))) pos++;
    else if (text[pos] === "(" && ++open > 32) return { ok: false, pos: 0, str: "" };
    else if (text[pos] === ")" && --open < 0) break;
  }
  return { ok: pos > start, pos, str: parser.utils.unescapeAll(text.slice(start, pos)) };
}
var CLOSERS = [
  ["<!--", "-->"],
  ["<![CDATA[", "]]>"],
  ["<?", "?>"],
  ["<!", ">"]
];
var lastClosers = /* @__PURE__ */ new WeakMap();
function closers(state) {
  const kind = CLOSERS.findIndex(([opener]) => state.src.startsWith(opener, state.pos));
  if (kind < 0) return false;
  const last = lastClosers.get(state) ?? CLOSERS.map(([, closer]) => state.src.lastIndexOf(closer));
  lastClosers.set(state, last);
  state.skipHtmlSpecial = (last[kind] ?? -1) < state.pos;
  return false;
}
function deepInline(state) {
  if (state.level >= MAX_DEPTH) state.env.tooDeep.add(state.src);
  return false;
}
//! src/incident/markdown.ts
var DRAWN = /^(?:mermaid|math|geojson|topojson|stl)(?:\s|$)/i;
var HIDING_FORMULA = /^\$\$[\s\S]+\$\$$|\\(?:[hv]?phantom|(?:text)?color)\b/;
function renderMarkdown(source, removed) {
  const notes = { tooDeep: /* @__PURE__ */ new Set() };
  const lines = source.split(/\r\n?|\n/);
  const tokens = parser.parse(source, notes);
  limitTargets(tokens, 2 * source.length + 1e4);
  const sure = withoutDoubts(tokens, lines, notes);
  if (sure) removed.incomplete = true;
  const shown = [];
  let columns = 0;
  for (const token of sure ?? tokens) {
    if (token.type === "table_open") columns = 0;
    if (token.type === "th_open") columns++;
    if (token.type === "tr_open" && columns > 0) removed.add("surplus table cell", surplus(lines, token, columns));
    if (stays(token, removed)) shown.push(token);
  }
  return parser.renderer.render(shown, parser.options, notes);
}
function limitTargets(tokens, characters) {
  let room = characters;
  for (const child of tokens.flatMap(({ children }) => children ?? [])) {
    for (const [, value] of child.attrs ?? []) room -= String(value).length;
    if (room < 0 && child.attrs) child.attrs = [["alt", ""]];
  }
}
function stays(token, removed) {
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
function surplus(lines, row, columns) {
  const cells = (lines[row.map?.[0] ?? -1] ?? "").replace(/^[\s>]*\|?/, "").split(/(?<!\\)\|/);
  return cells.slice(columns).filter((cell) => cell.trim() !== "").length;
}
//! src/incident/keys.ts
var oneOf = (pattern) => (key) => pattern.test(key.toLowerCase().replace(/[^\p{L}\d]/gu, ""));
var isAlertNameKey = oneOf(/^(?:alert|alarm|alertrule|rule|monitor|check)name$/);
var isAlertKey = oneOf(/^(?:alert|alarm|alertrule|monitor|alerte|alerta|alarma|alarme|アラート名?|告警名称)$/);
var isRunbookKey = oneOf(/runbook|playbook/);
var isSecretKey = oneOf(
  /pass(?:w|phrase|$)|pwd|secret(?!name)|token|credential|auth(?:orization|$)|cookie|key$/
);
var START_KEYS = [
  "(?:alert|incident)?(?:starts?|started|began|fired|triggered|active)(?:at|on|time|date)?|(?:active|firing|down)since|statechangetime|beginn|startzeit|d\xE9but|inicio|in\xEDcio|\u958B\u59CB\u6642\u523B|\u5F00\u59CB\u65F6\u95F4",
  "(?:alert|incident)?(?:detected|opened)(?:at|on|time|date)?|since|seit|depuis|desde",
  "timestamp",
  "(?:alert|incident)?(?:created|firstseen)(?:at|on|time|date)?"
].map((names2) => oneOf(new RegExp(`^(?:${names2})(?:utc)?$`)));
var isStartKey = (key) => START_KEYS.some((isKey) => isKey(key));
var isCommonKey = oneOf(
  /^(?:alert(?:name)?|severity|priority|status|service|namespace|cluster|pod|instance|host|node|job|region|env(?:ironment)?)$/
);
var isValueHeading = oneOf(/^(?:values?|details?|wert|valeur|valor|値|值)?$/);
//! src/incident/pairs.ts
var KEY = /^[\p{L}_][\p{L}\p{M}\d_./()-]*(?: [\p{L}\p{M}\d_./()-]+){0,3}$/u;
var LEADING_KEY = /^(?:[-*•] +)?([^:=：]{1,60})(?::(?:[*_]{1,2})?(?=\s|$)|：|=)(.*)$/;
var BOLD_KEY = /^\*\*([^*]{1,60})\*\*(.*)$/;
var INLINE = /(?<=^|[\s{,([;`])([a-z_][\w./-]{0,59})(?:(?: ?= ?|:)"((?:[^"\\]|\\.){0,500})"|(=|:(?![/:]))([^\s"`={](?:(?![,;][\w.-]{1,60}[=:])[^\s`])*))/gi;
var JSON_MEMBER = /"([\w./ -]{1,60})"\s{0,8}:\s{0,8}("(?:[^"\\\n]|\\.){0,2000}")/g;
var LABEL_SET = /\{ ?\w+="[^{}\n]*\}/g;
function pairsOf(blocks) {
  const pairs = blocks.map((block, at) => {
    if (block.kind === "code") return codePairs(block.text);
    if (block.kind === "row") return block.cells.flatMap((cell) => cell.split("\n").flatMap(linePairs));
    const own = linePairs(block.text);
    const above = blocks[at - 1];
    const answers = block.kind === "prose" && own.length === 0 && above && isCaption(above);
    return answers ? pair(above.text, block.text) : own;
  });
  for (let start = 0; start < blocks.length; start++) {
    if (blocks[start]?.kind !== "row") continue;
    let end = start + 1;
    while (/row|code/.test(blocks[end]?.kind ?? "") && !blocks[end]?.gap) end++;
    for (const [row, found] of tablePairs(blocks.slice(start, end)).entries()) {
      pairs[start + row] = found.concat(pairs[start + row] ?? []);
    }
    start = end - 1;
  }
  return pairs;
}
function linePairs(line) {
  return line.split(/ [|·•] | (?=\*\*[^*]{1,60}(?::\*\*|\*\*:))/).flatMap((part) => {
    const [, key = "", value = ""] = LEADING_KEY.exec(part) ?? BOLD_KEY.exec(part) ?? [];
    const leading = pair(key, value);
    if (leading.some(([name]) => isCommonKey(name)) && !/\S\s+\S|=/.test(value)) return leading;
    const inline = inlinePairs(part);
    const onlyInline = inline.length > 0 && (/^\S/.test(value) || /^[\s{`]*[\w./-]+[=:][^\s/]/.test(value));
    return onlyInline && !/^https?:/.test(value) && !isStartKey(key) ? inline : [...leading, ...inline];
  });
}
function inlinePairs(text) {
  const matches = [...text.matchAll(INLINE)];
  const tags = matches.some(([, key = "", , sign]) => sign === ":" && isCommonKey(key));
  return matches.flatMap(
    ([, key = "", quoted, sign, bare = ""]) => sign === ":" && !tags ? [] : pair(key, quoted ?? bare.replace(/[,;.)\]}]{1,3}$/, ""))
  );
}
function codePairs(code) {
  if (/^\s*(?:\[\s*)?\{\s*"/.test(code)) {
    return [...code.matchAll(JSON_MEMBER)].flatMap(
      ([, key = "", value = ""]) => pair(key, value.slice(1, -1).replace(/\\(["/\\])/g, "$1"))
    );
  }
  const lines = code.split("\n").flatMap((line) => line.trim() || []);
  const stated = lines.map(linePairs);
  const onlyPairs = lines.every((line, at) => line.endsWith(":") || LEADING_KEY.test(line) && stated[at]?.length);
  if (onlyPairs && stated.flat().some(([key]) => isCommonKey(key))) return stated.flat();
  return (code.match(LABEL_SET) ?? []).flatMap(inlinePairs);
}
function tablePairs(rows) {
  const [first, ...rest] = rows;
  const heads = first?.cells ?? [];
  if (first?.header && !runsDown(heads, rest)) {
    return [[], ...rest.map(({ cells }) => cells.flatMap((cell, column) => pair(heads[column] ?? "", cell)))];
  }
  return rows.map(
    ({ cells: [key = "", value = "", ...more], header }) => more.length > 0 || header && !isCommonKey(key) || isValueHeading(value) ? [] : pair(key, value)
  );
}
function runsDown([left = "", right = "", ...more], rows) {
  if (more.length > 0) return false;
  const keys = rows.map(({ cells }) => unwrap(cells[0] ?? ""));
  if (keys.some((key) => isCommonKey(key) || isStartKey(key))) return true;
  if (isSecretKey(right)) return false;
  return !isCommonKey(left) && (isValueHeading(right) || keys.every((key) => /^\D+$/.test(key))) && !isCommonKey(right);
}
function isCaption({ kind, text }) {
  return kind === "heading" || kind === "prose" && /^\*\*[^*]+\*\*:?$/.test(text);
}
function pair(rawKey, rawValue) {
  if (rawKey.length > 80) return [];
  const key = rawKey.replace(/^[^\p{L}\d_]+|[\s:：*`]+$/gu, "").toLowerCase();
  const value = unwrap(rawValue);
  return KEY.test(key) && value !== "" && value !== "_No response_" ? [[key, value]] : [];
}
function unwrap(text) {
  return text.trim().replace(/^(\*\*?)([^*]*)\1$/, "$2").replace(/^([`"'])([^`"']*)\1$/, "$2").trim();
}
//! src/incident/secrets.ts
var WORD = /[\p{L}\p{N}]+/gu;
var MASKED = /\0(?:[^\s\p{L}\p{N}\0]*\0)*(?:[=+/!@#$%^&*?]+(?!\S))?/gu;
var MAX_VALUES = 20;
function maskSpans(pieces, source, spans) {
  if (spans.length === 0) return pieces;
  const secret = /* @__PURE__ */ new Set();
  const open = /* @__PURE__ */ new Set();
  let last = "";
  const keysOf = (word) => {
    const keys = [word, `${last} ${word}`];
    last = word;
    return keys;
  };
  const learn = (into, text) => {
    const typed = (0, import_chunk_OJUNDWU5.stripInvisible)(text);
    const decoded = (0, import_chunk_IFVUQN52.decodeHTML)(typed);
    const words = (decoded === typed ? typed : `${decoded} ${typed}`).match(WORD) ?? [];
    for (const key of words.flatMap(keysOf)) into.add(key);
  };
  let at = 0;
  for (const { start, end } of spans) {
    learn(open, source.slice(at, start));
    learn(secret, source.slice(start, end));
    at = end;
  }
  learn(open, source.slice(at));
  last = "";
  const mask2 = (word) => keysOf(word).some((key) => secret.has(key) && !open.has(key)) ? "\0" : word;
  return pieces.map(
    (piece) => piece.kind === "text" ? { ...piece, text: piece.text.replace(WORD, mask2).replace(MASKED, import_chunk_2UNYLRUY.REDACTED) } : piece
  );
}
function maskPairs(blocks, pairs) {
  const isSecret = ([key, value]) => (0, import_chunk_2UNYLRUY.isSecretPair)(key.replaceAll(" ", "_"), value);
  const masked = blocks.map((block, at) => {
    const above = blocks[at - 1];
    const isAnswer = above?.kind === "heading" && /prose|code/.test(block.kind) && isSecret([above.text, block.text]);
    const values = block.kind === "code" ? [] : (pairs[at] ?? []).filter(isSecret).map(([, value]) => value);
    if (isAnswer || values.length > MAX_VALUES) return { block: { ...block, text: import_chunk_2UNYLRUY.REDACTED }, pairs: [] };
    const shown = values.map(
      (value) => block.kind === "row" ? value.replaceAll("\n", "; ").replaceAll("|", "\\|") : value
    );
    const text = shown.reduce((rest, value) => rest.replaceAll(value, "\0"), block.text).replaceAll("\0", import_chunk_2UNYLRUY.REDACTED);
    return { block: { ...block, text }, pairs: (pairs[at] ?? []).filter((pair2) => !isSecret(pair2)) };
  });
  return { blocks: masked.map(({ block }) => block), pairs: masked.map(({ pairs: pairs2 }) => pairs2) };
}
//! src/incident/storm.ts
var STORM = 20;
var EXAMPLES = 3;
var NAMED_VALUES = 8;
var RARE = 10;
var MAX_RARE_LINES = 10;
var MAX_ENTRY_WORDS = 24;
function foldStorms(blocks, pairs) {
  const folded = blocks.map((block) => [block]);
  for (const groups of findStorms(blocks, pairs)) {
    const lines = groups.flat().sort((a, b) => a - b);
    const stated = lines.flatMap((at) => pairs[at] ?? []);
    if (stated.length === 0 && !lines.some((at) => isEntry(blocks[at]))) continue;
    const dropped = groups.flatMap((group) => {
      const rare = rareLines(group, blocks);
      return group.slice(EXAMPLES).filter((at) => !rare.has(at));
    }).sort((a, b) => a - b);
    for (const at of dropped) folded[at] = [];
    const text = summary(stated, groups[0]?.length ?? 0);
    folded[dropped[0] ?? 0] = [{ kind: "prose", text, prefix: "", gap: true, cells: [], header: false }];
  }
  return folded.flat();
}
function findStorms(blocks, pairs) {
  const values = new Set(pairs.flat().map(([, value]) => value));
  const shapes = blocks.map(
    (block, at) => block.kind === "code" || /^[\w+/=]{60,}$/.test(block.text) ? null : `${pairs[at]?.map(([key]) => key)} ${mask(block.text, values)}`
  );
  const alike = /* @__PURE__ */ new Map();
  for (const [at, shape] of withoutNames(shapes, blocks).entries()) {
    if (shape === null) continue;
    const group = alike.get(shape) ?? [];
    group.push(at);
    alike.set(shape, group);
  }
  const storms = [];
  let reach = -1;
  for (const group of alike.values()) {
    if (group.length < STORM) continue;
    if ((group[0] ?? 0) > reach) storms.push([]);
    storms.at(-1)?.push(group);
    reach = Math.max(reach, group.at(-1) ?? 0);
  }
  return storms;
}
function withoutNames(shapes, blocks) {
  const blanked = shapes.map((shape, at) => {
    const words = shape !== null && isEntry(blocks[at]) ? shape.split(" ") : [];
    if (words.length < 4 || words.length > MAX_ENTRY_WORDS) return [];
    return words.map((_, blank) => words.with(blank, "#").join(" ")).slice(1);
  });
  const variants = /* @__PURE__ */ new Map();
  for (const [at, forms] of blanked.entries()) {
    for (const form of forms) variants.set(form, (variants.get(form) ?? /* @__PURE__ */ new Set()).add(shapes[at]));
  }
  return shapes.map((shape, at) => blanked[at]?.find((form) => (variants.get(form)?.size ?? 0) >= STORM) ?? shape);
}
function rareLines(group, blocks) {
  const columns = /* @__PURE__ */ new Map();
  for (const at of group) {
    for (const [column, word] of (blocks[at]?.text ?? "").split(/[\s,;]+/).entries()) {
      for (const [view, value] of [word, word.replace(/\d+/g, "0")].entries()) {
        const values = columns.get(`${column} ${view}`) ?? /* @__PURE__ */ new Map();
        const lines = values.get(value) ?? [];
        lines.push(at);
        columns.set(`${column} ${view}`, values.set(value, lines));
      }
    }
  }
  const rare = [...columns.values()].flatMap((values) => {
    const few = [...values.values()].filter((lines) => lines.length * RARE <= group.length);
    return few.flat().length * 4 <= group.length ? few : [];
  });
  return new Set([...new Set(rare.sort((a, b) => a.length - b.length).flat())].slice(0, MAX_RARE_LINES));
}
function mask(text, values) {
  return text.replace(
    /[^\s"'`*(){}[\],;]+/g,
    (word) => /\d|\w[-_./=:]+\w/.test(word) || values.has(word.replace(/[.:]$/, "")) ? "#" : word
  );
}
function isEntry(block) {
  return block?.kind === "row" || /[-.#] $/.test(block?.prefix ?? "") || /firing|alert/i.test(block?.text ?? "");
}
function summary(pairs, lineCount) {
  const tally = /* @__PURE__ */ new Map();
  for (const [key, value] of pairs) {
    if (!tally.has(key)) tally.set(key, []);
    tally.get(key)?.push(value);
  }
  const lines = [...tally].flatMap(([key, all]) => {
    const values = [...new Set(all)];
    if (values.length > NAMED_VALUES) return `- ${key}: ${all.at(-1)} (the last of ${values.length} different values)`;
    return values.map((value) => `- ${key}: ${value} (\xD7${all.filter((other) => other === value).length})`);
  });
  const counts = [...tally.values()].map((all) => all.length).sort((a, b) => a - b);
  const count = counts[Math.floor(counts.length / 2)] ?? lineCount;
  return [`(${count} similar entries in all; only examples are shown)`, ...lines].join("\n");
}
//! src/incident/body.ts
var MISSING = "(Part of this text is missing: its markup could not be read safely.)";
function readBody(markdown, removed, redactor) {
  const pieces = scanHtml(renderMarkdown(markdown.replace(/^\uFEFF/, ""), removed), removed);
  const visible = maskSpans(visiblePieces(pieces, removed), markdown, redactor?.spans(markdown) ?? []);
  const page = layOut(visible, removed);
  const { blocks, pairs } = maskPairs(page.blocks, pairsOf(page.blocks));
  const text = [print(foldStorms(blocks, pairs)), removed.incomplete && MISSING].filter(Boolean).join("\n\n");
  return { text, whole: print(blocks), pairs: pairs.flat(), targets: page.targets };
}
function print(blocks) {
  const lines = blocks.map(({ kind, text, prefix, gap }, at) => {
    const fence = kind === "code" ? fenceFor(text, 3) : "";
    return (gap && at > 0 ? "\n" : "") + (fence ? `${fence}
${text}
${fence}` : prefix + text);
  });
  return lines.join("\n");
}
//! src/incident/removed.ts
var Removed = class {
  #counts = /* @__PURE__ */ new Map();
  /** Text that may well be visible was left out, because its markup is in doubt. */
  incomplete = false;
  add(kind, count = 1) {
    if (count > 0) this.#counts.set(kind, (this.#counts.get(kind) ?? 0) + count);
  }
  stripInvisible(text) {
    const visible = (0, import_chunk_OJUNDWU5.stripInvisible)(text);
    if (visible !== text) this.add("invisible character", [...text].length - [...visible].length);
    return visible;
  }
  phrases() {
    return [...this.#counts].map(([kind, count]) => `${count} ${kind}${count === 1 ? "" : "s"}`);
  }
};
//! src/incident/comments.ts
var CUT = "\n(the middle of this comment was cut)\n";
var MIN_SHARE = 200;
function earlierComments(comments, triggeredAt, budgetBytes, redactor) {
  const inTime = (time) => Date.parse(time) <= Date.parse(triggeredAt);
  const latestFirst = comments.filter(({ createdAt, updatedAt }) => inTime(createdAt) && inTime(updatedAt)).sort((a, b) => Date.parse(a.createdAt) - Date.parse(b.createdAt)).reverse();
  const read = [];
  let unclaimed = budgetBytes;
  let empty = 0;
  for (const { author, createdAt, body } of latestFirst) {
    const text = redactor.redact(readBody(body, new Removed(), redactor).text);
    const size = Buffer.byteLength(text);
    unclaimed -= Math.min(size, MIN_SHARE);
    if (unclaimed < 0) break;
    if (size === 0) empty++;
    else read.push({ author, createdAt, text, size });
  }
  let room = budgetBytes;
  let cut = 0;
  for (const [at, comment] of read.toSorted((a, b) => a.size - b.size).entries()) {
    const share = Math.floor(room / (read.length - at));
    if (comment.size > share) {
      comment.text = withoutMiddle(comment.text, share);
      cut++;
    }
    room -= Buffer.byteLength(comment.text);
  }
  const kept = read.reverse().map(({ author, createdAt, text }) => ({ author, createdAt, text }));
  return { kept, leftOut: comments.length - kept.length - empty, cut };
}
function withoutMiddle(text, bytes) {
  const half = Math.floor((bytes - CUT.length) / 2);
  const end = Buffer.from(text).subarray(-half).toString();
  return (0, import_chunk_OJUNDWU5.clipBytes)(text, half) + CUT + end.replace(/^\ufffd+/, "");
}
//! src/incident/alert.ts
var MAX_NAME = 200;
var ANNOUNCED = /\[(?:firing|resolved|alerting|alert|alarm|(?:re-)?triggered|warn|no data)\b[^\]]*\]:?([^(]*)/i;
var QUOTED = /\b(?:alarm|alert):? "([^"]+)"/i;
var CAMEL_CASE = /^[A-Z][A-Za-z\d]*[a-z\d][A-Z][A-Za-z\d]*$/;
function alertName(fullTitle, pairs) {
  const title = fullTitle.length > 256 ? "" : fullTitle;
  const stated = (isKey) => {
    const counts = /* @__PURE__ */ new Map();
    for (const [key, value] of pairs) {
      if (value.length > MAX_NAME || !isKey(key)) continue;
      const name = value.replace(/^\[([^\]]+)\]\(.*\)$/, "$1");
      if (!/^https?:/.test(name)) counts.set(name, (counts.get(name) ?? 0) + 1);
    }
    const ranked = [...counts].sort((a, b) => b[1] - a[1]).map(([name]) => name);
    return ranked.find((name) => title.includes(name)) ?? ranked[0];
  };
  return stated(isAlertNameKey) ?? announced(title) ?? stated(isAlertKey) ?? bareName(title);
}
function announced(title) {
  const name = (QUOTED.exec(title) ?? ANNOUNCED.exec(title))?.[1]?.replace(/^(?:\s*\[[^\]]*\])+/, "").trim();
  const words = name?.split(" ").map((word) => word.replace(/[:,]$/, "")) ?? [];
  return (CAMEL_CASE.test(words[0] ?? "") ? words[0] : name) || void 0;
}
function bareName(title) {
  const name = title.replace(/^(?:\[[^\]]*\]:? ?)+/, "");
  return CAMEL_CASE.test(name) && !/(?:Error|Exception)$/.test(name) ? name : null;
}
//! src/incident/links.ts
var ADDRESS = /https?:\/\/[^\s<>"`|\]]+|(?<![\w./:@-])[\w./-]+\.(?:mdx?|markdown)\b(?:#[\p{L}\d_-]+)?/giu;
var CHANGE = /^https?:\/\/[^/]+\/([\w.-]+\/[\w.-]+)\/(?:(?:commit|pull\/\d+\/commits)\/([\da-f]{7,64})|actions\/runs\/(\d{1,15}))(?!\w)/i;
var SHORTHAND = /(?<![\w./@-])([\w.-]+\/[\w.-]+)@([\da-f]{7,40})(?![\w-])/gi;
var BARE_COMMIT = /\bcommit[\s:=*`]{1,6}([\da-f]{7,40})(?![\w-])/gi;
var PICTURE = /\.(?:png|jpe?g|gif|svg|webp)(?:[?#]|$)/i;
function findLinks(text, targets, pairs, repository) {
  const isOurs = (name = "") => repository === null || name.toLowerCase() === repository.toLowerCase();
  const declared = pairs.filter(([key]) => isRunbookKey(key)).flatMap(([, value]) => declaredIn(value));
  const named = text.split("\n").flatMap((line) => addressesIn(/(?:runbook|playbook)[\s*:\]][^\n]*/i.exec(line)?.[0] ?? "").slice(0, 1));
  const captioned = [...text.matchAll(/\[[^[\]\n]{0,80}(?:runbook|playbook)[^[\]\n]{0,80}\]\(([^()\n]+)\)/gi)];
  const links = [];
  const commits = [];
  const runs = [];
  for (const address of /* @__PURE__ */ new Set([
    ...declared,
    ...captioned.map((match) => match[1] ?? ""),
    ...named,
    ...addressesIn(text),
    ...targets
  ])) {
    const [change, name, commit, run] = CHANGE.exec(address) ?? [];
    if (!change && !PICTURE.test(address) && !address.startsWith("#")) links.push(address);
    if (commit && isOurs(name)) commits.push(commit);
    if (run && isOurs(name)) runs.push(Number(run));
  }
  for (const [, name, commit = ""] of text.matchAll(SHORTHAND)) if (isOurs(name)) commits.push(commit);
  for (const [, commit = ""] of text.matchAll(BARE_COMMIT)) if (/[a-f]/i.test(commit)) commits.push(commit);
  return { links, commits: withoutAbbreviations(commits), runs: [...new Set(runs)] };
}
function declaredIn(value) {
  const target = /\]\(([^()]+)\)$/.exec(value)?.[1];
  if (target) return [target];
  const addresses = addressesIn(value);
  return addresses.length === 0 && /^[\w./#-]+$/.test(value) && !/^(?:n\/a|none|-+)$/i.test(value) ? [value] : addresses;
}
function addressesIn(text) {
  return (text.match(ADDRESS) ?? []).map((address) => {
    let unopened = address.split(")").length - address.split("(").length;
    let end = address.length;
    while (/[.,;:!?*'。]/.test(address.charAt(end - 1)) || address[end - 1] === ")" && unopened-- > 0) end--;
    return address.slice(0, end);
  });
}
function withoutAbbreviations(commits) {
  const unique = [...new Set(commits.map((commit) => commit.toLowerCase()))];
  const short = new Set(unique.toSorted().filter((commit, at, sorted) => sorted[at + 1]?.startsWith(commit)));
  return unique.filter((commit) => !short.has(commit));
}
//! src/incident/time.ts
var MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
var MONTH = `(?<month>${MONTHS.join("|")})[a-z]{0,6}\\.?`;
var DAY = "(?<day>\\d\\d?)(?:st|nd|rd|th)?";
var CLOCK = "(?<hour>\\d\\d?):(?<minute>\\d\\d)(?::(?<second>\\d\\d)(?:[.,]\\d{1,9})?)? ?(?<half>[ap]m)?";
var ZONE = " ?\\(?(?:(?:UTC|GMT)? ?(?<sign>[+-])(?<hours>\\d\\d?)(?::?(?<minutes>\\d\\d))?(?![\\d:])|(?:Z|UTC|GMT)\\b(?![+-]))";
var FORMATS = [
  "(?<year>\\d{4})[-/](?<month>\\d\\d)[-/](?<day>\\d\\d)",
  `${DAY} ${MONTH},? (?<year>\\d{4})`,
  `${MONTH} ${DAY},? (?<year>\\d{4})`
].map((date) => new RegExp(`\\b${date}(?:T|,? (?:at )?)${CLOCK}${ZONE}`, "i"));
function parseMoment(text) {
  if (/^1\d{9}(?:\d{3})?$/.test(text)) return Number(text.padEnd(13, "0"));
  const found = FORMATS.map((format) => format.exec(text)?.groups).find(Boolean);
  if (!found) return null;
  const part = (name) => Number(found[name] ?? 0);
  const month = /^\d/.test(found.month ?? "") ? part("month") - 1 : MONTHS.indexOf(found.month?.toLowerCase() ?? "");
  const hour = found.half ? part("hour") % 12 + (/p/i.test(found.half) ? 12 : 0) : part("hour");
  const local = new Date(Date.UTC(part("year"), month, part("day"), hour, part("minute"), part("second")));
  const exists = local.getUTCMonth() === month && local.getUTCHours() === hour && part("second") < 60;
  if (!exists || part("year") <= 1970 || part("hours") > 14) return null;
  if (found.sign === "-" && found.second === void 0 && found.minutes && !/UTC|GMT|\dT\d/i.test(text)) return null;
  return local.getTime() - (found.sign === "-" ? -1 : 1) * (part("hours") * 60 + part("minutes")) * 6e4;
}
//! src/incident/read.ts
var MAX_KEYS = 100;
var MAX_VALUES2 = 20;
var MAX_VALUE_LENGTH = 200;
function readIncident(issue, repository, redactor) {
  const removed = new Removed();
  const title = removed.stripInvisible(issue.title).replace(/\s+/g, " ").trim();
  const body = readBody(issue.body ?? "", removed, redactor);
  const pairs = [...body.pairs, ...inlinePairs(title.replace(/\[(?:firing|resolved):\d+\]/i, ""))];
  return {
    title,
    text: body.text,
    alert: alertName(title, [...body.pairs, ...linePairs(title)]),
    labels: labelsOf(pairs),
    startedAt: earliestStart(pairs, body.whole),
    ...findLinks(`${title}
${body.whole}`, body.targets, pairs, repository),
    removed: removed.phrases(),
    incomplete: removed.incomplete
  };
}
function labelsOf(pairs) {
  const labels = /* @__PURE__ */ new Map();
  for (const [key, value] of pairs) {
    if (value.length > MAX_VALUE_LENGTH || isSecretKey(key) || labels.size >= MAX_KEYS && !labels.has(key)) continue;
    const values = labels.get(key) ?? /* @__PURE__ */ new Set();
    if (values.size < MAX_VALUES2) labels.set(key, values.add(value));
  }
  return Object.setPrototypeOf(Object.fromEntries([...labels].map(([key, values]) => [key, [...values]])), null);
}
function earliestStart(pairs, text) {
  const stated = START_KEYS.map(
    (isKey) => pairs.filter(([key]) => isKey(key)).map(([key, value]) => /\butc\b/.test(key) ? `${value} UTC` : value)
  );
  const told = [/\b(?:started|began|fired|triggered)(?: at| on)? (?=(\w.{9,44}))/gi, /\bsince (?=(\w.{9,44}))/gi].map(
    (phrase) => [...text.matchAll(phrase)].map((match) => match[1] ?? "")
  );
  const moments = [...stated, ...told].map((values) => values.flatMap((value) => parseMoment(value) ?? [])).find((found) => found.length > 0);
  if (!moments) return null;
  return new Date(moments.reduce((a, b) => Math.min(a, b))).toISOString();
}
//! src/run/brief.ts
var INCIDENT_BUDGET = 24e3;
var COMMENTS_BUDGET = 6e3;
async function briefOf({ issue, comments, triggeredAt }, repository, redactor) {
  const incident = (0, import_chunk_2UNYLRUY.redactDeep)(redactor, readIncident(issue, repository, redactor));
  const { kept, leftOut, cut } = earlierComments(comments, triggeredAt, COMMENTS_BUDGET, redactor);
  const isLong = Buffer.byteLength(incident.text) > INCIDENT_BUDGET;
  const text = isLong ? await compact(incident.text, redactor) : incident.text;
  const notes = [
    incident.removed.length > 0 && `Hidden text was removed from the incident: ${incident.removed.join(", ")}.`,
    incident.incomplete && "Part of the incident was not read: its markup is ambiguous. Put logs in a code fence.",
    isLong && `The incident is over ${INCIDENT_BUDGET} bytes, and was cut to its errors, rare lines and ends.`,
    cut > 0 && `${cut} long comment(s) were read without their middle.`,
    leftOut > 0 && `${leftOut} comment(s) were not read: too many, or written or edited after the run was started.`
  ].filter((note) => note !== false);
  return { brief: { incident: { ...incident, text }, comments: kept }, notes };
}
async function compact(text, redactor) {
  const source = { kind: "incident", label: "the incident" };
  const log = await (0, import_chunk_XYTIFT5B.compactLog)(import_node_stream.Readable.from([Buffer.from(text)]), { source, redactor, budget: INCIDENT_BUDGET });
  return log.parts.map((part) => typeof part === "string" ? part.replace(log.narrow ?? "", "").trim() : part.text).join("\n");
}
