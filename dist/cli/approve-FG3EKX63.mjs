import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);globalThis.__zod_globalConfig??={jitless:true};
import {
  readPlanFolder,
  requireSafeFolder,
  showPlan,
  writeApproval
} from "./chunk-QZHJS7EC.mjs";
import {
  requireProvenance
} from "./chunk-W5B27LYR.mjs";
import "./chunk-IB47OUQ6.mjs";
import {
  unixUser
} from "./chunk-MZ4UCN3J.mjs";
import "./chunk-EK742BZG.mjs";
import "./chunk-BI3OJ232.mjs";
import {
  stateFolder
} from "./chunk-POE4TW6E.mjs";
import "./chunk-XUT4MGU6.mjs";
import "./chunk-JSERPQGF.mjs";
import "./chunk-LWMHKUAE.mjs";
import {
  recordsOf
} from "./chunk-3XGB255J.mjs";
import "./chunk-D4FABVTC.mjs";
import "./chunk-LG3C6IJE.mjs";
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
} from "./chunk-YMP4UWHN.mjs";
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
