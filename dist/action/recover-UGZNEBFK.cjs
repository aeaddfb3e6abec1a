"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  recover: () => recover
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_5QMRQQKJ = require("./chunk-5QMRQQKJ.cjs");
var import_chunk_MM2KRS3A = require("./chunk-MM2KRS3A.cjs");
var import_chunk_S334ZR65 = require("./chunk-S334ZR65.cjs");
var import_chunk_6A7G5E3G = require("./chunk-6A7G5E3G.cjs");
var import_chunk_MSDUJLFU = require("./chunk-MSDUJLFU.cjs");
var import_chunk_2YTBUB2A = require("./chunk-2YTBUB2A.cjs");
var import_chunk_ES7A5ENY = require("./chunk-ES7A5ENY.cjs");
var import_chunk_QX72X4II = require("./chunk-QX72X4II.cjs");
var import_chunk_PHQPZGSQ = require("./chunk-PHQPZGSQ.cjs");
var import_chunk_S553GSL7 = require("./chunk-S553GSL7.cjs");
var import_chunk_PWYE46ZS = require("./chunk-PWYE46ZS.cjs");
var import_chunk_HMO6VYD4 = require("./chunk-HMO6VYD4.cjs");
var import_chunk_YYGCF6JQ = require("./chunk-YYGCF6JQ.cjs");
var import_chunk_2UNYLRUY = require("./chunk-2UNYLRUY.cjs");
var import_chunk_OJUNDWU5 = require("./chunk-OJUNDWU5.cjs");
var import_chunk_WRRZJATG = require("./chunk-WRRZJATG.cjs");
var import_chunk_4YBNMTBA = require("./chunk-4YBNMTBA.cjs");
var import_chunk_H3N3YKJC = require("./chunk-H3N3YKJC.cjs");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
globalThis.__zod_globalConfig ??= { jitless: true };
//! src/action/recover.ts
async function recover(folder) {
  const journal = (0, import_chunk_MM2KRS3A.loadJournal)(folder);
  if (!journal) return;
  const owesComment = !journal.ended || journal.commentIsStale;
  if (!owesComment && journal.uploaded && journal.summarised) return;
  const token = (0, import_chunk_4YBNMTBA.getInput)("github-token");
  const redactor = (0, import_chunk_6A7G5E3G.jobRedactor)([token, (0, import_chunk_4YBNMTBA.getInput)("anthropic-api-key")]);
  const path = (0, import_node_path.join)(folder, import_chunk_MM2KRS3A.FILES.audit);
  const text = (0, import_chunk_MM2KRS3A.readIfThere)(folder, import_chunk_MM2KRS3A.FILES.audit) ?? "";
  const whole = text.slice(0, text.lastIndexOf("\n") + 1);
  if (whole !== text) (0, import_node_fs.writeFileSync)(path, whole);
  const { records, broken } = (0, import_chunk_5QMRQQKJ.readChain)(whole);
  const plan = (0, import_chunk_MM2KRS3A.readIfThere)(folder, import_chunk_MM2KRS3A.FILES.plan);
  const session = {
    folder,
    journal,
    audit: (0, import_chunk_MSDUJLFU.auditLog)((0, import_chunk_MSDUJLFU.fileStore)(path), redactor, records),
    redactor,
    connection: (0, import_chunk_6A7G5E3G.connect)(token, journal.minutes),
    plan: plan ? (0, import_chunk_2YTBUB2A.parsePlan)(plan) : null,
    notes: [...journal.notes]
  };
  const told = journal.summarised ? journal.notes : [];
  if (broken && whole !== "") (0, import_chunk_YYGCF6JQ.annotate)("warning", `The audit log was altered after it was written: ${broken}`);
  else {
    const ending = journal.ending ?? killed(session);
    if (owesComment) await (0, import_chunk_MM2KRS3A.conclude)(session, ending);
    if (!journal.summarised) (0, import_chunk_YYGCF6JQ.summarise)((0, import_chunk_MM2KRS3A.reportOf)(session, ending, import_chunk_MM2KRS3A.MAX_REPORT_CHARS));
  }
  (0, import_chunk_MM2KRS3A.updateJournal)(session, { summarised: true });
  for (const note of session.notes) if (!told.includes(note)) (0, import_chunk_YYGCF6JQ.annotate)("warning", note);
  if (journal.uploaded) return;
  const { name, problem } = await (0, import_chunk_MM2KRS3A.uploadSession)(session);
  if (problem) (0, import_chunk_YYGCF6JQ.annotate)("warning", problem);
  if (name) (0, import_chunk_YYGCF6JQ.say)(`The audit log was uploaded as ${name}.`);
}
function killed({ audit }) {
  const wrote = (0, import_chunk_2YTBUB2A.recordsOf)(audit.records, "request").some(({ path }) => path?.endsWith("/git/refs"));
  const maybe = wrote ? ". Its branch or pull request may already exist" : "";
  return (0, import_chunk_S334ZR65.incomplete)(
    "the run was interrupted",
    `the job was cancelled or killed${maybe}`,
    "Run it again: it finishes the work without a duplicate."
  );
}
