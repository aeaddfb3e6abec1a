import type { AuditRecord, Outcome } from "../audit/records.ts";
import type { PlannedEffect } from "../core/plan.ts";
import { type Digest, digestOf } from "./digest.ts";
import { effectBlocks, evidenceSection, listSection, runbookSection, stepsSection, timelineList } from "./findings.ts";
import { type Links, pageLink } from "./links.ts";
import { bullets, fitted, folded, labelled, type Pen, section } from "./page.ts";
import { checkedSection, footer, refusedSection, uncheckedSection } from "./trail.ts";

/** Where a run stands, in plain text. */
export interface Conclusion {
  outcome: Exclude<Outcome, "skipped"> | "investigating";
  /** Follows the outcome in the heading. */
  headline: string;
  /** Why the run is incomplete, or why code and not the model handed it over. */
  reason?: string | undefined;
  /** The next action, when it is not the model's first step. */
  next?: string | undefined;
  pullRequest?: { number: number; url: string } | undefined;
  /** The incident's open pull request, when it is not this run's result. */
  earlierPullRequest?: { number: number; url: string } | undefined;
  /** A page of the repository from which a person can open the pull request. */
  comparePage?: string | undefined;
  notes?: string[] | undefined;
}

export interface ReportInput {
  conclusion: Conclusion;
  records: readonly AuditRecord[];
  effects: PlannedEffect[];
  links: Links;
}

const LABELS = {
  investigating: "🔎 Investigating",
  proposed: "🔧 Proposed",
  escalated: "🙋 Escalated",
  incomplete: "⚠️ Incomplete",
};

export function renderReport({ conclusion, records, effects, links }: ReportInput, maxChars: number): string {
  const digest = digestOf(records);
  const { findings } = digest;
  const notes = [...new Set([...(conclusion.notes ?? []), ...digest.notes])];
  const whyHuman =
    conclusion.outcome === "escalated" ? (conclusion.reason ?? findings?.why_human) : findings?.why_human;
  return fitted(maxChars, (pen) => {
    const timeline = timelineList(digest, links, pen);
    return [
      verdict(conclusion, digest, links, pen),
      listSection("Warnings", findings?.warnings, pen),
      section("Why a person is needed", whyHuman ? pen.line(whyHuman) : ""),
      evidenceSection(digest, links, pen),
      listSection("Ruled out", findings?.ruled_out, pen),
      section("The change", ...effectBlocks(effects, pen)),
      // A single step that is already the next action needs no list.
      conclusion.next || findings?.next_steps.length !== 1 ? stepsSection(findings, pen) : "",
      runbookSection(digest, links, pen),
      findings ? "" : section("Timeline", timeline),
      uncheckedSection(digest, pen),
      refusedSection(digest, pen),
      section("Notes", bullets(pen.some(notes, 20, (note) => pen.line(note)))),
      findings ? folded("Timeline", timeline) : "",
      conclusion.outcome === "investigating" ? "" : checkedSection(digest, pen),
      footer(digest, links),
    ];
  });
}

/** The few lines that someone reads on a phone at 03:00. */
function verdict(conclusion: Conclusion, { findings }: Digest, links: Links, pen: Pen): string {
  const { outcome, headline, reason, pullRequest, earlierPullRequest, comparePage } = conclusion;
  const heading = `### ${LABELS[outcome]}: ${pen.line(headline)}${pullRequest ? ` ${pullLink(pullRequest)}` : ""}`;
  if (outcome === "investigating") return heading;
  const next = pen.paragraphs(conclusion.next ?? findings?.next_steps[0] ?? "Take over from what is below.", 4000);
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

function pullLink({ number, url }: { number: number; url: string }): string {
  return `[#${number}](${encodeURI(url).replace(/[()]/g, "")})`;
}
