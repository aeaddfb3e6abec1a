import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** What a run leaves behind: the Action's artifact and the CLI's `--out` hold the same files. */
export const FILES = { audit: "audit.jsonl", report: "report.md", plan: "plan.json" } as const;

/** A job summary may be 1 MiB, and a character up to three bytes. */
export const MAX_REPORT_CHARS = 250_000;

export function readIfThere(folder: string, name: string): string | null {
  const path = join(folder, name);
  return existsSync(path) ? readFileSync(path, "utf8") : null;
}
