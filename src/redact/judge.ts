import { constants } from "node:os";
import { REDACTED } from "../core/spans.ts";
import { kindBeside, type NameKind } from "./names.ts";

/** A value is judged by this much of its start, so a long one costs no more. */
export const JUDGED_CHARS = 200;

const PLACEHOLDERS = [
  /^\$(?:[{(]|[A-Z_][A-Z\d_]*(?![a-z\d$])|[a-z_]+$|[a-z]+[A-Z][A-Za-z]+$|\d$|env:|[a-z]*\.[a-zA-Z]{3})|\$\{|\{\{|#\{|<%/,
  /^(?:<[\w<-]|%[\w({]\w*(?:[%)}]|$)|\{\w*\}|__\w+__$|@\w+@$|\(\w+\)$|\[[a-zA-Z _-]+\]?$)/,
  /^(?:[^\w]*|[xX*.-]{3,}|(?:your|YOUR)[_ -].*|[A-Z]+(?:_[A-Z]+)+|REDACTED|CHANGEME|PASSWORD|TOKEN|SECRET)$/,
  /^(?:ENC\[|vault:|ref\+|op:\/\/|arn:aws|urn:|projects\/|os\.environ\/)/,
];

/** A variable, a template, a mask or a pointer into a secret store. */
export function isPlaceholder(value: string): boolean {
  const start = value.slice(0, JUDGED_CHARS);
  return start.includes(REDACTED) || PLACEHOLDERS.some((pattern) => pattern.test(start));
}

const STATE =
  /^(?:true|false|yes|no|on|off|null|nil|none|undefined|empty|unset|set|enabled|disabled|required|optional|revoked|incorrect[ae]?|inválid[ao]|falsch|ungültig|abgelaufen|wrong|valid|ok|unknown|not|must|cannot|is|read|write|string|str|bool|boolean|bearer|basic)[.:!?]?$/i;
const FAILURE =
  /error|exception|expired|invalid|denied|refused|fail(?:ed|ure)|time[d_]*out|rate_?limit|exceeded|unauth|unavailable|forbidden|missing|mismatch|malformed|not_?found/i;
const LOCATION =
  /^(?:(?:~|\.{1,2})?\/[a-z._-]{1,32}(?:\/[\w.-]{1,32})*\/?|(?:https?|file):\/\/[^\s@?]+|[\w./-]+\.(?:key|pem|crt|json)|\d+(?:\.\d+){3}(?::\d+)?)$/;
const IMAGE_OR_VERSION =
  /^[a-z\d.:-]+(?:\/[a-z\d._-]+)+[:@][\w.:@-]+$|^(?:[a-z-]+:v?|[v^~]|[<>]?=)\d+\.\d+(?:[.+-][\w.+-]*|[a-z]{1,5}\d*)?$/;
const QUANTITY = /^\d{1,5}(?:\.\d+)?(?:[a-z]{1,2}|%)?$/;
/** Not made of words, yet no secret. */
const NOTATIONS = [
  /^[\d_,]{1,10}(?:00|\/\w{1,3})$/, // a round number or a rate
  /^[a-z][a-z\d+]*:\/\/|^[\w.+-]+@[a-z\d.-]+\.[a-z]{2,}(?::|$)/, // an address: its credentials are found apart
  /^[a-z\d.-]+\.[a-z]{2,4}\/[a-z\d/._-]+$|^[\w.-]+\/[\w/.-]+\.[a-z]{2,7}$/, // a repository or a file
  /^\d+(?:[.:-]\d+)+(?:[-+][\w.]+|T[\d:.+Z-]+)?$|^(?:\d+(?:\.\d+)?(?:[dhms]|[mnu]s|[KMG]i?B?)){1,3}$/, // a version, a time or a size
  /^[a-z-]+-(?:[\db-z]{8,10}-)?(?:[b-df-hj-np-tv-z\d]{5}){1,2}$/, // a name that Kubernetes generated
  /^sha\d+:[\da-f]{64}|^(?:[a-z_.?]{4,}[([{](?:["'$]|[a-z_.]*(?:[,()[\]]|$))|\(\[|\/?\^[\\[(/])/, // a digest, code or a regular expression
];
/** A password that a person chose: `Winter-66`, `admin_143`. Not `worker-3`. */
const WORD_AND_NUMBER = /^(?:[A-Z][a-z]+[-_.]|[a-z]+[_.]\d)\d+$/;
/** Algorithms and products with a number in their name. */
const TERM =
  /(?:oauth|pbkdf|argon|kv|ec|http|saml)2|(?:s?sha|rsa|aes|ecdsa|[ehpr]s)-?(?:128|256|384|512|2048|3072|4096)|sha1|md5|(?:ed|x)25519|x509|base64|auth0|k8s|s3(?!cr[e3]t)/gi;

export function isSecretValue(kind: NameKind, whole: string): boolean {
  const value = whole.slice(0, JUDGED_CHARS).trim();
  if (kind === "mention" && !looksGenerated(value)) return false;
  if (isPlaceholder(value) || isOutcome(value) || LOCATION.test(value)) return false;
  if (kind === "password") return true;
  if (value.length < 4 || QUANTITY.test(value) || IMAGE_OR_VERSION.test(value)) return false;
  if (kind === "token") return true;
  const isMostlyAscii = value.replace(/[!-~]/g, "").length <= value.length / 4;
  if (!isMostlyAscii || !/^\S{6,}$/.test(value) || NOTATIONS.some((pattern) => pattern.test(value))) return false;
  const ascii = value.replace(/[^!-~]/g, "e");
  if (looksGenerated(ascii)) return true;
  if (kind === "vague") return !isWords(ascii) && !isIdentifier(ascii);
  return !isWords(ascii) || WORD_AND_NUMBER.test(ascii);
}

/** What became of a secret: `expired`, `ECONNREFUSED`, `jwt.ExpiredSignatureError`. */
export function isOutcome(value: string): boolean {
  const word = value.replace(/[.:!?]$/, "");
  if (STATE.test(value) || word === "EOF" || Object.hasOwn(constants.errno, word)) return true;
  return FAILURE.test(word) && isWords(word);
}

/** Whether people would name something so: `orders.created`, `shop-db-v2`, `clientID`. Not `hunter2`. */
export function isWords(value: string): boolean {
  if (/^(?:[a-z]{15,}|[A-Z]{16,})$/.test(value) || hasRarePairs(value)) return false;
  const plain = value.replace(TERM, "-term-");
  if (/\d[a-z].*\d[a-z]/i.test(plain)) return false;
  const parts = plain.split(/[-_./:,;=|*()[\]]+|\$(?=[A-Z]{3})|^[@#]|(?<=\.)#/).filter(Boolean);
  const letters = (part: string): string =>
    parts.length > 1 ? part.replace(/^\d|\d{1,5}$|2(?=[a-z])|\d\d?(?=[A-Z][a-z]{4})/g, "") : part;
  const others = parts.filter((part) => !isWord(letters(part)));
  // A number or a short code may go with the words, but a key in groups of four has more of those than of words.
  return others.length <= parts.length / 2 && others.every((part) => /^(?:[A-Z]?\d{0,8}|[a-z\d]{1,4})$/.test(part));
}

/** A number, or words and abbreviations with one short number in each: `vault2`, `Standard_D4s_v3`. */
function isIdentifier(value: string): boolean {
  const parts = value.split(/[-_./:]/).map((part) => part.split(/\d{1,3}/));
  const fits = parts.every((runs) => runs.length <= 2 && runs.every((run) => /^[a-z]{0,3}$/i.test(run) || isWord(run)));
  return /^\d{1,13}$/.test(value) || (fits && !hasRarePairs(value) && (value.length < 12 || /[a-z]{5}/.test(value)));
}

/** Pairs of letters that words and common abbreviations lack. */
const RARE_PAIR = /(?=q[a-kmnopv-z]|j[bcfghjlnpqrtvxyz]|[vxz][bdfghjkqvwz]|[bcdfghkpvw][jqxz])/g;

function hasRarePairs(value: string): boolean {
  const humps = value.replace(/(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, " ");
  return (humps.toLowerCase().match(RARE_PAIR)?.length ?? 0) >= Math.max(2, value.length / 16);
}

/** Letters that can be spoken, in one case or in camel case. Random ones change case every other letter. */
function isWord(text: string): boolean {
  if (!/^[a-zA-Z]{2,}$/.test(text)) return false;
  const humps = text.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g) ?? [];
  const odd = humps.filter((hump) => !/^.[a-z]/.test(hump) || !/[aeiouy]/i.test(hump));
  const isCamelCase = humps.length <= 2 || text.length / humps.length >= (odd.length < 2 ? 3 : 5);
  return isCamelCase && humps.every((hump) => hump.length <= 20 && !/[^aeiouy]{6}/i.test(hump));
}

/** A long run in both cases. Hashes and ids are in one. */
function looksGenerated(value: string): boolean {
  const runs = value.match(/[^-_.:,=]{12,}/g) ?? [];
  return runs.some((run) => /[a-z]/.test(run) && /.[A-Z]/.test(run) && !isWords(run));
}

/** Keys that describe a member and do not hold it. */
const DESCRIPTIVE =
  /^(?:name|id|user(?:name)?|description|owner|type|roles?|scopes?|(?:expires|created)\w*|existing\w+|\w+(?:Name|File|Path))$/;

/** Numbers stay: below `tokens` they are counts, and short ones below `passwords` are a policy. */
export function isSecretMember(kind: NameKind, key: string, value: string): boolean {
  const isNumber = (kind === "password" ? /^\d{1,3}[a-z]?$/ : /^[\d_.]{1,12}$/).test(value);
  return !isNumber && !DESCRIPTIVE.test(key) && isSecretValue(kind, value);
}

export function isSecretPair(name: string, value: string, neighbours = ""): boolean {
  const kind = kindBeside(name, neighbours);
  if (kind === "authorization") return value.split(" ", 2).some((word) => isSecretValue(kind, word));
  return kind !== undefined && isSecretValue(kind, value);
}
