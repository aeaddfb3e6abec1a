import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);globalThis.__zod_globalConfig??={jitless:true};
import {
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
} from "./chunk-WV3NKRRM.mjs";
import "./chunk-6DLHRK25.mjs";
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
