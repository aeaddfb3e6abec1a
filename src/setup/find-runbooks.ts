import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fieldsOf, gitIn } from "../git/git.ts";
import type { PathRules } from "../policy/paths.ts";
import { isImage, isPage } from "../runbooks/formats.ts";
import { MAX_RUNBOOK_BYTES } from "../runbooks/search.ts";

export interface FoundRunbooks {
  /** Paths that the policy's globs already match. */
  covered: string[];
  /** Likely runbooks elsewhere, by the glob that would name them. */
  elsewhere: Map<string, string[]>;
}

const NAME = /(^|[\W_])((run|play)[-_ ]?books?|troubleshoot(ing)?|on[-_ ]?call|incident[-_ ]?response|sops?)([\W_]|$)/i;
const FOLDER = /^(ops|alerts|alerting|procedures)$/i;
const NOT_THE_TEAMS = /(^|\/)(node_modules|vendor|third[-_]party|\.[^/]+|post[-_]?mortems?)\//i;
const TITLE = /^(# |title: ).*\b(run|play) ?book(?![\w-])/im;
const SECTIONS = [/^#+ +(symptoms?|diagnosis|triage)\b/im, /^#+ +(mitigation|remediation|resolution|recovery)\b/im];

/** Looks in the work tree, since a team may not have committed anything yet. */
export async function findRunbooks(root: string, rules: PathRules): Promise<FoundRunbooks> {
  const listed = fieldsOf(await gitIn(root)(["ls-files", "-z", "--cached", "--others", "--exclude-standard"]));
  const found: FoundRunbooks = { covered: [], elsewhere: new Map() };
  for (const path of [...new Set(listed)].sort()) {
    const isCovered = rules.isRunbook(path) && !isImage(path) && !path.includes("node_modules/");
    if (!isCovered && (!isPage(path) || NOT_THE_TEAMS.test(path))) continue;
    const file = lstatSync(join(root, path), { throwIfNoEntry: false });
    if (!file?.isFile() || file.size > MAX_RUNBOOK_BYTES || rules.whyUnreadable(path)) continue;
    if (isCovered) found.covered.push(path);
    const glob = isCovered ? null : globFor(root, path);
    if (glob) found.elsewhere.set(glob, [...(found.elsewhere.get(glob) ?? []), path]);
  }
  return found;
}

function globFor(root: string, path: string): string | null {
  const folders = path.split("/").slice(0, -1);
  const depth = folders.findIndex((folder) => NAME.test(folder) || FOLDER.test(folder));
  const extension = /\.mdx?$/i.test(path) ? "{md,mdx}" : path.slice(path.lastIndexOf(".") + 1);
  if (depth >= 0) return `${literal(folders.slice(0, depth + 1).join("/"))}/**/*.${extension}`;
  return NAME.test(path) || readsAsRunbook(readFileSync(join(root, path), "utf8")) ? literal(path) : null;
}

function readsAsRunbook(markdown: string): boolean {
  return TITLE.test(markdown.slice(0, 300)) || SECTIONS.every((heading) => heading.test(markdown));
}

/** Policy globs have no backslash escapes, so each special character becomes `?`. */
function literal(path: string): string {
  return path.replace(/[!"()*[\]{|}]/g, "?");
}
