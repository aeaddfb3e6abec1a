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
  auditLog: () => auditLog,
  fileStore: () => fileStore
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_AO5QEBTE = require("./chunk-AO5QEBTE.cjs");
var import_chunk_2UNYLRUY = require("./chunk-2UNYLRUY.cjs");
var import_node_fs = require("node:fs");
globalThis.__zod_globalConfig ??= { jitless: true };
//! src/audit/log.ts
function fileStore(path) {
  return (line, { type }) => (0, import_node_fs.appendFileSync)(path, line, { flush: type === "request" });
}
function auditLog(store, redactor, earlier = []) {
  const records = [...earlier];
  return {
    records,
    head: () => records.at(-1)?.hash ?? "",
    append(entry) {
      const content = (0, import_chunk_2UNYLRUY.redactDeep)(redactor, JSON.parse(JSON.stringify(entry)));
      const link = { v: 1, seq: records.length, time: (/* @__PURE__ */ new Date()).toISOString() };
      const unhashed = { ...link, ...content, prev: records.at(-1)?.hash ?? null };
      const record = { ...unhashed, hash: (0, import_chunk_AO5QEBTE.hashOf)(unhashed) };
      store(`${JSON.stringify(record)}
`, entry);
      records.push(record);
      return record;
    }
  };
}
