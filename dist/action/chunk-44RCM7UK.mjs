import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  auditedWrites,
  incomplete,
  recordsOf,
  refusedPlan
} from "./chunk-EVEAZTD2.mjs";
import {
  BRANCH_PREFIX,
  LIST_PULLS,
  MAX_RESULT_BYTES,
  REDACTED,
  RISKS,
  RUNGS,
  SHALLOW_ADVICE,
  TRAILERS,
  UnknownEffect,
  answered,
  array,
  branchName,
  branchPrefix,
  diffHeader,
  diffTexts,
  effectiveRung,
  fieldsOf,
  gitHubWriter,
  hashOf,
  isBelow,
  isFinal,
  isOnFirstParentHistory,
  isUntouched,
  linkTo,
  mergeFile,
  object,
  openPullUnder,
  parsePatch,
  planned,
  pullRequestOf,
  pullsOf,
  redactDeep,
  string,
  writeToolset
} from "./chunk-5L7H2KCQ.mjs";
import {
  withDeadline
} from "./chunk-CCV35TVS.mjs";
import {
  stripInvisible
} from "./chunk-K3AYSO3N.mjs";
import {
  BadArguments,
  Refusal,
  SourceError,
  clip,
  clipBytes,
  messageOf
} from "./chunk-FIC7CSUZ.mjs";

// src/gate/matrix.ts
var MATRIX = {
  read_only: { observe: "allow", recommend: "allow", act: "allow", autonomous: "allow" },
  reversible: { observe: "block", recommend: "ask", act: "ask", autonomous: "allow" },
  significant: { observe: "block", recommend: "block", act: "ask", autonomous: "ask" },
  irreversible: { observe: "block", recommend: "block", act: "block", autonomous: "block" }
};
function evaluate(risk, rung) {
  return RISKS.includes(risk) && RUNGS.includes(rung) ? MATRIX[risk][rung] : "block";
}

// src/gate/approval-needed.ts
function approvalNeeded(tool, rung, policy) {
  const verdict = evaluate(tool.risk, rung);
  if (verdict === "block") return "never";
  if (verdict === "allow" && policy.unattended.includes(tool.name)) return "nobody";
  if (tool.effect === "pull_request") return policy.approval["pull-requests"];
  return isBelow(rung, "act") ? "never" : "explicit";
}

