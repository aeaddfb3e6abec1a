export const SEVERITIES = ["fatal", "error", "warning", "other"] as const;
export type Severity = (typeof SEVERITIES)[number];

const FATAL =
  /fatal|panic|\bcrit(?:ical)?\b|\bemerg|segfault|segmentation fault|sig(?:segv|abrt|kill)|out ?of ?memory|oom.?kill|\bkilled\b|no space left|##\[error\]|^F\d{4} /i;
const ERROR =
  /error(?!s?"?[=:] ?(?:0|null|false|nil|""))|exception|traceback|fail(?!(?:ed|ures)"?[=:] ?0)|\berr\b|severe|refused|denied|timed out|^E\d{4} |(?:status\w{0,5}"?[=: ] ?|" )5\d\d\b/i;
const WARNING = /warn|^W\d{4} /i;
/** Most lines are none of these, and one search says so. */
const ANY = new RegExp([FATAL, ERROR, WARNING].map((pattern) => pattern.source).join("|"), "i");

export function severityOf(line: string): Severity {
  if (!ANY.test(line)) return "other";
  if (FATAL.test(line)) return "fatal";
  return ERROR.test(line) ? "error" : "warning";
}

/** Where in a long line its trouble is named, or -1. */
export function troubleAt(line: string): number {
  const fatal = line.search(FATAL);
  return fatal >= 0 ? fatal : line.search(ERROR);
}
