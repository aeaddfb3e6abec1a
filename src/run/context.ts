import { type Timeouts, timeoutsFor } from "../core/timeouts.ts";
import type { Checkout } from "../git/repository.ts";
import type { Connection } from "../github/connection.ts";
import type { Policy } from "../policy/schema.ts";
import type { Redactor } from "../redact/redact.ts";
import type { Links } from "../report/links.ts";
import { loadPolicy } from "../sources/policy.ts";

/** What a host's own settings say about GitHub and this run. */
export interface Place {
  /** `owner/name`, or null when it is not known. */
  repository: string | null;
  apiUrl: string;
  serverUrl: string;
  token: string;
  runId: string | null;
  /** It already knows the host's credentials. */
  redactor: Redactor;
}

/** All that a run needs in order to report. It does not take a checkout, which may be what is broken. */
export interface ReportContext {
  policy: Policy;
  redactor: Redactor;
  timeouts: Timeouts;
  /** Null without a token or a repository. */
  connection: Connection | null;
  links: Links;
}

export interface Context extends ReportContext {
  checkout: Checkout;
}

export async function openContext(checkout: Checkout, policyPath: string | undefined, place: Place): Promise<Context> {
  return { ...reportContext(await loadPolicy(checkout, policyPath), checkout.commit, place), checkout };
}

export function reportContext(policy: Policy, base: string, place: Place): ReportContext {
  const { repository, serverUrl, runId, redactor } = place;
  const timeouts = timeoutsFor(policy.limits.minutes);
  return {
    policy,
    redactor,
    timeouts,
    connection: connect(place, timeouts),
    links: { repository: repository && `${serverUrl}/${repository}`, base, runId },
  };
}

export function connect({ apiUrl, token, repository }: Place, timeouts: Timeouts): Connection | null {
  return token && repository ? { apiUrl, token, repository, timeouts } : null;
}
