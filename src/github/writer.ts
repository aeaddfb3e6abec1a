import { setTimeout as sleep } from "node:timers/promises";
import type * as z from "zod";
import type { Connection } from "./connection.ts";
import { GitHubError, UnknownEffect } from "./error.ts";
import { type GitHubReader, gitHubReader } from "./reader.ts";
import { openTransport, type Params } from "./transport.ts";
import { requireAllowedWrite, type WriteRoute, type WriteScope } from "./writes.ts";

type ReadRoute = `GET ${string}`;

export interface GitHubWriter<Route extends ReadRoute | WriteRoute> extends GitHubReader<Route & ReadRoute> {
  /** `find` is for a write that could show twice: after a lost reply, it looks for the result before another try. */
  write<T>(
    route: Route & WriteRoute,
    params: Params,
    reply: z.ZodType<T>,
    find?: () => Promise<T | undefined>,
  ): Promise<T>;
}

export interface WriteOptions {
  scope: WriteScope;
  /** Called before each write is sent. */
  record(request: { method: string; path: string; body: unknown }): void;
  /** Record writes, and send none. */
  dryRun: boolean;
  /** Milliseconds for all of this client's requests, in place of a step's usual time. */
  within?: number | undefined;
}

const UNSENT = "<from the request above>";
const DRY_RUN_REPLY = { sha: UNSENT, object: { sha: UNSENT }, id: 0, number: 0, html_url: "" };

/** A reader that can also make the listed writes, within its scope. It throws on any other. */
export function gitHubWriter<const Route extends ReadRoute | WriteRoute>(
  connection: Connection,
  routes: readonly Route[],
  { scope, record, dryRun, within }: WriteOptions,
): GitHubWriter<Route> {
  const transport = openTransport(connection, within);
  return {
    ...gitHubReader(connection, routes as readonly (Route & ReadRoute)[], transport),

    async write(route, params, reply, find) {
      if (!routes.includes(route)) throw new Error(`this GitHub client may not call ${route}`);
      requireAllowedWrite(route, params, scope);
      const { method, path, body, send } = transport.prepare(route, params);
      return transport.retried(async (signal) => {
        signal.throwIfAborted();
        record({ method, path, body });
        if (dryRun) return reply.parse(DRY_RUN_REPLY);
        try {
          return await send(({ data }) => reply.parse(data), signal);
        } catch (error) {
          const mayHaveActed = error instanceof GitHubError && (error.status ?? 500) >= 500;
          if (!find || !mayHaveActed) throw error;
          // GitHub may still be at work on it.
          await sleep(connection.timeouts.backoff);
          const found = await find().catch(() => {
            throw new UnknownEffect(`${error.message}, and`);
          });
          if (found === undefined) throw error;
          return found;
        }
      });
    },
  };
}
