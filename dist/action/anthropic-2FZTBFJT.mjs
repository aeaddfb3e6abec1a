import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);globalThis.__zod_globalConfig??={jitless:true};
import {
  anthropicClient,
  anthropicModel,
  explainModelError
} from "./chunk-RO7UL7HA.mjs";
import "./chunk-RJCUI4OS.mjs";
import "./chunk-PYRPH36Y.mjs";
import "./chunk-63AYCPI3.mjs";
import "./chunk-3GTQ2JC5.mjs";
import "./chunk-6DLHRK25.mjs";
export {
  anthropicClient,
  anthropicModel,
  explainModelError
};
