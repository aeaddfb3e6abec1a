import * as z from "zod";
import { BadArguments } from "../../core/errors.ts";
import type { Part, Passage } from "../../core/evidence.ts";
import type { Source } from "../../core/facts.ts";
import type { Rules } from "../../gate/tool.ts";
import { filePath, requireReadable } from "../../gate/tools/arguments.ts";
import { anywhere, whyTooComplex } from "../../policy/paths.ts";
import { countThatFit, linesOf } from "../fit.ts";
import { readTool } from "../source.ts";

const FILES_PER_BATCH = 50;
const MAX_MATCHES_PER_FILE = 20;
const MAX_MATCH_CHARS = 300;
/** Enough for four wildcards in one name. */
const MAX_GLOB_WAYS = 100_000;

const glob = z
  .string()
  .max(200, { abort: true })
  .refine((text) => !/[()]/.test(text), "cannot hold ( or ). Use ? in their place")
  .superRefine((text, context) => {
    const message = whyTooComplex(text, MAX_GLOB_WAYS);
    if (message) context.addIssue({ code: "custom", message });
  })
  .optional();

export function fileSource(path: string, { paths }: Rules): Source {
  return { kind: paths.isRunbook(path) ? "runbook" : "file", label: path, path };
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
    if (first > lines.length) throw new BadArguments(`${path} has only ${lines.length} lines`);
    if (last !== undefined && last < first) throw new BadArguments("end_line is before start_line");

    const wanted = lines.slice(first - 1, last);
    const count = countThatFit(wanted, (line) => `${lines.length}| ${line}`);
    const parts: Part[] = [
      `${path}, lines ${first} to ${first + count - 1} of ${lines.length}:`,
      { text: wanted.slice(0, count).join("\n"), line: first, source: fileSource(path, context) },
    ];
    if (count === wanted.length) return { status: "ok", parts, narrow: "search_files shows a part of a long line." };
    return { status: "truncated", parts: [...parts, `The rest was cut. Go on with start_line: ${first + count}.`] };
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

export const searchFiles = readTool({
  name: "search_files",
  description: "Find lines that hold a literal text, in any letter case. Not a regular expression.",
  risk: "read_only",
  args: z.strictObject({
    text: z.string().regex(/^[^\r\n\0]{1,200}$/, "must be one line of 1 to 200 characters"),
    glob,
  }),
  async read({ text, glob }, context, signal) {
    const matches = matcherFor(glob);
    const candidates = (await context.files.candidates(text, signal)).filter(({ path }) => matches(path));
    const found: Part[] = [];
    let count = 0;
    // Only confirmed matches end the search: the number of candidates would tell whether a secret holds the text.
    for (let next = 0; next < candidates.length && count === found.length; next += FILES_PER_BATCH) {
      signal.throwIfAborted();
      const batch = candidates.slice(next, next + FILES_PER_BATCH);
      for (const [i, file] of (await context.files.texts(batch)).entries()) {
        if ("text" in file) found.push(...matchingLines(file.text, text, fileSource(batch[i]?.path ?? "", context)));
      }
      count = countThatFit(found, (part) => (typeof part === "string" ? part : `99999| ${part.text}`), 14_000);
    }

    const parts = found.slice(0, count);
    if (count < found.length) {
      return { status: "truncated", parts: [...parts, "More matches were cut. Give a longer text or a glob."] };
    }
    if (parts.length > 0) return { status: "ok", parts };
    return { status: "empty", parts: ["No match. Binary files and files over 1 MB are not searched."] };
  },
});

function matcherFor(glob: string | undefined): (path: string) => boolean {
  return glob && glob !== "." ? anywhere([glob]) : () => true;
}

function matchingLines(content: string, text: string, source: Source): Part[] {
  const needle = text.toLowerCase();
  const hits = linesOf(content).flatMap((line, index): Passage[] => {
    const at = line.toLowerCase().indexOf(needle);
    const from = line.length > MAX_MATCH_CHARS ? Math.max(0, at - 50) : 0;
    return at < 0 ? [] : [{ text: line.slice(from, from + MAX_MATCH_CHARS), line: index + 1, source }];
  });
  const more = hits.length - MAX_MATCHES_PER_FILE;
  const rest = more > 0 ? [`(${more} more in this file: use read_file)`] : [];
  return hits.length > 0 ? [`${source.label}:`, ...hits.slice(0, MAX_MATCHES_PER_FILE), ...rest] : [];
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
