import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);globalThis.__zod_globalConfig??={jitless:true};

// src/run/model.ts
import { setImmediate } from "node:timers/promises";
function loadModel(access, patience, redactor) {
  if (!access) return null;
  const load = setImmediate().then(() => import("./anthropic-EEIFWYLP.mjs")).then(({ anthropicModel }) => anthropicModel(access, patience, redactor));
  load.catch(() => {
  });
  return { name: access.model, load };
}

export {
  loadModel
};
