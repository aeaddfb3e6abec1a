import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "../core/errors.ts";
import { isPage } from "../runbooks/formats.ts";
import { MAX_RUNBOOK_BYTES, type RunbookFile } from "../runbooks/search.ts";

/** The pages under a plain folder. One that is too large or cannot be read is skipped with a note. */
export function readFolder(dir: string, warn: (text: string) => void): RunbookFile[] {
  const files: RunbookFile[] = [];
  const visit = (folder: string): void => {
    for (const entry of readdirSync(join(dir, folder), { withFileTypes: true })) {
      const path = folder + entry.name;
      try {
        if (entry.isDirectory() && entry.name !== ".git" && entry.name !== "node_modules") visit(`${path}/`);
        else if (!isPage(path)) continue;
        else if (!entry.isFile()) warn(`Skipped ${path}: it is not a regular file.`);
        else if (statSync(join(dir, path)).size > MAX_RUNBOOK_BYTES) warn(`Skipped ${path}: it is over 1 MB.`);
        else {
          const text = readFileSync(join(dir, path), "utf8");
          if (text.slice(0, 8).includes("\0")) warn(`Skipped ${path}: it is not UTF-8 text.`);
          else files.push({ path, text });
        }
      } catch (error) {
        warn(`Skipped ${path}: ${messageOf(error)}`);
      }
    }
  };
  visit("");
  return files;
}
