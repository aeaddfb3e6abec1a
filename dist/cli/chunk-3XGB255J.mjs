import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);globalThis.__zod_globalConfig??={jitless:true};
import {
  STATUSES,
  resolveCommit
} from "./chunk-D4FABVTC.mjs";
import {
  fieldsOf
} from "./chunk-LG3C6IJE.mjs";
import {
  _enum,
  array,
  boolean,
  discriminatedUnion,
  lazy,
  literal,
  number,
  object,
  string,
  unknown
} from "./chunk-QIKYZ2XQ.mjs";
import {
  RISKS,
  RUNGS,
  VERDICTS,
  clip,
  code,
  fenced,
  inline
} from "./chunk-OSJ46GD2.mjs";
import {
  BadArguments,
  Refusal
} from "./chunk-YMP4UWHN.mjs";

// src/core/facts.ts
var sourceSchema = object({
  kind: _enum(["incident", "runbook", "file", "commit", "live"]),
  /** Plain text, such as `deploy/values.yaml` or `pod shop/checkout-1`. */
  label: string(),
  /** For a file or a runbook: its path at the base commit. */
  path: string().optional(),
  /** For a commit: its full id. */
  commit: string().optional(),
  /** For a page of this repository on GitHub: its path below the repository, such as `actions/runs/7`. */
  page: string().optional()
});
var timelineEventSchema = object({
  /** ISO 8601, or null for a state that holds now. */
  time: string().nullable(),
  /** One short line of plain text. */
  text: string(),
  source: sourceSchema
});
var runbookChoiceSchema = object({
  path: string(),
  anchor: string().nullable(),
  title: string(),
  weak: boolean(),
  why: string()
});
var findingsSchema = object({
  outcome: _enum(["propose", "escalate"]),
  cause: string(),
  confidence: _enum(["low", "medium", "high"]),
  evidence: array(
    object({
      quote: string(),
      shows: string(),
      source: sourceSchema,
      line: number().optional(),
      /** Other sources of the same kind that hold the text, since the model may have meant one of those. */
      alsoIn: array(sourceSchema).optional()
    })
  ),
  next_steps: array(string()),
  ruled_out: array(string()).optional(),
  warnings: array(string()).optional(),
  runbook: string().optional(),
  why_human: string().optional()
});
var factsSchema = object({
  timeline: array(timelineEventSchema).optional(),
  runbook: runbookChoiceSchema.optional(),
  /** One a series: its name, its sparkline and its figures, all plain text. */
  charts: array(object({ label: string(), sparkline: string(), summary: string() })).optional(),
  /** Whatever a person should know about how the source was read, such as a file that was skipped. */
  notes: array(string()).optional(),
  findings: findingsSchema.optional()
});

