import type { Timeouts } from "../core/timeouts.ts";

export interface Connection {
  apiUrl: string;
  token: string;
  /** `owner/name`. Every route is bound to it. */
  repository: string;
  timeouts: Timeouts;
}
