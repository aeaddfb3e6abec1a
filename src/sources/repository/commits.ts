import * as z from "zod";
import { clip } from "../../core/clip.ts";
import type { Part } from "../../core/evidence.ts";
import type { Source } from "../../core/facts.ts";
import { diffHeader, diffTexts } from "../../gate/change/diff.ts";
import type { Rules } from "../../gate/tool.ts";
import { commitId, filePath, requireReadable } from "../../gate/tools/arguments.ts";
import type { CommitSummary, Text } from "../../gate/visible-files.ts";
import { type EntryChange, SHALLOW_ADVICE } from "../../git/history.ts";
import { END_OF_DAY, millisecondsOf, moment } from "../arguments.ts";
import { isoTime } from "../lines.ts";
import { readTool } from "../source.ts";

const DEFAULT_COUNT = 20;
const MAX_FILES_SHOWN = 50;
const DIFF_BUDGET = 11_000;

export const listCommits = readTool({
  name: "list_commits",
  description: "List commits of the base branch with their files, newest first. Times are ISO 8601.",
  risk: "read_only",
  args: z.strictObject({
    path: filePath.optional(),
    since: moment.optional(),
    until: moment.optional(),
    count: z.int().min(1).max(40).optional(),
  }),
  check({ path }, rules) {
    if (scopeOf(path)) requireReadable(scopeOf(path), rules);
  },
  async read({ path, since, until, count: asked }, { files }, signal) {
    const count = asked ?? DEFAULT_COUNT;
    const period = { since: forGit(since), until: forGit(until, END_OF_DAY) };
    const found = await files.commits({ path: scopeOf(path), ...period, limit: count + 1 }, signal);
    const commits = found.slice(0, count);
    const notes = files.shallow ? [`Older history is missing, as ${SHALLOW_ADVICE}.`] : [];
    if (commits.length === 0) return { status: "empty", parts: ["No commit matches.", ...notes], facts: { notes } };

    const lines = commits.map((commit) => ({
      text: `${commit.sha.slice(0, 12)} ${commit.time} ${clip(commit.author, 40)}: ${subjectOf(commit)}${filesOf(commit)}`,
      source: sourceOf(commit),
    }));
    const older = found.length > count ? [`There are older commits. Go on with until: ${found[count]?.time}.`] : [];
    const timeline = commits.map((commit) => ({
      time: commit.time,
      text: subjectOf(commit),
      source: sourceOf(commit),
    }));
    return {
      status: older.length > 0 && !asked ? "truncated" : "ok",
      parts: [...lines, ...older, ...notes],
      facts: { timeline, notes },
    };
  },
});

export const showCommit = readTool({
  name: "show_commit",
  description: "Show a commit's message and diff, against its first parent. Give path for one file or folder.",
  risk: "read_only",
  args: z.strictObject({ sha: commitId, path: filePath.optional() }),
  check({ path }, rules) {
    if (scopeOf(path)) requireReadable(scopeOf(path), rules);
  },
  async read({ sha, path }, context) {
    const commit = await context.files.commit(sha);
    const scope = scopeOf(path);
    const changes = (commit.changes ?? []).filter((change) => !scope || `${change.path}/`.startsWith(`${scope}/`));
    const loaded = changes.slice(0, MAX_FILES_SHOWN);
    const texts = await context.files.texts(loaded.flatMap(({ before, after }) => [before, after]));

    const header = `commit ${commit.sha}\n${commit.time} ${clip(commit.author, 80)}\n\n${clip(commit.message, 1500)}\n`;
    const parts: Part[] = [{ text: header, source: sourceOf(commit) }];
    const cut = changes.slice(MAX_FILES_SHOWN).map((change) => change.path);
    let room = DIFF_BUDGET;
    for (const [i, change] of loaded.entries()) {
      const shown = diffParts(commit, change, texts.slice(2 * i, 2 * i + 2), context);
      const size = shown.reduce((sum, part) => sum + Buffer.byteLength(typeof part === "string" ? part : part.text), 0);
      // One huge file must not crowd out the small change that matters.
      if (size > room && changes.length > 1) cut.push(change.path);
      else {
        parts.push(...shown);
        room -= size;
      }
    }
    if (changes.length === 0) parts.push(scope ? "It changed nothing there." : "It has no change to show.");
    if (commit.hidden > 0) parts.push(`It also changed ${commit.hidden} secret file(s), which cannot be shown.`);
    if (cut.length > 0)
      parts.push(`${cut.length} file(s) were cut; give path to see one: ${clip(cut.join(", "), 2000)}`);
    return { status: cut.length > 0 ? "truncated" : "ok", parts, narrow: "read_file shows the file as it is now." };
  },
});

function diffParts(commit: CommitSummary, change: EntryChange, texts: Text[], { paths }: Rules): Part[] {
  const unreadable = texts.find((text) => "unreadable" in text);
  if (unreadable) return [`${change.path} changed, and is ${unreadable.unreadable}.`];
  const [before = "", after = ""] = texts.map((text) => ("text" in text ? text.text : ""));
  const { hunks } = diffTexts(before, after);
  if (hunks === "") return [`${change.path} changed only in its mode or in redacted text, or is empty.`];
  const source: Source = { ...sourceOf(commit), kind: paths.isRunbook(change.path) ? "runbook" : "commit" };
  return [{ text: `${diffHeader(change)}\n${hunks}`, source }];
}

export function sourceOf({ sha }: CommitSummary): Source {
  return { kind: "commit", label: `commit ${sha.slice(0, 7)}`, commit: sha };
}

export function subjectOf({ message }: CommitSummary): string {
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
      .map(({ path }) => path)
      .join(", "),
    170,
  )}${more}]`;
}

function scopeOf(path: string | undefined): string {
  return path === undefined || path === "." ? "" : path.replace(/(.)\/$/, "$1");
}

/** Git reads a bare date as that day at the present hour, and guesses at whatever else it is given. */
function forGit(time: string | undefined, timeOfDay?: string): string | undefined {
  return time && isoTime(millisecondsOf(time, timeOfDay));
}
