import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);

// src/core/timeouts.ts
import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
function timeoutsFor(minutes) {
  const share = (least, divisor, most) => Math.round(Math.min(most, Math.max(least, minutes * 6e4 / divisor)));
  const [request, long, backoff] = [share(1e3, 12, 1e4), share(2e3, 4, 6e4), share(10, 600, 1e3)];
  const sideStep = 3e4;
  const step = Math.max(sideStep, long + 1.5 * request);
  return {
    request,
    long,
    backoff,
    step,
    sideStep,
    firstLook: 5e3,
    investigation: minutes * 6e4,
    transfer: 6 * request + 3 * backoff
  };
}
var MAX_BACKOFF_FACTOR = 16;
var expiries = /* @__PURE__ */ new WeakMap();
function timeLeft(signal) {
  if (signal?.aborted) return 0;
  return ((signal && expiries.get(signal)) ?? Number.POSITIVE_INFINITY) - performance.now();
}
function askedToWait(milliseconds) {
  if (!milliseconds) return "";
  const seconds = Math.ceil(milliseconds / 1e3);
  return ` (it asks for a wait of ${seconds > 120 ? `${Math.round(seconds / 60)} min` : `${seconds} s`})`;
}
async function retrying(attempt, rules) {
  const { tries, timeouts, waitAfter, signal } = rules;
  for (let failures = 0; ; failures++) {
    try {
      return await attempt();
    } catch (error) {
      const asked = waitAfter(error);
      if (asked === null || failures + 1 >= tries(error)) throw error;
      const wait = Math.max(asked, timeouts.backoff * Math.min(2 ** failures, MAX_BACKOFF_FACTOR));
      if (wait >= timeLeft(signal)) throw error;
      await sleep(wait, void 0, { signal });
    }
  }
}
function signalAfter(milliseconds, outer) {
  const controller = new AbortController();
  const expire = () => controller.abort(new Error(`no answer within ${Math.round(milliseconds / 100) / 10} s`));
  setTimeout(expire, milliseconds).unref();
  expiries.set(controller.signal, performance.now() + Math.min(milliseconds, timeLeft(outer)));
  if (outer?.aborted) controller.abort(outer.reason);
  outer?.addEventListener("abort", () => controller.abort(outer.reason), { once: true });
  setMaxListeners(0, controller.signal, ...outer ? [outer] : []);
  return controller.signal;
}
async function until(signal, work) {
  signal.throwIfAborted();
  return new Promise((resolve, reject) => {
    const giveUp = () => void setTimeout(() => reject(signal.reason), 50);
    signal.addEventListener("abort", giveUp, { once: true });
    work(signal).then(resolve, (error) => reject(signal.reason ?? error)).finally(() => signal.removeEventListener("abort", giveUp));
  });
}
function withDeadline(milliseconds, outer, work) {
  return until(signalAfter(milliseconds, outer), work);
}

export {
  timeoutsFor,
  askedToWait,
  retrying,
  signalAfter,
  until,
  withDeadline
};
