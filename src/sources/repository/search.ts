import * as z from "zod";
import type { Part, Passage } from "../../core/evidence.ts";
import type { EvidenceSource } from "../../core/facts.ts";
import { countThatFit, linesOf } from "../fit.ts";
import { readTool } from "../source.ts";
import { fileSource, glob, matcherFor } from "./files.ts";
import { isYaml, keyPath, yamlNodes } from "./outline.ts";

const FILES_PER_BATCH = 50;
const MAX_MATCHES_PER_FILE = 20;
const MAX_MATCH_CHARS = 300;
const MAX_CONTEXT = 20;

const literal = z.string().regex(/^[^\r\n\0]{1,200}$/, "must be one line of 1 to 200 characters");

export const searchFiles = readTool({
  name: "search_files",
  description:
    "Find lines that hold a literal text, or any of a list, in any letter case. Not a regular expression. context: lines around each.",
  risk: "read_only",
  args: z.strictObject({
    text: z.union(
      [literal, z.array(literal).min(1).max(20)],
      "must be one line of 1 to 200 characters, or 1 to 20 such",
    ),
    glob,
    context: z.int().min(0).optional(),
  }),
  async read({ text, glob, context: asked = 0 }, context, signal) {
    const matches = matcherFor(glob);
    const needles = [text].flat().map((one) => one.toLowerCase());
    const around = Math.min(asked, MAX_CONTEXT);
    const candidates = (await context.files.candidates(text, signal)).filter(({ path }) => matches(path));
    const found: Part[] = [];
    let count = 0;
    // Only confirmed matches end the search: the number of candidates would tell whether a secret holds the text.
    for (let next = 0; next < candidates.length && count === found.length; next += FILES_PER_BATCH) {
      signal.throwIfAborted();
      const batch = candidates.slice(next, next + FILES_PER_BATCH);
      for (const [i, file] of (await context.files.texts(batch)).entries()) {
        const source = fileSource(batch[i]?.path ?? "", context);
        if ("text" in file) found.push(...matchingLines(linesOf(file.text), needles, around, source));
      }
      count = countThatFit(found, (part) => (typeof part === "string" ? part : numbered(part)), 14_000);
    }

    // A file's name stays with its first passage, which the gate cuts if it must.
    const first = found.findIndex((part) => typeof part !== "string");
    const parts = found.slice(0, Math.max(count, first + 1));
    if (count < found.length) {
      return { status: "truncated", parts: [...parts, "More matches were cut. Give a longer text or a glob."] };
    }
    if (parts.length > 0) return { status: "ok", parts };
    return { status: "empty", parts: ["No match. Binary files and files over 1 MB are not searched."] };
  },
});

function numbered({ text }: Passage): string {
  return text.replace(/^/gm, "99999| ");
}

function matchingLines(lines: string[], needles: string[], around: number, source: EvidenceSource): Part[] {
  function matchIn(line: string): number {
    const lower = line.toLowerCase();
    return needles.map((needle) => lower.indexOf(needle)).find((at) => at >= 0) ?? -1;
  }
  const all = lines.flatMap((line, index) => (matchIn(line) < 0 ? [] : [index]));
  if (all.length === 0) return [];
  const nodes = isYaml(source.label) ? yamlNodes(lines) : [];

  const parts: Part[] = [`${source.label}:`];
  for (const hits of runsOf(all.slice(0, MAX_MATCHES_PER_FILE), 2 * around)) {
    const keys = hits.map((hit) => nodes[hit]).flatMap((node) => (node?.parent ? [keyPath(node)] : []));
    if (keys.length > 0) parts.push(`(at ${[...new Set(keys)].join(", ")})`);
    const start = Math.max(0, (hits[0] ?? 0) - around);
    let open: Passage | undefined;
    for (const [i, line] of lines.slice(start, (hits.at(-1) ?? 0) + around + 1).entries()) {
      // A cut line is a passage of its own, so that no quote can span the cut.
      const isLong = line.length > MAX_MATCH_CHARS;
      if (open && !isLong) {
        open.text += `\n${line}`;
        continue;
      }
      const from = isLong ? Math.max(0, matchIn(line) - 50) : 0;
      const passage = { text: line.slice(from, from + MAX_MATCH_CHARS), line: start + i + 1, source };
      parts.push(passage);
      open = isLong ? undefined : passage;
    }
  }
  const more = all.length - MAX_MATCHES_PER_FILE;
  return more > 0 ? [...parts, `(${more} more in this file: use read_file)`] : parts;
}

/** Groups sorted numbers that are at most `gap` apart. */
function runsOf(numbers: number[], gap: number): number[][] {
  const runs: number[][] = [];
  for (const number of numbers) {
    const run = runs.at(-1);
    if (run && number - (run.at(-1) ?? 0) <= gap) run.push(number);
    else runs.push([number]);
  }
  return runs;
}
