import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  anthropicClient,
  anthropicModel,
  explainModelError
} from "./chunk-WPXP7LFQ.mjs";
import "./chunk-4WV2NLEJ.mjs";
import "./chunk-AYWMZWQY.mjs";
import "./chunk-TAICRSTF.mjs";
import "./chunk-KQOCBFHJ.mjs";
import "./chunk-BB3XOVAB.mjs";
export {
  anthropicClient,
  anthropicModel,
  explainModelError
};
