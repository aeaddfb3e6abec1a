import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { buffer } from "node:stream/consumers";
import * as z from "zod";
import { type Fault, replyWithFault } from "./faults.ts";
import {
  type Exchange,
  errorReply,
  HttpError,
  matchRoute,
  type Reply,
  type Routes,
  type Service,
  Violation,
} from "./http.ts";

/** Awaited `before` the server acts, and `after` it has acted but before the client hears of it. */
export type Intercept = (request: Exchange, when: "before" | "after") => unknown;

function send(response: ServerResponse, { status = 200, headers, json, bytes, events, stall }: Reply): void {
  if (events) response.setHeader("content-type", "text/event-stream");
  if (json !== undefined) response.setHeader("content-type", "application/json; charset=utf-8");
  response.writeHead(status, headers);
  const stream = events?.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`).join("");
  const body = stream ?? bytes ?? JSON.stringify(json) ?? "";
  if (stall) response.write(body);
  else response.end(body);
}

/** Loopback servers that share one ordered log, one hook and one list of faults. */
export class Network {
  readonly requests: Exchange[] = [];
  readonly violations: string[] = [];
  intercept: Intercept | undefined;
  #faults: (Fault & { seen: number })[] = [];
  readonly #servers: Server[] = [];

  addFault(fault: Fault): void {
    this.#faults.push({ ...fault, seen: 0 });
  }

  clearFaults(): void {
    this.#faults = [];
  }

  /** Whether a request to this service has yet to be left without an answer, or with half of one. */
  willFallSilent(service: Service): boolean {
    return this.#faults.some(
      ({ kind, seen, nth = 1, lasting, ...fault }) =>
        fault.service === service && (kind === "hang" || kind === "stall") && (lasting || seen < nth),
    );
  }

  sent(service: Service, route?: string): Exchange[] {
    return this.requests.filter((request) => request.service === service && (!route || request.route === route));
  }

  /** Returns the new server's origin. */
  async serve(service: Service, routes: Routes): Promise<string> {
    const server = createServer((incoming, response) => {
      this.#answer(service, routes, incoming, response).catch((error) => {
        // A client may be killed in the middle of a request.
        if (incoming.complete) this.violations.push(`${service} ${incoming.method} ${incoming.url}: ${error}`);
        response.destroy();
      });
    });
    this.#servers.push(server);
    await once(server.listen(0, "127.0.0.1"), "listening");
    return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  }

  async close(): Promise<void> {
    const closing = this.#servers.splice(0).map((server) => {
      server.close().closeAllConnections();
      return once(server, "close");
    });
    await Promise.all(closing);
  }

  async #answer(service: Service, routes: Routes, incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const bytes = await buffer(incoming);
    const { method = "", headers, url = "" } = incoming;
    const { pathname: path, searchParams } = new URL(`http://127.0.0.1${url}`);
    const { route, params } = matchRoute(routes, `${method} ${path}`);
    const isJson = bytes.length > 0 && headers["content-type"]?.includes("json");
    const body = isJson ? JSON.parse(bytes.toString()) : bytes.toString();
    const query = Object.fromEntries(searchParams);
    const nth = this.sent(service, route).length + 1;
    const request: Exchange = { service, method, path, query, route, params, nth, headers, body, bytes };
    this.requests.push(request);

    const matching = this.#faults.filter((fault) => fault.service === service && (fault.route ?? route) === route);
    for (const fault of matching) fault.seen++;
    const fault = matching.find(({ seen, nth = 1, lasting }) => (lasting ? seen >= nth : seen === nth));
    const kind = fault?.kind;
    request.fault = kind;

    await this.intercept?.(request, "before");
    const reply = await replyWithFault(kind, service, () => this.#act(routes, request), fault?.headers);
    if (kind === "hang") return;
    request.status = reply.status ?? 200;
    await this.intercept?.(request, "after");
    if (kind === "lost-reply") response.destroy();
    else send(response, reply);
  }

  async #act(routes: Routes, request: Exchange): Promise<Reply> {
    try {
      const handler = routes[request.route];
      if (!handler) throw new Violation(404, "Unknown route");
      return await handler(request);
    } catch (thrown) {
      const invalid = request.service === "github" ? 422 : 400;
      const error = thrown instanceof z.ZodError ? new Violation(invalid, z.prettifyError(thrown)) : thrown;
      if (!(error instanceof HttpError)) throw error;
      if (error instanceof Violation) this.violations.push(`${request.service} ${request.route}: ${error.message}`);
      return errorReply(request.service, error);
    }
  }
}