// src/audit/records.ts
var OUTCOMES = ["proposed", "escalated", "skipped", "incomplete"];
var GATE_STEPS = ["limit", "tool", "matrix", "arguments", "rules", "approval"];
var entrySchema = lazy(
  () => discriminatedUnion("type", [
    object({
      type: literal("run"),
      actor: string().nullable(),
      repository: string().nullable(),
      issue: number().nullable(),
      issueHash: string().nullable(),
      base: string(),
      policyHash: string(),
      rung: _enum(RUNGS),
      model: string().nullable(),
      version: string(),
      runId: string().nullable().optional(),
      dryRun: boolean().optional(),
      baseBranch: string().nullable().optional(),
      incidentStart: string().nullable().optional(),
      /** The policy's `approval.expires-minutes`, for `approve`, which reads no repository. */
      approvalMinutes: number().optional(),
      /** What a reader should know of how the run was set up, such as hidden text that was removed. */
      notes: array(string()).optional(),
      /** Sources that were set up and could not be used, each with its reason. */
      unavailable: array(string()).optional()
    }),
    object({
      type: literal("model"),
      stopReason: string().nullable(),
      usage: object({ input: number(), cacheRead: number(), cacheWrite: number(), output: number() }),
      durationMs: number(),
      error: string().optional()
    }),
    object({
      type: literal("attempt"),
      phase: _enum(["diagnose", "apply"]),
      tool: string(),
      args: unknown(),
      risk: _enum(RISKS).nullable(),
      verdict: _enum(VERDICTS),
      allowed: boolean(),
      approvedBy: string().nullable(),
      reason: string().nullable(),
      refusedAt: _enum(GATE_STEPS).optional(),
      /** The command that the rung refused, when its arguments were valid and allowed. */
      argv: array(string()).optional(),
      firstLook: boolean().optional()
    }),
    object({
      type: literal("result"),
      attempt: number(),
      status: _enum(STATUSES),
      text: string(),
      durationMs: number(),
      facts: factsSchema.optional(),
      /** Set when the fault was the call's, and not a source's. */
      refused: _enum(["blocked", "invalid"]).optional(),
      exitCode: number().nullable().optional()
    }),
    object({
      type: literal("request"),
      method: string().optional(),
      path: string().optional(),
      body: unknown().optional(),
      argv: array(string()).optional(),
      dryRun: boolean().optional()
    }),
    object({
      type: literal("end"),
      outcome: _enum(OUTCOMES),
      reason: string().optional(),
      /** The explicit approval, or the unattended plan, that this run used up. */
      usedApproval: string().optional()
    })
  ])
);
var linkSchema = object({
  v: literal(1),
  seq: number(),
  time: string(),
  prev: string().nullable(),
  hash: string()
});
var recordSchema = entrySchema.and(linkSchema);
function recordsOf(records, type) {
  return records.filter((record) => record.type === type);
}

// src/report/page.ts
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
    line: (text, chars = 1500) => inline(clip(text, room(chars))),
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

