import type { Span } from "../spans.ts";
import { isSecretValue, isWords } from "./judge.ts";
import { isSure, type Kind, kindOf, NAME_CHAR, SECRET_WORD, weaken } from "./names.ts";
import { secretAt } from "./values.ts";

const GAP = String.raw`[ \t\u00a0\u3000]`;
/** What may part a name from its value. */
const LINKS = {
  operator: String.raw`(?:: ?[\w&]{1,16}(?= = ))?${GAP}{0,40}(?:=>|[:?]=|=(?![=~])|:(?!:)|[：＝])${GAP}{0,40}`,
  element: String.raw`(?<=<[\w:.-]{1,100})(?: [^<>\r\n]{0,100}")?>(?:<!\[CDATA\[)?(?=[^<\r\n]{1,1024}(?:</|\]\]>))`,
  // An argument or a fallback in code.
  code: String.raw`(?:, ?|\(|\)? (?:\|\||\?\?|or) )(?=\\?["'])|(?<=-[\w-]{1,64}), `,
  sentence: " (?:is|was|ist|est|es) | ?[はが是为는은] ?",
  space: `${GAP}{1,40}`,
};
const NAME_END = new RegExp(`(?:${SECRET_WORD})(?:(?![はが是为는은])${NAME_CHAR}){0,48}`, "gi");
const NAME_START = new RegExp(`(?<=(${NAME_CHAR}{0,64}))`, "y");
const LINK_PATTERNS = Object.entries(LINKS).map(
  ([link, source]) => [link as Link, new RegExp(String.raw`(\\{0,3}["'\x60]\]?)?(${source})`, "y")] as const,
);
type Link = keyof typeof LINKS;

