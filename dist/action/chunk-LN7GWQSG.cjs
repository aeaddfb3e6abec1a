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
  BadArguments: () => BadArguments,
  Refusal: () => Refusal,
  SettingsError: () => SettingsError,
  SourceError: () => SourceError,
  messageOf: () => messageOf,
  withoutStop: () => withoutStop
});
module.exports = __toCommonJS(stdin_exports);
globalThis.__zod_globalConfig ??= { jitless: true };
//! src/core/errors.ts
var SettingsError = class extends Error {
};
var Refusal = class extends Error {
};
var BadArguments = class extends Error {
};
var SourceError = class extends Error {
  status;
  constructor(status, message) {
    super(message);
    this.status = status;
  }
};
function messageOf(error) {
  if (!(error instanceof Error)) return String(error);
  const cause = error.cause instanceof Error ? messageOf(error.cause) : "";
  const message = error.message.includes(cause) ? error.message : `${error.message} (${cause})`;
  return message.replace(/\s+/g, " ").trim();
}
function withoutStop(message = "") {
  return message.replace(/\.$/, "");
}
