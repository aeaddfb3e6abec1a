import { unescape as percentDecode } from "node:querystring";
import type { Span } from "../core/spans.ts";
import { isPlaceholder, isSecretValue } from "./judge.ts";
import { MIN_KNOWN_CHARS } from "./known.ts";
import { kindOf } from "./names.ts";

const PARAMETER = /[?&]([\w.-]{1,64})=([^\s&#"'`<>\\)\]]+)/g;

/** These sign or unlock a URL, though elsewhere they say little. */
function isCredential(name: string, value: string): boolean {
  const kind = /^(?:key|sig|(?:[\w-]+-)?signature)$/i.test(name) ? "hint" : kindOf(name);
  return value.length >= MIN_KNOWN_CHARS && kind !== undefined && isSecretValue(kind, percentDecode(value));
}

export function querySpans(text: string): Span[] {
  return [...text.matchAll(PARAMETER)]
    .filter(([, name = "", value = ""]) => isCredential(name, value) && !/^\[REDACTED/.test(value))
    .map(({ 0: whole, 2: value = "", index }) => ({
      start: index + whole.length - value.length,
      end: index + whole.length,
    }));
}

/** A URL's password and the credentials in its query, decoded. None is so short that it would mask ordinary text. */
export function credentialsInUrl(address: string): string[] {
  if (!URL.canParse(address)) return [];
  const { username, password, search } = new URL(address);
  const login = password || (isSecretValue("mention", username) ? username : "");
  const values = search
    .slice(1)
    .split("&")
    .map((parameter) => parameter.split(/=(.*)/))
    .flatMap(([name = "", value = ""]) => (isCredential(name, value) ? [value] : []));
  return [login, ...values]
    .map((value) => percentDecode(value))
    .filter((value) => value.trim().length >= MIN_KNOWN_CHARS && !isPlaceholder(value));
}
