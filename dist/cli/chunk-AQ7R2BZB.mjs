import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  BRANCH_PREFIX
} from "./chunk-RQRVVZRI.mjs";
import {
  GitHubError,
  UnknownEffect,
  answered,
  gitHubReader,
  isFinal,
  openTransport
} from "./chunk-P6JYSBT4.mjs";
import {
  recordsOf
} from "./chunk-SQL7VDOE.mjs";
import {
  hashOf
} from "./chunk-TBBP3ZAE.mjs";
import {
  _enum,
  array,
  boolean,
  int,
  literal,
  object,
  strictObject,
  string,
  tuple,
  union,
  unknown
} from "./chunk-ZOSFDGXG.mjs";
import {
  Refusal,
  SettingsError,
  messageOf,
  withoutStop
} from "./chunk-X3VOBUFB.mjs";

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

// src/github/issues.ts
var LIST_COMMENTS = "GET /repos/{owner}/{repo}/issues/{issue_number}/comments";
var LIST_PULLS = "GET /repos/{owner}/{repo}/pulls";
var LOOKUP_ROUTES = [
  "GET /user",
  "GET /repos/{owner}/{repo}",
  "GET /repos/{owner}/{repo}/collaborators/{username}/permission",
  "GET /repos/{owner}/{repo}/issues/{issue_number}",
  "GET /repos/{owner}/{repo}/actions/runs/{run_id}/approvals",
  LIST_COMMENTS,
  LIST_PULLS
];
function lookupClient(connection) {
  return gitHubReader(connection, LOOKUP_ROUTES);
}
var accountSchema = object({ login: string().min(1), type: string().optional() });
var issueSchema = object({
  number: int(),
  title: string(),
  body: string().nullish(),
  user: accountSchema.nullish(),
  created_at: string().optional(),
  updated_at: string().optional(),
  pull_request: unknown().optional()
});
function isBot({ login, type }) {
  return type === "Bot" || login.endsWith("[bot]");
}
async function fetchIssue(github, number) {
  const issue = await github.get("GET /repos/{owner}/{repo}/issues/{issue_number}", { issue_number: number }, issueSchema).catch((error) => {
    if (!answered(error, 404) && !answered(error, 410)) throw error;
    throw new SettingsError(`There is no issue ${number} that this token can read. Check the issue-number.`);
  });
  if (issue.pull_request) throw new SettingsError(`Number ${number} is a pull request. Give an issue's number.`);
  return issue;
}
async function isPublicRepository(github) {
  const repository = await github.get("GET /repos/{owner}/{repo}", {}, object({ private: boolean() })).catch(() => null);
  return repository?.private !== true;
}

// src/core/ending.ts
function incomplete(headline, reason, next = "Take over from what is below, or run it again.") {
  return { outcome: "incomplete", headline, reason, next };
}
function refusedPlan(reason) {
  const next = "Nothing was changed. Start a new run, or make the change yourself.";
  return { ...incomplete("the plan was refused", reason, next), refused: true };
}

// src/github/marker.ts
import { randomBytes } from "node:crypto";
function newKey() {
  return randomBytes(8).toString("hex");
}
function withMarker(report2, { run, key, comment, state }) {
  return `${report2}
<!-- runbook-gate run=${run} key=${key} comment=${comment} state=${state} -->`;
}
var MARKER = /\n<!-- runbook-gate run=(\S+) key=(\w+) comment=(\d+) state=(working|finished|interrupted) -->\s*$/;
function markerOf(body) {
  const [, run = "", key = "", comment, state] = MARKER.exec(body.slice(-300)) ?? [];
  return state ? { run, key, comment: Number(comment), state } : null;
}
function withoutMarker(body) {
  return body.replace(MARKER, "");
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
  head: object({ ref: string(), sha: string().optional(), repo: object({ full_name: string() }).nullish() }).optional()
});
function isUntouched({ created_at, updated_at, requested_reviewers, requested_teams }) {
  return Boolean(created_at) && created_at === updated_at && !requested_reviewers?.length && !requested_teams?.length;
}
var MAX_COMPARED = 10;
function linkTo({ number, html_url: url }) {
  return { number, url };
}
function isUnder(prefix, repository, { head }) {
  return head?.repo?.full_name.toLowerCase() === repository.toLowerCase() && head.ref.startsWith(prefix);
}
async function openPullUnder(github, repository, prefix) {
  const pulls = await github.list(LIST_PULLS, { state: "open" }, pullSchema);
  return pulls.find((pull) => isUnder(prefix, repository, pull));
}
function pullsOf(github, repository) {
  async function from(branch2, state) {
    const pulls = await github.list(LIST_PULLS, { state, head: `${repository.split("/")[0]}:${branch2}` }, pullSchema);
    return pulls.find(
      (pull) => isUnder(branch2, repository, pull) && pull.head?.ref === branch2 && (pull.state ?? state) === state
    );
  }
  const closed = async (branch2, prefix) => {
    const latest = { state: "closed", sort: "updated", direction: "desc", per_page: 100 };
    const [named, recent] = await Promise.all([
      from(branch2, "closed"),
      github.get(LIST_PULLS, latest, array(pullSchema))
    ]);
    return named ? [named] : recent.filter((pull) => isUnder(prefix, repository, pull)).slice(0, MAX_COMPARED);
  };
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
      if (!existing) throw new UnknownEffect(`${messageOf(error)} It could not be looked up, so`);
      return { ...existing, ours: false };
    }
  };
  const requestReviews = async (pull, listed, notes) => {
    if (listed.length === 0) return;
    const names = listed.map((name) => name.replace(/^@/, ""));
    const teams = names.flatMap((name) => name.split("/").slice(1));
    const request = {
      pull_number: pull.number,
      reviewers: names.filter((name) => !name.includes("/")),
      ...teams.length > 0 ? { team_reviewers: teams } : {}
    };
    try {
      await github.write("POST /repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers", request, object({}));
    } catch (error) {
      if (isFinal(error) && names.length > 1) {
        for (const name of names) await requestReviews(pull, [name], notes);
        return;
      }
      const hint = teams.length > 0 && isFinal(error) ? ". Asking a team needs an App's token that may read the organization's members." : "";
      notes.push(
        `No review could be requested from ${names.join(", ")}: ${hint ? withoutStop(messageOf(error)) + hint : messageOf(error)}`
      );
    }
  };
  return { closed, create, requestReviews };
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

