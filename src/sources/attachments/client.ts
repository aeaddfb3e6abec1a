import { constants, type Dirent, lstatSync, readdirSync, realpathSync, type Stats } from "node:fs";
import { open, realpath } from "node:fs/promises";
import { join, relative, resolve } from "node:path";
import { Readable } from "node:stream";
import { BadArguments, Refusal, SettingsError, SourceError, withoutStop } from "../../core/errors.ts";
import { didYouMean } from "../../core/nearest.ts";
import type { PathRules } from "../../policy/paths.ts";
import { MAX_LOG_BYTES } from "../logs/compact.ts";

const MAX_LISTED = 50;
const MAX_VISITED = 5000;

export interface Attachment {
  /** Its path below the folder. */
  name: string;
  bytes: number;
}

export interface Attachments {
  /** The first 50 that can be read, those nearest the top first. */
  list(): Attachment[];
  read(name: string): Promise<AsyncIterable<Uint8Array>>;
}

/** A folder outside the repository. Links, special files and secret files are out of its reach. */
export interface Folder {
  /** Those nearest the top first. */
  files: Attachment[];
  /** How many were left out as links, special, secret or unreadable files. */
  refused: number;
  isWhole: boolean;
  read(name: string): Promise<AsyncIterable<Uint8Array>>;
}

type Filter = (name: string, isFolder: boolean) => boolean;

/** `gaps` tells a person what the list leaves out. */
export function openAttachments(folder: string, paths: PathRules): { attachments?: Attachments; gaps: string[] } {
  const { files, refused, isWhole, read } = openFolder(folder, paths);
  const listed = files.slice(0, MAX_LISTED);
  const gaps: string[] = [];
  if (refused > 0) gaps.push(`Attachments left out as links, special, secret or unreadable files: ${refused}.`);
  if (files.length > MAX_LISTED || !isWhole) gaps.push(`Only the first ${listed.length} attachments were listed.`);
  if (files.length === 0) return { gaps: [...gaps, "The attachments folder has no file to read."] };
  return { attachments: { list: () => listed, read }, gaps };
}

/** What `isWanted` declines is neither listed nor counted. Within `checkout`, a file is also judged by its path there. */
export function openFolder(folder: string, rules: PathRules, isWanted: Filter = () => true, checkout?: string): Folder {
  if (!lstatSync(resolve(folder), { throwIfNoEntry: false })?.isDirectory()) {
    throw new SettingsError("the folder is missing or is a link. Have an earlier step of the same job create it");
  }
  const root = realpathSync(folder);
  const prefix = checkout ? relative(realpathSync(checkout), root) : "";
  const prefixInCheckout = prefix.split("/")[0] === ".." ? "" : prefix;
  const paths: PathRules = {
    ...rules,
    whyUnreadable: (name) => rules.whyUnreadable(name) ?? rules.whyUnreadable(join(prefixInCheckout, name)),
  };
  const { found, refused, isWhole } = survey(root, paths, isWanted);

  async function read(name: string): Promise<AsyncIterable<Uint8Array>> {
    const why = paths.whyUnreadable(name);
    if (why) throw new Refusal(`${name} ${why}`);
    const path = join(root, name);
    const unknown = (): BadArguments => {
      const names = found.slice(0, MAX_LISTED).map((file) => file.name);
      return new BadArguments(`there is no attachment named ${name}. ${withoutStop(didYouMean(name, names))}`);
    };
    const real = await realpath(path).catch(() => Promise.reject(unknown()));
    if (real !== path) throw new Refusal(`${name} is a link, or lies behind one`);
    const seen = lstatSync(path);
    if (seen.isDirectory()) throw unknown();
    if (!isPlainFile(seen)) throw new Refusal(`${name} is a hard link or a special file`);
    if (seen.size > MAX_LOG_BYTES) {
      throw new SourceError("failed", `${name} is larger than the limit of ${MAX_LOG_BYTES / 1024 ** 3} GiB`);
    }
    if (seen.size === 0) return Readable.from([]);
    // Something else may have taken its place since: a FIFO would block the opening, and a link would lead out.
    const file = await open(path, constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK);
    const opened = await file.stat();
    if (opened.ino === seen.ino && opened.dev === seen.dev) return file.createReadStream({ end: seen.size - 1 });
    await file.close();
    throw new Refusal(`${name} was replaced while it was being opened`);
  }

  return { files: found, refused, isWhole, read };
}

/** A second name for a file may be anywhere on the disk. */
function isPlainFile(stats: Stats): boolean {
  return stats.isFile() && stats.nlink === 1;
}

function survey(
  root: string,
  paths: PathRules,
  isWanted: Filter,
): { found: Attachment[]; refused: number; isWhole: boolean } {
  const found: Attachment[] = [];
  const folders = [""];
  let refused = 0;
  let visited = 0;
  for (const folder of folders) {
    let entries: Dirent[] = [];
    try {
      entries = readdirSync(join(root, folder), { withFileTypes: true });
    } catch {
      refused++;
    }
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const name = folder + entry.name;
      if (!isWanted(name, entry.isDirectory())) continue;
      if (++visited > MAX_VISITED) return { found, refused, isWhole: false };
      const stats = paths.whyUnreadable(name) ? undefined : lstatSync(join(root, name), { throwIfNoEntry: false });
      if (stats?.isDirectory()) folders.push(`${name}/`);
      else if (stats && isPlainFile(stats)) found.push({ name, bytes: stats.size });
      else refused++;
    }
  }
  return { found, refused, isWhole: true };
}
