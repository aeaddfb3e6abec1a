import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);globalThis.__zod_globalConfig??={jitless:true};
import {
  MAX_BODY_CHARS,
  auditLog,
  auditedWrites,
  bullets,
  checkedSection,
  digestOf,
  effectBlocks,
  evidenceSection,
  fileStore,
  fitted,
  folded,
  footer,
  listSection,
  pageLink,
  recordsOf,
  refusedSection,
  runbookSection,
  section,
  stepsSection,
  timelineList,
  uncheckedSection
} from "./chunk-OXU2SICC.mjs";
import {
  EFFECT_UNKNOWN,
  answered,
  array,
  boolean,
  custom,
  gitHubWriter,
  int,
  isFinal,
  number,
  object,
  redactDeep,
  string,
  unknown
} from "./chunk-6TT5S224.mjs";
import {
  annotate,
  clip,
  code,
  fenced,
  jobFolder,
  say,
  setOutputs,
  summarise
} from "./chunk-26BX3LXY.mjs";
import {
  SIDE_STEP_MS,
  retrying,
  signalAfter,
  until
} from "./chunk-RJCUI4OS.mjs";
import {
  Refusal,
  SettingsError,
  messageOf
} from "./chunk-PYRPH36Y.mjs";

// src/run/conclude.ts
var INVESTIGATING = {
  outcome: "investigating",
  headline: "this comment will be updated with the findings"
};
var NO_MODEL = {
  outcome: "escalated",
  headline: "a first look only",
  reason: "There is no model credential, so nothing was investigated. Set anthropic-api-key (in the CLI, ANTHROPIC_API_KEY).",
  next: "Start from the runbook and the timeline below."
};
function incomplete(headline, reason, next = "Take over from what is below, or run it again.") {
  return { outcome: "incomplete", headline, reason, next };
}
function refusedPlan(reason) {
  return incomplete(
    "the plan was refused",
    reason,
    "Nothing was changed. Start a new run, or make the change yourself."
  );
}
function concludeDiagnosis(diagnosis) {
  if ("stopped" in diagnosis) {
    return {
      ...incomplete("the investigation did not finish", diagnosis.reason),
      atLimit: diagnosis.stopped === "limit"
    };
  }
  const notes = diagnosis.hurriedBy ? [`The investigation was cut short: ${diagnosis.hurriedBy}.`] : [];
  if (diagnosis.findings.outcome === "escalate")
    return { outcome: "escalated", headline: "a person needs to take over", notes };
  return { outcome: "proposed", headline: "a change is staged", notes };
}
function concludeApply(applied, dryRun) {
  if ("refused" in applied) return refusedPlan(applied.refused);
  const last = applied.performed.at(-1);
  const notes = applied.performed.flatMap((step) => step.notes ?? []);
  if (last?.status === "failed") {
    if (last.exitCode !== void 0)
      return { ...incomplete("a command failed", last.text, "See under Notes what ran and what did not."), notes };
    const { text, advice = "Run it again, or make the change below yourself.", comparePage } = last;
    const ending = comparePage && text.endsWith(EFFECT_UNKNOWN) ? incomplete(
      "the pull request may or may not be open",
      text,
      "Run it again: it finds the pull request, or opens it."
    ) : incomplete("the pull request could not be opened", text, advice);
    return { ...ending, comparePage, notes };
  }
  if (last?.status === "declined") {
    const { text: reason, pullRequest: pullRequest2 } = last;
    const next = "Decide whether the change below is wanted after all.";
    return { outcome: "escalated", headline: "this change was proposed before", reason, pullRequest: pullRequest2, next };
  }
  const standing = applied.performed.find((step) => step.status === "standing");
  if (standing) {
    const other = "This run arrived at a different change, shown below. It was not proposed: an incident has one open pull request.";
    const { pullRequest: pullRequest2, sameChange } = standing;
    const next = "Review the open pull request.";
    return {
      outcome: "proposed",
      headline: "a pull request is already open",
      pullRequest: pullRequest2,
      next,
      notes: sameChange ? notes : [other]
    };
  }
  if (dryRun)
    return {
      outcome: "proposed",
      headline: "a change is staged (dry run)",
      next: "Review the change below. Nothing was written."
    };
  const [pullRequest] = applied.performed.flatMap((step) => step.status === "done" && step.pullRequest || []);
  if (!pullRequest) return { outcome: "proposed", headline: "the staged commands ran", notes };
  return {
    outcome: "proposed",
    headline: "pull request",
    pullRequest,
    next: "Review the pull request, and merge it if it is right.",
    notes
  };
}

