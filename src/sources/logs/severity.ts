export const SEVERITIES = ["fatal", "error", "warning", "other"] as const;
export type Severity = (typeof SEVERITIES)[number];

const FATAL =
  /fatal|panic|\bcrit(?:ical)?\b(?!"?[=:] ?(?:0|false)\b)|\bemerg|segfault|segmentation fault|sig(?:segv|abrt|kill)|out ?of ?memory|oom.?kill|\bkilled\b|no space left|##\[error\]|^F\d{4} /i;
const ERROR =
  /error(?!s?"?[=:] ?(?:0|null|false|nil|""))|exception|traceback|fail(?!(?:ed|ures)"?[=:] ?0)|\berr\b|severe|refused|denied|timed out|^E\d{4} |(?:status\w{0,5}"?[=: ] ?|" )5\d\d\b/i;
const WARNING = /warn|^W\d{4} /i;
/** A prefilter: most lines match no severity, and then cost one search. */
const ANY = new RegExp([FATAL, ERROR, WARNING].map((pattern) => pattern.source).join("|"), "i");
/** A structured line's own level, in JSON or logfmt. `severity` comes second, since alert labels use it too. */
const LEVEL_FIELDS = ["level(?:name)?|lvl", "severity"].map(
  (name) =>
    new RegExp(
      String.raw`\b(?:${name})(?:\\?": ?\\?"|="?)(trace|debug|info|notice|warn|err|crit|fatal|panic|emerg)`,
      "i",
    ),
);

export function severityOf(line: string): Severity {
  if (!ANY.test(line)) return "other";
  for (const field of LEVEL_FIELDS) {
    const level = field.exec(line);
    // In `FATAL cannot set level=debug`, the field is part of the message.
    if (level && !/\b(?:FATAL|PANIC|ERROR) /.test(line.slice(0, level.index))) return severityIn(level[1] ?? "");
  }
  return severityIn(line);
}

function severityIn(line: string): Severity {
  if (FATAL.test(line)) return "fatal";
  if (ERROR.test(line)) return "error";
  return WARNING.test(line) ? "warning" : "other";
}

/** Where in a long line its trouble is named, or -1. */
export function troubleAt(line: string): number {
  const fatal = line.search(FATAL);
  return fatal >= 0 ? fatal : line.search(ERROR);
}
