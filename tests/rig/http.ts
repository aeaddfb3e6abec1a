import type { IncomingHttpHeaders } from "node:http";

export type Service = "github" | "logs" | "anthropic" | "artifacts" | "blob" | "id-token" | "stray";

export interface Exchange {
  service: Service;
  method: string;
  path: string;
  query: Record<string, string>;
  /** The method and path template, such as `POST /repos/{owner}/{repo}/pulls`. */
  route: string;
  params: Record<string, string>;
  /** 1 for the first request to this service and route. */
  nth: number;
  headers: IncomingHttpHeaders;
  /** Parsed when it is JSON, else text. */
  body: unknown;
  bytes: Buffer;
  /** Unset until the server has an answer. After a lost reply, the status that was lost. */
  status?: number;
  fault?: string;
}

export interface Reply {
  status?: number;
  headers?: Record<string, string>;
  json?: unknown;
  bytes?: string | Buffer;
  /** Server-sent events, each named by its `type`. */
  events?: ({ type: string } & Record<string, unknown>)[];
  /** Leaves the response unfinished. */
  stall?: boolean;
}

export type Handler = (request: Exchange) => Reply | Promise<Reply>;
export type Routes = Record<string, Handler>;

/** An error that a correct client can meet. */
export class HttpError extends Error {
  readonly status: number;
  readonly details: object;

  constructor(status: number, message: string, details: object = {}) {
    super(message);
    this.status = status;
    this.details = details;
  }
}

/** An error that only a faulty client meets. It is also recorded in `violations`. */
export class Violation extends HttpError {}

const ANTHROPIC_ERRORS: Record<number, string> = {
  400: "invalid_request_error",
  401: "authentication_error",
  404: "not_found_error",
  429: "rate_limit_error",
};
const TWIRP_ERRORS: Record<number, string> = {
  400: "invalid_argument",
  401: "unauthenticated",
  404: "not_found",
  409: "already_exists",
  429: "resource_exhausted",
};

/** An error in the shape that the service gives it. */
export function errorReply(service: Service, { status, message, details }: HttpError): Reply {
  if (service === "anthropic") {
    return { status, json: { type: "error", error: { type: ANTHROPIC_ERRORS[status] ?? "api_error", message } } };
  }
  if (service === "artifacts") return { status, json: { code: TWIRP_ERRORS[status] ?? "unavailable", msg: message } };
  return { status, json: { message, ...details, status: String(status) } };
}

export function bearerOf(request: Exchange): string {
  return /^(?:bearer|token) (.+)$/i.exec(request.headers.authorization ?? "")?.[1] ?? "";
}

/** `{ref}` and `{branch}` may hold slashes. */
export function matchRoute(routes: Routes, line: string): { route: string; params: Record<string, string> } {
  for (const route of Object.keys(routes)) {
    const pattern = route.replace(
      /\{(\w+)\}/g,
      (_, name) => `(?<${name}>${/^(ref|branch)$/.test(name) ? "." : "[^/]"}+)`,
    );
    const match = new RegExp(`^${pattern}$`).exec(line);
    if (!match) continue;
    const params = Object.entries(match.groups ?? {}).map(([name, value]) => [name, decodeURIComponent(value)]);
    return { route, params: Object.fromEntries(params) };
  }
  return { route: line, params: {} };
}
