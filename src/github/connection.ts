import type { Patience } from "../core/patience.ts";

export interface Connection {
  apiUrl: string;
  token: string;
  /** `owner/name`. Every route is bound to it. */
  repository: string;
  patience: Patience;
}
