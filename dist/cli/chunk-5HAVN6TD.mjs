import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  LIST_PULLS,
  auditedWrites,
  gitHubWriter,
  incomplete,
  isUntouched,
  linkTo,
  openPullUnder,
  pullsOf
} from "./chunk-AQ7R2BZB.mjs";
import {
  BRANCH_PREFIX,
  TRAILERS,
  branchName,
  branchPrefix,
  pullRequestOf
} from "./chunk-RQRVVZRI.mjs";
import {
  UnknownEffect,
  answered,
  isFinal
} from "./chunk-P6JYSBT4.mjs";
import {
  diffHeader,
  diffTexts,
  fieldsOf,
  isOnFirstParentHistory,
  mergeFile
} from "./chunk-TBBP3ZAE.mjs";
import {
  array,
  object,
  string
} from "./chunk-ZOSFDGXG.mjs";
import {
  messageOf
} from "./chunk-X3VOBUFB.mjs";

// src/apply/branch.ts
import { isUtf8 } from "node:buffer";

// src/apply/tree-id.ts
import { createHash } from "node:crypto";
var FOLDER = "40000";
async function treeIdAfter(git, tree, changes) {
  const entries = /* @__PURE__ */ new Map();
  for (const field of tree ? fieldsOf(await git(["ls-tree", "-z", tree])) : []) {
    const [, mode = "", oid = "", name = ""] = /^0?(\d+) \w+ (\w+)\t(.*)$/s.exec(field) ?? [];
    entries.set(name, { mode, oid });
  }
  for (const name of new Set(changes.map(({ path }) => path.split("/", 1)[0] ?? ""))) {
    const below = changes.filter(({ path }) => path.startsWith(`${name}/`)).map(({ path, after }) => ({ path: path.slice(name.length + 1), after }));
    const file = changes.find(({ path }) => path === name)?.after;
    const folder = entries.get(name)?.mode === FOLDER ? entries.get(name)?.oid : void 0;
    const oid = file ? objectId("blob", file.bytes) : below.length > 0 && await treeIdAfter(git, folder, below);
    if (oid) entries.set(name, { mode: file?.mode ?? FOLDER, oid });
    else entries.delete(name);
  }
  const key = ([name, { mode }]) => Buffer.from(mode === FOLDER ? `${name}/` : name);
  const rows = [...entries].sort((a, b) => Buffer.compare(key(a), key(b))).flatMap(([name, { mode, oid }]) => [Buffer.from(`${mode} ${name}\0`), Buffer.from(oid, "hex")]);
  return rows.length > 0 ? objectId("tree", Buffer.concat(rows)) : null;
}
function objectId(type, content) {
  return createHash("sha1").update(`${type} ${content.length}\0`).update(content).digest("hex");
}

// src/apply/branch.ts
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
  const find = () => github.get("GET /repos/{owner}/{repo}/git/ref/{+ref}", { ref: `heads/${branch}` }, reference).catch(unlessMissing);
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
  const commit = await github.get("GET /repos/{owner}/{repo}/git/commits/{commit_sha}", { commit_sha: tip }, commitReply).catch(unlessMissing);
  if (!commit) return false;
  const { tree, parents } = commit;
  const [parent] = parents;
  if (!parent || parents.length > 1 || !await isOnFirstParentHistory(repository, parent.sha)) return false;
  const earlier = await Promise.all(changes.map((change) => carriedTo(repository.at(parent.sha), change)));
  return earlier.every((change) => change !== null) && await treeIdAfter(repository.git, parent.sha, earlier) === tree.sha;
}
async function carriedTo(other, change) {
  const { path, before, after } = change;
  const entry = (await other.entries()).get(path);
  if (!entry || !before) return entry || before ? null : change;
  const [bytes] = await other.blobs([entry.oid]);
  if (!Buffer.isBuffer(bytes)) return null;
  if (bytes.equals(before.bytes)) return change;
  const merged = after && await mergeFile(other, [{ mode: entry.mode, bytes }, before, after]);
  return merged && { path, after: { mode: entry.mode, bytes: merged } };
}
function unlessMissing(error) {
  if (!answered(error, 404)) throw error;
}

