import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  LIST_COMMENTS,
  MIN_KNOWN_CHARS,
  VERSION,
  accountSchema,
  answered,
  array,
  auditLog,
  boolean,
  branchPrefix,
  createRedactor,
  custom,
  fileStore,
  gitHubWriter,
  int,
  isBot,
  issueSchema,
  linkTo,
  loadPolicy,
  lookupClient,
  markerOf,
  newKey,
  number,
  object,
  openPullUnder,
  openRepository,
  string,
  withMarker
} from "./chunk-5L7H2KCQ.mjs";
import {
  retrying,
  signalAfter,
  timeoutsFor,
  until
} from "./chunk-CCV35TVS.mjs";
import {
  context
} from "./chunk-BM3ZMMSQ.mjs";
import {
  jobFolder,
  redactOutputWith,
  workspace
} from "./chunk-K3AYSO3N.mjs";
import {
  Refusal,
  SettingsError,
  messageOf
} from "./chunk-FIC7CSUZ.mjs";
import {
  setSecret
} from "./chunk-CXWN7STS.mjs";

// src/run/context.ts
async function openContext(checkout, policyPath, place) {
  return { ...reportContext(await loadPolicy(checkout, policyPath), checkout.commit, place), checkout };
}
function reportContext(policy, base, place) {
  const { repository, serverUrl, runId, redactor } = place;
  const timeouts = timeoutsFor(policy.limits.minutes);
  return {
    policy,
    redactor,
    timeouts,
    connection: connect(place, timeouts),
    links: { repository: repository && `${serverUrl}/${repository}`, base, runId }
  };
}
function connect({ apiUrl, token, repository }, timeouts) {
  return token && repository ? { apiUrl, token, repository, timeouts } : null;
}

// src/run/folder.ts
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
var FILES = { audit: "audit.jsonl", report: "report.md", plan: "plan.json" };
var MAX_REPORT_CHARS = 25e4;
function readIfThere(folder, name) {
  const path = join(folder, name);
  return existsSync(path) ? readFileSync(path, "utf8") : null;
}

// src/action/artifact.ts
import { randomBytes } from "node:crypto";
import { existsSync as existsSync2, mkdtempSync } from "node:fs";
import { join as join2 } from "node:path";
var loadClient = () => import("./artifact-F5BTT3AQ.mjs");
function hasArtifactService() {
  const { ACTIONS_RUNTIME_TOKEN, ACTIONS_RESULTS_URL, GITHUB_SERVER_URL } = process.env;
  const { hostname } = new URL(GITHUB_SERVER_URL || "https://github.com");
  return Boolean(ACTIONS_RUNTIME_TOKEN && ACTIONS_RESULTS_URL) && /^github\.com$|\.(ghe\.com|localhost)$/.test(hostname);
}
function uploader(issue, timeouts) {
  return hasArtifactService() ? (folder) => uploadFolder(folder, issue, timeouts) : void 0;
}
async function uploadFolder(folder, issue, timeouts) {
  const { default: client } = await loadClient();
  const files = Object.values(FILES).map((name) => join2(folder, name)).filter(existsSync2);
  return withRetries(timeouts, async () => {
    const name = `runbook-gate-issue-${issue}-attempt-${process.env.GITHUB_RUN_ATTEMPT ?? 1}-${randomBytes(4).toString("hex")}`;
    await client.uploadArtifact(name, files, folder);
    return name;
  });
}
async function downloadArtifact(name, timeouts) {
  const { default: client, ArtifactNotFoundError } = await loadClient();
  return withRetries(timeouts, async () => {
    const { artifact } = await client.getArtifact(name).catch((error) => {
      throw error instanceof ArtifactNotFoundError ? new Refusal(`this run has no artifact named ${name}`) : error;
    });
    const path = mkdtempSync(`${jobFolder()}-download-`);
    const { digestMismatch } = await client.downloadArtifact(artifact.id, { path, expectedHash: artifact.digest });
    if (digestMismatch) throw new Error("the download was damaged");
    return path;
  });
}
function withRetries(timeouts, attempt) {
  const waitAfter = (error) => error instanceof Refusal ? null : 0;
  const limit = 2 * timeouts.request;
  const deadline = signalAfter(timeouts.transfer);
  const timed = () => {
    const signal = signalAfter(limit, deadline);
    return until(signal, attempt).catch((error) => {
      throw signal.aborted ? new Error(`the artifact service kept failing or was silent for ${limit / 1e3} s`) : error;
    });
  };
  return retrying(timed, { tries: () => 3, timeouts, waitAfter, signal: deadline });
}

