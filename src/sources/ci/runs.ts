import * as z from "zod";
import { BadArguments } from "../../core/errors.ts";
import type { Evidence } from "../../core/evidence.ts";
import type { EvidenceSource } from "../../core/facts.ts";
import { id, millisecondsOf, moment } from "../arguments.ts";
import { counted, isoTime, joined, listed, type OneLine, oneLineWith } from "../lines.ts";
import { readTool } from "../source.ts";
import { CI, type Ci, type CiJob, type CiRun, type CiStep, PAGE } from "./client.ts";

const JOBS_SHOWN = 10;

export const listWorkflowRuns = readTool({
  name: "list_workflow_runs",
  description: "List CI runs, newest first, or the jobs of run_id. Pull requests' runs need branch.",
  risk: "read_only",
  args: z.strictObject({
    run_id: id.optional(),
    failed: z.boolean().optional(),
    branch: z.string().max(255).optional(),
    since: moment.optional(),
    count: z.int().min(1).max(30).optional(),
  }),
  whyUnavailable: CI.whyUnavailable,
  async read({ run_id, failed, branch, since, count }, { live, redactor }, signal) {
    const ci = CI.clientIn(live);
    const oneLine = oneLineWith(redactor);
    if (run_id) return showJobs(await jobsOf(ci, run_id, signal), count ?? JOBS_SHOWN, oneLine);

    const from = since ? millisecondsOf(since) : 0;
    const filter = { status: failed ? "failure" : undefined, branch: branch || undefined };
    const page = await ci.runs({ ...filter, created: since && `>=${isoTime(from)}` }, signal);
    const runs = page
      .filter((run) => run.id !== ci.own.run && run.path?.split("@")[0] !== ci.own.workflow)
      .filter((run) => (branch || !run.event?.startsWith("pull_request")) && Date.parse(run.created_at) >= from)
      .sort((a, b) => Date.parse(b.created_at) - Date.parse(a.created_at));
    const shown = runs.slice(0, count ?? 10);
    const isShort = page.length >= PAGE.runs && shown.length < (count ?? 10);
    const evidence = listed(
      shown.map((run) => ({ text: runLine(run, oneLine), source: runSource(run.id) })),
      {
        none: `No ${failed ? "failed " : ""}run matches.`,
        narrow: "Give a lower count.",
        gaps: isShort ? [`Only the newest ${PAGE.runs} runs were searched. Give branch to see further.`] : [],
        notes: runs.length > shown.length ? ["There are older ones."] : [],
      },
    );
    const timeline = shown.filter(hasFailed).map((run) => ({
      time: run.created_at,
      text: `${oneLine(run.name, 40) || "A workflow"} failed on ${oneLine(run.head_branch, 40)} at ${run.head_sha?.slice(0, 7)}`,
      source: runSource(run.id),
    }));
    return { ...evidence, facts: { timeline } };
  },
});

export async function jobsOf(ci: Ci, run: number, signal: AbortSignal): Promise<CiJob[]> {
  refuseOwnRun(ci, run);
  return ci.jobs(run, signal);
}

export function refuseOwnRun(ci: Ci, run: number): void {
  if (run === ci.own.run) throw new BadArguments(`run ${run} is this investigation itself`);
}

export function hasFailed({ conclusion }: { conclusion?: string | null | undefined }): boolean {
  return ["failure", "timed_out", "startup_failure"].includes(conclusion ?? "");
}

/** A job that ran out of time ends with a step that is only `cancelled`. */
export function failingStep({ steps }: CiJob): CiStep | undefined {
  return steps.find(hasFailed) ?? steps.find(({ conclusion }) => conclusion === "cancelled");
}

export function jobSource(job: CiJob, oneLine: OneLine): EvidenceSource {
  const page = `actions/runs/${job.run_id}/job/${job.id}`;
  return { kind: "live", label: `job ${oneLine(job.name, 60)} of run ${job.run_id}`, page };
}

function showJobs(all: CiJob[], count: number, oneLine: OneLine): Evidence {
  const jobs = [...all].sort((a, b) => Number(hasFailed(b)) - Number(hasFailed(a)));
  const rest = jobs.slice(count);
  const evidence = listed(
    jobs.slice(0, count).map((job) => ({ text: jobLine(job, oneLine), source: jobSource(job, oneLine) })),
    {
      none: "The run has no job.",
      narrow: "Give a lower count.",
      gaps: all.length >= PAGE.jobs ? [`Only the first ${PAGE.jobs} jobs were read.`] : [],
      notes:
        rest.length > 0 ? [`And ${counted(rest.length, "more job")}; ${rest.filter(hasFailed).length} failed.`] : [],
    },
  );
  const timeline = jobs
    .slice(0, 1)
    .filter(hasFailed)
    .map((job) => ({
      time: job.completed_at ?? null,
      text: joined(
        [oneLine(job.workflow_name, 40), `job ${oneLine(job.name, 40)} failed${stepOf(job, oneLine)}`],
        ": ",
      ),
      source: jobSource(job, oneLine),
    }));
  return { ...evidence, facts: { timeline } };
}

function runSource(run: number): EvidenceSource {
  return { kind: "live", label: `run ${run}`, page: `actions/runs/${run}` };
}

function runLine(run: CiRun, oneLine: OneLine): string {
  const details = [
    run.conclusion ?? run.status,
    `started ${isoTime(run.created_at)}`,
    run.event && `by ${run.event}`,
    run.head_branch && `on ${oneLine(run.head_branch, 60)}`,
    run.head_sha && `commit ${run.head_sha.slice(0, 12)}`,
    run.display_title && `"${oneLine(run.display_title, 100)}"`,
  ];
  return `run ${run.id} of ${oneLine(run.name, 60)}: ${joined(details)}`;
}

function jobLine(job: CiJob, oneLine: OneLine): string {
  const details = [
    `${job.conclusion ?? job.status}${stepOf(job, oneLine)}`,
    job.completed_at && `ended ${isoTime(job.completed_at)}`,
    job.head_sha && `commit ${job.head_sha.slice(0, 12)}`,
  ];
  return `job ${job.id} "${oneLine(job.name, 60)}" of run ${job.run_id}: ${joined(details)}`;
}

function stepOf(job: CiJob, oneLine: OneLine): string {
  const step = job.conclusion === "success" ? undefined : failingStep(job);
  return step ? ` at step "${oneLine(step.name, 60)}"` : "";
}
