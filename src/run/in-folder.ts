import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { messageOf, SettingsError } from "../core/errors.ts";
import type { Origin } from "../core/plan.ts";
import type { Rung } from "../core/risk.ts";
import { shellLine } from "../report/page.ts";
import type { Context } from "./context.ts";
import { FILES } from "./folder.ts";
import type { HandOver, Investigator, Trigger } from "./host.ts";
import type { EndedRun, Output } from "./record.ts";
import { respond } from "./run.ts";

export interface FolderRun extends Investigator, Pick<Output, "cancellation" | "onRecord"> {
  context: Context;
  origin: Pick<Origin, "actor" | "repository" | "issue">;
  /** Null to fetch the origin's issue. */
  incident: Trigger["issue"];
  rung: Rung;
  out: string;
  /** What `apply` needs in order to find the same clone and policy. */
  applyFlags?: string[];
}

function toApprover({ out, applyFlags = [] }: FolderRun): HandOver {
  const commands = [
    ["approve", out],
    ["apply", out, ...applyFlags, "--execute"],
  ];
  const line = commands.map((words) => shellLine(["runbook-gate", ...words])).join(" && ");
  return {
    next: `Review the change below, then run \`${line}\``,
    aboutChange: "Nothing has been changed yet. `apply` opens the pull request, or runs the command.",
    byUpload: false,
  };
}

export function operatorTrigger(issue: Trigger["issue"]): Trigger {
  return { sender: null, issue, time: new Date().toISOString(), isDeliberate: true };
}

/** A run that publishes to a folder alone, as `diagnose`, `demo` and `eval` do. */
export async function respondInFolder(given: FolderRun): Promise<EndedRun> {
  const { context, origin, incident, rung, out } = given;
  const host = {
    context,
    origin: { ...origin, runId: null, baseBranch: context.checkout.branch },
    trigger: operatorTrigger(incident),
    rung,
    output: {
      openFolder: () => newFolder(out),
      cancellation: given.cancellation,
      onRecord: given.onRecord,
      comments: false,
    },
  };
  const run = await respond(host, given, toApprover(given));
  if ("skipped" in run) throw new Error(run.skipped);
  return run;
}

function newFolder(out: string): string {
  const earlier = Object.values(FILES).find((name) => existsSync(join(out, name)));
  if (earlier)
    throw new SettingsError(`${out} already holds ${earlier}, which is never overwritten. Give --out a new folder.`);
  try {
    mkdirSync(out, { recursive: true });
    writeFileSync(join(out, FILES.audit), "", { flag: "wx" });
    return out;
  } catch (error) {
    throw new SettingsError(`The folder ${out} cannot be written to (${messageOf(error)}). Give --out another.`);
  }
}
