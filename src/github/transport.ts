// How a request reaches GitHub. Only reader.ts and writer.ts may import this, and each limits what is sent.
import { Octokit } from "@octokit/rest";
import { proxiedFetch } from "../core/proxy.ts";
import { retrying, signalAfter, withDeadline } from "../core/timeouts.ts";
import { VERSION } from "../core/version.ts";
import type { Connection } from "./connection.ts";
import { GitHubError, toGitHubError } from "./error.ts";

export type Params = Record<string, unknown>;

export interface Reply {
  data: unknown;
  headers: Record<string, unknown>;
}

export interface PreparedRequest {
  method: string;
  path: string;
  body: unknown;
  /** One try. `read` checks the reply, so that a malformed one counts as a failed try. */
  send<T>(read: (reply: Reply) => T, signal: AbortSignal, redirect?: "manual"): Promise<T>;
}

export interface Transport {
  prepare(route: string, params: Params): PreparedRequest;
  retried<T>(attempt: (signal: AbortSignal) => Promise<T>, signal?: AbortSignal): Promise<T>;
}

const TRIES = 3;
/** Octokit would obey these among a call's parameters. */
const RESERVED = ["baseUrl", "method", "url", "headers", "request", "mediaType", "data", "owner", "repo"];
const silent = (): void => {};

/** Calls that bring no signal share one deadline, `within` of the first, so pages and tries cannot add up. */
export function openTransport({ apiUrl, token, repository, timeouts }: Connection, within = timeouts.step): Transport {
  const [owner, repo] = repository.split("/");
  const baseUrl = apiUrl.replace(/\/+$/, "");
  const log = { debug: silent, info: silent, warn: silent, error: silent };
  const request = { log, fetch: proxiedFetch };
  const octokit = new Octokit({ auth: token, baseUrl, userAgent: `runbook-gate/${VERSION}`, log, request });
  let deadline: AbortSignal | undefined;

  return {
    prepare(route, params) {
      if (RESERVED.some((key) => key in params)) throw new Error(`a parameter of ${route} could redirect the request`);
      const options = route.includes("{owner}") ? { ...params, owner, repo } : params;
      const { method, url, body } = octokit.request.endpoint(route, options);
      const path = url.slice(baseUrl.length);
      const send: PreparedRequest["send"] = (read, outer, redirect) =>
        withDeadline(timeouts.request, outer, async (signal) =>
          read(await octokit.request(route, { ...options, request: { signal, redirect } })),
        ).catch((error: unknown) => {
          throw toGitHubError(`${method} ${path.split("?")[0]}`, error);
        });
      return { method, path, body, send };
    },

    retried(attempt, own) {
      deadline ??= signalAfter(within);
      const signal = own ?? deadline;
      const waitAfter = (error: unknown): number | null =>
        error instanceof GitHubError && (error.retryAfter ?? 0) <= timeouts.long ? error.retryAfter : null;
      return retrying(() => attempt(signal), { tries: () => TRIES, timeouts, waitAfter, signal });
    },
  };
}
