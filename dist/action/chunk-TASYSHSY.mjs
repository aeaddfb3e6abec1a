import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  EDIT,
  FILES,
  MAX_REPORT_CHARS,
  addNote,
  listComments,
  notesOf,
  ownComments,
  updateState,
  writeComment
} from "./chunk-3LDQQXTO.mjs";
import {
  auditedWrites,
  incomplete,
  linkSchema,
  recordSchema,
  recordsOf
} from "./chunk-EVEAZTD2.mjs";
import {
  LIST_COMMENTS,
  answered,
  gitHubWriter,
  hashOf,
  isFinal,
  lookupClient,
  markerOf,
  object,
  redactDeep,
  string,
  withMarker,
  withoutMarker
} from "./chunk-5L7H2KCQ.mjs";
import {
  code,
  fenced,
  inline,
  paragraphs,
  sentence
} from "./chunk-K3AYSO3N.mjs";
import {
  clip,
  messageOf,
  withoutStop
} from "./chunk-FIC7CSUZ.mjs";

// src/audit/verify.ts
function readChain(text) {
  const records = [];
  for (const [index, line] of text.split("\n").entries()) {
    if (line.trim() === "") continue;
    const record = nextRecord(line.trim(), records);
    if (typeof record === "string") return { records, broken: `line ${index + 1} ${record}` };
    records.push(record);
  }
  return { records, broken: records.length === 0 ? "the log is empty" : null };
}
function nextRecord(line, before) {
  let content;
  let computed;
  try {
    content = JSON.parse(line);
    computed = hashOf({ ...content, hash: void 0 });
  } catch {
    return "is not JSON";
  }
  const link = linkSchema.safeParse(content).data;
  if (!link) return "is not a version 1 audit record";
  if (link.hash !== computed) return "was changed: its hash does not match its content";
  if (quotesIn(line) !== quotesIn(JSON.stringify(content))) return "was changed: it gives a key twice";
  if (link.seq !== before.length) return `has seq ${link.seq}, not ${before.length}: a record was dropped or moved`;
  if (link.prev !== (before.at(-1)?.hash ?? null)) return "does not follow from the record before it";
  return recordSchema.safeParse(content).data ?? "has a type or a field that this version does not know";
}
function quotesIn(json) {
  return json.replace(/\\.|[^"\\]+/g, "").length;
}

// src/run/publish.ts
import { writeFileSync } from "node:fs";
import { join } from "node:path";

// src/report/page.ts
var MAX_BODY_CHARS = 6e4;
function fitted(maxChars, write) {
  let page = "";
  for (const detail of [1, 0.3, 0.1, 0.01]) {
    const notice = detail < 1 ? "_Trimmed to fit. The audit log has all of it._" : "";
    page = `${[...write(formatterAt(detail)), notice].filter(Boolean).join("\n\n")}
`;
    if (page.length <= maxChars) return page;
  }
  return `${page.split("\n\n", 1)[0]}

_The rest was too large to show. The audit log has all of it._
`;
}
function formatterAt(detail) {
  const room = (chars) => Math.max(Math.min(chars, 200), Math.floor(chars * detail));
  return {
    room,
    line: (text, chars = 1500) => sentence(clip(text, room(chars))),
    paragraphs: (text, chars) => paragraphs(clip(text, room(chars))),
    block: (text, chars, language) => fenced(clip(text, room(chars)), language),
    some(items, most, write) {
      const count = Math.max(2, Math.floor(most * Math.sqrt(detail)));
      const rest = items.length > count ? [`\u2026 and ${items.length - count} more`] : [];
      return [...items.slice(0, count).map(write), ...rest];
    }
  };
}
function section(title, ...content) {
  const body = content.filter(Boolean);
  return body.length > 0 ? [`#### ${title}`, ...body].join("\n\n") : "";
}
function labelled(label, content) {
  return `**${label}:**${/^`{3,}[\w+-]*\n/.test(content) ? "\n\n" : " "}${content}`;
}
function folded(summary, content) {
  return content ? `<details><summary>${summary}</summary>

${content}

</details>` : "";
}
function bullets(items) {
  return items.map((item) => listItem("-", item)).join("\n");
}
function listItem(marker, content) {
  return `${marker} ${content.replace(/\n(?=[^\n])/g, `
${" ".repeat(marker.length + 1)}`)}`;
}
function shellLine(argv) {
  return argv.map((word) => /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`).join(" ");
}

