import * as z from "zod";
import { clip } from "../../core/clip.ts";
import type { EvidenceSource, TimelineEvent } from "../../core/facts.ts";
import type { Rules } from "../../gate/tool.ts";
import { filePath, requireReadable } from "../../gate/tools/arguments.ts";
import type { Files } from "../../gate/visible-files.ts";
import type { CommitSummary, Traced } from "../../gate/visible-history.ts";
import { DEEPEN, describeReach, namesOf } from "../../git/history.ts";
import { END_OF_DAY, millisecondsOf, moment } from "../arguments.ts";
import { isoTime } from "../lines.ts";
import { readTool } from "../source.ts";

const DEFAULT_COUNT = 20;

export const STOPS: Record<NonNullable<Traced<unknown>["stop"]>, string> = {
  "secret name": "History stops where a file had a name that may not be read.",
  "too old": "Older history was not searched.",
  unreadable: "History stops at a version that cannot be read.",
};

export const listCommits = readTool({
  name: "list_commits",
  description:
    "List commits of the base branch with their files, newest first. path follows renames. Times are ISO 8601.",
  risk: "read_only",
  args: z.strictObject({
    path: filePath.optional(),
    since: moment.optional(),
    until: moment.optional(),
    count: z.int().min(1).max(40).optional(),
  }),
  check: ({ path }, rules) => requireReadableScope(path, rules),
  async read({ path, since, until, count: asked }, { files }, signal) {
    const count = asked ?? DEFAULT_COUNT;
    const filter = { since: forGit(since), until: forGit(until, END_OF_DAY), limit: count + 1 };
    const { found, stop } = scopeOf(path)
      ? await files.commitsOf(scopeOf(path), filter, signal)
      : { found: await files.commits(filter, signal), stop: null };
    const commits = found.slice(0, count);
    const notes = await reachNotes(files);
    const ends = [...(stop ? [STOPS[stop]] : []), ...notes];
    if (commits.length === 0) return { status: "empty", parts: ["No commit matches.", ...ends], facts: { notes } };

    const lines = commits.map((commit) => ({ text: headlineOf(commit) + filesOf(commit), source: sourceOf(commit) }));
    const older = found.length > count ? [`There are older commits. Go on with until: ${found[count]?.time}.`] : [];
    return {
      status: older.length > 0 && !asked ? "truncated" : "ok",
      parts: [...lines, ...older, ...ends],
      facts: { timeline: commits.map(eventOf), notes },
    };
  },
});

/** For the model and the report alike. Empty unless the clone is shallow. */
export async function reachNotes(files: Files): Promise<string[]> {
  const reach = await files.reach();
  return reach ? [`${describeReach(reach)}. ${DEEPEN}.`] : [];
}

export function sourceOf({ sha }: CommitSummary): EvidenceSource {
  return { kind: "commit", label: `commit ${sha.slice(0, 7)}`, commit: sha };
}

/** A runbook's text is no observation, under any of its names. */
export function diffSourceOf(commit: CommitSummary, names: string[], { paths }: Rules): EvidenceSource {
  return { ...sourceOf(commit), kind: names.some(paths.isRunbook) ? "runbook" : "commit" };
}

export function eventOf(commit: CommitSummary): TimelineEvent {
  return { time: commit.time, text: subjectOf(commit), source: sourceOf(commit) };
}

export function headlineOf(commit: CommitSummary): string {
  return `${commit.sha.slice(0, 12)} ${commit.time} ${clip(commit.author, 40)}: ${subjectOf(commit)}`;
}

function subjectOf({ message }: CommitSummary): string {
  const [subject = "", , title] = message.split("\n");
  // GitHub's merge commits keep the pull request's title on their third line.
  return clip(/^Merge pull request #\d+/.test(subject) && title ? `${title} (${subject.split(" ")[3]})` : subject, 100);
}

function filesOf({ changes }: CommitSummary): string {
  if (!changes?.length) return "";
  const more = changes.length > 3 ? `, ${changes.length - 3} more` : "";
  return ` [${clip(
    changes
      .slice(0, 3)
      .map((change) => namesOf(change).join(" → "))
      .join(", "),
    170,
  )}${more}]`;
}

export function requireReadableScope(path: string | undefined, rules: Rules): void {
  if (scopeOf(path)) requireReadable(scopeOf(path), rules);
}

export function scopeOf(path: string | undefined): string {
  return path === undefined || path === "." ? "" : path.replace(/(.)\/$/, "$1");
}

/** Git reads a bare date as that day at the present hour, and guesses at whatever else it is given. */
function forGit(time: string | undefined, timeOfDay?: string): string | undefined {
  return time && isoTime(millisecondsOf(time, timeOfDay));
}
