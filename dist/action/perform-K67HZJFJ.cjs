"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  performPlan: () => import_chunk_TWXH4PO5.performPlan,
  standingApproval: () => import_chunk_TWXH4PO5.standingApproval
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_TWXH4PO5 = require("./chunk-TWXH4PO5.cjs");
var import_chunk_S334ZR65 = require("./chunk-S334ZR65.cjs");
var import_chunk_6A7G5E3G = require("./chunk-6A7G5E3G.cjs");
var import_chunk_BCTWEF63 = require("./chunk-BCTWEF63.cjs");
var import_chunk_PZXY5B7Q = require("./chunk-PZXY5B7Q.cjs");
var import_chunk_2YTBUB2A = require("./chunk-2YTBUB2A.cjs");
var import_chunk_CPSWLXNE = require("./chunk-CPSWLXNE.cjs");
var import_chunk_ES7A5ENY = require("./chunk-ES7A5ENY.cjs");
var import_chunk_QX72X4II = require("./chunk-QX72X4II.cjs");
var import_chunk_PHQPZGSQ = require("./chunk-PHQPZGSQ.cjs");
var import_chunk_S553GSL7 = require("./chunk-S553GSL7.cjs");
var import_chunk_PWYE46ZS = require("./chunk-PWYE46ZS.cjs");
var import_chunk_HMO6VYD4 = require("./chunk-HMO6VYD4.cjs");
var import_chunk_YYGCF6JQ = require("./chunk-YYGCF6JQ.cjs");
var import_chunk_27CPBA47 = require("./chunk-27CPBA47.cjs");
var import_chunk_2UNYLRUY = require("./chunk-2UNYLRUY.cjs");
var import_chunk_OJUNDWU5 = require("./chunk-OJUNDWU5.cjs");
var import_chunk_WRRZJATG = require("./chunk-WRRZJATG.cjs");
var import_chunk_4YBNMTBA = require("./chunk-4YBNMTBA.cjs");
var import_chunk_H3N3YKJC = require("./chunk-H3N3YKJC.cjs");
globalThis.__zod_globalConfig ??= { jitless: true };
