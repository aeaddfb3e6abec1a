import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);globalThis.__zod_globalConfig??={jitless:true};
import {
  TRAILERS,
  branchName,
  branchPrefix,
  digestOf,
  evidenceSection,
  listSection,
  runbookSection,
  stepsSection
} from "./chunk-BI3OJ232.mjs";
import {
  MAX_BODY_CHARS,
  bullets,
  checkedSection,
  fitted,
  footer,
  isOnFirstParentHistory,
  recordsOf,
  refusedSection,
  section,
  sourceLink,
  uncheckedSection
} from "./chunk-3XGB255J.mjs";
import {
  EFFECT_UNKNOWN,
  answered,
  gitHubWriter
} from "./chunk-D4FABVTC.mjs";
import {
  hashOf
} from "./chunk-LG3C6IJE.mjs";
import {
  array,
  int,
  object,
  string,
  unknown
} from "./chunk-QIKYZ2XQ.mjs";
import {
  code
} from "./chunk-OSJ46GD2.mjs";
import {
  Refusal,
  messageOf
} from "./chunk-YMP4UWHN.mjs";

// src/apply/provenance.ts
function requireProvenance(plan, records) {
  const head = records.findIndex(({ hash }) => hash === plan.auditHead);
  if (head < 0) throw new Refusal("the audit log does not hold the plan's auditHead");
  const before = records.slice(0, head + 1);
  const after = records.slice(head + 1);
  const applying = recordsOf(after, "attempt").filter(({ phase }) => phase === "apply").map(({ seq }) => seq);
  const addsToInvestigation = (record) => record.type === "model" || record.type === "attempt" && !applying.includes(record.seq) || record.type === "result" && (record.facts !== void 0 || !applying.includes(record.attempt));
  if (after.some(addsToInvestigation)) throw new Refusal("the audit log goes on investigating after the plan was made");
  const [run] = recordsOf(before, "run");
  for (const key of ["repository", "issue", "runId", "base", "rung", "policyHash"]) {
    if (plan[key] !== run?.[key]) throw new Refusal(`the plan's ${key} differs from its audit log's`);
  }
  const allowed = recordsOf(before, "attempt").filter((attempt) => attempt.allowed);
  const staged = new Set(allowed.map(({ tool, args }) => hashOf([tool, args])));
  const calls = plan.calls.map(({ name, input }) => hashOf([name, input]));
  if (!calls.every((call) => staged.has(call)) || new Set(calls).size < calls.length) {
    throw new Refusal("the plan holds a call that its audit log never staged");
  }
  const findings = recordsOf(before, "result").find(({ facts }) => facts?.findings)?.facts?.findings;
  if (findings?.outcome !== "propose" || hashOf(findings) !== hashOf(plan.findings)) {
    throw new Refusal("the plan's findings differ from its audit log's");
  }
}

// src/audit/requests.ts
import { createHash } from "node:crypto";
function auditedWrites(audit, dryRun, cancelled) {
  return {
    dryRun,
    record({ method, path, body }) {
      cancelled?.throwIfAborted();
      audit.append({ type: "request", method, path, body: withoutFiles(body), ...dryRun ? { dryRun } : {} });
    }
  };
}
function withoutFiles(body) {
  const digest = (text) => `(sha256 ${createHash("sha256").update(text).digest("hex")})`;
  const replacer = (key, value) => key === "content" ? digest(String(value)) : value;
  return JSON.parse(JSON.stringify(body ?? null, replacer));
}

// src/report/pull-request.ts
function pullRequestBody({ plan, effect, approvedBy, records, links }) {
  const digest = digestOf(records);
  const unchecked = effect.files.filter(({ syntax }) => syntax === "unchecked").map(({ path }) => code(path));
  const reverted = effect.reverts.map((commit) => sourceLink(links, { kind: "commit", label: "", commit }));
  return fitted(MAX_BODY_CHARS, (pen) => [
    bullets(
      [
        `**Cause:** ${pen.line(digest.findings?.cause ?? "")}`,
        `**Confidence:** ${digest.findings?.confidence}`,
        reverted.length > 0 ? `**Reverts:** ${reverted.join(", ")}` : "",
        plan.issue === null ? "" : `**Incident:** Refs #${plan.issue}`
      ].filter(Boolean)
    ),
    "A model proposed this change. Code checked that each quote is real, not that the conclusion is right.",
    unchecked.length > 0 ? `**Syntax was not checked** in ${pen.some(unchecked, 20, (path) => path).join(", ")}.` : "",
    listSection("Warnings", digest.findings?.warnings, pen),
    evidenceSection(digest, links, pen),
    listSection("Ruled out", digest.findings?.ruled_out, pen),
    section("How to undo it", pen.line(effect.undo, 2e3)),
    stepsSection(digest.findings, pen),
    runbookSection(digest, links, pen),
    uncheckedSection(digest, pen),
    refusedSection(digest, pen),
    checkedSection(digest, pen),
    `${footer(digest, links)}${approvedBy ? ` \xB7 approval ${code(approvedBy)}` : ""}`
  ]);
}

