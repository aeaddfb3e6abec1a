import { setTimeout as sleep } from "node:timers/promises";

/** How long to wait for others, in milliseconds. All of it shrinks with `limits.minutes`. */
export interface Patience {
  /** For one reply from GitHub. */
  request: number;
  /** For one tool call, the next byte from the model, or the end of a rate limit. */
  long: number;
  /** Before the second try. It doubles for each later one. */
  backoff: number;
}

export function patienceFor(minutes: number): Patience {
  const total = minutes * 60_000;
  const within = (least: number, wanted: number, most: number): number =>
    Math.round(Math.min(most, Math.max(least, wanted)));
  return {
    request: within(1000, total / 12, 10_000),
    long: within(2000, total / 4, 60_000),
    backoff: within(10, total / 600, 1000),
  };
}

export interface RetryRules {
  tries: number;
  patience: Patience;
  /** The wait that the server asked for, 0 if it asked for none, or null if another try cannot help. */
  waitAfter(error: unknown): number | null;
  signal?: AbortSignal | undefined;
}

export async function retrying<T>(attempt: () => Promise<T>, rules: RetryRules): Promise<T> {
  const { tries, patience, waitAfter, signal } = rules;
  for (let failures = 0; ; failures++) {
    try {
      return await attempt();
    } catch (error) {
      const wait = waitAfter(error);
      if (wait === null || wait > patience.long || failures + 1 >= tries || signal?.aborted) throw error;
      await sleep(Math.max(wait, patience.backoff * 2 ** failures), undefined, { signal });
    }
  }
}

/** Stops waiting at the deadline or the outer signal, even if `work` ignores the signal that it is given. */
export async function withDeadline<T>(
  milliseconds: number,
  outer: AbortSignal | undefined,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  outer?.throwIfAborted();
  const controller = new AbortController();
  const relay = (): void => controller.abort(outer?.reason);
  const timer = setTimeout(
    () => controller.abort(new Error(`no answer within ${milliseconds / 1000} s`)),
    milliseconds,
  );
  outer?.addEventListener("abort", relay);
  try {
    return await new Promise<T>((resolve, reject) => {
      // One turn later, so that work which heeds the signal can still hand in what it has.
      controller.signal.addEventListener("abort", () => setTimeout(() => reject(controller.signal.reason), 20));
      work(controller.signal).then(resolve, (error) => reject(controller.signal.reason ?? error));
    });
  } finally {
    clearTimeout(timer);
    outer?.removeEventListener("abort", relay);
  }
}
