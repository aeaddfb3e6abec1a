// What a log puts before a line's own text. Each piece takes one space with it, so indentation survives.

const CLOCK = String.raw`\d\d:\d\d:\d\d(?:[.,]\d{1,9})?`;
const TIME = String.raw`(?:\d{4}[-/]\d\d[-/]\d\d[T ])?${CLOCK}(?:Z| ?[+-]\d\d:?\d\d| UTC)?`;
const LEVEL = "(?:TRACE|DEBUG|INFO|NOTICE|WARN(?:ING)?|ERROR|FATAL|CRITICAL)";
const LOGGER = String.raw`[\w.$]{1,100}`;

/** Names one of several streams whose lines are mixed: a Compose service, or a pod under `kubectl logs --prefix`. */
export const STREAM = String.raw`[\w.-]{1,100} {1,60}\||\[pod/[\w./-]{1,400}\]`;
/** Added by whatever carries the log. */
const CARRIER = [
  STREAM,
  String.raw`(?:[A-Z][a-z]{2} [ \d]\d ${CLOCK}|${TIME}(?= \S{1,100} [\w./-]{1,64}\[\d)) \S{1,100} [\w./-]{1,64}(?:\[\d{1,10}\])?:`, // syslog
  TIME,
  "std(?:out|err) [FP]", // CRI
];
/** Added by the program's own logger. */
const PROGRAM = [
  String.raw`[IWEF]\d{4} ${CLOCK} {1,8}\d{1,10} [\w.-]{1,100}:\d{1,6}\]`, // klog
  `- ${LOGGER} - ${LEVEL} -`,
  ` ?${LEVEL}(?: {1,2}${LOGGER} {1,40}[-:]|:)?`,
  String.raw`\[[^\]"'\r\n]{1,100}\](?: ${LOGGER} {1,40}[-:]|:)?`,
];

const runOf = (pieces: string[]): string => `(?:(?:${pieces.join("|")})(?: |$)){0,8}`;

export const LOG_PREFIX = runOf([...CARRIER, ...PROGRAM]);
const CARRIER_PREFIX = new RegExp(`^${runOf(CARRIER)}`);

/** The line as the program wrote it. */
export function asWritten(line: string): string {
  return line.replace(CARRIER_PREFIX, "");
}
