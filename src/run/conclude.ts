// How each way that a run can end is put to a person.
import type { Applied } from "../apply/apply.ts";
import type { Diagnosis } from "../diagnose/diagnose.ts";
import { EFFECT_UNKNOWN } from "../github/error.ts";
import type { Conclusion } from "../report/report.ts";

export interface Ending extends Conclusion {
  outcome: "proposed" | "escalated" | "incomplete";
  /** An incomplete run that starts the cooldown all the same, since another would only spend as much again. */
  atLimit?: boolean;
}

export const INVESTIGATING: Conclusion = {
  outcome: "investigating",
  headline: "this comment will be updated with the findings",
};

export const NO_MODEL: Ending = {
  outcome: "escalated",
  headline: "a first look only",
  reason:
    "There is no model credential, so nothing was investigated. Set anthropic-api-key (in the CLI, ANTHROPIC_API_KEY).",
  next: "Start from the runbook and the timeline below.",
};

export function incomplete(
  headline: string,
  reason: string,
  next = "Take over from what is below, or run it again.",
): Ending {
  return { outcome: "incomplete", headline, reason, next };
}

export function refusedPlan(reason: string): Ending {
  return incomplete(
    "the plan was refused",
    reason,
    "Nothing was changed. Start a new run, or make the change yourself.",
  );
}

export function concludeDiagnosis(diagnosis: Diagnosis): Ending {
  if ("stopped" in diagnosis) {
    return {
      ...incomplete("the investigation did not finish", diagnosis.reason),
      atLimit: diagnosis.stopped === "limit",
    };
  }
  const notes = diagnosis.hurriedBy ? [`The investigation was cut short: ${diagnosis.hurriedBy}.`] : [];
  if (diagnosis.findings.outcome === "escalate")
    return { outcome: "escalated", headline: "a person needs to take over", notes };
  return { outcome: "proposed", headline: "a change is staged", notes };
}

export function concludeApply(applied: Applied, dryRun: boolean): Ending {
  if ("refused" in applied) return refusedPlan(applied.refused);
  const last = applied.performed.at(-1);
  const notes = applied.performed.flatMap((step) => step.notes ?? []);
  if (last?.status === "failed") {
    if (last.exitCode !== undefined)
      return { ...incomplete("a command failed", last.text, "See under Notes what ran and what did not."), notes };
    const { text, advice = "Run it again, or make the change below yourself.", comparePage } = last;
    const ending =
      comparePage && text.endsWith(EFFECT_UNKNOWN)
        ? incomplete(
            "the pull request may or may not be open",
            text,
            "Run it again: it finds the pull request, or opens it.",
          )
        : incomplete("the pull request could not be opened", text, advice);
    return { ...ending, comparePage, notes };
  }
  if (last?.status === "declined") {
    const { text: reason, pullRequest } = last;
    const next = "Decide whether the change below is wanted after all.";
    return { outcome: "escalated", headline: "this change was proposed before", reason, pullRequest, next };
  }
  const standing = applied.performed.find((step) => step.status === "standing");
  if (standing) {
    const { pullRequest, sameChange } = standing;
    if (sameChange) {
      const next = "Review the open pull request.";
      return { outcome: "proposed", headline: "a pull request is already open", pullRequest, next, notes };
    }
    return {
      outcome: "proposed",
      headline: "this run disagrees with the open pull request",
      pullRequest,
      next: "Compare the two changes before you merge anything. If the one below is right, close the open pull request and run this again.",
      notes: [
        "This run arrived at a different change, shown above. It was not proposed: an incident has one open pull request.",
      ],
    };
  }
  if (dryRun)
    return {
      outcome: "proposed",
      headline: "a change is staged (dry run)",
      next: "Review the change below. Nothing was written.",
    };
  const [pullRequest] = applied.performed.flatMap((step) => (step.status === "done" && step.pullRequest) || []);
  if (!pullRequest) return { outcome: "proposed", headline: "the staged commands ran", notes };
  return {
    outcome: "proposed",
    headline: "pull request",
    pullRequest,
    next: "Review the pull request, and merge it if it is right.",
    notes,
  };
}
