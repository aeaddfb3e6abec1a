import { type Heading, headingsOf } from "./headings.ts";

export interface Outline {
  /** The file's lines, with the front matter and comments blanked. */
  lines: string[];
  /** The top-level strings and lists of the front matter. */
  frontMatter: Map<string, string[]>;
  headings: Heading[];
}

const FRONT_MATTER = /^(---|\+\+\+)[ \t]*\n(?=\s*(?:#.*\n\s*)?[\w-]+ *[:=])([\s\S]*?)\n(?:\1|\.\.\.)[ \t]*(?=\n|$)/;
const FIELD = /^([\w-]+) *[:=](.*(?:\n[ \t\]-].*)*)/gm;

export function outline(file: string): Outline {
  const text = file.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
  const [block = "", , source = ""] = FRONT_MATTER.exec(text) ?? [];
  const lines = (block.replace(/[^\n]+/g, "") + text.slice(block.length)).split("\n");
  const fields = [...source.matchAll(FIELD)].map(
    ([, key = "", value = ""]) => [key.toLowerCase(), items(value)] as const,
  );
  return { headings: headingsOf(lines), lines, frontMatter: new Map(fields) };
}

/** Only names are wanted, so YAML and TOML are read alike, and a slip such as `title: Disk: full` loses nothing. */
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
