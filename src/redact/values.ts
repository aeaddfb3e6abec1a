import type { Span } from "../core/spans.ts";
import { isOutcome, isPlaceholder, isSecretValue, JUDGED_CHARS } from "./judge.ts";
import { type NameKind, weaken } from "./names.ts";

const OPENING_QUOTE = /^(?:[bru]|\[ ?)?(\\{0,3}["'`])/;
/** A YAML anchor or core tag leaves the value what it is. */
const PROPERTIES = /^(?:(?:&[\w.-]+|!![a-z]+) +)+/;
/** Another tag, a call or a variable's default may hold the secret, or only say where it is. */
const WRAPPER = /^(?:!(?:[a-z_/]+|[A-Z][a-zA-Z]+) +|(?:new )?[a-zA-Z_][\w.]*\((?=["'])|["']?\$\{[\w.]+:[-=]?(?![?+]))/;
const SCHEME = /^\[?(?:\\{0,3}["'`])?([A-Za-z][\w-]{1,31}) +(?=\S)/;
const USUAL_SCHEME = /^(?:bearer|basic|token|(?:api-?)?key|bot|negotiate)$/i;
const HEADER_PROSE = /^(?:token|auth\w*|header|realm|scheme)\b(?![\w=-])/i;
const PARAMETERS = /(?:[\w-]+=(?:"[^"\r\n]*"|[^\s,"'\\]+)(?:, ?(?=[\w-]+=))?)+/y;
/** A bare value ends at white space, at a closing quote or an escaped line end, or where the next setting starts. */
const BARE_END = /[\s、。，；（）」]|\\[nr"]|\]\]>|["'`](?![\w!@#$%^&*])|[&;,](?=["']?[\w.-]{1,40}["']?[=:])|<\/|$/g;
const CLOSING_PUNCTUATION = /[,;)\]}]{1,8}$/;
/** Code that fetches a secret, or YAML that points to one. */
const EXPRESSION =
  /^(?:[[{|>]|[*&][a-z][a-zA-Z_-]*$|!(?:!?[a-z]+|[A-Z][a-zA-Z]+)$|(?:var|local|data|module|each|self|this|process|os|env|secrets|config|settings|[a-z]+_[a-z_]+)\.[a-zA-Z_]|[a-zA-Z_.]+\.\w*(?:[pP]assword|[tT]oken|[sS]ecret|[kK]ey)$|[a-zA-Z_][a-zA-Z_.:]*(?:\d\d[a-z]+)?[([](?:["'$:]|[a-zA-Z_.]*(?:[,([]|$))|[a-zA-Z_]+\.[\w.]+\(|[a-z][a-z\d_]+\([a-z_]+[.(])/;

/** The secret in the value that starts at `start`, quoted or bare, if it is one. */
export function secretAt(text: string, start: number, kind: NameKind): Span | undefined {
  const properties = text[start - 1] === " " ? PROPERTIES.exec(text.slice(start, start + JUDGED_CHARS)) : null;
  const at = start + (properties?.[0].length ?? 0);
  const preview = text.slice(at, at + JUDGED_CHARS);
  const wrapper = WRAPPER.exec(preview)?.[0];
  if (wrapper) return literalAt(text, at + wrapper.length, weaken(kind));
  const [prefix, scheme = ""] = (kind !== "mention" && SCHEME.exec(preview)) || [];
  const first = literalAt(text, at, kind);
  if (!prefix || literalAt(text, at, "mention")) return first;
  const next = at + prefix.length;
  // Other headers take a scheme too: `X-Api-Key: Key …`.
  const isHeader = /^[A-Z][A-Za-z-]+$/.test(scheme) && !/^[\w.-]+[:=][^=]/.test(preview.slice(prefix.length));
  const mayFollow = isHeader || USUAL_SCHEME.test(scheme);
  const second =
    kind === "authorization" ? credentialAt(text, next, scheme) : mayFollow && literalAt(text, next, "vague");
  if (!second || (first && first.end > next)) return first;
  // An unknown scheme may be part of the secret.
  return first && !USUAL_SCHEME.test(scheme) ? { start: first.start, end: second.end } : second;
}

/** What follows the scheme in an `Authorization` header: one token, or a list of parameters. */
function credentialAt(text: string, start: number, scheme: string): Span | undefined {
  const isUsual = USUAL_SCHEME.test(scheme);
  const preview = text.slice(start, start + JUDGED_CHARS);
  if (HEADER_PROSE.test(preview) || (!isUsual && isOutcome(scheme))) return undefined;
  PARAMETERS.lastIndex = start;
  const hasParameters = /^[A-Z]/.test(scheme) && /^[\w-]+="?[\w/+]/.test(preview) && PARAMETERS.test(text);
  if (hasParameters) return { start, end: PARAMETERS.lastIndex };
  return isUsual || /^\S{8}/.test(preview) ? literalAt(text, start, isUsual ? "password" : "hint") : undefined;
}

function literalAt(text: string, start: number, kind: NameKind): Span | undefined {
  const preview = text.slice(start, start + JUDGED_CHARS);
  // Judged first on a preview: measuring every harmless value on a long line would take quadratic time.
  const seen = valueAt(preview, 0);
  const value = preview.slice(seen.start, seen.end);
  if (!isSecretValue(kind, value)) return undefined;
  if (seen.start === 0 && (EXPRESSION.test(value) || isPlaceholder(preview.slice(0, seen.end + 1)))) return undefined;
  return valueAt(text, start);
}

function valueAt(text: string, start: number): Span {
  const [opening, quote] = OPENING_QUOTE.exec(text.slice(start, start + 8)) ?? [];
  if (opening && quote)
    return { start: start + opening.length, end: closingQuote(text, start + opening.length, quote) };
  BARE_END.lastIndex = start;
  const end = BARE_END.exec(text)?.index ?? text.length;
  const punctuation = CLOSING_PUNCTUATION.exec(text.slice(Math.max(start, end - 8), end))?.[0] ?? "";
  const isMarker = text.startsWith("[REDACTED]", end - punctuation.length - 9);
  return { start, end: end - punctuation.length + (isMarker ? 1 : 0) };
}

/** Where the quote closes, or else the line's end. */
function closingQuote(text: string, start: number, quote: string): number {
  let at = start;
  while (at < text.length && text[at] !== "\n" && text[at] !== "\r") {
    if (quote === "'" && at > start && text.startsWith("''", at)) at += 2;
    else if (text.startsWith(quote, at)) break;
    else at += text[at] === "\\" && /["\\]/.test(text[at + 1] ?? "") ? 2 : 1;
  }
  return at;
}
