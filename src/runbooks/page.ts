import { EXTENSION } from "./formats.ts";
import { outline } from "./outline.ts";
import type { Runbook } from "./runbook.ts";
import { splitFile } from "./split.ts";

export interface RunbookFile {
  path: string;
  text: string;
  /** A page that is searched though nobody called it a runbook. It yields to those that are. */
  isDocumentation?: boolean;
}

export interface Page {
  whole: Runbook;
  /** The whole file as one runbook, or its entries if it was split. */
  runbooks: Runbook[];
  /** The paths that a site may publish it under. */
  addresses: string[];
}

export const INDEX_PAGE = /^(?:_?index|readme)$/i;

export function readPage({ path, text, isDocumentation = false }: RunbookFile, isOnlyFile: boolean): Page {
  const { lines, frontMatter, headings } = outline(text, path);
  const field = (...keys: string[]): string[] => keys.flatMap((key) => frontMatter.get(key) ?? []);
  const folders = path.split("/").slice(0, -1);
  const stem = stemOf(path);
  const name = INDEX_PAGE.test(stem) ? (folders.pop() ?? "") : stem;
  const first = headings[0];
  const opening = first && headings.every((other) => other === first || other.level > first.level) ? first : undefined;
  const titles = [...field("title"), ...(opening || first?.level === 1 ? [first?.text ?? ""] : [])];
  const aliases = field("aliases", "alias", "alerts", "alert", "alertname", "slug", "permalink", "url", "id");
  const whole: Runbook = {
    path,
    isDocumentation,
    anchor: null,
    title: titles[0] || name || stem,
    firstLine: 1,
    lastLine: Math.max(1, lines.length - (text.endsWith("\n") ? 1 : 0)),
    names: [...new Set([name, ...titles, ...aliases.flatMap((alias) => alias.split(",")).map(stemOf)])],
    tags: field("tags", "keywords").flatMap((tag) => tag.split(",")),
    context: [...folders, ...field("description", "summary")],
    headings,
    lines,
  };
  const entries = splitFile(whole, isOnlyFile).map(({ heading, lastLine, groups, headings }) => ({
    path,
    isDocumentation,
    anchor: heading.anchor,
    title: heading.text,
    firstLine: heading.line,
    lastLine,
    names: [heading.text, heading.id ?? ""],
    tags: [],
    context: [...folders, name, ...field("title"), ...groups],
    headings,
    lines: lines.slice(heading.line - 1, lastLine),
  }));
  return { whole, runbooks: entries.length > 0 ? entries : [whole], addresses: [path, ...aliases] };
}

/** The last part of a path or a site's address, without its extension. */
function stemOf(path: string): string {
  return path.replace(EXTENSION, "").split("/").findLast(Boolean) ?? "";
}
