"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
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
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  FILES: () => FILES,
  LOOKUP_ROUTES: () => LOOKUP_ROUTES,
  MAX_REPORT_CHARS: () => MAX_REPORT_CHARS,
  accountSchema: () => accountSchema,
  conclude: () => conclude,
  downloadArtifact: () => downloadArtifact,
  fetchIssue: () => fetchIssue,
  isBot: () => isBot,
  issueSchema: () => issueSchema,
  listComments: () => listComments,
  loadJournal: () => loadJournal,
  markerOf: () => markerOf,
  ownComments: () => ownComments,
  publish: () => publish,
  readIfThere: () => readIfThere,
  reportOf: () => reportOf,
  runToEnd: () => runToEnd,
  startSession: () => startSession,
  updateJournal: () => updateJournal,
  uploadSession: () => uploadSession,
  whyCoolingDown: () => whyCoolingDown,
  withoutMarker: () => withoutMarker,
  writePlan: () => writePlan,
  writersComments: () => writersComments
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_ZRAXA753 = require("./chunk-ZRAXA753.cjs");
var import_chunk_YPT6XVME = require("./chunk-YPT6XVME.cjs");
var import_chunk_KYKCMXT6 = require("./chunk-KYKCMXT6.cjs");
var import_chunk_AO5QEBTE = require("./chunk-AO5QEBTE.cjs");
var import_chunk_QX72X4II = require("./chunk-QX72X4II.cjs");
var import_chunk_M2TPCSKG = require("./chunk-M2TPCSKG.cjs");
var import_chunk_2UNYLRUY = require("./chunk-2UNYLRUY.cjs");
var import_chunk_OJUNDWU5 = require("./chunk-OJUNDWU5.cjs");
var import_chunk_LN7GWQSG = require("./chunk-LN7GWQSG.cjs");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
var import_node_crypto = require("node:crypto");
var import_node_crypto2 = require("node:crypto");
var import_node_fs2 = require("node:fs");
var import_node_path2 = require("node:path");
var import_node_fs3 = require("node:fs");
var import_node_path3 = require("node:path");
var import_node_fs4 = require("node:fs");
var import_node_path4 = require("node:path");
var import_node_path5 = require("node:path");
globalThis.__zod_globalConfig ??= { jitless: true };
//! src/run/folder.ts
var FILES = { audit: "audit.jsonl", report: "report.md", plan: "plan.json" };
var MAX_REPORT_CHARS = 25e4;
function writePlan(folder, plan) {
  (0, import_node_fs.writeFileSync)((0, import_node_path.join)(folder, FILES.plan), `${JSON.stringify(plan, null, 2)}
`);
}
function readIfThere(folder, name) {
  const path = (0, import_node_path.join)(folder, name);
  return (0, import_node_fs.existsSync)(path) ? (0, import_node_fs.readFileSync)(path, "utf8") : null;
}
//! src/run/marker.ts
function newKey() {
  return (0, import_node_crypto.randomBytes)(8).toString("hex");
}
function withMarker(report, { run, key, comment, state }) {
  return `${report}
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
//! src/run/routes.ts
var LOOKUP_ROUTES = [
  "GET /user",
  "GET /repos/{owner}/{repo}",
  "GET /repos/{owner}/{repo}/collaborators/{username}/permission",
  "GET /repos/{owner}/{repo}/issues/{issue_number}",
  "GET /repos/{owner}/{repo}/issues/{issue_number}/comments",
  "GET /repos/{owner}/{repo}/actions/runs/{run_id}/approvals"
];
var COMMENT_ROUTES = [
  "GET /repos/{owner}/{repo}/issues/{issue_number}/comments",
  "POST /repos/{owner}/{repo}/issues/{issue_number}/comments",
  "PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}"
];
//! src/run/issue.ts
var accountSchema = (0, import_chunk_AO5QEBTE.object)({ login: (0, import_chunk_AO5QEBTE.string)().min(1), type: (0, import_chunk_AO5QEBTE.string)().optional() });
var issueSchema = (0, import_chunk_AO5QEBTE.object)({
  number: (0, import_chunk_AO5QEBTE.int)(),
  title: (0, import_chunk_AO5QEBTE.string)(),
  body: (0, import_chunk_AO5QEBTE.string)().nullish(),
  user: accountSchema.nullish(),
  updated_at: (0, import_chunk_AO5QEBTE.string)().optional(),
  pull_request: (0, import_chunk_AO5QEBTE.unknown)().optional()
});
function isBot({ login, type }) {
  return type === "Bot" || login.endsWith("[bot]");
}
async function fetchIssue(github, number2) {
  const issue = await github.get("GET /repos/{owner}/{repo}/issues/{issue_number}", { issue_number: number2 }, issueSchema).catch((error) => {
    if (!(0, import_chunk_AO5QEBTE.answered)(error, 404) && !(0, import_chunk_AO5QEBTE.answered)(error, 410)) throw error;
    throw new import_chunk_LN7GWQSG.SettingsError(`There is no issue ${number2} that this token can read. Check the issue-number.`);
  });
  if (issue.pull_request) throw new import_chunk_LN7GWQSG.SettingsError(`Number ${number2} is a pull request. Give an issue's number.`);
  return issue;
}
//! src/run/thread.ts
var LIST = "GET /repos/{owner}/{repo}/issues/{issue_number}/comments";
var commentSchema = (0, import_chunk_AO5QEBTE.object)({
  id: (0, import_chunk_AO5QEBTE.int)(),
  body: (0, import_chunk_AO5QEBTE.string)().catch(""),
  user: accountSchema.nullish(),
  author_association: (0, import_chunk_AO5QEBTE.string)().optional(),
  created_at: (0, import_chunk_AO5QEBTE.string)(),
  updated_at: (0, import_chunk_AO5QEBTE.string)()
});
var MAX_LOOKUPS = { members: 6, strangers: 2 };
function listComments(github, issue) {
  return github.list(LIST, { issue_number: issue }, commentSchema);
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
async function writersComments(comments, canWrite, sender) {
  const human = comments.flatMap(
    ({ user, ...comment }) => user && !isBot(user) && !markerOf(comment.body) ? [{ ...comment, author: user.login }] : []
  );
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
  return human.filter(({ author }) => writers.has(author)).map(({ author, body, created_at, updated_at }) => ({
    author,
    body,
    createdAt: created_at,
    updatedAt: updated_at
  }));
}
//! src/action/artifact.ts
var loadClient = () => Promise.resolve().then(() => __toESM(require("./artifact-LHDWI4G4.cjs")));
async function uploadFolder(folder, issue, patience) {
  if (!process.env.ACTIONS_RUNTIME_TOKEN || !process.env.ACTIONS_RESULTS_URL) return null;
  const { default: client, GHESNotSupportedError } = await loadClient();
  const files = Object.values(FILES).map((name) => (0, import_node_path2.join)(folder, name)).filter(import_node_fs2.existsSync);
  return patiently(patience, async () => {
    const name = `runbook-gate-issue-${issue}-attempt-${process.env.GITHUB_RUN_ATTEMPT ?? 1}-${(0, import_node_crypto2.randomBytes)(4).toString("hex")}`;
    try {
      await client.uploadArtifact(name, files, folder);
      return name;
    } catch (error) {
      if (error instanceof GHESNotSupportedError) return null;
      throw error;
    }
  });
}
async function downloadArtifact(name, patience) {
  const { default: client, ArtifactNotFoundError } = await loadClient();
  return patiently(patience, async () => {
    const { artifact } = await client.getArtifact(name).catch((error) => {
      throw error instanceof ArtifactNotFoundError ? new import_chunk_LN7GWQSG.Refusal(`this run has no artifact named ${name}`) : error;
    });
    const path = (0, import_node_fs2.mkdtempSync)(`${(0, import_chunk_M2TPCSKG.jobFolder)()}-download-`);
    const { digestMismatch } = await client.downloadArtifact(artifact.id, { path, expectedHash: artifact.digest });
    if (digestMismatch) throw new Error("the download was damaged");
    return path;
  });
}
function patiently(patience, attempt) {
  const waitAfter = (error) => error instanceof import_chunk_LN7GWQSG.Refusal ? null : 0;
  const limit = 2 * patience.request;
  const timed = () => {
    const signal = (0, import_chunk_QX72X4II.signalAfter)(limit);
    return (0, import_chunk_QX72X4II.until)(signal, attempt).catch((error) => {
      throw signal.aborted ? new Error(`the artifact service kept failing or was silent for ${limit / 1e3} s`) : error;
    });
  };
  return (0, import_chunk_QX72X4II.retrying)(timed, { tries: 3, patience, waitAfter });
}
//! src/action/journal.ts
//! src/run/comment.ts
var commentStateSchema = (0, import_chunk_AO5QEBTE.object)({
  issue: (0, import_chunk_AO5QEBTE.int)(),
  run: (0, import_chunk_AO5QEBTE.string)(),
  key: (0, import_chunk_AO5QEBTE.string)(),
  id: (0, import_chunk_AO5QEBTE.int)().nullable(),
  /** A request to create it has been sent, so it may exist although `id` is null. */
  sent: (0, import_chunk_AO5QEBTE.boolean)(),
  /** Whose name GitHub put on it, if this job created it. A bot's token has no other way to learn its own. */
  author: (0, import_chunk_AO5QEBTE.string)().optional()
});
var reply = (0, import_chunk_AO5QEBTE.object)({ id: (0, import_chunk_AO5QEBTE.int)(), user: (0, import_chunk_AO5QEBTE.object)({ login: (0, import_chunk_AO5QEBTE.string)() }).nullish() });
async function writeComment(github, state, save, report, progress) {
  const body = () => withMarker(report, { run: state.run, key: state.key, comment: state.id ?? 0, state: progress });
  const find = async () => {
    const comments = await listComments(github, state.issue);
    return comments.find((found) => markerOf(found.body)?.key === state.key && found.created_at === found.updated_at);
  };
  const edit = () => github.write(
    "PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}",
    { comment_id: state.id, body: body() },
    reply
  );
  const adopt = (comment) => {
    Object.assign(state, { id: comment?.id ?? null, author: comment?.user?.login });
    save();
  };
  if (state.id === null && state.sent) adopt(await find());
  if (state.id !== null) {
    try {
      return void await edit();
    } catch (error) {
      if (!(0, import_chunk_AO5QEBTE.answered)(error, 404)) throw error;
      Object.assign(state, { id: null, key: newKey() });
    }
  }
  state.sent = true;
  save();
  const create = { issue_number: state.issue, body: body() };
  adopt(await github.write("POST /repos/{owner}/{repo}/issues/{issue_number}/comments", create, reply, find));
  if (progress === "finished") await edit().catch(() => {
  });
}
//! src/action/journal.ts
var FILE = "journal.json";
var journalSchema = (0, import_chunk_AO5QEBTE.object)({
  comment: commentStateSchema,
  /** An earlier job's report, kept below ours when its audit log could not be used. */
  earlierReport: (0, import_chunk_AO5QEBTE.string)(),
  links: (0, import_chunk_AO5QEBTE.object)({ repository: (0, import_chunk_AO5QEBTE.string)().nullable(), base: (0, import_chunk_AO5QEBTE.string)(), runId: (0, import_chunk_AO5QEBTE.string)().nullable() }),
  minutes: (0, import_chunk_AO5QEBTE.number)(),
  dryRun: (0, import_chunk_AO5QEBTE.boolean)(),
  ending: (0, import_chunk_AO5QEBTE.custom)().nullable(),
  notes: (0, import_chunk_AO5QEBTE.array)((0, import_chunk_AO5QEBTE.string)()),
  /** The comment does not hold the run's latest word, and another try could help. */
  commentIsStale: (0, import_chunk_AO5QEBTE.boolean)(),
  ended: (0, import_chunk_AO5QEBTE.boolean)(),
  uploaded: (0, import_chunk_AO5QEBTE.boolean)(),
  summarised: (0, import_chunk_AO5QEBTE.boolean)()
});
function saveJournal(folder, journal) {
  (0, import_node_fs3.writeFileSync)((0, import_node_path3.join)(folder, `${FILE}.new`), JSON.stringify(journal));
  (0, import_node_fs3.renameSync)((0, import_node_path3.join)(folder, `${FILE}.new`), (0, import_node_path3.join)(folder, FILE));
}
function loadJournal(folder) {
  const text = readIfThere(folder, FILE);
  return text === null ? null : journalSchema.parse(JSON.parse(text));
}
//! src/action/session.ts
//! src/report/report.ts
var LABELS = {
  investigating: "\u{1F50E} Investigating",
  proposed: "\u{1F527} Proposed",
  escalated: "\u{1F64B} Escalated",
  incomplete: "\u26A0\uFE0F Incomplete"
};
function renderReport({ conclusion, records, effects, links }, maxChars) {
  const digest = (0, import_chunk_KYKCMXT6.digestOf)(records);
  const { findings } = digest;
  const notes = [.../* @__PURE__ */ new Set([...conclusion.notes ?? [], ...digest.notes])];
  const whyHuman = conclusion.outcome === "escalated" ? conclusion.reason ?? findings?.why_human : findings?.why_human;
  return (0, import_chunk_KYKCMXT6.fitted)(maxChars, (pen) => {
    const timeline = (0, import_chunk_KYKCMXT6.timelineList)(digest, links, pen);
    return [
      verdict(conclusion, digest, links, pen),
      (0, import_chunk_KYKCMXT6.listSection)("Warnings", findings?.warnings, pen),
      (0, import_chunk_KYKCMXT6.section)("Why a person is needed", whyHuman ? pen.line(whyHuman) : ""),
      (0, import_chunk_KYKCMXT6.evidenceSection)(digest, links, pen),
      (0, import_chunk_KYKCMXT6.listSection)("Ruled out", findings?.ruled_out, pen),
      (0, import_chunk_KYKCMXT6.section)("The change", ...(0, import_chunk_KYKCMXT6.effectBlocks)(effects, pen)),
      // A single step that is already the next action needs no list.
      conclusion.next || findings?.next_steps.length !== 1 ? (0, import_chunk_KYKCMXT6.stepsSection)(findings, pen) : "",
      (0, import_chunk_KYKCMXT6.runbookSection)(digest, links, pen),
      findings ? "" : (0, import_chunk_KYKCMXT6.section)("Timeline", timeline),
      (0, import_chunk_KYKCMXT6.uncheckedSection)(digest, pen),
      (0, import_chunk_KYKCMXT6.refusedSection)(digest, pen),
      (0, import_chunk_KYKCMXT6.section)("Notes", (0, import_chunk_KYKCMXT6.bullets)(pen.some(notes, 20, (note) => pen.line(note)))),
      findings ? (0, import_chunk_KYKCMXT6.folded)("Timeline", timeline) : "",
      conclusion.outcome === "investigating" ? "" : (0, import_chunk_KYKCMXT6.checkedSection)(digest, pen),
      (0, import_chunk_KYKCMXT6.footer)(digest, links)
    ];
  });
}
function verdict(conclusion, { findings }, links, pen) {
  const { outcome, headline, reason, pullRequest, comparePage } = conclusion;
  const link = pullRequest ? ` [#${pullRequest.number}](${encodeURI(pullRequest.url).replace(/[()]/g, "")})` : "";
  const heading = `### ${LABELS[outcome]}: ${pen.line(headline)}${link}`;
  if (outcome === "investigating") return heading;
  const next = pen.line(conclusion.next ?? findings?.next_steps[0] ?? "Take over from what is below.", 800);
  const compare = comparePage ? ` ${(0, import_chunk_KYKCMXT6.pageLink)(links, "Open the pull request yourself", comparePage)}.` : "";
  const lines = [
    outcome === "incomplete" && reason ? `**What went wrong:** ${pen.line(reason, 800)}` : "",
    `**Cause:** ${findings ? pen.line(findings.cause) : "not established"}`,
    `**Confidence:** ${findings?.confidence ?? "none"}`,
    `**Next:** ${next}${compare}`
  ];
  return `${heading}
${(0, import_chunk_KYKCMXT6.bullets)(lines.filter(Boolean))}`;
}
//! src/run/abandoned.ts
var RUN = "GET /repos/{owner}/{repo}/actions/runs/{run_id}";
var EDIT = "PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}";
var ABANDONED_ROUTES = ["GET /repos/{owner}/{repo}/issues/{issue_number}/comments", RUN, EDIT];
var HEADING = "### \u26A0\uFE0F Incomplete: this run ended without a report. A later run has its own comment";
var MAX_CHECKED = 3;
var runSchema = (0, import_chunk_AO5QEBTE.object)({ status: (0, import_chunk_AO5QEBTE.string)().nullable(), run_started_at: (0, import_chunk_AO5QEBTE.string)().optional() });
async function closeAbandonedComments(github, issue, author) {
  const comments = (await listComments(github, issue)).filter(({ user }) => user?.login === author);
  const working = comments.flatMap((comment) => {
    const marker = markerOf(comment.body);
    return marker?.state === "working" && isOriginal(comment, marker, comments) ? [{ comment, marker }] : [];
  });
  for (const { comment, marker } of working.slice(-MAX_CHECKED)) {
    if (!await hasEnded(github, marker.run, comment)) continue;
    const report = withoutMarker(comment.body).replace(/^.*/, HEADING);
    const body = withMarker(report, { ...marker, comment: comment.id, state: "interrupted" });
    await github.write(EDIT, { comment_id: comment.id, body }, (0, import_chunk_AO5QEBTE.object)({}));
  }
}
function isOriginal(comment, { key, comment: id }, all) {
  const isFirst = all.find(({ body }) => markerOf(body)?.key === key) === comment;
  return isFirst && (id === comment.id || id === 0 && comment.created_at === comment.updated_at);
}
async function hasEnded(github, run_id, { updated_at }) {
  try {
    const { status, run_started_at = "" } = await github.get(RUN, { run_id }, runSchema);
    return status === "completed" || Date.parse(run_started_at) > Date.parse(updated_at);
  } catch (error) {
    if ((0, import_chunk_AO5QEBTE.answered)(error, 404)) return false;
    throw error;
  }
}
//! src/action/session.ts
function startSession(job, issue, earlier = { text: "", records: [] }) {
  const { redactor, connection, links, runId, policy, inputs } = job;
  (0, import_node_fs4.mkdirSync)((0, import_chunk_M2TPCSKG.jobFolder)(), { recursive: true });
  const folder = (0, import_node_fs4.mkdtempSync)((0, import_node_path4.join)((0, import_chunk_M2TPCSKG.jobFolder)(), "run-"));
  (0, import_node_fs4.writeFileSync)((0, import_node_path4.join)(folder, FILES.audit), earlier.text);
  const journal = {
    comment: { issue, run: runId, key: newKey(), id: null, sent: false },
    earlierReport: "",
    links,
    minutes: policy.limits.minutes,
    dryRun: inputs.dryRun,
    ending: null,
    notes: [],
    commentIsStale: false,
    ended: false,
    uploaded: false,
    summarised: false
  };
  saveJournal(folder, journal);
  const audit = (0, import_chunk_YPT6XVME.auditLog)((0, import_chunk_YPT6XVME.fileStore)((0, import_node_path4.join)(folder, FILES.audit)), redactor, earlier.records);
  return { folder, journal, audit, redactor, connection, plan: null, notes: [] };
}
function updateJournal(session, change) {
  saveJournal(session.folder, Object.assign(session.journal, change));
}
function reportOf({ audit, plan, notes, journal, redactor }, conclusion, maxChars) {
  const said = (0, import_chunk_2UNYLRUY.redactDeep)(redactor, {
    conclusion: { ...conclusion, notes: [...conclusion.notes ?? [], ...notes] },
    effects: plan?.plan.effects ?? []
  });
  return renderReport({ ...said, records: audit.records, links: journal.links }, maxChars);
}
var UNPOSTED = "could not be posted as a comment on the issue";
async function publish(session, conclusion, isFirstReport = false) {
  const { journal, audit, connection } = session;
  session.notes = session.notes.filter((note) => !note.startsWith(`The report ${UNPOSTED}`));
  const earlier = (0, import_chunk_KYKCMXT6.folded)(
    "The report before this",
    journal.earlierReport.length < import_chunk_KYKCMXT6.MAX_BODY_CHARS / 2 ? journal.earlierReport : ""
  );
  const body = `${reportOf(session, conclusion, import_chunk_KYKCMXT6.MAX_BODY_CHARS - earlier.length)}${earlier && `
${earlier}
`}`;
  const within = isFirstReport ? void 0 : import_chunk_QX72X4II.SIDE_STEP_MS;
  const github = (0, import_chunk_AO5QEBTE.gitHubWriter)(connection, COMMENT_ROUTES, { ...(0, import_chunk_KYKCMXT6.auditedWrites)(audit, journal.dryRun), within });
  writeReport(session, conclusion);
  try {
    updateJournal(session, { commentIsStale: true, notes: session.notes.map(session.redactor.redact) });
    await writeComment(github, journal.comment, () => updateJournal(session, {}), body, progressOf(conclusion));
    updateJournal(session, { commentIsStale: false });
  } catch (error) {
    updateJournal(session, { commentIsStale: !(0, import_chunk_AO5QEBTE.isFinal)(error) });
    const which = conclusion.outcome === "investigating" ? "The first look" : "The report";
    session.notes.push(`${which} ${UNPOSTED}: ${(0, import_chunk_LN7GWQSG.messageOf)(error)}`);
    writeReport(session, conclusion);
  }
}
function writeReport(session, conclusion) {
  (0, import_node_fs4.writeFileSync)((0, import_node_path4.join)(session.folder, FILES.report), reportOf(session, conclusion, MAX_REPORT_CHARS));
}
function progressOf(conclusion) {
  if (conclusion.outcome === "investigating") return "working";
  return conclusion.outcome === "incomplete" && !conclusion.atLimit ? "interrupted" : "finished";
}
async function tidyThread({ journal, audit, connection, notes }) {
  const { issue, author } = journal.comment;
  if (!author || journal.commentIsStale) return;
  const github = (0, import_chunk_AO5QEBTE.gitHubWriter)(connection, ABANDONED_ROUTES, {
    ...(0, import_chunk_KYKCMXT6.auditedWrites)(audit, journal.dryRun),
    within: import_chunk_QX72X4II.SIDE_STEP_MS
  });
  await closeAbandonedComments(github, issue, author).catch((error) => {
    notes.push(`The comments of earlier runs could not be checked: ${(0, import_chunk_LN7GWQSG.messageOf)(error)}`);
  });
}
async function conclude(session, given) {
  const ending = (0, import_chunk_2UNYLRUY.redactDeep)(session.redactor, given);
  const isFirstReport = session.journal.ending === null;
  updateJournal(session, { ending, ended: false, uploaded: false });
  await publish(session, ending, isFirstReport);
  if (isFirstReport && session.sawUnfinishedRun) await tidyThread(session);
  session.audit.append({ type: "end", outcome: ending.outcome, reason: ending.reason });
  updateJournal(session, { ended: true });
}
//! src/action/finish.ts
//! src/report/requests.ts
function unsentRequests(records) {
  const shorten = (_, value) => typeof value === "string" ? (0, import_chunk_OJUNDWU5.clip)(value, 400) : value;
  const requests = (0, import_chunk_KYKCMXT6.recordsOf)(records, "request").filter(({ dryRun }) => dryRun);
  const shown = requests.map(
    ({ method, path, body }) => `${(0, import_chunk_M2TPCSKG.code)(`${method} ${path}`)}

${(0, import_chunk_M2TPCSKG.fenced)(JSON.stringify(body, shorten, 2), "json")}`
  );
  return (0, import_chunk_KYKCMXT6.section)("Dry run: these requests were not sent", ...shown);
}
//! src/action/finish.ts
async function runToEnd(session, work, { handsOnPlan = false } = {}) {
  let ending = await work().catch((error) => (0, import_chunk_ZRAXA753.incomplete)("the run failed", (0, import_chunk_LN7GWQSG.messageOf)(error)));
  await conclude(session, ending);
  const upload = await uploadSession(session);
  const needed = handsOnPlan && session.plan !== null;
  if (upload.problem && (upload.failed || needed)) {
    const reason = [ending.outcome === "incomplete" && (0, import_chunk_LN7GWQSG.withoutStop)(ending.reason), upload.problem].filter(Boolean).join(". ");
    const headline = ending.pullRequest ? "the audit log was not saved, but there is a pull request" : "the audit log was not saved";
    const next = needed ? "The plan cannot reach the apply job. Run it again, or make the change below yourself." : ending.next;
    const notes = ending.outcome === "escalated" && ending.reason ? [ending.reason, ...ending.notes ?? []] : ending.notes;
    const atLimit = ending.atLimit || ending.outcome !== "incomplete" && !needed;
    ending = { ...ending, outcome: "incomplete", headline, reason, next, notes, atLimit };
    await conclude(session, ending);
  } else if (upload.problem) session.notes.push(upload.problem);
  tellRunner(session, ending, upload.name);
}
async function uploadSession(session) {
  try {
    const name = await uploadFolder(session.folder, session.journal.comment.issue, session.connection.patience);
    updateJournal(session, { uploaded: true });
    return name ? { name } : {
      name: "",
      problem: "There is no artifact service here, so the audit log was not uploaded. It stays at the audit-path output"
    };
  } catch (error) {
    return { name: "", problem: `The audit log could not be uploaded: ${(0, import_chunk_LN7GWQSG.messageOf)(error)}`, failed: true };
  }
}
function tellRunner(session, ending, artifact) {
  const { audit, plan, journal, folder, notes } = session;
  (0, import_chunk_M2TPCSKG.summarise)(reportOf(session, ending, MAX_REPORT_CHARS));
  if (journal.dryRun) (0, import_chunk_M2TPCSKG.summarise)(unsentRequests(audit.records));
  updateJournal(session, { summarised: true });
  const open = ending.outcome === "escalated" ? void 0 : ending.pullRequest;
  (0, import_chunk_M2TPCSKG.setOutputs)({
    outcome: ending.outcome,
    "pull-request-number": open?.number ?? "",
    "pull-request-url": open?.url ?? "",
    plan: plan && artifact ? `${artifact}:${plan.fingerprint}` : "",
    "audit-path": (0, import_node_path5.join)(folder, FILES.audit),
    "audit-head": audit.head(),
    "artifact-name": artifact
  });
  for (const text of notes) (0, import_chunk_M2TPCSKG.annotate)("warning", text);
  if (ending.reason && ending.reason === import_chunk_ZRAXA753.NO_MODEL.reason) (0, import_chunk_M2TPCSKG.annotate)("warning", ending.reason);
  const line = `${ending.outcome}: ${ending.headline}${open ? ` ${open.url}` : ""}`;
  if (ending.outcome === "incomplete") {
    (0, import_chunk_M2TPCSKG.annotate)("error", `${line}: ${(0, import_chunk_LN7GWQSG.withoutStop)(ending.reason)}. ${ending.next ?? ""}`.trim());
    process.exitCode = 1;
  } else (0, import_chunk_M2TPCSKG.say)(line);
}
