import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);globalThis.__zod_globalConfig??={jitless:true};
import {
  loadPolicy
} from "./chunk-XUT4MGU6.mjs";
import {
  ANTHROPIC_URL,
  DEFAULT_MODEL
} from "./chunk-LWMHKUAE.mjs";
import {
  openRepository
} from "./chunk-D4FABVTC.mjs";
import {
  createRedactor
} from "./chunk-5IDYYVBX.mjs";
import {
  patienceFor
} from "./chunk-SOAELSKS.mjs";
import {
  SettingsError
} from "./chunk-YMP4UWHN.mjs";

// src/cli/local.ts
import { homedir } from "node:os";
import { join } from "node:path";
async function openLocal(options, env = process.env) {
  const checkout = await openRepository(options.repo);
  const policy = await loadPolicy(checkout, options.policy);
  const repository = await repositoryName(checkout, env);
  const token = env.GITHUB_TOKEN?.trim();
  const apiUrl = env.GITHUB_API_URL || "https://api.github.com";
  const web = repository && `${env.GITHUB_SERVER_URL || "https://github.com"}/${repository}`;
  return {
    checkout,
    policy,
    redactor: createRedactor([token ?? "", env.ANTHROPIC_API_KEY?.trim() ?? ""]),
    repository,
    connection: token && repository ? { apiUrl, token, repository, patience: patienceFor(policy.limits.minutes) } : null,
    links: { repository: web, base: checkout.commit, runId: null }
  };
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
  return apiKey ? { model, baseUrl: process.env.ANTHROPIC_BASE_URL || ANTHROPIC_URL, credential: { apiKey } } : null;
}
function stateFolder(name) {
  return join(process.env.XDG_STATE_HOME || join(homedir(), ".local", "state"), "runbook-gate", name);
}

export {
  openLocal,
  modelAccess,
  stateFolder
};
