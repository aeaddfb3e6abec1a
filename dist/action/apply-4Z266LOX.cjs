"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  applyMode: () => applyMode
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_6CG32PL7 = require("./chunk-6CG32PL7.cjs");
var import_chunk_D3XI5XTH = require("./chunk-D3XI5XTH.cjs");
var import_chunk_KFIQQ2HI = require("./chunk-KFIQQ2HI.cjs");
var import_chunk_S32UJV26 = require("./chunk-S32UJV26.cjs");
var import_chunk_ZRAXA753 = require("./chunk-ZRAXA753.cjs");
var import_chunk_AQF2YNTY = require("./chunk-AQF2YNTY.cjs");
var import_chunk_4V4J2SUK = require("./chunk-4V4J2SUK.cjs");
var import_chunk_YPT6XVME = require("./chunk-YPT6XVME.cjs");
var import_chunk_AQDTYN5L = require("./chunk-AQDTYN5L.cjs");
var import_chunk_KYKCMXT6 = require("./chunk-KYKCMXT6.cjs");
var import_chunk_LGD62YAW = require("./chunk-LGD62YAW.cjs");
var import_chunk_AO5QEBTE = require("./chunk-AO5QEBTE.cjs");
var import_chunk_QX72X4II = require("./chunk-QX72X4II.cjs");
var import_chunk_PHQPZGSQ = require("./chunk-PHQPZGSQ.cjs");
var import_chunk_VK7JB4RJ = require("./chunk-VK7JB4RJ.cjs");
var import_chunk_PWYE46ZS = require("./chunk-PWYE46ZS.cjs");
var import_chunk_HMO6VYD4 = require("./chunk-HMO6VYD4.cjs");
var import_chunk_M2TPCSKG = require("./chunk-M2TPCSKG.cjs");
var import_chunk_XYTIFT5B = require("./chunk-XYTIFT5B.cjs");
var import_chunk_2UNYLRUY = require("./chunk-2UNYLRUY.cjs");
var import_chunk_OJUNDWU5 = require("./chunk-OJUNDWU5.cjs");
var import_chunk_LN7GWQSG = require("./chunk-LN7GWQSG.cjs");
var import_chunk_4YBNMTBA = require("./chunk-4YBNMTBA.cjs");
var import_chunk_H3N3YKJC = require("./chunk-H3N3YKJC.cjs");
globalThis.__zod_globalConfig ??= { jitless: true };
//! src/run/environment-approval.ts
var reviewsSchema = (0, import_chunk_AO5QEBTE.array)(
  (0, import_chunk_AO5QEBTE.object)({ state: (0, import_chunk_AO5QEBTE.string)(), user: import_chunk_S32UJV26.accountSchema, environments: (0, import_chunk_AO5QEBTE.array)((0, import_chunk_AO5QEBTE.object)({ name: (0, import_chunk_AO5QEBTE.string)() })) })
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
  const approval = reviews.find(({ state, user }) => state === "approved" && !(0, import_chunk_S32UJV26.isBot)(user));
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
//! src/action/apply.ts
async function applyMode(inputs) {
  const [, artifact, fingerprint] = /^([\w.-]+):([0-9a-f]{64})$/.exec(inputs.plan) ?? [];
  if (!artifact || !fingerprint) {
    throw new import_chunk_LN7GWQSG.SettingsError(
      "The input plan must be the diagnose job's plan output, <artifact name>:<fingerprint>. Run this job only if that is not empty."
    );
  }
  const trigger = (0, import_chunk_KFIQQ2HI.readTrigger)(inputs);
  const job = await (0, import_chunk_AQF2YNTY.openJob)(inputs);
  const { policy, connection } = job;
  const explicit = policy.approval["pull-requests"] === "explicit";
  if (explicit && !inputs.environment) {
    throw new import_chunk_LN7GWQSG.SettingsError(
      "approval.pull-requests is explicit, so the input environment must name the job's Environment."
    );
  }
  (0, import_chunk_AQF2YNTY.baseBranchOf)(job);
  const cancelled = (0, import_chunk_AQF2YNTY.cancellation)();
  const github = (0, import_chunk_AO5QEBTE.gitHubReader)(connection, import_chunk_S32UJV26.LOOKUP_ROUTES);
  const origin = (0, import_chunk_KFIQQ2HI.originOf)(job, trigger);
  const delivery = await receive(job, origin, artifact, fingerprint);
  const session = (0, import_chunk_S32UJV26.startSession)(job, trigger.number, delivery.chain);
  const rung = "plan" in delivery ? (0, import_chunk_AO5QEBTE.lowerRung)(job.rung, delivery.plan.plan.rung) : job.rung;
  session.audit.append((0, import_chunk_KFIQQ2HI.runEntry)(origin, job.checkout.commit, policy, rung));
  await (0, import_chunk_S32UJV26.runToEnd)(session, async () => {
    await takeOverComment(github, session, !delivery.chain);
    if ("problem" in delivery) {
      const reason = (0, import_chunk_LN7GWQSG.messageOf)(delivery.problem);
      return delivery.problem instanceof import_chunk_LN7GWQSG.Refusal ? (0, import_chunk_ZRAXA753.refusedPlan)(reason) : (0, import_chunk_ZRAXA753.incomplete)("the plan could not be downloaded", reason);
    }
    const { plan } = delivery;
    session.plan = plan;
    (0, import_chunk_S32UJV26.writePlan)(session.folder, plan.plan);
    (0, import_chunk_S32UJV26.updateJournal)(session, { links: { ...job.links, base: plan.plan.base } });
    const outsider = await (0, import_chunk_KFIQQ2HI.whyNoAuthority)(
      trigger.sender,
      (await (0, import_chunk_KFIQQ2HI.issueOf)(trigger, github)).user,
      policy,
      (0, import_chunk_KFIQQ2HI.writeAccess)(github)
    );
    if (outsider) return (0, import_chunk_ZRAXA753.refusedPlan)(outsider);
    if (!explicit && inputs.environment) {
      session.notes.push(
        "The input environment was not checked, because approval.pull-requests is standing. Set it to explicit."
      );
    }
    if (!explicit) return (0, import_chunk_D3XI5XTH.performPlan)(job, session, plan, (0, import_chunk_D3XI5XTH.standingApproval)(trigger.sender.login), cancelled);
    const review = await environmentReview(
      github,
      { ...job, environment: inputs.environment },
      plan.plan,
      policy.approval["expires-minutes"]
    );
    const answer = "approvedBy" in review ? { by: review.approvedBy } : "refused" in review ? review : { refused: `${review.rejectedBy} rejected the plan` };
    const approver = () => answer;
    const ending = await (0, import_chunk_D3XI5XTH.performPlan)(job, session, plan, approver, cancelled);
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
    const folder = await (0, import_chunk_S32UJV26.downloadArtifact)(artifact, job.connection.patience);
    const text = (0, import_chunk_S32UJV26.readIfThere)(folder, import_chunk_S32UJV26.FILES.audit) ?? "";
    const { records, broken } = (0, import_chunk_6CG32PL7.readChain)(text);
    if (broken) throw new import_chunk_LN7GWQSG.Refusal(`the audit chain is broken: ${broken}`);
    const [run] = (0, import_chunk_KYKCMXT6.recordsOf)(records, "run");
    requireSameOrigin("audit log", run, origin, ["repository", "issue", "runId", "actor"]);
    chain = { text: `${text.trimEnd()}
`, records };
    if (run?.dryRun && !origin.dryRun) throw new import_chunk_LN7GWQSG.Refusal("the plan comes from a dry run");
    const sealed = (0, import_chunk_KYKCMXT6.parsePlan)((0, import_chunk_S32UJV26.readIfThere)(folder, import_chunk_S32UJV26.FILES.plan) ?? "");
    if (sealed.fingerprint !== fingerprint)
      throw new import_chunk_LN7GWQSG.Refusal("plan.json does not match the fingerprint in the plan input");
    requireSameOrigin("plan", sealed.plan, origin, ["repository", "issue", "runId"]);
    return { chain, plan: sealed };
  } catch (problem) {
    return { chain, problem };
  }
}
function requireSameOrigin(what, claimed, own, keys) {
  const key = keys.find((name) => claimed?.[name] !== own[name]);
  if (key)
    throw new import_chunk_LN7GWQSG.Refusal(
      `the ${what} belongs to another ${key === "runId" ? "run" : key} (${claimed?.[key]}, not ${own[key]})`
    );
}
async function takeOverComment(github, session, keepText) {
  const { comment } = session.journal;
  const edited = (0, import_chunk_KYKCMXT6.recordsOf)(session.audit.records, "request").flatMap(
    ({ path }) => /\/issues\/comments\/(\d+)$/.exec(path ?? "")?.[1] ?? []
  );
  const thread = await (0, import_chunk_S32UJV26.listComments)(github, comment.issue).catch((error) => {
    session.notes.push(`The first job's comment could not be looked up: ${(0, import_chunk_LN7GWQSG.messageOf)(error)}`);
    return [];
  });
  const own = await (0, import_chunk_S32UJV26.ownComments)(
    github,
    thread,
    ({ id, body }) => (0, import_chunk_S32UJV26.markerOf)(body)?.run === comment.run && (keepText || edited.includes(String(id)))
  );
  const found = own.at(-1);
  if (found)
    (0, import_chunk_S32UJV26.updateJournal)(session, {
      comment: { ...comment, id: found.id },
      earlierReport: keepText ? (0, import_chunk_S32UJV26.withoutMarker)(found.body) : ""
    });
}
