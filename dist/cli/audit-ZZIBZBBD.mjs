import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);globalThis.__zod_globalConfig??={jitless:true};
import {
  auditReplay,
  auditShow,
  auditVerify,
  printTrail,
  printVerdict
} from "./chunk-CH2ICW4R.mjs";
import "./chunk-2YKZT22S.mjs";
import "./chunk-ELDABY5J.mjs";
import "./chunk-AXLGUOTH.mjs";
import "./chunk-XQJ6W3Y3.mjs";
import "./chunk-PEUIC2Y7.mjs";
import "./chunk-N7QRIN3Q.mjs";
import "./chunk-QFNKIHWM.mjs";
import "./chunk-5IDYYVBX.mjs";
import "./chunk-QIKYZ2XQ.mjs";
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
