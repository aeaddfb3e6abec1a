import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../core/errors.ts";
import { annotate, jobFolder, runStep } from "./runner.ts";

// The job's result is settled by now, so a fault here is only a warning.
void runStep(
  async () => {
    if (!existsSync(jobFolder())) return;
    const { recover } = await import("./recover.ts");
    for (const name of readdirSync(jobFolder())) await recover(join(jobFolder(), name));
  },
  (error) => annotate("warning", `runbook-gate could not finish an interrupted run: ${messageOf(error)}`),
);
