import type { Span } from "../core/spans.ts";
import { isProse, kindInUse, type Link, PLAIN_WORD, restOfPhrase } from "./context.ts";
import { isSure, kindBeside, kindOf, NAME_CHAR, SECRET_WORD } from "./names.ts";
import { secretNear } from "./near.ts";
import { secretAt } from "./values.ts";

const GAP = String.raw`[ \t\u00a0\u3000]`;
/** What may part a name from its value. */
const LINKS: Record<Link, string> = {
  operator: String.raw`(?:: ?[\w&]{1,16}(?= = ))?${GAP}{0,40}(?:=>|[:?]=|=(?![=~])|:(?!:)|[：＝])${GAP}{0,40}`,
  element: String.raw`(?<=<[\w:.-]{1,100})(?: [^<>\r\n]{0,100}")?>(?:<!\[CDATA\[)?(?=[^<\r\n]{1,1024}(?:</|\]\]>))`,
  // An argument or a fallback in code.
  code: String.raw`(?:, ?|\(|\)? (?:\|\||\?\?|or) )(?=\\?["'])|(?<=-[\w-]{1,64}), `,
  sentence: " (?:is|was|ist|est|es) | ?[はが是为는은] ?",
  space: `${GAP}{1,40}`,
  // The rest of a label of several words: "Password for the database:".
  label: String.raw`(?:(?: [^\s:=：,;"]{1,40}){1,6}| ?[(（][^()（）\r\n]{1,40}[)）])${GAP}?[:=：]${GAP}{0,40}`,
};
const NAME_END = new RegExp(`(?:${SECRET_WORD})(?:(?![はが是为는은])${NAME_CHAR}){0,48}`, "gi");
const NAME_START = new RegExp(`(?<=(${NAME_CHAR}{0,64}))`, "y");
const LINK_PATTERNS = Object.entries(LINKS).map(
  ([link, source]) => [link as Link, new RegExp(String.raw`(\\{0,3}["'\x60]\]?)?(${source})`, "y")] as const,
);

const LOOK_AROUND = 120;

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
  const neighbours = text.slice(Math.max(0, nameEnd - 2 * LOOK_AROUND), nameEnd + 2 * LOOK_AROUND);
  const own = name.endsWith(".") ? undefined : kindBeside(name, neighbours);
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
      // "The authorization token expires" is no header.
      if (link === "space" && kind === "authorization" && PLAIN_WORD.test(value)) break;
      if (span.start > start || (quote && quote !== "`") || link === "element") return span;
      if (!isProse(kind, use, value, rest)) return { ...span, end: span.end + restOfPhrase(kind, use, rest) };
    }
    if (link === "operator") break;
  }
  return isSure(named) ? secretNear(text, nameEnd, restOfLine(text, nameEnd)) : undefined;
}

function restOfLine(text: string, start: number): string {
  return text.slice(start, start + LOOK_AROUND).split(/[\r\n]/, 1)[0] ?? "";
}
