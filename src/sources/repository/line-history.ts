import * as z from "zod";
import { clipBytes } from "../../core/clip.ts";
import type { Part } from "../../core/evidence.ts";
import { diffTexts } from "../../gate/change/diff.ts";
import { filePath, requireReadable } from "../../gate/tools/arguments.ts";
import type { Text } from "../../gate/visible-files.ts";
import type { LineCommit } from "../../gate/visible-history.ts";
import { namesOf } from "../../git/history.ts";
import type { LineRange } from "../../git/line-history.ts";
import { linesOf } from "../fit.ts";
import { readTool } from "../source.ts";
import { diffSourceOf, eventOf, headlineOf, reachNotes, STOPS, sourceOf } from "./commits.ts";
import { requireLines } from "./files.ts";

const MAX_COMMITS = 10;
const DIFF_BUDGET = 11_000;

export const lineHistory = readTool({
  name: "line_history",
  description: "Show the commits that changed these lines, and how, newest first, across renames.",
  risk: "read_only",
  args: z.strictObject({ path: filePath, start_line: z.int().min(1), end_line: z.int().min(1).optional() }),
  check: ({ path }, rules) => requireReadable(path, rules),
  async read({ path, start_line: first, end_line: last = first }, context, signal) {
    const { files } = context;
    const { length } = linesOf(await files.read(path));
    requireLines(path, length, first, last);
    const range = { start: first - 1, end: Math.min(last, length) };
    const { found, stop } = await files.commitsOfLines(path, range, MAX_COMMITS + 1, signal);
    const shown = found.slice(0, MAX_COMMITS);
    const texts = await files.texts(shown.flatMap(({ change }) => [change.before, change.after]));

    const parts = shown.flatMap((one, i): Part[] => {
      const { commit, change } = one;
      const name = change.from === undefined && change.path === path ? "" : ` [${namesOf(change).join(" → ")}]`;
      const diff = diffOfLines(one, texts[2 * i], texts[2 * i + 1]);
      const text = clipBytes(diff, Math.floor(DIFF_BUDGET / shown.length));
      return [
        { text: headlineOf(commit) + name, source: sourceOf(commit) },
        diff ? { text, source: diffSourceOf(commit, [path, ...namesOf(change)], context) } : "(no text to show)",
        ...(text === diff ? [] : ["(cut: show_commit has the rest)"]),
      ];
    });
    const notes = await reachNotes(files);
    const ends = [...(stop ? [STOPS[stop]] : []), ...notes];
    if (shown.length === 0) return { status: "empty", parts: ["No commit was found.", ...ends], facts: { notes } };
    const older = found.length > shown.length ? ["Older commits changed them too. Give fewer lines."] : [];
    return {
      status: older.length > 0 ? "truncated" : "ok",
      parts: [...parts, ...older, ...ends],
      facts: { timeline: shown.map(({ commit }) => eventOf(commit)), notes },
    };
  },
});

/** Each version was redacted whole, which keeps its line numbers. */
function diffOfLines({ before, after }: LineCommit, old: Text | undefined, now: Text | undefined): string {
  if (!old || !now || "unreadable" in old || "unreadable" in now) return "";
  const slice = (text: string, { start, end }: LineRange): string =>
    linesOf(text)
      .slice(start, end)
      .map((line) => `${line}\n`)
      .join("");
  return diffTexts(slice(old.text, before), slice(now.text, after)).hunks.replace(
    /(?<=^|\n)@@ -(\d+)(,\d+) \+(\d+)/g,
    (_, from: string, length: string, to: string) =>
      `@@ -${Number(from) + before.start}${length} +${Number(to) + after.start}`,
  );
}
