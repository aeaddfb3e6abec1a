import { type AuditRecord, recordsOf } from "../audit/records.ts";
import { readChain } from "../audit/verify.ts";
import { messageOf, Refusal, SettingsError } from "../core/errors.ts";
import { parsePlan, type SealedPlan } from "../core/plan.ts";
import { lowerRung } from "../core/risk.ts";
import type { Approver } from "../gate/decide.ts";
import { gitHubReader } from "../github/client.ts";
import { whyNoAuthority, writeAccess } from "../run/authority.ts";
import { type Ending, incomplete, refusedPlan } from "../run/conclude.ts";
import { environmentReview } from "../run/environment-approval.ts";
import { FILES, readIfThere, writePlan } from "../run/folder.ts";
import { type Origin, runEntry } from "../run/investigate.ts";
import { markerOf, withoutMarker } from "../run/marker.ts";
import { LOOKUP_ROUTES, type LookupClient } from "../run/routes.ts";
import { listComments, ownComments } from "../run/thread.ts";
import { downloadArtifact } from "./artifact.ts";
import { runToEnd } from "./finish.ts";
import type { Inputs } from "./inputs.ts";
import { baseBranchOf, cancellation, type Job, openJob } from "./job.ts";
import { performPlan, standingApproval } from "./perform.ts";
import { type Session, startSession, updateJournal } from "./session.ts";
import { issueOf, originOf, readTrigger } from "./trigger.ts";

/** As much of the first job's work as passed its checks, and what stopped the rest. */
type Delivery = { chain?: { text: string; records: AuditRecord[] } } & ({ plan: SealedPlan } | { problem: unknown });

/** The second of two jobs. It holds the write token and no key, and trusts nothing that the first job says. */
export async function applyMode(inputs: Inputs): Promise<void> {
  const [, artifact, fingerprint] = /^([\w.-]+):([0-9a-f]{64})$/.exec(inputs.plan) ?? [];
  if (!artifact || !fingerprint) {
    throw new SettingsError(
      "The input plan must be the diagnose job's plan output, <artifact name>:<fingerprint>. Run this job only if that is not empty.",
    );
  }
  const trigger = readTrigger(inputs);
  const job = await openJob(inputs);
  const { policy, connection } = job;
  const explicit = policy.approval["pull-requests"] === "explicit";
  if (explicit && !inputs.environment) {
    throw new SettingsError(
      "approval.pull-requests is explicit, so the input environment must name the job's Environment.",
    );
  }
  baseBranchOf(job);

  const cancelled = cancellation();
  const github = gitHubReader(connection, LOOKUP_ROUTES);
  const origin = originOf(job, trigger);
  const delivery = await receive(job, origin, artifact, fingerprint);
  const session = startSession(job, trigger.number, delivery.chain);
  const rung = "plan" in delivery ? lowerRung(job.rung, delivery.plan.plan.rung) : job.rung;
  session.audit.append(runEntry(origin, job.checkout.commit, policy, rung));

  await runToEnd(session, async (): Promise<Ending> => {
    await takeOverComment(github, session, !delivery.chain);
    if ("problem" in delivery) {
      const reason = messageOf(delivery.problem);
      return delivery.problem instanceof Refusal
        ? refusedPlan(reason)
        : incomplete("the plan could not be downloaded", reason);
    }
    const { plan } = delivery;
    session.plan = plan;
    writePlan(session.folder, plan.plan);
    updateJournal(session, { links: { ...job.links, base: plan.plan.base } });

    const outsider = await whyNoAuthority(
      trigger.sender,
      (await issueOf(trigger, github)).user,
      policy,
      writeAccess(github),
    );
    if (outsider) return refusedPlan(outsider);
    if (!explicit && inputs.environment) {
      session.notes.push(
        "The input environment was not checked, because approval.pull-requests is standing. Set it to explicit.",
      );
    }
    if (!explicit) return performPlan(job, session, plan, standingApproval(trigger.sender.login), cancelled);

    const review = await environmentReview(
      github,
      { ...job, environment: inputs.environment },
      plan.plan,
      policy.approval["expires-minutes"],
    );
    const answer =
      "approvedBy" in review
        ? { by: review.approvedBy }
        : "refused" in review
          ? review
          : { refused: `${review.rejectedBy} rejected the plan` };
    const approver: Approver = () => answer;
    const ending = await performPlan(job, session, plan, approver, cancelled);
    if (!("rejectedBy" in review)) return ending;
    return {
      outcome: "escalated",
      headline: "the plan was rejected",
      reason: `${review.rejectedBy} rejected the plan.`,
      next: "Nothing was changed. Take over from what is below.",
    };
  });
}

async function receive(job: Job, origin: Origin, artifact: string, fingerprint: string): Promise<Delivery> {
  let chain: Delivery["chain"];
  try {
    const folder = await downloadArtifact(artifact, job.connection.patience);
    const text = readIfThere(folder, FILES.audit) ?? "";
    const { records, broken } = readChain(text);
    if (broken) throw new Refusal(`the audit chain is broken: ${broken}`);
    const [run] = recordsOf(records, "run");
    requireSameOrigin("audit log", run, origin, ["repository", "issue", "runId", "actor"]);
    chain = { text: `${text.trimEnd()}\n`, records };
    if (run?.dryRun && !origin.dryRun) throw new Refusal("the plan comes from a dry run");

    const sealed = parsePlan(readIfThere(folder, FILES.plan) ?? "");
    if (sealed.fingerprint !== fingerprint)
      throw new Refusal("plan.json does not match the fingerprint in the plan input");
    requireSameOrigin("plan", sealed.plan, origin, ["repository", "issue", "runId"]);
    return { chain, plan: sealed };
  } catch (problem) {
    return { chain, problem };
  }
}

function requireSameOrigin(
  what: string,
  claimed: Partial<Origin> | undefined,
  own: Origin,
  keys: (keyof Origin)[],
): void {
  const key = keys.find((name) => claimed?.[name] !== own[name]);
  if (key)
    throw new Refusal(
      `the ${what} belongs to another ${key === "runId" ? "run" : key} (${claimed?.[key]}, not ${own[key]})`,
    );
}

/** The first job's comment becomes this job's. If it cannot be found, this job writes one of its own. */
async function takeOverComment(github: LookupClient, session: Session, keepText: boolean): Promise<void> {
  const { comment } = session.journal;
  const edited = recordsOf(session.audit.records, "request").flatMap(
    ({ path }) => /\/issues\/comments\/(\d+)$/.exec(path ?? "")?.[1] ?? [],
  );
  const thread = await listComments(github, comment.issue).catch((error: unknown) => {
    session.notes.push(`The first job's comment could not be looked up: ${messageOf(error)}`);
    return [];
  });
  const own = await ownComments(
    github,
    thread,
    ({ id, body }) => markerOf(body)?.run === comment.run && (keepText || edited.includes(String(id))),
  );
  const found = own.at(-1);
  if (found)
    updateJournal(session, {
      comment: { ...comment, id: found.id },
      earlierReport: keepText ? withoutMarker(found.body) : "",
    });
}
