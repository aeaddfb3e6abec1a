import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  anthropicClient,
  anthropicModel,
  explainModelError
} from "./chunk-QU3W4GW3.mjs";
import "./chunk-5NIB2XES.mjs";
import "./chunk-ATJOFHSK.mjs";
import "./chunk-3FJBVOQ6.mjs";
import "./chunk-KGD7M4QH.mjs";
import "./chunk-2LTB5YNH.mjs";
export {
  anthropicClient,
  anthropicModel,
  explainModelError
};
