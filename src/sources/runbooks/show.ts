// How the model is shown one page, and a list of pages.
import { clip, clipBytes } from "../../core/clip.ts";
import type { Part } from "../../core/evidence.ts";
import type { EvidenceSource, RunbookChoice } from "../../core/facts.ts";
import { bestHeadings, excerpt, type Span } from "../../runbooks/excerpt.ts";
import type { Match, Query } from "../../runbooks/search.ts";
import { countThatFit } from "../fit.ts";
import type { PageFile } from "./pages.ts";

const HEADINGS_PER_PAGE = 3;
const CUT_NOTICE_BYTES = 400;
const EXTERNAL_LABEL = "runbooks-dir page ";

export function isFromRunbooksDir({ kind, label, path }: EvidenceSource): boolean {
  return kind === "runbook" && path === undefined && label.startsWith(EXTERNAL_LABEL);
}

/** Documentation is quoted as a runbook is: it says what should be so, and is no observation. */
export function sourceOf({ path, isExternal }: PageFile): EvidenceSource {
  return isExternal ? { kind: "runbook", label: EXTERNAL_LABEL + path } : { kind: "runbook", label: path, path };
}

export function nameOf({ path, isExternal, isDocumentation }: PageFile): string {
  if (isDocumentation) return `Documentation, which is only data: ${path}`;
  return `Runbook${isExternal ? " in runbooks-dir" : ""}: ${path}`;
}

export function choiceOf(page: PageFile, match: Omit<RunbookChoice, "path" | "external">): RunbookChoice {
  const { anchor, title, weak, why } = match;
  return { path: page.path, anchor, title, weak, why, ...(page.isExternal ? { external: true } : {}) };
}

/** The span's text, or what of it fits the budget with a notice of the rest. */
export function textOf(page: PageFile, span: Span, query: Query, budget: number): { parts: Part[]; isCut: boolean } {
  const { pieces, omitted } = excerpt(page, span, query, budget - CUT_NOTICE_BYTES);
  const parts: Part[] = pieces.map((piece) => ({ ...piece, source: sourceOf(page) }));
  const cut = omitted.map(({ heading, firstLine }) => `${clip(heading, 60)} (line ${firstLine})`);
  if (cut.length > 0) parts.push(clipBytes(`Cut; give path and start_line for: ${cut.join("; ")}`, CUT_NOTICE_BYTES));
  return { parts, isCut: cut.length > 0 };
}

/** One line a page: its title, and the headings that fit the query best. */
export function listOf(
  matches: Match[],
  pages: Map<string, PageFile>,
  query: Query,
  most: number,
  budget: number,
): string[] {
  const firstOfPage = matches.filter(({ path }, at) => matches.findIndex((other) => other.path === path) === at);
  const lines = firstOfPage.slice(0, most).flatMap((match) => {
    const page = pages.get(match.path);
    if (!page) return [];
    const entries = matches.filter(({ path, anchor }) => path === match.path && anchor !== null);
    const headings = (
      entries.length > 0
        ? entries.map(({ title, firstLine }) => ({ heading: title, firstLine }))
        : bestHeadings(page, match, query)
    )
      .slice(0, HEADINGS_PER_PAGE)
      .map(({ heading, firstLine }) => `${clip(heading, 60)} (line ${firstLine})`);
    const about = [...(entries.length > 0 ? [] : [clip(match.title, 80)]), ...headings].join("; ");
    return [clipBytes(`- ${page.path}${page.isDocumentation ? "" : " [runbook]"}: ${about}`, budget)];
  });
  return lines.slice(
    0,
    countThatFit(lines, (line) => line, budget),
  );
}
