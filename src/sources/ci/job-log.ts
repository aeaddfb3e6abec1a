import * as z from "zod";
import { BadArguments } from "../../core/errors.ts";
import { type Evidence, RESULT_BUDGET } from "../../core/evidence.ts";
import { contains, id } from "../arguments.ts";
import { oneLineWith } from "../lines.ts";
import { compactLog, MAX_LOG_BYTES } from "../logs/compact.ts";
import { type Reading, readLines } from "../logs/stream.ts";
import { readTool } from "../source.ts";
import type { Ci, CiJob, CiStep } from "./client.ts";
import { CI } from "./client.ts";
import { failingStep, hasFailed, jobSource, jobsOf, refuseOwnRun } from "./runs.ts";

/** The runner starts each line with a time, and each step with one of these. */
const STEP_START = /^(\S+) (?:##\[group\]Run |Post job cleanup\.|Cleaning up orphan processes)/;
const ERROR = /^\S+ ##\[error\]/;

export const readJobLog = readTool({
  name: "read_job_log",
  description:
    "Read the failing step's log of job_id, or of run_id's first failed job. whole or contains reads every step.",
  risk: "read_only",
  args: z.strictObject({ run_id: id.optional(), job_id: id.optional(), whole: z.boolean().optional(), contains }),
  whyUnavailable: CI.whyUnavailable,
  async read({ whole, contains, ...ids }, { live, redactor }, signal) {
    const ci = CI.clientIn(live);
    const oneLine = oneLineWith(redactor);
    const job = await chooseJob(ci, ids, signal);
    const source = jobSource(job, oneLine);
    const options = { source, redactor, contains, signal, budget: RESULT_BUDGET - 400 };
    const step = job.conclusion === "success" ? undefined : failingStep(job);
    const ending = step ? ` at step "${oneLine(step.name, 100)}"` : "";
    const header = { text: `Job "${oneLine(job.name, 100)}" ended in ${job.conclusion}${ending}.`, source };

    if (step?.started_at && !whole && !contains) {
      const skipped = { lines: 0 };
      const evidence = await compactLog(linesOfStep(await ci.log(job.id, signal), step, skipped, signal), options);
      if (evidence.status !== "empty") {
        const note = "This is that step's log alone. Pass whole: true for every step.";
        return { ...evidence, parts: [header, note, ...renumbered(evidence, skipped.lines)] };
      }
    }
    const evidence = await compactLog(await ci.log(job.id, signal), options);
    return { ...evidence, parts: [header, ...evidence.parts] };
  },
});

async function chooseJob(ci: Ci, ids: { run_id?: number; job_id?: number }, signal: AbortSignal): Promise<CiJob> {
  const { run_id, job_id } = ids;
  if (!job_id && !run_id) throw new BadArguments("give run_id or job_id");
  const jobs = job_id ? [await ci.job(job_id, signal)] : await jobsOf(ci, run_id ?? 0, signal);
  const job = jobs.length === 1 ? jobs[0] : jobs.find(hasFailed);
  if (!job) throw new BadArguments(`run ${run_id} has no failed job. Give a job_id from list_workflow_runs`);
  refuseOwnRun(ci, job.run_id);
  if (!job.conclusion || job.conclusion === "skipped") {
    throw new BadArguments(`job ${job.id} has no log, as it ${job.conclusion ? "was skipped" : "has not finished"}`);
  }
  return job;
}

/** Cuts only where a step starts, never by time alone, so that a secret of several lines stays in one piece. */
async function* linesOfStep(
  log: AsyncIterable<Uint8Array>,
  step: CiStep,
  skipped: { lines: number },
  signal: AbortSignal,
): AsyncGenerator<Uint8Array> {
  const reading: Reading = { bytes: 0, overlongLines: 0 };
  const startsAfter = (line: string, time: CiStep["started_at"]): boolean =>
    Date.parse(STEP_START.exec(line)?.[1] ?? "") >= Date.parse(time ?? "");
  let isInside = false;
  let hasErred = false;
  for await (const batch of readLines(log, reading, MAX_LOG_BYTES, signal)) {
    const kept: string[] = [];
    let isOver = false;
    for (const line of batch) {
      // A step's times are whole seconds, and its neighbours may fall within them.
      isOver = hasErred && startsAfter(line, step.completed_at);
      if (isOver) break;
      isInside ||= startsAfter(line, step.started_at);
      hasErred ||= isInside && ERROR.test(line);
      if (isInside) kept.push(line);
      else skipped.lines++;
    }
    if (kept.length > 0) yield Buffer.from(`${kept.join("\n")}\n`);
    if (isOver) return;
  }
  if (reading.stopped) throw new Error(reading.stopped);
}

/** Line numbers are those of the whole log, in the compactor's notes too. */
function renumbered({ parts }: Evidence, skipped: number): Evidence["parts"] {
  return parts.map((part) => {
    if (typeof part === "string") return part.replace(/(?<=\bline )\d+/g, (line) => String(Number(line) + skipped));
    return part.line ? { ...part, line: part.line + skipped } : part;
  });
}
