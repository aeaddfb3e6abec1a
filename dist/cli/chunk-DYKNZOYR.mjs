import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);globalThis.__zod_globalConfig??={jitless:true};
import {
  shelfOf
} from "./chunk-IAJZD2EI.mjs";
import {
  evaluate,
  toolsFor
} from "./chunk-H5CB737M.mjs";
import {
  changesOf,
  commitOfBase,
  readHistory
} from "./chunk-3XGB255J.mjs";
import {
  MAX_RESULT_BYTES,
  isRegular
} from "./chunk-D4FABVTC.mjs";
import {
  pathRules
} from "./chunk-BOMHQQCS.mjs";
import {
  fieldsOf,
  hashOf,
  nearest
} from "./chunk-LG3C6IJE.mjs";
import {
  redactDeep
} from "./chunk-5IDYYVBX.mjs";
import {
  clip,
  clipBytes,
  isBelow
} from "./chunk-OSJ46GD2.mjs";
import {
  stripInvisible
} from "./chunk-ZDAZ2A5Q.mjs";
import {
  patienceFor,
  withDeadline
} from "./chunk-SOAELSKS.mjs";
import {
  BadArguments,
  Refusal,
  SourceError,
  messageOf
} from "./chunk-YMP4UWHN.mjs";

// src/audit/log.ts
import { appendFileSync } from "node:fs";
function fileStore(path) {
  return (line, { type }) => appendFileSync(path, line, { flush: type === "request" });
}
function auditLog(store, redactor, earlier = []) {
  const records = [...earlier];
  return {
    records,
    head: () => records.at(-1)?.hash ?? "",
    append(entry) {
      const content = redactDeep(redactor, JSON.parse(JSON.stringify(entry)));
      const link = { v: 1, seq: records.length, time: (/* @__PURE__ */ new Date()).toISOString() };
      const unhashed = { ...link, ...content, prev: records.at(-1)?.hash ?? null };
      const record = { ...unhashed, hash: hashOf(unhashed) };
      store(`${JSON.stringify(record)}
`, entry);
      records.push(record);
      return record;
    }
  };
}

// src/policy/approval.ts
function approvalNeeded(tool, rung, policy) {
  const verdict = evaluate(tool.risk, rung);
  if (verdict === "block") return "never";
  if (verdict === "allow" && policy.unattended.includes(tool.name)) return "nobody";
  if (tool.effect === "pull_request") return policy.approval["pull-requests"];
  return isBelow(rung, "act") ? "never" : "explicit";
}

// src/gate/decide.ts
async function decide(call, rung, bench, approver) {
  const tool = bench.tools.find(({ name }) => name === call.name);
  if (!tool) return block("tool", `there is no tool named ${call.name}`);
  const off = whySwitchedOff(tool, bench);
  if (off) return block("tool", `${tool.name} is not available: ${off}`);
  const verdict = evaluate(tool.risk, rung);
  if (verdict === "block") {
    if (tool.risk === "irreversible")
      return block("matrix", `${tool.name} is irreversible, and never runs at any rung`);
    const argv = await argvOf(tool, call, bench);
    return { ...block("matrix", `${tool.name} is ${tool.risk}, which the ${rung} rung does not allow`), ...argv };
  }
  try {
    const args = checkedArguments(tool, call, bench);
    if (tool.risk === "read_only") return { kind: "read", verdict, tool, args };
    return approve(tool, await effectOf(tool, args, bench), rung, bench, approver);
  } catch (error) {
    if (error instanceof BadArguments) return { kind: "refused", verdict, step: "arguments", reason: error.message };
    return block("rules", error instanceof Refusal ? error.message : `it could not be checked (${messageOf(error)})`);
  }
}
function whySwitchedOff(tool, { reading }) {
  if (reading.policy.disable.includes(tool.name)) return "the policy disables it";
  return tool.whyUnavailable?.(reading) ?? null;
}
function checkedArguments(tool, { input }, { planning }) {
  const parsed = tool.args.safeParse(input, { error: (issue) => issue.input === void 0 ? "missing" : void 0 });
  if (!parsed.success) {
    const faults = parsed.error.issues.slice(0, 3).map(({ path, message }) => `${path.join(".") || "input"}: ${message}`);
    throw new BadArguments(faults.join("; "));
  }
  tool.check?.(parsed.data, planning);
  if (tool.risk !== "read_only" && JSON.stringify(redactDeep(planning.redactor, input)) !== JSON.stringify(input)) {
    throw new Refusal("its arguments hold a secret, or text that is not Unicode");
  }
  return parsed.data;
}
async function effectOf(tool, args, { planning }) {
  const effect = await tool.plan(args, planning);
  if (effect.risk !== tool.risk || effect.kind !== tool.effect) {
    throw new Refusal(
      `${tool.name} is tagged ${tool.risk}, but made an effect that is ${effect.risk} (${effect.kind})`
    );
  }
  return effect;
}
function approve(tool, effect, rung, { planning }, approver) {
  const need = approvalNeeded(tool, rung, planning.policy);
  if (need === "nobody") return { kind: "effect", verdict: "allow", effect, approvedBy: null };
  if (need === "never") {
    const reason = `${tool.name} is a command, and nobody can approve one at the ${rung} rung`;
    return { ...block("approval", reason), ...effect.kind === "command" ? { argv: effect.argv } : {} };
  }
  const answer = approver(need);
  if ("refused" in answer) return { kind: "refused", verdict: "ask", step: "approval", reason: answer.refused };
  return { kind: "effect", verdict: "ask", effect, approvedBy: answer.by };
}
async function argvOf(tool, call, bench) {
  if (tool.risk === "read_only" || tool.effect !== "command") return {};
  try {
    const effect = await effectOf(tool, checkedArguments(tool, call, bench), bench);
    return effect.kind === "command" ? { argv: effect.argv } : {};
  } catch {
    return {};
  }
}
function block(step, reason) {
  return { kind: "refused", verdict: "block", step, reason };
}

