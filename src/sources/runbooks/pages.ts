// Which pages a run searches, and their text.
import { messageOf, PartialCloneError } from "../../core/errors.ts";
import { type Blob, isRegular, type Repository } from "../../git/repository.ts";
import type { PathRules } from "../../policy/paths.ts";
import { isDefaultRunbooks, type Policy } from "../../policy/schema.ts";
import { EXTENSION, isImage, isPage } from "../../runbooks/formats.ts";
import { MAX_RUNBOOK_BYTES, type Query, type RunbookFile } from "../../runbooks/search.ts";
import { splitWords } from "../../runbooks/words.ts";
import type { Folder } from "../attachments/client.ts";

export interface PageFile extends RunbookFile {
  /** It is from `runbooks-dir`, and not in the repository. */
  isExternal?: boolean;
}

export interface Shelves {
  repository: Repository;
  policy: Policy;
  paths: PathRules;
  folder?: Folder | undefined;
}

export interface Pages {
  files: PageFile[];
  /** Runbooks that could not be read, each with the reason. */
  skipped: { path: string; why: string }[];
  /** How many pages were beyond the limits. */
  unread: number;
}

interface Limit {
  pages: number;
  bytes: number;
}

/** These bound the time and memory of indexing, whatever the repository's size. */
const RUNBOOK_LIMIT: Limit = { pages: 5000, bytes: 12 * 1024 ** 2 };
const DOCUMENTATION_LIMIT: Limit = { pages: 1000, bytes: 2 * 1024 ** 2 };

/** Before the name of a page in `runbooks-dir` that a file of the repository has too. */
export const FOLDER_PREFIX = "runbooks-dir/";
const DEPENDENCY = /(?:^|\/)node_modules\//;
const NOT_DOCUMENTATION =
  /(?:^|\/)(?:(?:vendor|third[-_]party|testdata|fixtures|\.changeset|release-?notes|\w+_template)\/|(?:change(?:log|s)|release[-_]?notes|licen[cs]e|code[-_]of[-_]conduct|\w+_template)\b[^/]*$)/i;

/** Unredacted. Where there are more pages than the limits allow, the incident's words choose among their paths. */
export async function readPages({ repository, policy, paths, folder }: Shelves, incident?: Query): Promise<Pages> {
  const entries = await repository.entries();
  const isUnset = isDefaultRunbooks(policy.runbooks);
  const [runbooks, documentation]: [string[], string[]] = [[], []];
  for (const [path, entry] of entries) {
    if ((isUnset ? !isPage(path) : isImage(path)) || !isRegular(entry) || DEPENDENCY.test(path)) continue;
    if (paths.isRunbook(path)) runbooks.push(path);
    else if (isUnset && !NOT_DOCUMENTATION.test(path)) documentation.push(path);
  }

  const pages: Pages = { files: [], skipped: [], unread: 0 };
  async function choose(
    names: string[],
    limit: Limit,
    sizesOf: (some: string[]) => Promise<number[]>,
  ): Promise<string[]> {
    const first = likeliestFirst(names, incident).slice(0, limit.pages);
    const readable = first.filter((name) => !paths.whyUnreadable(name));
    const sizes = await sizesOf(readable);
    let left = limit.bytes;
    const chosen = readable.filter((_, at) => {
      const size = sizes[at] ?? 0;
      if (size > MAX_RUNBOOK_BYTES) return true;
      if (size > left) return false;
      left -= size;
      return true;
    });
    pages.unread += names.length - first.length + readable.length - chosen.length;
    return chosen;
  }
  function keep(page: Omit<PageFile, "text">, blob: Blob | { why: string } | undefined): void {
    if (Buffer.isBuffer(blob) && !blob.includes(0)) pages.files.push({ ...page, text: blob.toString() });
    else if (!page.isDocumentation) pages.skipped.push({ path: page.path, why: whyUnread(blob) });
  }
  async function readCommitted(names: string[], limit: Limit, isDocumentation: boolean): Promise<void> {
    const oidsOf = (some: string[]): string[] => some.map((path) => entries.get(path)?.oid ?? "");
    const chosen = await choose(names, limit, (some) => blobSizes(repository, oidsOf(some), limit));
    const blobs = await repository.blobs(oidsOf(chosen));
    for (const [at, path] of chosen.entries()) keep({ path, isDocumentation }, blobs[at]);
  }

  await readCommitted(runbooks, RUNBOOK_LIMIT, false);
  await readCommitted(documentation, DOCUMENTATION_LIMIT, true).catch((error: unknown) => {
    // A sparse checkout may hold the runbooks and nothing else.
    if (!(error instanceof PartialCloneError) || runbooks.length === 0) throw error;
  });
  if (folder) {
    const sizes = new Map(folder.files.map(({ name, bytes }) => [name, bytes]));
    const sizeOf = (name: string): number => sizes.get(name) ?? 0;
    for (const name of await choose([...sizes.keys()], RUNBOOK_LIMIT, async (some) => some.map(sizeOf))) {
      const blob = sizeOf(name) > MAX_RUNBOOK_BYTES ? "too large" : await readWhole(folder, name);
      keep({ path: entries.has(name) ? FOLDER_PREFIX + name : name, isExternal: true }, blob);
    }
  }
  return pages;
}

