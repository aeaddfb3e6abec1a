import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);globalThis.__zod_globalConfig??={jitless:true};
import {
  annotate,
  jobFolder,
  runStep
} from "./action/chunk-26BX3LXY.mjs";
import "./action/chunk-WSPISMSR.mjs";
import {
  messageOf
} from "./action/chunk-PYRPH36Y.mjs";
import "./action/chunk-6DLHRK25.mjs";

// src/action/post.ts
var { existsSync, readdirSync } = require("node:fs");
var { join } = require("node:path");
await runStep(
  async () => {
    if (!existsSync(jobFolder())) return;
    const { recover } = await import("./action/recover-YLR3J2KS.mjs");
    for (const name of readdirSync(jobFolder())) await recover(join(jobFolder(), name));
  },
  (error) => annotate("warning", `runbook-gate could not finish an interrupted run: ${messageOf(error)}`)
);
