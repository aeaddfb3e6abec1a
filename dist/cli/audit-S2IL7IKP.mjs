import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  auditReplay,
  auditShow,
  auditVerify,
  printTrail,
  printVerdict
} from "./chunk-BI6CNXIF.mjs";
import "./chunk-XDSEP742.mjs";
import "./chunk-SKKIBHEQ.mjs";
import "./chunk-M2AP2KOO.mjs";
import "./chunk-EKKVCOHH.mjs";
import "./chunk-SQL7VDOE.mjs";
import "./chunk-KTILRYLN.mjs";
import "./chunk-TBBP3ZAE.mjs";
import "./chunk-UVXRWPSG.mjs";
import "./chunk-LGQJLSV5.mjs";
import "./chunk-JRTQL75Y.mjs";
import "./chunk-ZOSFDGXG.mjs";
import "./chunk-TPO3SK5L.mjs";
import "./chunk-X3VOBUFB.mjs";
import "./chunk-5KM6J67V.mjs";
import "./chunk-BB3XOVAB.mjs";
export {
  auditReplay,
  auditShow,
  auditVerify,
  printTrail,
  printVerdict
};
