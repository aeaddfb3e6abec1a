import { context } from "@actions/github";
import { SettingsError } from "../core/errors.ts";
import type { Inputs } from "./inputs.ts";

/** Why this event starts no run, or null. It needs no request, and runs before anything large is loaded. */
export function whyNotOurEvent({ labels, issueNumber, mode }: Inputs): string | null {
  const { eventName, payload } = context;
  if (eventName === "workflow_dispatch") {
    if (issueNumber === null) throw new SettingsError("A workflow_dispatch run needs the input issue-number.");
    return null;
  }
  if (eventName !== "issues") {
    throw new SettingsError(
      `The mode ${mode} runs on issues and workflow_dispatch events, not on ${eventName}. Change the workflow's "on".`,
    );
  }
  const isOurs = (label: { name?: unknown } | undefined): boolean => labels.includes(String(label?.name).toLowerCase());
  const wanted = labels.join(", ");
  if (payload.action === "labeled")
    return isOurs(payload.label) ? null : `the label "${payload.label?.name}" is not one of: ${wanted}`;
  if (payload.action === "reopened")
    return payload.issue?.labels?.some(isOurs) ? null : `the reopened issue has no label of: ${wanted}`;
  return `the issue was ${payload.action}, not labeled or reopened`;
}
