import type { Heading } from "./outline.ts";

/** A file, or one entry of a file that covers many alerts or procedures. */
export interface Runbook {
  path: string;
  isDocumentation: boolean;
  anchor: string | null;
  title: string;
  firstLine: number;
  lastLine: number;
  /** Its title, file name and aliases. */
  names: string[];
  tags: string[];
  /** Its folders and parent headings. */
  context: string[];
  headings: Heading[];
  lines: string[];
}
