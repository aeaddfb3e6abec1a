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
  performPlan: () => import_chunk_D3XI5XTH.performPlan,
  standingApproval: () => import_chunk_D3XI5XTH.standingApproval
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_D3XI5XTH = require("./chunk-D3XI5XTH.cjs");
var import_chunk_ZRAXA753 = require("./chunk-ZRAXA753.cjs");
var import_chunk_AQF2YNTY = require("./chunk-AQF2YNTY.cjs");
var import_chunk_4V4J2SUK = require("./chunk-4V4J2SUK.cjs");
var import_chunk_AQDTYN5L = require("./chunk-AQDTYN5L.cjs");
var import_chunk_KYKCMXT6 = require("./chunk-KYKCMXT6.cjs");
var import_chunk_LGD62YAW = require("./chunk-LGD62YAW.cjs");
var import_chunk_AO5QEBTE = require("./chunk-AO5QEBTE.cjs");
var import_chunk_QX72X4II = require("./chunk-QX72X4II.cjs");
var import_chunk_PHQPZGSQ = require("./chunk-PHQPZGSQ.cjs");
var import_chunk_VK7JB4RJ = require("./chunk-VK7JB4RJ.cjs");
var import_chunk_PWYE46ZS = require("./chunk-PWYE46ZS.cjs");
var import_chunk_HMO6VYD4 = require("./chunk-HMO6VYD4.cjs");
var import_chunk_M2TPCSKG = require("./chunk-M2TPCSKG.cjs");
var import_chunk_XYTIFT5B = require("./chunk-XYTIFT5B.cjs");
var import_chunk_2UNYLRUY = require("./chunk-2UNYLRUY.cjs");
var import_chunk_OJUNDWU5 = require("./chunk-OJUNDWU5.cjs");
var import_chunk_LN7GWQSG = require("./chunk-LN7GWQSG.cjs");
var import_chunk_4YBNMTBA = require("./chunk-4YBNMTBA.cjs");
var import_chunk_H3N3YKJC = require("./chunk-H3N3YKJC.cjs");
globalThis.__zod_globalConfig ??= { jitless: true };