// src/run/folder.ts
var { existsSync, readFileSync, writeFileSync } = require("node:fs");
var { join } = require("node:path");
var FILES = { audit: "audit.jsonl", report: "report.md", plan: "plan.json" };
var MAX_REPORT_CHARS = 25e4;
function writePlan(folder, plan) {
  writeFileSync(join(folder, FILES.plan), `${JSON.stringify(plan, null, 2)}
`);
}
function readIfThere(folder, name) {
  const path = join(folder, name);
  return existsSync(path) ? readFileSync(path, "utf8") : null;
}

// src/run/marker.ts
var { randomBytes } = require("node:crypto");
function newKey() {
  return randomBytes(8).toString("hex");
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

// src/run/routes.ts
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

// src/run/issue.ts
var accountSchema = object({ login: string().min(1), type: string().optional() });
var issueSchema = object({
  number: int(),
  title: string(),
  body: string().nullish(),
  user: accountSchema.nullish(),
  updated_at: string().optional(),
  pull_request: unknown().optional()
});
function isBot({ login, type }) {
  return type === "Bot" || login.endsWith("[bot]");
}
async function fetchIssue(github, number2) {
  const issue = await github.get("GET /repos/{owner}/{repo}/issues/{issue_number}", { issue_number: number2 }, issueSchema).catch((error) => {
    if (!answered(error, 404) && !answered(error, 410)) throw error;
    throw new SettingsError(`There is no issue ${number2} that this token can read. Check the issue-number.`);
  });
  if (issue.pull_request) throw new SettingsError(`Number ${number2} is a pull request. Give an issue's number.`);
  return issue;
}

// src/run/thread.ts
var LIST = "GET /repos/{owner}/{repo}/issues/{issue_number}/comments";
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

// src/action/artifact.ts
var { randomBytes: randomBytes2 } = require("node:crypto");
var { existsSync: existsSync2, mkdtempSync } = require("node:fs");
var { join: join2 } = require("node:path");
var loadClient = () => import("./artifact-BWATCC5H.mjs");
async function uploadFolder(folder, issue, patience) {
  if (!process.env.ACTIONS_RUNTIME_TOKEN || !process.env.ACTIONS_RESULTS_URL) return null;
  const { default: client, GHESNotSupportedError } = await loadClient();
  const files = Object.values(FILES).map((name) => join2(folder, name)).filter(existsSync2);
  return patiently(patience, async () => {
    const name = `runbook-gate-issue-${issue}-attempt-${process.env.GITHUB_RUN_ATTEMPT ?? 1}-${randomBytes2(4).toString("hex")}`;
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
      throw error instanceof ArtifactNotFoundError ? new Refusal(`this run has no artifact named ${name}`) : error;
    });
    const path = mkdtempSync(`${jobFolder()}-download-`);
    const { digestMismatch } = await client.downloadArtifact(artifact.id, { path, expectedHash: artifact.digest });
    if (digestMismatch) throw new Error("the download was damaged");
    return path;
  });
}
function patiently(patience, attempt) {
  const waitAfter = (error) => error instanceof Refusal ? null : 0;
  const limit = 2 * patience.request;
  const timed = () => {
    const signal = signalAfter(limit);
    return until(signal, attempt).catch((error) => {
      throw signal.aborted ? new Error(`the artifact service kept failing or was silent for ${limit / 1e3} s`) : error;
    });
  };
  return retrying(timed, { tries: 3, patience, waitAfter });
}