// src/report/trail.ts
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
function checkedSection({ checked }, pen) {
  const lines = unique(
    checked,
    ({ attempt, result }) => `${code(callSummary(attempt))}${STATUS_WORDS[result?.status ?? ""] ?? ""}`
  );
  return folded(`What was checked (${lines.length})`, bullets(pen.some(lines, 80, (line) => line)));
}
function uncheckedSection({ unchecked, unavailable }, pen) {
  const failures = unique(unchecked, ({ attempt, result }) => {
    const why = result ? `${result.status}. ${pen.line(result.text, 300)}` : "the run ended before it answered";
    return `${code(callSummary(attempt))}: ${why}`;
  });
  return section(
    "Not checked",
    bullets(pen.some([...unavailable.map((why) => pen.line(why)), ...failures], 20, (line) => line))
  );
}
function refusedSection({ refused }, pen) {
  const lines = unique(refused, ({ attempt, result }) => {
    if (attempt.risk === "irreversible") {
      return `\u26A0\uFE0F The model tried ${code(attempt.tool)}, which never runs. Something that it read may have misled it.`;
    }
    const line = `${code(callSummary(attempt))}: ${pen.line(attempt.reason ?? result?.text ?? "", 300)}`;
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
    run?.model && usage.turns > 0 && `${code(run.model)}: ${usage.turns} turn${usage.turns > 1 ? "s" : ""}, ${count(usage.tokens)} tokens${cached}`,
    `audit head ${code(head)}`
  ];
  return `---

${parts.filter(Boolean).join(" \xB7 ")}`;
}
function unique(tries, write) {
  return [...new Set(tries.map(write))];
}

// src/sources/history.ts
var SHALLOW_ADVICE = "the clone is shallow: set fetch-depth: 0 on actions/checkout";
var COMMIT_FLAGS = ["-z", "--no-notes", "--no-follow", "--encoding=UTF-8", "--format=%H%x00%P%x00%ct%x00%an%x00%B"];
var COMMIT_FIELDS = 5;
var CHANGE_FLAGS = ["-r", "--raw", "--no-abbrev", "--no-renames", "--ignore-submodules=none"];
async function readCommits({ git }, selection) {
  return parseLog(await git(["log", ...COMMIT_FLAGS, ...selection])).map(({ changes, ...commit }) => commit);
}
async function readHistory(repository, selection, signal) {
  const flags = ["--first-parent", "-m", "--full-diff", "--no-relative", "-O/dev/null"];
  const root = repository.shallow ? [] : ["--root"];
  const args = ["log", ...COMMIT_FLAGS, ...CHANGE_FLAGS, ...flags, ...root, ...selection];
  const commits = parseLog(await repository.git(args, { signal }));
  return commits.map((commit) => isShallowEdge(repository, commit) ? { ...commit, changes: null } : commit);
}
function parseLog(output) {
  const fields = fieldsOf(output);
  const commits = [];
  for (let i = 0; i < fields.length; ) {
    const [sha = "", parents = "", seconds = "", author = "", message = ""] = fields.slice(i, i + COMMIT_FIELDS);
    const changes = [];
    for (i += COMMIT_FIELDS; /^\n?:/.test(fields[i] ?? ""); i += 2) changes.push(changeOf(fields[i], fields[i + 1]));
    const time = (new Date(Number(seconds) * 1e3).toJSON() ?? "").replace(".000", "");
    commits.push({ sha, parents: parents.split(" ").filter(Boolean), time, author, message: message.trim(), changes });
  }
  return commits;
}
function changeOf(summary = "", path = "") {
  const entry = (mode = "", oid = "") => mode === "000000" ? null : { mode, oid };
  const [oldMode, newMode, oldOid, newOid] = summary.trim().slice(1).split(" ");
  return { path, before: entry(oldMode, oldOid), after: entry(newMode, newOid) };
}
function isShallowEdge(repository, commit) {
  return repository.shallow && commit.parents.length === 0;
}
async function isOnFirstParentHistory(repository, sha) {
  if (sha === repository.commit) return true;
  if (await resolveCommit(repository, sha) !== sha) return false;
  const newer = await repository.git(["rev-list", "--first-parent", repository.commit, "--not", `${sha}^@`]);
  return newer.includes(sha);
}
async function commitOfBase(repository, id) {
  const sha = await resolveCommit(repository, id);
  const [commit] = sha?.startsWith(id.toLowerCase()) ? await readCommits(repository, ["-n1", sha, "--"]) : [];
  if (!commit) {
    throw new BadArguments(`there is no commit ${id}${repository.shallow ? `, but ${SHALLOW_ADVICE}` : ""}`);
  }
  if (!await isOnFirstParentHistory(repository, commit.sha)) {
    throw new Refusal(`${id} is not on the base branch's first-parent history; list_commits shows what was merged`);
  }
  if (isShallowEdge(repository, commit)) throw new Refusal(`what ${id} changed is unknown, as ${SHALLOW_ADVICE}`);
  return commit;
}
async function changesOf({ git }, commits) {
  const input = commits.map(({ sha, parents }) => `${[sha, ...parents.slice(0, 1)].join(" ")}
`).join("");
  const fields = fieldsOf(await git(["diff-tree", "--stdin", "--always", "--root", "-z", ...CHANGE_FLAGS], { input }));
  const all = [];
  for (let i = 0; i < fields.length; i++) {
    if (fields[i]?.startsWith(":")) all.at(-1)?.push(changeOf(fields[i], fields[++i]));
    else all.push([]);
  }
  return all;
}

export {
  findingsSchema,
  linkSchema,
  recordSchema,
  recordsOf,
  SHALLOW_ADVICE,
  readCommits,
  readHistory,
  isShallowEdge,
  isOnFirstParentHistory,
  commitOfBase,
  changesOf,
  MAX_BODY_CHARS,
  fitted,
  section,
  folded,
  bullets,
  shellLine,
  pageLink,
  fileLink,
  sourceLink,
  callSummary,
  checkedSection,
  uncheckedSection,
  refusedSection,
  footer
};
