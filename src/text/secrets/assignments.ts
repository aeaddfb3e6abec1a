import type { Span } from "../spans.ts";
import { type Kind, kindOf, SECRET_WORD } from "./judge.ts";
import { secretAt } from "./values.ts";

/** The end of a name that may be a secret's, and what parts it from its value. A space does so after a flag, and for Redis. */
const ASSIGNMENT = new RegExp(
  String.raw`((?:${SECRET_WORD})[\w-]{0,24})(\\{0,3}["']\]?)?([ \t]{0,40}(?:=>|:=|=(?![=~])|:(?!:))[ \t]{0,40}|(?=[ \t"'])(?<=(?:--|ENV )[\w-]{1,64}|requirepass|masterauth)(?:[ \t]{1,40}|["'], ?(?=["'])))`,
  "gi",
);
const LOOK_AROUND = 120;
/** Indentation and list dashes, after a line number or a diff's sign. */
const LINE_START = /(?:^|[\r\n])(?:\d+\| )?\+?[ \t-]*$/;
const PLAIN_WORD = /^[A-Z]?[a-z]{1,15}(?:['-][a-z]{1,12})?[.:]?$/;

/** `name=value` in all its spellings: logs, YAML, JSON, env files, properties, TOML, HCL, flags and query strings. */
export function assignmentSpans(text: string): Span[] {
  const spans: Span[] = [];
  for (let match = ASSIGNMENT.exec(text); match; match = ASSIGNMENT.exec(text)) {
    const [whole, nameEnd = "", quote, separator = ""] = match;
    const nameStart = startOfName(text, match.index);
    const name = text.slice(nameStart, match.index + nameEnd.length);
    const kind = kindOf(name);
    const span = kind && secretAt(text, match.index + whole.length, kind);
    if (!kind || !span) continue;
    const isBare = span.start === match.index + whole.length;
    const before = text.slice(Math.max(0, nameStart - LOOK_AROUND), nameStart);
    const after = text.slice(span.end, span.end + LOOK_AROUND).split(/[\r\n]/, 1)[0] ?? "";
    const use = { name, kind, separator, before, after, value: text.slice(span.start, span.end) };
    if (isNoSetting(use) || (isBare && !quote && isProse(use))) continue;
    if (isBare) span.end += restOfPhrase(use);
    spans.push(span);
    ASSIGNMENT.lastIndex = span.end;
  }
  return spans;
}

interface Use {
  before: string;
  name: string;
  kind: Kind;
  separator: string;
  value: string;
  after: string;
}

function startOfName(text: string, index: number): number {
  let start = index;
  while (start > 0 && index - start < 64 && /[\w.-]/.test(text[start - 1] ?? "")) start--;
  while (text[start] === "-") start++;
  return start;
}

/** An ARN's `:secret:name`, a path's `/token: denied`, `${TOKEN:?unset}`, or a flag that takes no value. */
function isNoSetting({ before, separator, value }: Use): boolean {
  if (separator.startsWith(":") && /\w\/$/.test(before)) return true;
  if (separator === ":" && /\w:$/.test(before)) return true;
  if (before.endsWith("${") && /^[?+]|^-?$/.test(value)) return true;
  return !/[:=]/.test(separator) && value.startsWith("-");
}

/** "cannot refresh token: connection refused", "pass --token to log in", or code that hands on a variable. */
function isProse({ before, name, kind, separator, value, after }: Use): boolean {
  if (/^(?:[a-z]+_)*(?:password|token|secret|key)$|^[a-z]+(?:Password|Token|Secret|Key)$/.test(value)) {
    if (/^[,;)]| = $/.test(after || separator)) return true;
  }
  const goesOn = /^,? [^\s#-]/.test(after);
  // A keyword, or the next link in a chain of wrapped errors.
  if (goesOn && /^(?:await|new|yield|if|[a-z]+\d?:)$/.test(value)) return true;
  // External Secrets and many charts name an entry of a Secret this way.
  if (name === "secretKey" && /^[a-z_.-]*(?:password|user|username|token|key|url|host)$/i.test(value)) return true;
  if (separator.includes("=") || !PLAIN_WORD.test(value)) return false;
  if (kind === "password") return goesOn && (separator === " " ? value.length < 7 : !isOwnLine(before, name));
  return goesOn || /^token$/i.test(name) || /[a-z] $/i.test(before);
}

function isOwnLine(before: string, name: string): boolean {
  return LINE_START.test(before) && !/^[A-Z][a-z]+$/.test(name);
}

/** On a line of its own, a password may have spaces. The length of what follows its first word. */
function restOfPhrase({ before, name, kind, separator, after }: Use): number {
  if (kind !== "password" || !/[:=] /.test(separator) || !isOwnLine(before, name)) return 0;
  const rest = after.split(/\s(?:#|\/\/)/, 1)[0]?.trimEnd() ?? "";
  return /^ [^=:]+$/.test(rest) ? rest.length : 0;
}
