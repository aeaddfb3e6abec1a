import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type AuditLog, auditLog, fileStore } from "../audit/log.ts";
import type { AuditRecord } from "../audit/records.ts";
import { messageOf, SettingsError } from "../core/errors.ts";
import type { SealedPlan } from "../core/plan.ts";
import { lowerRung, type Rung } from "../core/risk.ts";
import { renderReport } from "../report/report.ts";
import { callSummary } from "../report/trail.ts";
import { briefOf, type Thread } from "../run/brief.ts";
import { type Ending, incomplete } from "../run/conclude.ts";
import { FILES, MAX_REPORT_CHARS, writePlan } from "../run/folder.ts";
import { type Investigated, type Investigation, investigate } from "../run/investigate.ts";
import type { LiveSources } from "../sources/live.ts";
import { redactDeep } from "../text/redact.ts";
import { workbench } from "../tools/workbench.ts";
import type { Local } from "./local.ts";
import { withProgress } from "./terminal.ts";

export interface LocalRun extends Pick<Thread, "issue" | "comments">, Pick<Investigation, "model" | "cancelled"> {
  local: Local;
  actor: string | null;
  issueNumber: number | null;
  rung: Rung;
  live: LiveSources;
  out: string;
}

export interface LocalResult extends Investigated {
  records: readonly AuditRecord[];
  report: string;
}

/** An investigation into a folder. `diagnose`, `demo` and `eval` all come through here. */
export async function runLocally({
  local,
  actor,
  issueNumber,
  rung,
  live,
  out,
  ...given
}: LocalRun): Promise<LocalResult> {
  const { checkout, policy, redactor, repository } = local;
  prepareFolder(out);
  const audit = auditLog(fileStore(join(out, FILES.audit)), redactor);
  const bench = workbench(checkout, policy, redactor, live);
  const work = async (): Promise<Investigated> =>
    investigate({
      ...given,
      origin: { actor, repository, issue: issueNumber, runId: null, baseBranch: checkout.branch },
      briefing: await briefOf({ ...given, triggeredAt: new Date().toISOString() }, repository, redactor),
      rung: lowerRung(rung, policy["max-rung"]),
      bench,
      audit,
    });
  const found = await withProgress(
    () => activityOf(audit),
    () => work().catch((error: unknown) => ({ ending: incomplete("the run failed", messageOf(error)), plan: null })),
  );
  const { plan } = found;
  const ending = plan
    ? {
        ...found.ending,
        next: "Review the change below. Nothing has been changed: `approve` and then `apply` perform it.",
      }
    : found.ending;
  if (plan) writePlan(out, plan.plan);
  audit.append({ type: "end", outcome: ending.outcome, reason: ending.reason });
  return {
    ending: redactDeep(redactor, ending),
    plan,
    records: audit.records,
    report: writeLocalReport(out, local, audit, ending, plan),
  };
}

export function writeLocalReport(
  folder: string,
  { links, redactor }: Local,
  { records }: AuditLog,
  ending: Ending,
  sealed: SealedPlan | null,
): string {
  const said = redactDeep(redactor, { conclusion: ending, effects: sealed?.plan.effects ?? [] });
  const report = renderReport(
    { ...said, records, links: { ...links, base: sealed?.plan.base ?? links.base } },
    MAX_REPORT_CHARS,
  );
  writeFileSync(join(folder, FILES.report), report);
  return report;
}

function prepareFolder(out: string): void {
  const earlier = Object.values(FILES).find((name) => existsSync(join(out, name)));
  if (earlier)
    throw new SettingsError(`${out} already holds ${earlier}, which is never overwritten. Give --out a new folder.`);
  try {
    mkdirSync(out, { recursive: true });
    writeFileSync(join(out, FILES.audit), "", { flag: "wx" });
  } catch (error) {
    throw new SettingsError(`The folder ${out} cannot be written to (${messageOf(error)}). Give --out another.`);
  }
}

function activityOf({ records }: AuditLog): string {
  const last = records.at(-1);
  const turn = records.filter(({ type }) => type === "model").length + 1;
  return last?.type === "attempt" ? callSummary(last) : `waiting for the model, turn ${turn}`;
}