/** Whether the team meant it as a runbook: one in another format counts if it lies where a markdown one would. */
export function isMeantAsRunbook({ path, isDocumentation }: PageFile, paths: PathRules): boolean {
  return !isDocumentation || paths.isRunbook(path.replace(EXTENSION, ".md"));
}

/** For `runbooks-dir`, which is often a whole checkout. */
export function isWantedInFolder(name: string, isFolder: boolean): boolean {
  if (isFolder) return !/(?:^|\/)(?:\.git|node_modules)$/.test(name);
  return isPage(name) && !NOT_DOCUMENTATION.test(name);
}

export function skipNotes({ skipped, unread }: Pages): string[] {
  const notes = skipped.slice(0, 3).map(({ path, why }) => `The runbook ${path} was skipped: ${why}.`);
  if (skipped.length > 3) notes.push(`${skipped.length - 3} more runbooks were skipped.`);
  if (unread > 0) notes.push(`Pages that were not searched, as there are too many: ${unread}. Narrow "runbooks".`);
  return notes;
}

function whyUnread(blob: Blob | { why: string } | undefined): string {
  if (Buffer.isBuffer(blob)) return "it is binary, or not UTF-8";
  if (typeof blob === "object") return blob.why;
  return blob === "too large" ? "it is larger than 1 MB" : "it is not in this clone";
}

/** Paths whose words the incident has come first, a rare word counting most; then those nearest the top. */
function likeliestFirst(paths: string[], incident: Query | undefined): string[] {
  const text = incident ? [incident.alert, incident.title, ...(incident.links ?? []), incident.body].join("\n") : "";
  const wanted = new Set(splitWords(text));
  const shared = paths.map((path) => splitWords(path).filter((word) => wanted.has(word)));
  const spread = new Map<string, number>();
  for (const words of shared) for (const word of words) spread.set(word, (spread.get(word) ?? 0) + 1);
  return paths
    .map((path, at) => ({
      path,
      score: (shared[at] ?? []).reduce((sum, word) => sum + 1 / (spread.get(word) ?? 1), 0),
      depth: path.split("/").length,
    }))
    .sort((a, b) => b.score - a.score || a.depth - b.depth)
    .map(({ path }) => path);
}

/** Nothing for so few blobs that they cannot exceed the limit, which saves a process. */
async function blobSizes({ git }: Repository, oids: string[], limit: Limit): Promise<number[]> {
  if (oids.length * MAX_RUNBOOK_BYTES <= limit.bytes) return [];
  const output = await git(["cat-file", "--batch-check=%(objectsize)"], { input: `${oids.join("\n")}\n` });
  return output
    .toString()
    .split("\n", oids.length)
    .map((size) => Number(size) || 0);
}

async function readWhole(folder: Folder, name: string): Promise<Blob | { why: string }> {
  try {
    const chunks: Uint8Array[] = [];
    let bytes = 0;
    for await (const chunk of await folder.read(name)) {
      bytes += chunk.length;
      if (bytes > MAX_RUNBOOK_BYTES) return "too large";
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    return { why: messageOf(error) };
  }
}
