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
  fieldsOf: () => fieldsOf,
  gitIn: () => gitIn,
  isRegular: () => isRegular,
  openRepository: () => openRepository,
  resolveCommit: () => resolveCommit
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_LN7GWQSG = require("./chunk-LN7GWQSG.cjs");
var import_node_child_process = require("node:child_process");
globalThis.__zod_globalConfig ??= { jitless: true };
//! src/sources/git.ts
var MAX_OUTPUT_BYTES = 256 * 1024 * 1024;
var SETTINGS = ["safe.directory=*", "core.fsmonitor=false", "protocol.allow=never", "log.showSignature=false"];
var LOG_SETTINGS = ["log.showRoot=false", "log.diffMerges=first-parent"];
var ENVIRONMENT = {
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_LITERAL_PATHSPECS: "1",
  GIT_NO_LAZY_FETCH: "1",
  GIT_NO_REPLACE_OBJECTS: "1",
  LC_ALL: "C"
};
function gitIn(directory) {
  const prefix = ["-C", directory, ...[...SETTINGS, ...LOG_SETTINGS].flatMap((setting) => ["-c", setting])];
  const env = { ...ENVIRONMENT, PATH: process.env.PATH };
  return (args, { input, accept = [], signal, maxBytes = MAX_OUTPUT_BYTES } = {}) => new Promise((resolve, reject) => {
    const options = { env, signal, encoding: "buffer", maxBuffer: maxBytes };
    const child = (0, import_node_child_process.execFile)("git", [...prefix, ...args], options, (error, stdout, stderr) => {
      if (!error || accept.includes(Number(error.code))) return resolve(stdout);
      const said = stderr.toString().trim().split("\n")[0] || error.message;
      reject(new import_chunk_LN7GWQSG.SourceError("failed", `git ${args[0]} failed: ${said}`));
    });
    child.stdin?.on("error", () => {
    }).end(input);
  });
}
function fieldsOf(output) {
  return output.toString().split("\0").slice(0, -1);
}
//! src/sources/repository.ts
var MAX_FILE_BYTES = 1024 * 1024;
function isRegular({ mode }) {
  return mode === "100644" || mode === "100755";
}
async function openRepository(directory) {
  const git = gitIn(directory);
  const asked = ["--is-shallow-repository", "--show-cdup", "HEAD^{commit}", "--symbolic-full-name", "HEAD"];
  const answer = await git(["rev-parse", ...asked]).catch((error) => {
    throw new import_chunk_LN7GWQSG.SettingsError(
      `${directory} is not a git checkout with a commit (${(0, import_chunk_LN7GWQSG.messageOf)(error)}). Make a first commit or, in a workflow, run actions/checkout first.`
    );
  });
  const lines = answer.toString().trim().split("\n");
  const [commit = "", ref = ""] = lines.slice(-2);
  const toRoot = lines.length === 4 ? lines[1] : "";
  const branch = ref.startsWith("refs/heads/") ? ref.slice("refs/heads/".length) : null;
  return { ...repositoryAt(toRoot ? gitIn(`${directory}/${toRoot}`) : git, commit, lines[0] === "true"), branch };
}
function repositoryAt(git, commit, shallow) {
  let entries;
  const repository = {
    commit,
    shallow,
    git,
    entries() {
      entries ??= listTree(git, commit);
      return entries;
    },
    blobs: (oids) => readBlobs(git, oids),
    at: (other) => other === commit ? repository : repositoryAt(git, other, shallow)
  };
  return repository;
}
async function listTree(git, commit) {
  const entries = /* @__PURE__ */ new Map();
  for (const field of fieldsOf(await git(["ls-tree", "-r", "-z", "--full-tree", commit]))) {
    const tab = field.indexOf("	");
    const [mode = "", , oid = ""] = field.slice(0, tab).split(" ");
    entries.set(field.slice(tab + 1), { mode, oid });
  }
  return entries;
}
async function readBlobs(git, oids) {
  if (oids.length === 0) return [];
  const few = await catFiles(git, oids, MAX_FILE_BYTES).catch(() => null);
  if (few) return few;
  const checked = await git(["cat-file", "--batch-check=%(objectsize)"], { input: `${oids.join("\n")}
` });
  const isHuge = checked.toString().split("\n", oids.length).map((size) => Number(size) > MAX_FILE_BYTES);
  const blobs = (await catFiles(
    git,
    oids.filter((_, i) => !isHuge[i])
  )).values();
  return isHuge.map((huge) => huge ? "too large" : blobs.next().value ?? "not in this clone");
}
async function catFiles(git, oids, maxBytes) {
  const input = oids.map((oid) => `${oid}
`).join("");
  const output = await git(["cat-file", "--batch=%(objectsize)", "--buffer"], { input, maxBytes });
  let offset = 0;
  return oids.map(() => {
    const start = output.indexOf("\n", offset) + 1;
    const size = Number(output.toString("latin1", offset, start));
    offset = Number.isNaN(size) ? start : start + size + 1;
    return Number.isNaN(size) ? "not in this clone" : output.subarray(start, start + size);
  });
}
async function resolveCommit({ git }, name) {
  const args = ["rev-parse", "--verify", "--quiet", "--end-of-options", `${name}^{commit}`];
  return (await git(args, { accept: [1, 128] })).toString().trim() || null;
}
