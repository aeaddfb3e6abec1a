// A run's state stays on the runner, for `post` to finish a run that was killed.
import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readIfThere } from "../run/folder.ts";
import { type RunState, runStateSchema } from "../run/record.ts";

const FILE = "state.json";

export function saveState(folder: string, state: RunState): void {
  writeFileSync(join(folder, `${FILE}.new`), JSON.stringify(state));
  renameSync(join(folder, `${FILE}.new`), join(folder, FILE));
}

export function loadState(folder: string): RunState | null {
  const text = readIfThere(folder, FILE);
  return text === null ? null : runStateSchema.parse(JSON.parse(text));
}
