import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  require_dist
} from "./chunk-ISES5B43.mjs";
import "./chunk-XTMZ4425.mjs";
import "./chunk-LSFT35FG.mjs";
export default require_dist();
