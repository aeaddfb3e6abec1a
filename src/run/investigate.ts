import { diagnose } from "../agent/diagnose.ts";
import { firstLook } from "../agent/first-look.ts";
import { type Inquiry, openInquiry } from "../agent/inquiry.ts";
import type { Ending } from "../core/ending.ts";
import type { Findings } from "../core/facts.ts";
import { hashOf } from "../core/hash.ts";
import { branchName, type Origin, type Plan, planned, pullRequestOf, seal } from "../core/plan.ts";
import type { Rung } from "../core/risk.ts";
import { digestOf } from "../report/digest.ts";
import { openLiveSources } from "../sources/open.ts";
import { workbench } from "../sources/toolset.ts";
import type { Admitted } from "./admit.ts";
import { briefOf } from "./brief.ts";
import type { Host, Investigator } from "./host.ts";
import { publish } from "./publish.ts";
import { addNote, keepPlan, type Run, runEntry } from "./record.ts";

const NO_MODEL: Ending = {
  outcome: "escalated",
  headline: "a first look only",
  reason:
    "There is no model credential, so nothing was investigated. Set anthropic-api-key (in the CLI, ANTHROPIC_API_KEY).",
  next: "Start from the runbook and the timeline below.",
};

/** The first look, the early comment, and then the model. Its tools only read. A proposal becomes `run.plan`. */
export async function investigate(
  run: Run,
  host: Host,
  rung: Rung,
  admitted: Admitted,
  { model, sources }: Investigator,
): Promise<Ending> {
  const { checkout, policy, redactor, patience, connection } = host.context;
  const { audit, cancelled } = run;
  for (const note of admitted.notes) addNote(run, note);
  run.sawUnfinishedRun = admitted.sawUnfinishedRun;

  // First, because it teaches the redactor the sources' credentials.
  const live = openLiveSources({ ...sources, policy, redactor, patience, github: connection });
  const issue = { ...admitted.issue, body: admitted.issue.body ?? null };
  const thread = { issue, comments: admitted.comments, triggeredAt: host.trigger.time };
  const { brief, notes } = await briefOf(thread, host.origin.repository, redactor);
  audit.append({
    ...runEntry(host, rung),
    issueHash: hashOf([issue.title, issue.body ?? ""].map((text) => Buffer.from(text).toString())),
    model: model?.name ?? null,
    incidentStart: brief.incident.startedAt,
    approvalMinutes: policy.approval["expires-minutes"],
    unavailable: live.unavailable,
    notes,
  });

  const inquiry = openInquiry(workbench(checkout, policy, redactor, live, patience), rung, audit, brief);
  const opening = await firstLook(inquiry, cancelled);
  if (!model) return NO_MODEL;
  await publish(run, null);

  const ending = await diagnose(inquiry, opening, model, cancelled);
  const { findings } = digestOf(audit.records);
  if (ending.outcome === "proposed" && findings) keepPlan(run, seal(planOf(inquiry, host.origin, findings)));
  return ending;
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
