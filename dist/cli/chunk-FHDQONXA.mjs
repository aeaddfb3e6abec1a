import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  loadPolicy
} from "./chunk-P6JYSBT4.mjs";
import {
  ANTHROPIC_URL,
  DEFAULT_MODEL
} from "./chunk-KOKA3LPL.mjs";
import {
  openRepository
} from "./chunk-TBBP3ZAE.mjs";
import {
  createRedactor
} from "./chunk-UVXRWPSG.mjs";
import {
  timeoutsFor
} from "./chunk-LGQJLSV5.mjs";
import {
  SettingsError
} from "./chunk-X3VOBUFB.mjs";

// src/cli/local.ts
import { homedir } from "node:os";
import { join } from "node:path";

// src/run/context.ts
async function openContext(checkout, policyPath, place) {
  return { ...reportContext(await loadPolicy(checkout, policyPath), checkout.commit, place), checkout };
}
function reportContext(policy, base, place) {
  const { repository, serverUrl, runId, redactor } = place;
  const timeouts = timeoutsFor(policy.limits.minutes);
  return {
    policy,
    redactor,
    timeouts,
    connection: connect(place, timeouts),
    links: { repository: repository && `${serverUrl}/${repository}`, base, runId }
  };
}
function connect({ apiUrl, token, repository }, timeouts) {
  return token && repository ? { apiUrl, token, repository, timeouts } : null;
}

// src/cli/local.ts
async function openLocal(options, env = process.env) {
  const checkout = await openRepository(options.repo);
  const repository = await repositoryName(checkout, env);
  const token = env.GITHUB_TOKEN?.trim() ?? "";
  const context = await openContext(checkout, options.policy, {
    repository,
    apiUrl: env.GITHUB_API_URL || "https://api.github.com",
    serverUrl: env.GITHUB_SERVER_URL || "https://github.com",
    token,
    runId: null,
    redactor: createRedactor([token, env.ANTHROPIC_API_KEY?.trim() ?? ""])
  });
  return { ...context, repository };
}
async function repositoryName({ git }, env) {
  const named = env.GITHUB_REPOSITORY;
  if (named && !/^[\w.-]+\/[\w.-]+$/.test(named))
    throw new SettingsError(`GITHUB_REPOSITORY is "${named}". Set it to owner/name.`);
  if (named) return named;
  const remote = (await git(["config", "--get", "remote.origin.url"], { accept: [1] })).toString().trim();
  return /^(?:\w+:\/\/[^/]+\/|[^/:]+:)([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(remote)?.[1] ?? null;
}
function modelAccess(model = DEFAULT_MODEL) {
  const apiKey = process.env.ANTHROPIC_API_KEY?.trim();
  if (!apiKey) return null;
  const workspaceId = process.env.ANTHROPIC_WORKSPACE_ID?.trim() || void 0;
  return { model, baseUrl: process.env.ANTHROPIC_BASE_URL || ANTHROPIC_URL, credential: { apiKey, workspaceId } };
}
function stateFolder(name) {
  return join(process.env.XDG_STATE_HOME || join(homedir(), ".local", "state"), "runbook-gate", name);
}

export {
  openContext,
  openLocal,
  modelAccess,
  stateFolder
};