// src/github/writer.ts
import { setTimeout as sleep } from "node:timers/promises";

// src/github/writes.ts
var OUR_BRANCH = new RegExp(`^${BRANCH_PREFIX}(?:issue-\\d+|incident)-[0-9a-f]{8}$`);
var sha = string().min(1);
var only = (allowed) => int().refine((given) => given === allowed);
var branch = (scope, prefix = "") => string().refine((given) => OUR_BRANCH.test(scope.branch ?? "") && given === prefix + scope.branch);
var report = (id) => string().refine((body) => markerOf(body)?.comment === id);
var file = { path: string(), mode: _enum(["100644", "100755"]), type: literal("blob") };
var treeEntry = union([
  strictObject({ ...file, sha: sha.nullable() }),
  strictObject({ ...file, content: string() })
]);
var WRITES = {
  "POST /repos/{owner}/{repo}/issues/{issue_number}/comments": (scope) => ({
    issue_number: only(scope.issue),
    body: report(0)
  }),
  "PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}": (scope) => ({
    comment_id: only(scope.comment?.()),
    body: report(scope.comment?.())
  }),
  "POST /repos/{owner}/{repo}/git/blobs": () => ({ content: string(), encoding: literal("base64") }),
  // Without base_tree, every other file would be deleted.
  "POST /repos/{owner}/{repo}/git/trees": () => ({ base_tree: sha, tree: array(treeEntry).min(1) }),
  // With no author given, GitHub signs a bot's commit.
  "POST /repos/{owner}/{repo}/git/commits": () => ({ message: string(), tree: sha, parents: tuple([sha]) }),
  "POST /repos/{owner}/{repo}/git/refs": (scope) => ({ ref: branch(scope, "refs/heads/"), sha }),
  "POST /repos/{owner}/{repo}/pulls": (scope) => ({
    head: branch(scope),
    base: string(),
    title: string(),
    body: string(),
    draft: boolean()
  }),
  "POST /repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers": (scope) => ({
    pull_number: only(scope.pull?.()),
    reviewers: array(string()),
    team_reviewers: array(string()).optional()
  })
};
function requireAllowedWrite(route, params, scope) {
  if (!Object.hasOwn(WRITES, route)) throw new Error(`this GitHub client may not call ${route}`);
  const [issue] = strictObject(WRITES[route](scope)).safeParse(params).error?.issues ?? [];
  if (issue)
    throw new Error(`this GitHub client may not call ${route} with that ${String(issue.path[0] ?? "parameter")}`);
}

// src/github/writer.ts
var UNSENT = "<from the request above>";
var DRY_RUN_REPLY = { sha: UNSENT, object: { sha: UNSENT }, id: 0, number: 0, html_url: "" };
function gitHubWriter(connection, routes, { scope, record, dryRun, within }) {
  const transport = openTransport(connection, within);
  return {
    ...gitHubReader(connection, routes, transport),
    async write(route, params, reply, find) {
      if (!routes.includes(route)) throw new Error(`this GitHub client may not call ${route}`);
      requireAllowedWrite(route, params, scope);
      const { method, path, body, send } = transport.prepare(route, params);
      return transport.retried(async (signal) => {
        signal.throwIfAborted();
        record({ method, path, body });
        if (dryRun) return reply.parse(DRY_RUN_REPLY);
        try {
          return await send(({ data }) => reply.parse(data), signal);
        } catch (error) {
          const mayHaveActed = error instanceof GitHubError && (error.status ?? 500) >= 500;
          if (!find || !mayHaveActed) throw error;
          await sleep(connection.timeouts.backoff);
          const found = await find().catch(() => {
            throw new UnknownEffect(`${error.message}, and`);
          });
          if (found === void 0) throw error;
          return found;
        }
      });
    }
  };
}

export {
  incomplete,
  refusedPlan,
  requireProvenance,
  LIST_COMMENTS,
  LIST_PULLS,
  lookupClient,
  accountSchema,
  isBot,
  fetchIssue,
  isPublicRepository,
  newKey,
  withMarker,
  markerOf,
  withoutMarker,
  isUntouched,
  linkTo,
  openPullUnder,
  pullsOf,
  auditedWrites,
  gitHubWriter
};