// src/run/record.ts
import { existsSync as existsSync3, writeFileSync } from "node:fs";
import { join as join3 } from "node:path";

// src/apply/authority.ts
function writeAccess(github) {
  const known = /* @__PURE__ */ new Map();
  const lookUp = (username) => github.get(
    "GET /repos/{owner}/{repo}/collaborators/{username}/permission",
    { username },
    object({ permission: string() })
  ).then(({ permission }) => ["admin", "maintain", "write"].includes(permission)).catch((error) => {
    if (answered(error, 404)) return false;
    throw error;
  });
  return (login) => {
    const answer = known.get(login) ?? lookUp(login);
    known.set(login, answer);
    return answer;
  };
}
function isTrusted(login, policy) {
  return policy["trusted-actors"].some((trusted) => trusted.toLowerCase() === login.toLowerCase());
}
async function whyNoAuthority(sender, author, policy, canWrite) {
  const isInsider = async ({ login }) => isTrusted(login, policy) || canWrite(login);
  if (!await isInsider(sender)) return `${sender.login} has no write access and is not in trusted-actors`;
  if (isBot(sender) && !(author && await isInsider(author))) {
    return `the bot ${sender.login} acted on an issue by ${author?.login ?? "a deleted account"}, who has no write access and is not in trusted-actors`;
  }
  return null;
}

// src/run/thread.ts
var commentSchema = object({
  id: int(),
  body: string().catch(""),
  user: accountSchema.nullish(),
  author_association: string().optional(),
  created_at: string(),
  updated_at: string()
});
var MAX_LOOKUPS = { members: 6, strangers: 2 };
function listComments(github, issue) {
  return github.list(LIST_COMMENTS, { issue_number: issue }, commentSchema);
}
async function ownComments(github, comments, wanted) {
  const marked = comments.filter((comment) => markerOf(comment.body)?.comment === comment.id && wanted(comment));
  const byBot = ({ user }) => Boolean(user && isBot(user));
  if (marked.every(byBot)) return marked;
  const self = await github.get("GET /user", {}, accountSchema).catch(() => null);
  return marked.filter((comment) => byBot(comment) || self && comment.user?.login === self.login);
}
async function whyCoolingDown(github, comments, minutes) {
  const minutesSince = ({ updated_at }) => Math.max(0, Date.now() - Date.parse(updated_at)) / 6e4;
  const isRecent = (comment) => markerOf(comment.body)?.state === "finished" && minutesSince(comment) < minutes;
  const latest = (await ownComments(github, comments, isRecent)).at(-1);
  if (!latest) return null;
  return `a run on this issue finished ${Math.floor(minutesSince(latest))} min ago, within the cooldown (cooldown-minutes: ${minutes})`;
}
async function writersComments(comments, canWrite, sender, policy) {
  const others = comments.flatMap(
    ({ user, ...comment }) => user && !markerOf(comment.body) ? [{ ...comment, author: user.login, byBot: isBot(user) }] : []
  );
  const human = others.filter(({ author, byBot }) => !byBot && !isTrusted(author, policy));
  const latestAuthors = (areMembers) => {
    const own = human.filter(
      (comment) => /^(OWNER|MEMBER|COLLABORATOR|CONTRIBUTOR)$/.test(comment.author_association ?? "") === areMembers
    );
    return [...new Set(own.map(({ author }) => author).reverse())];
  };
  const authors = [
    ...latestAuthors(true).slice(0, MAX_LOOKUPS.members),
    ...latestAuthors(false).slice(0, MAX_LOOKUPS.strangers),
    ...human.map(({ author }) => author).filter((author) => author === sender)
  ];
  const answers = await Promise.all(authors.map((author) => canWrite(author).catch(() => false)));
  const writers = new Set(authors.filter((_, i) => answers[i]));
  return others.filter(({ author }) => writers.has(author) || isTrusted(author, policy)).map(({ author, body, created_at, updated_at }) => ({
    author,
    body,
    createdAt: created_at,
    updatedAt: updated_at
  }));
}
async function withEarlierPullRequest(connection, issue, ending) {
  try {
    const pull = await openPullUnder(lookupClient(connection), connection.repository, branchPrefix(issue));
    return pull ? { ...ending, earlierPullRequest: linkTo(pull) } : ending;
  } catch (error) {
    const note = `Whether the incident has an open pull request could not be checked: ${messageOf(error)}`;
    return { ...ending, notes: [...ending.notes ?? [], note] };
  }
}

