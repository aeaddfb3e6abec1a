import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  anthropicClient,
  anthropicModel
} from "./chunk-WUM3HV6Y.mjs";
import "./chunk-4XGV6SHR.mjs";
import "./chunk-KGD7M4QH.mjs";
import "./chunk-2ZH5L5X7.mjs";
import "./chunk-FQELHDI3.mjs";
import "./chunk-LSFT35FG.mjs";
export {
  anthropicClient,
  anthropicModel
};
