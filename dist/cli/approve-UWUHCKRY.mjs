import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);globalThis.__zod_globalConfig??={jitless:true};
import {
  readPlanFolder,
  requireSafeFolder,
  showPlan,
  writeApproval
} from "./chunk-F4XH72Z5.mjs";
import {
  requireProvenance
} from "./chunk-RJDFGHBO.mjs";
import "./chunk-2YKZT22S.mjs";
import {
  unixUser
} from "./chunk-JKDTJM4I.mjs";
import "./chunk-EK742BZG.mjs";
import "./chunk-PZ57ZWUM.mjs";
import {
  stateFolder
} from "./chunk-UEVNVSSI.mjs";
import "./chunk-6XQ65JXH.mjs";
import "./chunk-24JNZ5KM.mjs";
import "./chunk-LWMHKUAE.mjs";
import {
  recordsOf
} from "./chunk-AXLGUOTH.mjs";
import "./chunk-PEUIC2Y7.mjs";
import "./chunk-QFNKIHWM.mjs";
import "./chunk-5IDYYVBX.mjs";
import "./chunk-QIKYZ2XQ.mjs";
import "./chunk-AJFN3G7K.mjs";
import {
  print
} from "./chunk-OSJ46GD2.mjs";
import "./chunk-ZDAZ2A5Q.mjs";
import "./chunk-SOAELSKS.mjs";
import {
  SettingsError
} from "./chunk-JRBLLBN6.mjs";
import "./chunk-FXT4PWN6.mjs";

// src/cli/approve.ts
import { createInterface } from "node:readline/promises";
var DEFAULT_MINUTES = 30;
async function approveCommand(folder, options) {
  const folders = { plan: folder, approvals: options.approvals ?? stateFolder("approvals") };
  const { sealed, records } = readPlanFolder(folder);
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
