import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  require_undici
} from "./chunk-NX26KQPC.mjs";
import "./chunk-LSFT35FG.mjs";
export default require_undici();
