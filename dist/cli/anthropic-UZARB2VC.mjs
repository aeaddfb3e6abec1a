import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  anthropicClient,
  anthropicModel
} from "./chunk-7AAF7KTK.mjs";
import "./chunk-ZWVQG2EG.mjs";
import "./chunk-KQOCBFHJ.mjs";
import "./chunk-QHFNJ5ZU.mjs";
import "./chunk-LGQJLSV5.mjs";
import "./chunk-TPO3SK5L.mjs";
import "./chunk-Q2IXZHXS.mjs";
import "./chunk-BB3XOVAB.mjs";
export {
  anthropicClient,
  anthropicModel
};
