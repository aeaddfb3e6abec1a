import MarkdownIt, { type StateBlock, type Token } from "markdown-it";
import { formatOf } from "./formats.ts";
import { asciiDocTitles, restructuredTextTitles, type Title } from "./titles.ts";
import { alertNamesIn } from "./words.ts";

export interface Heading {
  text: string;
  level: number;
  /** 1-based. */
  line: number;
  /** GitHub's slug, numbered when it repeats. */
  anchor: string;
  /** An explicit id: `## Disk {#disk-full}`. */
  id: string | undefined;
}

export interface Outline {
  /** The file's lines, with the front matter and comments blanked. */
  lines: string[];
  /** The top-level strings and lists of the front matter. */
  frontMatter: Map<string, string[]>;
  headings: Heading[];
}

const FRONT_MATTER = /^(---|\+\+\+)[ \t]*\n(?=\s*(?:#.*\n\s*)?[\w-]+ *[:=])([\s\S]*?)\n(?:\1|\.\.\.)[ \t]*(?=\n|$)/;
const FIELD = /^([\w-]+) *[:=](.*(?:\n[ \t\]-].*)*)/gm;
/** Blocks whose content is not markdown: HTML comments, and Hugo's code blocks. */
const RAW_BLOCKS = [
  { type: "comment", opener: /^<!--/, closer: "-->" },
  { type: "highlight", opener: /^\{\{[<%] *\/?highlight\b/, closer: "/highlight" },
];
const TAG_OR_SHORTCODE = /^(?:<|\{\{)/;
/** MkDocs folds a section as `??? note "Title"`. */
const ADMONITION = /^(?:\?{3}\+?|!{3}) +(?:[\w -]{0,40}"(.{1,300})"|(\S{1,300}))/;
const CAMEL_CASE = /^[A-Z]?[a-z\d]+[A-Z]\w*$/;
const MAX_HEADING_LENGTH = 300;
const EXPLICIT_ID = /\{(?:\/\* ?)?#([\w-]+)(?: ?\*\/)?\}|<a (?:name|id)="([^"]+)"/;

// An HTML block runs to the next blank line, which would hide a heading right below an MDX tag.
const parser = new MarkdownIt({ html: true }).disable("html_block");
parser.block.ruler.before("heading", "raw_block", rawBlock, { alt: ["paragraph", "reference", "blockquote"] });
parser.block.ruler.before("heading", "tag_line", tagLine);
parser.block.ruler.before("heading", "admonition", admonition, { alt: ["paragraph"] });

const TITLES = { markdown: markdownTitles, restructuredtext: restructuredTextTitles, asciidoc: asciiDocTitles };

export function outline(file: string, path = ""): Outline {
  const text = file.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
  const [block = "", , source = ""] = FRONT_MATTER.exec(text) ?? [];
  const body = block.replace(/[^\n]+/g, "") + text.slice(block.length);
  const fields = [...source.matchAll(FIELD)].map(
    ([, key = "", value = ""]) => [key.toLowerCase(), items(value)] as const,
  );
  const lines = body.split("\n");
  const slugCounts = new Map<string, number>();
  const headings = TITLES[formatOf(path)](lines).map((title) => heading(title, slugCounts));
  return { lines, headings, frontMatter: new Map(fields) };
}

/** A field's string or list, in YAML or TOML. Unlike a strict parser, this accepts `title: Disk: full`. */
function items(value: string): string[] {
  const text = value.replace(/\s#\s.*/g, "").trim();
  const parts = /^(?:\[[^\]]*\]$|- )/.test(text)
    ? text.replace(/^\[|\]$/g, "").split(/,|^[ \t]*- /m)
    : [text.replace(/^[>|][+-]?\n/, "")];
  return parts
    .map((part) =>
      part
        .replace(/\s+/g, " ")
        .trim()
        .replace(/^(["'])(.*)\1$/, "$2")
        .slice(0, 300),
    )
    .filter(Boolean);
}

/** The headings outside lists and quotes. Blanks the lines of HTML comments. */
function markdownTitles(lines: string[]): Title[] {
  const tokens: Token[] = [];
  // Inline parsing is much slower, so only headings get it.
  parser.block.parse(lines.join("\n"), parser, {}, tokens);
  const titles: Title[] = [];
  let depth = 1;
  tokens.forEach(({ type, tag, level, map, content }, at) => {
    if (!map) return;
    if (type === "comment") lines.fill("", ...map);
    if (level > 0) return;
    if (type === "admonition") titles.push({ text: content, level: depth + 1, at: map[0] });
    if (type !== "heading_open") return;
    depth = Number(tag[1]);
    titles.push({ text: tokens[at + 1]?.content ?? "", level: depth, at: map[0] });
  });
  return titles;
}

/** A block whose title names an alert stands for a heading. Any other is a mere aside. */
function admonition(state: StateBlock, start: number, _end: number, silent: boolean): boolean {
  const [, quoted, bare] = ADMONITION.exec(lineAt(state, start)) ?? [];
  const content = quoted ?? bare;
  if (!content || (alertNamesIn(content).length === 0 && !CAMEL_CASE.test(content))) return false;
  if (silent) return true;
  state.line = start + 1;
  Object.assign(state.push("admonition", "", 0), { content, map: [start, state.line] });
  return true;
}

function rawBlock(state: StateBlock, start: number, end: number, silent: boolean): boolean {
  const first = lineAt(state, start);
  const block = RAW_BLOCKS.find(({ opener }) => opener.test(first));
  if (!block || silent) return block !== undefined;
  let last = start;
  while (last < end - 1 && !lineAt(state, last).includes(block.closer)) last++;
  state.line = last + 1;
  state.push(block.type, "", 0).map = [start, state.line];
  return true;
}

/** Skips a line that starts with a tag or a shortcode. As a paragraph, a `---` below would make it a heading. */
function tagLine(state: StateBlock, start: number): boolean {
  if (!TAG_OR_SHORTCODE.test(lineAt(state, start))) return false;
  state.line = start + 1;
  return true;
}

function heading({ text: written, level, at, id: label }: Title, slugCounts: Map<string, number>): Heading {
  const source = written.slice(0, MAX_HEADING_LENGTH);
  const text = plainText(source);
  const slug = text
    .toLowerCase()
    .replace(/[^\w -]/gu, (other) => (/[\p{L}\p{M}\p{N}]/u.test(other) ? other : ""))
    .replaceAll(" ", "-");
  const repeats = slugCounts.get(slug) ?? 0;
  slugCounts.set(slug, repeats + 1);
  const id = EXPLICIT_ID.exec(source);
  const anchor = repeats === 0 ? slug : `${slug}-${repeats}`;
  return { text: text.replaceAll("\n", " "), level, line: at + 1, anchor, id: label ?? id?.[1] ?? id?.[2] };
}

function plainText(source: string): string {
  const shown = source.replace(/\{\{[<%].*?\}\}|<%.*?%>|\{(?:\/\* ?)?#[^}]*\}/g, "").trim();
  if (!/[*`<&\\]|\]\(|\b_/.test(shown)) return shown;
  const parts = parser.parseInline(shown, {})[0]?.children ?? [];
  return parts
    .map(({ type, content }) => (type === "text" || type === "code_inline" ? content : ""))
    .join("")
    .trim();
}

function lineAt(state: StateBlock, line: number): string {
  return state.src.slice((state.bMarks[line] ?? 0) + (state.tShift[line] ?? 0), state.eMarks[line]);
}
