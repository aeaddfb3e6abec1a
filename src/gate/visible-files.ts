import { BadArguments, Refusal, SourceError } from "../core/errors.ts";
import { nearest } from "../core/nearest.ts";
import { fieldsOf } from "../git/git.ts";
import { isRegular, type Repository, type TreeEntry } from "../git/repository.ts";
import { countInBlobs, type TermCounts } from "../git/term-counts.ts";
import type { PathRules } from "../policy/paths.ts";
import type { Redactor } from "../redact/redact.ts";
import { type History, visibleHistory } from "./visible-history.ts";

export type { CommitSummary } from "./visible-history.ts";

/** A whole file, redacted, or why it cannot be shown. */
export type Text = { text: string } | { unreadable: string };

/** The repository as read tools see it: without secret files, and with every file redacted whole. */
export interface Files extends History {
  paths(): Promise<string[]>;
  read(path: string): Promise<string>;
  texts(entries: (TreeEntry | null)[]): Promise<Text[]>;
  /** Files whose raw bytes hold the text, or any of the texts. The caller must confirm a match on the redacted text. */
  candidates(text: string | string[], signal: AbortSignal): Promise<(TreeEntry & { path: string })[]>;
  /**
   * How often each file's raw bytes hold each of these lower-case terms, and its length, for as many as are read before
   * the signal fires. The caller must count again on the redacted text of any file that it shows.
   */
  termCounts(paths: string[], terms: string[], signal: AbortSignal): Promise<TermCounts[]>;
}

export function visibleFiles(repository: Repository, rules: PathRules, redactor: Redactor): Files {
  const isVisible = (path: string): boolean => rules.whyUnreadable(path) === null;
  const paths = async (): Promise<string[]> => [...(await repository.entries()).keys()].filter(isVisible);

  async function texts(entries: (TreeEntry | null)[]): Promise<Text[]> {
    const blobs = await repository.blobs(entries.flatMap((entry) => (entry && isRegular(entry) ? [entry.oid] : [])));
    let next = 0;
    return entries.map((entry) => {
      if (!entry) return { text: "" };
      if (!isRegular(entry)) return { unreadable: "a symbolic link or a submodule" };
      const blob = blobs[next++];
      if (!Buffer.isBuffer(blob))
        return { unreadable: blob === "too large" ? "larger than 1 MB" : "not in this clone" };
      return blob.includes(0) ? { unreadable: "binary, or not UTF-8" } : { text: redactor.redact(blob.toString()) };
    });
  }

  return {
    ...visibleHistory(repository, isVisible, redactor),
    paths,
    texts,

    async read(path) {
      if (!isVisible(path)) throw new Refusal(`${path} ${rules.whyUnreadable(path)}`);
      const entry = (await repository.entries()).get(path);
      if (!entry) throw new BadArguments(noSuchFile(path, await paths()));
      const [file = { text: "" }] = await texts([entry]);
      if ("text" in file) return file.text;
      throw new SourceError(isRegular(entry) ? "failed" : "denied", `${path} is ${file.unreadable}`);
    },

    async candidates(text, signal) {
      // Git folds ASCII alone, so only the longest ASCII run narrows the search.
      const needles = [text].flat().map((one) => one.split(/[^ -~]+/).sort((a, b) => b.length - a.length)[0] ?? "");
      const patterns = needles.flatMap((needle) => ["-e", needle]);
      const args = ["grep", "-l", "-z", "-i", "-F", "--no-color", ...patterns, repository.commit, "--"];
      const [found, entries] = await Promise.all([repository.git(args, { accept: [1], signal }), repository.entries()]);
      return fieldsOf(found).flatMap((field) => {
        const path = field.slice(repository.commit.length + 1);
        const entry = entries.get(path);
        return entry && isVisible(path) ? [{ ...entry, path }] : [];
      });
    },

    termCounts: (wanted, terms, signal) => countInBlobs(repository, wanted.filter(isVisible), terms, signal),
  };
}

function noSuchFile(path: string, paths: string[]): string {
  if (paths.some((other) => other.startsWith(`${path}/`))) return `${path} is a folder: list_files shows what it holds`;
  const guess = nearest(path, paths);
  return `there is no file ${path}. ${guess ? `The nearest is ${guess}` : "Use list_files or search_files to find it"}`;
}
