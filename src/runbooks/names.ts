import type { Query } from "./query.ts";
import { INDEX_PAGE, type Page, type Runbook, stemOf } from "./runbook.ts";
import { identifiers, isAlertName, squash } from "./words.ts";

export interface Named {
  runbooks: Runbook[];
  why: string;
}

/** A name, and whether the incident gives it as its alert's. A guess may match neither a heading nor a folder's page. */
interface Candidate {
  name: string;
  stated: boolean;
}

/** `alertname = Disk full`, up to the next label or the line's end. */
const LABEL = /\balert[_ ]?name\W{1,6}([\w.-]{1,200}(?: (?![\w.-]+[:=])[\w.-]{1,50}){0,9})/gi;

/** Finds the runbooks that bear the first of the incident's alert names that any of them bears. */
export function nameResolver(pages: Page[]): (query: Query) => Named {
  const runbooks = pages.flatMap((page) => page.runbooks);
  const own = byName(runbooks, ({ names }) => names.flatMap(spellings));
  const split = pages.filter((page) => page.runbooks[0] !== page.whole).map(({ whole }) => whole);
  const longFiles = byName(split, ({ names }) => names);
  let inner: typeof own | undefined;
  return (query) => {
    for (const { name, stated } of candidates(query)) {
      const bearers = [...(own.get(squash(name)) ?? [])].filter((runbook) => stated || !isFolderPage(runbook, name));
      if (bearers.length > 0)
        return { runbooks: bearers, why: `it is named after ${stated ? "the alert " : ""}${name}` };
      if (!stated) continue;
      const files = longFiles.get(squash(name));
      if (files) return { runbooks: [...files], why: `it is named after the alert ${name}` };
      inner ??= byName(runbooks, ({ headings, tags }) =>
        [...headings.map(({ text }) => text), ...tags].flatMap(spellings),
      );
      const mentions = inner.get(squash(name));
      if (mentions) return { runbooks: [...mentions], why: `a heading or tag in it names the alert ${name}` };
    }
    return { runbooks: [], why: "" };
  };
}

/** `kube-state-metrics` in a title is a service, not a call for the front page of its folder. */
function isFolderPage({ path, anchor }: Runbook, name: string): boolean {
  return anchor === null && INDEX_PAGE.test(stemOf(path)) && /[ -]/.test(name) && !isAlertName(name);
}

/** `Alert: Disk full`, `02-disk-full` and `DiskFull (critical)` all bear the name DiskFull. */
function spellings(name: string): string[] {
  const bare = name.replace(/^\d+\W+|^(?:alert|runbook)(?: name)?\W+|\W(?:alert|runbook)$| \([^()]*\)$/gi, "");
  return /[^\w-]/.test(name) ? [name, bare, ...identifiers(name).filter(isAlertName)] : [name, bare];
}

function byName(runbooks: Runbook[], namesOf: (runbook: Runbook) => string[]): Map<string, Set<Runbook>> {
  const map = new Map<string, Set<Runbook>>();
  for (const runbook of runbooks) {
    for (const key of [...new Set(namesOf(runbook))].map(squash))
      map.set(key, (map.get(key) ?? new Set()).add(runbook));
  }
  map.delete("");
  return map;
}

/** What may be the alert's name, surest first. */
function candidates({ title, body, alert }: Query): Candidate[] {
  const labelled = [...`${title}\n${body}`.matchAll(LABEL)].map((match) => match[1] ?? "");
  const declared = alert ? [alert] : labelled.flatMap((value) => [value, ...identifiers(value).filter(isAlertName)]);
  const inTitle = identifiers(title);
  const stated = [...declared, ...inTitle.filter((token) => isAlertName(token) && !token.includes("-"))];
  const guessed = [
    title.replace(/\[[^[\]]*\]|\([^()]*\)/g, "").trim(),
    ...phrases(title),
    ...inTitle.filter((token) => isAlertName(token) || /^[a-z]{14,}$/i.test(token)),
    // Once the alert is known, another name in the body is a state or a neighbour, such as NodeNotReady.
    ...(declared.length > 0 ? [] : identifiers(body).filter(isAlertName)),
  ];
  return [
    ...[...new Set(stated)].map((name) => ({ name, stated: true })),
    ...[...new Set(guessed)].map((name) => ({ name, stated: false })),
  ];
}

/** Runs of three words or more, longest first, for a name typed with spaces. */
function phrases(title: string): string[] {
  const words = title.split(/\s+/, 40).filter((word) => squash(word) !== "");
  const runs: string[] = [];
  for (let length = Math.min(words.length, 9); length >= 3; length--) {
    for (let start = 0; start + length <= words.length; start++)
      runs.push(words.slice(start, start + length).join(" "));
  }
  return runs;
}
