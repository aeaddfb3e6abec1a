import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  readPlanFolder,
  requireSafeFolder,
  showPlan,
  writeApproval
} from "./chunk-FVIJERPJ.mjs";
import {
  unixUser
} from "./chunk-EDO7PMXR.mjs";
import "./chunk-5HAVN6TD.mjs";
import "./chunk-GO74K5S3.mjs";
import {
  stateFolder
} from "./chunk-FHDQONXA.mjs";
import {
  requireProvenance
} from "./chunk-AQ7R2BZB.mjs";
import "./chunk-RQRVVZRI.mjs";
import "./chunk-P6JYSBT4.mjs";
import "./chunk-NDQQBNUI.mjs";
import "./chunk-24M4BFLY.mjs";
import "./chunk-KOKA3LPL.mjs";
import "./chunk-PIGOTPYH.mjs";
import "./chunk-SKKIBHEQ.mjs";
import "./chunk-M2AP2KOO.mjs";
import {
  recordsOf
} from "./chunk-SQL7VDOE.mjs";
import "./chunk-KTILRYLN.mjs";
import "./chunk-TBBP3ZAE.mjs";
import "./chunk-UVXRWPSG.mjs";
import "./chunk-LGQJLSV5.mjs";
import {
  print
} from "./chunk-JRTQL75Y.mjs";
import "./chunk-ZOSFDGXG.mjs";
import "./chunk-TPO3SK5L.mjs";
import {
  SettingsError
} from "./chunk-X3VOBUFB.mjs";
import "./chunk-5KM6J67V.mjs";
import "./chunk-BB3XOVAB.mjs";

// src/cli/approve.ts
import { createInterface } from "node:readline/promises";
var DEFAULT_MINUTES = 30;
async function approveCommand(folder, options) {
  const folders = { plan: folder, approvals: options.approvals ?? stateFolder("approvals") };
  const { sealed, log } = readPlanFolder(folder);
  const { records } = log;
  requireSafeFolder(folders);
  requireProvenance(sealed.plan, records);
  showPlan(sealed);
  const user = unixUser();
  const most = recordsOf(records, "run")[0]?.approvalMinutes ?? DEFAULT_MINUTES;
  const minutes = Math.min(options.minutes ?? most, most);
  if (!options.yes && !await confirm(`Approve exactly this, once, as ${user}, for ${minutes} minutes? [y/N] `)) {
    print("Not approved.");
    return 1;
  }
  const { path, expiresAt } = writeApproval(folders, sealed.fingerprint, user, minutes);
  print(`Approved by ${user} until ${expiresAt}: ${path}`, "green");
  return 0;
}
async function confirm(question) {
  if (!process.stdin.isTTY)
    throw new SettingsError("There is no terminal to ask at. Add --yes to approve the plan above.");
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const closed = new Promise((resolve) => terminal.once("close", () => resolve("")));
  const answer = await Promise.race([terminal.question(question).catch(() => ""), closed]);
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}
export {
  approveCommand
};
