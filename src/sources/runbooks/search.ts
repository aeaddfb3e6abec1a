import * as z from "zod";
import { clip, clipBytes } from "../../core/clip.ts";
import { BadArguments } from "../../core/errors.ts";
import type { Evidence, Part } from "../../core/evidence.ts";
import { nearest } from "../../core/nearest.ts";
import { filePath, requireReadable } from "../../gate/tools/arguments.ts";
import { readPage } from "../../runbooks/page.ts";
import { type Query, toQuery } from "../../runbooks/query.ts";
import { isSure } from "../../runbooks/search.ts";
import type { Folder } from "../attachments/client.ts";
import { countThatFit, linesOf } from "../fit.ts";
import { type ReadContext, readTool, sourceKey } from "../source.ts";
import type { Runbooks } from "./client.ts";
import { FOLDER_PREFIX } from "./pages.ts";
import { choiceOf, listOf, nameOf, sourceOf, textOf } from "./show.ts";

export const RUNBOOKS_DIR = sourceKey<Folder>("runbooks", "this run has no runbooks-dir");

/** In bytes, for the whole result. The first look's is sent in every model request, so it is smaller. */
const BUDGETS = { firstLook: 4400, asked: 11_000 };
/** A list that stands alone, and one that follows a page's text. */
const LISTS = { alone: { pages: 8, bytes: 2400 }, after: { pages: 3, bytes: 500 } };
/** Several may be entries of one page. */
const MATCHES = 12;

export const searchRunbooks = readTool({
  name: "search_runbooks",
  description: "Find the runbook or documentation for a symptom or an alert's name, or open a listed page by path.",
  risk: "read_only",
  args: z
    .strictObject({
      query: z.string().trim().min(1).max(2000).optional(),
      path: filePath.optional(),
      start_line: z.int().min(1).optional(),
    })
    .refine(({ query, path }) => query !== undefined || path !== undefined, "needs query or path"),
  check({ path }, rules) {
    if (path !== undefined) requireReadable(path, rules);
  },
  async read({ query, path, start_line }, context) {
    const { incident } = context;
    const runbooks = await context.loadRunbooks(incident);
    // A query equal to the incident's title also uses the incident's body, alert and links.
    const asked = query === undefined || query === incidentQuery(incident) ? incident : toQuery(query, "");
    return path === undefined ? find(runbooks, asked, context) : open(runbooks, path, start_line, asked);
  },
});

export function incidentQuery({ title }: Query): string {
  return clip(title.trim(), 300) || "the incident";
}

function find(runbooks: Runbooks, query: Query, context: ReadContext): Evidence {
  const { pages, index } = runbooks;
  const isFirstLook = query === context.incident;
  const nearby = index.search(query, MATCHES, { decline: false });
  const [best] = index.search(query, 1);
  const page = best && pages.get(best.path);
  const sure = best !== undefined && isSure(best);

  const gaps = [
    ...(isFirstLook ? index.unresolved(query).slice(0, 1) : []).map((link) => unfollowed(link, context)),
    ...(runbooks.hasRunbooks || sure ? [] : [noRunbooks(pages.size, context)]),
  ];
  const facts = {
    ...(page ? { runbook: choiceOf(page, { ...best, weak: !sure }) } : {}),
    notes: [...gaps, ...runbooks.notes],
  };
  // Shared words make a good list and a poor single answer, so the first look spends no text on a guess.
  if (!page || (isFirstLook && !sure)) {
    const list = listOf(nearby, pages, query, LISTS.alone.pages, LISTS.alone.bytes);
    const verdict = page ? "No runbook is linked or named." : "No runbook matched.";
    const lead = list.length > 0 ? `${verdict} These pages are nearest; open any that fits by path:` : verdict;
    return { status: page ? "ok" : "empty", parts: [...gaps, ...(pages.size > 0 ? [lead] : []), ...list], facts };
  }

  const rest = nearby.filter(({ path, anchor }) => path !== best.path || anchor !== best.anchor);
  const others = listOf(rest, pages, query, LISTS.after.pages, LISTS.after.bytes);
  const before = [...gaps, `${nameOf(page)} (${sure ? "" : "a guess, which may not apply: "}${clip(best.why, 200)})`];
  const after = others.length > 0 ? ["Runners-up:", ...others] : [];
  const room = BUDGETS[isFirstLook ? "firstLook" : "asked"] - Buffer.byteLength([...before, ...after].join("\n"));
  const { parts, isCut } = textOf(page, best, query, room);
  return { status: isCut ? "truncated" : "ok", parts: [...before, ...parts, ...after], facts };
}

function open({ pages, paths }: Runbooks, asked: string, firstLine: number | undefined, query: Query): Evidence {
  const [name = "", anchor] = pages.has(asked) ? [asked] : asked.split("#");
  const page = [name, FOLDER_PREFIX + name, name.replace(FOLDER_PREFIX, "")]
    .map((path) => pages.get(path))
    .find(Boolean);
  if (!page) {
    const guess = nearest(name, paths);
    throw new BadArguments(
      `${name} is not among the pages that are searched. ${guess ? `The nearest is ${guess}` : "Give a query, or use read_file"}`,
    );
  }
  const { whole } = readPage(page, false);
  const facts = { runbook: choiceOf(page, { ...whole, weak: true, why: "it was opened by its path" }) };
  if (firstLine === undefined) {
    const { parts, isCut } = textOf(page, whole, anchor ? { ...query, links: [asked] } : query, BUDGETS.asked);
    return { status: isCut ? "truncated" : "ok", parts: [nameOf(page), ...parts], facts };
  }

  const lines = linesOf(page.text).slice(firstLine - 1);
  if (lines.length === 0) throw new BadArguments(`${page.path} has only ${whole.lastLine} lines`);
  const count = countThatFit(lines, (line) => `${whole.lastLine}| ${line}`, BUDGETS.asked);
  const parts: Part[] = [
    nameOf(page),
    { text: lines.slice(0, count).join("\n"), line: firstLine, source: sourceOf(page) },
  ];
  if (count === lines.length) return { status: "ok", parts, facts };
  const rest = `The rest was cut. Go on with start_line: ${firstLine + count}.`;
  return { status: "truncated", parts: [...parts, rest], facts };
}

function unfollowed(link: string, context: ReadContext): string {
  const fix = RUNBOOKS_DIR.whyUnavailable(context)
    ? "If its page is in another repository, check that out and name the folder in runbooks-dir."
    : "No page of this repository or of runbooks-dir fits it.";
  return `The incident's runbook link, ${clipBytes(link, 300)}, could not be followed. ${fix}`;
}

function noRunbooks(documentation: number, { policy }: ReadContext): string {
  const instead = documentation > 0 ? " The documentation was searched instead." : "";
  return `No runbooks were found. Set "runbooks" in ${policy.path} to where they are, or name a folder in runbooks-dir.${instead}`;
}
