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
var import_chunk_6CG32PL7 = require("./chunk-6CG32PL7.cjs");
var import_chunk_S32UJV26 = require("./chunk-S32UJV26.cjs");
var import_chunk_ZRAXA753 = require("./chunk-ZRAXA753.cjs");
var import_chunk_AQF2YNTY = require("./chunk-AQF2YNTY.cjs");
var import_chunk_YPT6XVME = require("./chunk-YPT6XVME.cjs");
var import_chunk_KYKCMXT6 = require("./chunk-KYKCMXT6.cjs");
var import_chunk_AO5QEBTE = require("./chunk-AO5QEBTE.cjs");
var import_chunk_QX72X4II = require("./chunk-QX72X4II.cjs");
var import_chunk_PHQPZGSQ = require("./chunk-PHQPZGSQ.cjs");
var import_chunk_VK7JB4RJ = require("./chunk-VK7JB4RJ.cjs");
var import_chunk_PWYE46ZS = require("./chunk-PWYE46ZS.cjs");
var import_chunk_HMO6VYD4 = require("./chunk-HMO6VYD4.cjs");
var import_chunk_M2TPCSKG = require("./chunk-M2TPCSKG.cjs");
var import_chunk_2UNYLRUY = require("./chunk-2UNYLRUY.cjs");
var import_chunk_OJUNDWU5 = require("./chunk-OJUNDWU5.cjs");
var import_chunk_LN7GWQSG = require("./chunk-LN7GWQSG.cjs");
var import_chunk_4YBNMTBA = require("./chunk-4YBNMTBA.cjs");
var import_chunk_H3N3YKJC = require("./chunk-H3N3YKJC.cjs");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
globalThis.__zod_globalConfig ??= { jitless: true };
//! src/action/recover.ts
async function recover(folder) {
  const journal = (0, import_chunk_S32UJV26.loadJournal)(folder);
  if (!journal) return;
  const owesComment = !journal.ended || journal.commentIsStale;
  if (!owesComment && journal.uploaded && journal.summarised) return;
  const token = (0, import_chunk_4YBNMTBA.getInput)("github-token");
  const redactor = (0, import_chunk_AQF2YNTY.jobRedactor)([token, (0, import_chunk_4YBNMTBA.getInput)("anthropic-api-key")]);
  const path = (0, import_node_path.join)(folder, import_chunk_S32UJV26.FILES.audit);
  const text = (0, import_chunk_S32UJV26.readIfThere)(folder, import_chunk_S32UJV26.FILES.audit) ?? "";
  const whole = text.slice(0, text.lastIndexOf("\n") + 1);
  if (whole !== text) (0, import_node_fs.writeFileSync)(path, whole);
  const { records, broken } = (0, import_chunk_6CG32PL7.readChain)(whole);
  const plan = (0, import_chunk_S32UJV26.readIfThere)(folder, import_chunk_S32UJV26.FILES.plan);
  const session = {
    folder,
    journal,
    audit: (0, import_chunk_YPT6XVME.auditLog)((0, import_chunk_YPT6XVME.fileStore)(path), redactor, records),
    redactor,
    connection: (0, import_chunk_AQF2YNTY.connect)(token, journal.minutes),
    plan: plan ? (0, import_chunk_KYKCMXT6.parsePlan)(plan) : null,
    notes: [...journal.notes]
  };
  const told = journal.summarised ? journal.notes : [];
  if (broken && whole !== "") (0, import_chunk_M2TPCSKG.annotate)("warning", `The audit log was altered after it was written: ${broken}`);
  else {
    const ending = journal.ending ?? killed(session);
    if (owesComment) await (0, import_chunk_S32UJV26.conclude)(session, ending);
    if (!journal.summarised) (0, import_chunk_M2TPCSKG.summarise)((0, import_chunk_S32UJV26.reportOf)(session, ending, import_chunk_S32UJV26.MAX_REPORT_CHARS));
  }
  (0, import_chunk_S32UJV26.updateJournal)(session, { summarised: true });
  for (const note of session.notes) if (!told.includes(note)) (0, import_chunk_M2TPCSKG.annotate)("warning", note);
  if (journal.uploaded) return;
  const { name, problem } = await (0, import_chunk_S32UJV26.uploadSession)(session);
  if (problem) (0, import_chunk_M2TPCSKG.annotate)("warning", problem);
  if (name) (0, import_chunk_M2TPCSKG.say)(`The audit log was uploaded as ${name}.`);
}
function killed({ audit }) {
  const wrote = (0, import_chunk_KYKCMXT6.recordsOf)(audit.records, "request").some(({ path }) => path?.endsWith("/git/refs"));
  const maybe = wrote ? ". Its branch or pull request may already exist" : "";
  return (0, import_chunk_ZRAXA753.incomplete)(
    "the run was interrupted",
    `the job was cancelled or killed${maybe}`,
    "Run it again: it finishes the work without a duplicate."
  );
}