// src/action/journal.ts
var { renameSync, writeFileSync: writeFileSync2 } = require("node:fs");
var { join: join3 } = require("node:path");

// src/run/comment.ts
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
      if (!answered(error, 404)) throw error;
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

// src/action/journal.ts
var FILE = "journal.json";
var journalSchema = object({
  comment: commentStateSchema,
  /** An earlier job's report, kept below ours when its audit log could not be used. */
  earlierReport: string(),
  links: object({ repository: string().nullable(), base: string(), runId: string().nullable() }),
  minutes: number(),
  dryRun: boolean(),
  ending: custom().nullable(),
  notes: array(string()),
  /** The comment does not hold the run's latest word, and another try could help. */
  commentIsStale: boolean(),
  ended: boolean(),
  uploaded: boolean(),
  summarised: boolean()
});
function saveJournal(folder, journal) {
  writeFileSync2(join3(folder, `${FILE}.new`), JSON.stringify(journal));
  renameSync(join3(folder, `${FILE}.new`), join3(folder, FILE));
}
function loadJournal(folder) {
  const text = readIfThere(folder, FILE);
  return text === null ? null : journalSchema.parse(JSON.parse(text));
}

// src/action/session.ts
var { mkdirSync, mkdtempSync: mkdtempSync2, writeFileSync: writeFileSync3 } = require("node:fs");
var { join: join4 } = require("node:path");

// src/report/report.ts
var LABELS = {
  investigating: "\u{1F50E} Investigating",
  proposed: "\u{1F527} Proposed",
  escalated: "\u{1F64B} Escalated",
  incomplete: "\u26A0\uFE0F Incomplete"
};
function renderReport({ conclusion, records, effects, links }, maxChars) {
  const digest = digestOf(records);
  const { findings } = digest;
  const notes = [.../* @__PURE__ */ new Set([...conclusion.notes ?? [], ...digest.notes])];
  const whyHuman = conclusion.outcome === "escalated" ? conclusion.reason ?? findings?.why_human : findings?.why_human;
  return fitted(maxChars, (pen) => {
    const timeline = timelineList(digest, links, pen);
    return [
      verdict(conclusion, digest, links, pen),
      listSection("Warnings", findings?.warnings, pen),
      section("Why a person is needed", whyHuman ? pen.line(whyHuman) : ""),
      evidenceSection(digest, links, pen),
      listSection("Ruled out", findings?.ruled_out, pen),
      section("The change", ...effectBlocks(effects, pen)),
      // A single step that is already the next action needs no list.
      conclusion.next || findings?.next_steps.length !== 1 ? stepsSection(findings, pen) : "",
      runbookSection(digest, links, pen),
      findings ? "" : section("Timeline", timeline),
      uncheckedSection(digest, pen),
      refusedSection(digest, pen),
      section("Notes", bullets(pen.some(notes, 20, (note) => pen.line(note)))),
      findings ? folded("Timeline", timeline) : "",
      conclusion.outcome === "investigating" ? "" : checkedSection(digest, pen),
      footer(digest, links)
    ];
  });
}
function verdict(conclusion, { findings }, links, pen) {
  const { outcome, headline, reason, pullRequest, comparePage } = conclusion;
  const link = pullRequest ? ` [#${pullRequest.number}](${encodeURI(pullRequest.url).replace(/[()]/g, "")})` : "";
  const heading = `### ${LABELS[outcome]}: ${pen.line(headline)}${link}`;
  if (outcome === "investigating") return heading;
  const next = pen.line(conclusion.next ?? findings?.next_steps[0] ?? "Take over from what is below.", 800);
  const compare = comparePage ? ` ${pageLink(links, "Open the pull request yourself", comparePage)}.` : "";
  const lines = [
    outcome === "incomplete" && reason ? `**What went wrong:** ${pen.line(reason, 800)}` : "",
    `**Cause:** ${findings ? pen.line(findings.cause) : "not established"}`,
    `**Confidence:** ${findings?.confidence ?? "none"}`,
    `**Next:** ${next}${compare}`
  ];
  return `${heading}
${bullets(lines.filter(Boolean))}`;
}

