// A second thread for the two slow jobs on text, so that they overlap with loading and with GitHub's first answers.
import { on } from "node:events";
import { type MessagePort, parentPort } from "node:worker_threads";
import { messageOf } from "../core/errors.ts";
import type { Incident } from "../incident/read.ts";
import { type Briefing, briefOf, type Thread } from "../run/brief.ts";
import { type Found, finderOf, type Search } from "../runbooks/finder.ts";
import type { RunbookFile } from "../runbooks/search.ts";
import { createRedactor } from "../text/redact.ts";

/** `known` holds the run's credentials, to be redacted. */
export type Task =
  | { kind: "brief"; thread: Thread; repository: string; known: string[] }
  | { kind: "index"; files: RunbookFile[]; known: string[] }
  | { kind: "find"; search: Search };

export interface Results {
  brief: Briefing;
  index: null;
  find: Found | null;
}

export type Answer = { result: Results[Task["kind"]] } | { error: string };

let find: ReturnType<typeof finderOf> | undefined;
let incident: Incident | undefined;

async function perform(task: Task): Promise<Results[Task["kind"]]> {
  if (task.kind === "find") return find?.(task.search) ?? null;
  const redactor = createRedactor(task.known);
  if (task.kind === "brief") {
    const briefing = await briefOf(task.thread, task.repository, redactor);
    incident = briefing.brief.incident;
    return briefing;
  }
  find = finderOf(task.files, redactor);
  // A search builds the parts of the index that it needs, and this one is about to be asked.
  if (incident) find({ query: { ...incident, body: incident.text }, budget: 0 });
  return null;
}

/** Code is slowest the first time that it runs, and at first there is nothing else to do. */
async function warmUp(): Promise<void> {
  const issue = { title: "Disks are filling", body: "- alertname = DiskFull\n\nSince 2026-01-01: https://a.example" };
  await briefOf({ issue, comments: [], triggeredAt: "" }, null, createRedactor());
}

async function serve(port: MessagePort): Promise<void> {
  await warmUp();
  for await (const [task] of on(port, "message")) {
    const answer: Answer = await perform(task).then(
      (result) => ({ result }),
      (error: unknown) => ({ error: messageOf(error) }),
    );
    port.postMessage(answer);
  }
}

if (parentPort) void serve(parentPort);
