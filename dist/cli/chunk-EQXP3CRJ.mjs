import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);globalThis.__zod_globalConfig??={jitless:true};

// node_modules/@anthropic-ai/sdk/internal/builtins/node.mjs
var buffer = require("node:buffer");
var child_process = require("node:child_process");
var crypto = require("node:crypto");
var events = require("node:events");
var fs = require("node:fs");
var os = require("node:os");
var path = require("node:path");
var readline = require("node:readline");
var stream = require("node:stream");
var util = require("node:util");
var worker_threads = require("node:worker_threads");
var zlib = require("node:zlib");

export {
  buffer,
  child_process,
  crypto,
  events,
  fs,
  os,
  path,
  readline,
  stream,
  util,
  worker_threads,
  zlib
};
