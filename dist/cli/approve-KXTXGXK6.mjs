import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  readPlanFolder,
  requireSafeFolder,
  showPlan,
  writeApproval
} from "./chunk-NJMHNW3X.mjs";
import {
  unixUser
} from "./chunk-QLZIXSTX.mjs";
import "./chunk-UNBK3DJH.mjs";
import "./chunk-GO74K5S3.mjs";
import {
  stateFolder
} from "./chunk-7R3PID3F.mjs";
import {
  requireProvenance
} from "./chunk-6IAP2LRU.mjs";
import "./chunk-CIAPS3QO.mjs";
import "./chunk-ZPM3JC5Q.mjs";
import "./chunk-TMSQLE4C.mjs";
import "./chunk-QHFNJ5ZU.mjs";
import "./chunk-KOKA3LPL.mjs";
import "./chunk-RDRDUTPD.mjs";
import "./chunk-WCERNBAA.mjs";
import "./chunk-TQCZFC32.mjs";
import {
  recordsOf
} from "./chunk-56H5VXW7.mjs";
import "./chunk-WQT6EWOI.mjs";
import "./chunk-GTU5A7HK.mjs";
import "./chunk-MBTBTA2O.mjs";
import "./chunk-LGQJLSV5.mjs";
import {
  print
} from "./chunk-FYPFCR2B.mjs";
import "./chunk-RB3MQE4B.mjs";
import "./chunk-TPO3SK5L.mjs";
import {
  SettingsError
} from "./chunk-Q2IXZHXS.mjs";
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
