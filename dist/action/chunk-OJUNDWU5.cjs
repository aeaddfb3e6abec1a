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
  clip: () => clip,
  clipBytes: () => clipBytes,
  invisibleSpans: () => invisibleSpans,
  stripInvisible: () => stripInvisible
});
module.exports = __toCommonJS(stdin_exports);
globalThis.__zod_globalConfig ??= { jitless: true };
//! src/text/clip.ts
function clip(text, maxChars) {
  if (text.length <= maxChars) return text;
  if (maxChars < 1) return "";
  return `${text.slice(0, maxChars - 1).replace(/[\ud800-\udbff]$/, "")}\u2026`;
}
function clipBytes(text, maxBytes) {
  if (Buffer.byteLength(text) <= maxBytes) return text;
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(Math.max(0, maxBytes)));
  return text.slice(0, read);
}
//! src/text/invisible.ts
var TERMINAL_ESCAPE = String.raw`\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\r\n]*(?:\x07|\x1b\\)|\(B)`;
var UNSEEN = String.raw`[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufff9-\ufffb\p{Default_Ignorable_Code_Point}]`;
var EMOJI = String.raw`\p{Extended_Pictographic}`;
var JOINING = String.raw`[\u0620-\u074f\u0900-\u0dff]`;
var MEANINGFUL = [
  String.raw`(?<=${EMOJI}\ufe0f)`,
  String.raw`(?<=[\d#*]\ufe0f)\u20e3`,
  String.raw`(?<=${EMOJI}[\ufe0f\u{1f3fb}-\u{1f3ff}]?\u200d)${EMOJI}`,
  String.raw`(?<=${JOINING}[\u200c\u200d])${JOINING}`
].join("|");
var INVISIBLE = new RegExp(`${TERMINAL_ESCAPE}|${UNSEEN}(?!${MEANINGFUL})`, "gu");
var BEYOND_ASCII = /[^\t\n\r -~]/;
function stripInvisible(text) {
  return BEYOND_ASCII.test(text) ? text.replace(INVISIBLE, "") : text;
}
function invisibleSpans(text) {
  if (!BEYOND_ASCII.test(text)) return [];
  return Array.from(text.matchAll(INVISIBLE), (match) => ({ start: match.index, end: match.index + match[0].length }));
}