// src/gate/decide.ts
async function decide(call, rung, toolset, approver) {
  const tool = toolset.tools.find(({ name }) => name === call.name);
  if (!tool) return block("tool", `there is no tool named ${call.name}`);
  const off = whySwitchedOff(tool, toolset);
  if (off) return block("tool", `${tool.name} is not available: ${off}`);
  const verdict = evaluate(tool.risk, rung);
  if (verdict === "block") {
    if (tool.risk === "irreversible")
      return block("matrix", `${tool.name} is irreversible, and never runs at any rung`);
    const argv = await argvOf(tool, call, toolset);
    return { ...block("matrix", `${tool.name} is ${tool.risk}, which the ${rung} rung does not allow`), ...argv };
  }
  try {
    const args = checkedArguments(tool, call, toolset);
    if (tool.risk === "read_only") return { kind: "read", verdict, tool, args };
    return approve(tool, await effectOf(tool, args, toolset), rung, toolset, approver);
  } catch (error) {
    if (error instanceof BadArguments) return { kind: "refused", verdict, step: "arguments", reason: error.message };
    if (error instanceof Refusal && error.argv) return { ...block("rules", error.message), argv: error.argv };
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
async function argvOf(tool, call, toolset) {
  if (tool.risk === "read_only" || tool.effect !== "command") return {};
  try {
    const effect = await effectOf(tool, checkedArguments(tool, call, toolset), toolset);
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
function createGate({ phase, rung, toolset, approver, audit }) {
  const { redactor, timeouts } = toolset.reading;
  async function read({ tool, args }, signal) {
    try {
      return {
        evidence: await withDeadline(timeouts.long, signal, (inner) => tool.read(args, toolset.reading, inner))
      };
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
    const decision = notRun ? block("limit", notRun) : await decide(call, rung, toolset, approver);
    const { seq: attempt } = audit.append({
      type: "attempt",
      phase,
      tool: call.name,
      args: call.input ?? null,
      risk: toolset.tools.find(({ name }) => name === call.name)?.risk ?? null,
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

// src/apply/same-effect.ts
function isSameEffect(effect, shown) {
  if (!shown || hashOf(withoutDiffs(planned(effect))) !== hashOf(withoutDiffs(shown))) return false;
  if (effect.kind === "command" || shown.kind === "command") return true;
  return effect.changes.every((change, i) => {
    const diff = shown.files[i]?.diff ?? "";
    return diff === effect.files[i]?.diff || showsChange(diff, change, effect.reverts.length > 0);
  });
}
function withoutDiffs(effect) {
  return effect.kind === "command" ? effect : { ...effect, files: effect.files.map(({ path }) => path) };
}
function showsChange(diff, change, isRevert) {
  const hunks = hunksOf(diff, diffHeader(change));
  if (!hunks) return false;
  const old = { lines: linesOf(change.before), at: 0, masked: [] };
  const now = { lines: linesOf(change.after), at: 0, masked: [] };
  const passUnchanged = (count) => count >= 0 && Array.from({ length: count }).every(() => old.lines[old.at++] === now.lines[now.at++]);
  for (const { oldStart, lines } of hunks) {
    if (!passUnchanged(oldStart - 1 - old.at)) return false;
    for (const line of lines.filter((text) => !text.startsWith("\\"))) {
      const side = line.startsWith("+") ? now : old;
      const masked = maskedIn(line.slice(1), side.lines[side.at]);
      if (!masked || line.startsWith(" ") && !passUnchanged(1)) return false;
      if (line.startsWith(" ")) continue;
      side.masked.push(...masked);
      side.at++;
    }
  }
  const kept = isRevert ? old.masked.filter((text) => now.masked.includes(text)) : old.masked;
  const rest = Math.max(old.lines.length - old.at, now.lines.length - now.at);
  return passUnchanged(rest) && hashOf(kept) === hashOf(now.masked);
}
function hunksOf(diff, header) {
  if (!diff.startsWith(`${header}
`)) return null;
  const body = diff.slice(header.length + 1);
  try {
    const hunks = parsePatch(body)[0]?.hunks ?? [];
    return hunks.reduce((sum, { lines }) => sum + 1 + lines.length, 0) === body.split("\n").length ? hunks : null;
  } catch {
    return null;
  }
}
function linesOf(version) {
  const text = version?.bytes.toString() ?? "";
  return text === "" ? [] : text.replace(/\r?\n$/, "").split(/\r?\n/);
}
function maskedIn(shown, line) {
  if (shown === line) return [];
  const [first = "", ...rest] = shown.split(REDACTED);
  if (!line?.startsWith(first) || rest.length === 0) return null;
  let at = first.length;
  const masked = [];
  for (const [i, literal] of rest.entries()) {
    const end = i === rest.length - 1 ? line.length - literal.length : line.indexOf(literal, at + 1);
    if (end <= at || !line.startsWith(literal, end)) return null;
    masked.push(line.slice(at, end));
    at = end + literal.length;
  }
  return masked;
}

// src/apply/apply.ts
var AUDITED_AS = { done: "ok", standing: "ok", declined: "denied", failed: "failed" };
async function apply(sealed, setup) {
  let checked;
  let usedApproval;
  try {
    checked = await rebuild(sealed, setup);
    requireProvenance(sealed.plan, setup.audit.records);
    usedApproval = setup.approval.redeem?.(checked.map(({ effect }) => effect));
  } catch (error) {
    if (error instanceof Refusal) return refusedPlan(setup.redactor.redact(error.message));
    throw error;
  }
  const steps = [];
  for (const { attempt, perform } of checked) {
    const started = performance.now();
    const step = await perform().catch(failedStep);
    const status = AUDITED_AS[step.status];
    const durationMs = Math.round(performance.now() - started);
    setup.audit.append({ type: "result", attempt, status, text: step.text, exitCode: step.exitCode, durationMs });
    steps.push(redactDeep(setup.redactor, step));
    if (status !== "ok") break;
  }
  return { ...endingOf(steps), steps, usedApproval };
}
function failedStep(error) {
  const text = messageOf(error);
  return { ...incomplete("the plan could not be performed", text), status: "failed", text };
}
function endingOf(steps) {
  const main = steps.find(({ outcome }) => outcome !== "proposed") ?? steps.find(({ pullRequest }) => pullRequest) ?? steps[0];
  if (!main) return refusedPlan("the plan holds no effect");
  return { ...main, notes: steps.flatMap(({ notes }) => notes ?? []) };
}
async function rebuild(sealed, setup) {
  const { plan } = sealed;
  const { policy, redactor, audit } = setup;
  const { approver } = setup.approval;
  if (plan.policyHash !== policy.hash) throw new Refusal("the policy has changed since the plan was made");
  if (!await isOnFirstParentHistory(setup.repository, plan.base)) {
    const hint = setup.repository.shallow ? `, and ${SHALLOW_ADVICE}` : "";
    throw new Refusal(
      `the plan's base ${plan.base.slice(0, 7)} is not on the checked-out commit's first-parent history${hint}`
    );
  }
  const repository = setup.repository.at(plan.base);
  const toolset = writeToolset(repository, policy, redactor);
  const rung = effectiveRung(policy, plan.rung, setup.rung);
  const gate = createGate({ phase: "apply", rung, toolset, audit, approver });
  const steps = [];
  for (const { name, input } of plan.calls) {
    const { effect, attempt, refusal, approvedBy = null } = await gate({ name, input });
    if (!effect) throw new Refusal(`BLOCKED by policy: ${refusal}`);
    steps.push({
      attempt,
      effect,
      perform: executorFor(effect, setup.executors, { ...sealed, repository, approvedBy })
    });
  }
  if (steps.length !== plan.effects.length || !steps.every(({ effect }, i) => isSameEffect(effect, plan.effects[i]))) {
    throw new Refusal("the plan's effects differ from what its calls make of the base commit");
  }
  if (plan.effects.filter(({ kind }) => kind === "pull_request").length > 1) {
    throw new Refusal("the plan holds more than one pull request");
  }
  return steps;
}
function executorFor(effect, executors, assignment) {
  const { pull_request: open, command: run } = executors;
  if (open && isPullRequest(effect)) return () => open(effect, assignment);
  if (run && isRunnableCommand(effect)) return () => run(effect);
  throw new Refusal(`nothing here may perform this ${effect.risk} ${effect.kind.replace("_", " ")}`);
}
function isPullRequest(effect) {
  return effect.kind === "pull_request" && effect.risk === "reversible";
}
function isRunnableCommand(effect) {
  return effect.kind === "command" && (effect.risk === "reversible" || effect.risk === "significant");
}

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
  evaluate,
  approvalNeeded,
  whySwitchedOff,
  createGate,
  apply,
  actionExecutors
};
