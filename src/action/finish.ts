import { join } from "node:path";
import { messageOf, withoutStop } from "../core/errors.ts";
import { unsentRequests } from "../report/requests.ts";
import { type Ending, incomplete, NO_MODEL } from "../run/conclude.ts";
import { FILES, MAX_REPORT_CHARS } from "../run/folder.ts";
import { uploadFolder } from "./artifact.ts";
import { annotate, say, setOutputs, summarise } from "./runner.ts";
import { conclude, reportOf, type Session, updateJournal } from "./session.ts";

/** Never silent: whatever `work` throws, the run still ends with a report and an audit log. */
export async function runToEnd(
  session: Session,
  work: () => Promise<Ending>,
  { handsOnPlan = false } = {},
): Promise<void> {
  let ending = await work().catch((error: unknown) => incomplete("the run failed", messageOf(error)));
  await conclude(session, ending);

  const upload = await uploadSession(session);
  const needed = handsOnPlan && session.plan !== null;
  if (upload.problem && (upload.failed || needed)) {
    const reason = [ending.outcome === "incomplete" && withoutStop(ending.reason), upload.problem]
      .filter(Boolean)
      .join(". ");
    // What was found or opened stays in the report; only the outcome changes.
    const headline = ending.pullRequest
      ? "the audit log was not saved, but there is a pull request"
      : "the audit log was not saved";
    const next = needed
      ? "The plan cannot reach the apply job. Run it again, or make the change below yourself."
      : ending.next;
    const notes =
      ending.outcome === "escalated" && ending.reason ? [ending.reason, ...(ending.notes ?? [])] : ending.notes;
    // An alert that flaps while the artifact service is down must not buy an investigation each time.
    const atLimit = ending.atLimit || (ending.outcome !== "incomplete" && !needed);
    ending = { ...ending, outcome: "incomplete", headline, reason, next, notes, atLimit };
    await conclude(session, ending);
  } else if (upload.problem) session.notes.push(upload.problem);
  tellRunner(session, ending, upload.name);
}

export async function uploadSession(session: Session): Promise<{ name: string; problem?: string; failed?: true }> {
  try {
    const name = await uploadFolder(session.folder, session.journal.comment.issue, session.connection.patience);
    updateJournal(session, { uploaded: true });
    return name
      ? { name }
      : {
          name: "",
          problem:
            "There is no artifact service here, so the audit log was not uploaded. It stays at the audit-path output",
        };
  } catch (error) {
    return { name: "", problem: `The audit log could not be uploaded: ${messageOf(error)}`, failed: true };
  }
}

function tellRunner(session: Session, ending: Ending, artifact: string): void {
  const { audit, plan, journal, folder, notes } = session;
  summarise(reportOf(session, ending, MAX_REPORT_CHARS));
  if (journal.dryRun) summarise(unsentRequests(audit.records));
  updateJournal(session, { summarised: true });
  const open = ending.earlierPullRequest ?? (ending.outcome === "escalated" ? undefined : ending.pullRequest);
  setOutputs({
    outcome: ending.outcome,
    "pull-request-number": open?.number ?? "",
    "pull-request-url": open?.url ?? "",
    plan: plan && artifact ? `${artifact}:${plan.fingerprint}` : "",
    "audit-path": join(folder, FILES.audit),
    "audit-head": audit.head(),
    "artifact-name": artifact,
  });

  for (const text of notes) annotate("warning", text);
  if (ending.reason && ending.reason === NO_MODEL.reason) annotate("warning", ending.reason);
  const line = `${ending.outcome}: ${ending.headline}${open ? ` ${open.url}` : ""}`;
  if (ending.outcome === "incomplete") {
    annotate("error", `${line}: ${withoutStop(ending.reason)}. ${ending.next ?? ""}`.trim());
    process.exitCode = 1;
  } else say(line);
}
