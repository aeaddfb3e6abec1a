import type { AuditRecord } from "../audit/records.ts";
import type { Ending, PullRequestLink } from "../core/ending.ts";
import type { PlannedEffect } from "../core/plan.ts";
import { type Digest, digestOf } from "./digest.ts";
import { effectBlocks, evidenceSection, listSection, runbookSection, stepsSection, timelineList } from "./findings.ts";
import { type Links, pageLink } from "./links.ts";
import { bullets, fitted, folded, labelled, type Pen, section } from "./page.ts";
import { checkedSection, footer, refusedSection, stepLines, uncheckedSection } from "./trail.ts";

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
  return fitted(maxChars, (pen) => {
    const timeline = timelineList(digest, links, pen);
    return [
      ending ? verdict(ending, digest, links, pen) : INVESTIGATING,
      listSection("Warnings", findings?.warnings, pen),
      section("Why a person is needed", whyHuman ? pen.line(whyHuman) : ""),
      evidenceSection(digest, links, pen),
      listSection("Ruled out", findings?.ruled_out, pen),
      section("The change", ...effectBlocks(effects, pen)),
      // A single step that is already the next action needs no list.
      ending?.next || findings?.next_steps.length !== 1 ? stepsSection(findings, pen) : "",
      runbookSection(digest, links, pen),
      findings ? "" : section("Timeline", timeline),
      uncheckedSection(digest, pen),
      refusedSection(digest, pen),
      section("Notes", bullets(pen.some(notes, 20, (note) => pen.line(note)))),
      findings ? folded("Timeline", timeline) : "",
      ending ? checkedSection(digest, pen) : "",
      footer(digest, links),
    ];
  });
}

/** The few lines that someone reads on a phone at 03:00. */
function verdict(ending: Ending, { findings }: Digest, links: Links, pen: Pen): string {
  const { outcome, headline, reason, pullRequest, earlierPullRequest, comparePage } = ending;
  const heading = `### ${LABELS[outcome]}: ${pen.line(headline)}${pullRequest ? ` ${pullLink(pullRequest)}` : ""}`;
  const next = pen.paragraphs(ending.next ?? findings?.next_steps[0] ?? "Take over from what is below.", 4000);
  const compare = comparePage ? ` ${pageLink(links, "Open the pull request yourself", comparePage)}.` : "";
  const lines = [
    outcome === "incomplete" && reason ? `**What went wrong:** ${pen.line(reason, 800)}` : "",
    `**Cause:** ${findings ? pen.line(findings.cause) : "not established"}`,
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
