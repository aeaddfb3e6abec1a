import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);globalThis.__zod_globalConfig??={jitless:true};
import {
  readChain
} from "./chunk-67H22UEP.mjs";
import {
  FILES,
  MAX_REPORT_CHARS,
  conclude,
  incomplete,
  loadJournal,
  readIfThere,
  reportOf,
  updateJournal,
  uploadSession
} from "./chunk-PDUVQLH4.mjs";
import {
  connect,
  jobRedactor
} from "./chunk-BDURJ2SM.mjs";
import {
  auditLog,
  fileStore,
  parsePlan,
  recordsOf
} from "./chunk-OXU2SICC.mjs";
import "./chunk-6TT5S224.mjs";
import "./chunk-MOTCSJO7.mjs";
import "./chunk-EIEC7374.mjs";
import "./chunk-TN6YYUMF.mjs";
import {
  annotate,
  say,
  summarise
} from "./chunk-26BX3LXY.mjs";
import {
  getInput
} from "./chunk-WSPISMSR.mjs";
import "./chunk-RJCUI4OS.mjs";
import "./chunk-PYRPH36Y.mjs";
import "./chunk-6DLHRK25.mjs";

// src/action/recover.ts
var { writeFileSync } = require("node:fs");
var { join } = require("node:path");
async function recover(folder) {
  const journal = loadJournal(folder);
  if (!journal) return;
  const owesComment = !journal.ended || journal.commentIsStale;
  if (!owesComment && journal.uploaded && journal.summarised) return;
  const token = getInput("github-token");
  const redactor = jobRedactor([token, getInput("anthropic-api-key")]);
  const path = join(folder, FILES.audit);
  const text = readIfThere(folder, FILES.audit) ?? "";
  const whole = text.slice(0, text.lastIndexOf("\n") + 1);
  if (whole !== text) writeFileSync(path, whole);
  const { records, broken } = readChain(whole);
  const plan = readIfThere(folder, FILES.plan);
  const session = {
    folder,
    journal,
    audit: auditLog(fileStore(path), redactor, records),
    redactor,
    connection: connect(token, journal.minutes),
    plan: plan ? parsePlan(plan) : null,
    notes: [...journal.notes]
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
function killed({ audit }) {
  const wrote = recordsOf(audit.records, "request").some(({ path }) => path?.endsWith("/git/refs"));
  const maybe = wrote ? ". Its branch or pull request may already exist" : "";
  return incomplete(
    "the run was interrupted",
    `the job was cancelled or killed${maybe}`,
    "Run it again: it finishes the work without a duplicate."
  );
}
export {
  recover
};
