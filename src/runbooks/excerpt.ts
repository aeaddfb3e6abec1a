import { outline } from "./outline.ts";
import type { Match, Query, RunbookFile } from "./search.ts";
import { termsIn } from "./words.ts";

export interface Excerpt {
  /** Runs of verbatim lines, in the file's order. `line` is the number of a run's first line. */
  pieces: { line: number; text: string }[];
  omitted: { heading: string; firstLine: number; lastLine: number }[];
}

/** The lines of a file that one runbook takes up. */
export type Span = Pick<Match, "title" | "firstLine" | "lastLine">;

interface Section {
  heading: string;
  anchor: string | undefined;
  firstLine: number;
  lines: string[];
  /** How many of its leading lines the excerpt includes. */
  kept: number;
}

const LINE_NUMBER_BYTES = 6;

/** The whole runbook if it fits the budget; otherwise the sections that match the incident best. */
export function excerpt(file: RunbookFile, span: Span, query: Query, budgetBytes: number): Excerpt {
  const sections = sectionsOf(file, span);
  let left = budgetBytes;
  const take = (section: Section, share: number): void => {
    const reserve = left - Math.min(left, share);
    for (const line of section.lines.slice(section.kept)) {
      if (left - cost([line]) < reserve) return;
      left -= cost([line]);
      section.kept++;
    }
  };
  const ordered = byRelevance(sections, query).map(({ section }) => section);
  // The opening section states the purpose. The best section is included even if it must be truncated.
  if (sections[0]) take(sections[0], budgetBytes / 5);
  if (ordered[0]) take(ordered[0], left);
  for (const section of ordered) if (cost(section.lines.slice(section.kept)) <= left) take(section, left);
  const cut = ordered.find(({ kept, lines }) => kept < lines.length);
  if (cut && left > budgetBytes / 5) take(cut, left);

  const result: Excerpt = { pieces: [], omitted: [] };
  let next = 0;
  for (const { heading, firstLine, lines, kept } of sections) {
    if (kept < lines.length)
      result.omitted.push({ heading, firstLine: firstLine + kept, lastLine: firstLine + lines.length - 1 });
    if (kept === 0) continue;
    const given = lines.slice(0, kept).join("\n");
    const previous = result.pieces.at(-1);
    if (previous && next === firstLine) previous.text += `\n${given}`;
    else result.pieces.push({ line: firstLine, text: given });
    next = firstLine + kept;
  }
  return result;
}

/** The headings below the title whose sections share words with the query, best first. */
export function bestHeadings(file: RunbookFile, span: Span, query: Query): { heading: string; firstLine: number }[] {
  return byRelevance(sectionsOf(file, span), query)
    .filter(({ section, score }) => score > 0 && section.heading !== span.title && section.heading !== "")
    .map(({ section }) => section);
}

function cost(lines: string[]): number {
  return lines.reduce((sum, line) => sum + Buffer.byteLength(line) + LINE_NUMBER_BYTES, 0);
}

function sectionsOf({ path, text }: RunbookFile, { title, firstLine, lastLine }: Span): Section[] {
  const lines = text.split(/\r?\n/);
  const inner = outline(text, path).headings.filter(({ line }) => line > firstLine && line <= lastLine);
  const starts = [{ text: title, anchor: undefined, line: firstLine }, ...inner];
  return starts.map(({ text: heading, anchor, line }, at) => ({
    heading,
    anchor,
    firstLine: line,
    lines: lines.slice(line - 1, (starts[at + 1]?.line ?? lastLine + 1) - 1),
    kept: 0,
  }));
}

/** Linked sections first, then those with the alert's name, then by shared terms, each weighted by inverse section frequency. */
function byRelevance(sections: Section[], query: Query): { section: Section; score: number }[] {
  const incident = `${query.alert ?? ""}\n${query.title}\n${query.body}`;
  const anchors = new Set(query.links?.map((link) => link.split("#")[1]?.toLowerCase() ?? null));
  const wanted = new Set(termsIn(incident));
  const shared = sections.map(({ lines }) => new Set(termsIn(lines.join("\n")).filter((term) => wanted.has(term))));
  const spread = new Map<string, number>();
  for (const terms of shared) for (const term of terms) spread.set(term, (spread.get(term) ?? 0) + 1);
  return sections
    .map((section, at) => {
      const terms = [...(shared[at] ?? []), ...termsIn(section.heading).filter((term) => wanted.has(term))];
      const score = terms.reduce((sum, term) => sum + 1 / (spread.get(term) ?? 1), 0);
      if (section.anchor !== undefined && anchors.has(section.anchor)) return { section, score: Number.MAX_VALUE };
      const namesAlert = section.lines.some((line) => query.alert && line.includes(query.alert));
      return { section, score: score + (namesAlert ? wanted.size : 0) };
    })
    .sort((a, b) => b.score - a.score);
}
