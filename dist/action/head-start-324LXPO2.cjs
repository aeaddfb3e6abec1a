"use strict";
var __create = Object.create;
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __getProtoOf = Object.getPrototypeOf;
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
var __toESM = (mod, isNodeMode, target) => (target = mod != null ? __create(__getProtoOf(mod)) : {}, __copyProps(
  // If the importer is in node compatibility mode or this is not an ESM
  // file that has been converted to a CommonJS file using a Babel-
  // compatible transform (i.e. "__esModule" has not been set), then set
  // "default" to the CommonJS "module.exports" for node compatibility.
  isNodeMode || !mod || !mod.__esModule ? __defProp(target, "default", { value: mod, enumerable: true }) : target,
  mod
));
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  startResponding: () => startResponding
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_VK7JB4RJ = require("./chunk-VK7JB4RJ.cjs");
var import_chunk_M2TPCSKG = require("./chunk-M2TPCSKG.cjs");
var import_chunk_OJUNDWU5 = require("./chunk-OJUNDWU5.cjs");
var import_chunk_LN7GWQSG = require("./chunk-LN7GWQSG.cjs");
var import_chunk_4YBNMTBA = require("./chunk-4YBNMTBA.cjs");
var import_chunk_H3N3YKJC = require("./chunk-H3N3YKJC.cjs");
var import_node_worker_threads = require("node:worker_threads");
globalThis.__zod_globalConfig ??= { jitless: true };
//! src/action/reader.ts
function startReader(entry) {
  const thread = new import_node_worker_threads.Worker(entry, { env: {}, stdout: true, stderr: true });
  const waiting = [];
  thread.on("message", (answer) => waiting.shift()?.(answer));
  const died = new Promise((resolve) => {
    thread.on("error", ({ message }) => resolve({ error: message }));
    thread.on("exit", () => resolve({ error: "the thread that reads the runbooks has ended" }));
  });
  return (task) => {
    thread.postMessage(task);
    const result = Promise.race([new Promise((resolve) => waiting.push(resolve)), died]).then((answer) => {
      if ("error" in answer) throw new Error(answer.error);
      return answer.result;
    });
    result.catch(() => {
    });
    return result;
  };
}
//! src/action/head-start.ts
async function startResponding(inputs, readerEntry) {
  const reader = startReader(readerEntry);
  const checkout = (0, import_chunk_VK7JB4RJ.openRepository)((0, import_chunk_M2TPCSKG.workspace)());
  return (await Promise.resolve().then(() => __toESM(require("./respond-ICPV3O6M.cjs")))).respondMode(inputs, checkout, reader);
}
