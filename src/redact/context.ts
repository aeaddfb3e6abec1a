// Tells a setting from a sentence, by what stands around a name and its value.

import { isWords } from "./judge.ts";
import { isSure, type NameKind, weaken } from "./names.ts";

/** Indentation and list dashes, after a line number or a diff's sign. */
const LINE_START = /(?:^|[\r\n])(?:\d+\| )?\+?[ \t-]*$/;
export const PLAIN_WORD = /^\p{Lu}?\p{Ll}{1,15}(?:['-][a-z]{1,12})?[.:]?$/u;
const FAILED_TO = /(?:fail(?:ed|ure)|error|cannot|can't|could ?n[o']t|unable)\b[^=:]* $/i;
/** "token refresh failed:" is no label, and neither is the next field of a log line. "Password for staging:" is one. */
const LOG_MESSAGE = /^(?! (?:for|of) ).*(?:ed|ing|error|failure|not|invalid|request|user|id)\b|\w=/i;
/** What happens to a secret: `db_password rotation`. */
const EVENT_WORD =
  /^(?:[a-z]+(?:ed|ing|[st]ion|ment|ure|[ae]nce|cy|ry|ity|al|ate)|reset|change|check|leak|sync)s?\.?$/i;
const ERROR_CODE = /^[A-Z]{2,10}[-[]?\d[\dA-Z]{2,7}:?$/;

export type Link = "operator" | "element" | "code" | "sentence" | "label" | "space";

interface Use {
  before: string;
  name: string;
  link: Link;
  separator: string;
  after: string;
}

/** The looser the link between a name and a value, the more the value has to look like a secret. */
export function kindInUse(kind: NameKind, { before, name, link, separator, after }: Use): NameKind | undefined {
  if (link === "element") return kind;
  if (link === "sentence") return isSure(kind) ? "hint" : undefined;
  if (link === "label") {
    if (kind === "mention" || LOG_MESSAGE.test(separator)) return undefined;
    return kind === "password" ? "hint" : "vague";
  }
  if (link === "operator") {
    // An ARN's `:secret:name`, Go's `--- PASS: TestName`, or `${TOKEN:?unset}`.
    if ((separator === ":" && /\w:$/.test(before)) || (name === "PASS" && before.endsWith("--- "))) return undefined;
    if (before.endsWith("${") && /^(?:[?+]|-?\})/.test(after)) return undefined;
    if (!separator.startsWith(":")) return kind;
    // A path's `/token: denied`, or "cannot refresh token: invalid_grant".
    if (/\w\/$/.test(before)) return "mention";
    return kind === "token" && /[a-z] $/i.test(before) && /^[a-z]+$/i.test(name) ? "hint" : kind;
  }
  // The next flag, the next setting, or the rest of a template.
  if (/^(?:["']?-|[\w.-]+=[^=\s]|[|}])/.test(after)) return undefined;
  const isFlag = /(?:(?<![\w-])--|[ \t"'[]-|ENV )$/.test(before) || /^(?:requirepass|masterauth)$/.test(name);
  // In nginx, `proxy_pass` and its kin name an upstream.
  if (/^(?:proxy|grpc|\w+gi|memcached)_pass$/.test(name)) return "mention";
  const isDirective = link === "space" && LINE_START.test(before) && /._|[a-z][A-Z]/.test(name) && /^\S+$/.test(after);
  return isFlag || (isDirective && !EVENT_WORD.test(after)) ? kind : weaken(kind);
}

/** "cannot read password: permission denied", "pass --token to log in", or code that hands on a variable. */
export function isProse(kind: NameKind, { before, name, separator }: Use, value: string, rest: string): boolean {
  if (/^(?:[a-z]+_)*(?:password|token|secret|key)$|^[a-z]+(?:Password|Token|Secret|Key)$/.test(value)) {
    if (/^[,;)]| = $/.test(rest || separator)) return true;
  }
  const goesOn = /^,? [^\s#-]/.test(rest);
  // A keyword, or the next link in a chain of wrapped errors.
  if (goesOn && (/^(?:await|new|yield|if|[a-z]+\d{0,3}:)$/.test(value) || (value.endsWith(":") && isWords(value))))
    return true;
  // "Failed to rotate the password: TooManyRequests". A plain word there may be what someone typed.
  const isErrorName = ERROR_CODE.test(value) || (/.[A-Z_]/.test(value) && isWords(value));
  if (separator === ": " && isErrorName && FAILED_TO.test(before.split(/[\r\n]/).at(-1) ?? "")) return true;
  if (separator.includes("=") || !PLAIN_WORD.test(value)) return false;
  if (kind === "password") return goesOn && (separator === " " ? value.length < 7 : !isOwnLine(before, name));
  return goesOn || /^token$/i.test(name) || /[a-z] $/i.test(before);
}

function isOwnLine(before: string, name: string): boolean {
  return LINE_START.test(before) && !/^\p{Lu}[\p{Ll} ]+$/u.test(name);
}

/** On a line of its own, a password may have spaces. The length of what follows its first word. */
export function restOfPhrase(kind: NameKind, { before, name, separator }: Use, rest: string): number {
  if (kind !== "password" || !/[:=] /.test(separator) || !isOwnLine(before, name)) return 0;
  const phrase = rest.split(/\s(?:#|\/\/)/, 1)[0]?.trimEnd() ?? "";
  return /^ [^=:]+$/.test(phrase) ? phrase.length : 0;
}
