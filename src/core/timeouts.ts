import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

/** Every time-out, in milliseconds. */
export interface Timeouts {
  /** For one reply from GitHub. */
  request: number;
  /** For one tool call, the next byte from the model, or the end of a rate limit. */
  long: number;
  /** Before the second try. It doubles for each later one. */
  backoff: number;
  /** For all the requests of one step, such as opening the pull request. It leaves room to sit out one rate limit. */
  step: number;
  /** For all the requests of a step that the report can do without, such as the early comment. */
  sideStep: number;
  firstLook: number;
  /** For all the model's turns and its calls. */
  investigation: number;
  /** For all the tries of an artifact's upload or download. */
  transfer: number;
}

/** Most of them shrink with `limits.minutes`, and none grows past its value at the default. */
export function timeoutsFor(minutes: number): Timeouts {
  const share = (least: number, divisor: number, most: number): number =>
    Math.round(Math.min(most, Math.max(least, (minutes * 60_000) / divisor)));
  const [request, long, backoff] = [share(1000, 12, 10_000), share(2000, 4, 60_000), share(10, 600, 1000)];
  const sideStep = 30_000;
  const step = Math.max(sideStep, long + 1.5 * request);
  return {
    request,
    long,
    backoff,
    step,
    sideStep,
    firstLook: 5000,
    investigation: minutes * 60_000,
    transfer: 6 * request + 3 * backoff,
  };
}

const MAX_BACKOFF_FACTOR = 16;

/** When each signal from `signalAfter` fires, so that nobody begins a wait that would outlast it. */
const expiries = new WeakMap<AbortSignal, number>();

function timeLeft(signal: AbortSignal | undefined): number {
  if (signal?.aborted) return 0;
  return ((signal && expiries.get(signal)) ?? Number.POSITIVE_INFINITY) - performance.now();
}

/** The end of an error's message, if the server asked for a wait. */
export function askedToWait(milliseconds: number | null): string {
  if (!milliseconds) return "";
  const seconds = Math.ceil(milliseconds / 1000);
  return ` (it asks for a wait of ${seconds > 120 ? `${Math.round(seconds / 60)} min` : `${seconds} s`})`;
}

export interface RetryRules {
  tries(error: unknown): number;
  timeouts: Timeouts;
  /** The wait that the server asked for, 0 if it asked for none, or null if another try cannot help. */
  waitAfter(error: unknown): number | null;
  /** From `signalAfter`. */
  signal: AbortSignal;
}

export async function retrying<T>(attempt: () => Promise<T>, rules: RetryRules): Promise<T> {
  const { tries, timeouts, waitAfter, signal } = rules;
  for (let failures = 0; ; failures++) {
    try {
      return await attempt();
    } catch (error) {
      const asked = waitAfter(error);
      if (asked === null || failures + 1 >= tries(error)) throw error;
      const wait = Math.max(asked, timeouts.backoff * Math.min(2 ** failures, MAX_BACKOFF_FACTOR));
      if (wait >= timeLeft(signal)) throw error;
      await sleep(wait, undefined, { signal });
    }
  }
}

/** Fires after this long, or with `outer`. Its timer does not keep the process alive. */
export function signalAfter(milliseconds: number, outer?: AbortSignal): AbortSignal {
  const controller = new AbortController();
  const expire = (): void => controller.abort(new Error(`no answer within ${Math.round(milliseconds / 100) / 10} s`));
  setTimeout(expire, milliseconds).unref();
  expiries.set(controller.signal, performance.now() + Math.min(milliseconds, timeLeft(outer)));
  if (outer?.aborted) controller.abort(outer.reason);
  outer?.addEventListener("abort", () => controller.abort(outer.reason), { once: true });
  setMaxListeners(0, controller.signal, ...(outer ? [outer] : []));
  return controller.signal;
}

/** Rejects when the signal aborts, even if `work` ignores it. */
export async function until<T>(signal: AbortSignal, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  signal.throwIfAborted();
  return new Promise<T>((resolve, reject) => {
    // A short grace period, in which work that handles the abort can return a partial result.
    const giveUp = (): void => void setTimeout(() => reject(signal.reason), 50);
    signal.addEventListener("abort", giveUp, { once: true });
    work(signal)
      .then(resolve, (error: unknown) => reject(signal.reason ?? error))
      .finally(() => signal.removeEventListener("abort", giveUp));
  });
}

export function withDeadline<T>(
  milliseconds: number,
  outer: AbortSignal | undefined,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  return until(signalAfter(milliseconds, outer), work);
}
