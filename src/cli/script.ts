import { readFileSync, statSync } from "node:fs";
import * as z from "zod";
import { messageOf, SettingsError } from "../core/errors.ts";
import type { Call } from "../core/evidence.ts";

const MAX_SCRIPT_BYTES = 5 * 1024 * 1024;

const scriptSchema = z.array(z.array(z.object({ name: z.string(), input: z.unknown().default({}) })));

export function readScript(path: string): Call[][] {
  try {
    if (statSync(path).size > MAX_SCRIPT_BYTES) throw new Error("it is larger than 5 MB");
    return scriptSchema.parse(JSON.parse(new TextDecoder().decode(readFileSync(path))));
  } catch (error) {
    const why = error instanceof z.ZodError ? `it is wrong at [${error.issues[0]?.path.join("][")}]` : messageOf(error);
    throw new SettingsError(
      `The script ${path} cannot be used: ${why}. It must be a JSON array of turns, each an array of {name, input}.`,
    );
  }
}
