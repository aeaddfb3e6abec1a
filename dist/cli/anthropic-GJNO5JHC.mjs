import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  anthropicClient,
  anthropicModel
} from "./chunk-P6MHPMOG.mjs";
import "./chunk-ZWVQG2EG.mjs";
import "./chunk-KQOCBFHJ.mjs";
import "./chunk-24M4BFLY.mjs";
import "./chunk-LGQJLSV5.mjs";
import "./chunk-TPO3SK5L.mjs";
import "./chunk-X3VOBUFB.mjs";
import "./chunk-BB3XOVAB.mjs";
export {
  anthropicClient,
  anthropicModel
};
