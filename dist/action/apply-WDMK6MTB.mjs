import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);globalThis.__zod_globalConfig??={jitless:true};
import {
  originOf,
  performPlan,
  readTrigger,
  runEntry,
  standingApproval,
  whyNoAuthority,
  writeAccess
} from "./chunk-WPQLLS7V.mjs";
import {
  readChain
} from "./chunk-67H22UEP.mjs";
import {
  FILES,
  LOOKUP_ROUTES,
  accountSchema,
  downloadArtifact,
  incomplete,
  isBot,
  listComments,
  markerOf,
  ownComments,
  readIfThere,
  refusedPlan,
  runToEnd,
  startSession,
  updateJournal,
  withoutMarker,
  writePlan
} from "./chunk-PDUVQLH4.mjs";
import {
  baseBranchOf,
  cancellation,
  openJob
} from "./chunk-BDURJ2SM.mjs";
import "./chunk-A6SD7C7H.mjs";
import "./chunk-WJJR2SB3.mjs";
import {
  parsePlan,
  recordsOf
} from "./chunk-OXU2SICC.mjs";
import {
  array,
  gitHubReader,
  lowerRung,
  object,
  string
} from "./chunk-6TT5S224.mjs";
import "./chunk-MOTCSJO7.mjs";
import "./chunk-EIEC7374.mjs";
import "./chunk-TN6YYUMF.mjs";
import "./chunk-26BX3LXY.mjs";
import "./chunk-WSPISMSR.mjs";
import "./chunk-RJCUI4OS.mjs";
import {
  Refusal,
  SettingsError,
  messageOf
} from "./chunk-PYRPH36Y.mjs";
import "./chunk-6DLHRK25.mjs";

// src/run/environment-approval.ts
var reviewsSchema = array(
  object({ state: string(), user: accountSchema, environments: array(object({ name: string() })) })
);
async function environmentReview(github, job, plan, expiresMinutes) {
  if (job.attempt > 1) return { refused: "this is a re-run, and GitHub does not say which attempt was approved" };
  const all = await github.get(
    "GET /repos/{owner}/{repo}/actions/runs/{run_id}/approvals",
    { run_id: job.runId },
    reviewsSchema
  );
  const reviews = all.filter(
    ({ environments }) => environments.some(({ name }) => name.toLowerCase() === job.environment.toLowerCase())
  );
  const rejection = reviews.find(({ state }) => state === "rejected");
  if (rejection) return { rejectedBy: rejection.user.login };
  const approval = reviews.find(({ state, user }) => state === "approved" && !isBot(user));
  if (!approval) {
    return {
      refused: `this run has no approval of the environment "${job.environment}" by a person. Give that environment required reviewers`
    };
  }
  const age = (Date.now() - Date.parse(plan.createdAt)) / 6e4;
  if (Math.abs(age) > expiresMinutes) {
    return {
      refused: `the plan has expired: it is ${Math.round(age)} minutes old, and approval.expires-minutes is ${expiresMinutes}`
    };
  }
  return { approvedBy: approval.user.login };
}

// src/action/apply.ts
async function applyMode(inputs) {
  const [, artifact, fingerprint] = /^([\w.-]+):([0-9a-f]{64})$/.exec(inputs.plan) ?? [];
  if (!artifact || !fingerprint) {
    throw new SettingsError(
      "The input plan must be the diagnose job's plan output, <artifact name>:<fingerprint>. Run this job only if that is not empty."
    );
  }
  const trigger = readTrigger(inputs);
  const job = await openJob(inputs);
  const { policy, connection } = job;
  const explicit = policy.approval["pull-requests"] === "explicit";
  if (explicit && !inputs.environment) {
    throw new SettingsError(
      "approval.pull-requests is explicit, so the input environment must name the job's Environment."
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
  await runToEnd(session, async () => {
    await takeOverComment(github, session, !delivery.chain);
    if ("problem" in delivery) {
      const reason = messageOf(delivery.problem);
      return delivery.problem instanceof Refusal ? refusedPlan(reason) : incomplete("the plan could not be downloaded", reason);
    }
    const { plan } = delivery;
    session.plan = plan;
    writePlan(session.folder, plan.plan);
    updateJournal(session, { links: { ...job.links, base: plan.plan.base } });
    const outsider = await whyNoAuthority(
      trigger.sender,
      (await trigger.issue(github)).user,
      policy,
      writeAccess(github)
    );
    if (outsider) return refusedPlan(outsider);
    if (!explicit && inputs.environment) {
      session.notes.push(
        "The input environment was not checked, because approval.pull-requests is standing. Set it to explicit."
      );
    }
    if (!explicit) return performPlan(job, session, plan, standingApproval(trigger.sender.login), cancelled);
    const review = await environmentReview(
      github,
      { ...job, environment: inputs.environment },
      plan.plan,
      policy.approval["expires-minutes"]
    );
    const answer = "approvedBy" in review ? { by: review.approvedBy } : "refused" in review ? review : { refused: `${review.rejectedBy} rejected the plan` };
    const approver = () => answer;
    const ending = await performPlan(job, session, plan, approver, cancelled);
    if (!("rejectedBy" in review)) return ending;
    return {
      outcome: "escalated",
      headline: "the plan was rejected",
      reason: `${review.rejectedBy} rejected the plan.`,
      next: "Nothing was changed. Take over from what is below."
    };
  });
}
async function receive(job, origin, artifact, fingerprint) {
  let chain;
  try {
    const folder = await downloadArtifact(artifact, job.connection.patience);
    const text = readIfThere(folder, FILES.audit) ?? "";
    const { records, broken } = readChain(text);
    if (broken) throw new Refusal(`the audit chain is broken: ${broken}`);
    const [run] = recordsOf(records, "run");
    requireSameOrigin("audit log", run, origin, ["repository", "issue", "runId", "actor"]);
    chain = { text: `${text.trimEnd()}
`, records };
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
function requireSameOrigin(what, claimed, own, keys) {
  const key = keys.find((name) => claimed?.[name] !== own[name]);
  if (key)
    throw new Refusal(
      `the ${what} belongs to another ${key === "runId" ? "run" : key} (${claimed?.[key]}, not ${own[key]})`
    );
}
async function takeOverComment(github, session, keepText) {
  const { comment } = session.journal;
  const edited = recordsOf(session.audit.records, "request").flatMap(
    ({ path }) => /\/issues\/comments\/(\d+)$/.exec(path ?? "")?.[1] ?? []
  );
  const thread = await listComments(github, comment.issue).catch((error) => {
    session.notes.push(`The first job's comment could not be looked up: ${messageOf(error)}`);
    return [];
  });
  const own = await ownComments(
    github,
    thread,
    ({ id, body }) => markerOf(body)?.run === comment.run && (keepText || edited.includes(String(id)))
  );
  const found = own.at(-1);
  if (found)
    updateJournal(session, {
      comment: { ...comment, id: found.id },
      earlierReport: keepText ? withoutMarker(found.body) : ""
    });
}
export {
  applyMode
};
