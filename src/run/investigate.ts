import { diagnose } from "../agent/diagnose.ts";
import { firstLook } from "../agent/first-look.ts";
import { type Investigation, openInvestigation } from "../agent/investigation.ts";
import type { Ending } from "../core/ending.ts";
import type { Findings } from "../core/facts.ts";
import { hashOf } from "../core/hash.ts";
import { branchName, type Origin, type Plan, planned, pullRequestOf, type SealedPlan, seal } from "../core/plan.ts";
import type { Rung } from "../core/risk.ts";
import { digestOf } from "../report/digest.ts";
import { openLiveSources } from "../sources/open.ts";
import { investigationToolset } from "../sources/toolset.ts";
import type { Admitted } from "./admit.ts";
import { readDiscussion } from "./discussion.ts";
import type { Host, Investigator } from "./host.ts";
import { publish } from "./publish.ts";
import { addNote, type Run, runEntry } from "./record.ts";

const NO_MODEL: Ending = {
  outcome: "escalated",
  headline: "a first look only",
  reason:
    "There is no model credential, so nothing was investigated. Set anthropic-api-key (in the CLI, ANTHROPIC_API_KEY).",
  next: "Start from the runbook and the timeline below.",
};

/** The first look, the early comment, and then the model. Its tools only read. A proposal comes with a plan. */
export async function investigate(
  run: Run,
  host: Host,
  rung: Rung,
  admitted: Admitted,
  { model, sources, now }: Investigator,
): Promise<{ ending: Ending; plan: SealedPlan | null }> {
  const { checkout, policy, redactor, timeouts, connection } = host.context;
  const { audit, cancelled } = run;
  for (const note of admitted.notes) addNote(run, note);
  run.sawUnfinishedRun = admitted.sawUnfinishedRun;

  // First, because it teaches the redactor the sources' credentials.
  const live = openLiveSources({ ...sources, checkout, policy, redactor, timeouts, github: connection });
  const issue = { ...admitted.issue, body: admitted.issue.body ?? null };
  const thread = { issue, comments: admitted.comments, triggeredAt: now ?? host.trigger.time };
  const { discussion, notes } = await readDiscussion(thread, host.origin.repository, redactor);
  audit.append({
    ...runEntry(host, rung),
    issueHash: hashOf([issue.title, issue.body ?? ""].map((text) => Buffer.from(text).toString())),
    model: model?.name ?? null,
    incidentStart: discussion.incident.startedAt,
    approvalMinutes: policy.approval["expires-minutes"],
    unavailable: live.unavailable,
    notes,
  });

  const toolset = investigationToolset(checkout, policy, redactor, live, timeouts);
  if (now) toolset.reading.now = () => Date.parse(now);
  const investigation = openInvestigation(toolset, rung, audit, discussion);
  const opening = await firstLook(investigation, cancelled);
  if (!model) return { ending: NO_MODEL, plan: null };
  await publish(run, null);

  const ending = await diagnose(investigation, opening, model, cancelled);
  const { findings } = digestOf(audit.records);
  const proposal = ending.outcome === "proposed" ? findings : undefined;
  return { ending, plan: proposal ? seal(planOf(investigation, host.origin, proposal)) : null };
}

function planOf(
  { toolset, rung, audit, progress }: Investigation,
  { repository, issue, runId }: Origin,
  findings: Findings,
): Plan {
  const effects = progress.staged.map(({ effect }) => planned(effect));
  const pullRequest = pullRequestOf({ effects });
  return {
    v: 1,
    repository,
    issue,
    runId,
    base: toolset.planning.repository.commit,
    branch: pullRequest ? branchName(issue, pullRequest.files) : null,
    rung,
    policyHash: toolset.planning.policy.hash,
    createdAt: new Date().toISOString(),
    auditHead: audit.head(),
    calls: progress.staged.map(({ call }) => call),
    effects,
    findings,
  };
}
