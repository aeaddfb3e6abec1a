import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);globalThis.__zod_globalConfig??={jitless:true};
import {
  createRedactor,
  loadPolicy,
  lowerRung,
  openRepository
} from "./chunk-6TT5S224.mjs";
import {
  context
} from "./chunk-TN6YYUMF.mjs";
import {
  redactOutputWith
} from "./chunk-26BX3LXY.mjs";
import {
  setSecret
} from "./chunk-WSPISMSR.mjs";
import {
  patienceFor
} from "./chunk-RJCUI4OS.mjs";
import {
  SettingsError
} from "./chunk-PYRPH36Y.mjs";

// src/action/job.ts
function workspace() {
  return process.env.GITHUB_WORKSPACE || process.cwd();
}
async function openJob(inputs) {
  const credential = inputs.model?.credential;
  const redactor = jobRedactor([inputs.token, credential && "apiKey" in credential ? credential.apiKey : ""]);
  const checkout = await openRepository(workspace());
  const policy = await loadPolicy(checkout, inputs.policyPath);
  const connection = connect(inputs.token, policy.limits.minutes);
  const runId = String(context.runId);
  return {
    inputs,
    checkout,
    policy,
    rung: lowerRung(inputs.rung, policy["max-rung"]),
    redactor,
    connection,
    links: { repository: `${context.serverUrl}/${connection.repository}`, base: checkout.commit, runId },
    runId,
    attempt: context.runAttempt || 1,
    isPublic: context.payload.repository?.private !== true
  };
}
function connect(token, minutes) {
  const { owner, repo } = context.repo;
  return { apiUrl: context.apiUrl, token, repository: `${owner}/${repo}`, patience: patienceFor(minutes) };
}
function jobRedactor(given) {
  const { ACTIONS_RUNTIME_TOKEN = "", ACTIONS_ID_TOKEN_REQUEST_TOKEN = "" } = process.env;
  const known = [...given, ACTIONS_RUNTIME_TOKEN, ACTIONS_ID_TOKEN_REQUEST_TOKEN];
  const redactor = createRedactor(known);
  redactOutputWith(redactor);
  return {
    ...redactor,
    remember(secret) {
      if (!known.includes(secret)) setSecret(secret);
      redactor.remember(secret);
    }
  };
}
function baseBranchOf({ checkout }) {
  const named = checkout.commit === context.sha && context.ref?.startsWith("refs/heads/") ? context.ref.slice("refs/heads/".length) : null;
  const branch = checkout.branch ?? named;
  if (branch) return branch;
  throw new SettingsError(
    "The checkout is not on a branch, so a pull request has no base. Give actions/checkout a branch as its ref."
  );
}
function cancellation() {
  const controller = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"])
    process.on(signal, () => controller.abort(new Error("the job was cancelled")));
  return controller.signal;
}

export {
  workspace,
  openJob,
  connect,
  jobRedactor,
  baseBranchOf,
  cancellation
};
