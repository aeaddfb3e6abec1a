import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type AuditLog, auditLog, fileStore } from "../audit/log.ts";
import type { AuditRecord } from "../audit/records.ts";
import { auditedWrites } from "../audit/requests.ts";
import { messageOf } from "../core/errors.ts";
import type { SealedPlan } from "../core/plan.ts";
import { type Connection, gitHubWriter } from "../github/client.ts";
import { isFinal } from "../github/error.ts";
import { folded, MAX_BODY_CHARS } from "../report/page.ts";
import { type Conclusion, renderReport } from "../report/report.ts";
import { ABANDONED_ROUTES, closeAbandonedComments } from "../run/abandoned.ts";
import { writeComment } from "../run/comment.ts";
import type { Ending } from "../run/conclude.ts";
import { FILES, MAX_REPORT_CHARS } from "../run/folder.ts";
import { type Marker, newKey } from "../run/marker.ts";
import { COMMENT_ROUTES } from "../run/routes.ts";
import { type Redactor, redactDeep } from "../text/redact.ts";
import type { Job } from "./job.ts";
import { type Journal, saveJournal } from "./journal.ts";
import { jobFolder } from "./runner.ts";

/** One run's folder, audit log and comment. */
export interface Session {
  folder: string;
  journal: Journal;
  audit: AuditLog;
  redactor: Redactor;
  connection: Connection;
  plan: SealedPlan | null;
  /** What went wrong around the run without changing its outcome. */
  notes: string[];
  /** An earlier run's comment still said "investigating" when this run began. */
  sawUnfinishedRun?: boolean;
}

export function startSession(
  job: Omit<Job, "checkout">,
  issue: number,
  earlier: { text: string; records: AuditRecord[] } = { text: "", records: [] },
): Session {
  const { redactor, connection, links, runId, policy, inputs } = job;
  mkdirSync(jobFolder(), { recursive: true });
  const folder = mkdtempSync(join(jobFolder(), "run-"));
  writeFileSync(join(folder, FILES.audit), earlier.text);
  const journal: Journal = {
    comment: { issue, run: runId, key: newKey(), id: null, sent: false },
    earlierReport: "",
    links,
    minutes: policy.limits.minutes,
    dryRun: inputs.dryRun,
    ending: null,
    notes: [],
    commentIsStale: false,
    ended: false,
    uploaded: false,
    summarised: false,
  };
  saveJournal(folder, journal);
  const audit = auditLog(fileStore(join(folder, FILES.audit)), redactor, earlier.records);
  return { folder, journal, audit, redactor, connection, plan: null, notes: [] };
}

export function updateJournal(session: Session, change: Partial<Journal>): void {
  saveJournal(session.folder, Object.assign(session.journal, change));
}

export function reportOf(
  { audit, plan, notes, journal, redactor }: Session,
  conclusion: Conclusion,
  maxChars: number,
): string {
  const said = redactDeep(redactor, {
    conclusion: { ...conclusion, notes: [...(conclusion.notes ?? []), ...notes] },
    effects: plan?.plan.effects ?? [],
  });
  return renderReport({ ...said, records: audit.records, links: journal.links }, maxChars);
}

const UNPOSTED = "could not be posted as a comment on the issue";

/** Writes the report to the comment and to the folder. A comment that fails is noted, and the run goes on. */
export async function publish(session: Session, conclusion: Conclusion | Ending, isFirstReport = false): Promise<void> {
  const { journal, audit, connection } = session;
  // This try may make that untrue.
  session.notes = session.notes.filter((note) => !note.startsWith(`The report ${UNPOSTED}`));
  const earlier = folded(
    "The report before this",
    journal.earlierReport.length < MAX_BODY_CHARS / 2 ? journal.earlierReport : "",
  );
  const body = `${reportOf(session, conclusion, MAX_BODY_CHARS - earlier.length)}${earlier && `\n${earlier}\n`}`;
  const within = isFirstReport ? undefined : connection.patience.sideStep;
  const github = gitHubWriter(connection, COMMENT_ROUTES, { ...auditedWrites(audit, journal.dryRun), within });
  writeReport(session, conclusion);
  try {
    updateJournal(session, { commentIsStale: true, notes: session.notes.map(session.redactor.redact) });
    await writeComment(github, journal.comment, () => updateJournal(session, {}), body, progressOf(conclusion));
    updateJournal(session, { commentIsStale: false });
  } catch (error) {
    updateJournal(session, { commentIsStale: !isFinal(error) });
    const which = conclusion.outcome === "investigating" ? "The first look" : "The report";
    session.notes.push(`${which} ${UNPOSTED}: ${messageOf(error)}`);
    writeReport(session, conclusion);
  }
}

function writeReport(session: Session, conclusion: Conclusion): void {
  writeFileSync(join(session.folder, FILES.report), reportOf(session, conclusion, MAX_REPORT_CHARS));
}

function progressOf(conclusion: Conclusion & Pick<Ending, "atLimit">): Marker["state"] {
  if (conclusion.outcome === "investigating") return "working";
  return conclusion.outcome === "incomplete" && !conclusion.atLimit ? "interrupted" : "finished";
}

async function tidyThread({ journal, audit, connection, notes }: Session): Promise<void> {
  const { issue, author } = journal.comment;
  if (!author || journal.commentIsStale) return;
  const github = gitHubWriter(connection, ABANDONED_ROUTES, {
    ...auditedWrites(audit, journal.dryRun),
    within: connection.patience.sideStep,
  });
  await closeAbandonedComments(github, issue, author).catch((error: unknown) => {
    notes.push(`The comments of earlier runs could not be checked: ${messageOf(error)}`);
  });
}

/** Says how the run ended, everywhere but in the job's own log, and closes the audit log. */
export async function conclude(session: Session, given: Ending): Promise<void> {
  const ending = redactDeep(session.redactor, given);
  const isFirstReport = session.journal.ending === null;
  updateJournal(session, { ending, ended: false, uploaded: false });
  await publish(session, ending, isFirstReport);
  if (isFirstReport && session.sawUnfinishedRun) await tidyThread(session);
  session.audit.append({ type: "end", outcome: ending.outcome, reason: ending.reason });
  updateJournal(session, { ended: true });
}
