import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  annotate,
  jobFolder,
  runStep
} from "./action/chunk-K3AYSO3N.mjs";
import {
  messageOf
} from "./action/chunk-FIC7CSUZ.mjs";
import "./action/chunk-CXWN7STS.mjs";
import "./action/chunk-NX26KQPC.mjs";
import "./action/chunk-LSFT35FG.mjs";

// src/action/post.ts
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
void runStep(
  async () => {
    if (!existsSync(jobFolder())) return;
    const { recover } = await import("./action/recover-T3WISP76.mjs");
    for (const name of readdirSync(jobFolder())) await recover(join(jobFolder(), name));
  },
  (error) => annotate("warning", `runbook-gate could not finish an interrupted run: ${messageOf(error)}`)
);
