import { unescape as decode } from "node:querystring";
import { RUNBOOK_WORD } from "../incident/links.ts";
import { EXTENSION } from "./formats.ts";
import { INDEX_PAGE, type Page } from "./page.ts";
import type { Runbook } from "./runbook.ts";
import { alertNamesIn, isAlertName, splitWords, squash } from "./words.ts";

/** A linked page, and the runbook in it if the link says which. */
export interface Linked {
  page: Page;
  runbook: Runbook | undefined;
  /** The link is labelled as a runbook, or its URL looks like one. Otherwise only its last segments match. */
  sure: boolean;
}

const REPOSITORY_PAGE = /\/(?:blob|tree|wikis?)\//;
/** Docsify puts the path after the `#`, and the anchor in the query: `/#/db/pool?id=fix`. */
const HASH_ROUTE = /(?:\/index\.html)?(?:\?[^#]*)?#!?(\/[^?#]*)(?:\?id=([^&]*))?/;
const NOT_A_DOCUMENT =
  /grafana[^/]*\/d\/|\/d(?:-solo)?\/[^/]+\/|\/(?:dashboards?|graph|explore|monitors|issues|pull|commits?|actions|compare)\//i;

/** Maps a link to the pages that fit it best. `declared` means that the incident calls the link a runbook. */
export function linkResolver(pages: Page[]): (link: string, declared: boolean) => Linked[] {
  const bySlug = new Map<string, { page: Page; segments: string[] }[]>();
  for (const page of pages) {
    for (const segments of page.addresses.map(segmentsOf)) {
      const slug = slugOf(segments.at(-1));
      const others = bySlug.get(slug) ?? [];
      others.push({ page, segments });
      bySlug.set(slug, others);
    }
  }
  const folders = new Set(pages.flatMap(({ whole }) => whole.path.split("/").slice(0, -1).map(slugOf)));
  return (link, declared) => {
    const [address = "", fragment = ""] = decode(link).replace(HASH_ROUTE, "$1#$2").split("#");
    const location = address.split("?")[0] ?? "";
    const path = location.replace(/^[a-z]+:\/\/[^/]*/i, "");
    const segments = segmentsOf(path);
    if (!declared && NOT_A_DOCUMENT.test(location) && !EXTENSION.test(path)) return [];
    const isRunbookLink = declared || RUNBOOK_WORD.test(location);
    const parent = slugOf(segments.at(-2));
    const fits = (bySlug.get(slugOf(segments.at(-1))) ?? [])
      .map(({ page, segments: own }) => ({ page, own, shared: commonSuffixLength(segments, own) }))
      .filter(({ page, own, shared }) => {
        // Nearly every folder has a README, so its name alone says too little.
        const isReadme = page.whole.isDocumentation && /(?:^|\/)readme\.[^/]*$/i.test(page.whole.path);
        if (isReadme && shared < 2 && !(path === location && shared > 0 && shared === segments.length)) return false;
        if (own.length === 0) return declared && segments.length === 0;
        if (shared > 1 || isDistinctive(own.at(-1) ?? "") || (path === location && shared === segments.length))
          return true;
        // A generic slug such as /redis may belong to another site, or to another folder of this collection.
        return isRunbookLink && (!folders.has(parent) || own.map(slugOf).includes(parent));
      });
    const best = Math.max(...fits.map(({ shared }) => shared));
    const found = fits
      .filter(({ shared }) => shared === best)
      .map(({ page, own, shared }) => {
        const inRepository = path === location || (REPOSITORY_PAGE.test(path) && shared === own.length);
        const namesAlert = own.slice(-1).some((slug) => isAlertName(slug) && !slug.includes("-"));
        const sure = isRunbookLink || (inRepository && !page.whole.isDocumentation) || namesAlert;
        return { page, runbook: runbookAt(page, fragment), sure };
      });
    const elsewhere = isRunbookLink || (EXTENSION.test(path) && isDistinctive(fragment));
    if (found.length > 0 || fragment === "" || !elsewhere) return found;
    // A site may publish a long file under another name, so match by the anchor alone.
    return pages
      .map((page) => ({
        page,
        sure: isRunbookLink || path === location || REPOSITORY_PAGE.test(path),
        runbook: page.runbooks.find((entry) => entry.anchor !== null && hasName(entry, fragment)),
      }))
      .filter(({ runbook }) => runbook !== undefined);
  };
}

function segmentsOf(path: string): string[] {
  const segments = path.split("/").filter((segment) => squash(segment) !== "");
  const last = segments.pop()?.replace(EXTENSION, "");
  return last === undefined || INDEX_PAGE.test(last) ? segments : [...segments, last];
}

/** Site generators drop the number that orders a page: `02-disk-full`. */
function slugOf(segment: string | undefined): string {
  return squash((segment ?? "").replace(/^\d{1,2}[-_.](?=\D)/, ""));
}

function commonSuffixLength(one: string[], other: string[]): number {
  let count = 0;
  while (count < Math.min(one.length, other.length) && slugOf(one.at(-1 - count)) === slugOf(other.at(-1 - count)))
    count++;
  return count;
}

function isDistinctive(slug: string): boolean {
  return isAlertName(slug) || splitWords(slug).length > 2;
}

function hasName(runbook: Runbook, fragment: string): boolean {
  const wanted = squash(fragment);
  return [...runbook.names, ...alertNamesIn(runbook.title)].some((name) => name !== "" && squash(name) === wanted);
}

function runbookAt({ whole, runbooks }: Page, fragment: string): Runbook | undefined {
  if (runbooks[0] === whole) return whole;
  const anchor = fragment.toLowerCase().replace(/^user-content-/, "");
  return (
    runbooks.find((entry) => entry.headings.some((heading) => heading.anchor === anchor || heading.id === fragment)) ??
    runbooks.find((entry) => hasName(entry, fragment))
  );
}
