import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  auditReplay,
  auditShow,
  auditVerify,
  printTrail,
  printVerdict
} from "./chunk-6UKJUWVC.mjs";
import "./chunk-3KBPUY3S.mjs";
import "./chunk-WCERNBAA.mjs";
import "./chunk-TQCZFC32.mjs";
import "./chunk-RY5E5Z3J.mjs";
import "./chunk-56H5VXW7.mjs";
import "./chunk-WQT6EWOI.mjs";
import "./chunk-GTU5A7HK.mjs";
import "./chunk-MBTBTA2O.mjs";
import "./chunk-LGQJLSV5.mjs";
import "./chunk-FYPFCR2B.mjs";
import "./chunk-RB3MQE4B.mjs";
import "./chunk-TPO3SK5L.mjs";
import "./chunk-Q2IXZHXS.mjs";
import "./chunk-5KM6J67V.mjs";
import "./chunk-BB3XOVAB.mjs";
export {
  auditReplay,
  auditShow,
  auditVerify,
  printTrail,
  printVerdict
};
