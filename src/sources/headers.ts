// Request headers whose values the policy takes from environment variables.

import { formsOf } from "../redact/known.ts";
import type { Redactor } from "../redact/redact.ts";

export type RequestHeaders = Record<string, string>;

export interface HeaderVariable {
  header: string;
  variable: string;
  /** Stands before the value, as `Bearer` does. */
  scheme?: string;
}

export interface HeaderSetup {
  env: NodeJS.ProcessEnv;
  redactor: Redactor;
  holdsOwnCredential(value: string): boolean;
}

export interface HeadersRead {
  /** Not to be sent if there is any fault. */
  headers: RequestHeaders;
  secrets: string[];
  /** Each names a variable and the fix, never a value. */
  faults: string[];
}

/** The Action's inputs and state, and the runner's services. */
const RESERVED = /^(?:INPUT|STATE|ACTIONS)_/i;
const PRINTABLE_ASCII = /^[\t -~]+$/;

/** Finds every secret, whatever is wrong with the others. */
export function readHeaders(wanted: HeaderVariable[], setup: HeaderSetup): HeadersRead {
  const { env, redactor } = setup;
  const headers: RequestHeaders = {};
  const secrets: string[] = [];
  const faults: string[] = [];
  for (const { header, variable, scheme } of wanted) {
    const value = Object.hasOwn(env, variable) ? (env[variable] ?? "").trim() : "";
    if (RESERVED.test(variable)) {
      faults.push(`${variable} belongs to the runner, and is never sent. Name a variable of your own`);
      continue;
    }
    if (value) secrets.push(...secretsOf(header, variable, value, redactor));
    const fault = faultOf(value, setup);
    if (fault) faults.push(`${variable} ${fault}`);
    headers[header.toLowerCase()] = scheme ? `${scheme} ${value}` : value;
  }
  return { headers, secrets, faults };
}

function faultOf(value: string, { holdsOwnCredential }: HeaderSetup): string | null {
  if (!value) return "is empty. Set it in the step's env";
  if (holdsOwnCredential(value)) {
    return "holds a credential of GitHub, the runner or the model, which is never sent. Give the source its own";
  }
  return PRINTABLE_ASCII.test(value) ? null : "is not a valid header value. Set it to one line of printable ASCII";
}

/** A tenant's name is not a secret: masking `shop` or `1` would blank it out of every log and report. */
function secretsOf(header: string, variable: string, value: string, redactor: Redactor): string[] {
  const isRedacted = (text: string): boolean => redactor.spans(text).length > 0;
  const isSecret =
    header.toLowerCase() === "authorization" || isRedacted(`${header}: ${value}`) || isRedacted(`${variable}=${value}`);
  if (!isSecret) return [];
  // A server may repeat the credential without its scheme, or decoded.
  const [, scheme, credential = ""] = /^([\w-]+) +(.+)$/.exec(value) ?? [];
  const login = scheme?.toLowerCase() === "basic" ? Buffer.from(credential, "base64").toString() : "";
  const password = login.slice(login.indexOf(":") + 1);
  // A password can be a filler such as "x", which is too short to have forms.
  return [value, ...[credential, password].filter((part) => formsOf(part).length > 0)];
}
