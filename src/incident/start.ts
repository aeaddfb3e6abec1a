// A time is the start by what is said of it and by its age. A wrong start hides the commit that matters, so a time in
// doubt gives none.
import { isStartKey, START_KEYS } from "./keys.ts";
import type { Pair } from "./pairs.ts";
import { HEDGE, momentsIn, SKEW_MS } from "./time.ts";

const DAY_MS = 86_400_000;
const RECENT_MS = 30 * DAY_MS;
const YEAR_MS = 365 * DAY_MS;
const CLAUSE_CHARS = 200;
/** Most lines hold no time, and one cheap search says so. */
const MAY_HOLD_TIME = /\d(?::\d|\s?[ap]m|\d{9})/i;

/** The incident, or that it was noticed. */
const TROUBLE =
  "(?:fail|error|crash|alert|alarm|fir(?:ed|ing)|trigger|outage|incident|impact|degrad|broke|break|slow|spik|stuck|hang|" +
  "time[ds]? ?out|timing out|unavailab|unreachab|unhealthy|unable|refus|reject|oom|drop|complain|report|notic|paged|" +
  "problem|symptom|latenc|onset)\\w*|down|cannot|can['’]t|[45](?:\\d\\d|xx)s?|first (?:seen|event|occur\\w+)|stopped \\w+ing|" +
  "(?:not|\\w+n['’]t) (?:been )?(?:work|respond|load|ready)\\w*|(?:started|began) (?:to \\w+|\\w+ing)|" +
  "(?:it|this|that|they)(?: all)? (?:start(?:ed|s)?|beg[ai]ns?)|^\\W*(?:started|began|starting|beginning|active|opened)";
/** A steady state or a change. */
const BACKGROUND =
  "(?:deploy|releas|upgrad|migrat|merg|install|creat|enabl|configur|schedul|renew|rotat)(?:e|ed)?|maintenance|" +
  "runs?|running|ran|us(?:ed|ing)|stable|fine|healthy|unchanged|live|in (?:place|production)|customer|member|valid|" +
  "(?:been|is|are|['’]re) (?:on|up)|v?\\d+\\.\\d+(?![\\d.]*\\s?(?:%|m?s\\b))|version|(?<!no )logs?(?! [io]n)|graph|screenshot|" +
  "(?:no|without|not had|never)(?: \\w+)? (?:errors?|incidents?|alerts?|problems?|outages?|failures?)";
const TOPIC = new RegExp(`(?<![\\w-])(?:(?<background>${BACKGROUND})|${TROUBLE})(?![\\w-])`, "gi");
/** The end of the incident, a later moment in it, or another one. */
const OTHER_TIME =
  /\b(?:resolved|recovered|restored|fixed|ended|cleared|updated|until|latest|previous(?:ly)?|similar|last (?!night|week)\w+|still \w+ (?:at|as))\b/i;
const SINCE = /\b(?:since|from|starting|beginning|seit|depuis|desde)\b(?=(?: \S+){0,3} ?$)/i;
/** Without one of these before it, a time is a log line's own. */
const LEAD_IN = new RegExp(
  `(?:\\b(?:at|on|of|after|before|between|since|from|starting|beginning|began|started|opened|seit|depuis|desde)|${HEDGE}) ?$`,
  "i",
);
const CLAUSE_END = /[.!?;](?:\s|$)|, |\s(?:and|but|when|while|because|though|although|so|[-–—|])\s/i;

type Topic = "trouble" | "background" | "unstated";

interface Mention {
  time: number;
  topic: Topic;
}

/** The earliest time of the surest kind, in ISO 8601. Without `now`, no time is too old or still to come. */
export function startOf(allPairs: Pair[], text: string, now: number | null): string | null {
  const pairs = allPairs.filter(([, value]) => MAY_HOLD_TIME.test(value));
  const isWithin = (age: number) => (time: number) => now === null || (time <= now + SKEW_MS && now - time <= age);
  const zoned = ([key, value]: Pair): string => (/\butc\b/.test(key) ? `${spaced(value)} UTC` : spaced(value));
  const [started = [], detected = [], ...dated] = START_KEYS.map((isKey) =>
    pairs.filter(([key]) => isKey(key)).flatMap((pair) => momentsIn(zoned(pair), now)[0]?.time ?? []),
  );
  // A form's question or any other key says what its value is, as a sentence would.
  const answers = pairs.filter(([key]) => !isStartKey(key)).map((pair) => `${pair[0]} at ${zoned(pair)}`);
  const lines = [
    ...spaced(text)
      .replace(/\?\**\s+/g, " at ")
      .split("\n"),
    ...answers,
  ];
  const mentions = lines.filter((line) => MAY_HOLD_TIME.test(line)).flatMap((line) => mentionsIn(line, now));
  const told = (wanted: Topic): number[] => mentions.filter(({ topic }) => topic === wanted).map(({ time }) => time);
  const recent = [detected, told("trouble"), told("unstated"), ...dated];
  const times = [
    started.filter(isWithin(Number.POSITIVE_INFINITY)),
    ...recent.map((kind) => kind.filter(isWithin(RECENT_MS))),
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

/** The telling word that is nearest before the time decides, or else the first after it. */
function topicOf(lead: string, rest: string): Topic {
  if (!LEAD_IN.test(lead) || OTHER_TIME.test(lead)) return "background";
  const since = SINCE.exec(lead);
  // In "errors since the deploy at 02:02", the deploy is not the topic.
  const subject = lead.slice(0, since?.index);
  const isFronted = subject.trim().split(/\s+/).length <= 2;
  const following = isFronted && !OTHER_TIME.test(rest) ? rest : "";
  const word = [...subject.matchAll(TOPIC)].at(-1) ?? [...following.matchAll(TOPIC)][0];
  if (word) return word.groups?.background ? "background" : "trouble";
  return since ? "unstated" : "background";
}
