import type { AuditLog } from "../audit/log.ts";
import type { Entry } from "../audit/records.ts";
import type { Findings } from "../core/facts.ts";
import { hashOf } from "../core/hash.ts";
import { branchName, type Plan, planned, pullRequestOf, type SealedPlan, seal } from "../core/plan.ts";
import type { Rung } from "../core/risk.ts";
import { VERSION } from "../core/version.ts";
import { diagnose } from "../diagnose/diagnose.ts";
import { firstLook } from "../diagnose/first-look.ts";
import { type Inquiry, openInquiry } from "../diagnose/inquiry.ts";
import type { Model } from "../diagnose/model.ts";
import type { Policy } from "../policy/schema.ts";
import type { Workbench } from "../tools/workbench.ts";
import type { Briefing, Thread } from "./brief.ts";
import { concludeDiagnosis, type Ending, NO_MODEL } from "./conclude.ts";

/** Who started what, and where. */
export interface Origin {
  actor: string | null;
  repository: string | null;
  issue: number | null;
  runId: string | null;
  dryRun?: boolean;
  /** For the CLI, where a clone can change its branch between `approve` and `apply`. */
  baseBranch?: string | null;
}

export interface Investigation {
  issue: Thread["issue"];
  briefing: Briefing;
  origin: Origin;
  rung: Rung;
  bench: Workbench;
  audit: AuditLog;
  /** Null without a credential. It may still be loading during the first look. */
  model: { name: string; load: Promise<Model> } | null;
  cancelled: AbortSignal;
  /** Awaited before the first model request. */
  afterFirstLook?(): Promise<void>;
}

export interface Investigated {
  ending: Ending;
  plan: SealedPlan | null;
}

export function runEntry(origin: Origin, base: string, policy: Policy, rung: Rung): Entry & { type: "run" } {
  return {
    type: "run",
    ...origin,
    issueHash: null,
    base,
    policyHash: policy.hash,
    rung,
    model: null,
    version: VERSION,
  };
}

/** From an incident to findings and perhaps a plan. It only reads. The Action and the CLI both come through here. */
export async function investigate(run: Investigation): Promise<Investigated> {
  const { origin, bench, audit, rung, model, cancelled } = run;
  const { policy, live } = bench.reading;
  const { brief, notes } = run.briefing;
  audit.append({
    ...runEntry(origin, bench.planning.repository.commit, policy, rung),
    issueHash: hashOf([run.issue.title, run.issue.body ?? ""].map((text) => Buffer.from(text).toString())),
    model: model?.name ?? null,
    incidentStart: brief.incident.startedAt,
    approvalMinutes: policy.approval["expires-minutes"],
    unavailable: live.unavailable,
    notes,
  });

  const inquiry = openInquiry(bench, rung, audit, brief);
  const opening = await firstLook(inquiry, cancelled);
  if (!model) return { ending: NO_MODEL, plan: null };
  await run.afterFirstLook?.();

  const diagnosis = await diagnose(inquiry, opening, await model.load, cancelled);
  const proposal = "findings" in diagnosis && diagnosis.findings.outcome === "propose" ? diagnosis.findings : null;
  return { ending: concludeDiagnosis(diagnosis), plan: proposal && seal(planOf(inquiry, origin, proposal)) };
}

function planOf(
  { bench, rung, audit, casebook }: Inquiry,
  { repository, issue, runId }: Origin,
  findings: Findings,
): Plan {
  const effects = casebook.staged.map(({ effect }) => planned(effect));
  const pullRequest = pullRequestOf({ effects });
  return {
    v: 1,
    repository,
    issue,
    runId,
    base: bench.planning.repository.commit,
    branch: pullRequest ? branchName(issue, pullRequest.files) : null,
    rung,
    policyHash: bench.planning.policy.hash,
    createdAt: new Date().toISOString(),
    auditHead: audit.head(),
    calls: casebook.staged.map(({ call }) => call),
    effects,
    findings,
  };
}
