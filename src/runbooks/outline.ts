import MarkdownIt from "markdown-it";
import { parse } from "yaml";

export interface Heading {
  text: string;
  level: number;
  /** 1-based. */
  line: number;
  /** GitHub's slug, numbered when it repeats. */
  anchor: string;
  /** An id that the author gave it: `## Disk {#disk-full}`. */
  id: string | undefined;
}

export interface Outline {
  /** The file's lines, with the front matter blanked. */
  lines: string[];
  frontMatter: Record<string, unknown>;
  headings: Heading[];
}

const FRONT_MATTER = /^(---|\+\+\+)[ \t]*\r?\n((?:[^\n]*\n)*?)(?:\1|\.\.\.)[ \t]*(?=\r?\n|$)/;
const EXPLICIT_ID = /\{(?:\/\* ?)?#([\w-]+)(?: ?\*\/)?\}|<a (?:name|id)="([^"]+)"/;

// With HTML off, a heading right under an MDX component or a `<details>` is still a heading.
const markdown = new MarkdownIt("commonmark", { html: false }).disable(["inline", "text_join", "reference"]);

export function outline(file: string): Outline {
  const text = file.replace(/^\uFEFF/, "");
  const [block = "", fence, source = ""] = FRONT_MATTER.exec(text) ?? [];
  const body = (blank(block) + text.slice(block.length)).replace(/\r(?!\n)/g, " ").replace(COMMENT, blank);
  return { lines: body.split("\n"), frontMatter: readFrontMatter(source, fence), headings: headingsOf(body) };
}

const COMMENT = /^<!--(?:(?!<!--)[\s\S])*?-->/gm;

function blank(text: string): string {
  return text.replace(/[^\n]+/g, "");
}

function readFrontMatter(source: string, fence: string | undefined): Record<string, unknown> {
  if (source === "") return {};
  try {
    // The TOML that names a page (strings and lists of them) is YAML but for the `=`.
    const yaml = fence === "+++" ? source.replace(/^(\w+) *= */gm, "$1: ").split(/^\[/m)[0] : source;
    const value: unknown = parse(yaml ?? "", { schema: "failsafe", logLevel: "silent", uniqueKeys: false });
    return typeof value === "object" && value !== null ? { ...value } : {};
  } catch {
    return {}; // The page can still be found by its name and text.
  }
}

function headingsOf(body: string): Heading[] {
  const tokens = markdown.parse(body, {});
  const seen = new Map<string, number>();
  const headings: Heading[] = [];
  tokens.forEach((token, at) => {
    if (token.type !== "heading_open" || token.map === null) return;
    const source = (tokens[at + 1]?.content ?? "").slice(0, 300);
    const text = plainText(source);
    const slug = text
      .toLowerCase()
      .replace(/[^\p{L}\p{M}\p{N}_ -]/gu, "")
      .replaceAll(" ", "-");
    const repeats = seen.get(slug) ?? 0;
    seen.set(slug, repeats + 1);
    const id = EXPLICIT_ID.exec(source);
    headings.push({
      text,
      level: Number(token.tag.slice(1)),
      line: token.map[0] + 1,
      anchor: repeats === 0 ? slug : `${slug}-${repeats}`,
      id: id?.[1] ?? id?.[2],
    });
  });
  return headings;
}

function plainText(source: string): string {
  const shown = source
    .replace(/\{\{.*?\}\}|\{(?:\/\* ?)?#[^}]*\}/g, "")
    .replace(/!?\[([^\]]*)\]\([^)]*\)/g, "$1")
    .replace(/`([^`]*)`|<\/?[a-z][^>]*>|\*/gi, "$1")
    .replace(/(^|\s)_+(.+?)_+(?=\s|$)/g, "$1$2");
  return markdown.utils.unescapeAll(shown).replaceAll("\n", " ").trim();
}
