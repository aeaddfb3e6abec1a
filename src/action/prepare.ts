import { resolve } from "node:path";
import { withDeadline } from "../core/patience.ts";
import type { IssueComment } from "../incident/comments.ts";
import type { Briefing, Thread } from "../run/brief.ts";
import type { Issue } from "../run/issue.ts";
import { openLiveSources } from "../sources/live.ts";
import { type Workbench, workbench } from "../tools/workbench.ts";
import type { Job } from "./job.ts";
import type { Reader } from "./reader.ts";
import { workspace } from "./runner.ts";
import type { Trigger } from "./trigger.ts";

export interface Prepared {
  bench: Workbench;
  brief(issue: Issue, comments: IssueComment[]): Promise<Briefing>;
}

const READER_MS = 2000;

/** Gives the reader its work before GitHub is first asked. All of it is local, and none of it leaves a skipped run. */
export async function prepare(job: Job, trigger: Trigger, reader: Reader): Promise<Prepared> {
  const { inputs, checkout, policy, redactor, connection, isPublic } = job;
  const attachments = inputs.attachments && resolve(workspace(), inputs.attachments);
  // First, because it teaches the redactor the sources' credentials.
  const live = openLiveSources({ policy, redactor, env: process.env, github: connection, isPublic, attachments });
  const { known } = redactor;
  const { repository } = connection;

  const threadOf = ({ title, body = null, created_at }: Issue, comments: IssueComment[]): Thread => ({
    issue: { title, body, created_at },
    comments,
    triggeredAt: trigger.time,
  });
  const read = (thread: Thread): Promise<Briefing> => reader({ kind: "brief", thread, repository, known });
  const uncommented = trigger.eventIssue && read(threadOf(trigger.eventIssue, []));

  const bench = workbench(checkout, policy, redactor, live, (files) => {
    const indexed = reader({ kind: "index", files, known });
    return (search) => Promise.all([reader({ kind: "find", search }), indexed]).then(([found]) => found);
  });
  // The search reports a failure.
  await bench.reading.shelf().catch(() => {});

  function brief(issue: Issue, comments: IssueComment[]): Promise<Briefing> {
    const thread = threadOf(issue, comments);
    const reading = (comments.length === 0 && uncommented) || read(thread);
    // The runbooks may keep the reader busy, or end it. That must cost no more than the runbooks.
    return withDeadline(READER_MS, undefined, () => reading).catch(async () =>
      (await import("../run/brief.ts")).briefOf(thread, repository, redactor),
    );
  }
  return { bench, brief };
}
