// The first look's one call into the repository. Code recalls a short list, and the model chooses from it.

import * as z from "zod";
import { clip } from "../../core/clip.ts";
import type { Part, Passage } from "../../core/evidence.ts";
import { signalAfter } from "../../core/timeouts.ts";
import { sum } from "../../runbooks/signals.ts";
import { millisecondsOf, moment } from "../arguments.ts";
import { linesOf } from "../fit.ts";
import { type ReadContext, readTool } from "../source.ts";
import { cluesIn } from "./clues.ts";
import { eventOf } from "./commits.ts";
import { fileSource } from "./files.ts";
import { indexesIn, type RankedCommit, type RankedFile, rankCommits, rankFiles } from "./ranking.ts";

const FILES_LISTED = 20;
const FILES_WITH_LINES = 5;
const LINES_PER_FILE = 2;
const COMMITS_SEARCHED = 500;
const COMMITS_LISTED = 10;
/** The rest are too often chance to put before a person. */
const COMMITS_IN_TIMELINE = 3;
const RELATED_SCORE = 0.5;
/** Of the first look's time. The rest is for ranking what was read. */
const SHARE_FOR_READING = 0.6;

export const findRelated = readTool({
  name: "find_related",
  description: "List the files that the incident's names point to, and the commits that touched them.",
  risk: "read_only",
  args: z.strictObject({ began: moment.optional() }),
  isFirstLookOnly: true,
  // It is a search of the files by another name.
  whyUnavailable: ({ policy }) => (policy.disable.includes("search_files") ? "the policy disables search_files" : null),
  async read({ began }, context, signal) {
    const { files, incident, timeouts, policy } = context;
    const clues = cluesIn(incident);
    const deadline = signalAfter(SHARE_FOR_READING * timeouts.firstLook, signal);
    const [ranking, history] = await Promise.all([
      rankFiles(files, clues, deadline),
      policy.disable.includes("list_commits")
        ? []
        : files.commits({ limit: COMMITS_SEARCHED }, deadline).catch(() => null),
    ]);
    const best = ranking.best.slice(0, FILES_LISTED);
    const commits = rankCommits(history ?? [], ranking, clues, began ? millisecondsOf(began) : null).slice(
      0,
      COMMITS_LISTED,
    );
    const gaps = [
      ...(ranking.unread > 0 ? [`${ranking.unread} files were matched by their paths alone, for lack of time.`] : []),
      ...(history ? [] : ["Their history could not be read in time. Use list_commits with a path."]),
    ];
    if (best.length === 0) return { status: "empty", parts: ["No file has the incident's words.", ...gaps] };

    const terms = clues.map(({ term }) => term);
    const weigh = (line: string): number => sum(indexesIn(line, terms).map((i) => ranking.weights[i] ?? 0));
    const newestFirst = commits.toSorted((a, b) => Date.parse(b.commit.time) - Date.parse(a.commit.time));
    const parts: Part[] = [
      "Files that share the most with the incident, best first. These are leads, not findings:",
      ...best.flatMap((file, i) => [file.path, ...(i < FILES_WITH_LINES ? bestLines(file, weigh, context) : [])]),
      ...(commits.length > 0
        ? ["\nCommits that touched such files, newest first:", ...newestFirst.map(commitLine)]
        : []),
      ...gaps,
    ];
    const timeline = commits
      .filter(({ path }) => (ranking.scores.get(path) ?? 0) >= RELATED_SCORE)
      .slice(0, COMMITS_IN_TIMELINE)
      .map(({ commit }) => ({ ...eventOf(commit), related: true }));
    return { status: gaps.length > 0 ? "truncated" : "ok", parts, facts: { timeline } };
  },
});

function bestLines({ path, text }: RankedFile, weigh: (line: string) => number, context: ReadContext): Passage[] {
  return linesOf(text)
    .map((line, index) => ({ text: line.slice(0, 140), line: index + 1 }))
    .map((line) => ({ ...line, weight: weigh(line.text) }))
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight)
    .slice(0, LINES_PER_FILE)
    .sort((a, b) => a.line - b.line)
    .map(({ text, line }) => ({ text, line, source: fileSource(path, context) }));
}

function commitLine({ commit, path }: RankedCommit): Passage {
  const others = (commit.changes?.length ?? 1) - 1;
  const { text, source } = eventOf(commit);
  return {
    text: `${commit.sha.slice(0, 12)} ${commit.time} ${text} [${clip(path, 150)}${others > 0 ? `, ${others} more` : ""}]`,
    source,
  };
}
