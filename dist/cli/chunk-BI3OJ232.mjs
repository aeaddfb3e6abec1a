import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);globalThis.__zod_globalConfig??={jitless:true};
import {
  iso_exports
} from "./chunk-XUT4MGU6.mjs";
import {
  bullets,
  fileLink,
  findingsSchema,
  recordsOf,
  section,
  shellLine,
  sourceLink
} from "./chunk-3XGB255J.mjs";
import {
  hashOf
} from "./chunk-LG3C6IJE.mjs";
import {
  ZodError,
  _enum,
  array,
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
  clip,
  code,
  fenced
} from "./chunk-OSJ46GD2.mjs";
import {
  Refusal
} from "./chunk-YMP4UWHN.mjs";

// src/core/plan.ts
var fileDiffSchema = object({
  path: string(),
  diff: string(),
  added: number(),
  removed: number(),
  syntax: _enum(["checked", "unchecked"])
});
var plannedEffectSchema = lazy(
  () => discriminatedUnion("kind", [
    object({
      kind: literal("pull_request"),
      risk: _enum(RISKS),
      title: string(),
      undo: string(),
      reverts: array(string()),
      files: array(fileDiffSchema)
    }),
    object({ kind: literal("command"), risk: _enum(RISKS), argv: array(string()) })
  ])
);
var planSchema = lazy(
  () => object({
    v: literal(1),
    repository: string().nullable(),
    issue: number().int().nullable(),
    runId: string().nullable(),
    base: string().regex(/^[0-9a-f]{40,64}$/),
    /** The pull request's branch, for display: `apply` names it again itself. */
    branch: string().nullable(),
    rung: _enum(RUNGS),
    policyHash: string(),
    createdAt: iso_exports.datetime(),
    auditHead: string().regex(/^[0-9a-f]{64}$/),
    calls: array(object({ name: string(), input: unknown() })).min(1),
    effects: array(plannedEffectSchema),
    findings: findingsSchema
  })
);
function seal(plan) {
  return { plan, fingerprint: hashOf(plan) };
}
function parsePlan(text) {
  try {
    const content = JSON.parse(text);
    return { plan: planSchema.parse(content), fingerprint: hashOf(content) };
  } catch (error) {
    const issue = error instanceof ZodError ? error.issues[0] : void 0;
    throw new Refusal(`plan.json is not a plan (${issue ? `${issue.path.join(".")}: ${issue.message}` : "not JSON"})`);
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
  return branchPrefix(issue) + hashOf(change).slice(0, 8);
}

// src/report/digest.ts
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

// src/report/findings.ts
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
  const unique = [...new Map(timeline.map((event) => [JSON.stringify(event), event])).values()];
  const events = unique.length > 0 ? [...began, ...unique] : [];
  const instant = (time) => time === null ? Number.MAX_SAFE_INTEGER : Date.parse(time);
  events.sort((a, b) => instant(b.time) - instant(a.time));
  return bullets(
    pen.some(events, 16, ({ time, text, source }) => {
      const when = code(time === null ? "now" : `${new Date(time).toJSON()?.slice(0, 16).replace("T", " ")} UTC`);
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
  if (whole.length <= room) return [fenced(whole, "diff")];
  const share = Math.floor(room / files.length);
  const list = files.map(
    ({ path, diff, added, removed }) => `${code(clip(path, 200))}: +${added} \u2212${removed}${diff.length > share ? ", **cut**" : ""}`
  );
  return [
    "\u26A0\uFE0F **The diff is too large to show whole.** Before you approve it, read `plan.json` in the run's artifact.",
    bullets(list),
    fenced(files.map(({ diff }) => clip(diff, share)).join("\n"), "diff")
  ];
}

export {
  digestOf,
  evidenceSection,
  listSection,
  stepsSection,
  runbookSection,
  timelineList,
  effectBlocks,
  seal,
  parsePlan,
  planned,
  pullRequestOf,
  BRANCH_PREFIX,
  TRAILERS,
  branchPrefix,
  branchName
};
