import { labelledAlert } from "../incident/alert.ts";
import type { Page } from "./page.ts";
import type { Query } from "./query.ts";
import type { Runbook } from "./runbook.ts";
import { alertNamesIn, identifiers, isAlertName, squash } from "./words.ts";

export interface Named {
  runbooks: Runbook[];
  why: string;
  /** They have the name only in their text. */
  inText?: true;
  /** If no name matched: runbooks whose names the body mentions, perhaps only to rule them out. */
  mentions: { name: string; runbook: Runbook }[];
}

interface Candidate {
  name: string;
  /** The incident states it as the alert's name, so a heading or a tag may match it too. */
  stated?: true;
  /** It is only a word of the title. */
  word?: true;
}

/** Tries each candidate for the alert's name in turn, and returns the runbooks that have the first known one. */
export function nameResolver(pages: Page[]): (query: Query) => Named {
  const runbooks = pages.flatMap((page) => page.runbooks);
  const own = byName(runbooks, ({ names }) => names.flatMap(spellings));
  const split = pages.filter((page) => page.runbooks[0] !== page.whole).map(({ whole }) => whole);
  const longFiles = byName(split, ({ names }) => names);
  let inner: typeof own | undefined;
  return (query) => {
    const alert = query.alert ?? labelledAlert(`${query.title}\n${query.body}`);
    const names = candidates(query.title, alert);
    for (const { name, stated, word } of names) {
      const matches = [...(own.get(squash(name)) ?? [])].filter((runbook) => !word || hasAlertName(runbook, name));
      if (matches.length > 0)
        return { runbooks: matches, why: `it is named after ${stated ? "the alert " : ""}${name}`, mentions: [] };
      if (!stated) continue;
      const files = longFiles.get(squash(name));
      if (files) return { runbooks: [...files], why: `it is named after the alert ${name}`, mentions: [] };
      inner ??= byName(runbooks, ({ headings, tags }) =>
        [...headings.map(({ text }) => text), ...tags].flatMap(spellings),
      );
      const within = inner.get(squash(name));
      if (within) return { runbooks: [...within], why: `a heading or tag in it names the alert ${name}`, mentions: [] };
    }
    for (const { name } of names.filter(({ name, stated }) => stated && isAlertName(name) && /^[\w-]+$/.test(name))) {
      const whole = new RegExp(`(?<![A-Za-z\\d])${name}(?![A-Za-z\\d])`);
      const holders = runbooks.filter(({ lines }) => lines.some((line) => whole.test(line)));
      if (holders.length > 0)
        return { runbooks: holders, why: `its text names the alert ${name}`, inText: true, mentions: [] };
    }
    // Once the alert is known, another name in the body is a state or a neighbour, such as NodeNotReady.
    const inBody = alert ? [] : alertNamesIn(query.body);
    const mentions = [...new Set(inBody)].flatMap((name) =>
      [...(own.get(squash(name)) ?? [])].map((runbook) => ({ name, runbook })),
    );
    return { runbooks: [], why: "", mentions };
  };
}

/** A name in the text is sure if one page has it, and that is not another alert's runbook with a "see also". */
export function isDoubtful({ runbooks, inText }: Named): boolean {
  if (!inText) return false;
  const isAnothers = ({ names }: Runbook): boolean => names.flatMap(alertNamesIn).some((name) => !name.includes("-"));
  return new Set(runbooks.map(({ path }) => path)).size > 1 || runbooks.some(isAnothers);
}

/** `targetdown` in a title matches TargetDown, but `elasticsearch` does not match the page about that service. */
function hasAlertName({ names }: Runbook, word: string): boolean {
  return names
    .flatMap(spellings)
    .some((name) => squash(name) === squash(word) && isAlertName(name.replaceAll(" ", "_")));
}

/** `Alert: Disk full`, `02-disk-full` and `DiskFull (critical)` all match the name DiskFull. */
function spellings(name: string): string[] {
  const bare = name.replace(/^\d+\W+|^(?:alert|runbook)(?: name| rule)?\W+|\W(?:alert|runbook)$| \([^()]*\)$/gi, "");
  return /[^\w-]/.test(name) ? [name, bare, ...alertNamesIn(name)] : [name, bare];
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

/** Candidates for the alert's name, likeliest first. */
function candidates(title: string, alert: string | undefined): Candidate[] {
  const inTitle = alertNamesIn(title);
  const stated = [...(alert ? [alert] : []), ...inTitle.filter((token) => !token.includes("-"))];
  const guessed = [title.replace(/\[[^[\]]*\]|\([^()]*\)/g, "").trim(), ...phrases(title), ...inTitle];
  return [
    ...[...new Set(stated)].map((name): Candidate => ({ name, stated: true })),
    ...[...new Set(guessed)].map((name) => ({ name })),
    ...[...new Set(identifiers(title))].map((name): Candidate => ({ name, word: true })),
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
