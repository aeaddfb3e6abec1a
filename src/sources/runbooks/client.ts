import type { Redactor } from "../../redact/redact.ts";
import { indexRunbooks, type Query, type RunbookIndex } from "../../runbooks/search.ts";
import { isMeantAsRunbook, type PageFile, readPages, type Shelves, skipNotes } from "./pages.ts";

export interface Runbooks {
  /** Every page that is searched. */
  paths: string[];
  /** Redacted, by path. */
  pages: Map<string, PageFile>;
  /** False if there is only documentation, or nothing. */
  hasRunbooks: boolean;
  /** The files that were skipped, and why. */
  notes: string[];
  index: RunbookIndex;
}

/** The pages of the base commit and of `runbooks-dir`, read and indexed once, on first use. */
export type RunbookLoader = (incident?: Query) => Promise<Runbooks>;

export function runbookLoader(shelves: Shelves, redactor: Redactor): RunbookLoader {
  async function load(incident: Query | undefined): Promise<Runbooks> {
    const read = await readPages(shelves, incident);
    // Redacted before indexing, so that a search cannot reveal whether a page contains a secret.
    const files = read.files.map((file) => ({ ...file, text: redactor.redact(file.text) }));
    return {
      paths: files.map(({ path }) => path),
      pages: new Map(files.map((file) => [file.path, file])),
      hasRunbooks: files.some((file) => isMeantAsRunbook(file, shelves.paths)),
      notes: skipNotes(read),
      index: indexRunbooks(files),
    };
  }
  let loading: Promise<Runbooks> | undefined;
  return (incident) => (loading ??= load(incident));
}
