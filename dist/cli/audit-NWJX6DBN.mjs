import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);globalThis.__zod_globalConfig??={jitless:true};
import {
  auditReplay,
  auditShow,
  auditVerify,
  printTrail,
  printVerdict
} from "./chunk-WRU5WFPD.mjs";
import "./chunk-IB47OUQ6.mjs";
import "./chunk-H5CB737M.mjs";
import "./chunk-3XGB255J.mjs";
import "./chunk-SQOYICMV.mjs";
import "./chunk-D4FABVTC.mjs";
import "./chunk-BOMHQQCS.mjs";
import "./chunk-LG3C6IJE.mjs";
import "./chunk-5IDYYVBX.mjs";
import "./chunk-QIKYZ2XQ.mjs";
import "./chunk-AJFN3G7K.mjs";
import "./chunk-OSJ46GD2.mjs";
import "./chunk-ZDAZ2A5Q.mjs";
import "./chunk-SOAELSKS.mjs";
import "./chunk-YMP4UWHN.mjs";
import "./chunk-FXT4PWN6.mjs";
export {
  auditReplay,
  auditShow,
  auditVerify,
  printTrail,
  printVerdict
};
