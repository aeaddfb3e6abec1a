import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  readPlanFolder,
  requireSafeFolder,
  showPlan,
  writeApproval
} from "./chunk-ETJJGBTE.mjs";
import {
  unixUser
} from "./chunk-TNFQRDDA.mjs";
import {
  requireProvenance
} from "./chunk-LDSUTR6H.mjs";
import "./chunk-BYQSA3KE.mjs";
import "./chunk-2SMFLME6.mjs";
import {
  stateFolder
} from "./chunk-KYJTVMF4.mjs";
import "./chunk-TJG7WX37.mjs";
import "./chunk-AUATYD43.mjs";
import "./chunk-KOKA3LPL.mjs";
import "./chunk-SBIUXPVW.mjs";
import {
  recordsOf
} from "./chunk-RB3A5U2J.mjs";
import "./chunk-Q3KV2O6B.mjs";
import "./chunk-IWQGHV7M.mjs";
import "./chunk-V3DI6T6G.mjs";
import "./chunk-4NNC66OP.mjs";
import {
  print
} from "./chunk-DRM7S7ZR.mjs";
import "./chunk-4HNCQCMU.mjs";
import "./chunk-4WV2NLEJ.mjs";
import {
  SettingsError
} from "./chunk-AYWMZWQY.mjs";
import "./chunk-BB3XOVAB.mjs";

// src/cli/approve.ts
var { createInterface } = require("node:readline/promises");
var DEFAULT_MINUTES = 30;
async function approveCommand(folder, options) {
  const folders = { plan: folder, approvals: options.approvals ?? stateFolder("approvals") };
  const { sealed, records } = readPlanFolder(folder);
  requireSafeFolder(folders);
  requireProvenance(sealed.plan, records);
  showPlan(sealed);
  const user = unixUser();
  const minutes = options.minutes ?? recordsOf(records, "run")[0]?.approvalMinutes ?? DEFAULT_MINUTES;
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
