import type { Connection } from "../github/client.ts";
import type { Policy } from "../policy/schema.ts";
import type { Redactor } from "../text/redact.ts";

export interface LiveSources {
  attachments?: { list(): { name: string; bytes: number }[] };
  /** One sentence for each source that is configured but cannot be used, with the fix. */
  unavailable: string[];
}

export interface LiveSetup {
  policy: Policy;
  redactor: Redactor;
  env: NodeJS.ProcessEnv;
  github: Connection | null;
  isPublic: boolean;
  attachments: string | null;
}

export function openLiveSources(_setup: LiveSetup): LiveSources {
  return { unavailable: [] };
}
