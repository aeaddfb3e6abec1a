import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);globalThis.__zod_globalConfig??={jitless:true};
import {
  workflowsOf
} from "./chunk-V6ZH5PK6.mjs";
import "./chunk-JTOYQDCD.mjs";
import {
  Anthropic,
  WorkloadIdentityError,
  anthropicClient
} from "./chunk-BHKFKLGP.mjs";
import {
  openLiveSources
} from "./chunk-SJ6MGZ42.mjs";
import {
  modelAccess,
  openLocal
} from "./chunk-POE4TW6E.mjs";
import {
  readRunbooks
} from "./chunk-IAJZD2EI.mjs";
import "./chunk-XUT4MGU6.mjs";
import {
  PolicyError
} from "./chunk-JSERPQGF.mjs";
import {
  DEFAULT_MODEL
} from "./chunk-LWMHKUAE.mjs";
import {
  floorProblems
} from "./chunk-SQOYICMV.mjs";
import {
  answered,
  gitHubReader
} from "./chunk-D4FABVTC.mjs";
import {
  pathRules
} from "./chunk-BOMHQQCS.mjs";
import {
  DEFAULT_POLICY_PATH
} from "./chunk-LG3C6IJE.mjs";
import {
  redactDeep
} from "./chunk-5IDYYVBX.mjs";
import {
  array,
  boolean,
  number,
  object,
  string
} from "./chunk-QIKYZ2XQ.mjs";
import "./chunk-AJFN3G7K.mjs";
import {
  print,
  withProgress
} from "./chunk-OSJ46GD2.mjs";
import "./chunk-ZDAZ2A5Q.mjs";
import {
  patienceFor,
  withDeadline
} from "./chunk-SOAELSKS.mjs";
import {
  BadArguments,
  SourceError,
  messageOf
} from "./chunk-YMP4UWHN.mjs";
import "./chunk-FXT4PWN6.mjs";

// src/setup/finding.ts
var sentence = (text) => text.replace(/(?<![.?])$/, ".");
function ok(name, message) {
  return { name, status: "ok", message: sentence(message) };
}
function problem(name, message, fix) {
  return { name, status: "problem", message: sentence(message), fix };
}
function unknown(name, message, fix) {
  return { name, status: "unknown", message: sentence(message), fix };
}
function isHealthy(findings) {
  return findings.every(({ status }) => status !== "problem");
}
function tally(findings) {
  const count = (wanted) => findings.filter(({ status }) => status === wanted).length;
  return `${count("problem")} to fix, ${count("unknown")} unknown, ${count("ok")} ok`;
}

