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
  anthropicClient: () => import_chunk_IW4Y4MYO.anthropicClient,
  anthropicModel: () => import_chunk_IW4Y4MYO.anthropicModel,
  explainModelError: () => import_chunk_IW4Y4MYO.explainModelError
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_IW4Y4MYO = require("./chunk-IW4Y4MYO.cjs");
var import_chunk_QX72X4II = require("./chunk-QX72X4II.cjs");
var import_chunk_LN7GWQSG = require("./chunk-LN7GWQSG.cjs");
var import_chunk_H3N3YKJC = require("./chunk-H3N3YKJC.cjs");
globalThis.__zod_globalConfig ??= { jitless: true };