// src/run/abandoned.ts
var RUN = "GET /repos/{owner}/{repo}/actions/runs/{run_id}";
var EDIT = "PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}";
var ABANDONED_ROUTES = ["GET /repos/{owner}/{repo}/issues/{issue_number}/comments", RUN, EDIT];
var HEADING = "### \u26A0\uFE0F Incomplete: this run ended without a report. A later run has its own comment";
var MAX_CHECKED = 3;
var runSchema = object({ status: string().nullable(), run_started_at: string().optional() });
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
    await github.write(EDIT, { comment_id: comment.id, body }, object({}));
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
    if (answered(error, 404)) return false;
    throw error;
  }
}

// src/action/session.ts
function startSession(job, issue, earlier = { text: "", records: [] }) {
  const { redactor, connection, links, runId, policy, inputs } = job;
  mkdirSync(jobFolder(), { recursive: true });
  const folder = mkdtempSync2(join4(jobFolder(), "run-"));
  writeFileSync3(join4(folder, FILES.audit), earlier.text);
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
  const audit = auditLog(fileStore(join4(folder, FILES.audit)), redactor, earlier.records);
  return { folder, journal, audit, redactor, connection, plan: null, notes: [] };
}
function updateJournal(session, change) {
  saveJournal(session.folder, Object.assign(session.journal, change));
}
function reportOf({ audit, plan, notes, journal, redactor }, conclusion, maxChars) {
  const said = redactDeep(redactor, {
    conclusion: { ...conclusion, notes: [...conclusion.notes ?? [], ...notes] },
    effects: plan?.plan.effects ?? []
  });
  return renderReport({ ...said, records: audit.records, links: journal.links }, maxChars);
}
var UNPOSTED = "could not be posted as a comment on the issue";
async function publish(session, conclusion, isFirstReport = false) {
  const { journal, audit, connection } = session;
  session.notes = session.notes.filter((note) => !note.startsWith(`The report ${UNPOSTED}`));
  const earlier = folded(
    "The report before this",
    journal.earlierReport.length < MAX_BODY_CHARS / 2 ? journal.earlierReport : ""
  );
  const body = `${reportOf(session, conclusion, MAX_BODY_CHARS - earlier.length)}${earlier && `
${earlier}
`}`;
  const within = isFirstReport ? void 0 : SIDE_STEP_MS;
  const github = gitHubWriter(connection, COMMENT_ROUTES, { ...auditedWrites(audit, journal.dryRun), within });
  writeReport(session, conclusion);
  try {
    updateJournal(session, { commentIsStale: true, notes: session.notes.map(session.redactor.redact) });
    await writeComment(github, journal.comment, () => updateJournal(session, {}), body, progressOf(conclusion));
    updateJournal(session, { commentIsStale: false });
  } catch (error) {
    updateJournal(session, { commentIsStale: !isFinal(error) });
    const which = conclusion.outcome === "investigating" ? "The first look" : "The report";
    session.notes.push(`${which} ${UNPOSTED}: ${messageOf(error)}`);
    writeReport(session, conclusion);
  }
}
function writeReport(session, conclusion) {
  writeFileSync3(join4(session.folder, FILES.report), reportOf(session, conclusion, MAX_REPORT_CHARS));
}
function progressOf(conclusion) {
  if (conclusion.outcome === "investigating") return "working";
  return conclusion.outcome === "incomplete" && !conclusion.atLimit ? "interrupted" : "finished";
}
async function tidyThread({ journal, audit, connection, notes }) {
  const { issue, author } = journal.comment;
  if (!author || journal.commentIsStale) return;
  const github = gitHubWriter(connection, ABANDONED_ROUTES, {
    ...auditedWrites(audit, journal.dryRun),
    within: SIDE_STEP_MS
  });
  await closeAbandonedComments(github, issue, author).catch((error) => {
    notes.push(`The comments of earlier runs could not be checked: ${messageOf(error)}`);
  });
}
async function conclude(session, given) {
  const ending = redactDeep(session.redactor, given);
  const isFirstReport = session.journal.ending === null;
  updateJournal(session, { ending, ended: false, uploaded: false });
  await publish(session, ending, isFirstReport);
  if (isFirstReport && session.sawUnfinishedRun) await tidyThread(session);
  session.audit.append({ type: "end", outcome: ending.outcome, reason: ending.reason });
  updateJournal(session, { ended: true });
}

