import type { Heading } from "./outline.ts";
import type { Runbook } from "./runbook.ts";

export interface Entry {
  heading: Heading;
  lastLine: number;
  groups: string[];
  headings: Heading[];
}

export function splitFile(_file: Runbook, _alone: boolean): Entry[] {
  return [];
}
