import type { Call } from "../../core/evidence.ts";
import type { Policy } from "../../policy/schema.ts";
import type { LiveSources } from "../../sources/live.ts";

export interface Lead {
  alert: string | null;
  labels: Record<string, string[]>;
  startedAt: string | null;
  runs: number[];
}

export function liveFirstLook(_incident: Lead, _live: LiveSources, _policy: Policy): Call[] {
  return [];
}
