import { setTimeout as sleep } from "node:timers/promises";
import { Octokit } from "@octokit/rest";
import * as z from "zod";
import { type Patience, retrying, signalAfter, withDeadline } from "../core/patience.ts";
import { proxiedFetch } from "../core/proxy.ts";
import { VERSION } from "../core/version.ts";
import { EFFECT_UNKNOWN, GitHubError, toGitHubError } from "./error.ts";

export interface Connection {
  apiUrl: string;
  token: string;
  /** `owner/name`. Every route is bound to it. */
  repository: string;
  patience: Patience;
}

export interface WriteRequest {
  method: string;
  path: string;
  body: unknown;
}

type Params = Record<string, unknown>;

export interface GitHubReader<Route extends string> {
  get<T>(route: Route, params: Params, reply: z.ZodType<T>, signal?: AbortSignal): Promise<T>;
  /** Every page of a route that answers with an array. */
  list<T>(route: Route, params: Params, item: z.ZodType<T>): Promise<T[]>;
  /** Where a route redirects to. The redirect is not followed, so the token stays here. */
  locate(route: Route, params: Params, signal?: AbortSignal): Promise<string>;
}

export interface GitHubWriter<Route extends string> extends GitHubReader<Route> {
  /** `find` is for a write that could show twice: after a lost reply, it looks for the result before another try. */
  write<T>(route: Route, params: Params, reply: z.ZodType<T>, find?: () => Promise<T | undefined>): Promise<T>;
}

export interface WriteOptions {
  /** Called before each write is sent. */
  record(request: WriteRequest): void;
  /** Record writes, and send none. */
  dryRun: boolean;
  /** Milliseconds for all of this client's requests, in place of a step's usual time. */
  within?: number | undefined;
}

const TRIES = 3;
const MAX_PAGES = 30;
/** Octokit would obey these among a call's parameters. */
const RESERVED = ["baseUrl", "method", "url", "headers", "request", "mediaType", "data", "owner", "repo"];
const UNSENT = "<from the request above>";
const DRY_RUN_REPLY = { sha: UNSENT, object: { sha: UNSENT }, id: 0, number: 0, html_url: "" };
const silent = (): void => {};

export function gitHubReader<const Route extends `GET ${string}`>(
  connection: Connection,
  routes: readonly Route[],
): GitHubReader<Route> {
  const { get, list, locate } = gitHubWriter(connection, routes, { record: silent, dryRun: true });
  return { get, list, locate };
}

/**
 * A client that can call the listed routes, in one repository, and throws on any other. It serves one step of a run:
 * the calls that bring no signal share one deadline, counted from the first, so pages and tries cannot add up.
 */
export function gitHubWriter<const Route extends string>(
  { apiUrl, token, repository, patience }: Connection,
  routes: readonly Route[],
  { record, dryRun, within = patience.step }: WriteOptions,
): GitHubWriter<Route> {
  const [owner, repo] = repository.split("/");
  const baseUrl = apiUrl.replace(/\/+$/, "");
  const log = { debug: silent, info: silent, warn: silent, error: silent };
  const octokit = new Octokit({
    auth: token,
    baseUrl,
    userAgent: `runbook-gate/${VERSION}`,
    log,
    request: { log, fetch: proxiedFetch },
  });

  let step: AbortSignal | undefined;

  function prepare(route: Route, params: Params, writes: boolean): WriteRequest & { options: Params } {
    if (!routes.includes(route) || route.startsWith("GET ") === writes) {
      throw new Error(`this GitHub client may not call ${route}`);
    }
    if (RESERVED.some((key) => key in params)) throw new Error(`a parameter of ${route} could redirect the request`);
    const options = route.includes("{owner}") ? { ...params, owner, repo } : params;
    const { method, url, body } = octokit.request.endpoint(route as string, options);
    return { method, path: url.slice(baseUrl.length), body, options };
  }

  async function send<T>(
    route: Route,
    request: ReturnType<typeof prepare>,
    how: Sending<T>,
    outer: AbortSignal,
  ): Promise<T> {
    try {
      return await withDeadline(patience.request, outer, async (signal) => {
        const options = { ...request.options, request: { signal, redirect: how.redirect } };
        return how.read(await octokit.request(route as string, options));
      });
    } catch (error) {
      throw toGitHubError(`${request.method} ${request.path.split("?")[0]}`, error);
    }
  }

  function retried<T>(attempt: (signal: AbortSignal) => Promise<T>, own?: AbortSignal): Promise<T> {
    step ??= signalAfter(within);
    const signal = own ?? step;
    const waitAfter = (error: unknown): number | null =>
      error instanceof GitHubError && (error.retryAfter ?? 0) <= patience.long ? error.retryAfter : null;
    return retrying(() => attempt(signal), { tries: () => TRIES, patience, waitAfter, signal });
  }

  async function read<T>(route: Route, params: Params, how: Sending<T>): Promise<T> {
    const request = prepare(route, params, false);
    return retried((signal) => send(route, request, how, signal), how.signal);
  }

  return {
    get: (route, params, reply, signal) => read(route, params, { signal, read: ({ data }) => reply.parse(data) }),

    locate: (route, params, signal) =>
      read(route, params, { signal, redirect: "manual", read: ({ headers }) => z.url().parse(headers.location) }),

    async list<T>(route: Route, params: Params, item: z.ZodType<T>): Promise<T[]> {
      const all: T[] = [];
      for (let page = 1; page <= MAX_PAGES; page++) {
        const { items, more } = await read(
          route,
          { ...params, per_page: 100, page },
          {
            read: ({ data, headers }) => ({
              items: z.array(item).parse(data),
              more: String(headers.link).includes('rel="next"'),
            }),
          },
        );
        all.push(...items);
        if (!more) return all;
      }
      throw new GitHubError(`${route} has more than ${MAX_PAGES * 100} items`, null, null);
    },

    async write(route, params, reply, find) {
      const request = prepare(route, params, true);
      return retried(async (signal) => {
        signal.throwIfAborted();
        record({ method: request.method, path: request.path, body: request.body });
        if (dryRun) return reply.parse(DRY_RUN_REPLY);
        try {
          return await send(route, request, { read: ({ data }) => reply.parse(data) }, signal);
        } catch (error) {
          const mayHaveActed = error instanceof GitHubError && (error.status ?? 500) >= 500;
          if (!find || !mayHaveActed) throw error;
          // GitHub may still be at work on it.
          await sleep(patience.backoff);
          const found = await find().catch(() => {
            throw new GitHubError(`${error.message}, and ${EFFECT_UNKNOWN}`, null, null);
          });
          if (found === undefined) throw error;
          return found;
        }
      });
    },
  };
}

interface Sending<T> {
  read(response: { data: unknown; headers: Record<string, unknown> }): T;
  signal?: AbortSignal | undefined;
  redirect?: "manual";
}
