import { isRunbookKey } from "./keys.ts";
import type { Pair } from "./pairs.ts";

export interface IncidentLinks {
  links: string[];
  commits: string[];
  runs: number[];
}

const ADDRESS = /https?:\/\/[^\s<>"`|\]]+|(?<![\w./:@-])[\w./-]+\.(?:mdx?|markdown)\b(?:#[\p{L}\d_-]+)?/giu;
const CHANGE =
  /^https?:\/\/[^/]+\/([\w.-]+\/[\w.-]+)\/(?:(?:commit|pull\/\d+\/commits)\/([\da-f]{7,64})|actions\/runs\/(\d{1,15}))(?!\w)/i;
const SHORTHAND = /(?<![\w./@-])([\w.-]+\/[\w.-]+)@([\da-f]{7,40})(?![\w-])/gi;
const BARE_COMMIT = /\bcommit[\s:=*`]{1,6}([\da-f]{7,40})(?![\w-])/gi;
const PICTURE = /\.(?:png|jpe?g|gif|svg|webp)(?:[?#]|$)/i;

/** Sorts the addresses in visible text into commits, workflow runs and possible runbooks. */
export function findLinks(text: string, targets: string[], pairs: Pair[], repository: string | null): IncidentLinks {
  const isOurs = (name = ""): boolean => repository === null || name.toLowerCase() === repository.toLowerCase();
  const declared = pairs.filter(([key]) => isRunbookKey(key)).flatMap(([, value]) => declaredIn(value));
  const named = text
    .split("\n")
    .flatMap((line) => addressesIn(/(?:runbook|playbook)[\s*:\]][^\n]*/i.exec(line)?.[0] ?? "").slice(0, 1));

  const captioned = [...text.matchAll(/\[[^[\]\n]{0,80}(?:runbook|playbook)[^[\]\n]{0,80}\]\(([^()\n]+)\)/gi)];

  const links: string[] = [];
  const commits: string[] = [];
  const runs: number[] = [];
  for (const address of new Set([
    ...declared,
    ...captioned.map((match) => match[1] ?? ""),
    ...named,
    ...addressesIn(text),
    ...targets,
  ])) {
    const [change, name, commit, run] = CHANGE.exec(address) ?? [];
    if (!change && !PICTURE.test(address) && !address.startsWith("#")) links.push(address);
    if (commit && isOurs(name)) commits.push(commit);
    if (run && isOurs(name)) runs.push(Number(run));
  }
  for (const [, name, commit = ""] of text.matchAll(SHORTHAND)) if (isOurs(name)) commits.push(commit);
  for (const [, commit = ""] of text.matchAll(BARE_COMMIT)) if (/[a-f]/i.test(commit)) commits.push(commit);
  return { links, commits: withoutAbbreviations(commits), runs: [...new Set(runs)] };
}

function declaredIn(value: string): string[] {
  const target = /\]\(([^()]+)\)$/.exec(value)?.[1];
  if (target) return [target];
  const addresses = addressesIn(value);
  return addresses.length === 0 && /^[\w./#-]+$/.test(value) && !/^(?:n\/a|none|-+)$/i.test(value)
    ? [value]
    : addresses;
}

function addressesIn(text: string): string[] {
  return (text.match(ADDRESS) ?? []).map((address) => {
    // The sentence's punctuation and a bracket that the address did not open are not part of it.
    let unopened = address.split(")").length - address.split("(").length;
    let end = address.length;
    while (/[.,;:!?*'。]/.test(address.charAt(end - 1)) || (address[end - 1] === ")" && unopened-- > 0)) end--;
    return address.slice(0, end);
  });
}

function withoutAbbreviations(commits: string[]): string[] {
  const unique = [...new Set(commits.map((commit) => commit.toLowerCase()))];
  const short = new Set(unique.toSorted().filter((commit, at, sorted) => sorted[at + 1]?.startsWith(commit)));
  return unique.filter((commit) => !short.has(commit));
}
