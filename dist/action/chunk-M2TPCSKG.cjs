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
  annotate: () => annotate,
  code: () => code,
  fail: () => fail,
  fenced: () => fenced,
  inline: () => inline,
  jobFolder: () => jobFolder,
  plainTitle: () => plainTitle,
  redactOutputWith: () => redactOutputWith,
  runStep: () => runStep,
  say: () => say,
  setOutputs: () => setOutputs,
  skip: () => skip,
  summarise: () => summarise,
  workspace: () => workspace
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_OJUNDWU5 = require("./chunk-OJUNDWU5.cjs");
var import_chunk_LN7GWQSG = require("./chunk-LN7GWQSG.cjs");
var import_chunk_4YBNMTBA = require("./chunk-4YBNMTBA.cjs");
var import_node_fs = require("node:fs");
var import_node_os = require("node:os");
var import_node_path = require("node:path");
globalThis.__zod_globalConfig ??= { jitless: true };
//! src/text/defuse.ts
var SKIP_MARKER = /\[(\s*(?:(?:skip|no)[\s_-]*(?:ci|actions)|(?:ci|actions)[\s_-]*skip)\s*)\]/gi;
var CLOSING = /(?<![a-z])(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?)(?=[\s:]*(?:(?:[\w.-]{1,100}\/[\w.-]{1,100})?#\d|GH-\d|https?:\/\/\S{1,300}\/(?:issues|pull)\/\d))/gi;
var SLASH_COMMAND = /^([^\S\r\n\u2028\u2029]*)(?=\/[a-z][\w-]*(?:\s|$))/gim;
function defuseSkipMarkers(text) {
  return text.replace(SKIP_MARKER, "($1)").replace(/(?<=\*\*\*NO)_(?=CI\*\*\*)/gi, " ").replace(/(?<=skip)-(?=checks\s*:)/gi, " ");
}
function defuseClosingKeywords(text) {
  return text.replace(CLOSING, "$& issue");
}
function defuseSlashCommands(text) {
  return text.replace(SLASH_COMMAND, "$1\\");
}
//! src/text/escape.ts
var MAX_TITLE_CHARS = 100;
var CODE_SPAN = /(?<!`)(`{1,3})(?!`)(.+?)(?<!`)\1(?!`)/;
var LIVE_WORD = new RegExp(
  [
    /@.|#\d|GH-\d/,
    // mentions, emails and references
    /:\/\/|\/\/.|www\.|mailto:|xmpp:/,
    /[^.]\.(?:[a-z]{2}|com|net|org|edu|gov|biz|pro|web|xxx|aero|asia|coop|info|museum|name|shop|рф|xn--)(?![a-z\d])/,
    /\$/,
    // math
    /(?<!\w):[a-z+-][\w+-]{0,40}:/
    // some emoji codes are images
  ].map((pattern) => pattern.source).join("|"),
  "i"
);
function inline(text) {
  const pieces = oneLine(text).split(CODE_SPAN).flatMap((part, index) => {
    if (index % 3 === 1) return [];
    return index % 3 === 2 ? [{ text: part, isCode: true }] : prosePieces(part, index === 0);
  });
  return joinNeighbours(pieces).map((piece) => piece.isCode ? codeAnywhere(piece.text) : escapeProse(piece.text)).join("").trim().replace(/^(?:(?=[#>+=:/-])|\d+(?=[.)](?: |$)))/, "$&\\");
}
function code(text) {
  const content = defuseClosingKeywords(oneLine(text));
  const delimiter = "`".repeat(longestBacktickRun(content) + 1);
  const padding = content.startsWith("`") || content.endsWith("`") ? " " : "";
  return `${delimiter}${padding}${content || " "}${padding}${delimiter}`;
}
function fenced(text, language = "") {
  const lines = visible(text).replace(/\r\n?/g, "\n").replace(/\n$/, "");
  const content = defuseSlashCommands(defuseClosingKeywords(defuseSkipMarkers(lines)));
  const fence = "`".repeat(Math.max(3, longestBacktickRun(content) + 1));
  const isDrawn = /^(?:math|mermaid|geojson|topojson|stl|suggestion)$/i.test(language);
  return `${fence}${/^[\w+-]+$/.test(language) && !isDrawn ? language : ""}
${content}
${fence}`;
}
function plainTitle(text) {
  const reworded = oneLine(text).replace(/(?:https?|ftp):\/\/\S*|(?<![a-z\d])www\.\S+/gi, "(link)").replace(/:\/\//g, ": ").replace(/@/g, " at ").replace(/(?:(?<!#)#+|GH-)(?=\d)/gi, " no. ").replace(/^[\s/]+/, "");
  const title = oneLine(reworded).replace(/^([\w-]+-(?:by|to|id)) ?:/i, "$1");
  return (0, import_chunk_OJUNDWU5.clip)(title, MAX_TITLE_CHARS);
}
function logSafe(text) {
  return (0, import_chunk_OJUNDWU5.stripInvisible)(text).replace(/\r\n?|[\u2028\u2029]/g, "\n").replace(/^([^\S\n]*):(?=:)/gm, "$1: ").replaceAll("##[", "## [");
}
function visible(text) {
  return (0, import_chunk_OJUNDWU5.stripInvisible)(text).replace(/`{32}(?=`)/g, "$& ");
}
function oneLine(text) {
  return defuseSkipMarkers(visible(text).replace(/\s+/g, " ").trim());
}
function longestBacktickRun(text) {
  return (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
}
function prosePieces(prose, startsLine) {
  return prose.split(/( )/).flatMap((word, index) => {
    const isCommand = startsLine && index === 0 && word.startsWith("/");
    if (!isCommand && !LIVE_WORD.test(word)) return [{ text: word, isCode: false }];
    const [, before = "", core = "", after = ""] = /^([("']*)(.+?)([.,;!?)"']{0,4})$/.exec(word) ?? [];
    return [before, core, after].map((text, place) => ({ text, isCode: place === 1 }));
  });
}
function joinNeighbours(pieces) {
  const joined = [];
  for (const piece of pieces) {
    const last = joined.at(-1);
    if (last?.isCode === piece.isCode) last.text += piece.text;
    else if (piece.text) joined.push(piece);
  }
  return joined;
}
function codeAnywhere(text) {
  return text.split(/( ?\| ?|(?<=\]):)/).map((part, index) => index % 2 === 0 && part.trim() ? code(part) : escapeProse(part)).join("");
}
function escapeProse(text) {
  return text.replace(/[\\`*[\]|~]|&(?=#|\w+;)|(?<![a-z\d])_|_(?![a-z\d])/gi, "\\$&").replaceAll("<", "&lt;");
}
//! src/action/runner.ts
var redact = (text) => text;
function redactOutputWith(redactor) {
  redact = redactor.redact;
}
function say(text) {
  (0, import_chunk_4YBNMTBA.info)(logSafe(redact(text)));
}
function annotate(level, text, place = {}) {
  const write = level === "error" ? import_chunk_4YBNMTBA.error : import_chunk_4YBNMTBA.warning;
  write(logSafe(redact(text)), place.file ? { ...place, file: logSafe(place.file) } : place);
}
function summarise(markdown) {
  const path = process.env.GITHUB_STEP_SUMMARY;
  if (path) (0, import_node_fs.appendFileSync)(path, `${markdown}
`);
}
function setOutputs(outputs) {
  for (const [name, value] of Object.entries(outputs)) (0, import_chunk_4YBNMTBA.setOutput)(name, value);
}
function skip(reason) {
  say(`Skipped: ${reason}.`);
  summarise(`Skipped: ${inline(redact(reason))}.`);
  setOutputs({ outcome: "skipped" });
}
function fail(error2) {
  annotate("error", (0, import_chunk_LN7GWQSG.messageOf)(error2));
  summarise(`### \u26A0\uFE0F runbook-gate could not run

${inline(redact((0, import_chunk_LN7GWQSG.messageOf)(error2)))}`);
  setOutputs({ outcome: "incomplete" });
  process.exitCode = 1;
}
function workspace() {
  return process.env.GITHUB_WORKSPACE || process.cwd();
}
function jobFolder() {
  const { RUNNER_TEMP, GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT } = process.env;
  return (0, import_node_path.join)(RUNNER_TEMP || (0, import_node_os.tmpdir)(), `runbook-gate-${GITHUB_RUN_ID}-${GITHUB_RUN_ATTEMPT}`);
}
async function runStep(step, onError) {
  process.on("unhandledRejection", (error2) => (0, import_chunk_4YBNMTBA.debug)(logSafe(redact((0, import_chunk_LN7GWQSG.messageOf)(error2)))));
  const crashed = new Promise((_, reject) => process.on("uncaughtException", reject));
  setInterval(() => {
  }, 6e4);
  await Promise.race([step(), crashed]).catch(onError).catch(() => {
    process.exitCode = 1;
  });
  await new Promise((flushed) => process.stdout.write("", flushed));
  process.exit();
}
