import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  auditReplay,
  auditShow,
  auditVerify,
  printTrail,
  printVerdict
} from "./chunk-J3RA2WVG.mjs";
import "./chunk-SBIUXPVW.mjs";
import "./chunk-BQBSUZTI.mjs";
import "./chunk-RB3A5U2J.mjs";
import "./chunk-RDVVH5R3.mjs";
import "./chunk-Q3KV2O6B.mjs";
import "./chunk-KTO7XCZF.mjs";
import "./chunk-IWQGHV7M.mjs";
import "./chunk-OSR6GUSP.mjs";
import "./chunk-V3DI6T6G.mjs";
import "./chunk-4NNC66OP.mjs";
import "./chunk-DRM7S7ZR.mjs";
import "./chunk-4HNCQCMU.mjs";
import "./chunk-4WV2NLEJ.mjs";
import "./chunk-AYWMZWQY.mjs";
import "./chunk-BB3XOVAB.mjs";
export {
  auditReplay,
  auditShow,
  auditVerify,
  printTrail,
  printVerdict
};
