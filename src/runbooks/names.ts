import type { Runbook } from "./runbook.ts";
import type { Query } from "./search.ts";
import { identifiers, isAlertName, splitWords, squash } from "./words.ts";

export interface Named {
  runbook: Runbook;
  alert: string;
  /** True if the runbook bears the name, false if only one of its headings does. */
  own: boolean;
}

/** Finds the runbooks that bear the first of the incident's alert names that any of them bears. */
export function nameResolver(runbooks: Runbook[]): (query: Query) => Named[] {
  const own = byName(runbooks, ({ names }) => names.flatMap(withAlertsIn));
  const inHeading = byName(runbooks, ({ headings, context }) => [
    ...headings.flatMap(({ text }) => withAlertsIn(text)),
    ...context.filter((tag) => /^\w+$/.test(tag) && isAlertName(tag)),
  ]);
  return (query) => {
    for (const { alert, stated } of candidates(query)) {
      const key = squash(alert);
      const found = own.get(key) ?? (stated ? inHeading.get(key) : undefined);
      if (found) return [...found].map((runbook) => ({ runbook, alert, own: own.has(key) }));
    }
    return [];
  };
}

function withAlertsIn(name: string): string[] {
  return [
    name,
    name.replace(/^\d+\W+|^(?:alert|runbook)(?: name)?\W+|\W(?:alert|runbook)$/gi, ""),
    ...identifiers(name).filter(isAlertName),
  ];
}

function byName(runbooks: Runbook[], namesOf: (runbook: Runbook) => string[]): Map<string, Set<Runbook>> {
  const map = new Map<string, Set<Runbook>>();
  for (const runbook of runbooks) {
    for (const key of new Set(namesOf(runbook))) map.set(squash(key), (map.get(squash(key)) ?? new Set()).add(runbook));
  }
  map.delete("");
  return map;
}

/** What may be the alert's name, surest first. Only a name that is `stated` as one may match a mere heading. */
function candidates({ title, body, alert }: Query): { alert: string; stated: boolean }[] {
  const labelled = [...`${title}\n${body}`.matchAll(/\balert[_ ]?name\W{1,6}(\w[\w.-]*)/gi)].map(
    (match) => match[1] ?? "",
  );
  const inTitle = identifiers(title);
  const stated = [alert ?? "", ...labelled, ...inTitle.filter(isAlertName)];
  const guessed = [
    title.replace(/\[[^[\]]*\]|\([^()]*\)/g, "").trim(),
    ...phrases(title),
    ...inTitle.filter((token) => token.length >= 16 && !token.includes("-")),
    ...identifiers(body).filter(isAlertName),
  ];
  return [...stated.map((alert) => ({ alert, stated: true })), ...guessed.map((alert) => ({ alert, stated: false }))];
}

/** Runs of three words or more, longest first, for a name typed with spaces. */
function phrases(title: string): string[] {
  const words = title.split(/\s+/, 40);
  const runs: string[] = [];
  for (let length = Math.min(words.length, 9); length >= 3; length--) {
    for (let start = 0; start + length <= words.length; start++)
      runs.push(words.slice(start, start + length).join(" "));
  }
  return runs.filter((run) => splitWords(run).length >= 3);
}