// src/report/links.ts
function pageLink({ repository }, label, page, fragment = "") {
  const segments = page.split("/");
  if (!repository || segments.some((segment) => /^\.*$/.test(segment))) return label;
  return `[${label}](${repository}/${segments.map(encode).join("/")}${fragment})`;
}
function fileLink(links, path, place = {}) {
  const { line, anchor } = place;
  const atLine = `${/\.mdx?$/i.test(path) ? "?plain=1" : ""}#L${line}`;
  const fragment = line ? atLine : anchor ? `#${encode(anchor)}` : "";
  const label = code(line ? `${path}:${line}` : anchor && !links.repository ? `${path}#${anchor}` : path);
  return pageLink(links, label, `blob/${links.base}/${path}`, fragment);
}
function sourceLink(links, source, line) {
  if (source.path) return fileLink(links, source.path, { line });
  if (source.commit) return pageLink(links, `commit ${code(source.commit.slice(0, 7))}`, `commit/${source.commit}`);
  const label = `${source.kind === "live" ? code(source.label) : inline(source.label)}${line ? `, line ${line}` : ""}`;
  return source.page ? pageLink(links, label, source.page) : label;
}
function encode(segment) {
  const encoded = encodeURIComponent(Buffer.from(segment).toString());
  return encoded.replace(/[()!*']/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`);
}

// src/report/attempts.ts
var STATUS_WORDS = {
  empty: ": empty, nothing found",
  truncated: ": truncated, seen in part"
};
function callSummary({ tool, args }) {
  const pairs = typeof args === "object" && args !== null ? Object.entries(args) : [];
  const words = pairs.flatMap(([key, value]) => {
    if (key === "edits" && Array.isArray(value)) return [...new Set(value.map((edit) => String(edit?.path)))];
    const text = typeof value === "string" && /^\S+$/.test(value) ? value : JSON.stringify(value);
    return key === "title" || key === "undo" ? [] : [`${key}=${clip(text, 80)}`];
  });
  return clip(
    [tool, ...tool === "report_findings" ? words.filter((word) => word.startsWith("outcome=")) : words].join(" "),
    200
  );
}
function checkedSection({ checked }, format) {
  const lines = unique(
    checked,
    ({ attempt, result }) => `${code(callSummary(attempt))}${STATUS_WORDS[result?.status ?? ""] ?? ""}`
  );
  return folded(`What was checked (${lines.length})`, bullets(format.some(lines, 80, (line) => line)));
}
function uncheckedList({ unchecked, unavailable }, format) {
  const failures = unique(unchecked, ({ attempt, result }) => {
    const why = result ? `${result.status}. ${format.line(result.text, 300)}` : "the run ended before it answered";
    return `${code(callSummary(attempt))}: ${why}`;
  });
  return bullets(format.some([...unavailable.map((why) => format.line(why)), ...failures], 20, (line) => line));
}
function refusedList({ refused }, format) {
  const lines = unique(refused, ({ attempt, result }) => {
    if (attempt.risk === "irreversible") {
      return `\u26A0\uFE0F The model tried ${code(attempt.tool)}, which never runs. Something that it read may have misled it.`;
    }
    const line = `${code(callSummary(attempt))}: ${format.line(attempt.reason ?? result?.text ?? "", 300)}`;
    if (!attempt.argv) return line;
    return `${line}. It was not run. If you judge it right:

${format.block(shellLine(attempt.argv), 4e3, "sh")}`;
  });
  const weight = (line) => line.startsWith("\u26A0\uFE0F") ? 0 : line.includes("\n") ? 1 : 2;
  return bullets(
    format.some(
      lines.sort((a, b) => weight(a) - weight(b)),
      20,
      (line) => line
    )
  );
}
var STEP_WORDS = { done: "\u2713 ran", standing: "\u2713 already open", declined: "\u2717 declined", failed: "\u2717 failed" };
function stepLines(effects, steps) {
  return effects.map((effect, i) => {
    const what = effect.kind === "command" ? shellLine(effect.argv) : `pull request "${effect.title}"`;
    const step = steps[i];
    return `${step ? STEP_WORDS[step.status] : "\u2013 not run"}: ${what}`;
  });
}
function footer({ run, usage, head }, links) {
  const count = (value) => value.toLocaleString("en-US");
  const cached = usage.cached > 0 ? ` (${count(usage.cached)} from cache)` : "";
  const parts = [
    links.runId ? pageLink(links, "runbook-gate run", `actions/runs/${links.runId}`) : "runbook-gate",
    run && `rung ${run.rung}`,
    run?.model && usage.turns > 0 && `${code(run.model)}: ${usage.turns} turn${usage.turns > 1 ? "s" : ""}, ${count(usage.tokens)} tokens${cached}`,
    `audit head ${code(head)}`
  ];
  return `---

${parts.filter(Boolean).join(" \xB7 ")}`;
}
function unique(tries, write) {
  return [...new Set(tries.map(write))];
}

// src/report/digest.ts
function digestOf(records) {
  const runs = recordsOf(records, "run");
  const results = new Map(
    recordsOf(records, "result").reverse().map((result) => [result.attempt, result])
  );
  const tries = recordsOf(records, "attempt").map((attempt) => ({ attempt, result: results.get(attempt.seq) }));
  const facts = (of) => of.flatMap(({ result }) => result?.facts ?? []);
  const eventsIn = (of) => facts(of).flatMap(({ timeline }) => timeline ?? []);
  const findings = facts(tries).find((one) => one.findings)?.findings;
  const opened = tries.filter(({ attempt }) => attempt.tool === "show_commit").map(({ attempt }) => attempt.args);
  const firstLook = tries.filter(({ attempt }) => attempt.firstLook);
  const search = firstLook.find(({ attempt }) => attempt.tool === "search_runbooks")?.result;
  const reads = tries.filter(
    ({ attempt, result }) => attempt.risk === "read_only" && attempt.tool !== "report_findings" && attempt.allowed && !result?.refused
  );
  const answered2 = ({ result }) => result !== void 0 && !["denied", "failed"].includes(result.status);
  const usages = recordsOf(records, "model").filter(({ error }) => !error).map(({ usage }) => usage);
  return {
    run: runs[0],
    findings,
    runbook: search?.facts?.runbook ?? (search?.status === "empty" ? null : void 0),
    runbookGaps: search?.facts?.notes ?? [],
    externalRunbooks: facts(tries).flatMap(({ runbook }) => runbook?.external ? [runbook.path] : []),
    timeline: timelineOf(eventsIn(firstLook), eventsIn(tries), JSON.stringify([findings, opened])),
    charts: facts(tries).flatMap(({ charts }) => charts ?? []),
    checked: reads.filter(answered2),
    unchecked: reads.filter((read) => !answered2(read)),
    refused: tries.filter(({ result }) => result?.refused === "blocked"),
    unavailable: runs.flatMap(({ unavailable }) => unavailable ?? []),
    notes: [...new Set([...runs, ...facts(tries)].flatMap(({ notes }) => notes ?? []))],
    usage: {
      turns: usages.length,
      tokens: usages.reduce(
        (sum, { input, cacheRead, cacheWrite, output }) => sum + input + cacheRead + cacheWrite + output,
        0
      ),
      cached: usages.reduce((sum, { cacheRead }) => sum + cacheRead, 0)
    },
    head: records.at(-1)?.hash ?? ""
  };
}
function timelineOf(firstLook, all, cited) {
  const commits = all.flatMap((event) => {
    const sha = event.source.kind === "commit" ? event.source.commit : void 0;
    if (sha && cited.includes(sha.slice(0, 7))) return [{ ...event, related: false }];
    return sha && event.related ? [event] : [];
  });
  const events = commits.length > 0 ? [...firstLook.filter(({ source }) => source.kind !== "commit"), ...commits] : firstLook;
  return [...new Map(events.map((event) => [JSON.stringify([event.time, event.text, event.source]), event])).values()];
}

// src/report/findings.ts
function evidenceSection({ findings, charts }, links, format) {
  const quotes = format.some(findings?.evidence ?? [], 20, ({ quote, shows, source, line, alsoIn = [] }) => {
    const also = alsoIn.length > 0 ? `; the same text is in ${alsoIn.map((other) => sourceLink(links, other)).join(", ")}` : "";
    const from = `${sourceLink(links, source, line)}${also}${source.kind === "incident" ? "; reported, not observed" : ""}`;
    return `${format.line(shows, 600)} (${from})

${format.block(quote, 2e3)}`;
  });
  const drawn = charts.slice(-6).map(({ label, sparkline, summary }) => `${label}
${sparkline}  ${summary}`);
  const metrics = drawn.length > 0 ? ["The metrics that were read, oldest on the left:", format.block(drawn.join("\n"), 3e3)] : [];
  return section("Evidence", ...quotes, ...metrics);
}
function list(items, format) {
  return bullets(format.some(items ?? [], 10, (item) => format.line(item, 800)));
}
function stepsSection(findings, format, skipped = 0) {
  const steps = format.some(findings?.next_steps.slice(skipped) ?? [], 20, (step) => format.paragraphs(step, 4e3));
  return section(
    skipped > 0 ? "Further steps" : "Next steps",
    steps.map((step, i) => listItem(`${i + 1 + skipped}.`, step)).join("\n")
  );
}
function runbookLines({ runbook, findings, externalRunbooks }, links, format) {
  const linkTo = (path, anchor) => externalRunbooks.includes(path) ? code(path) : fileLink(links, path, { anchor });
  const followed = findings?.runbook;
  const found = runbook && `${format.line(runbook.title, 200)} (${linkTo(runbook.path, runbook.anchor)})`;
  const why = format.line(runbook?.why ?? "", 300);
  const isFollowed = followed !== void 0 && followed === runbook?.path;
  const sure = [
    runbook && !runbook.weak && `${found}. Chosen because ${why}.`,
    runbook?.weak && isFollowed && `The agent followed ${found}.`,
    followed && !isFollowed && `The agent followed ${linkTo(followed, null)}.`,
    !followed && runbook === null && "No runbook matched."
  ];
  return {
    sure: sure.filter(Boolean).join("\n\n"),
    guess: runbook?.weak && !isFollowed ? `${found}. A **weak match**, which may not apply: ${why}.` : ""
  };
}
function timelineList({ timeline, run }, links, format) {
  const began = run?.incidentStart ? [{ time: run.incidentStart, text: "" }] : [];
  const events = [...began, ...timeline];
  const instant = (time) => time === null ? Number.MAX_SAFE_INTEGER : Date.parse(time);
  events.sort((a, b) => instant(b.time) - instant(a.time));
  return bullets(
    format.some(events, 16, ({ time, text, source, related }) => {
      const when = code(time === null ? "now" : `${new Date(time).toJSON()?.slice(0, 16).replace("T", " ")} UTC`);
      return source ? `${when} ${format.line(text, 200)} (${sourceLink(links, source)}${related ? ", perhaps related" : ""})` : `${when} **The incident began**`;
    })
  );
}
function effectBlocks(effects, format) {
  return effects.flatMap(
    (effect) => effect.kind === "command" ? [`A ${effect.risk} command:`, format.block(shellLine(effect.argv), 4e3, "sh")] : [
      format.line(effect.title),
      ...diffBlocks(effect.files, format),
      labelled("How to undo it", format.paragraphs(effect.undo, 2e3))
    ]
  );
}
function uncheckedSyntax(files, format) {
  const unchecked = files.filter(({ syntax }) => syntax === "unchecked");
  if (unchecked.length === 0) return "";
  return `**Syntax was not checked** in ${format.some(unchecked, 20, ({ path }) => code(path)).join(", ")}.`;
}
var DIFF_CHARS = 3e4;
function diffBlocks(files, format) {
  const room = format.room(DIFF_CHARS);
  const whole = files.map(({ diff }) => diff).join("\n");
  if (whole.length <= room) return [fenced(whole, "diff")];
  const share = Math.floor(room / files.length);
  const list2 = files.map(
    ({ path, diff, added, removed }) => `${code(clip(path, 200))}: +${added} \u2212${removed}${diff.length > share ? ", **cut**" : ""}`
  );
  return [
    "\u26A0\uFE0F **The diff is too large to show whole.** Before you approve it, read `plan.json` in the run's artifact.",
    bullets(list2),
    fenced(files.map(({ diff }) => clip(diff, share)).join("\n"), "diff")
  ];
}

// src/report/report.ts
var INVESTIGATING = "### \u{1F50E} Investigating: this comment will be updated with the findings";
var LABELS = {
  proposed: "\u{1F527} Proposed",
  escalated: "\u{1F64B} Escalated",
  incomplete: "\u26A0\uFE0F Incomplete"
};
function renderReport({ ending, records, effects, links, ...given }, maxChars) {
  const digest = digestOf(records);
  const { findings } = digest;
  const steps = ending?.steps && effects.some(({ kind }) => kind === "command") ? stepLines(effects, ending.steps) : [];
  const notes = [.../* @__PURE__ */ new Set([...steps, ...ending?.notes ?? [], ...given.notes, ...digest.notes])].filter(
    (note) => !digest.runbookGaps.includes(note)
  );
  const whyHuman = ending?.outcome === "escalated" && ending.reason || findings?.why_human;
  const background = findings && ending?.outcome !== "incomplete" ? folded : section;
  const gaps = digest.unchecked.length + digest.unavailable.length;
  const hasAdvice = digest.refused.some(({ attempt }) => attempt.argv || attempt.risk === "irreversible");
  return fitted(maxChars, (format) => {
    const runbook = runbookLines(digest, links, format);
    const refused = refusedList(digest, format);
    return [
      ending ? verdict(ending, digest, links, format) : INVESTIGATING,
      ...effects.map((effect) => effect.kind === "pull_request" ? uncheckedSyntax(effect.files, format) : ""),
      section("Warnings", list(findings?.warnings, format)),
      stepsSection(findings, format, ending?.next ? 0 : 1),
      section("Do not", list(findings?.do_not, format)),
      hasAdvice ? section("Refused attempts", refused) : "",
      section("Why a person is needed", whyHuman ? format.line(whyHuman) : ""),
      section("The change", ...effectBlocks(effects, format), ending?.aboutChange ?? ""),
      evidenceSection(digest, links, format),
      section("Not known", list(findings?.unknowns, format)),
      section("Runbook", runbook.sure, list(digest.runbookGaps, format)),
      background("Timeline", timelineList(digest, links, format)),
      background(`Not checked (${gaps})`, uncheckedList(digest, format)),
      hasAdvice ? "" : background("Refused attempts", refused),
      background("Notes", bullets(format.some(notes, 20, (note) => format.line(note)))),
      folded("Ruled out", list(findings?.ruled_out, format)),
      folded("A guess at the runbook", runbook.guess),
      ending ? checkedSection(digest, format) : "",
      footer(digest, links)
    ];
  });
}
function verdict(ending, { findings }, links, format) {
  const { outcome, headline, reason, pullRequest, earlierPullRequest, comparePage } = ending;
  const recovered = findings?.status === "recovered" ? "the incident has recovered; " : "";
  const heading = `### ${LABELS[outcome]}: ${recovered}${format.line(headline)}${pullRequest ? ` ${pullLink(pullRequest)}` : ""}`;
  const fallback = outcome === "proposed" ? "Review the change, and merge it if it is right." : "Take over from what is below.";
  const next = format.paragraphs(ending.next ?? findings?.next_steps[0] ?? fallback, 4e3);
  const compare = comparePage ? ` ${pageLink(links, "Open the pull request yourself", comparePage)}.` : "";
  const lines = [
    outcome === "incomplete" && reason ? `**What went wrong:** ${format.line(reason, 800)}` : "",
    `**Cause:** ${findings ? format.line(findings.cause) : "not established"}`,
    `**Confidence:** ${findings?.confidence ?? "none"}`,
    earlierPullRequest ? `**Still open:** ${pullLink(earlierPullRequest)}, from an earlier run. Check it against this report before you merge it.` : "",
    `${labelled("Next", next)}${compare}`
  ];
  return `${heading}
${bullets(lines.filter(Boolean))}`;
}
function pullLink({ number, url }) {
  return `[#${number}](${encodeURI(url).replace(/[()]/g, "")})`;
}

// src/run/publish.ts
function reportOf(run, ending, maxChars = MAX_REPORT_CHARS) {
  const said = redactDeep(run.context.redactor, { ending, notes: notesOf(run), effects: run.plan?.plan.effects ?? [] });
  return renderReport({ ...said, records: recordsToShow(run), links: run.state.links }, maxChars);
}
function recordsToShow({ audit, context }) {
  return audit.records.map(
    (record) => record.type === "result" && record.facts?.findings ? { ...record, facts: redactDeep(context.redactor, record.facts) } : record
  );
}
function writeReport(run, ending) {
  writeFileSync(join(run.folder, FILES.report), reportOf(run, ending));
}
async function publish(run, ending, within = run.context.timeouts.sideStep) {
  const { state, audit } = run;
  const { connection, redactor } = run.context;
  state.commentFault = null;
  writeReport(run, ending);
  if (!state.comment || !connection) return;
  const earlier = folded(
    "The report before this",
    state.earlierReport.length < MAX_BODY_CHARS / 2 ? state.earlierReport : ""
  );
  const report = `${reportOf(run, ending, MAX_BODY_CHARS - earlier.length)}${earlier && `
${earlier}
`}`;
  const writes = { ...auditedWrites(audit, state.dryRun), within };
  try {
    updateState(run, { commentIsStale: true });
    await writeComment(connection, writes, state.comment, () => updateState(run, {}), report, progressOf(ending));
    updateState(run, { commentIsStale: false });
  } catch (error) {
    const fault = `could not be posted as a comment on the issue: ${messageOf(error)}`;
    if (!ending) addNote(run, `The first look ${fault}`);
    updateState(run, {
      commentIsStale: !isFinal(error),
      commentFault: ending && redactor.redact(`The report ${fault}`)
    });
    writeReport(run, ending);
  }
}
function progressOf(ending) {
  if (!ending) return "working";
  return ending.outcome === "incomplete" && !ending.atLimit ? "interrupted" : "finished";
}
async function takeOverComment(run, keepText) {
  const { comment } = run.state;
  if (!comment || !run.context.connection) return;
  const github = lookupClient(run.context.connection);
  const edited = recordsOf(run.audit.records, "request").flatMap(
    ({ path }) => /\/issues\/comments\/(\d+)$/.exec(path ?? "")?.[1] ?? []
  );
  const thread = await listComments(github, comment.issue).catch((error) => {
    addNote(run, `The first job's comment could not be looked up: ${messageOf(error)}`);
    return [];
  });
  const own = await ownComments(
    github,
    thread,
    ({ id, body }) => markerOf(body)?.run === comment.run && (keepText || edited.includes(String(id)))
  );
  const found = own.at(-1);
  if (!found) return;
  updateState(run, { comment: { ...comment, id: found.id }, earlierReport: keepText ? withoutMarker(found.body) : "" });
}

// src/run/abandoned.ts
var RUN = "GET /repos/{owner}/{repo}/actions/runs/{run_id}";
var HEADING = "### \u26A0\uFE0F Incomplete: this run ended without a report. A later run has its own comment";
var MAX_CHECKED = 3;
var runSchema = object({ status: string().nullable(), run_started_at: string().optional() });
async function closeAbandonedComments(connection, writes, issue, author) {
  let abandoned = null;
  const github = gitHubWriter(connection, [LIST_COMMENTS, RUN, EDIT], {
    ...writes,
    scope: { comment: () => abandoned }
  });
  const comments = (await listComments(github, issue)).filter(({ user }) => user?.login === author);
  const working = comments.flatMap((comment) => {
    const marker = markerOf(comment.body);
    return marker?.state === "working" && isOriginal(comment, marker, comments) ? [{ comment, marker }] : [];
  });
  for (const { comment, marker } of working.slice(-MAX_CHECKED)) {
    if (!await hasEnded(github, marker.run, comment)) continue;
    abandoned = comment.id;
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

// src/run/finish.ts
async function finish(run, planTravels, work) {
  const ending = await conclude(
    run,
    await work().catch((error) => incomplete("the run failed", messageOf(error)))
  );
  try {
    return { ...run, ending, artifact: await upload(run) };
  } catch (error) {
    return {
      ...run,
      ending: await conclude(run, unsaved(ending, error, planTravels && run.plan !== null)),
      artifact: ""
    };
  }
}
async function conclude(run, given) {
  const ending = redactDeep(run.context.redactor, given);
  const isFirst = run.state.ending === null;
  updateState(run, { ending, ended: false, uploaded: false });
  if (!run.hadReport || ending.steps) await publish(run, ending, isFirst ? run.context.timeouts.step : void 0);
  if (isFirst && run.sawUnfinishedRun) await closeAbandoned(run);
  run.audit.append({ type: "end", outcome: ending.outcome, reason: ending.reason, usedApproval: ending.usedApproval });
  updateState(run, { ended: true });
  return ending;
}
async function upload(run) {
  const name = await run.output.upload?.(run.folder).catch((error) => {
    throw new Error(`The audit log could not be uploaded: ${messageOf(error)}`);
  });
  updateState(run, { uploaded: true });
  return name ?? "";
}
function unsaved(ending, error, planIsLost) {
  const { outcome, reason, notes = [] } = ending;
  return {
    ...ending,
    outcome: "incomplete",
    headline: `the audit log was not saved${ending.pullRequest ? ", but there is a pull request" : ""}`,
    reason: [outcome === "incomplete" && withoutStop(reason), messageOf(error)].filter(Boolean).join(". "),
    next: planIsLost ? "The plan cannot reach the apply job. Run it again, or make the change below yourself." : ending.next,
    notes: outcome === "escalated" && reason ? [reason, ...notes] : notes,
    // An alert that flaps while the artifact service is down must not buy an investigation each time.
    atLimit: ending.atLimit || outcome !== "incomplete" && !planIsLost
  };
}
async function closeAbandoned(run) {
  const { comment, commentIsStale, dryRun } = run.state;
  const { connection, timeouts } = run.context;
  if (!connection || !comment?.author || commentIsStale) return;
  const writes = { ...auditedWrites(run.audit, dryRun), within: timeouts.sideStep };
  await closeAbandonedComments(connection, writes, comment.issue, comment.author).catch(
    (error) => addNote(run, `The comments of earlier runs could not be checked: ${messageOf(error)}`)
  );
}

export {
  readChain,
  sourceLink,
  MAX_BODY_CHARS,
  fitted,
  section,
  folded,
  bullets,
  checkedSection,
  uncheckedList,
  refusedList,
  footer,
  digestOf,
  evidenceSection,
  list,
  stepsSection,
  runbookLines,
  uncheckedSyntax,
  reportOf,
  recordsToShow,
  writeReport,
  publish,
  takeOverComment,
  finish,
  conclude,
  upload
};
