import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);globalThis.__zod_globalConfig??={jitless:true};
import {
  auditReplay,
  auditShow,
  auditVerify,
  printTrail,
  printVerdict
} from "./chunk-STYGQZ6T.mjs";
import "./chunk-VEJ35YW3.mjs";
import "./chunk-FJQ5STDO.mjs";
import "./chunk-D2SUTM22.mjs";
import "./chunk-IEQWCB6X.mjs";
import "./chunk-XARIZZYO.mjs";
import "./chunk-GJ4PS6RT.mjs";
import "./chunk-KQQZR7VN.mjs";
import "./chunk-VJ5RWCPY.mjs";
import "./chunk-Q7JMGBDC.mjs";
import "./chunk-MXNF65DB.mjs";
import "./chunk-AJFN3G7K.mjs";
import "./chunk-OSJ46GD2.mjs";
import "./chunk-ZDAZ2A5Q.mjs";
import "./chunk-SOAELSKS.mjs";
import "./chunk-JRBLLBN6.mjs";
import "./chunk-FXT4PWN6.mjs";
export {
  auditReplay,
  auditShow,
  auditVerify,
  printTrail,
  printVerdict
};
