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
  readChain: () => readChain
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_KYKCMXT6 = require("./chunk-KYKCMXT6.cjs");
var import_chunk_AO5QEBTE = require("./chunk-AO5QEBTE.cjs");
globalThis.__zod_globalConfig ??= { jitless: true };
//! src/audit/verify.ts
function readChain(text) {
  const records = [];
  for (const [index, line] of text.split("\n").entries()) {
    if (line.trim() === "") continue;
    const record = nextRecord(line.trim(), records);
    if (typeof record === "string") return { records, broken: `line ${index + 1} ${record}` };
    records.push(record);
  }
  return { records, broken: records.length === 0 ? "the log is empty" : null };
}
function nextRecord(line, before) {
  let content;
  let computed;
  try {
    content = JSON.parse(line);
    computed = (0, import_chunk_AO5QEBTE.hashOf)({ ...content, hash: void 0 });
  } catch {
    return "is not JSON";
  }
  const link = import_chunk_KYKCMXT6.linkSchema.safeParse(content).data;
  if (!link) return "is not a version 1 audit record";
  if (link.hash !== computed) return "was changed: its hash does not match its content";
  if (quotesIn(line) !== quotesIn(JSON.stringify(content))) return "was changed: it gives a key twice";
  if (link.seq !== before.length) return `has seq ${link.seq}, not ${before.length}: a record was dropped or moved`;
  if (link.prev !== (before.at(-1)?.hash ?? null)) return "does not follow from the record before it";
  return import_chunk_KYKCMXT6.recordSchema.safeParse(content).data ?? "has a type or a field that this version does not know";
}
function quotesIn(json) {
  return json.replace(/\\.|[^"\\]+/g, "").length;
}