// src/run/comment.ts
var CREATE = "POST /repos/{owner}/{repo}/issues/{issue_number}/comments";
var EDIT = "PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}";
var commentStateSchema = object({
  issue: int(),
  run: string(),
  key: string(),
  id: int().nullable(),
  /** A request to create it has been sent, so it may exist although `id` is null. */
  sent: boolean(),
  /** Whose name GitHub put on it, if this job created it. A bot's token has no other way to learn its own. */
  author: string().optional()
});
var reply = object({ id: int(), user: object({ login: string() }).nullish() });
async function writeComment(connection, writes, state, save, report, progress) {
  const scope = { issue: state.issue, comment: () => state.id };
  const github = gitHubWriter(connection, [LIST_COMMENTS, CREATE, EDIT], { ...writes, scope });
  const body = () => withMarker(report, { run: state.run, key: state.key, comment: state.id ?? 0, state: progress });
  const find = async () => {
    const comments = await listComments(github, state.issue);
    return comments.find((found) => markerOf(found.body)?.key === state.key && found.created_at === found.updated_at);
  };
  const edit = () => github.write(EDIT, { comment_id: state.id, body: body() }, reply);
  const adopt = (comment) => {
    Object.assign(state, { id: comment?.id ?? null, author: comment?.user?.login });
    save();
  };
  if (state.id === null && state.sent) adopt(await find());
  if (state.id !== null) {
    try {
      return void await edit();
    } catch (error) {
      if (!answered(error, 404)) throw error;
      Object.assign(state, { id: null, key: newKey() });
    }
  }
  state.sent = true;
  save();
  const create = { issue_number: state.issue, body: body() };
  adopt(await github.write(CREATE, create, reply, find));
  if (progress === "finished") await edit().catch(() => {
  });
}

// src/run/record.ts
var runStateSchema = object({
  issue: int().nullable(),
  comment: commentStateSchema.nullable(),
  /** An earlier job's report, kept below ours when its audit log could not be used. */
  earlierReport: string(),
  links: object({ repository: string().nullable(), base: string(), runId: string().nullable() }),
  minutes: number(),
  dryRun: boolean(),
  ending: custom().nullable(),
  /** What went wrong around the run without changing its outcome. */
  notes: array(string()),
  /** Why the latest try to post the report failed. */
  commentFault: string().nullable(),
  /** The comment does not hold the latest report, and another try could help. */
  commentIsStale: boolean(),
  ended: boolean(),
  uploaded: boolean(),
  summarised: boolean()
});
function startRun({ context: context2, origin, output }, earlier) {
  const cancelled = output.cancellation();
  const folder = output.openFolder();
  const path = join3(folder, FILES.audit);
  if (!existsSync3(path)) writeFileSync(path, earlier?.text ?? "");
  const { issue, runId } = origin;
  const state = {
    issue,
    comment: output.comments && issue !== null ? { issue, run: runId ?? "", key: newKey(), id: null, sent: false } : null,
    earlierReport: "",
    links: context2.links,
    minutes: context2.policy.limits.minutes,
    dryRun: origin.dryRun ?? false,
    ending: null,
    notes: [],
    commentFault: null,
    commentIsStale: false,
    ended: false,
    uploaded: false,
    summarised: false
  };
  output.saveState?.(folder, state);
  const store = (line, entry) => {
    fileStore(path)(line, entry);
    output.onRecord?.(entry);
  };
  const audit = auditLog(store, context2.redactor, earlier?.records);
  return {
    context: context2,
    output,
    folder,
    state,
    audit,
    plan: null,
    cancelled,
    hadReport: existsSync3(join3(folder, FILES.report))
  };
}
function updateState(run, change) {
  Object.assign(run.state, change);
  run.output.saveState?.(run.folder, run.state);
}
function addNote(run, note) {
  updateState(run, { notes: [...run.state.notes, run.context.redactor.redact(note)] });
}
function notesOf({ state }) {
  return state.commentFault ? [...state.notes, state.commentFault] : state.notes;
}
function keepPlan(run, sealed) {
  run.plan = sealed;
  const path = join3(run.folder, FILES.plan);
  if (!existsSync3(path)) writeFileSync(path, `${JSON.stringify(sealed.plan, null, 2)}
`);
  updateState(run, { links: { ...run.state.links, base: sealed.plan.base } });
}
function runEntry({ context: context2, origin }, rung) {
  const { links, policy } = context2;
  return {
    type: "run",
    ...origin,
    issueHash: null,
    base: links.base,
    policyHash: policy.hash,
    rung,
    model: null,
    version: VERSION
  };
}