// src/apply/pull-request-endings.ts
var CHECKS_WAIT = "The pull request was opened with the default token, so its checks wait until someone with write access approves them.";
function opened(pull, branch, notes) {
  return {
    status: "done",
    text: `opened ${pull.html_url} from ${branch}`,
    outcome: "proposed",
    headline: "pull request",
    pullRequest: linkTo(pull),
    aboutChange: pull.user?.login === "github-actions[bot]" ? CHECKS_WAIT : void 0,
    notes
  };
}
function unsent(branch) {
  return {
    status: "done",
    text: `dry run: nothing was sent for ${branch}`,
    outcome: "proposed",
    headline: "a change is staged (dry run)",
    aboutChange: "This was a dry run. Nothing was written."
  };
}
function alreadyOpen(pull) {
  return {
    status: "standing",
    text: `pull request ${pull.number} is already open`,
    outcome: "proposed",
    headline: "a pull request is already open",
    pullRequest: linkTo(pull),
    aboutChange: "Review the open pull request."
  };
}
function disagreesWith(pull) {
  return {
    ...alreadyOpen(pull),
    headline: "this run disagrees with the open pull request",
    aboutChange: "This run arrived at a different change. It was not proposed: an incident has one open pull request.",
    next: "Compare the two changes before you merge anything. If the one below is right, close the open pull request and run this again."
  };
}
function declined(text) {
  const next = "Decide whether the change below is wanted after all.";
  return {
    status: "declined",
    text,
    outcome: "escalated",
    headline: "this change was proposed before",
    reason: text,
    next
  };
}
function failed(error, comparePage) {
  const text = messageOf(error);
  const ending = comparePage && error instanceof UnknownEffect ? incomplete(
    "the pull request may or may not be open",
    text,
    "Run it again: it finds the pull request, or opens it."
  ) : incomplete("the pull request could not be opened", text, adviceOn(error));
  return { ...ending, status: "failed", text, comparePage };
}
var ADVICE = [
  [
    /not permitted to create or approve pull requests/i,
    'Turn on "Allow GitHub Actions to create and approve pull requests" under Settings, Actions, General.'
  ],
  [
    /signature|signed commit/i,
    `A ruleset demands signed commits, and GitHub signs only a bot's. Use the default token or an App's, or exclude ${BRANCH_PREFIX}** from that ruleset.`
  ],
  [
    /git\/refs .*(creations? .*restricted|protected)/i,
    `A ruleset rejects the branch. Let this token create branches named ${BRANCH_PREFIX}**.`
  ],
  [
    /rule violation|ruleset/i,
    `A ruleset rejects the commit or its branch. Exclude ${BRANCH_PREFIX}** from the rule named above.`
  ],
  [
    /git\/refs .*(reference update failed|cannot lock ref|conflict)/i,
    `A branch named ${BRANCH_PREFIX.slice(0, -1)} would block all of ours, as git cannot keep both it and ${BRANCH_PREFIX}\u2026. If there is one, rename or delete it.`
  ],
  [/archived/i, "The repository is archived, so nothing can be changed in it."],
  [/answered 401/, "GitHub does not accept the token. Renew it."],
  [/answered 40[34]/, "Give the job contents: write and pull-requests: write."]
];
function adviceOn(error) {
  if (!isFinal(error)) return "Run it again, or make the change below yourself.";
  return ADVICE.find(([words]) => words.test(messageOf(error)))?.[1] ?? "GitHub would answer another run the same way. Mend what it names, or make the change below yourself.";
}

// src/apply/routes.ts
var APPLY_ROUTES = [
  LIST_PULLS,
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
  const { draft, reviewers } = policy["pull-requests"];
  const branch = branchName(plan.issue, (pullRequestOf(plan) ?? effect).files);
  let ours;
  const scope = { branch, pull: () => ours?.number ?? null };
  const github = gitHubWriter(connection, APPLY_ROUTES, { ...auditedWrites(audit, dryRun, cancelled), scope });
  const pulls = pullsOf(github, connection.repository);
  const notes = [];
  const findOpen = () => openPullUnder(github, connection.repository, plan.issue === null ? branch : branchPrefix(plan.issue));
  const names = [
    branch,
    ...[effect.files, effect.changes.map(unmaskedDiff)].map((files) => branchName(plan.issue, files))
  ];
  const isSameChange = async ({ head }) => names.includes(head?.ref ?? "") || head?.sha !== void 0 && holdsOnly(github, repository, head.sha, effect.changes);
  async function standing(pull) {
    if (!await isSameChange(pull)) return disagreesWith(pull);
    ours = pull;
    if (isUntouched(pull)) await pulls.requestReviews(pull, reviewers, notes);
    return { ...alreadyOpen(pull), notes };
  }
  let comparePage;
  try {
    const [open, decided] = await Promise.all([findOpen(), pulls.closed(branch, branchPrefix(plan.issue))]);
    if (open) return await standing(open);
    for (const closed of decided) {
      const text = `A person already ${closed.merged_at ? "merged" : "closed"} a pull request with this same change, so it is not proposed again.`;
      if (await isSameChange(closed)) return { ...declined(text), pullRequest: linkTo(closed) };
    }
    const commit = await createCommit(
      github,
      repository,
      effect.changes,
      commitMessage(effect, assignment, audit.head())
    );
    const rival = await findOpen();
    if (rival) return await standing(rival);
    const tip = await createBranch(github, branch, commit);
    if (tip !== commit && !await holdsOnly(github, repository, tip, effect.changes)) {
      return declined(
        `The branch ${branch} exists and holds other work, so it was left alone and no pull request was opened.`
      );
    }
    comparePage = `compare/${baseBranch}...${branch}`;
    const body = setup.describe(effect, assignment);
    const pull = await pulls.create({ title: effect.title, body, head: branch, base: baseBranch, draft }, notes);
    if (!pull.ours) return await standing(pull);
    ours = pull;
    await pulls.requestReviews(pull, reviewers, notes);
    return dryRun ? unsent(branch) : opened(pull, branch, notes);
  } catch (error) {
    return failed(error, comparePage);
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
function unmaskedDiff(change) {
  const [before = "", after = ""] = [change.before, change.after].map((version) => version?.bytes.toString());
  return { diff: `${diffHeader(change)}
${diffTexts(before, after).hunks}` };
}

export {
  actionExecutors,
  commitMessage
};
