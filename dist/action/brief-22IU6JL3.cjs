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
  briefOf: () => import_chunk_N762QTLQ.briefOf
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_N762QTLQ = require("./chunk-N762QTLQ.cjs");
var import_chunk_IFVUQN52 = require("./chunk-IFVUQN52.cjs");
var import_chunk_XYTIFT5B = require("./chunk-XYTIFT5B.cjs");
var import_chunk_2UNYLRUY = require("./chunk-2UNYLRUY.cjs");
var import_chunk_OJUNDWU5 = require("./chunk-OJUNDWU5.cjs");
var import_chunk_LN7GWQSG = require("./chunk-LN7GWQSG.cjs");
var import_chunk_H3N3YKJC = require("./chunk-H3N3YKJC.cjs");
globalThis.__zod_globalConfig ??= { jitless: true };
