import { isRunbookKey } from "./keys.ts";
import type { Pair } from "./pairs.ts";

export interface IncidentLinks {
  links: string[];
  commits: string[];
  runs: number[];
}

/** A URL may hold parentheses only in pairs, and an apostrophe only before a letter or digit. */
const WEB_URL = /https?:\/\/(?:[^\s<>"'`|()[\]]|\([^\s<>"`|()]*\)|'(?=\w)){1,2000}/u;
const PAGE_PATH =
  /(?<![\p{L}\p{M}\w%./@-])[\p{L}\p{M}\w%./-]{1,2000}\.(?:md\.erb|mdx?|markdown|qmd|rst|adoc)\b(?:#[\p{L}\p{M}\w%-]+)?/u;
const ADDRESS = new RegExp(`${WEB_URL.source}|${PAGE_PATH.source}`, "giu");
const TRAILING_PUNCTUATION = /(?<![.,;:!?*。])[.,;:!?*。]+$/;
/** Chinese and Japanese put no space before a path. */
const LEADING_CJK = /^[\u3040-\u9fff]+(?=\w)/;

export const RUNBOOK_WORD = /(?:run|play)[-_ ]?book/i;
/** `[the runbook](target)`, Slack's `<target|the runbook>`, and `runbook_url: target`. */
const CAPTIONED = new RegExp(
  String.raw`\[[^[\]\n]{0,80}${RUNBOOK_WORD.source}[^[\]\n]{0,80}\]\(((?:[^()\n]|\([^()\n]*\)){1,2000})\)`,
  "gi",
);
const SLACK_CAPTIONED = new RegExp(String.raw`<([^\s<>|]+)\|[^<>|]{0,80}${RUNBOOK_WORD.source}`, "gi");
const LABELLED = new RegExp(
  String.raw`(?=[\p{L}\w./])(?<=${RUNBOOK_WORD.source}(?:[-_ ]?(?:url|link))?[^\p{L}\w/]{1,100})([^\s<>"\x60|]+)`,
  "giu",
);

const CHANGE =
  /^https?:\/\/[^/]+\/([\w.-]+\/[\w.-]+)\/(?:(?:commit|pull\/\d+\/commits)\/([\da-f]{7,64})|actions\/runs\/(\d{1,15}))(?!\w)/i;
const SHORTHAND = /(?<![\w./@-])([\w.-]+\/[\w.-]+)@([\da-f]{7,40})(?![\w-])/gi;
const BARE_COMMIT = /\bcommit[\s:=*`]{1,6}([\da-f]{7,40})(?![\w-])/gi;
const PICTURE = /\.(?:png|jpe?g|gif|svg|webp)(?:[?#]|$)/i;

/** Sorts the links in visible text into commits, workflow runs and possible runbooks, the declared ones first. */
export function findLinks(text: string, targets: string[], pairs: Pair[], repository: string | null): IncidentLinks {
  const isOurs = (name = ""): boolean => repository === null || name.toLowerCase() === repository.toLowerCase();
  const fromPairs = pairs.filter(([key]) => isRunbookKey(key)).flatMap(([, value]) => linksInValue(value));
  const all = [...addressesIn(text), ...targets];
  const declared = declaredLinks(text);
  const onRunbookLine = text
    .split("\n")
    .flatMap((line) => addressesIn(/(?:runbook|playbook)[\s*:\]][^\n]*/i.exec(line)?.[0] ?? "").slice(0, 1));

  const links: string[] = [];
  const commits: string[] = [];
  const runs: number[] = [];
  for (const address of new Set([
    ...fromPairs,
    ...all.filter((link) => declared.has(link)),
    ...onRunbookLine,
    ...all,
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

/** The links that the text calls a runbook, in a caption or a label. */
export function declaredLinks(text: string): Set<string> {
  const captured = (pattern: RegExp): string[] => [...text.matchAll(pattern)].map(([, target = ""]) => target);
  return new Set([...captured(CAPTIONED), ...captured(SLACK_CAPTIONED), ...captured(LABELLED).flatMap(linksInValue)]);
}

export function withoutLinks(text: string): string {
  return text.replace(ADDRESS, " ");
}

/** A runbook label's value may also be a bare name or path. */
function linksInValue(value: string): string[] {
  const target = /\]\(([^()]+)\)$/.exec(value)?.[1];
  if (target) return [target];
  const addresses = addressesIn(value);
  return addresses.length === 0 && /^[\w./#-]+$/.test(value) && !/^(?:n\/a|none|-+)$/i.test(value)
    ? [value]
    : addresses;
}

function addressesIn(text: string): string[] {
  return (text.match(ADDRESS) ?? [])
    .map((address) => address.replace(TRAILING_PUNCTUATION, ""))
    .flatMap((address) => (LEADING_CJK.test(address) ? [address, address.replace(LEADING_CJK, "")] : address));
}

function withoutAbbreviations(commits: string[]): string[] {
  const unique = [...new Set(commits.map((commit) => commit.toLowerCase()))];
  const short = new Set(unique.toSorted().filter((commit, at, sorted) => sorted[at + 1]?.startsWith(commit)));
  return unique.filter((commit) => !short.has(commit));
}