// src/gate/present.ts
var ROOM_FOR_NOTICE = 400;
function present({ status, parts, narrow }, redactor) {
  const quotable = status === "ok" || status === "truncated";
  const shown = [];
  let room = MAX_RESULT_BYTES - ROOM_FOR_NOTICE;
  let cut = false;
  for (const part of parts) {
    const clean = withText(part, redactor.redact(stripInvisible(Buffer.from(textOf(part)).toString())));
    const size = Buffer.byteLength(render(clean));
    cut = size > room;
    const kept = cut ? shortened(clean, room) : clean;
    if (!cut || textOf(kept) !== "") shown.push(kept);
    room -= size + 1;
    if (cut) break;
  }
  if (cut) shown.push(`The rest was cut at 16 KB. ${clipBytes(narrow ?? "Ask for less.", 300)}`);
  return {
    status: cut && status === "ok" ? "truncated" : status,
    text: shown.map(render).join("\n") || "Nothing was found.",
    passages: quotable ? shown.filter((part) => typeof part !== "string") : []
  };
}
function render(part) {
  if (typeof part === "string") return part;
  const { text, line } = part;
  if (line === void 0) return text;
  return text.split("\n").map((content, i) => `${line + i}| ${content}`).join("\n");
}
function shortened(part, room) {
  const lines = clipBytes(render(part), Math.max(0, room)).split("\n");
  const numbered = typeof part !== "string" && part.line !== void 0;
  return withText(
    part,
    lines.map((line) => numbered ? line.replace(/^\d*\|? ?/, "") : line).join("\n").trimEnd()
  );
}
function textOf(part) {
  return typeof part === "string" ? part : part.text;
}
function withText(part, text) {
  return typeof part === "string" ? text : { ...part, text };
}

// src/gate/gate.ts
var MAX_INPUT_DEPTH = 20;
function createGate({ phase, rung, bench, casebook, approver, audit }) {
  const { redactor, policy } = bench.reading;
  async function read({ tool, args }, signal) {
    try {
      const context = { ...bench.reading, casebook };
      const timeout = patienceFor(policy.limits.minutes).long;
      return { evidence: await withDeadline(timeout, signal, (inner) => tool.read(args, context, inner)) };
    } catch (error) {
      if (error instanceof BadArguments) return refusalReply({ step: "arguments", reason: error.message });
      if (error instanceof Refusal) return refusalReply({ step: "rules", reason: error.message });
      const status = error instanceof SourceError ? error.status : "failed";
      return { evidence: { status, parts: [messageOf(error)] } };
    }
  }
  return async (given, { signal, firstLook, notRun } = {}) => {
    const started = performance.now();
    const call = {
      name: clip(given.name, 100),
      input: isTooDeep(given.input, 0) ? "(nested too deeply)" : given.input
    };
    const decision = notRun ? block("limit", notRun) : await decide(call, rung, bench, approver);
    const { seq: attempt } = audit.append({
      type: "attempt",
      phase,
      tool: call.name,
      args: call.input ?? null,
      risk: bench.tools.find(({ name }) => name === call.name)?.risk ?? null,
      verdict: decision.verdict,
      allowed: decision.kind !== "refused",
      approvedBy: decision.kind === "effect" ? decision.approvedBy : null,
      reason: decision.kind === "refused" ? decision.reason : null,
      ...decision.kind === "refused" ? { refusedAt: decision.step, argv: decision.argv } : {},
      firstLook
    });
    const { evidence, refused, ...rest } = decision.kind === "read" ? await read(decision, signal) : decision.kind === "effect" ? effectReply(decision) : refusalReply(decision);
    const shown = present(evidence, redactor);
    const facts = evidence.facts && redactDeep(redactor, evidence.facts);
    const durationMs = Math.round(performance.now() - started);
    if (phase === "diagnose" || decision.kind !== "effect") {
      audit.append({ type: "result", attempt, status: shown.status, text: shown.text, durationMs, facts, refused });
    }
    return { ...shown, ...rest, attempt, facts, isError: shown.status === "denied" || shown.status === "failed" };
  };
}
function refusalReply({ step, reason, argv }) {
  if (step === "arguments") {
    return { evidence: { status: "failed", parts: [`Invalid call: ${reason}.`] }, refused: "invalid", refusal: reason };
  }
  const parts = [`BLOCKED by policy: ${reason}. Action not performed.`];
  if (argv) parts.push("The report will show this command, for a person to judge.");
  return { evidence: { status: "denied", parts }, refused: "blocked", refusal: reason };
}
function effectReply({ effect, approvedBy }) {
  const shown = effect.kind === "command" ? [effect.argv.join(" ")] : effect.files.map(({ diff }) => diff);
  const parts = ["Staged, not yet performed. Check it, then call report_findings.", ...shown];
  return { evidence: { status: "ok", parts, narrow: "All of it is staged." }, effect, approvedBy };
}
function isTooDeep(value, depth) {
  if (typeof value !== "object" || value === null) return false;
  return depth >= MAX_INPUT_DEPTH || Object.values(value).some((inner) => isTooDeep(inner, depth + 1));
}

