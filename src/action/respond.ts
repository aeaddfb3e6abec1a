import { resolve } from "node:path";
import { messageOf, SettingsError } from "../core/errors.ts";
import { gitHubReader } from "../github/client.ts";
import type { IssueComment } from "../incident/comments.ts";
import { whyNoAuthority, writeAccess } from "../run/authority.ts";
import { briefOf } from "../run/brief.ts";
import { type Ending, INVESTIGATING, incomplete } from "../run/conclude.ts";
import { withEarlierPullRequest } from "../run/earlier-pull-request.ts";
import { writePlan } from "../run/folder.ts";
import { investigate, runEntry } from "../run/investigate.ts";
import type { Issue } from "../run/issue.ts";
import { markerOf } from "../run/marker.ts";
import { loadModel } from "../run/model.ts";
import { LOOKUP_ROUTES } from "../run/routes.ts";
import { listComments, whyCoolingDown, writersComments } from "../run/thread.ts";
import { openLiveSources } from "../sources/live.ts";
import { workbench } from "../tools/workbench.ts";
import { hasArtifactService } from "./artifact.ts";
import { runToEnd } from "./finish.ts";
import type { Inputs } from "./inputs.ts";
import { baseBranchOf, cancellation, type Job, openJob } from "./job.ts";
import { skip, workspace } from "./runner.ts";
import { publish, startSession } from "./session.ts";
import { issueOf, originOf, readTrigger, type Trigger } from "./trigger.ts";

type Admission =
  | { skipped: string }
  | { failed: string }
  | { issue: Issue; comments: IssueComment[]; notes: string[]; sawUnfinishedRun: boolean };

const NO_ARTIFACT_SERVICE = incomplete(
  "a first look only",
  "there is no artifact service here, so a plan could not reach the apply job",
  "Use the mode respond in one job, or the rung observe. For now, start from the runbook and the timeline below.",
);

/** The modes `respond` and `diagnose`. They differ only in whether this job goes on to open the pull request. */
export async function respondMode(inputs: Inputs): Promise<void> {
  const trigger = readTrigger(inputs);
  const job = await openJob(inputs);
  const { policy, redactor, connection, checkout, rung } = job;
  const opens = inputs.mode === "respond";
  if (opens && policy.approval["pull-requests"] === "explicit") {
    throw new SettingsError(
      "approval.pull-requests is explicit, which the mode respond cannot ask for. Use the modes diagnose and apply in two jobs.",
    );
  }
  if (opens) baseBranchOf(job);

  const admission = await admit(job, trigger);
  if ("skipped" in admission) return skip(admission.skipped);

  const model = loadModel(inputs.model, connection.patience, redactor);
  const attachments = inputs.attachments && resolve(workspace(), inputs.attachments);
  const live = openLiveSources({ ...job, env: process.env, github: connection, attachments });
  const bench = workbench(checkout, policy, redactor, live);
  const cancelled = cancellation();
  const session = startSession(job, trigger.number);
  const origin = originOf(job, trigger);

  const cannotHandOn = !opens && model !== null && rung !== "observe" && !hasArtifactService();

  const work = async (): Promise<Ending> => {
    if ("failed" in admission) {
      session.audit.append(runEntry(origin, checkout.commit, policy, rung));
      return incomplete("nothing was investigated", admission.failed, "Run the job again, or take over.");
    }
    session.notes.push(...admission.notes);
    session.sawUnfinishedRun = admission.sawUnfinishedRun;
    const { issue, comments } = admission;
    const { ending, plan } = await investigate({
      origin,
      issue: { title: issue.title, body: issue.body ?? null },
      briefing: await briefOf(
        { issue: { title: issue.title, body: issue.body ?? null }, comments, triggeredAt: trigger.time },
        connection.repository,
        redactor,
      ),
      rung,
      bench,
      audit: session.audit,
      model: cannotHandOn ? null : model,
      cancelled,
      afterFirstLook: () => publish(session, INVESTIGATING),
    });
    const unapplied = async (said: Ending): Promise<Ending> =>
      cancelled.aborted ? said : withEarlierPullRequest(said, connection, trigger.number);
    if (!plan) return unapplied(cannotHandOn ? NO_ARTIFACT_SERVICE : ending);
    session.plan = plan;
    writePlan(session.folder, plan.plan);
    if (!opens)
      return unapplied({
        ...ending,
        next: "Review the change below. The apply job opens the pull request, after any approval that it needs.",
      });
    const { performPlan, standingApproval } = await import("./perform.ts");
    const performed = await performPlan(job, session, plan, standingApproval(trigger.sender.login), cancelled);
    return { ...performed, notes: [...(ending.notes ?? []), ...(performed.notes ?? [])] };
  };
  await runToEnd(session, work, { handsOnPlan: !opens });
}

/** Whether a run may start, and what it starts from. It only reads. */
async function admit({ connection, policy, attempt }: Job, trigger: Trigger): Promise<Admission> {
  const github = gitHubReader(connection, LOOKUP_ROUTES);
  const canWrite = writeAccess(github);
  const notes: string[] = [];
  const listing = listComments(github, trigger.number).catch((error: unknown) => {
    notes.push(`Earlier comments could not be read, so the cooldown was not checked either: ${messageOf(error)}`);
    return [];
  });
  try {
    const issue = await issueOf(trigger, github);
    const outsider = await whyNoAuthority(trigger.sender, issue.user, policy, canWrite);
    if (outsider) return { skipped: outsider };
    const thread = await listing;
    const isDeliberate = trigger.isDispatch || attempt > 1;
    const cooling = isDeliberate ? null : await whyCoolingDown(github, thread, policy["cooldown-minutes"]);
    if (cooling) return { skipped: cooling };
    const comments = await writersComments(thread, canWrite, trigger.sender.login, policy);
    return { issue, comments, notes, sawUnfinishedRun: thread.some(({ body }) => markerOf(body)?.state === "working") };
  } catch (error) {
    if (error instanceof SettingsError) throw error;
    return { failed: `the authority of ${trigger.sender.login} could not be checked: ${messageOf(error)}` };
  }
}
