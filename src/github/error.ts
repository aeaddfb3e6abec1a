import * as z from "zod";
import { messageOf } from "../core/errors.ts";
import { askedToWait } from "../core/timeouts.ts";

/** `status` is null when no usable reply came, in which case GitHub may or may not have acted. */
export class GitHubError extends Error {
  readonly status: number | null;
  /** Milliseconds to wait before another try, or null if one cannot help. */
  readonly retryAfter: number | null;

  constructor(message: string, status: number | null, retryAfter: number | null) {
    super(message);
    this.status = status;
    this.retryAfter = retryAfter;
  }
}

/** A write whose reply was lost, and whose result could not be looked up either. */
export class UnknownEffect extends GitHubError {
  constructor(lead: string) {
    super(`${lead} whether it took effect is unknown`, null, null);
  }
}

/** What GitHub asks for after a rate limit that names no time. */
const UNSTATED_WAIT_MS = 60_000;

const failureSchema = z.object({
  response: z.object({ status: z.number(), headers: z.record(z.string(), z.unknown()), data: z.unknown() }),
});

const detailSchema = z.object({
  message: z.string(),
  errors: z.array(z.union([z.string(), z.object({ message: z.string().optional() })])).catch([]),
});

export function toGitHubError(request: string, error: unknown): GitHubError {
  const response = failureSchema.safeParse(error).data?.response;
  if (!response) {
    const problem = error instanceof z.ZodError ? "the reply was malformed" : messageOf(error);
    return new GitHubError(`${request} failed: ${problem}`, null, 0);
  }
  const { status, headers, data } = response;
  const detail = detailSchema.safeParse(data).data;
  const texts = [detail?.message, ...(detail?.errors ?? []).map((e) => (typeof e === "string" ? e : e.message))];
  const said = texts.filter(Boolean).join(": ").slice(0, 500) || "no reason given";
  const wait = waitAfter(status, headers, said);
  return new GitHubError(`${request} answered ${status}: ${said}${askedToWait(wait)}`, status, wait);
}

function waitAfter(status: number, headers: Record<string, unknown>, said: string): number | null {
  if (status < 500 && status !== 403 && status !== 429) return null;
  if (headers["retry-after"] !== undefined) return Number(headers["retry-after"]) * 1000 || 0;
  if (headers["x-ratelimit-remaining"] === "0") {
    return Math.max(0, Number(headers["x-ratelimit-reset"]) * 1000 - Date.now() || 0);
  }
  if (status >= 500) return 0;
  return status === 429 || /rate limit/i.test(said) ? UNSTATED_WAIT_MS : null;
}

/** Whether GitHub turned the request down for good, so that another try cannot help. */
export function isFinal(error: unknown): error is GitHubError {
  return error instanceof GitHubError && error.retryAfter === null && error.status !== null;
}

/** Whether GitHub turned the request down for good with this status and, if given, these words. */
export function answered(error: unknown, status: number, words?: RegExp): boolean {
  return isFinal(error) && error.status === status && (words?.test(error.message) ?? true);
}
