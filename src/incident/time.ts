const MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split(" ");
const MONTH = `(?<month>${MONTHS.join("|")})[a-z]{0,6}\\.?`;
const DAY = "(?<day>\\d\\d?)(?:st|nd|rd|th)?";
const CLOCK = "(?<hour>\\d\\d?):(?<minute>\\d\\d)(?::(?<second>\\d\\d)(?:[.,]\\d{1,9})?)? ?(?<half>[ap]m)?";
// Other abbreviations name several zones: CST, IST, BST.
const ZONE =
  " ?\\(?(?:(?:UTC|GMT)? ?(?<sign>[+-])(?<hours>\\d\\d?)(?::?(?<minutes>\\d\\d))?(?![\\d:])|(?:Z|UTC|GMT)\\b(?![+-]))";
const FORMATS = [
  "(?<year>\\d{4})[-/](?<month>\\d\\d)[-/](?<day>\\d\\d)",
  `${DAY} ${MONTH},? (?<year>\\d{4})`,
  `${MONTH} ${DAY},? (?<year>\\d{4})`,
].map((date) => new RegExp(`\\b${date}(?:T|,? (?:at )?)${CLOCK}${ZONE}`, "i"));

/** The moment in `text`, in milliseconds. Null unless it has a year, a month that cannot be a day, and a zone. */
export function parseMoment(text: string): number | null {
  if (/^1\d{9}(?:\d{3})?$/.test(text)) return Number(text.padEnd(13, "0"));
  const found = FORMATS.map((format) => format.exec(text)?.groups).find(Boolean);
  if (!found) return null;
  const part = (name: string): number => Number(found[name] ?? 0);
  const month = /^\d/.test(found.month ?? "") ? part("month") - 1 : MONTHS.indexOf(found.month?.toLowerCase() ?? "");
  const hour = found.half ? (part("hour") % 12) + (/p/i.test(found.half) ? 12 : 0) : part("hour");
  const local = new Date(Date.UTC(part("year"), month, part("day"), hour, part("minute"), part("second")));
  const exists = local.getUTCMonth() === month && local.getUTCHours() === hour && part("second") < 60;
  // Go writes a time that is not set as the year 1, and others as 1970.
  if (!exists || part("year") <= 1970 || part("hours") > 14) return null;
  // "14:05-14:30" is a span, not an offset.
  if (found.sign === "-" && found.second === undefined && found.minutes && !/UTC|GMT|\dT\d/i.test(text)) return null;
  return local.getTime() - (found.sign === "-" ? -1 : 1) * (part("hours") * 60 + part("minutes")) * 60_000;
}
