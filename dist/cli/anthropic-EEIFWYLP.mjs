import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);globalThis.__zod_globalConfig??={jitless:true};
import {
  anthropicClient,
  anthropicModel,
  explainModelError
} from "./chunk-BHKFKLGP.mjs";
import "./chunk-SOAELSKS.mjs";
import "./chunk-YMP4UWHN.mjs";
import "./chunk-FXT4PWN6.mjs";
export {
  anthropicClient,
  anthropicModel,
  explainModelError
};
