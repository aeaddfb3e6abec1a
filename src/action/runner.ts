// All that is said to GitHub's runner. It obeys commands that it finds in a step's output, so nothing goes there raw.
import { appendFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as core from "@actions/core";
import { messageOf } from "../core/errors.ts";
import { inline, logSafe } from "../github/escape.ts";

let redact = (text: string): string => text;

/** Until this is called, nothing has been read that could hold a secret. */
export function redactOutputWith(redactor: { redact(text: string): string }): void {
  redact = redactor.redact;
}

export function say(text: string): void {
  core.info(logSafe(redact(text)));
}

export function annotate(level: "warning" | "error", text: string, place: core.AnnotationProperties = {}): void {
  const write = level === "error" ? core.error : core.warning;
  write(logSafe(redact(text)), place.file ? { ...place, file: logSafe(place.file) } : place);
}

export function summarise(markdown: string): void {
  const path = process.env.GITHUB_STEP_SUMMARY;
  if (path) appendFileSync(path, `${markdown}\n`);
}

export function setOutputs(outputs: Record<string, string | number>): void {
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
}

export function skip(reason: string): void {
  say(`Skipped: ${reason}.`);
  summarise(`Skipped: ${inline(redact(reason))}.`);
  setOutputs({ outcome: "skipped" });
}

/** One line, and never a stack. */
export function fail(error: unknown): void {
  annotate("error", messageOf(error));
  summarise(`### ⚠️ runbook-gate could not run\n\n${inline(redact(messageOf(error)))}`);
  setOutputs({ outcome: "incomplete" });
  process.exitCode = 1;
}

export function workspace(): string {
  return process.env.GITHUB_WORKSPACE || process.cwd();
}

/** Holds a folder for each run in this job. `post` works it out again, because saved state can be forged. */
export function jobFolder(): string {
  const { RUNNER_TEMP, GITHUB_RUN_ID, GITHUB_RUN_ATTEMPT } = process.env;
  return join(RUNNER_TEMP || tmpdir(), `runbook-gate-${GITHUB_RUN_ID}-${GITHUB_RUN_ATTEMPT}`);
}

/** Runs a step to its end, and then exits: an abandoned request must not hold the job open. */
export async function runStep(step: () => Promise<void>, onError: (error: unknown) => void): Promise<never> {
  // A promise that was abandoned at a deadline may still reject.
  process.on("unhandledRejection", (error) => core.debug(logSafe(redact(messageOf(error)))));
  const crashed = new Promise<never>((_, reject) => process.on("uncaughtException", reject));
  // Keeps the event loop alive, since the timers of deadlines are unreferenced.
  setInterval(() => {}, 60_000);
  await Promise.race([step(), crashed])
    .catch(onError)
    // Reporting the error failed too, as on a full disk.
    .catch(() => {
      process.exitCode = 1;
    });
  await new Promise((flushed) => process.stdout.write("", flushed));
  process.exit();
}
