const HOUR_MS = 3_600_000;
/** A time without a date may be of an earlier day, so it counts only if it is this close to now. */
const SAME_DAY_MS = 12 * HOUR_MS;
/** Tolerated clock skew, enough for a missed change to summer time. */
export const SKEW_MS = HOUR_MS;

const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const MONTH = `(?<month>${MONTHS.join("|")})[a-z]{0,6}\\.?`;
const DAY = "(?<day>\\d\\d?)(?:st|nd|rd|th)?";
const YEAR = "(?:,? (?<year>\\d{4}))?";
const WEEKDAY = "(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?";
const DATES = [
  "(?<year>\\d{4})[-/](?<month>\\d\\d)[-/](?<day>\\d\\d)",
  `${DAY} (?:of )?${MONTH}${YEAR}`,
  `${MONTH} ${DAY}${YEAR}`,
].map((date) => `(?:${WEEKDAY},? )?${date}`);
export const HEDGE = "about|around|roughly|approx(?:imately|\\.)?|circa|ca\\.|~";
const DATES_BEFORE = DATES.map((date) => new RegExp(`\\b${date}(?:T|,? (?:(?:at|from|${HEDGE}) ?){0,2})$`, "i"));
const DATES_AFTER = DATES.map((date) => new RegExp(`^\\)?,? (?:on )?${date}\\b`, "i"));
/** Signs of a date or a range in a format that is not parsed. */
const OTHER_DAY = new RegExp(
  `\\b(?:${WEEKDAY}|yesterday|tomorrow|ago|last|next|(?:every|each) (?:day|night|morning)|daily|in ${MONTH}|gestern|hier|ayer|\\d+(?:st|nd|rd|th))\\b|\\d[/.-]\\d+[/.-]\\d|\\d/\\d|\\d日|\\b20\\d\\d\\b|\\d\\W{0,3}$`,
  "i",
);

/** Hours east of UTC. Other abbreviations name several zones: CST, IST, BST. */
const ZONES: Record<string, number> = {
  ...{
    Z: 0,
    UTC: 0,
    GMT: 0,
    WET: 0,
    WEST: 1,
    CET: 1,
    CEST: 2,
    EET: 2,
    EEST: 3,
    MSK: 3,
    SGT: 8,
    HKT: 8,
    JST: 9,
    KST: 9,
  },
  ...{ AEST: 10, AEDT: 11, NZST: 12, NZDT: 13, EDT: -4, EST: -5, MDT: -6, MST: -7, PDT: -7, PST: -8 },
};
const CLOCK = new RegExp(
  "(?<![\\d:])(?<hour>\\d\\d?)(?::(?<minute>\\d\\d)(?::(?<second>\\d\\d)(?:[.,]\\d{1,9})?)?|(?= ?[ap]m)) ?(?<half>[ap]m)?" +
    " ?\\(?(?:(?<base>UTC|GMT)? ?(?<sign>[+-])(?<hours>\\d\\d?)(?::?(?<minutes>\\d\\d))?(?![\\d:])|" +
    `(?<zone>${Object.keys(ZONES).join("|")})\\b(?![+-]))`,
  "gi",
);
const DATE_CHARS = 60;

type TimeFields = Record<string, string | undefined>;

/** A time in milliseconds, and where it is written. */
export interface Moment {
  time: number;
  start: number;
  end: number;
}

/** The times in a line that have a zone. A missing year or date is the latest that is not after `now`, if that is known. */
export function momentsIn(line: string, now: number | null): Moment[] {
  if (/^1\d{9}(?:\d{3})?$/.test(line)) return [{ time: Number(line.padEnd(13, "0")), start: 0, end: line.length }];
  return [...line.matchAll(CLOCK)].flatMap(({ 0: text, index, groups: clock = {} }) => {
    const before = line.slice(Math.max(0, index - DATE_CHARS), index);
    const after = line.slice(index + text.length, index + text.length + DATE_CHARS);
    const leading = DATES_BEFORE.map((date) => date.exec(before)).find(Boolean);
    const trailing = leading ? null : DATES_AFTER.map((date) => date.exec(after)).find(Boolean);
    const date = (leading ?? trailing)?.groups;
    // "14:05-14:30" is a span, not an offset.
    const isSpan = clock.sign === "-" && !clock.second && clock.minutes && !clock.base && !before.endsWith("T");
    const isUnsure = !date && (OTHER_DAY.test(before) || OTHER_DAY.test(`${after}x`) || !(clock.zone ?? clock.base));
    const time = isSpan || isUnsure ? null : timeOf(date, clock, now);
    const [start, end] = [index - (leading?.[0].length ?? 0), index + text.length + (trailing?.[0].length ?? 0)];
    return time === null ? [] : [{ time, start, end }];
  });
}

/** The first time in `text` that has a whole date, in milliseconds. */
export function parseMoment(text: string): number | null {
  return momentsIn(text, null)[0]?.time ?? null;
}

function timeOf(date: TimeFields | undefined, clock: TimeFields, now: number | null): number | null {
  if (date?.year) return timeOn(Number(date.year), monthOf(date), Number(date.day), clock);
  if (now === null) return null;
  const near = [1, 0, -1].map((step) => {
    if (date) return timeOn(new Date(now).getUTCFullYear() + step, monthOf(date), Number(date.day), clock);
    const day = new Date(now + step * 24 * HOUR_MS);
    return timeOn(day.getUTCFullYear(), day.getUTCMonth(), day.getUTCDate(), clock);
  });
  return near.find((time) => time !== null && time <= now + SKEW_MS && (date || now - time <= SAME_DAY_MS)) ?? null;
}

function monthOf({ month = "" }: TimeFields): number {
  return /^\d/.test(month) ? Number(month) - 1 : MONTHS.indexOf(month.toLowerCase());
}

function timeOn(year: number, month: number, day: number, clock: TimeFields): number | null {
  const part = (name: string): number => Number(clock[name] ?? 0);
  const hour = clock.half ? (part("hour") % 12) + (/p/i.test(clock.half) ? 12 : 0) : part("hour");
  const local = new Date(Date.UTC(year, month, day, hour, part("minute"), part("second")));
  const exists = local.getUTCMonth() === month && local.getUTCHours() === hour && part("second") < 60;
  // Go writes a time that is not set as the year 1, and others as 1970.
  if (!exists || year <= 1970 || part("hours") > 14) return null;
  const offset = (clock.sign === "-" ? -1 : 1) * (part("hours") + part("minutes") / 60);
  return local.getTime() - Math.round((ZONES[clock.zone?.toUpperCase() ?? ""] ?? offset) * HOUR_MS);
}
