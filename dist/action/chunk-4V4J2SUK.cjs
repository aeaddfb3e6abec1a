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
  actionExecutors: () => actionExecutors,
  apply: () => apply
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_AQDTYN5L = require("./chunk-AQDTYN5L.cjs");
var import_chunk_KYKCMXT6 = require("./chunk-KYKCMXT6.cjs");
var import_chunk_AO5QEBTE = require("./chunk-AO5QEBTE.cjs");
var import_chunk_M2TPCSKG = require("./chunk-M2TPCSKG.cjs");
var import_chunk_2UNYLRUY = require("./chunk-2UNYLRUY.cjs");
var import_chunk_LN7GWQSG = require("./chunk-LN7GWQSG.cjs");
var import_node_buffer = require("node:buffer");
globalThis.__zod_globalConfig ??= { jitless: true };
//! src/apply/provenance.ts
function requireProvenance(plan, records) {
  const head = records.findIndex(({ hash }) => hash === plan.auditHead);
  if (head < 0) throw new import_chunk_LN7GWQSG.Refusal("the audit log does not hold the plan's auditHead");
  const before = records.slice(0, head + 1);
  const after = records.slice(head + 1);
  const applying = (0, import_chunk_KYKCMXT6.recordsOf)(after, "attempt").filter(({ phase }) => phase === "apply").map(({ seq }) => seq);
  const addsToInvestigation = (record) => record.type === "model" || record.type === "attempt" && !applying.includes(record.seq) || record.type === "result" && (record.facts !== void 0 || !applying.includes(record.attempt));
  if (after.some(addsToInvestigation)) throw new import_chunk_LN7GWQSG.Refusal("the audit log goes on investigating after the plan was made");
  const [run] = (0, import_chunk_KYKCMXT6.recordsOf)(before, "run");
  for (const key of ["repository", "issue", "runId", "base", "rung", "policyHash"]) {
    if (plan[key] !== run?.[key]) throw new import_chunk_LN7GWQSG.Refusal(`the plan's ${key} differs from its audit log's`);
  }
  const allowed = (0, import_chunk_KYKCMXT6.recordsOf)(before, "attempt").filter((attempt) => attempt.allowed);
  const staged = new Set(allowed.map(({ tool, args }) => (0, import_chunk_AO5QEBTE.hashOf)([tool, args])));
  const calls = plan.calls.map(({ name, input }) => (0, import_chunk_AO5QEBTE.hashOf)([name, input]));
  if (!calls.every((call) => staged.has(call)) || new Set(calls).size < calls.length) {
    throw new import_chunk_LN7GWQSG.Refusal("the plan holds a call that its audit log never staged");
  }
  const findings = (0, import_chunk_KYKCMXT6.recordsOf)(before, "result").find(({ facts }) => facts?.findings)?.facts?.findings;
  if (findings?.outcome !== "propose" || (0, import_chunk_AO5QEBTE.hashOf)(findings) !== (0, import_chunk_AO5QEBTE.hashOf)(plan.findings)) {
    throw new import_chunk_LN7GWQSG.Refusal("the plan's findings differ from its audit log's");
  }
}
//! src/apply/apply.ts
async function apply(sealed, setup) {
  let steps;
  try {
    steps = await rebuild(sealed, setup);
    requireProvenance(sealed.plan, setup.audit.records);
    setup.beforeActing?.(steps.map(({ effect }) => effect));
  } catch (error) {
    if (error instanceof import_chunk_LN7GWQSG.Refusal) return { refused: setup.redactor.redact(error.message) };
    throw error;
  }
  const performed = [];
  for (const { attempt, run } of steps) {
    const started = performance.now();
    const result = await run().catch((error) => ({ status: "failed", text: (0, import_chunk_LN7GWQSG.messageOf)(error) }));
    const status = result.status === "failed" ? "failed" : result.status === "declined" ? "denied" : "ok";
    const durationMs = Math.round(performance.now() - started);
    setup.audit.append({ type: "result", attempt, status, text: result.text, exitCode: result.exitCode, durationMs });
    performed.push((0, import_chunk_2UNYLRUY.redactDeep)(setup.redactor, result));
    if (status !== "ok") break;
  }
  return { performed };
}
async function rebuild(sealed, setup) {
  const { plan } = sealed;
  const { policy, redactor, audit, approver } = setup;
  if (plan.policyHash !== policy.hash) throw new import_chunk_LN7GWQSG.Refusal("the policy has changed since the plan was made");
  if (!await (0, import_chunk_AQDTYN5L.isOnFirstParentHistory)(setup.repository, plan.base)) {
    const hint = setup.repository.shallow ? `, and ${import_chunk_AQDTYN5L.SHALLOW_ADVICE}` : "";
    throw new import_chunk_LN7GWQSG.Refusal(
      `the plan's base ${plan.base.slice(0, 7)} is not on the checked-out commit's first-parent history${hint}`
    );
  }
  const repository = setup.repository.at(plan.base);
  const bench = (0, import_chunk_AQDTYN5L.workbench)(repository, policy, redactor);
  const rung = (0, import_chunk_AO5QEBTE.lowerRung)((0, import_chunk_AO5QEBTE.lowerRung)(plan.rung, setup.rung), policy["max-rung"]);
  const casebook = { incident: { title: "", body: "" }, passages: [], staged: [] };
  const gate = (0, import_chunk_AQDTYN5L.createGate)({ phase: "apply", rung, bench, casebook, audit, approver });
  const steps = [];
  for (const { name, input } of plan.calls) {
    const isRead = bench.tools.some((tool) => tool.name === name && tool.risk === "read_only");
    const {
      effect,
      attempt,
      refusal,
      approvedBy = null
    } = await gate({ name, input }, { notRun: isRead ? "a plan holds no reads" : void 0 });
    if (!effect) throw new import_chunk_LN7GWQSG.Refusal(`BLOCKED by policy: ${refusal}`);
    steps.push({ attempt, effect, run: executorFor(effect, setup.executors, { ...sealed, repository, approvedBy }) });
  }
  if ((0, import_chunk_AO5QEBTE.hashOf)(steps.map(({ effect }) => (0, import_chunk_KYKCMXT6.planned)(effect))) !== (0, import_chunk_AO5QEBTE.hashOf)(plan.effects)) {
    throw new import_chunk_LN7GWQSG.Refusal("the plan's effects differ from what its calls make of the base commit");
  }
  if (plan.effects.filter(({ kind }) => kind === "pull_request").length > 1) {
    throw new import_chunk_LN7GWQSG.Refusal("the plan holds more than one pull request");
  }
  return steps;
}
function executorFor(effect, executors, assignment) {
  const { pull_request: open, command: run } = executors;
  if (open && isPullRequest(effect)) return () => open(effect, assignment);
  if (run && isRunnableCommand(effect)) return () => run(effect);
  throw new import_chunk_LN7GWQSG.Refusal(`nothing here may perform this ${effect.risk} ${effect.kind.replace("_", " ")}`);
}
function isPullRequest(effect) {
  return effect.kind === "pull_request" && effect.risk === "reversible";
}
function isRunnableCommand(effect) {
  return effect.kind === "command" && (effect.risk === "reversible" || effect.risk === "significant");
}
//! src/report/pull-request.ts
function pullRequestBody({ plan, effect, approvedBy, records, links }) {
  const digest = (0, import_chunk_KYKCMXT6.digestOf)(records);
  const unchecked = effect.files.filter(({ syntax }) => syntax === "unchecked").map(({ path }) => (0, import_chunk_M2TPCSKG.code)(path));
  const reverted = effect.reverts.map((commit) => (0, import_chunk_KYKCMXT6.sourceLink)(links, { kind: "commit", label: "", commit }));
  return (0, import_chunk_KYKCMXT6.fitted)(import_chunk_KYKCMXT6.MAX_BODY_CHARS, (pen) => [
    (0, import_chunk_KYKCMXT6.bullets)(
      [
        `**Cause:** ${pen.line(digest.findings?.cause ?? "")}`,
        `**Confidence:** ${digest.findings?.confidence}`,
        reverted.length > 0 ? `**Reverts:** ${reverted.join(", ")}` : "",
        plan.issue === null ? "" : `**Incident:** Refs #${plan.issue}`
      ].filter(Boolean)
    ),
    "A model proposed this change. Code checked that each quote is real, not that the conclusion is right.",
    unchecked.length > 0 ? `**Syntax was not checked** in ${pen.some(unchecked, 20, (path) => path).join(", ")}.` : "",
    (0, import_chunk_KYKCMXT6.listSection)("Warnings", digest.findings?.warnings, pen),
    (0, import_chunk_KYKCMXT6.evidenceSection)(digest, links, pen),
    (0, import_chunk_KYKCMXT6.listSection)("Ruled out", digest.findings?.ruled_out, pen),
    (0, import_chunk_KYKCMXT6.section)("How to undo it", pen.line(effect.undo, 2e3)),
    (0, import_chunk_KYKCMXT6.stepsSection)(digest.findings, pen),
    (0, import_chunk_KYKCMXT6.runbookSection)(digest, links, pen),
    (0, import_chunk_KYKCMXT6.uncheckedSection)(digest, pen),
    (0, import_chunk_KYKCMXT6.refusedSection)(digest, pen),
    (0, import_chunk_KYKCMXT6.checkedSection)(digest, pen),
    `${(0, import_chunk_KYKCMXT6.footer)(digest, links)}${approvedBy ? ` \xB7 approval ${(0, import_chunk_M2TPCSKG.code)(approvedBy)}` : ""}`
  ]);
}
//! src/apply/branch.ts
var object2 = (0, import_chunk_AO5QEBTE.object)({ sha: (0, import_chunk_AO5QEBTE.string)().min(1) });
var reference = (0, import_chunk_AO5QEBTE.object)({ object: object2 });
var commitReply = (0, import_chunk_AO5QEBTE.object)({ tree: object2, parents: (0, import_chunk_AO5QEBTE.array)(object2) });
async function createCommit(github, repository, changes, message) {
  const tree = await createTree(github, repository, changes);
  const commit = { message, tree, parents: [repository.commit] };
  return (await github.write("POST /repos/{owner}/{repo}/git/commits", commit, object2)).sha;
}
async function createTree(github, { git, commit }, changes) {
  const tree = [];
  for (const { path, before, after } of changes) {
    const entry = { path, mode: (after ?? before)?.mode, type: "blob" };
    if (!after) tree.push({ ...entry, sha: null });
    else if ((0, import_node_buffer.isUtf8)(after.bytes) && after.bytes.length > 0) tree.push({ ...entry, content: after.bytes.toString() });
    else {
      const blob = { content: after.bytes.toString("base64"), encoding: "base64" };
      tree.push({ ...entry, sha: (await github.write("POST /repos/{owner}/{repo}/git/blobs", blob, object2)).sha });
    }
  }
  const baseTree = (await git(["rev-parse", `${commit}^{tree}`])).toString().trim();
  return (await github.write("POST /repos/{owner}/{repo}/git/trees", { base_tree: baseTree, tree }, object2)).sha;
}
async function createBranch(github, branch, sha) {
  const find = () => github.get("GET /repos/{owner}/{repo}/git/ref/{+ref}", { ref: `heads/${branch}` }, reference).catch((error) => {
    if ((0, import_chunk_AO5QEBTE.answered)(error, 404)) return void 0;
    throw error;
  });
  try {
    const ref = { ref: `refs/heads/${branch}`, sha };
    return (await github.write("POST /repos/{owner}/{repo}/git/refs", ref, reference, find)).object.sha;
  } catch (error) {
    const existing = (0, import_chunk_AO5QEBTE.answered)(error, 422, /Reference already exists/i) ? await find() : void 0;
    if (!existing) throw error;
    return existing.object.sha;
  }
}
async function holdsOnly(github, repository, tip, changes) {
  const { tree, parents } = await github.get(
    "GET /repos/{owner}/{repo}/git/commits/{commit_sha}",
    { commit_sha: tip },
    commitReply
  );
  const [parent] = parents;
  if (!parent || parents.length > 1 || !await (0, import_chunk_AQDTYN5L.isOnFirstParentHistory)(repository, parent.sha)) return false;
  const earlier = repository.at(parent.sha);
  const [now, then] = await Promise.all([repository.entries(), earlier.entries()]);
  if (changes.some(({ path }) => now.get(path)?.oid !== then.get(path)?.oid)) return false;
  return await createTree(github, earlier, changes) === tree.sha;
}
//! src/apply/pulls.ts
var pullSchema = (0, import_chunk_AO5QEBTE.object)({
  number: (0, import_chunk_AO5QEBTE.int)(),
  html_url: (0, import_chunk_AO5QEBTE.string)(),
  state: (0, import_chunk_AO5QEBTE.string)().optional(),
  merged_at: (0, import_chunk_AO5QEBTE.string)().nullish(),
  created_at: (0, import_chunk_AO5QEBTE.string)().optional(),
  updated_at: (0, import_chunk_AO5QEBTE.string)().optional(),
  requested_reviewers: (0, import_chunk_AO5QEBTE.array)((0, import_chunk_AO5QEBTE.unknown)()).nullish(),
  requested_teams: (0, import_chunk_AO5QEBTE.array)((0, import_chunk_AO5QEBTE.unknown)()).nullish(),
  user: (0, import_chunk_AO5QEBTE.object)({ login: (0, import_chunk_AO5QEBTE.string)() }).nullish(),
  head: (0, import_chunk_AO5QEBTE.object)({ ref: (0, import_chunk_AO5QEBTE.string)(), repo: (0, import_chunk_AO5QEBTE.object)({ full_name: (0, import_chunk_AO5QEBTE.string)() }).nullish() }).optional()
});
function isUntouched({ created_at, updated_at, requested_reviewers, requested_teams }) {
  return Boolean(created_at) && created_at === updated_at && !requested_reviewers?.length && !requested_teams?.length;
}
function pullsOf(github, repository) {
  async function list(params) {
    const pulls = await github.list("GET /repos/{owner}/{repo}/pulls", params, pullSchema);
    return pulls.filter(({ head }) => head?.repo?.full_name.toLowerCase() === repository.toLowerCase());
  }
  async function from(branch, state) {
    const pulls = await list({ state, head: `${repository.split("/")[0]}:${branch}` });
    return pulls.find((pull) => pull.head?.ref === branch && (pull.state ?? state) === state);
  }
  const create = async (content, notes) => {
    const find = () => from(content.head, "open");
    try {
      return { ...await github.write("POST /repos/{owner}/{repo}/pulls", content, pullSchema, find), ours: true };
    } catch (error) {
      if (content.draft && (0, import_chunk_AO5QEBTE.answered)(error, 422, /Draft pull requests are not supported/i)) {
        notes.push("This repository does not support drafts, so the pull request is an ordinary one.");
        return create({ ...content, draft: false }, notes);
      }
      if (!(0, import_chunk_AO5QEBTE.answered)(error, 422, /A pull request already exists/i)) throw error;
      const existing = await find().catch(() => void 0);
      if (!existing) throw new Error(`${(0, import_chunk_LN7GWQSG.messageOf)(error)} It could not be looked up, so ${import_chunk_AO5QEBTE.EFFECT_UNKNOWN}`);
      return { ...existing, ours: false };
    }
  };
  return {
    openUnder: async (prefix) => (await list({ state: "open" })).find(({ head }) => head?.ref.startsWith(prefix)),
    closedFrom: (branch) => from(branch, "closed"),
    create,
    async requestReviews({ number }, listed, notes) {
      if (listed.length === 0) return;
      const names = listed.map((name) => name.replace(/^@/, ""));
      const teams = names.flatMap((name) => name.split("/").slice(1));
      const reviewers = {
        reviewers: names.filter((name) => !name.includes("/")),
        ...teams.length > 0 ? { team_reviewers: teams } : {}
      };
      await github.write(
        "POST /repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers",
        { pull_number: number, ...reviewers },
        (0, import_chunk_AO5QEBTE.object)({})
      ).catch(
        (error) => notes.push(`No review could be requested from ${names.join(", ")}: ${(0, import_chunk_LN7GWQSG.messageOf)(error)}`)
      );
    }
  };
}
//! src/apply/routes.ts
var APPLY_ROUTES = [
  "GET /repos/{owner}/{repo}/pulls",
  "GET /repos/{owner}/{repo}/git/ref/{+ref}",
  "GET /repos/{owner}/{repo}/git/commits/{commit_sha}",
  "POST /repos/{owner}/{repo}/git/blobs",
  "POST /repos/{owner}/{repo}/git/trees",
  "POST /repos/{owner}/{repo}/git/commits",
  "POST /repos/{owner}/{repo}/git/refs",
  "POST /repos/{owner}/{repo}/pulls",
  "POST /repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers"
];
//! src/apply/pull-request.ts
function actionExecutors(setup) {
  return { pull_request: (effect, assignment) => openPullRequest(effect, assignment, setup) };
}
async function openPullRequest(effect, assignment, setup) {
  const { plan, repository } = assignment;
  const { connection, baseBranch, policy, audit, dryRun, cancelled } = setup;
  const github = (0, import_chunk_AO5QEBTE.gitHubWriter)(connection, APPLY_ROUTES, (0, import_chunk_KYKCMXT6.auditedWrites)(audit, dryRun, cancelled));
  const pulls = pullsOf(github, connection.repository);
  const branch = (0, import_chunk_KYKCMXT6.branchName)(plan.issue, effect.files);
  const findOpen = () => pulls.openUnder(plan.issue === null ? branch : (0, import_chunk_KYKCMXT6.branchPrefix)(plan.issue));
  const { draft, reviewers } = policy["pull-requests"];
  const notes = [];
  const standing = async (pull) => {
    const sameChange = pull.head?.ref === branch;
    if (sameChange && isUntouched(pull)) await pulls.requestReviews(pull, reviewers, notes);
    const text = `pull request ${pull.number} is already open`;
    return { status: "standing", sameChange, pullRequest: linkTo(pull), text, notes };
  };
  let comparePage;
  try {
    const [open, closed] = await Promise.all([findOpen(), pulls.closedFrom(branch)]);
    if (open) return standing(open);
    if (closed) {
      const text = `A person already ${closed.merged_at ? "merged" : "closed"} a pull request with this same change, so it is not proposed again.`;
      return { status: "declined", pullRequest: linkTo(closed), text };
    }
    const message = commitMessage(effect, assignment, audit.head());
    const commit = await createCommit(github, repository, effect.changes, message);
    const rival = await findOpen();
    if (rival) return standing(rival);
    const tip = await createBranch(github, branch, commit);
    if (tip !== commit && !await holdsOnly(github, repository, tip, effect.changes)) {
      const text = `The branch ${branch} exists and holds other work, so it was left alone and no pull request was opened.`;
      return { status: "declined", text };
    }
    comparePage = `compare/${baseBranch}...${branch}`;
    const body = pullRequestBody({ ...assignment, effect, records: audit.records, links: setup.links });
    const pull = await pulls.create({ title: effect.title, body, head: branch, base: baseBranch, draft }, notes);
    if (!pull.ours) return standing(pull);
    await pulls.requestReviews(pull, reviewers, notes);
    if (pull.user?.login === "github-actions[bot]") {
      notes.push(
        "The pull request was opened with the default token, so its checks wait until someone with write access approves them."
      );
    }
    if (dryRun) return { status: "done", text: `dry run: nothing was sent for ${branch}` };
    return { status: "done", pullRequest: linkTo(pull), text: `opened ${pull.html_url} from ${branch}`, notes };
  } catch (error) {
    return { status: "failed", text: (0, import_chunk_LN7GWQSG.messageOf)(error), advice: adviceOn(error), comparePage };
  }
}
function commitMessage({ title, reverts }, { plan, fingerprint }, auditHead) {
  const trailers = [
    `${import_chunk_KYKCMXT6.TRAILERS.plan}: ${fingerprint}`,
    `${import_chunk_KYKCMXT6.TRAILERS.audit}: ${auditHead}`,
    ...reverts.map((sha) => `${import_chunk_KYKCMXT6.TRAILERS.reverts}: ${sha}`)
  ];
  return `${[title, ...plan.issue === null ? [] : [`Refs #${plan.issue}`], trailers.join("\n")].join("\n\n")}
`;
}
function adviceOn(error) {
  if ((0, import_chunk_AO5QEBTE.answered)(error, 403, /not permitted to create or approve pull requests/i)) {
    return 'Turn on "Allow GitHub Actions to create and approve pull requests" under Settings, Actions, General.';
  }
  if ([403, 409, 422].some((status) => (0, import_chunk_AO5QEBTE.answered)(error, status, /git\/refs .*(rule|restricted|protected)/i))) {
    return "A ruleset rejects the branch. Let this token create branches named runbook-gate/**.";
  }
  if ((0, import_chunk_AO5QEBTE.answered)(error, 403) || (0, import_chunk_AO5QEBTE.answered)(error, 404)) return "Give the job contents: write and pull-requests: write.";
  return void 0;
}
function linkTo({ number, html_url: url }) {
  return { number, url };
}
