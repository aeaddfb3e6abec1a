import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  annotate,
  jobFolder,
  runStep
} from "./action/chunk-AOBATOVS.mjs";
import "./action/chunk-WIJDUHYH.mjs";
import {
  messageOf
} from "./action/chunk-ATJOFHSK.mjs";
import "./action/chunk-2LTB5YNH.mjs";

// src/action/post.ts
var { existsSync, readdirSync } = require("node:fs");
var { join } = require("node:path");
await runStep(
  async () => {
    if (!existsSync(jobFolder())) return;
    const { recover } = await import("./action/recover-UQAG3YSF.mjs");
    for (const name of readdirSync(jobFolder())) await recover(join(jobFolder(), name));
  },
  (error) => annotate("warning", `runbook-gate could not finish an interrupted run: ${messageOf(error)}`)
);
