import { createInterface } from "node:readline/promises";
import { unixUser } from "../apply/command.ts";
import { requireSafeFolder, writeApproval } from "../apply/file-approval.ts";
import { requireProvenance } from "../apply/provenance.ts";
import { recordsOf } from "../audit/records.ts";
import { SettingsError } from "../core/errors.ts";
import { stateFolder } from "./local.ts";
import { readPlanFolder, showPlan } from "./plan-folder.ts";
import { print } from "./terminal.ts";

const DEFAULT_MINUTES = 30;

export async function approveCommand(
  folder: string,
  options: { approvals?: string; minutes?: number; yes?: boolean },
): Promise<number> {
  const folders = { plan: folder, approvals: options.approvals ?? stateFolder("approvals") };
  const { sealed, log } = readPlanFolder(folder);
  const { records } = log;
  requireSafeFolder(folders);
  requireProvenance(sealed.plan, records);
  showPlan(sealed);

  const user = unixUser();
  // `apply` also holds an approval to its own policy's minutes, whatever the file says.
  const most = recordsOf(records, "run")[0]?.approvalMinutes ?? DEFAULT_MINUTES;
  const minutes = Math.min(options.minutes ?? most, most);
  if (!options.yes && !(await confirm(`Approve exactly this, once, as ${user}, for ${minutes} minutes? [y/N] `))) {
    print("Not approved.");
    return 1;
  }
  const { path, expiresAt } = writeApproval(folders, sealed.fingerprint, user, minutes);
  print(`Approved by ${user} until ${expiresAt}: ${path}`, "green");
  return 0;
}

async function confirm(question: string): Promise<boolean> {
  if (!process.stdin.isTTY)
    throw new SettingsError("There is no terminal to ask at. Add --yes to approve the plan above.");
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const closed = new Promise<string>((resolve) => terminal.once("close", () => resolve("")));
  const answer = await Promise.race([terminal.question(question).catch(() => ""), closed]);
  terminal.close();
  return /^y(es)?$/i.test(answer.trim());
}
