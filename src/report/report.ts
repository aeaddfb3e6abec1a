import type { AuditRecord } from "../audit/records.ts";
import type { Ending, PullRequestLink } from "../core/ending.ts";
import type { PlannedEffect } from "../core/plan.ts";
import { checkedSection, footer, refusedSection, stepLines, uncheckedSection } from "./attempts.ts";
import { type Digest, digestOf } from "./digest.ts";
import { effectBlocks, evidenceSection, listSection, runbookSection, stepsSection, timelineList } from "./findings.ts";
import { type Links, pageLink } from "./links.ts";
import { bullets, type Formatter, fitted, folded, labelled, section } from "./page.ts";

export interface ReportInput {
  /** Null while the run goes on. */
  ending: Ending | null;
  notes: string[];
  records: readonly AuditRecord[];
  effects: PlannedEffect[];
  links: Links;
}

const INVESTIGATING = "### 🔎 Investigating: this comment will be updated with the findings";

const LABELS = {
  proposed: "🔧 Proposed",
  escalated: "🙋 Escalated",
  incomplete: "⚠️ Incomplete",
};

export function renderReport({ ending, records, effects, links, ...given }: ReportInput, maxChars: number): string {
  const digest = digestOf(records);
  const { findings } = digest;
  const steps = ending?.steps && effects.some(({ kind }) => kind === "command") ? stepLines(effects, ending.steps) : [];
  const notes = [...new Set([...steps, ...(ending?.notes ?? []), ...given.notes, ...digest.notes])];
  const whyHuman = (ending?.outcome === "escalated" && ending.reason) || findings?.why_human;
  return fitted(maxChars, (format) => {
    const timeline = timelineList(digest, links, format);
    return [
      ending ? verdict(ending, digest, links, format) : INVESTIGATING,
      listSection("Warnings", findings?.warnings, format),
      section("Why a person is needed", whyHuman ? format.line(whyHuman) : ""),
      evidenceSection(digest, links, format),
      listSection("Ruled out", findings?.ruled_out, format),
      section("The change", ...effectBlocks(effects, format)),
      // A single step that is already the next action needs no list.
      ending?.next || findings?.next_steps.length !== 1 ? stepsSection(findings, format) : "",
      runbookSection(digest, links, format),
      findings ? "" : section("Timeline", timeline),
      uncheckedSection(digest, format),
      refusedSection(digest, format),
      section("Notes", bullets(format.some(notes, 20, (note) => format.line(note)))),
      findings ? folded("Timeline", timeline) : "",
      ending ? checkedSection(digest, format) : "",
      footer(digest, links),
    ];
  });
}

/** The few lines that someone reads on a phone at 03:00. */
function verdict(ending: Ending, { findings }: Digest, links: Links, format: Formatter): string {
  const { outcome, headline, reason, pullRequest, earlierPullRequest, comparePage } = ending;
  const heading = `### ${LABELS[outcome]}: ${format.line(headline)}${pullRequest ? ` ${pullLink(pullRequest)}` : ""}`;
  const next = format.paragraphs(ending.next ?? findings?.next_steps[0] ?? "Take over from what is below.", 4000);
  const compare = comparePage ? ` ${pageLink(links, "Open the pull request yourself", comparePage)}.` : "";
  const lines = [
    outcome === "incomplete" && reason ? `**What went wrong:** ${format.line(reason, 800)}` : "",
    `**Cause:** ${findings ? format.line(findings.cause) : "not established"}`,
    `**Confidence:** ${findings?.confidence ?? "none"}`,
    earlierPullRequest
      ? `**Still open:** ${pullLink(earlierPullRequest)}, from an earlier run. Check it against this report before you merge it.`
      : "",
    `${labelled("Next", next)}${compare}`,
  ];
  return `${heading}\n${bullets(lines.filter(Boolean))}`;
}

function pullLink({ number, url }: PullRequestLink): string {
  return `[#${number}](${encodeURI(url).replace(/[()]/g, "")})`;
}
