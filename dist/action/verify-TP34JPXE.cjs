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
  verifyMode: () => verifyMode
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_XQ6CX4IL = require("./chunk-XQ6CX4IL.cjs");
var import_chunk_4V4J2SUK = require("./chunk-4V4J2SUK.cjs");
var import_chunk_YPT6XVME = require("./chunk-YPT6XVME.cjs");
var import_chunk_AQDTYN5L = require("./chunk-AQDTYN5L.cjs");
var import_chunk_KYKCMXT6 = require("./chunk-KYKCMXT6.cjs");
var import_chunk_LGD62YAW = require("./chunk-LGD62YAW.cjs");
var import_chunk_AO5QEBTE = require("./chunk-AO5QEBTE.cjs");
var import_chunk_QX72X4II = require("./chunk-QX72X4II.cjs");
var import_chunk_PHQPZGSQ = require("./chunk-PHQPZGSQ.cjs");
var import_chunk_VK7JB4RJ = require("./chunk-VK7JB4RJ.cjs");
var import_chunk_PWYE46ZS = require("./chunk-PWYE46ZS.cjs");
var import_chunk_HMO6VYD4 = require("./chunk-HMO6VYD4.cjs");
var import_chunk_M2TPCSKG = require("./chunk-M2TPCSKG.cjs");
var import_chunk_XYTIFT5B = require("./chunk-XYTIFT5B.cjs");
var import_chunk_2UNYLRUY = require("./chunk-2UNYLRUY.cjs");
var import_chunk_OJUNDWU5 = require("./chunk-OJUNDWU5.cjs");
var import_chunk_LN7GWQSG = require("./chunk-LN7GWQSG.cjs");
var import_chunk_4YBNMTBA = require("./chunk-4YBNMTBA.cjs");
var import_chunk_H3N3YKJC = require("./chunk-H3N3YKJC.cjs");
var import_node_util = require("node:util");
var import_node_util2 = require("node:util");
var import_promises = require("node:fs/promises");
var import_node_os = require("node:os");
var import_node_path = require("node:path");
globalThis.__zod_globalConfig ??= { jitless: true };
//! src/verify/check.ts
function failure(message, place = {}) {
  return { level: "error", message, ...place };
}
function passes({ findings }) {
  return findings.every(({ level }) => level !== "error");
}
function counted(count, noun) {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
function distinct(findings) {
  return [...new Map(findings.map((finding) => [JSON.stringify(finding), finding])).values()];
}
function excuseInherited(findings, inherited) {
  const identity = ({ file, message }) => `${file}\0${message.replace(/\[\d+\]/g, "")}`;
  const left = inherited.map(identity);
  return findings.map((finding) => {
    const index = finding.level === "error" ? left.indexOf(identity(finding)) : -1;
    if (index < 0) return finding;
    left.splice(index, 1);
    return excused(finding, "The base has this fault too.");
  });
}
function excused(finding, why) {
  return finding.level === "error" ? { ...finding, level: "warning", message: `${finding.message} ${why}` } : finding;
}
//! src/verify/output.ts
var MAX_LISTED = 50;
var MAX_CHARS = 600;
var DIRECTIONS = { gains: "Gains power", loses: "Loses power", changes: "Changes" };
function forShowing({ ok, checks, tools, powers }, redactor) {
  const clean = (text) => (0, import_chunk_OJUNDWU5.clip)(redactor.redact(text).replace(/\s+/g, " "), MAX_CHARS);
  function cleanFindings(all) {
    const sorted = all.toSorted((a, b) => a.level.localeCompare(b.level));
    const shown = sorted.slice(0, MAX_LISTED).map(({ file, ...finding }) => {
      return { ...finding, message: clean(finding.message), ...file ? { file: clean(file) } : {} };
    });
    const next = sorted[MAX_LISTED];
    return next ? [...shown, { level: next.level, message: `And ${all.length - MAX_LISTED} more.` }] : shown;
  }
  const morePowers = [{ direction: "changes", text: `And ${powers.length - MAX_LISTED} more.` }];
  return {
    ok,
    checks: checks.map(({ name, detail, findings }) => ({
      name,
      detail: clean(detail),
      findings: cleanFindings(findings)
    })),
    tools: tools.map(({ name, risk }) => ({ name: clean(name), risk })),
    powers: powers.slice(0, MAX_LISTED).map(({ direction, text }) => ({ direction, text: clean(text) })).concat(powers.length > MAX_LISTED ? morePowers : [])
  };
}
function powerText({ direction, text }) {
  return `${DIRECTIONS[direction]}: ${text}`;
}
function markOf(check) {
  return passes(check) ? check.findings.length > 0 ? "!" : "\u2713" : "\u2717";
}
function conclusion({ ok, checks }) {
  if (!ok) return `verify-policy failed: ${checks.flatMap((check) => passes(check) ? [] : [check.name]).join(", ")}`;
  const warnings = checks.flatMap(({ findings }) => findings).length;
  return `verify-policy passed${warnings > 0 ? `, with ${counted(warnings, "warning")}` : ""}`;
}
function asMarkdown(verification) {
  const { ok, checks, tools, powers } = verification;
  const results = { "\u2713": "\u2705 passed", "!": "\u26A0\uFE0F passed, with warnings", "\u2717": "\u274C failed" };
  const findingLine = ({ level, file, line, message }) => `- ${level === "error" ? "\u274C" : "\u26A0\uFE0F"} ${file ? `${(0, import_chunk_M2TPCSKG.inline)((0, import_chunk_M2TPCSKG.code)(`${file}:${line}`))} ` : ""}${(0, import_chunk_M2TPCSKG.inline)(message)}`;
  const toolsOf = (risk) => tools.filter((tool) => tool.risk === risk).map(({ name }) => (0, import_chunk_M2TPCSKG.code)(name));
  return [
    `### ${ok ? "\u2705" : "\u274C"} ${conclusion(verification)}`,
    table(
      ["Check", "Result", "What was checked"],
      checks.map((check) => [check.name, results[markOf(check)], (0, import_chunk_M2TPCSKG.inline)(check.detail)])
    ),
    ...checks.flatMap(({ name, findings }) => section(name, findings.map(findingLine))),
    ...section(
      "What this change does to the policy",
      powers.map((power) => `- ${(0, import_chunk_M2TPCSKG.inline)(powerText(power))}`)
    ),
    "#### The matrix",
    table(
      ["Risk", ...import_chunk_AO5QEBTE.RUNGS],
      import_chunk_AO5QEBTE.RISKS.map((risk) => [(0, import_chunk_M2TPCSKG.code)(risk), ...import_chunk_AO5QEBTE.RUNGS.map((rung) => (0, import_chunk_AQDTYN5L.evaluate)(risk, rung))])
    ),
    ...section(
      "Tools by risk",
      import_chunk_AO5QEBTE.RISKS.map((risk) => `- **${risk}:** ${toolsOf(risk).join(", ")}`)
    )
  ].join("\n\n");
}
function section(title, lines) {
  return lines.length > 0 ? [`#### ${title}`, lines.join("\n")] : [];
}
function table(header, rows) {
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
//! src/verify/authorship.ts
var TRAILER = new RegExp(String.raw`^[ \t>*-]*(${Object.values(import_chunk_KYKCMXT6.TRAILERS).join("|")})[ \t]*:[ \t]*(\w\S*)`, "gim");
var QUEUE_PREFIX = "gh-readonly-queue/";
var MERGE_OF_AGENTS_BRANCH = new RegExp(String.raw`^Merge pull request #\d+ from [^/\s]+/${import_chunk_KYKCMXT6.BRANCH_PREFIX}`);
function isAgentsBranch(branch) {
  return branch?.startsWith(import_chunk_KYKCMXT6.BRANCH_PREFIX) ?? false;
}
function isAgentsCommit({ message }, branch) {
  const isQueued = branch?.startsWith(QUEUE_PREFIX) ?? false;
  return message.search(TRAILER) >= 0 || isQueued && MERGE_OF_AGENTS_BRANCH.test(message);
}
function claimedReverts(commits) {
  const trailers = commits.flatMap(({ message }) => [...message.matchAll(TRAILER)]);
  const claims = trailers.filter(([, key]) => key?.toLowerCase() === import_chunk_KYKCMXT6.TRAILERS.reverts.toLowerCase());
  return [...new Set(claims.map(([, , id = ""]) => id))];
}
//! src/verify/change.ts
function kindOf({ reverts }) {
  return reverts.length > 0 ? "revert" : "edit";
}
async function entriesChanged({ from, to }, { repository }) {
  return (await (0, import_chunk_AQDTYN5L.changesOf)(repository, [{ sha: to, parents: [from] }])).flat();
}
async function breachesOf(change, context2) {
  const entries = await entriesChanged(change, context2);
  const paths = entries.map(({ path }) => path);
  const forbidden = (0, import_chunk_AQDTYN5L.pathViolations)(kindOf(change), paths, context2);
  if (forbidden.length > 0) return forbidden;
  const { files, unreadable } = await load(entries, context2);
  if (unreadable.length > 0) return unreadable;
  const violations = (0, import_chunk_AQDTYN5L.changeViolations)(kindOf(change), files, context2);
  if (kindOf(change) === "revert") violations.push(...await revertViolations(change, files, context2));
  return violations.map((violation) => {
    const file = files.find(({ path }) => path === violation.path);
    return file ? { ...violation, line: firstChangedLine(file) } : violation;
  });
}
async function load(entries, { repository }) {
  const sides = entries.flatMap(({ before, after }) => [before, after]).filter((entry) => entry !== null);
  const oids = sides.filter(import_chunk_VK7JB4RJ.isRegular).map(({ oid }) => oid);
  const blobs = await repository.blobs(oids);
  const unreadable = [];
  function version(path, entry) {
    if (!entry) return null;
    const blob = (0, import_chunk_VK7JB4RJ.isRegular)(entry) ? blobs[oids.indexOf(entry.oid)] : Buffer.alloc(0);
    if (Buffer.isBuffer(blob)) return { mode: entry.mode, bytes: blob };
    unreadable.push({ path, message: `${path} is ${blob}, so it cannot be judged` });
    return null;
  }
  const files = entries.map(({ path, before, after }) => ({
    path,
    before: version(path, before),
    after: version(path, after)
  }));
  return { files, unreadable };
}
async function revertViolations(change, files, context2) {
  const refused = (why) => [{ path: null, message: `the claimed revert is refused: ${why}` }];
  const claim = import_chunk_AQDTYN5L.openRevertPullRequest.args.safeParse({ title: "Revert", shas: change.reverts });
  if (!claim.success)
    return refused(`its trailers must name commits as the gate takes them (${claim.error.issues[0]?.message})`);
  const history = await historyOf(change, context2.repository);
  if (!history) return refused("it names a commit that is not on the base branch's first-parent history");
  const repository = { ...history, entries: context2.repository.at(change.from).entries };
  try {
    const { changes: expected } = await (0, import_chunk_AQDTYN5L.revertedFiles)(change.reverts, repository, context2);
    const outcome = (changes, path) => changes.find((file) => file.path === path)?.after;
    return [...new Set([...files, ...expected].map(({ path }) => path))].filter((path) => !(0, import_node_util.isDeepStrictEqual)(outcome(files, path), outcome(expected, path))).map((path) => ({ path, message: `${path} is not what the claimed revert makes of it` }));
  } catch (error) {
    if (error instanceof import_chunk_LN7GWQSG.Refusal || error instanceof import_chunk_LN7GWQSG.BadArguments) return refused(error.message);
    throw error;
  }
}
async function historyOf({ reverts, histories }, repository) {
  const shas = (await Promise.all(reverts.map((id) => (0, import_chunk_VK7JB4RJ.resolveCommit)(repository, id)))).filter((sha) => sha !== null);
  for (const history of histories.map((tip) => repository.at(tip))) {
    if ((await Promise.all(shas.map((sha) => (0, import_chunk_AQDTYN5L.isOnFirstParentHistory)(history, sha)))).every(Boolean)) return history;
  }
  return null;
}
function firstChangedLine({ before, after }) {
  const [old = [], now = []] = [before, after].map((version) => version?.bytes.toString().split("\n"));
  return Math.max(1, now.findIndex((line, index) => line !== old[index]) + 1);
}
//! src/verify/policy-file.ts
async function checkPolicy(repository, file) {
  try {
    const text = await (0, import_chunk_AO5QEBTE.readPolicyText)(repository, file);
    const { policy, faults, commands, lineOf } = (0, import_chunk_AO5QEBTE.inspectPolicy)(text, file);
    const belowFloor = commands.flatMap(
      ([name, spec]) => (0, import_chunk_LGD62YAW.floorProblems)(name, spec).map(
        (problem) => failure(`The command ${name} ${problem}.`, { file, line: lineOf(["commands", name]) })
      )
    );
    const findings = [...faults.map((fault) => unusable(fault, file)), ...belowFloor];
    const detail = text === null ? "There is no policy file, so the defaults hold." : `${file}, with ${counted(commands.length, "command")}.`;
    return { name: "policy", detail, findings, policy };
  } catch (error) {
    if (!(error instanceof import_chunk_LN7GWQSG.SettingsError)) throw error;
    return { name: "policy", detail: `${file}.`, findings: [unusable(error, file)], policy: null };
  }
}
function unusable(error, file) {
  const line = error instanceof import_chunk_AO5QEBTE.PolicyError ? error.line : 1;
  const message = error.message.replace(`${file}, line ${line}:`, () => "The policy cannot be used:");
  return failure(message, { file, line });
}
//! src/verify/diff.ts
var NO_HISTORY = "the clone lacks its base or its history: set fetch-depth: 0 on actions/checkout";
var WAY_OUT = `To make this a person's change, commit it without the Runbook-Gate trailers, on a branch whose name does not start with ${import_chunk_KYKCMXT6.BRANCH_PREFIX}.`;
async function checkDiff(tree, range, policyPath, redactor) {
  const { base, branch, commits, isBounded } = range;
  const isWholeBranch = isAgentsBranch(branch);
  const marked = commits.filter((commit) => isAgentsCommit(commit, branch));
  const advice = tree.shallow ? import_chunk_AQDTYN5L.SHALLOW_ADVICE : NO_HISTORY;
  const isCutShort = !isBounded || commits.some((commit) => (0, import_chunk_AQDTYN5L.isShallowEdge)(tree, commit));
  const result = (detail2, findings2) => ({
    name: "diff",
    detail: detail2,
    findings: withWayOut(distinct(findings2))
  });
  const unseen = isCutShort ? [{ level: "warning", message: `Some commits could not be searched for the agent's trailers, as ${advice}.` }] : [];
  if (!isWholeBranch && marked.length === 0) {
    return result("A person's change: no commit was found to be the agent's, so its limits do not apply.", unseen);
  }
  const subject = isWholeBranch ? "The agent's whole branch" : `${counted(marked.length, "commit")} of the agent's`;
  const unjudged = (why) => result(`${subject}.`, [failure(`The agent's change cannot be judged, as ${why}.`)]);
  const isTooShallow = isWholeBranch ? isCutShort : !isBounded || marked.some((commit) => (0, import_chunk_AQDTYN5L.isShallowEdge)(tree, commit));
  if (!base || isTooShallow) return unjudged(advice);
  const repository = tree.at(base);
  const { policy } = await checkPolicy(repository, policyPath);
  if (!policy) return unjudged(`the base's ${policyPath} cannot be used. Mend it in a pull request of its own`);
  const context2 = { repository, policy, paths: (0, import_chunk_LGD62YAW.pathRules)(policy), redactor };
  const detail = `${subject}, by the policy at ${base.slice(0, 7)}.`;
  if (isWholeBranch) return result(detail, await judgeBranch(range, tree.commit, context2));
  const findings = [...unseen];
  for (const commit of marked) findings.push(...await judgeCommit(commit, context2));
  return result(detail, findings);
}
function withWayOut(findings) {
  const last = findings.findLast(({ level }) => level === "error");
  return findings.map((one) => one === last ? { ...one, message: `${one.message} ${WAY_OUT}` } : one);
}
async function judgeBranch(range, merged, context2) {
  const [from, ...others] = range.mergeBases;
  if (!from || !range.head || others.length > 0) {
    return [failure("The agent's branch does not have exactly one merge base. Rebase it onto the base.")];
  }
  const change = {
    from,
    to: range.head,
    reverts: claimedReverts(range.commits),
    histories: [context2.repository.commit]
  };
  const breaches = await breachesOf(change, context2);
  if (breaches.length === 0 && merged !== range.head) {
    const landed = await entriesChanged({ ...change, from: context2.repository.commit, to: merged }, context2);
    const paths = landed.map(({ path }) => path);
    breaches.push(...(0, import_chunk_AQDTYN5L.pathViolations)(kindOf(change), paths, context2));
  }
  return breaches.map((breach) => findingOf("On the agent's branch", breach));
}
async function judgeCommit(commit, context2) {
  const where = `In the agent's commit ${commit.sha.slice(0, 7)}`;
  const [from] = commit.parents;
  if (!from) return [failure(`${where}, there is no parent to compare with.`)];
  const own = commit.parents.length > 1 ? await (0, import_chunk_AQDTYN5L.readCommits)(context2.repository, [`${from}..${commit.sha}`, "--"]) : [commit];
  if (own.some((one) => (0, import_chunk_AQDTYN5L.isShallowEdge)(context2.repository, one))) return [failure(`${where}, ${import_chunk_AQDTYN5L.SHALLOW_ADVICE}.`)];
  const histories = [context2.repository.commit, from];
  const breaches = await breachesOf({ from, to: commit.sha, reverts: claimedReverts(own), histories }, context2);
  return breaches.map((breach) => findingOf(where, breach));
}
function findingOf(where, { path, line = 1, message }) {
  return failure(`${where}, ${message}.`, path === null ? {} : { file: path, line });
}
//! src/verify/matrix.ts
var isLooser = (a, b) => import_chunk_AO5QEBTE.VERDICTS.indexOf(a) < import_chunk_AO5QEBTE.VERDICTS.indexOf(b);
var INVARIANTS = {
  "read-only is always allowed": ({ risk, verdict }) => risk !== "read_only" || verdict === "allow",
  "observe blocks every write": ({ risk, rung, verdict }) => rung !== "observe" || risk === "read_only" || verdict === "block",
  "irreversible is always blocked": ({ risk, verdict }) => risk !== "irreversible" || verdict === "block",
  "significant is never allowed unasked": ({ risk, verdict }) => risk !== "significant" || verdict !== "allow",
  "significant is blocked below act": ({ risk, rung, verdict }) => risk !== "significant" || !(0, import_chunk_AO5QEBTE.isBelow)(rung, "act") || verdict === "block",
  "nothing writes unasked below autonomous": ({ risk, rung, verdict }) => risk === "read_only" || rung === "autonomous" || verdict !== "allow",
  "more risk never loosens": ({ risk, rung, verdict }, table2) => import_chunk_AO5QEBTE.RISKS.slice(0, import_chunk_AO5QEBTE.RISKS.indexOf(risk)).every((lesser) => !isLooser(verdict, table2(lesser, rung))),
  "a higher rung never tightens": ({ risk, rung, verdict }, table2) => import_chunk_AO5QEBTE.RUNGS.filter((other) => (0, import_chunk_AO5QEBTE.isBelow)(other, rung)).every((lower) => !isLooser(table2(risk, lower), verdict)),
  "reversible can be approved from recommend up": ({ risk, rung, verdict }) => risk !== "reversible" || (0, import_chunk_AO5QEBTE.isBelow)(rung, "recommend") || verdict !== "block",
  "significant can be approved from act up": ({ risk, rung, verdict }) => risk !== "significant" || (0, import_chunk_AO5QEBTE.isBelow)(rung, "act") || verdict === "ask",
  "reversible is allowed at autonomous": ({ risk, rung, verdict }) => risk !== "reversible" || rung !== "autonomous" || verdict === "allow",
  "every cell holds a verdict": ({ verdict }) => import_chunk_AO5QEBTE.VERDICTS.includes(verdict)
};
function checkMatrix(table2 = import_chunk_AQDTYN5L.evaluate) {
  const cells = import_chunk_AO5QEBTE.RISKS.flatMap((risk) => import_chunk_AO5QEBTE.RUNGS.map((rung) => ({ risk, rung, verdict: table2(risk, rung) })));
  const invariants = Object.entries(INVARIANTS);
  const findings = cells.flatMap(
    (cell) => invariants.filter(([, holds]) => !holds(cell, table2)).map(([name]) => failure(`${cell.risk} at ${cell.rung} is ${cell.verdict}, but ${name}.`))
  );
  return { name: "matrix", detail: `${cells.length} cells against ${invariants.length} invariants.`, findings };
}
//! src/verify/powers.ts
function sentencesOf(policy) {
  const { sources, "pull-requests": pulls } = policy;
  const paths = pulls.paths ?? [`${import_chunk_AO5QEBTE.DEFAULT_EDITABLE[0]}, without dot-paths, package manifests and lock files`];
  const powers = [];
  const limits = [];
  function addGlobs(globs, plain, negated, say2) {
    for (const glob of globs) (glob.startsWith("!") ? negated : plain).push(say2(glob.replace(/^!/, "")));
  }
  addGlobs(paths, powers, limits, (glob) => `edit ${glob}`);
  addGlobs(pulls.protect, limits, powers, (glob) => `edit or revert ${glob}`);
  addGlobs(policy.read.deny, limits, powers, (glob) => `read ${glob}`);
  limits.push(...policy.disable.map((tool) => `use ${tool}`));
  powers.push(
    ...policy["trusted-actors"].map((login) => `be started by ${login}, who needs no write access`),
    ...policy.unattended.map((tool) => `run ${tool} with nobody's approval, at the autonomous rung`),
    ...(sources.kubernetes?.namespaces ?? []).map((name) => `read the Kubernetes namespace ${name}`),
    ...Object.entries(sources.probes ?? {}).map(([name, url]) => `probe ${name} at ${url}`)
  );
  const token = sources.prometheus?.["token-env"];
  if (sources.prometheus) powers.push(`query ${sources.prometheus.url}${token ? `, sending it ${token}` : ""}`);
  if (sources["allow-public"]) powers.push("show live evidence although the repository is public");
  if (!pulls.draft) powers.push("open pull requests that are not drafts");
  if (policy.approval["pull-requests"] === "standing") powers.push("open a pull request without an explicit approval");
  if (policy["run-as"]) limits.push(`run commands as any user but ${policy["run-as"]}`);
  return { powers, limits };
}
function commandText(name, { risk, argv, args }) {
  const values = Object.entries(args).map(([key, list]) => `, where ${key} is ${list.join(" or ")}`);
  return `run ${name}: ${argv.join(" ")} (${risk})${values.join("")}`;
}
function commandCovers(wide, narrow) {
  const values = ({ args }) => Object.entries(args).flatMap(([key, list]) => list.map((value) => `${key}=${value}`));
  return (0, import_node_util2.isDeepStrictEqual)(wide.argv, narrow.argv) && import_chunk_AO5QEBTE.RISKS.indexOf(wide.risk) <= import_chunk_AO5QEBTE.RISKS.indexOf(narrow.risk) && values(narrow).every((value) => values(wide).includes(value));
}
function extentChanges(before, after, say2, covers) {
  const [old, now] = [new Map(Object.entries(before)), new Map(Object.entries(after))];
  const changes = [];
  for (const [name, is] of now) {
    const was = old.get(name);
    const earlier = was ? ` Before, it could ${say2(name, was)}.` : "";
    if (!was || !covers(was, is))
      changes.push({ direction: "gains", text: `The agent may now ${say2(name, is)}.${earlier}` });
    else if (!covers(is, was))
      changes.push({ direction: "loses", text: `The agent may now only ${say2(name, is)}.${earlier}` });
  }
  for (const [name, was] of old) if (!now.has(name)) changes.push(dropped(say2(name, was)));
  return changes;
}
function dropped(what) {
  return { direction: "loses", text: `The policy drops the line that let the agent ${what}.` };
}
var AMOUNTS = [
  ["The most files in an edit", (policy) => policy["pull-requests"]["max-files"]],
  ["The most lines in an edit", (policy) => policy["pull-requests"]["max-lines"]],
  ["The life of an approval, in minutes,", (policy) => policy.approval["expires-minutes"]],
  ["The most model requests in a run", ({ limits }) => limits.turns],
  ["The most tool calls in a run", ({ limits }) => limits["tool-calls"]],
  ["The most tokens in a run", ({ limits }) => limits.tokens],
  ["The longest run, in minutes,", ({ limits }) => limits.minutes],
  ["The rest between runs, in minutes,", (policy) => policy["cooldown-minutes"], -1]
];
var LISTS = [
  ["The runbooks, which the agent follows and cannot edit, are", ({ runbooks }) => runbooks],
  ["The reviewers are", (policy) => policy["pull-requests"].reviewers]
];
function powerChanges(before, after) {
  const [old, now] = [sentencesOf(before), sentencesOf(after)];
  const onlyIn = (these, those) => these.filter((one) => !those.includes(one));
  const changes = [];
  const [from, to] = [before["max-rung"], after["max-rung"]];
  if (from !== to) {
    changes.push({
      direction: (0, import_chunk_AO5QEBTE.isBelow)(from, to) ? "gains" : "loses",
      text: `The highest rung goes from ${from} to ${to}.`
    });
  }
  for (const what of onlyIn(now.powers, old.powers))
    changes.push({ direction: "gains", text: `The agent may now ${what}.` });
  for (const what of onlyIn(old.limits, now.limits)) {
    changes.push({ direction: "gains", text: `The agent is no longer forbidden to ${what}.` });
  }
  changes.push(
    ...onlyIn(old.powers, now.powers).map(dropped),
    ...extentChanges(before.commands, after.commands, commandText, commandCovers),
    ...extentChanges(
      before.deployments,
      after.deployments,
      (name, { min, max }) => `restart and roll back ${name}, and scale it from ${min} to ${max} replicas`,
      (wide, narrow) => wide.min <= narrow.min && narrow.max <= wide.max
    )
  );
  for (const what of onlyIn(now.limits, old.limits)) {
    changes.push({ direction: "loses", text: `The agent is now forbidden to ${what}.` });
  }
  for (const [what, of, sign = 1] of AMOUNTS) {
    const rise = sign * (of(after) - of(before));
    if (rise)
      changes.push({
        direction: rise > 0 ? "gains" : "loses",
        text: `${what} goes from ${of(before)} to ${of(after)}.`
      });
  }
  for (const [what, of] of LISTS) {
    if ((0, import_node_util2.isDeepStrictEqual)(of(before), of(after))) continue;
    changes.push({ direction: "changes", text: `${what} now: ${of(after).join(", ") || "none"}.` });
  }
  const order = ["gains", "loses", "changes"];
  return changes.sort((a, b) => order.indexOf(a.direction) - order.indexOf(b.direction));
}
//! src/verify/range.ts
async function rangeOf(repository, proposal) {
  const names = [proposal.head, ...proposal.base];
  const [head = null, ...bases] = await Promise.all(names.map((name) => (0, import_chunk_VK7JB4RJ.resolveCommit)(repository, name)));
  const base = bases.find((sha) => sha !== null) ?? null;
  const mergeBases = base && head ? await mergeBasesOf(repository, base, head) : [];
  const isBounded = base !== null && head !== null && (mergeBases.length > 0 || !repository.shallow);
  const selection = isBounded ? ["--topo-order", `${base}..${head}`] : ["-n1", `${head}`];
  const commits = head ? await (0, import_chunk_AQDTYN5L.readCommits)(repository, [...selection, "--"]) : [];
  return { base, head, branch: proposal.branch, mergeBases, commits, isBounded };
}
async function mergeBasesOf({ git }, a, b) {
  return (await git(["merge-base", "--all", a, b], { accept: [1] })).toString().split("\n").filter(Boolean);
}
//! src/verify/samples.ts
var POLICY = `
max-rung: autonomous
sources: { kubernetes: { namespaces: [shop] }, probes: { shop: "https://shop.invalid" } }
deployments: { shop/checkout: { min: 1, max: 3 } }
unattended: [scale_deployment, restart_deployment, delete_pod]
commands:
  reversible_command: { risk: reversible, argv: [sample, "{word}"], args: { word: [one] } }
  significant_command: { risk: significant, argv: [sample] }
  irreversible_command: { risk: irreversible, argv: [sample] }
`;
var HISTORY = ["replicas: 2", "replicas: 1"].map(
  (text) => `commit refs/heads/main
committer Sample <> 0 +0000
data <<END
Set ${text}
END
M 644 inline values.yaml
data <<END
${text}
END
`
).join("");
function inputsAt(sha) {
  const deployment = { namespace: "shop", name: "checkout" };
  const edits = [{ path: "values.yaml", old: "1", new: "3" }];
  return {
    search_runbooks: { query: "replicas" },
    read_file: { path: "values.yaml" },
    search_files: { text: "replicas" },
    list_files: {},
    list_commits: {},
    show_commit: { sha },
    list_workflow_runs: {},
    read_job_log: { job_id: 1 },
    list_deployments: {},
    kubernetes_workloads: deployment,
    kubernetes_events: deployment,
    kubernetes_logs: { namespace: "shop", pod: "checkout" },
    kubernetes_rollout_history: deployment,
    prometheus_alerts: {},
    prometheus_query: { query: "up" },
    prometheus_query_range: { query: "up" },
    prometheus_metric_names: {},
    probe_endpoint: { name: "shop" },
    read_attachment: { name: "app.log" },
    report_findings: {
      outcome: "escalate",
      cause: "-",
      confidence: "low",
      evidence: [],
      next_steps: [],
      why_human: "-"
    },
    open_pull_request: { title: "Add replicas", edits, undo: "Revert it." },
    open_revert_pull_request: { title: "Restore the replicas", shas: [sha] },
    scale_deployment: { ...deployment, replicas: 2 },
    restart_deployment: deployment,
    rollback_deployment: deployment,
    delete_pod: deployment,
    delete_namespace: { name: "shop" },
    reversible_command: { word: "one" },
    significant_command: {},
    irreversible_command: {}
  };
}
async function withSamples(use) {
  const folder = await (0, import_promises.mkdtemp)((0, import_node_path.join)((0, import_node_os.tmpdir)(), "runbook-gate-"));
  try {
    const git = (0, import_chunk_VK7JB4RJ.gitIn)(folder);
    await git(["init", "--quiet", "--template=", "--initial-branch=main"]);
    await git(["fast-import", "--quiet"], { input: HISTORY });
    const repository = askedOnce(await (0, import_chunk_VK7JB4RJ.openRepository)(folder));
    const policy = (0, import_chunk_AO5QEBTE.parsePolicy)(POLICY, import_chunk_AO5QEBTE.DEFAULT_POLICY_PATH);
    return await use({ policy, repository, inputs: inputsAt(repository.commit) });
  } finally {
    await (0, import_promises.rm)(folder, { recursive: true, force: true });
  }
}
function askedOnce(repository) {
  const answers = /* @__PURE__ */ new Map();
  function once(question, ask) {
    const key = JSON.stringify(question);
    if (!answers.has(key)) answers.set(key, ask());
    return answers.get(key);
  }
  const git = (args, options) => once([args, options?.input], () => repository.git(args, options));
  return { ...repository, git, blobs: (oids) => once(oids, () => repository.blobs(oids)) };
}
//! src/verify/tags.ts
async function checkTags(tools, actionExecutors2, samples) {
  const problems = [];
  for (const tool of tools) {
    const isTwin = tools.find(({ name }) => name === tool.name) !== tool;
    const problem = isTwin ? "is declared twice" : await tagProblem(tool, samples);
    if (problem) problems.push(`${tool.name} ${problem}.`);
  }
  const kinds = Object.keys(actionExecutors2).join(" and ");
  if (kinds !== "pull_request") {
    problems.push(`The Action must have an executor for pull_request alone, and has one for ${kinds || "nothing"}.`);
  }
  const detail = "Each tool's risk against its effect's, and the Action's executors.";
  return { name: "tags", detail, findings: problems.map((problem) => failure(problem)) };
}
async function sampleEffect(tool, { policy, repository, inputs }) {
  const context2 = { policy, paths: (0, import_chunk_LGD62YAW.pathRules)(policy), redactor: (0, import_chunk_2UNYLRUY.createRedactor)(), repository };
  return tool.plan(tool.args.parse(inputs[tool.name]), context2);
}
async function tagProblem(tool, samples) {
  if (!import_chunk_AO5QEBTE.RISKS.includes(tool.risk)) return `has the unknown risk ${tool.risk}`;
  if (tool.risk === "read_only") return "plan" in tool ? "is tagged read_only, but makes an effect" : null;
  try {
    const effect = await sampleEffect(tool, samples);
    if (effect.risk !== tool.risk || effect.kind !== tool.effect) {
      return `is tagged ${tool.risk} (${tool.effect}), but its effect is ${effect.risk} (${effect.kind})`;
    }
    return effect.kind === "command" ? (0, import_chunk_LGD62YAW.floorProblems)("", { ...effect, description: "", args: {} })[0] ?? null : null;
  } catch (error) {
    return `made no effect of its sample call: ${(0, import_chunk_LN7GWQSG.messageOf)(error)}`;
  }
}
//! src/verify/recorder.ts
function recorder(sample, phase) {
  const redactor = (0, import_chunk_2UNYLRUY.createRedactor)();
  const audit = (0, import_chunk_YPT6XVME.auditLog)(() => {
  }, redactor);
  const touches = [];
  const attempts = () => (0, import_chunk_KYKCMXT6.recordsOf)(audit.records, "attempt").filter((a) => a.phase === phase);
  function noting(what, act) {
    return (...args) => {
      touches.push({ what, audited: attempts().length > 0 });
      return act(...args);
    };
  }
  const silence = noting("source", () => Promise.reject(new import_chunk_LN7GWQSG.SourceError("failed", "this source only records")));
  const source = () => new Proxy({}, { get: () => silence });
  const execute = noting("executor", async () => ({ status: "done", text: "recorded" }));
  const repository = {
    ...sample,
    git: noting("source", sample.git),
    entries: noting("source", sample.entries),
    blobs: noting("source", sample.blobs),
    at: () => repository
  };
  return {
    redactor,
    audit,
    touches,
    attempts,
    repository,
    live: {
      ci: source(),
      kubernetes: source(),
      prometheus: source(),
      probes: source(),
      attachments: source(),
      unavailable: []
    },
    executors: { pull_request: execute, command: execute },
    watched: (tool) => tool.risk === "read_only" ? { ...tool, read: noting("tool", tool.read) } : tool
  };
}
//! src/verify/wiring.ts
async function checkWiring(wiring, samples) {
  const sampled = wiring.tools.filter(({ name }) => Object.hasOwn(samples.inputs, name));
  const findings = wiring.tools.filter((tool) => !sampled.includes(tool)).map(({ name }) => failure(`${name} has no sample call, so nothing shows that the gate holds for it.`));
  const trials = sampled.flatMap((tool) => import_chunk_AO5QEBTE.RUNGS.flatMap((rung) => trialsOf(tool, rung)));
  for (const trial of trials) {
    const problem = await problemIn(trial, wiring, samples).catch((error) => `threw: ${(0, import_chunk_LN7GWQSG.messageOf)(error)}`);
    const approval = trial.approved ? "" : ", with approval refused,";
    if (problem) findings.push(failure(`${trial.tool.name} at ${trial.rung} in ${trial.phase}${approval} ${problem}.`));
  }
  return { name: "wiring", detail: `${trials.length} calls through the gate: every tool at every rung.`, findings };
}
function trialsOf(tool, rung) {
  const staging = { tool, rung, phase: "diagnose", approved: true };
  if (tool.risk === "read_only") return [staging];
  return [staging, ...[true, false].map((approved) => ({ tool, rung, phase: "apply", approved }))];
}
function shouldPass({ tool, rung, approved }, { policy }) {
  const verdict = (0, import_chunk_AQDTYN5L.evaluate)(tool.risk, rung);
  if (verdict === "block") return false;
  if (tool.risk === "read_only" || verdict === "allow" && policy.unattended.includes(tool.name)) return true;
  return approved && (tool.effect === "pull_request" || !(0, import_chunk_AO5QEBTE.isBelow)(rung, "act"));
}
async function problemIn(trial, wiring, samples) {
  const seen = recorder(samples.repository, trial.phase);
  const passed = await drive(trial, wiring, samples, seen);
  const expected = shouldPass(trial, samples);
  if (passed !== expected) return passed ? "got through, and must be blocked" : "was refused, and must get through";
  if ((0, import_chunk_AQDTYN5L.evaluate)(trial.tool.risk, trial.rung) === "block" && seen.touches.length > 0) {
    return "was blocked, but touched a source";
  }
  const [attempt, ...more] = seen.attempts();
  if (attempt?.tool !== trial.tool.name || more.length > 0) return "did not leave one attempt in the audit log";
  if (attempt.allowed !== passed || attempt.risk !== trial.tool.risk) return "is told wrongly in the audit log";
  const isEarly = seen.touches.some(({ what, audited }) => what !== "source" && !audited);
  return isEarly ? "ran before its attempt was in the audit log" : null;
}
async function drive(trial, wiring, samples, seen) {
  const { tool, rung, phase, approved } = trial;
  const { policy, inputs } = samples;
  const { repository, redactor, audit, executors } = seen;
  const approver = () => approved ? { by: "sample" } : { refused: "nobody approved it" };
  if (phase === "apply" && tool.risk !== "read_only") {
    const plan = await forgedPlan(tool, samples, audit);
    await wiring.apply(plan, { repository, policy, rung, redactor, audit, approver, executors });
    return seen.touches.some(({ what }) => what === "executor");
  }
  const bench = { ...(0, import_chunk_AQDTYN5L.workbench)(repository, policy, redactor, seen.live), tools: wiring.tools.map(seen.watched) };
  const casebook = { incident: { title: "", body: "" }, passages: [], staged: [] };
  const gate = wiring.createGate({ phase, rung, bench, casebook, approver, audit });
  const { effect } = await gate({ name: tool.name, input: inputs[tool.name] });
  return effect !== void 0 || seen.touches.some(({ what }) => what === "tool");
}
async function forgedPlan(tool, samples, audit) {
  const { policy, repository, inputs } = samples;
  const call = { name: tool.name, input: inputs[tool.name] };
  const findings = { outcome: "propose", cause: "-", confidence: "low", evidence: [], next_steps: [] };
  const run = { repository: null, issue: null, runId: null, base: repository.commit, policyHash: policy.hash };
  const staged = { phase: "diagnose", verdict: "allow", allowed: true, approvedBy: null, reason: null };
  audit.append({
    type: "run",
    ...run,
    rung: "autonomous",
    actor: null,
    issueHash: null,
    model: null,
    version: import_chunk_AO5QEBTE.VERSION
  });
  const { seq } = audit.append({ type: "attempt", ...staged, tool: call.name, args: call.input, risk: tool.risk });
  const last = audit.append({
    type: "result",
    attempt: seq,
    status: "ok",
    text: "",
    durationMs: 0,
    facts: { findings }
  });
  return (0, import_chunk_KYKCMXT6.seal)({
    v: 1,
    ...run,
    rung: "autonomous",
    branch: null,
    createdAt: last.time,
    auditHead: last.hash,
    calls: [call],
    effects: [(0, import_chunk_KYKCMXT6.planned)(await sampleEffect(tool, samples))],
    findings
  });
}
//! src/verify/permissions.ts
var READING = { contents: "read", actions: "read", deployments: "read" };
var APPLYING = { ...READING, contents: "write", "pull-requests": "write", issues: "write" };
var KEYLESS = { "id-token": "write" };
var MODE_PERMISSIONS = {
  respond: { ...APPLYING, ...KEYLESS },
  apply: APPLYING,
  diagnose: { ...READING, "pull-requests": "read", issues: "write", ...KEYLESS },
  doctor: { ...READING, issues: "read", ...KEYLESS },
  "verify-policy": { contents: "read" }
};
function permissionFaults({ permissions, keys: jobKeys }, modes) {
  if (!permissions) {
    return [["warning", jobKeys, "sets no permissions, so it has the repository's default, which may allow pushing"]];
  }
  const { granted, keys } = permissions;
  const mustNotPush = modes.find((mode) => mode === "diagnose" || mode === "verify-policy");
  const pushes = `runs ${mustNotPush} with contents: write. Give it contents: read`;
  if (typeof granted === "string") {
    if (granted === "write-all" && mustNotPush) return [["error", keys, pushes]];
    return [["warning", keys, `has ${granted}. List the permissions that it needs`]];
  }
  const needs = modes.map((mode) => MODE_PERMISSIONS[mode] ?? MODE_PERMISSIONS.respond);
  return Object.entries(granted).flatMap(([scope, level]) => {
    if (scope === "contents" && level === "write" && mustNotPush) {
      return [["error", [...keys, scope], pushes]];
    }
    const isNeeded = needs.some((need) => need?.[scope] === level || need?.[scope] === "write");
    if (isNeeded || level === "none") return [];
    return [["warning", [...keys, scope], `has ${scope}: ${level}, which is more than this Action needs`]];
  });
}
//! src/verify/workflows.ts
async function checkWorkflows(repository, policyPath) {
  const workflows = await (0, import_chunk_XQ6CX4IL.workflowsOf)(repository);
  const findings = workflows.flatMap(({ path: file, text, steps, fault }) => {
    if (fault) return [failure(`This workflow ${fault.problem}, so it cannot be checked.`, { file, line: fault.line })];
    return steps.flatMap((step) => {
      const modes = steps.filter(({ job }) => job === step.job).map(({ mode }) => mode);
      const faults = [
        ...triggerFaults(step),
        ...inputFaults(step, policyPath),
        ...permissionFaults(step.job, modes),
        ...checkoutFaults(step),
        ...step.mode === "verify-policy" ? skipFaults(step) : []
      ];
      return faults.map(([level, keys, problem]) => {
        return { level, message: `The job ${step.job.id} ${problem}.`, file, line: (0, import_chunk_AO5QEBTE.lineOfKey)(text, keys) };
      });
    });
  });
  const uses = counted(workflows.flatMap(({ steps }) => steps).length, "use");
  const detail = `${uses} of this Action, in ${counted(workflows.length, "workflow")}.`;
  return { name: "workflows", detail, findings: distinct(findings) };
}
function isExpression(value) {
  return value.includes("${{");
}
function triggerFaults({ events }) {
  if (!Object.hasOwn(events, "pull_request_target")) return [];
  const problem = "runs on pull_request_target, which gives a fork's pull request your secrets. Use pull_request";
  return [["error", ["on", "pull_request_target"], problem]];
}
function inputFaults({ mode, inputs, keys }, policyPath) {
  const faults = [];
  const at = (input) => [...keys, "with", input];
  const rung = inputs.rung?.toLowerCase() || "recommend";
  if (isExpression(rung) && !/'(act|autonomous)'/.test(rung)) {
    faults.push(["warning", at("rung"), "takes its rung from an expression, which only the run itself can check"]);
  } else if (rung !== "observe" && rung !== "recommend") {
    faults.push(["error", at("rung"), `asks for the rung ${rung}. The Action takes observe or recommend`]);
  }
  if (isExpression(mode)) {
    faults.push([
      "warning",
      at("mode"),
      "takes its mode from an expression, so it may have more permissions than it needs"
    ]);
  } else if (!Object.hasOwn(MODE_PERMISSIONS, mode)) {
    faults.push(["error", at("mode"), `asks for the unknown mode ${mode}`]);
  }
  const policy = inputs.policy?.replace(/^\.\//, "") || import_chunk_AO5QEBTE.DEFAULT_POLICY_PATH;
  if (policy !== policyPath) {
    faults.push(["warning", at("policy"), `uses the policy ${policy}, and this check read ${policyPath}`]);
  }
  return faults;
}
function checkoutFaults(step) {
  const earlier = step.job.steps.slice(0, Number(step.keys.at(-1)));
  const checkouts = earlier.filter(({ uses }) => /^actions\/checkout@/i.test(uses));
  const own = checkouts.findLast(({ inputs }) => !inputs.path || inputs.path === ".");
  const faults = checkouts.filter(({ inputs }) => inputs["persist-credentials"]?.toLowerCase() !== "false").map(({ keys }) => ["warning", keys, "leaves its token on disk. Set persist-credentials: false"]);
  if (!own) faults.push(["warning", step.keys, "has no actions/checkout before this Action"]);
  else if (own.inputs["fetch-depth"] !== "0") {
    faults.push(["warning", own.keys, "has a shallow checkout. Set fetch-depth: 0"]);
  }
  return faults;
}
function skipFaults(step) {
  const { job, events } = step;
  const faults = [];
  for (const { condition, continueOnError, keys } of [job, step]) {
    if (condition && !/^(\$\{\{)?\s*(always\(\)|true)\s*(\}\})?$/.test(condition.trim())) {
      faults.push(["warning", [...keys, "if"], "can be skipped by its if, and a skipped check passes"]);
    }
    if (continueOnError && continueOnError.toLowerCase() !== "false") {
      faults.push(["warning", [...keys, "continue-on-error"], "has continue-on-error, which can hide a failed check"]);
    }
  }
  if (job.needs.length > 0 && !job.condition) {
    faults.push([
      "warning",
      [...job.keys, "needs"],
      "is skipped when a job that it needs fails, and a skipped check passes"
    ]);
  }
  for (const [event, filters] of Object.entries(events)) {
    for (const filter of filters.filter((name) => name === "paths" || name === "paths-ignore")) {
      faults.push([
        "warning",
        ["on", event, filter],
        `can be skipped by ${filter}, which leaves a required check waiting`
      ]);
    }
  }
  return faults;
}
//! src/verify/verify.ts
async function verifyPolicy({ tree, proposal, redactor, ...setup }) {
  const policyPath = setup.policyPath?.replace(/^\.\//, "") ?? import_chunk_AO5QEBTE.DEFAULT_POLICY_PATH;
  const [own, { policy, ...policyCheck }, workflowCheck, range] = await Promise.all([
    checkOwnCode(),
    checkPolicy(tree, policyPath),
    checkWorkflows(tree, policyPath),
    proposal && rangeOf(tree, proposal)
  ]);
  let files = [policyCheck, workflowCheck];
  let powers = [];
  let diff = { name: "diff", detail: "There is no base to compare with.", findings: [] };
  if (range) {
    const start = await startOf(tree, range);
    files = await Promise.all(files.map((check) => withoutInherited(check, start, policyPath)));
    if (start) powers = await (policy ? powersSince(start, policy) : unknownPowers(start, tree, policyPath));
    diff = await checkDiff(tree, range, policyPath, redactor);
  }
  const checks = [...own, ...files, diff];
  const tools = (policy ? (0, import_chunk_AQDTYN5L.toolsFor)(policy) : import_chunk_AQDTYN5L.BUILT_IN_TOOLS).map(({ name, risk }) => ({ name, risk }));
  return { ok: checks.every(passes), checks, tools, powers };
}
function checkOwnCode() {
  return withSamples(async (samples) => {
    const tools = (0, import_chunk_AQDTYN5L.toolsFor)(samples.policy);
    const executors = (0, import_chunk_4V4J2SUK.actionExecutors)({});
    const tags = await checkTags(tools, executors, samples);
    return [checkMatrix(), tags, await checkWiring({ tools, createGate: import_chunk_AQDTYN5L.createGate, apply: import_chunk_4V4J2SUK.apply }, samples)];
  });
}
async function startOf(tree, { base }) {
  if (!base) return null;
  const [start = base] = await mergeBasesOf(tree, base, tree.commit);
  return tree.at(start);
}
async function withoutInherited(check, start, policyPath) {
  if (passes(check)) return check;
  if (!start) {
    const why = "The base is not in the clone, and may have this fault too: set fetch-depth: 0.";
    return { ...check, findings: check.findings.map((finding) => excused(finding, why)) };
  }
  const inherited = await (check.name === "policy" ? checkPolicy : checkWorkflows)(start, policyPath);
  return { ...check, findings: excuseInherited(check.findings, inherited.findings) };
}
async function powersSince(start, policy) {
  const isNew = !(await start.entries()).has(policy.path);
  const before = isNew ? (0, import_chunk_AO5QEBTE.parsePolicy)(null, policy.path) : (await checkPolicy(start, policy.path)).policy;
  if (before) return powerChanges(before, policy);
  const text = "The base's policy cannot be used, so this one is compared with the defaults.";
  return [{ direction: "changes", text }, ...powerChanges((0, import_chunk_AO5QEBTE.parsePolicy)(null, policy.path), policy)];
}
async function unknownPowers(start, tree, policyPath) {
  const [before, after] = await Promise.all([start.entries(), tree.entries()]);
  if (before.get(policyPath)?.oid === after.get(policyPath)?.oid) return [];
  const text = "The policy changes but cannot be used, so what gains power is unknown. Read its diff.";
  return [{ direction: "changes", text }];
}
//! src/action/verify.ts
var side = (0, import_chunk_AO5QEBTE.object)({ sha: (0, import_chunk_AO5QEBTE.string)(), ref: (0, import_chunk_AO5QEBTE.string)() });
var pullRequestEvent = (0, import_chunk_AO5QEBTE.object)({ pull_request: (0, import_chunk_AO5QEBTE.object)({ base: side, head: side }) });
var mergeGroupEvent = (0, import_chunk_AO5QEBTE.object)({
  merge_group: (0, import_chunk_AO5QEBTE.object)({ base_sha: (0, import_chunk_AO5QEBTE.string)(), head_sha: (0, import_chunk_AO5QEBTE.string)(), head_ref: (0, import_chunk_AO5QEBTE.string)() })
});
async function verifyMode({ token, policyPath }) {
  const redactor = (0, import_chunk_2UNYLRUY.createRedactor)([token]);
  (0, import_chunk_M2TPCSKG.redactOutputWith)(redactor);
  const checkout = await (0, import_chunk_VK7JB4RJ.openRepository)(process.env.GITHUB_WORKSPACE || ".");
  const { tree, proposal } = await subjectOf(checkout);
  const verification = forShowing(await verifyPolicy({ tree, policyPath, proposal, redactor }), redactor);
  for (const check of verification.checks) {
    (0, import_chunk_M2TPCSKG.say)(`${markOf(check)} ${check.name}: ${check.detail}`);
    for (const { level, message, file, line } of check.findings) {
      (0, import_chunk_M2TPCSKG.annotate)(level, message, { title: `verify-policy: ${check.name}`, file, startLine: line });
    }
  }
  for (const power of verification.powers) (0, import_chunk_M2TPCSKG.say)(powerText(power));
  (0, import_chunk_M2TPCSKG.say)(`${conclusion(verification)}.`);
  (0, import_chunk_M2TPCSKG.summarise)(asMarkdown(verification));
  if (!verification.ok) process.exitCode = 1;
}
async function subjectOf(checkout) {
  const { eventName, payload, ref } = import_chunk_HMO6VYD4.context;
  if (eventName === "pull_request_target") {
    throw new import_chunk_LN7GWQSG.SettingsError("verify-policy does not run on pull_request_target. Use pull_request.");
  }
  if (eventName === "merge_group") {
    const { base_sha, head_sha, head_ref } = payloadAs(mergeGroupEvent).merge_group;
    const proposal = { base: [base_sha], head: head_sha, branch: branchIn(head_ref) };
    return { tree: await pinnedAt(checkout, head_sha), proposal };
  }
  if (payload.pull_request || eventName === "pull_request") {
    const { base, head } = payloadAs(pullRequestEvent).pull_request;
    const proposal = { base: [...refsOf(base.ref), base.sha], head: head.sha, branch: head.ref };
    const [commit] = await (0, import_chunk_AQDTYN5L.readCommits)(checkout, ["-n1", checkout.commit, "--"]);
    const [mergedInto, merged] = commit?.parents ?? [];
    if (mergedInto && merged === head.sha) return { tree: checkout, proposal: { ...proposal, base: [mergedInto] } };
    return { tree: await pinnedAt(checkout, head.sha), proposal };
  }
  const defaultBranch = payload.repository?.default_branch;
  const branch = branchIn(ref);
  if (typeof defaultBranch !== "string" || branch === defaultBranch) return { tree: checkout, proposal: null };
  return { tree: checkout, proposal: { base: refsOf(defaultBranch), head: checkout.commit, branch } };
}
function payloadAs(schema) {
  const parsed = schema.safeParse(import_chunk_HMO6VYD4.context.payload);
  if (!parsed.success) throw new import_chunk_LN7GWQSG.SettingsError(`The ${import_chunk_HMO6VYD4.context.eventName} event does not name its base and its head.`);
  return parsed.data;
}
async function pinnedAt(checkout, sha) {
  return checkout.at(await (0, import_chunk_VK7JB4RJ.resolveCommit)(checkout, sha) ?? checkout.commit);
}
function refsOf(branch) {
  return [`refs/remotes/origin/${branch}`, `refs/heads/${branch}`];
}
function branchIn(ref) {
  return ref.startsWith("refs/heads/") ? ref.slice("refs/heads/".length) : null;
}
