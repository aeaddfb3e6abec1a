import { writeFileSync } from "node:fs";
import { join } from "node:path";
import * as core from "@actions/core";
import { auditLog, fileStore } from "../audit/log.ts";
import { recordsOf } from "../audit/records.ts";
import { readChain } from "../audit/verify.ts";
import { parsePlan } from "../core/plan.ts";
import { type Ending, incomplete } from "../run/conclude.ts";
import { FILES, MAX_REPORT_CHARS, readIfThere } from "../run/folder.ts";
import { uploadSession } from "./finish.ts";
import { connect, jobRedactor } from "./job.ts";
import { loadJournal } from "./journal.ts";
import { annotate, say, summarise } from "./runner.ts";
import { conclude, reportOf, type Session, updateJournal } from "./session.ts";

/** Does what the main step could not: a last word in the comment, an end to the audit log, and its upload. */
export async function recover(folder: string): Promise<void> {
  const journal = loadJournal(folder);
  if (!journal) return;
  const owesComment = !journal.ended || journal.commentIsStale;
  if (!owesComment && journal.uploaded && journal.summarised) return;

  const token = core.getInput("github-token");
  const redactor = jobRedactor([token, core.getInput("anthropic-api-key")]);
  const path = join(folder, FILES.audit);
  const text = readIfThere(folder, FILES.audit) ?? "";
  // A record that the kill tore in half came before an act that never happened.
  const whole = text.slice(0, text.lastIndexOf("\n") + 1);
  if (whole !== text) writeFileSync(path, whole);
  const { records, broken } = readChain(whole);
  const plan = readIfThere(folder, FILES.plan);
  const session: Session = {
    folder,
    journal,
    audit: auditLog(fileStore(path), redactor, records),
    redactor,
    connection: connect(token, journal.minutes),
    plan: plan ? parsePlan(plan) : null,
    notes: [...journal.notes],
  };

  const told = journal.summarised ? journal.notes : [];
  if (broken && whole !== "") annotate("warning", `The audit log was altered after it was written: ${broken}`);
  else {
    const ending = journal.ending ?? killed(session);
    if (owesComment) await conclude(session, ending);
    if (!journal.summarised) summarise(reportOf(session, ending, MAX_REPORT_CHARS));
  }
  updateJournal(session, { summarised: true });
  for (const note of session.notes) if (!told.includes(note)) annotate("warning", note);
  if (journal.uploaded) return;
  const { name, problem } = await uploadSession(session);
  if (problem) annotate("warning", problem);
  if (name) say(`The audit log was uploaded as ${name}.`);
}

function killed({ audit }: Session): Ending {
  const wrote = recordsOf(audit.records, "request").some(({ path }) => path?.endsWith("/git/refs"));
  const maybe = wrote ? ". Its branch or pull request may already exist" : "";
  return incomplete(
    "the run was interrupted",
    `the job was cancelled or killed${maybe}`,
    "Run it again: it finishes the work without a duplicate.",
  );
}
