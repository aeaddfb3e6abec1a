// Picks the incident's start from its keys and prose. A wrong start hides the commit that matters, so an ambiguous time
// is ignored.
import { isStartKey, START_KEYS } from "./keys.ts";
import type { Pair } from "./pairs.ts";
import { momentsIn, SKEW_MS } from "./time.ts";
import { namesTrouble, type Topic, topicOf } from "./topic.ts";

const DAY_MS = 86_400_000;
/** An older time counts only if its clause or key names trouble. */
const RECENT_MS = 2 * DAY_MS;
const MONTH_MS = 30 * DAY_MS;
const YEAR_MS = 365 * DAY_MS;
const CLAUSE_CHARS = 200;
/** A cheap prefilter, since most lines hold no time. */
const MAY_HOLD_TIME = /\d(?::\d|\s?[ap]m|\d{9})/i;

const CLAUSE_END = /[.!?;](?:\s|$)|, |\s(?:and(?! \w+ed since)|but|because|though|although|so|[-–—|])\s/i;

interface Mention {
  time: number;
  topic: Topic;
}

/** The earliest time of the most reliable kind, in ISO 8601. Without `now`, ages are not checked. */
export function startOf(allPairs: Pair[], text: string, now: number | null): string | null {
  const pairs = allPairs.filter(([, value]) => MAY_HOLD_TIME.test(value));
  const isWithin = (age: number) => (time: number) => now === null || (time <= now + SKEW_MS && now - time <= age);
  const zoned = ([key, value]: Pair): string => (/\butc\b/.test(key) ? `${spaced(value)} UTC` : spaced(value));
  const timesOf = (isKey: (key: string) => boolean): number[] =>
    pairs.filter(([key]) => isKey(key)).flatMap((pair) => momentsIn(zoned(pair), now)[0]?.time ?? []);
  const [started = [], detected = [], ...dated] = START_KEYS.map(timesOf);
  // Any other key, such as a form's question, is read as the sentence "<key> at <value>".
  const answers = pairs.filter(([key]) => !isStartKey(key)).map((pair) => `${pair[0]} at ${zoned(pair)}`);
  const lines = [
    ...spaced(text)
      .replace(/\?\**\s+/g, " at ")
      .split("\n"),
    ...answers,
  ];
  const mentions = lines.filter((line) => MAY_HOLD_TIME.test(line)).flatMap((line) => mentionsIn(line, now));
  const told = (wanted: Topic): number[] => mentions.filter(({ topic }) => topic === wanted).map(({ time }) => time);
  const times = [
    started.filter(isWithin(Number.POSITIVE_INFINITY)),
    detected.filter(isWithin(MONTH_MS)),
    told("trouble").filter(isWithin(MONTH_MS)),
    ...[told("unstated"), ...dated].map((kind) => kind.filter(isWithin(RECENT_MS))),
    timesOf((key) => isStartKey(key) && namesTrouble(key.replace(/[_-]/g, " "))).filter(isWithin(MONTH_MS)),
    ...[detected, told("trouble")].map((kind) => kind.filter(isWithin(YEAR_MS))),
  ].find((kind) => kind.length > 0);
  return times ? new Date(times.reduce((a, b) => Math.min(a, b))).toISOString() : null;
}

/** Chat tools and date formatters write no-break spaces. */
function spaced(text: string): string {
  return text.replace(/[^\S\n]+/g, " ");
}

function mentionsIn(line: string, now: number | null): Mention[] {
  return momentsIn(line, now).map(({ time, start, end }, at, all) => {
    const before = line.slice(Math.max(start - CLAUSE_CHARS, all[at - 1]?.end ?? 0), start);
    const after = line.slice(end, Math.min(end + CLAUSE_CHARS, all[at + 1]?.start ?? line.length));
    const lead = (before.split(CLAUSE_END).at(-1) ?? "").replace(/[*_`(]/g, "");
    // In "Since 02:02, checkout fails", the clause goes on after the comma.
    const [rest = ""] = after.replace(/^\W+/, " ").split(CLAUSE_END);
    return { time, topic: topicOf(lead, /^[*_`)]*[.!?;]/.test(after) ? "" : rest) };
  });
}
