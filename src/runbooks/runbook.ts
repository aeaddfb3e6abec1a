import type { Heading } from "./outline.ts";

/** A file, or one entry of a file that covers many alerts or procedures. */
export interface Runbook {
  path: string;
  anchor: string | null;
  title: string;
  firstLine: number;
  lastLine: number;
  /** What it is called: its title, its file's name and its aliases. */
  names: string[];
  tags: string[];
  /** Where it is filed: its folders and the headings above it. */
  context: string[];
  headings: Heading[];
  lines: string[];
}
