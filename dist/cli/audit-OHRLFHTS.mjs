import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);globalThis.__zod_globalConfig??={jitless:true};
import {
  auditReplay,
  auditShow,
  auditVerify,
  printTrail,
  printVerdict
} from "./chunk-2CDJ44NW.mjs";
import "./chunk-VEJ35YW3.mjs";
import "./chunk-2PH2IBNC.mjs";
import "./chunk-D2SUTM22.mjs";
import "./chunk-IEQWCB6X.mjs";
import "./chunk-XARIZZYO.mjs";
import "./chunk-GJ4PS6RT.mjs";
import "./chunk-KQQZR7VN.mjs";
import "./chunk-VJ5RWCPY.mjs";
import "./chunk-ODHS2W6H.mjs";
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
