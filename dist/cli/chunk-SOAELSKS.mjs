import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);globalThis.__zod_globalConfig??={jitless:true};

// src/core/patience.ts
import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
function patienceFor(minutes) {
  const total = minutes * 6e4;
  const within = (least, wanted, most) => Math.round(Math.min(most, Math.max(least, wanted)));
  return {
    request: within(1e3, total / 12, 1e4),
    long: within(2e3, total / 4, 6e4),
    backoff: within(10, total / 600, 1e3)
  };
}
var SIDE_STEP_MS = 3e4;
function stepTime({ request, long }) {
  return Math.max(SIDE_STEP_MS, long + 1.5 * request);
}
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
  const { tries, patience, waitAfter, signal } = rules;
  for (let failures = 0; ; failures++) {
    try {
      return await attempt();
    } catch (error) {
      const asked = waitAfter(error);
      if (asked === null || asked > patience.long || failures + 1 >= tries) throw error;
      const wait = Math.max(asked, patience.backoff * 2 ** failures);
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
  patienceFor,
  stepTime,
  askedToWait,
  retrying,
  signalAfter,
  until,
  withDeadline
};
