import { openRepository } from "../sources/repository.ts";
import type { Inputs } from "./inputs.ts";
import { startReader } from "./reader.ts";
import { workspace } from "./runner.ts";

/** Sets the second thread and git going, and only then loads the bulk of a run. */
export async function startResponding(inputs: Inputs, readerEntry: URL): Promise<void> {
  const reader = startReader(readerEntry);
  const checkout = openRepository(workspace());
  return (await import("./respond.ts")).respondMode(inputs, checkout, reader);
}
