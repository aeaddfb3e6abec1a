import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);globalThis.__zod_globalConfig??={jitless:true};
import {
  __commonJS
} from "./chunk-FXT4PWN6.mjs";

// left-out:/secure-fs/node
var require_node = __commonJS({
  "left-out:/secure-fs/node"(exports, module) {
    module.exports = {};
  }
});
export default require_node();