// src/setup/check-workflows.ts
var DEFAULT_LABEL = "incident";
function isComputed(value) {
  return value.includes("${{");
}
function stepsIn(workflows, ...modes) {
  return workflows.flatMap(
    ({ path, steps }) => steps.filter(({ mode }) => modes.includes(mode)).map((step) => ({ ...step, path }))
  );
}
function labelsIn(text) {
  if (text && isComputed(text)) return [text];
  return (text || DEFAULT_LABEL).split(/[,\r\n]/).flatMap((label) => label.trim().toLowerCase() || []);
}
async function checkWorkflows(checkout, workflows, policy) {
  const unreadable = workflows.flatMap(
    ({ path, fault }) => fault ? [problem("workflow", `${path} ${fault.problem}`, `Correct it, from line ${fault.line}.`)] : []
  );
  const steps = stepsIn(workflows, "respond", "diagnose");
  if (steps.length === 0) return unreadable.length > 0 ? unreadable : [await noWorkflow(checkout)];
  const applying = stepsIn(workflows, "apply");
  const files = await checkout.entries();
  const findings = steps.flatMap((step) => {
    const faults = [...faultsOf(step, applying, policy), ...inputFaults(step, files), ...permissionFaults(step)];
    const place = `The job ${step.job.id} in ${step.path}`;
    if (faults.length === 0) return [ok("workflow", `${place} investigates incidents`)];
    return faults.map(([what, fix]) => problem("workflow", `${place} ${what}`, fix));
  });
  return [...unreadable, ...findings];
}
async function noWorkflow({ git, commit }) {
  const message = "No committed workflow runs runbook-gate in the mode respond or diagnose";
  const onLabels = await git(["grep", "-lw", "labeled", commit, "--", ".github/workflows"], { accept: [1] });
  const fix = "Run runbook-gate init, and commit what it writes.";
  if (onLabels.length === 0) return problem("workflow", message, fix);
  return unknown("workflow", `${message}, unless under another name or through a reusable workflow`, fix);
}
function faultsOf(step, applying, policy) {
  const { inputs, job, mode, events } = step;
  const faults = [];
  if (!["issues", "workflow_dispatch", "workflow_call"].some((event) => event in events)) {
    faults.push(["has no event that starts a run", 'Add "issues: { types: [labeled, reopened] }" under "on".']);
  }
  if (!inputs["anthropic-api-key"] && !inputs["anthropic-federation-rule-id"]) {
    faults.push(["has no credential for the model", "Give the step anthropic-api-key, or keyless access."]);
  }
  const depth = job.steps.find(({ uses }) => /^actions\/checkout@/i.test(uses))?.inputs;
  if (!depth) faults.push(["checks nothing out", "Run actions/checkout first, with fetch-depth: 0."]);
  if (step.issueTypes && !step.issueTypes.includes("labeled")) {
    faults.push(["is not started by a label", 'Add labeled to the types of "issues".']);
  }
  if (depth && depth["fetch-depth"] !== "0" && !isComputed(depth["fetch-depth"] ?? "")) {
    faults.push(["checks out a shallow history", "Give actions/checkout fetch-depth: 0."]);
  }
  const condition = job.condition?.toLowerCase() ?? "";
  const filtersByName = /label\.name\s*==\s*'/.test(condition);
  for (const label of filtersByName ? labelsIn(inputs.labels) : []) {
    if (isComputed(label) || condition.includes(label.replaceAll("'", "''"))) continue;
    faults.push([`is skipped by its "if" for the label "${label}"`, `Name each of "labels" in the job's "if".`]);
  }
  if (policy.approval["pull-requests"] === "explicit") {
    const fix = "Use the modes diagnose and apply in two jobs, and give apply the input environment.";
    if (mode === "respond" || applying.some(({ inputs: inputs2 }) => !inputs2.environment)) {
      faults.push(["cannot get the explicit approval that the policy asks for", fix]);
    }
  }
  return faults;
}
function inputFaults({ inputs: { rung, policy } }, files) {
  const faults = [];
  if (rung && !isComputed(rung) && !/^(observe|recommend)$/i.test(rung)) {
    faults.push([`asks for the rung ${rung}`, "Use observe or recommend."]);
  }
  const path = policy?.replace(/^\.\//, "");
  if (path && !isComputed(path) && path !== DEFAULT_POLICY_PATH && !files.has(path)) {
    faults.push([`names the policy ${path}, which is not committed`, "Commit it, or correct the policy input."]);
  }
  return faults;
}
function permissionFaults({ job, mode, inputs }) {
  const granted = job.permissions?.granted;
  if (granted === "write-all") return [];
  const usesOwnToken = granted !== void 0 && !inputs["github-token"] && inputs["dry-run"] !== "true";
  const opens = mode === "respond" && inputs.rung !== "observe";
  const needed = [
    ...usesOwnToken ? ["issues", ...opens ? ["contents", "pull-requests"] : []] : [],
    ...inputs["anthropic-federation-rule-id"] ? ["id-token"] : []
  ];
  const missing = needed.filter((scope) => typeof granted !== "object" || granted[scope] !== "write");
  const list = missing.map((scope) => `${scope}: write`).join(", ");
  return missing.length > 0 ? [[`lacks ${list}`, "Add that to the job's permissions."]] : [];
}

// src/setup/check-checkout.ts
async function checkPolicy(checkout, policy) {
  const blocked = Object.entries(policy.commands).flatMap(
    ([name, spec]) => floorProblems(name, spec).map(
      (why) => problem("policy", `The command ${name} ${why}, and is blocked`, `Correct or remove it in ${policy.path}.`)
    )
  );
  if (blocked.length > 0) return blocked;
  const exists = (await checkout.entries()).has(policy.path);
  return [ok("policy", exists ? `${policy.path} is valid` : `${policy.path} is not committed, so the defaults apply`)];
}
async function checkRunbooks(checkout, policy) {
  const { files, notes } = await readRunbooks(checkout, pathRules(policy));
  const skipped = notes.map((note) => problem("runbooks", note, "Save each runbook as UTF-8 text of at most 1 MB."));
  if (files.length > 0) return [ok("runbooks", `Files that match: ${files.length}`), ...skipped];
  const fix = `Commit a runbook under runbooks/, or name yours under "runbooks" in ${policy.path}.`;
  return [problem("runbooks", `No committed file matches ${policy.runbooks.join(" or ")}`, fix), ...skipped];
}
function checkHistory({ shallow }) {
  if (!shallow) return ok("history", "The clone has its whole history");
  return problem(
    "history",
    "The clone is shallow, so older commits cannot be shown or reverted",
    "Give actions/checkout fetch-depth: 0, or run git fetch --unshallow."
  );
}

// src/setup/check-github.ts
var ROUTES = [
  "GET /repos/{owner}/{repo}",
  "GET /repos/{owner}/{repo}/labels/{name}",
  "GET /repos/{owner}/{repo}/actions/permissions/workflow",
  "GET /repos/{owner}/{repo}/rules/branches/{branch}",
  "GET /repos/{owner}/{repo}/branches/{branch}",
  "GET /repos/{owner}/{repo}/branches/{branch}/protection"
];
var repositorySchema = object({
  private: boolean(),
  default_branch: string(),
  archived: boolean().optional(),
  has_issues: boolean().optional(),
  permissions: object({ admin: boolean() }).optional()
});
async function openRemote(connection) {
  const without = (finding) => ({ remote: null, finding });
  if (!connection) {
    const fix = "Set GITHUB_TOKEN, and either GITHUB_REPOSITORY or an origin remote.";
    return without(unknown("repository", "There is no token for GitHub, or no repository's name", fix));
  }
  const github = gitHubReader(connection, ROUTES);
  try {
    const about = await github.get("GET /repos/{owner}/{repo}", {}, repositorySchema);
    const finding = about.archived || about.has_issues === false ? problem("repository", "It is archived, or has issues switched off", "Change that under Settings > General.") : ok("repository", `The token can read ${connection.repository}`);
    return { remote: { github, about }, finding };
  } catch (error) {
    if (answered(error, 401)) return without(problem("repository", messageOf(error), "Replace the GitHub token."));
    return without(unknown("repository", messageOf(error), "Check the repository's name and the token's access."));
  }
}
async function checkLabel({ github }, name) {
  if (isComputed(name)) return unknown("label", `The workflow computes its labels: ${name}`, "Give doctor the labels.");
  try {
    await github.get("GET /repos/{owner}/{repo}/labels/{name}", { name }, object({ name: string() }));
    return ok("label", `"${name}" exists`);
  } catch (error) {
    if (answered(error, 404)) return problem("label", `"${name}" does not exist`, "Create it under Issues > Labels.");
    return unknown("label", messageOf(error), 'Run doctor again, with a token that has "issues: read".');
  }
}
async function checkPullRequestSetting({ github, about }) {
  const name = "pull requests";
  const fix = 'Under Settings > Actions > General, turn on "Allow GitHub Actions to create and approve pull requests".';
  const question = "whether Actions may open pull requests";
  if (!about.permissions?.admin) return unknown(name, `Only an administrator's token can see ${question}`, fix);
  try {
    const reply = object({ can_approve_pull_request_reviews: boolean() });
    const setting = await github.get("GET /repos/{owner}/{repo}/actions/permissions/workflow", {}, reply);
    if (setting.can_approve_pull_request_reviews) return ok(name, "Actions may open them");
    return problem(name, "Actions may not open them", fix);
  } catch (error) {
    return unknown(name, `This token could not see ${question}: ${messageOf(error)}`, fix);
  }
}

// src/setup/check-model.ts
var CHANGE_MODEL = 'Set the input "model" to a current model.';
var TRY_AGAIN = "Check the API's address, and run doctor again.";
async function checkModels(access, models, patience, redactor) {
  const client = anthropicClient(access, patience, redactor);
  const accepted = ok("credential", `The ${"apiKey" in access.credential ? "key" : "keyless identity"} is accepted`);
  const findings = [];
  for (const name of models) {
    if (isComputed(name)) {
      findings.push(unknown("model", `The workflow computes its model: ${name}`, "Give doctor that model by name."));
      continue;
    }
    try {
      const options = { maxRetries: 2, timeout: patience.request };
      const model = await withDeadline(
        patience.long,
        void 0,
        (signal) => client.models.retrieve(name, {}, { ...options, signal })
      );
      findings.push(judge(name, model));
    } catch (error) {
      if (!(error instanceof Anthropic.NotFoundError && error.type === "not_found_error")) {
        return [
          rejection(error),
          unknown("model", `${name} could not be looked up`, 'Follow the fix for "credential".')
        ];
      }
      findings.push(problem("model", `${name} is unknown, or closed to this credential`, CHANGE_MODEL));
    }
  }
  return [accepted, ...findings];
}
function judge(name, model) {
  const when = model?.retires_at ? `on ${model.retires_at.slice(0, 10)}` : "at a date not yet set";
  if (model?.lifecycle === "retired") return problem("model", `${name} is retired`, CHANGE_MODEL);
  if (model?.lifecycle === "deprecated" || model?.retires_at) {
    return problem("model", `${name} is deprecated, and retires ${when}`, CHANGE_MODEL);
  }
  if (model?.lifecycle === "active") return ok("model", `${name} is active, with no date of retirement`);
  return unknown("model", `The API does not say when ${name} retires`, "See Anthropic's list of model deprecations.");
}
function rejection(error) {
  const said = messageOf(error);
  if (error instanceof Anthropic.AuthenticationError || error instanceof Anthropic.PermissionDeniedError) {
    return problem("credential", `It was refused: ${said}`, "Replace it, here and in the secret ANTHROPIC_API_KEY.");
  }
  if (error instanceof WorkloadIdentityError && [400, 401, 403, 404].includes(error.statusCode ?? 0)) {
    return problem("credential", said, "Check the federation rule, and the ids in the step's inputs.");
  }
  return unknown("credential", `It could not be tried: ${said}`, TRY_AGAIN);
}

// src/setup/check-protection.ts
var reviewCount = object({ required_approving_review_count: number().default(0) });
var ruleSchema = object({
  parameters: reviewCount.extend({ required_status_checks: array(object({ context: string() })).default([]) }).prefault({})
});
var statusChecks = object({ enforcement_level: string().optional(), contexts: array(string()).default([]) });
var branchSchema = object({
  protected: boolean(),
  protection: object({ enabled: boolean().optional(), required_status_checks: statusChecks.optional() }).optional()
});
var OPEN = { reviews: 0, checks: [] };
var CLASSIC_HIDDEN = "this token cannot see its classic protection";
var LOOK = "Run doctor with an administrator's token, or look under Settings > Rules and Settings > Branches.";
async function checkProtection(remote, verifying) {
  const unseen = (error) => ({ reviews: messageOf(error), checks: messageOf(error) });
  const guards = await Promise.all([rulesets(remote).catch(unseen), classic(remote).catch(unseen)]);
  const branch = remote.about.default_branch;
  return [checkReview(branch, guards), checkRequired(branch, guards, verifying)];
}
function checkReview(branch, guards) {
  const name = "branch protection";
  const counts = guards.map(({ reviews }) => reviews);
  if (counts.some((count) => typeof count === "number" && count > 0)) return ok(name, `${branch} requires a review`);
  const hidden = counts.find((count) => typeof count === "string");
  if (hidden) return unknown(name, `No required review of ${branch} was seen, but ${hidden}`, LOOK);
  return problem(name, `${branch} requires no review`, "Under Settings > Rules, require one approval before merging.");
}
function checkRequired(branch, guards, verifying) {
  const name = "required check";
  const jobs = verifying.length > 0 ? verifying.map(({ job }) => job.name) : ["verify-policy"];
  const required = guards.flatMap(({ checks }) => typeof checks === "string" ? [] : checks);
  const found = required.find((check) => jobs.some((job) => check === job || check.endsWith(` / ${job}`)));
  if (found) return ok(name, `${branch} requires "${found}"`);
  const missing = `"${jobs[0]}" is not among the required checks of ${branch}`;
  const hidden = jobs.some(isComputed) ? "the workflow computes the job's name" : guards.map(({ checks }) => checks).find((checks) => typeof checks === "string");
  if (hidden) return unknown(name, `${missing} that were seen, but ${hidden}`, LOOK);
  const first = verifying.length > 0 ? "" : "Add the workflow with runbook-gate init. ";
  return problem(name, missing, `${first}Under Settings > Rules, require the status check "${jobs[0]}".`);
}
async function rulesets({ github, about }) {
  const rules = await github.list("GET /repos/{owner}/{repo}/rules/branches/{branch}", { branch: about.default_branch }, ruleSchema).catch((error) => {
    if (answered(error, 403, /upgrade/i)) return [];
    throw error;
  });
  return {
    reviews: Math.max(0, ...rules.map(({ parameters }) => parameters.required_approving_review_count)),
    checks: rules.flatMap(({ parameters }) => parameters.required_status_checks.map(({ context }) => context))
  };
}
async function classic({ github, about }) {
  const branch = about.default_branch;
  const { protection, ...summary } = await github.get(
    "GET /repos/{owner}/{repo}/branches/{branch}",
    { branch },
    branchSchema
  );
  if (!summary.protected || protection?.enabled === false) return OPEN;
  const status = protection?.required_status_checks;
  const checks = status?.enforcement_level === "off" ? [] : status?.contexts ?? CLASSIC_HIDDEN;
  if (!about.permissions?.admin) return { checks, reviews: CLASSIC_HIDDEN };
  const reply = object({ required_pull_request_reviews: reviewCount.prefault({}) });
  const reviews = await github.get("GET /repos/{owner}/{repo}/branches/{branch}/protection", { branch }, reply).then((full) => full.required_pull_request_reviews.required_approving_review_count, messageOf);
  return { checks, reviews };
}

// src/setup/check-sources.ts
var KINDS = ["Deployment", "StatefulSet", "DaemonSet", "Job"];
async function checkSources(setup, isPublic) {
  const { sources, limits, path } = setup.policy;
  const { ci, kubernetes, prometheus, probes, attachments, unavailable } = openLiveSources({
    ...setup,
    isPublic: isPublic ?? true
  });
  const attempt = (name, fix, ask, failed = problem) => withDeadline(patienceFor(limits.minutes).long, void 0, ask).catch(
    (error) => failed(name, messageOf(error), fix)
  );
  const answers = (name, fix, ask, failed = problem) => attempt(name, fix, (signal) => ask(signal).then(() => ok(name, "It answers")), failed);
  const tries = [];
  const grant = "Give doctor's token and the incident's job that permission, and run doctor again.";
  if (ci) {
    tries.push(answers("workflow runs", grant, (signal) => ci.runs({}, signal), unknown));
    tries.push(answers("deployments", grant, (signal) => ci.deployments(void 0, signal), unknown));
  }
  for (const namespace of sources.kubernetes?.namespaces ?? []) {
    const name = `Kubernetes ${namespace}`;
    const fix = "Check KUBECONFIG, and bind the Role of examples/kubernetes-role.yaml in this namespace.";
    if (kubernetes) tries.push(attempt(name, fix, (signal) => readNamespace(kubernetes, name, namespace, signal)));
  }
  if (prometheus) {
    const fix = `Check sources.prometheus in ${path}, its token, and that the runner can reach it.`;
    tries.push(answers("Prometheus", fix, (signal) => prometheus.query("vector(1)", void 0, signal)));
  }
  for (const probe of Object.keys(sources.probes ?? {})) {
    const fix = `Check its URL under sources.probes in ${path}, and that the runner can reach it.`;
    if (probes) tries.push(attempt(`probe ${probe}`, fix, (signal) => fetchProbe(probes, probe, signal)));
  }
  const isWithheld = isPublic !== false && !sources["allow-public"];
  const gaps = unavailable.map((why) => {
    if (!isWithheld) return problem("sources", why, "Give doctor the same variables and files as the incident's step.");
    if (isPublic === null) return unknown("sources", why, "Run doctor with a token that can read the repository.");
    return problem("sources", why, `Remove it, or set sources.allow-public in ${path} if its data may be public.`);
  });
  return [
    ...await Promise.all(tries),
    ...attachments ? [ok("attachments", "The folder can be read")] : [],
    ...gaps
  ];
}
async function readNamespace(cluster, name, namespace, signal) {
  const [pods, , ...kinds] = await Promise.all([
    cluster.pods(namespace, null, signal),
    cluster.events(namespace, signal),
    ...KINDS.map((kind) => cluster.workloads(namespace, kind, signal))
  ]);
  for (const owner of kinds.flatMap(({ items }) => items.slice(0, 1))) {
    if (owner.kind !== "Job") await cluster.revisions(namespace, owner, signal);
  }
  const [pod] = pods.items;
  if (!pod) return unknown(name, "It has no pods, so no log could be tried", "Check how the namespace is spelt.");
  const container = pod.spec.containers[0]?.name ?? "";
  try {
    const request = { pod: pod.metadata.name, container, previous: false, sinceSeconds: 1 };
    for await (const _ of await cluster.log(namespace, request, signal)) break;
  } catch (error) {
    if (error instanceof SourceError && error.status === "denied") throw error;
    if (!(error instanceof BadArguments)) {
      return unknown(name, `One pod's log could not be read: ${messageOf(error)}`, "Try kubectl logs on that pod.");
    }
  }
  return ok(name, "Workloads, events and logs can be read");
}
async function fetchProbe(probes, name, signal) {
  const { reply } = await probes.probe(name, signal);
  if ("failure" in reply) throw new Error(reply.failure);
  if (reply.status >= 400) throw new Error(`It answered ${reply.status}`);
  return ok(`probe ${name}`, `It answered ${reply.status}`);
}

// src/setup/doctor.ts
async function examine(given) {
  const { checkout, policy, redactor, connection } = given;
  const [workflows, { remote, finding }] = await Promise.all([workflowsOf(checkout), openRemote(connection)]);
  const groups = await Promise.all([
    checkPolicy(checkout, policy),
    checkWorkflows(checkout, workflows, policy),
    checkRunbooks(checkout, policy),
    checkHistory(checkout),
    modelFindings(given, workflows),
    finding,
    settingsFindings(given, workflows, remote),
    checkSources({ ...given, github: remote && connection }, remote && !remote.about.private)
  ]);
  return redactDeep(redactor, groups.flat());
}
function brokenPolicy(error) {
  if (!(error instanceof PolicyError)) throw error;
  return [problem("policy", error.message, "Correct and commit it, then run doctor again: nothing else was checked.")];
}
async function modelFindings({ model, policy, redactor }, workflows) {
  if ("status" in model)
    return [model, unknown("model", "It cannot be looked up without a credential", 'Follow the fix for "credential".')];
  const named = stepsIn(workflows, "respond", "diagnose").map(({ inputs }) => inputs.model || DEFAULT_MODEL);
  return checkModels(model, toCheck(named, [model.model], DEFAULT_MODEL), patienceFor(policy.limits.minutes), redactor);
}
async function settingsFindings(given, workflows, remote) {
  if (!remote) {
    return ["label", "pull requests", "branch protection", "required check", "workflow runs", "deployments"].map(
      (name) => unknown(name, "GitHub could not be asked", 'Follow the fix for "repository".')
    );
  }
  const named = stepsIn(workflows, "respond", "diagnose").flatMap(({ inputs }) => labelsIn(inputs.labels));
  const opening = stepsIn(workflows, "respond", "apply");
  const hasOwnTokens = opening.length > 0 && opening.every(({ inputs }) => isOwnToken(inputs["github-token"]));
  const groups = await Promise.all([
    ...toCheck(named, given.labels, DEFAULT_LABEL).map((label) => checkLabel(remote, label)),
    hasOwnTokens || given.policy["max-rung"] === "observe" ? [] : checkPullRequestSetting(remote),
    checkProtection(remote, stepsIn(workflows, "verify-policy"))
  ]);
  return groups.flat();
}
function isOwnToken(token) {
  return Boolean(token) && !/\bgithub\.token\b|\bsecrets\.GITHUB_TOKEN\b/i.test(token ?? "");
}
function toCheck(named, asked, fallback) {
  const chosen = asked.filter((value) => value !== fallback);
  const all = [...named.filter((value) => chosen.length === 0 || !isComputed(value)), ...chosen];
  return [...new Set(all.every(isComputed) ? [...all, fallback] : all)];
}

// src/cli/doctor.ts
var COLOURS = { ok: "green", problem: "red", unknown: "yellow" };
var NO_KEY = unknown(
  "credential",
  "ANTHROPIC_API_KEY is not set here",
  "Set it, or run the mode doctor in a workflow, where the real secret is tried."
);
async function doctorCommand(options) {
  const findings = await withProgress(
    () => "checking",
    () => findingsFor(options).catch(brokenPolicy)
  );
  if (options.json) print(JSON.stringify({ ok: isHealthy(findings), findings }, null, 2));
  else printFindings(findings);
  return isHealthy(findings) ? 0 : 1;
}
async function findingsFor(options) {
  return examine({
    ...await openLocal(options),
    env: process.env,
    attachments: null,
    model: modelAccess(options.model) ?? NO_KEY,
    labels: labelsIn(options.labels)
  });
}
function printFindings(findings) {
  for (const { status, name, message, fix } of findings) {
    print(`${status.padEnd(8)} ${name}: ${message}`, COLOURS[status]);
    if (fix) print(`${" ".repeat(8)} Fix: ${fix}`);
  }
  print(`
${tally(findings)}.`, "bold");
}
export {
  doctorCommand
};