// src/action/finish.ts
var { join: join5 } = require("node:path");

// src/report/requests.ts
function unsentRequests(records) {
  const shorten = (_, value) => typeof value === "string" ? clip(value, 400) : value;
  const requests = recordsOf(records, "request").filter(({ dryRun }) => dryRun);
  const shown = requests.map(
    ({ method, path, body }) => `${code(`${method} ${path}`)}

${fenced(JSON.stringify(body, shorten, 2), "json")}`
  );
  return section("Dry run: these requests were not sent", ...shown);
}

// src/action/finish.ts
async function runToEnd(session, work, { handsOnPlan = false } = {}) {
  let ending = await work().catch((error) => incomplete("the run failed", messageOf(error)));
  await conclude(session, ending);
  const upload = await uploadSession(session);
  const needed = handsOnPlan && session.plan !== null;
  if (upload.problem && (upload.failed || needed)) {
    const reason = [ending.outcome === "incomplete" && ending.reason, upload.problem].filter(Boolean).join(". ");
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
    return { name: "", problem: `The audit log could not be uploaded: ${messageOf(error)}`, failed: true };
  }
}
function tellRunner(session, ending, artifact) {
  const { audit, plan, journal, folder, notes } = session;
  summarise(reportOf(session, ending, MAX_REPORT_CHARS));
  if (journal.dryRun) summarise(unsentRequests(audit.records));
  updateJournal(session, { summarised: true });
  const open = ending.outcome === "escalated" ? void 0 : ending.pullRequest;
  setOutputs({
    outcome: ending.outcome,
    "pull-request-number": open?.number ?? "",
    "pull-request-url": open?.url ?? "",
    plan: plan && artifact ? `${artifact}:${plan.fingerprint}` : "",
    "audit-path": join5(folder, FILES.audit),
    "audit-head": audit.head(),
    "artifact-name": artifact
  });
  for (const text of notes) annotate("warning", text);
  if (ending.reason && ending.reason === NO_MODEL.reason) annotate("warning", ending.reason);
  const line = `${ending.outcome}: ${ending.headline}${open ? ` ${open.url}` : ""}`;
  if (ending.outcome === "incomplete") {
    annotate("error", `${line}: ${ending.reason}. ${ending.next ?? ""}`.trim());
    process.exitCode = 1;
  } else say(line);
}

export {
  accountSchema,
  issueSchema,
  isBot,
  fetchIssue,
  INVESTIGATING,
  NO_MODEL,
  incomplete,
  refusedPlan,
  concludeDiagnosis,
  concludeApply,
  FILES,
  MAX_REPORT_CHARS,
  writePlan,
  readIfThere,
  markerOf,
  withoutMarker,
  LOOKUP_ROUTES,
  listComments,
  ownComments,
  whyCoolingDown,
  writersComments,
  downloadArtifact,
  loadJournal,
  startSession,
  updateJournal,
  reportOf,
  publish,
  conclude,
  runToEnd,
  uploadSession
};