// src/action/state.ts
import { renameSync, writeFileSync as writeFileSync2 } from "node:fs";
import { join as join4 } from "node:path";
var FILE = "state.json";
function saveState(folder, state) {
  writeFileSync2(join4(folder, `${FILE}.new`), JSON.stringify(state));
  renameSync(join4(folder, `${FILE}.new`), join4(folder, FILE));
}
function loadState(folder) {
  const text = readIfThere(folder, FILE);
  return text === null ? null : runStateSchema.parse(JSON.parse(text));
}

// src/action/host.ts
import { mkdirSync, mkdtempSync as mkdtempSync2 } from "node:fs";
import { join as join5 } from "node:path";
function placeOf(token, modelKey) {
  const { owner, repo } = context.repo;
  const { apiUrl, serverUrl, runId } = context;
  return {
    repository: `${owner}/${repo}`,
    apiUrl,
    serverUrl,
    token,
    runId: String(runId),
    redactor: jobRedactor([token, modelKey])
  };
}
function placeFor({ token, model }) {
  return placeOf(token, model && "apiKey" in model.credential ? model.credential.apiKey : "");
}
async function contextFor(inputs) {
  const place = placeFor(inputs);
  return openContext(await openRepository(workspace()), inputs.policyPath, place);
}
function actionHost(inputs, context2) {
  const { number: number2, trigger } = readEvent(inputs);
  const { connection, links, timeouts } = context2;
  return {
    context: context2,
    trigger,
    origin: {
      actor: trigger.sender?.login ?? null,
      repository: connection?.repository ?? null,
      issue: number2,
      runId: links.runId,
      dryRun: inputs.dryRun
    },
    rung: inputs.rung,
    output: { openFolder, cancellation, comments: true, upload: uploader(number2, timeouts), saveState }
  };
}
function readEvent({ issueNumber }) {
  const { payload, eventName, actor, runAttempt } = context;
  const now = (/* @__PURE__ */ new Date()).toISOString();
  const sender = accountSchema.safeParse(payload.sender).data;
  if (eventName === "workflow_dispatch" && issueNumber !== null) {
    return {
      number: issueNumber,
      trigger: { sender: sender ?? { login: actor }, issue: null, time: now, isDeliberate: true }
    };
  }
  const issue = issueSchema.safeParse(payload.issue).data;
  if (!sender || !issue)
    throw new SettingsError("The event names no issue or no sender. Run this on GitHub's issues event.");
  return {
    number: issue.number,
    trigger: { sender, issue, time: issue.updated_at ?? now, isDeliberate: runAttempt > 1 }
  };
}
function jobRedactor(given) {
  const { ACTIONS_RUNTIME_TOKEN = "", ACTIONS_ID_TOKEN_REQUEST_TOKEN = "" } = process.env;
  const known = [...given, ACTIONS_RUNTIME_TOKEN, ACTIONS_ID_TOKEN_REQUEST_TOKEN];
  const redactor = createRedactor(known);
  redactOutputWith(redactor);
  return {
    ...redactor,
    remember(secret) {
      if (known.includes(secret)) return;
      known.push(secret);
      if (secret.length >= MIN_KNOWN_CHARS) setSecret(secret);
      redactor.remember(secret);
    }
  };
}
function openFolder() {
  mkdirSync(jobFolder(), { recursive: true });
  return mkdtempSync2(join5(jobFolder(), "run-"));
}
function cancellation() {
  const controller = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"])
    process.on(signal, () => controller.abort(new Error("the job was cancelled")));
  return controller.signal;
}

export {
  reportContext,
  connect,
  FILES,
  MAX_REPORT_CHARS,
  readIfThere,
  uploader,
  downloadArtifact,
  writeAccess,
  whyNoAuthority,
  listComments,
  ownComments,
  whyCoolingDown,
  writersComments,
  withEarlierPullRequest,
  EDIT,
  writeComment,
  startRun,
  updateState,
  addNote,
  notesOf,
  keepPlan,
  runEntry,
  saveState,
  loadState,
  placeOf,
  placeFor,
  contextFor,
  actionHost
};
