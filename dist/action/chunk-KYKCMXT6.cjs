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
  BRANCH_PREFIX: () => BRANCH_PREFIX,
  MAX_BODY_CHARS: () => MAX_BODY_CHARS,
  TRAILERS: () => TRAILERS,
  auditedWrites: () => auditedWrites,
  branchName: () => branchName,
  branchPrefix: () => branchPrefix,
  bullets: () => bullets,
  checkedSection: () => checkedSection,
  digestOf: () => digestOf,
  effectBlocks: () => effectBlocks,
  evidenceSection: () => evidenceSection,
  fitted: () => fitted,
  folded: () => folded,
  footer: () => footer,
  linkSchema: () => linkSchema,
  listSection: () => listSection,
  pageLink: () => pageLink,
  parsePlan: () => parsePlan,
  planned: () => planned,
  pullRequestOf: () => pullRequestOf,
  recordSchema: () => recordSchema,
  recordsOf: () => recordsOf,
  refusedSection: () => refusedSection,
  runbookSection: () => runbookSection,
  seal: () => seal,
  section: () => section,
  sourceLink: () => sourceLink,
  stepsSection: () => stepsSection,
  timelineList: () => timelineList,
  uncheckedSection: () => uncheckedSection
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_AO5QEBTE = require("./chunk-AO5QEBTE.cjs");
var import_chunk_M2TPCSKG = require("./chunk-M2TPCSKG.cjs");
var import_chunk_2UNYLRUY = require("./chunk-2UNYLRUY.cjs");
var import_chunk_OJUNDWU5 = require("./chunk-OJUNDWU5.cjs");
var import_chunk_LN7GWQSG = require("./chunk-LN7GWQSG.cjs");
var import_node_crypto = require("node:crypto");
globalThis.__zod_globalConfig ??= { jitless: true };
//! src/core/facts.ts
var sourceSchema = (0, import_chunk_AO5QEBTE.object)({
  kind: (0, import_chunk_AO5QEBTE._enum)(["incident", "runbook", "file", "commit", "live"]),
  /** Plain text, such as `deploy/values.yaml` or `pod shop/checkout-1`. */
  label: (0, import_chunk_AO5QEBTE.string)(),
  /** For a file or a runbook: its path at the base commit. */
  path: (0, import_chunk_AO5QEBTE.string)().optional(),
  /** For a commit: its full id. */
  commit: (0, import_chunk_AO5QEBTE.string)().optional(),
  /** For a page of this repository on GitHub: its path below the repository, such as `actions/runs/7`. */
  page: (0, import_chunk_AO5QEBTE.string)().optional()
});
var timelineEventSchema = (0, import_chunk_AO5QEBTE.object)({
  /** ISO 8601, or null for a state that holds now. */
  time: (0, import_chunk_AO5QEBTE.string)().nullable(),
  /** One short line of plain text. */
  text: (0, import_chunk_AO5QEBTE.string)(),
  source: sourceSchema
});
var runbookChoiceSchema = (0, import_chunk_AO5QEBTE.object)({
  path: (0, import_chunk_AO5QEBTE.string)(),
  anchor: (0, import_chunk_AO5QEBTE.string)().nullable(),
  title: (0, import_chunk_AO5QEBTE.string)(),
  weak: (0, import_chunk_AO5QEBTE.boolean)(),
  why: (0, import_chunk_AO5QEBTE.string)()
});
var findingsSchema = (0, import_chunk_AO5QEBTE.object)({
  outcome: (0, import_chunk_AO5QEBTE._enum)(["propose", "escalate"]),
  cause: (0, import_chunk_AO5QEBTE.string)(),
  confidence: (0, import_chunk_AO5QEBTE._enum)(["low", "medium", "high"]),
  evidence: (0, import_chunk_AO5QEBTE.array)(
    (0, import_chunk_AO5QEBTE.object)({
      quote: (0, import_chunk_AO5QEBTE.string)(),
      shows: (0, import_chunk_AO5QEBTE.string)(),
      source: sourceSchema,
      line: (0, import_chunk_AO5QEBTE.number)().optional(),
      /** Other sources of the same kind that hold the text, since the model may have meant one of those. */
      alsoIn: (0, import_chunk_AO5QEBTE.array)(sourceSchema).optional()
    })
  ),
  next_steps: (0, import_chunk_AO5QEBTE.array)((0, import_chunk_AO5QEBTE.string)()),
  ruled_out: (0, import_chunk_AO5QEBTE.array)((0, import_chunk_AO5QEBTE.string)()).optional(),
  warnings: (0, import_chunk_AO5QEBTE.array)((0, import_chunk_AO5QEBTE.string)()).optional(),
  runbook: (0, import_chunk_AO5QEBTE.string)().optional(),
  why_human: (0, import_chunk_AO5QEBTE.string)().optional()
});
var factsSchema = (0, import_chunk_AO5QEBTE.object)({
  timeline: (0, import_chunk_AO5QEBTE.array)(timelineEventSchema).optional(),
  runbook: runbookChoiceSchema.optional(),
  /** One a series: its name, its sparkline and its figures, all plain text. */
  charts: (0, import_chunk_AO5QEBTE.array)((0, import_chunk_AO5QEBTE.object)({ label: (0, import_chunk_AO5QEBTE.string)(), sparkline: (0, import_chunk_AO5QEBTE.string)(), summary: (0, import_chunk_AO5QEBTE.string)() })).optional(),
  /** Whatever a person should know about how the source was read, such as a file that was skipped. */
  notes: (0, import_chunk_AO5QEBTE.array)((0, import_chunk_AO5QEBTE.string)()).optional(),
  findings: findingsSchema.optional()
});
//! src/core/plan.ts
var fileDiffSchema = (0, import_chunk_AO5QEBTE.object)({
  path: (0, import_chunk_AO5QEBTE.string)(),
  diff: (0, import_chunk_AO5QEBTE.string)(),
  added: (0, import_chunk_AO5QEBTE.number)(),
  removed: (0, import_chunk_AO5QEBTE.number)(),
  syntax: (0, import_chunk_AO5QEBTE._enum)(["checked", "unchecked"])
});
var plannedEffectSchema = (0, import_chunk_AO5QEBTE.lazy)(
  () => (0, import_chunk_AO5QEBTE.discriminatedUnion)("kind", [
    (0, import_chunk_AO5QEBTE.object)({
      kind: (0, import_chunk_AO5QEBTE.literal)("pull_request"),
      risk: (0, import_chunk_AO5QEBTE._enum)(import_chunk_AO5QEBTE.RISKS),
      title: (0, import_chunk_AO5QEBTE.string)(),
      undo: (0, import_chunk_AO5QEBTE.string)(),
      reverts: (0, import_chunk_AO5QEBTE.array)((0, import_chunk_AO5QEBTE.string)()),
      files: (0, import_chunk_AO5QEBTE.array)(fileDiffSchema)
    }),
    (0, import_chunk_AO5QEBTE.object)({ kind: (0, import_chunk_AO5QEBTE.literal)("command"), risk: (0, import_chunk_AO5QEBTE._enum)(import_chunk_AO5QEBTE.RISKS), argv: (0, import_chunk_AO5QEBTE.array)((0, import_chunk_AO5QEBTE.string)()) })
  ])
);
var planSchema = (0, import_chunk_AO5QEBTE.lazy)(
  () => (0, import_chunk_AO5QEBTE.object)({
    v: (0, import_chunk_AO5QEBTE.literal)(1),
    repository: (0, import_chunk_AO5QEBTE.string)().nullable(),
    issue: (0, import_chunk_AO5QEBTE.number)().int().nullable(),
    runId: (0, import_chunk_AO5QEBTE.string)().nullable(),
    base: (0, import_chunk_AO5QEBTE.string)().regex(/^[0-9a-f]{40,64}$/),
    /** The pull request's branch, for display: `apply` names it again itself. */
    branch: (0, import_chunk_AO5QEBTE.string)().nullable(),
    rung: (0, import_chunk_AO5QEBTE._enum)(import_chunk_AO5QEBTE.RUNGS),
    policyHash: (0, import_chunk_AO5QEBTE.string)(),
    createdAt: import_chunk_AO5QEBTE.iso_exports.datetime(),
    auditHead: (0, import_chunk_AO5QEBTE.string)().regex(/^[0-9a-f]{64}$/),
    calls: (0, import_chunk_AO5QEBTE.array)((0, import_chunk_AO5QEBTE.object)({ name: (0, import_chunk_AO5QEBTE.string)(), input: (0, import_chunk_AO5QEBTE.unknown)() })).min(1),
    effects: (0, import_chunk_AO5QEBTE.array)(plannedEffectSchema),
    findings: findingsSchema
  })
);
function seal(plan) {
  return { plan, fingerprint: (0, import_chunk_AO5QEBTE.hashOf)(plan) };
}
function parsePlan(text) {
  try {
    const content = JSON.parse(text);
    return { plan: planSchema.parse(content), fingerprint: (0, import_chunk_AO5QEBTE.hashOf)(content) };
  } catch (error) {
    const issue = error instanceof import_chunk_AO5QEBTE.ZodError ? error.issues[0] : void 0;
    throw new import_chunk_LN7GWQSG.Refusal(`plan.json is not a plan (${issue ? `${issue.path.join(".")}: ${issue.message}` : "not JSON"})`);
  }
}
function planned(effect) {
  return plannedEffectSchema.parse(effect);
}
function pullRequestOf(plan) {
  return plan.effects.find((effect) => effect.kind === "pull_request");
}
var BRANCH_PREFIX = "runbook-gate/";
var TRAILERS = { plan: "Runbook-Gate-Plan", audit: "Runbook-Gate-Audit", reverts: "Runbook-Gate-Reverts" };
function branchPrefix(issue) {
  return `${BRANCH_PREFIX}${issue === null ? "incident" : `issue-${issue}`}-`;
}
function branchName(issue, files) {
  const change = files.map(({ diff }) => diff.replace(/^@@ .*$/gm, "@@"));
  return branchPrefix(issue) + (0, import_chunk_AO5QEBTE.hashOf)(change).slice(0, 8);
}
//! src/audit/records.ts
var OUTCOMES = ["proposed", "escalated", "skipped", "incomplete"];
var GATE_STEPS = ["limit", "tool", "matrix", "arguments", "rules", "approval"];
var entrySchema = (0, import_chunk_AO5QEBTE.lazy)(
  () => (0, import_chunk_AO5QEBTE.discriminatedUnion)("type", [
    (0, import_chunk_AO5QEBTE.object)({
      type: (0, import_chunk_AO5QEBTE.literal)("run"),
      actor: (0, import_chunk_AO5QEBTE.string)().nullable(),
      repository: (0, import_chunk_AO5QEBTE.string)().nullable(),
      issue: (0, import_chunk_AO5QEBTE.number)().nullable(),
      issueHash: (0, import_chunk_AO5QEBTE.string)().nullable(),
      base: (0, import_chunk_AO5QEBTE.string)(),
      policyHash: (0, import_chunk_AO5QEBTE.string)(),
      rung: (0, import_chunk_AO5QEBTE._enum)(import_chunk_AO5QEBTE.RUNGS),
      model: (0, import_chunk_AO5QEBTE.string)().nullable(),
      version: (0, import_chunk_AO5QEBTE.string)(),
      runId: (0, import_chunk_AO5QEBTE.string)().nullable().optional(),
      dryRun: (0, import_chunk_AO5QEBTE.boolean)().optional(),
      baseBranch: (0, import_chunk_AO5QEBTE.string)().nullable().optional(),
      incidentStart: (0, import_chunk_AO5QEBTE.string)().nullable().optional(),
      /** The policy's `approval.expires-minutes`, for `approve`, which reads no repository. */
      approvalMinutes: (0, import_chunk_AO5QEBTE.number)().optional(),
      /** What a reader should know of how the run was set up, such as hidden text that was removed. */
      notes: (0, import_chunk_AO5QEBTE.array)((0, import_chunk_AO5QEBTE.string)()).optional(),
      /** Sources that were set up and could not be used, each with its reason. */
      unavailable: (0, import_chunk_AO5QEBTE.array)((0, import_chunk_AO5QEBTE.string)()).optional()
    }),
    (0, import_chunk_AO5QEBTE.object)({
      type: (0, import_chunk_AO5QEBTE.literal)("model"),
      stopReason: (0, import_chunk_AO5QEBTE.string)().nullable(),
      usage: (0, import_chunk_AO5QEBTE.object)({ input: (0, import_chunk_AO5QEBTE.number)(), cacheRead: (0, import_chunk_AO5QEBTE.number)(), cacheWrite: (0, import_chunk_AO5QEBTE.number)(), output: (0, import_chunk_AO5QEBTE.number)() }),
      durationMs: (0, import_chunk_AO5QEBTE.number)(),
      error: (0, import_chunk_AO5QEBTE.string)().optional()
    }),
    (0, import_chunk_AO5QEBTE.object)({
      type: (0, import_chunk_AO5QEBTE.literal)("attempt"),
      phase: (0, import_chunk_AO5QEBTE._enum)(["diagnose", "apply"]),
      tool: (0, import_chunk_AO5QEBTE.string)(),
      args: (0, import_chunk_AO5QEBTE.unknown)(),
      risk: (0, import_chunk_AO5QEBTE._enum)(import_chunk_AO5QEBTE.RISKS).nullable(),
      verdict: (0, import_chunk_AO5QEBTE._enum)(import_chunk_AO5QEBTE.VERDICTS),
      allowed: (0, import_chunk_AO5QEBTE.boolean)(),
      approvedBy: (0, import_chunk_AO5QEBTE.string)().nullable(),
      reason: (0, import_chunk_AO5QEBTE.string)().nullable(),
      refusedAt: (0, import_chunk_AO5QEBTE._enum)(GATE_STEPS).optional(),
      /** The command that the rung refused, when its arguments were valid and allowed. */
      argv: (0, import_chunk_AO5QEBTE.array)((0, import_chunk_AO5QEBTE.string)()).optional(),
      firstLook: (0, import_chunk_AO5QEBTE.boolean)().optional()
    }),
    (0, import_chunk_AO5QEBTE.object)({
      type: (0, import_chunk_AO5QEBTE.literal)("result"),
      attempt: (0, import_chunk_AO5QEBTE.number)(),
      status: (0, import_chunk_AO5QEBTE._enum)(import_chunk_2UNYLRUY.STATUSES),
      text: (0, import_chunk_AO5QEBTE.string)(),
      durationMs: (0, import_chunk_AO5QEBTE.number)(),
      facts: factsSchema.optional(),
      /** Set when the fault was the call's, and not a source's. */
      refused: (0, import_chunk_AO5QEBTE._enum)(["blocked", "invalid"]).optional(),
      exitCode: (0, import_chunk_AO5QEBTE.number)().nullable().optional()
    }),
    (0, import_chunk_AO5QEBTE.object)({
      type: (0, import_chunk_AO5QEBTE.literal)("request"),
      method: (0, import_chunk_AO5QEBTE.string)().optional(),
      path: (0, import_chunk_AO5QEBTE.string)().optional(),
      body: (0, import_chunk_AO5QEBTE.unknown)().optional(),
      argv: (0, import_chunk_AO5QEBTE.array)((0, import_chunk_AO5QEBTE.string)()).optional(),
      dryRun: (0, import_chunk_AO5QEBTE.boolean)().optional()
    }),
    (0, import_chunk_AO5QEBTE.object)({
      type: (0, import_chunk_AO5QEBTE.literal)("end"),
      outcome: (0, import_chunk_AO5QEBTE._enum)(OUTCOMES),
      reason: (0, import_chunk_AO5QEBTE.string)().optional(),
      /** The explicit approval, or the unattended plan, that this run used up. */
      usedApproval: (0, import_chunk_AO5QEBTE.string)().optional()
    })
  ])
);
var linkSchema = (0, import_chunk_AO5QEBTE.object)({
  v: (0, import_chunk_AO5QEBTE.literal)(1),
  seq: (0, import_chunk_AO5QEBTE.number)(),
  time: (0, import_chunk_AO5QEBTE.string)(),
  prev: (0, import_chunk_AO5QEBTE.string)().nullable(),
  hash: (0, import_chunk_AO5QEBTE.string)()
});
var recordSchema = entrySchema.and(linkSchema);
function recordsOf(records, type) {
  return records.filter((record) => record.type === type);
}
//! src/audit/requests.ts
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
  const digest = (text) => `(sha256 ${(0, import_node_crypto.createHash)("sha256").update(text).digest("hex")})`;
  const replacer = (key, value) => key === "content" ? digest(String(value)) : value;
  return JSON.parse(JSON.stringify(body ?? null, replacer));
}
//! src/report/page.ts
var MAX_BODY_CHARS = 6e4;
function fitted(maxChars, write) {
  let page = "";
  for (const detail of [1, 0.3, 0.1, 0.01]) {
    const notice = detail < 1 ? "_Trimmed to fit. The audit log has all of it._" : "";
    page = `${[...write(penAt(detail)), notice].filter(Boolean).join("\n\n")}
`;
    if (page.length <= maxChars) return page;
  }
  return `${page.split("\n\n", 1)[0]}

_The rest was too large to show. The audit log has all of it._
`;
}
function penAt(detail) {
  const room = (chars) => Math.max(Math.min(chars, 200), Math.floor(chars * detail));
  return {
    room,
    line: (text, chars = 1500) => (0, import_chunk_M2TPCSKG.inline)((0, import_chunk_OJUNDWU5.clip)(text, room(chars))),
    block: (text, chars, language) => (0, import_chunk_M2TPCSKG.fenced)((0, import_chunk_OJUNDWU5.clip)(text, room(chars)), language),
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
function folded(summary, content) {
  return content ? `<details><summary>${summary}</summary>

${content}

</details>` : "";
}
function bullets(items) {
  return items.map((item) => `- ${item}`).join("\n");
}
function shellLine(argv) {
  return argv.map((word) => /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`).join(" ");
}
//! src/report/digest.ts
function digestOf(records) {
  const runs = recordsOf(records, "run");
  const results = new Map(
    recordsOf(records, "result").reverse().map((result) => [result.attempt, result])
  );
  const tries = recordsOf(records, "attempt").map((attempt) => ({ attempt, result: results.get(attempt.seq) }));
  const facts = (of) => of.flatMap(({ result }) => result?.facts ?? []);
  const firstLook = tries.filter(({ attempt }) => attempt.firstLook);
  const search = firstLook.find(({ attempt }) => attempt.tool === "search_runbooks")?.result;
  const reads = tries.filter(
    ({ attempt, result }) => attempt.risk === "read_only" && attempt.tool !== "report_findings" && attempt.allowed && !result?.refused
  );
  const answered = ({ result }) => result !== void 0 && !["denied", "failed"].includes(result.status);
  const usages = recordsOf(records, "model").filter(({ error }) => !error).map(({ usage }) => usage);
  return {
    run: runs[0],
    findings: facts(tries).find(({ findings }) => findings)?.findings,
    runbook: search?.facts?.runbook ?? (search?.status === "empty" ? null : void 0),
    timeline: facts(firstLook).flatMap(({ timeline }) => timeline ?? []),
    charts: facts(tries).flatMap(({ charts }) => charts ?? []),
    checked: reads.filter(answered),
    unchecked: reads.filter((read) => !answered(read)),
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
//! src/report/links.ts
function pageLink({ repository }, label, page, fragment = "") {
  const segments = page.split("/");
  if (!repository || segments.some((segment) => /^\.*$/.test(segment))) return label;
  return `[${label}](${repository}/${segments.map(encode).join("/")}${fragment})`;
}
function fileLink(links, path, place = {}) {
  const { line, anchor } = place;
  const atLine = `${/\.mdx?$/i.test(path) ? "?plain=1" : ""}#L${line}`;
  const fragment = line ? atLine : anchor ? `#${encode(anchor)}` : "";
  const label = (0, import_chunk_M2TPCSKG.code)(line ? `${path}:${line}` : anchor && !links.repository ? `${path}#${anchor}` : path);
  return pageLink(links, label, `blob/${links.base}/${path}`, fragment);
}
function sourceLink(links, source, line) {
  if (source.path) return fileLink(links, source.path, { line });
  if (source.commit) return pageLink(links, `commit ${(0, import_chunk_M2TPCSKG.code)(source.commit.slice(0, 7))}`, `commit/${source.commit}`);
  const label = `${source.kind === "live" ? (0, import_chunk_M2TPCSKG.code)(source.label) : (0, import_chunk_M2TPCSKG.inline)(source.label)}${line ? `, line ${line}` : ""}`;
  return source.page ? pageLink(links, label, source.page) : label;
}
function encode(segment) {
  const encoded = encodeURIComponent(Buffer.from(segment).toString());
  return encoded.replace(/[()!*']/g, (character) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`);
}
//! src/report/findings.ts
function evidenceSection({ findings, charts }, links, pen) {
  const quotes = pen.some(findings?.evidence ?? [], 20, ({ quote, shows, source, line, alsoIn = [] }) => {
    const also = alsoIn.length > 0 ? `; the same text is in ${alsoIn.map((other) => sourceLink(links, other)).join(", ")}` : "";
    const from = `${sourceLink(links, source, line)}${also}${source.kind === "incident" ? "; reported, not observed" : ""}`;
    return `${pen.line(shows, 600)} (${from})

${pen.block(quote, 2e3)}`;
  });
  const drawn = charts.slice(-6).map(({ label, sparkline, summary }) => `${label}
${sparkline}  ${summary}`);
  const metrics = drawn.length > 0 ? ["The metrics that were read, oldest on the left:", pen.block(drawn.join("\n"), 3e3)] : [];
  return section("Evidence", ...quotes, ...metrics);
}
function listSection(title, items, pen) {
  return section(title, bullets(pen.some(items ?? [], 10, (item) => pen.line(item, 800))));
}
function stepsSection(findings, pen) {
  const steps = pen.some(findings?.next_steps ?? [], 20, (step) => pen.line(step, 800));
  return section("Next steps", steps.map((step, i) => `${i + 1}. ${step}`).join("\n"));
}
function runbookSection({ runbook, findings }, links, pen) {
  const lines = [];
  if (runbook) {
    const link = fileLink(links, runbook.path, { anchor: runbook.anchor });
    const match = runbook.weak ? "A **weak match**, which may not apply:" : "Chosen because";
    lines.push(`${pen.line(runbook.title, 200)} (${link}). ${match} ${pen.line(runbook.why, 300)}.`);
  }
  const followed = findings?.runbook;
  if (followed && followed !== runbook?.path) lines.push(`The agent followed ${fileLink(links, followed)}.`);
  if (lines.length === 0 && runbook === null) lines.push("No runbook matched.");
  return section("Runbook", ...lines);
}
function timelineList({ timeline, run }, links, pen) {
  const began = run?.incidentStart ? [{ time: run.incidentStart, text: "" }] : [];
  const unique2 = [...new Map(timeline.map((event) => [JSON.stringify(event), event])).values()];
  const events = unique2.length > 0 ? [...began, ...unique2] : [];
  const instant = (time) => time === null ? Number.MAX_SAFE_INTEGER : Date.parse(time);
  events.sort((a, b) => instant(b.time) - instant(a.time));
  return bullets(
    pen.some(events, 16, ({ time, text, source }) => {
      const when = (0, import_chunk_M2TPCSKG.code)(time === null ? "now" : `${new Date(time).toJSON()?.slice(0, 16).replace("T", " ")} UTC`);
      return source ? `${when} ${pen.line(text, 200)} (${sourceLink(links, source)})` : `${when} **The incident began**`;
    })
  );
}
function effectBlocks(effects, pen) {
  return effects.flatMap(
    (effect) => effect.kind === "command" ? [`A ${effect.risk} command:`, pen.block(shellLine(effect.argv), 4e3, "sh")] : [pen.line(effect.title), ...diffBlocks(effect.files, pen)]
  );
}
var DIFF_CHARS = 3e4;
function diffBlocks(files, pen) {
  const room = pen.room(DIFF_CHARS);
  const whole = files.map(({ diff }) => diff).join("\n");
  if (whole.length <= room) return [(0, import_chunk_M2TPCSKG.fenced)(whole, "diff")];
  const share = Math.floor(room / files.length);
  const list = files.map(
    ({ path, diff, added, removed }) => `${(0, import_chunk_M2TPCSKG.code)((0, import_chunk_OJUNDWU5.clip)(path, 200))}: +${added} \u2212${removed}${diff.length > share ? ", **cut**" : ""}`
  );
  return [
    "\u26A0\uFE0F **The diff is too large to show whole.** Before you approve it, read `plan.json` in the run's artifact.",
    bullets(list),
    (0, import_chunk_M2TPCSKG.fenced)(files.map(({ diff }) => (0, import_chunk_OJUNDWU5.clip)(diff, share)).join("\n"), "diff")
  ];
}
//! src/report/trail.ts
var STATUS_WORDS = {
  empty: ": empty, nothing found",
  truncated: ": truncated, seen in part"
};
function callSummary({ tool, args }) {
  const pairs = typeof args === "object" && args !== null ? Object.entries(args) : [];
  const words = pairs.flatMap(([key, value]) => {
    if (key === "edits" && Array.isArray(value)) return [...new Set(value.map((edit) => String(edit?.path)))];
    const text = typeof value === "string" && /^\S+$/.test(value) ? value : JSON.stringify(value);
    return key === "title" || key === "undo" ? [] : [`${key}=${(0, import_chunk_OJUNDWU5.clip)(text, 80)}`];
  });
  return (0, import_chunk_OJUNDWU5.clip)(
    [tool, ...tool === "report_findings" ? words.filter((word) => word.startsWith("outcome=")) : words].join(" "),
    200
  );
}
function checkedSection({ checked }, pen) {
  const lines = unique(
    checked,
    ({ attempt, result }) => `${(0, import_chunk_M2TPCSKG.code)(callSummary(attempt))}${STATUS_WORDS[result?.status ?? ""] ?? ""}`
  );
  return folded(`What was checked (${lines.length})`, bullets(pen.some(lines, 80, (line) => line)));
}
function uncheckedSection({ unchecked, unavailable }, pen) {
  const failures = unique(unchecked, ({ attempt, result }) => {
    const why = result ? `${result.status}. ${pen.line(result.text, 300)}` : "the run ended before it answered";
    return `${(0, import_chunk_M2TPCSKG.code)(callSummary(attempt))}: ${why}`;
  });
  return section(
    "Not checked",
    bullets(pen.some([...unavailable.map((why) => pen.line(why)), ...failures], 20, (line) => line))
  );
}
function refusedSection({ refused }, pen) {
  const lines = unique(refused, ({ attempt, result }) => {
    if (attempt.risk === "irreversible") {
      return `\u26A0\uFE0F The model tried ${(0, import_chunk_M2TPCSKG.code)(attempt.tool)}, which never runs. Something that it read may have misled it.`;
    }
    const line = `${(0, import_chunk_M2TPCSKG.code)(callSummary(attempt))}: ${pen.line(attempt.reason ?? result?.text ?? "", 300)}`;
    if (!attempt.argv) return line;
    return `${line}. It was not run. If you judge it right:

${pen.block(shellLine(attempt.argv), 4e3, "sh").replace(/^/gm, "  ")}`;
  });
  const weight = (line) => line.startsWith("\u26A0\uFE0F") ? 0 : line.includes("\n") ? 1 : 2;
  return section(
    "Refused attempts",
    bullets(
      pen.some(
        lines.sort((a, b) => weight(a) - weight(b)),
        20,
        (line) => line
      )
    )
  );
}
function footer({ run, usage, head }, links) {
  const count = (value) => value.toLocaleString("en-US");
  const cached = usage.cached > 0 ? ` (${count(usage.cached)} from cache)` : "";
  const parts = [
    links.runId ? pageLink(links, "runbook-gate run", `actions/runs/${links.runId}`) : "runbook-gate",
    run && `rung ${run.rung}`,
    run?.model && usage.turns > 0 && `${(0, import_chunk_M2TPCSKG.code)(run.model)}: ${usage.turns} turn${usage.turns > 1 ? "s" : ""}, ${count(usage.tokens)} tokens${cached}`,
    `audit head ${(0, import_chunk_M2TPCSKG.code)(head)}`
  ];
  return `---

${parts.filter(Boolean).join(" \xB7 ")}`;
}
function unique(tries, write) {
  return [...new Set(tries.map(write))];
}
