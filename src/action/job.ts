import * as core from "@actions/core";
import { context } from "@actions/github";
import { SettingsError } from "../core/errors.ts";
import { patienceFor } from "../core/patience.ts";
import { lowerRung, type Rung } from "../core/risk.ts";
import type { Connection } from "../github/client.ts";
import type { Policy } from "../policy/schema.ts";
import type { Links } from "../report/links.ts";
import { loadPolicy } from "../sources/policy-file.ts";
import { type Checkout, openRepository } from "../sources/repository.ts";
import { createRedactor, MIN_KNOWN_CHARS, type Redactor } from "../text/redact.ts";
import type { Inputs } from "./inputs.ts";
import { redactOutputWith, workspace } from "./runner.ts";

/** What the runner and the checkout say about this job. */
export interface Job {
  inputs: Inputs;
  checkout: Checkout;
  policy: Policy;
  rung: Rung;
  redactor: JobRedactor;
  connection: Connection;
  links: Links;
  runId: string;
  attempt: number;
  isPublic: boolean;
}

export interface JobRedactor extends Redactor {
  /** Every credential that the job has held so far. */
  known: string[];
}

export async function openJob(inputs: Inputs): Promise<Job> {
  const redactor = redactorFor(inputs);
  const checkout = await openRepository(workspace());
  return { ...jobFor(inputs, await loadPolicy(checkout, inputs.policyPath), checkout.commit, redactor), checkout };
}

export function jobFor(
  inputs: Inputs,
  policy: Policy,
  base: string,
  redactor = redactorFor(inputs),
): Omit<Job, "checkout"> {
  const connection = connect(inputs.token, policy.limits.minutes);
  const runId = String(context.runId);
  return {
    inputs,
    policy,
    rung: lowerRung(inputs.rung, policy["max-rung"]),
    redactor,
    connection,
    links: { repository: `${context.serverUrl}/${connection.repository}`, base, runId },
    runId,
    attempt: context.runAttempt || 1,
    isPublic: context.payload.repository?.private !== true,
  };
}

function redactorFor({ token, model }: Inputs): JobRedactor {
  return jobRedactor([token, model && "apiKey" in model.credential ? model.credential.apiKey : ""]);
}

export function connect(token: string, minutes: number): Connection {
  const { owner, repo } = context.repo;
  return { apiUrl: context.apiUrl, token, repository: `${owner}/${repo}`, patience: patienceFor(minutes) };
}

/** A credential that is learnt later, from a kubeconfig say, is also masked in the runner's log. */
export function jobRedactor(given: string[]): JobRedactor {
  const { ACTIONS_RUNTIME_TOKEN = "", ACTIONS_ID_TOKEN_REQUEST_TOKEN = "" } = process.env;
  const known = [...given, ACTIONS_RUNTIME_TOKEN, ACTIONS_ID_TOKEN_REQUEST_TOKEN];
  const redactor = createRedactor(known);
  redactOutputWith(redactor);
  return {
    ...redactor,
    known,
    remember(secret) {
      if (known.includes(secret)) return;
      known.push(secret);
      // GitHub would hide each digit or word that equals a short one, and withhold any output that holds it.
      if (secret.length >= MIN_KNOWN_CHARS) core.setSecret(secret);
      redactor.remember(secret);
    },
  };
}

export function baseBranchOf({ checkout }: Job): string {
  const named =
    checkout.commit === context.sha && context.ref?.startsWith("refs/heads/")
      ? context.ref.slice("refs/heads/".length)
      : null;
  const branch = checkout.branch ?? named;
  if (branch) return branch;
  throw new SettingsError(
    "The checkout is not on a branch, so a pull request has no base. Give actions/checkout a branch as its ref.",
  );
}

/** The runner sends SIGINT, and leaves about ten seconds in which to say what happened. */
export function cancellation(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"])
    process.on(signal, () => controller.abort(new Error("the job was cancelled")));
  return controller.signal;
}
