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
  ANTHROPIC_URL: () => ANTHROPIC_URL,
  DEFAULT_MODEL: () => DEFAULT_MODEL
});
module.exports = __toCommonJS(stdin_exports);
globalThis.__zod_globalConfig ??= { jitless: true };
//! src/core/model-access.ts
var DEFAULT_MODEL = "claude-sonnet-5-6";
var ANTHROPIC_URL = "https://api.anthropic.com";
