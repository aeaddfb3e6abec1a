// A file's structure, from its indentation and headings. A YAML parser would give up on a Helm template.
import { clip } from "../../core/clip.ts";

const MAX_ENTRIES = 80;
const ENOUGH_ENTRIES = 10;
const MAX_NAME_CHARS = 60;
const MAX_PATH_CHARS = 160;
/** Deeper keys are left out, so that the work stays linear. */
const MAX_DEPTH = 40;
const KEY = /^("[^"]*"|'[^']*'|[^\s"'#{[][^:#]*(?::[^\s:#][^:#]*)*):(?:\s+(.*))?$/;
/** The keys whose value tells one item of a list from the next. */
const NAMING_KEYS = ["name", "alert", "record", "job_name", "id"];

/** A key, or an item of a list. */
export interface YamlNode {
  parent: YamlNode | undefined;
  /** `.key`, `[3]` or `[name=web]`. */
  step: string;
  line: number;
  indent: number;
  depth: number;
  items: number;
}

export function isYaml(path: string): boolean {
  return /\.ya?ml(\.(j2|tpl|tmpl|gotmpl|erb))?$/i.test(path);
}

/** For each line, the innermost key or item that it belongs to. */
export function yamlNodes(lines: string[]): (YamlNode | undefined)[] {
  let top: YamlNode | undefined;
  let isInBlock = false;
  const isItem = (node: YamlNode): boolean => node.step.startsWith("[");
  function open(step: (parent?: YamlNode) => string, indent: number, line: number, item: boolean): void {
    // A list may stand at the indentation of its own key.
    while (top && (top.indent > indent || (top.indent === indent && (!item || isItem(top))))) top = top.parent;
    const depth = (top?.depth ?? 0) + 1;
    if (depth <= MAX_DEPTH) top = { parent: top, step: step(top), line, indent, depth, items: 0 };
  }

  let rootItems = 0;
  return lines.map((whole, line) => {
    const text = whole.slice(0, 500).trimEnd();
    let indent = text.search(/\S/);
    if (indent < 0 || (isInBlock && top && indent > top.indent)) return isInBlock ? top : undefined;
    isInBlock = false;
    if (/^---( |$)/.test(text)) [top, rootItems] = [undefined, 0];
    if (/^(#|\{[{%#]|---)/.test(text.slice(indent))) return undefined;
    for (let dash = /^-( +|$)/.exec(text.slice(indent)); dash; dash = /^-( +|$)/.exec(text.slice(indent))) {
      open((parent) => `[${parent ? parent.items++ : rootItems++}]`, indent, line, true);
      indent += dash[0].length;
    }
    const [, key, value = ""] = KEY.exec(text.slice(indent)) ?? [];
    if (key) {
      open(() => `.${plain(key)}`, indent, line, false);
      const item = top?.parent;
      const names = NAMING_KEYS.includes(key) && /^["']?\w/.test(value);
      if (item && names && /^\[\d/.test(item.step)) item.step = `[${key}=${plain(value.split(" #")[0] ?? "")}]`;
    }
    isInBlock = /^[|>][-+\d]*( +#.*)?$/.test(key ? value : text.slice(indent));
    return top;
  });
}

/** Such as `spec.containers[name=web].resources`. */
export function keyPath(node: YamlNode): string {
  let path = "";
  for (let at: YamlNode | undefined = node; at; at = at.parent) path = at.step + path;
  return path.length > MAX_PATH_CHARS ? `…${path.slice(-MAX_PATH_CHARS)}` : path.replace(/^\./, "");
}

/** Where the sections start among `lines[start]` to `lines[end - 1]`, each as `line 12: title`. */
export function outline(path: string, lines: string[], start: number, end: number): string[] {
  const entries = (isYaml(path) ? yamlEntries(lines) : textEntries(path, lines)).filter(
    ({ line }) => line >= start && line < end,
  );
  // As many levels as fit. One that does not fit is thinned, unless those above it already say enough.
  let chosen: Entry[] = [];
  for (const depth of [...new Set(entries.map((entry) => entry.depth))].sort((a, b) => a - b)) {
    const level = entries.filter((entry) => entry.depth === depth);
    const room = MAX_ENTRIES - chosen.length;
    if (level.length > room && chosen.length >= ENOUGH_ENTRIES) break;
    chosen = [...chosen, ...level.filter((_, i) => i % Math.ceil(level.length / room) === 0)];
    if (level.length >= room) break;
  }
  return chosen
    .sort((a, b) => a.line - b.line)
    .map(({ line, title }, i) => `line ${line + 1}: ${title(chosen[i - 1])}`);
}

interface Entry {
  line: number;
  depth: number;
  node?: YamlNode;
  title(previous: Entry | undefined): string;
}

function yamlEntries(lines: string[]): Entry[] {
  return yamlNodes(lines).flatMap((inner, line) => {
    let node = inner;
    while (node?.parent?.line === line) node = node.parent;
    if (node?.line !== line) return [];
    const title: Entry["title"] = (previous) =>
      node.parent && previous?.node?.parent === node.parent ? `…${node.step}` : keyPath(node);
    return [{ line, depth: node.depth, node, title }];
  });
}

function textEntries(path: string, lines: string[]): Entry[] {
  const isMarkdown = /\.(md|markdown|mdx)(\.erb)?$/i.test(path);
  return lines.flatMap((text, line) => {
    const lead = (isMarkdown ? /^#{1,6}(?= \S)/ : /^\s*(?=["[]?[A-Za-z_])/).exec(text);
    return lead ? [{ line, depth: lead[0].length, title: () => clip(text.trim(), MAX_NAME_CHARS) }] : [];
  });
}

function plain(scalar: string): string {
  return clip(scalar.trim().replace(/^["']|["']$/g, ""), MAX_NAME_CHARS);
}
