import { posix } from "node:path";
import type { Checkout } from "../git/repository.ts";
import { type PathRules, pathRules } from "../policy/paths.ts";
import type { Policy } from "../policy/schema.ts";
import { type Finding, ok, problem, unknown } from "../report/finding.ts";
import { isPage } from "../runbooks/formats.ts";
import { outline } from "../runbooks/outline.ts";
import { tokensOf } from "../runbooks/words.ts";
import { type Folder, openFolder } from "../sources/attachments/client.ts";
import { isMeantAsRunbook, isWantedInFolder, type PageFile, readPages, skipNotes } from "../sources/runbooks/pages.ts";
import type { Workflow } from "../workflows/load.ts";
import { stepsIn } from "./check-workflows.ts";

/** Fewer words than this, outside headings and addresses, can only point somewhere else. */
const STUB_WORDS = 20;
/** Elsewhere, such files are more often templates or data. */
const OTHER_DOCUMENT = /run-?book.*\.(?:html?|txt|pdf|docx?|odt|org|textile|wiki|ipynb)$/i;

export async function checkRunbooks(
  { checkout, policy, runbooksDir }: { checkout: Checkout; policy: Policy; runbooksDir?: string | null | undefined },
  workflows: Workflow[],
): Promise<Finding[]> {
  const paths = pathRules(policy);
  const pages = await readPages({
    repository: checkout,
    policy,
    paths,
    folder: folderAt(runbooksDir, paths, checkout),
  });
  const runbooks = pages.files.filter((file) => isMeantAsRunbook(file, paths));
  const skipped = skipNotes({ ...pages, unread: 0 }).map((note) =>
    problem("runbooks", note, "Save each runbook as UTF-8 text of at most 1 MB."),
  );
  if (pages.unread > 0) {
    const [note = ""] = skipNotes({ ...pages, skipped: [] });
    skipped.push(unknown("runbooks", note, `Name the pages that matter under "runbooks" in ${policy.path}.`));
  }

  const [only] = runbooks;
  const isLacking = !only || (runbooks.length === 1 && isStub(only));
  if (
    isLacking &&
    !runbooksDir &&
    stepsIn(workflows, "respond", "diagnose").some(({ inputs }) => inputs["runbooks-dir"])
  ) {
    const fix = "Give doctor the same folder, as runbooks-dir or --runbooks-dir.";
    return [
      unknown("runbooks", "The incident's step names a runbooks-dir, which doctor was not given", fix),
      ...skipped,
    ];
  }

  const fix = `Commit a runbook under runbooks/, name yours under "runbooks" in ${policy.path}, or give a folder as runbooks-dir.`;
  const documentation = pages.files.length - runbooks.length;
  const besides = documentation > 0 ? `. Documentation pages that are searched: ${documentation}` : "";
  const findings: Finding[] = [];
  if (!only) {
    const message = `No runbooks were found. No committed file matches ${policy.runbooks.join(" or ")}${besides}`;
    findings.push(problem("runbooks", message, fix));
  } else if (isLacking) findings.push(problem("runbooks", `The only match, ${only.path}, is a stub`, fix));

  const missed = passedOver([...(await checkout.entries()).keys()], pages.files, paths);
  if (missed.length > runbooks.length) {
    const message = `Most pages beside the runbooks were passed over: ${missed.length}, such as ${missed[0]}`;
    const widen = `Widen "runbooks" in ${policy.path}. Markdown, reStructuredText and AsciiDoc are read.`;
    findings.push(problem("runbooks", message, widen));
  }
  if (findings.length > 0) return [...findings, ...skipped];
  const external = runbooks.filter(({ isExternal }) => isExternal).length;
  const where = external > 0 ? `, of which ${external} in runbooks-dir` : "";
  return [ok("runbooks", `Files that match: ${runbooks.length}${where}${besides}`), ...skipped];
}

/** The check of the sources says what is wrong with the folder. */
function folderAt(path: string | null | undefined, paths: PathRules, checkout: Checkout): Folder | undefined {
  try {
    return path ? openFolder(path, paths, isWantedInFolder, checkout.directory) : undefined;
  } catch {
    return undefined;
  }
}

function isStub({ path, text }: PageFile): boolean {
  const { lines, headings } = outline(text, path);
  const prose = lines.filter((_, at) => !headings.some(({ line }) => line === at + 1)).join("\n");
  // Scripts without spaces have few tokens, so length counts too.
  const tokens = tokensOf(prose);
  return tokens.length < STUB_WORDS && tokens.join("").length < STUB_WORDS * 6;
}

/** Documents that are not searched, though they lie where a markdown file would be a runbook. */
function passedOver(committed: string[], searched: PageFile[], paths: PathRules): string[] {
  const known = new Set(searched.map(({ path }) => path));
  return committed.filter(
    (path) =>
      (isPage(path) || OTHER_DOCUMENT.test(path)) &&
      !known.has(path) &&
      !path.includes("node_modules/") &&
      !paths.whyUnreadable(path) &&
      paths.isRunbook(posix.join(posix.dirname(path), "page.md")) &&
      !(path.endsWith(".md") && !paths.isRunbook(path)),
  );
}