const LOOK_AROUND = 120;
/** Indentation and list dashes, after a line number or a diff's sign. */
const LINE_START = /(?:^|[\r\n])(?:\d+\| )?\+?[ \t-]*$/;
const PLAIN_WORD = /^\p{Lu}?\p{Ll}{1,15}(?:['-][a-z]{1,12})?[.:]?$/u;
const WORD_END = /[^!#-&*+\--:=?-Z^_a-z~]/g;
const LONG_WORD = /[A-Za-z\d][!#-&*+\--:=?-Z^_a-z~]{6,}/g;
const BEFORE_LITERAL = /(?:[=({]|default|<-) ?["']$| -(?:b|-body|-value) ["']?$/;
const OTHER_SETTING = /[,;] ?\\?["']?[\w.-]+\\?["']?[:=]|[ &](?!value)[\w.-]+=|id["']?[:= ]/i;
const FAILED_TO = /(?:fail(?:ed|ure)|error|cannot|can't|could ?n[o']t|unable)\b[^=:]* $/i;
const ERROR_CODE = /^[A-Z]{2,10}[-[]?\d[\dA-Z]{2,7}:?$/;

interface Use {
  before: string;
  name: string;
  link: Link;
  separator: string;
  after: string;
}

/** A name and then its value on one line, in any syntax: logs, configuration, code, flags and sentences. */
export function assignmentSpans(text: string): Span[] {
  const spans: Span[] = [];
  for (let match = NAME_END.exec(text); match; match = NAME_END.exec(text)) {
    NAME_START.lastIndex = match.index;
    const name = `${NAME_START.exec(text)?.[1]}${match[0]}`.replace(/^-+/, "");
    const span = secretAfter(text, name, NAME_END.lastIndex);
    if (!span) continue;
    spans.push(span);
    NAME_END.lastIndex = span.end;
  }
  return spans;
}

function secretAfter(text: string, name: string, nameEnd: number): Span | undefined {
  const own = name.endsWith(".") ? undefined : kindOf(name);
  if (!own) return undefined;
  const before = text.slice(Math.max(0, nameEnd - name.length - LOOK_AROUND), nameEnd - name.length);
  // People write "API key" as two words.
  const qualifier = /^(?:key|secret)$/i.test(name) && /\w+ $/.exec(before.slice(-12))?.[0];
  const phrase = qualifier && kindOf(qualifier + name);
  const named = phrase && isSure(phrase) ? phrase : own;
  for (const [link, pattern] of LINK_PATTERNS) {
    pattern.lastIndex = nameEnd;
    const [whole, quote, separator = ""] = pattern.exec(text) ?? [];
    if (!whole) continue;
    const start = nameEnd + whole.length;
    const use = { before, name, link, separator, after: restOfLine(text, start) };
    const kind = kindInUse(named, use);
    const span = kind && secretAt(text, start, kind);
    if (kind && span) {
      const [value, rest] = [text.slice(span.start, span.end), restOfLine(text, span.end)];
      if (span.start > start || quote || link === "element") return span;
      if (!isProse(kind, use, value, rest)) return { ...span, end: span.end + restOfPhrase(kind, use, rest) };
    }
    if (link === "operator") break;
  }
  return isSure(named) ? secretNear(text, nameEnd) : undefined;
}

/** Whatever stands between, such as a type, a template or a few words, up to where another setting starts. */
function secretNear(text: string, start: number): Span | undefined {
  const [near = ""] = restOfLine(text, start).split(OTHER_SETTING, 1);
  for (const { 0: word, index } of near.matchAll(LONG_WORD)) {
    if (!isSecretValue(BEFORE_LITERAL.test(near.slice(0, index)) ? "hint" : "mention", word)) continue;
    WORD_END.lastIndex = start + index;
    return { start: start + index, end: WORD_END.exec(text)?.index ?? text.length };
  }
  return undefined;
}

function restOfLine(text: string, start: number): string {
  return text.slice(start, start + LOOK_AROUND).split(/[\r\n]/, 1)[0] ?? "";
}

/** The looser the link between a name and a value, the more the value has to look like a secret. */
function kindInUse(kind: Kind, { before, name, link, separator, after }: Use): Kind | undefined {
  if (link === "element") return kind;
  if (link === "sentence") return isSure(kind) ? "hint" : undefined;
  if (link === "operator") {
    // An ARN's `:secret:name`, or `${TOKEN:?unset}`.
    if (separator === ":" && /\w:$/.test(before)) return undefined;
    if (before.endsWith("${") && /^(?:[?+]|-?\})/.test(after)) return undefined;
    if (!separator.startsWith(":")) return kind;
    // A path's `/token: denied`, or "cannot refresh token: invalid_grant".
    if (/\w\/$/.test(before)) return "mention";
    return kind === "token" && /[a-z] $/i.test(before) && /^[a-z]+$/i.test(name) ? "hint" : kind;
  }
  // The next flag, the next setting, or the rest of a template.
  if (/^(?:["']?-|[\w.-]+=[^=\s]|[|}])/.test(after)) return undefined;
  const isFlag = /(?:(?<![\w-])--?|ENV )$/.test(before) || /^(?:requirepass|masterauth)$/.test(name);
  const isDirective = link === "space" && LINE_START.test(before) && /._|[a-z][A-Z]/.test(name) && /^\S+$/.test(after);
  return isFlag || (isDirective && !/^[A-Za-z]+ed$/.test(after)) ? kind : weaken(kind);
}

/** "cannot read password: permission denied", "pass --token to log in", or code that hands on a variable. */
function isProse(kind: Kind, { before, name, separator }: Use, value: string, rest: string): boolean {
  if (/^(?:[a-z]+_)*(?:password|token|secret|key)$|^[a-z]+(?:Password|Token|Secret|Key)$/.test(value)) {
    if (/^[,;)]| = $/.test(rest || separator)) return true;
  }
  const goesOn = /^,? [^\s#-]/.test(rest);
  // A keyword, or the next link in a chain of wrapped errors.
  if (goesOn && /^(?:await|new|yield|if|[a-z]+\d{0,3}:)$/.test(value)) return true;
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
function restOfPhrase(kind: Kind, { before, name, separator }: Use, rest: string): number {
  if (kind !== "password" || !/[:=] /.test(separator) || !isOwnLine(before, name)) return 0;
  const phrase = rest.split(/\s(?:#|\/\/)/, 1)[0]?.trimEnd() ?? "";
  return /^ [^=:]+$/.test(phrase) ? phrase.length : 0;
}
