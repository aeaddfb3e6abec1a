import { context } from "@actions/github";
import { SettingsError } from "../core/errors.ts";
import type { Origin } from "../run/investigate.ts";
import { type Account, accountSchema, fetchIssue, type Issue, issueSchema } from "../run/issue.ts";
import type { LookupClient } from "../run/routes.ts";
import type { Inputs } from "./inputs.ts";
import type { Job } from "./job.ts";

export interface Trigger {
  sender: Account;
  number: number;
  isDispatch: boolean;
  /** When the sender acted. What was written later, they did not see. */
  time: string;
  /** Null on a dispatch, where the issue has to be fetched. */
  eventIssue: Issue | null;
}

export function readTrigger({ issueNumber }: Inputs): Trigger {
  const { payload, eventName, actor } = context;
  const now = new Date().toISOString();
  if (eventName === "workflow_dispatch" && issueNumber !== null) {
    const sender = accountSchema.safeParse(payload.sender).data ?? { login: actor };
    return {
      sender,
      number: issueNumber,
      isDispatch: true,
      time: now,
      eventIssue: null,
    };
  }
  const sender = accountSchema.safeParse(payload.sender).data;
  // The event's own copy: an edit made after the label does not reach the model.
  const issue = issueSchema.safeParse(payload.issue).data;
  if (!sender || !issue)
    throw new SettingsError("The event names no issue or no sender. Run this on GitHub's issues event.");
  return {
    sender,
    number: issue.number,
    isDispatch: false,
    time: issue.updated_at ?? now,
    eventIssue: issue,
  };
}

export async function issueOf({ eventIssue, number }: Trigger, github: LookupClient): Promise<Issue> {
  return eventIssue ?? fetchIssue(github, number);
}

export function originOf({ connection, runId, inputs }: Omit<Job, "checkout">, { sender, number }: Trigger): Origin {
  return { actor: sender.login, repository: connection.repository, issue: number, runId, dryRun: inputs.dryRun };
}
