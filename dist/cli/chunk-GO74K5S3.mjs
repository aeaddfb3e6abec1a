import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);

// src/run/folder.ts
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
var FILES = { audit: "audit.jsonl", report: "report.md", plan: "plan.json" };
var MAX_REPORT_CHARS = 25e4;
function readIfThere(folder, name) {
  const path = join(folder, name);
  return existsSync(path) ? readFileSync(path, "utf8") : null;
}

export {
  FILES,
  MAX_REPORT_CHARS,
  readIfThere
};
