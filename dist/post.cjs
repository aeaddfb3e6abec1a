"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var import_chunk_M2TPCSKG = require("./action/chunk-M2TPCSKG.cjs");
var import_chunk_OJUNDWU5 = require("./action/chunk-OJUNDWU5.cjs");
var import_chunk_LN7GWQSG = require("./action/chunk-LN7GWQSG.cjs");
var import_chunk_4YBNMTBA = require("./action/chunk-4YBNMTBA.cjs");
var import_chunk_H3N3YKJC = require("./action/chunk-H3N3YKJC.cjs");
var import_node_fs = require("node:fs");
var import_node_path = require("node:path");
globalThis.__zod_globalConfig ??= { jitless: true };
//! src/action/post.ts
void (0, import_chunk_M2TPCSKG.runStep)(
  async () => {
    if (!(0, import_node_fs.existsSync)((0, import_chunk_M2TPCSKG.jobFolder)())) return;
    const { recover } = await Promise.resolve().then(() => __toESM(require("./action/recover-7PIZN45E.cjs")));
    for (const name of (0, import_node_fs.readdirSync)((0, import_chunk_M2TPCSKG.jobFolder)())) await recover((0, import_node_path.join)((0, import_chunk_M2TPCSKG.jobFolder)(), name));
  },
  (error) => (0, import_chunk_M2TPCSKG.annotate)("warning", `runbook-gate could not finish an interrupted run: ${(0, import_chunk_LN7GWQSG.messageOf)(error)}`)
);
