import { setFlagsFromString } from "node:v8";

/**
 * The HTTP parser of Node's `fetch` is WebAssembly, which V8 would optimise after a few replies. That takes a core for
 * longer than all of a run's replies take to parse, and 35 MB. This only raises the amount of work at which it begins.
 */
export function spareHttpParser(): void {
  // Loads `fetch` first, because Node's own modules load from a cache only while V8's flags are unchanged.
  new Headers();
  setFlagsFromString("--wasm-tiering-budget=2000000000");
}