// src/apply/branch.ts
import { isUtf8 } from "node:buffer";
var object2 = object({ sha: string().min(1) });
var reference = object({ object: object2 });
var commitReply = object({ tree: object2, parents: array(object2) });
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
    else if (isUtf8(after.bytes) && after.bytes.length > 0) tree.push({ ...entry, content: after.bytes.toString() });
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
    if (answered(error, 404)) return void 0;
    throw error;
  });
  try {
    const ref = { ref: `refs/heads/${branch}`, sha };
    return (await github.write("POST /repos/{owner}/{repo}/git/refs", ref, reference, find)).object.sha;
  } catch (error) {
    const existing = answered(error, 422, /Reference already exists/i) ? await find() : void 0;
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
  if (!parent || parents.length > 1 || !await isOnFirstParentHistory(repository, parent.sha)) return false;
  const earlier = repository.at(parent.sha);
  const [now, then] = await Promise.all([repository.entries(), earlier.entries()]);
  if (changes.some(({ path }) => now.get(path)?.oid !== then.get(path)?.oid)) return false;
  return await createTree(github, earlier, changes) === tree.sha;
}

// src/apply/pulls.ts
var pullSchema = object({
  number: int(),
  html_url: string(),
  state: string().optional(),
  merged_at: string().nullish(),
  created_at: string().optional(),
  updated_at: string().optional(),
  requested_reviewers: array(unknown()).nullish(),
  requested_teams: array(unknown()).nullish(),
  user: object({ login: string() }).nullish(),
  head: object({ ref: string(), repo: object({ full_name: string() }).nullish() }).optional()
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
      if (content.draft && answered(error, 422, /Draft pull requests are not supported/i)) {
        notes.push("This repository does not support drafts, so the pull request is an ordinary one.");
        return create({ ...content, draft: false }, notes);
      }
      if (!answered(error, 422, /A pull request already exists/i)) throw error;
      const existing = await find().catch(() => void 0);
      if (!existing) throw new Error(`${messageOf(error)} It could not be looked up, so ${EFFECT_UNKNOWN}`);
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
        object({})
      ).catch(
        (error) => notes.push(`No review could be requested from ${names.join(", ")}: ${messageOf(error)}`)
      );
    }
  };
}

// src/apply/routes.ts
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

// src/apply/pull-request.ts
function actionExecutors(setup) {
  return { pull_request: (effect, assignment) => openPullRequest(effect, assignment, setup) };
}
async function openPullRequest(effect, assignment, setup) {
  const { plan, repository } = assignment;
  const { connection, baseBranch, policy, audit, dryRun, cancelled } = setup;
  const github = gitHubWriter(connection, APPLY_ROUTES, auditedWrites(audit, dryRun, cancelled));
  const pulls = pullsOf(github, connection.repository);
  const branch = branchName(plan.issue, effect.files);
  const findOpen = () => pulls.openUnder(plan.issue === null ? branch : branchPrefix(plan.issue));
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
    return { status: "failed", text: messageOf(error), advice: adviceOn(error), comparePage };
  }
}
function commitMessage({ title, reverts }, { plan, fingerprint }, auditHead) {
  const trailers = [
    `${TRAILERS.plan}: ${fingerprint}`,
    `${TRAILERS.audit}: ${auditHead}`,
    ...reverts.map((sha) => `${TRAILERS.reverts}: ${sha}`)
  ];
  return `${[title, ...plan.issue === null ? [] : [`Refs #${plan.issue}`], trailers.join("\n")].join("\n\n")}
`;
}
function adviceOn(error) {
  if (answered(error, 403, /not permitted to create or approve pull requests/i)) {
    return 'Turn on "Allow GitHub Actions to create and approve pull requests" under Settings, Actions, General.';
  }
  if ([403, 409, 422].some((status) => answered(error, status, /git\/refs .*(rule|restricted|protected)/i))) {
    return "A ruleset rejects the branch. Let this token create branches named runbook-gate/**.";
  }
  if (answered(error, 403) || answered(error, 404)) return "Give the job contents: write and pull-requests: write.";
  return void 0;
}
function linkTo({ number, html_url: url }) {
  return { number, url };
}

export {
  requireProvenance,
  actionExecutors,
  commitMessage
};