// src/sources/files.ts
function visibleFiles(repository, rules, redactor) {
  const isVisible = (path) => rules.whyUnreadable(path) === null;
  const paths = async () => [...(await repository.entries()).keys()].filter(isVisible);
  async function texts(entries) {
    const blobs = await repository.blobs(entries.flatMap((entry) => entry && isRegular(entry) ? [entry.oid] : []));
    let next = 0;
    return entries.map((entry) => {
      if (!entry) return { text: "" };
      if (!isRegular(entry)) return { unreadable: "a symbolic link or a submodule" };
      const blob = blobs[next++];
      if (!Buffer.isBuffer(blob))
        return { unreadable: blob === "too large" ? "larger than 1 MB" : "not in this clone" };
      return blob.includes(0) ? { unreadable: "binary, or not UTF-8" } : { text: redactor.redact(blob.toString()) };
    });
  }
  function summarise({ changes: all, ...commit }) {
    const changes = all?.filter(({ path }) => isVisible(path)) ?? null;
    const hidden = (all?.length ?? 0) - (changes?.length ?? 0);
    return { ...commit, message: redactor.redact(commit.message), changes, hidden };
  }
  return {
    shallow: repository.shallow,
    paths,
    texts,
    async read(path) {
      if (!isVisible(path)) throw new Refusal(`${path} ${rules.whyUnreadable(path)}`);
      const entry = (await repository.entries()).get(path);
      if (!entry) throw new BadArguments(noSuchFile(path, await paths()));
      const [file = { text: "" }] = await texts([entry]);
      if ("text" in file) return file.text;
      throw new SourceError(isRegular(entry) ? "failed" : "denied", `${path} is ${file.unreadable}`);
    },
    async candidates(text, signal) {
      const [needle = ""] = text.split(/[^ -~]+/).sort((a, b) => b.length - a.length);
      const args = ["grep", "-l", "-z", "-i", "-F", "--no-color", "-e", needle, repository.commit, "--"];
      const [found, entries] = await Promise.all([repository.git(args, { accept: [1], signal }), repository.entries()]);
      return fieldsOf(found).flatMap((field) => {
        const path = field.slice(repository.commit.length + 1);
        const entry = entries.get(path);
        return entry && isVisible(path) ? [{ ...entry, path }] : [];
      });
    },
    async commits({ path, since, until, limit }, signal) {
      const period = [since && `--since=${since}`, until && `--until=${until}`].filter((flag) => flag);
      const selection = [`-n${limit}`, ...period, repository.commit, "--", ...path ? [path] : []];
      return (await readHistory(repository, selection, signal)).map(summarise);
    },
    async commit(id) {
      const commit = await commitOfBase(repository, id);
      const [changes = null] = await changesOf(repository, [commit]);
      return summarise({ ...commit, changes });
    }
  };
}
function noSuchFile(path, paths) {
  if (paths.some((other) => other.startsWith(`${path}/`))) return `${path} is a folder: list_files shows what it holds`;
  const guess = nearest(path, paths);
  return `there is no file ${path}. ${guess ? `The nearest is ${guess}` : "Use list_files or search_files to find it"}`;
}

// src/tools/workbench.ts
function workbench(repository, policy, redactor, live = { unavailable: [] }, index = onThisThread(redactor)) {
  const paths = pathRules(policy);
  const files = visibleFiles(repository, paths, redactor);
  return {
    tools: toolsFor(policy),
    reading: {
      policy,
      paths,
      redactor,
      files,
      shelf: shelfOf(repository, paths, index),
      live
    },
    planning: { policy, paths, redactor, repository }
  };
}
function onThisThread(redactor) {
  return (files) => {
    const finder = import("./finder-S44T5GTS.mjs").then(({ finderOf }) => finderOf(files, redactor));
    return async (search) => (await finder)(search);
  };
}

export {
  fileStore,
  auditLog,
  approvalNeeded,
  decide,
  whySwitchedOff,
  createGate,
  workbench
};
