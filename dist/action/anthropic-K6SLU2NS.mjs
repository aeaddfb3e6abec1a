import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  anthropicClient,
  anthropicModel
} from "./chunk-UKXQ7WWG.mjs";
import "./chunk-4XGV6SHR.mjs";
import "./chunk-KGD7M4QH.mjs";
import "./chunk-CCV35TVS.mjs";
import "./chunk-FIC7CSUZ.mjs";
import "./chunk-LSFT35FG.mjs";
export {
  anthropicClient,
  anthropicModel
};
