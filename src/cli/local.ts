import { homedir } from "node:os";
import { join } from "node:path";
import { SettingsError } from "../core/errors.ts";
import { ANTHROPIC_URL, DEFAULT_MODEL, type ModelAccess } from "../core/model-access.ts";
import { patienceFor } from "../core/patience.ts";
import type { Connection } from "../github/client.ts";
import type { Policy } from "../policy/schema.ts";
import type { Links } from "../report/links.ts";
import { loadPolicy } from "../sources/policy-file.ts";
import { type Checkout, openRepository } from "../sources/repository.ts";
import { createRedactor, type Redactor } from "../text/redact.ts";

/** What the environment and a clone say about this machine's run. */
export interface Local {
  checkout: Checkout;
  policy: Policy;
  redactor: Redactor;
  /** `owner/name`, or null when it is not known. */
  repository: string | null;
  /** Null without a token or a repository. */
  connection: Connection | null;
  links: Links;
}

export async function openLocal(
  options: { repo: string; policy?: string | undefined },
  env: NodeJS.ProcessEnv = process.env,
): Promise<Local> {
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
    connection:
      token && repository ? { apiUrl, token, repository, patience: patienceFor(policy.limits.minutes) } : null,
    links: { repository: web, base: checkout.commit, runId: null },
  };
}

async function repositoryName({ git }: Checkout, env: NodeJS.ProcessEnv): Promise<string | null> {
  const named = env.GITHUB_REPOSITORY;
  if (named && !/^[\w.-]+\/[\w.-]+$/.test(named))
    throw new SettingsError(`GITHUB_REPOSITORY is "${named}". Set it to owner/name.`);
  if (named) return named;
  const remote = (await git(["config", "--get", "remote.origin.url"], { accept: [1] })).toString().trim();
  return /^(?:\w+:\/\/[^/]+\/|[^/:]+:)([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(remote)?.[1] ?? null;
}

export function modelAccess(model: string = DEFAULT_MODEL): ModelAccess | null {
  const apiKey = process.env.ANTHROPIC_API_KEY?.trim();
  if (!apiKey) return null;
  const workspaceId = process.env.ANTHROPIC_WORKSPACE_ID?.trim() || undefined;
  return { model, baseUrl: process.env.ANTHROPIC_BASE_URL || ANTHROPIC_URL, credential: { apiKey, workspaceId } };
}

export function stateFolder(name: "approvals" | "used" | "work"): string {
  return join(process.env.XDG_STATE_HOME || join(homedir(), ".local", "state"), "runbook-gate", name);
}
