import * as z from "zod";
import { BadArguments } from "../../core/errors.ts";
import { type Part, type Passage, RESULT_BUDGET } from "../../core/evidence.ts";
import type { EvidenceSource } from "../../core/facts.ts";
import type { Rules } from "../../gate/tool.ts";
import { filePath, requireReadable } from "../../gate/tools/arguments.ts";
import { anywhere, whyTooComplex } from "../../policy/paths.ts";
import { countThatFit, linesOf } from "../fit.ts";
import { readTool } from "../source.ts";
import { outline } from "./outline.ts";

const OUTLINE_BUDGET = 3000;
/** Enough for four wildcards in one name. */
const MAX_GLOB_WAYS = 100_000;

export const glob = z
  .string()
  .max(200, { abort: true })
  .refine((text) => !/[()]/.test(text), "cannot hold ( or ). Use ? in their place")
  .superRefine((text, context) => {
    const message = whyTooComplex(text, MAX_GLOB_WAYS);
    if (message) context.addIssue({ code: "custom", message });
  })
  .optional();

export function fileSource(path: string, { paths }: Rules): EvidenceSource {
  return { kind: paths.isRunbook(path) ? "runbook" : "file", label: path, path };
}

export function requireLines(path: string, length: number, first: number, last: number | undefined): void {
  if (first > length) throw new BadArguments(`${path} has only ${length} lines`);
  if (last !== undefined && last < first) throw new BadArguments("end_line is before start_line");
}

export const readFile = readTool({
  name: "read_file",
  description: "Read a file of the repository at the base commit, with line numbers.",
  risk: "read_only",
  args: z.strictObject({ path: filePath, start_line: z.int().min(1).optional(), end_line: z.int().min(1).optional() }),
  check: ({ path }, rules) => requireReadable(path, rules),
  async read({ path, start_line: first = 1, end_line: last }, context) {
    const lines = linesOf(await context.files.read(path));
    if (lines.length === 0) return { status: "empty", parts: [`${path} is empty.`] };
    requireLines(path, lines.length, first, last);

    const wanted = lines.slice(first - 1, last);
    const fitting = (budget: number): number => countThatFit(wanted, (line) => `${lines.length}| ${line}`, budget);
    const count = fitting(RESULT_BUDGET) === wanted.length ? wanted.length : fitting(RESULT_BUDGET - OUTLINE_BUDGET);
    const parts: Part[] = [
      `${path}, lines ${first} to ${first + count - 1} of ${lines.length}:`,
      { text: wanted.slice(0, count).join("\n"), line: first, source: fileSource(path, context) },
    ];
    if (count === wanted.length) return { status: "ok", parts, narrow: "search_files shows a part of a long line." };
    parts.push(`The rest was cut. Go on with start_line: ${first + count}.`);
    const rest = outline(path, lines, first - 1 + count, first - 1 + wanted.length);
    if (rest.length > 0) parts.push(`Some of what it holds:\n${rest.join("\n")}`);
    return { status: "truncated", parts };
  },
});

export const listFiles = readTool({
  name: "list_files",
  description: "List the repository's files, or those that match a glob such as deploy/**/*.yaml.",
  risk: "read_only",
  args: z.strictObject({ glob }),
  async read({ glob }, { files }) {
    const paths = (await files.paths()).filter(matcherFor(glob));
    if (paths.length === 0) return { status: "empty", parts: ["No file matches."] };
    const count = countThatFit(paths, (path) => path, 12_000);
    const listing: Passage = {
      text: paths.slice(0, count).join("\n"),
      source: { kind: "file", label: "the list of files" },
    };
    if (count === paths.length) return { status: "ok", parts: [listing] };
    const rest = `${paths.length - count} more files were cut. Give a narrower glob. They are in: ${foldersOf(paths.slice(count))}`;
    return { status: "truncated", parts: [listing, rest] };
  },
});

export function matcherFor(glob: string | undefined): (path: string) => boolean {
  return glob && glob !== "." ? anywhere([glob]) : () => true;
}

function foldersOf(paths: string[]): string {
  const counts = new Map<string, number>();
  for (const path of paths) {
    const folder = path.split("/").slice(0, -1).slice(0, 2).join("/") || ".";
    counts.set(folder, (counts.get(folder) ?? 0) + 1);
  }
  const largest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, 40);
  return largest.map(([folder, count]) => `${folder}/ (${count})`).join(", ");
}
