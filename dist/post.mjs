import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  annotate,
  jobFolder,
  runStep
} from "./action/chunk-KPP56GDK.mjs";
import {
  messageOf
} from "./action/chunk-FQELHDI3.mjs";
import "./action/chunk-CXWN7STS.mjs";
import "./action/chunk-NX26KQPC.mjs";
import "./action/chunk-LSFT35FG.mjs";

// src/action/post.ts
import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
void runStep(
  async () => {
    if (!existsSync(jobFolder())) return;
    const { recover } = await import("./action/recover-UMAJXBYN.mjs");
    for (const name of readdirSync(jobFolder())) await recover(join(jobFolder(), name));
  },
  (error) => annotate("warning", `runbook-gate could not finish an interrupted run: ${messageOf(error)}`)
);
