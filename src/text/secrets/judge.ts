import { REDACTED } from "../spans.ts";

/**
 * What a setting's name says of its value. Any word can be a `password`, a `token` is seldom a plain word, and a
 * `hint`, such as `tlsSecret`, more often names a secret than holds one.
 */
export type Kind = "password" | "token" | "hint";

/** Every name that has a kind holds one of these. */
export const SECRET_WORD = "pass|pwd|secret|token|key|credential|auth|dockerconfigjson";
/** A value is judged by this much of its start, so a long one costs no more. */
export const JUDGED_CHARS = 200;

const TRAILING =
  /(?: (?:\d+|value|data|base|b64|base64|hash|plain|old|new|prod|production|staging|dev|confirmation))+$/;
const NOT_SECRET =
  /^(?:existing|use|has|is|require|enable|allow|automount)\b.* |\b(?:pull|page|next|continuation|cancellation|public|idempotency) (?:secret|token|key)$|(?:amz|goog) credential$/;
const KINDS: [Kind, RegExp][] = [
  [
    "password",
    /(?:passw(?:or)?d|pass ?phrase|requirepass|masterauth|\b(?:db|smtp|admin|user|mysql|redis) ?(?:pass|pwd))$/,
  ],
  ["password", /\b(?:client|app|api|jwt|webhook|signing|shared|session|cookie|consumer) ?secret$/],
  ["token", /token$|dockerconfigjson$/],
  [
    "token",
    /\b(?:api|access|secret|private|signing|encryption|master|license|account|auth|app|client|routing|integration) ?key$/,
  ],
  ["hint", /secret$|\b(?:pass|pwd|credentials?|auth|authorization|(?:service|tls|hmac) key)$/],
];

export function kindOf(name: string): Kind | undefined {
  const words = name
    .replace(/([a-z])([A-Z])|([a-z])(?=\d+$)/g, "$1$3 $2")
    .replace(/[\W_]+/g, " ")
    .trim()
    .toLowerCase()
    .replace(TRAILING, "");
  if (NOT_SECRET.test(words) || name === "PASS") return undefined;
  const kind = KINDS.find(([, pattern]) => pattern.test(words))?.[0];
  // In an environment variable, these mean what they say.
  return kind === "hint" && /(?:SECRET|_PASS|_PWD)$/.test(name) ? "token" : kind;
}

const PLACEHOLDERS = [
  /^\$(?:[{(]|[A-Z_][A-Z\d_]*(?![a-z\d$])|[a-z_]+$|[a-z]+[A-Z][A-Za-z]+$|\d$|env:)|\$\{|\{\{|#\{|<%/,
  /^(?:<[\w<-]|%[\w({]\w*(?:[%)}]|$)|\{\w*\}|__\w+__$|@\w+@$|\(\w+\)$|\[[a-zA-Z _-]+\]?$)/,
  /^(?:[^\w]*|[xX*.-]{3,}|(?:your|YOUR)[_ -].*|[A-Z]+(?:_[A-Z]+)+|REDACTED|CHANGEME|PASSWORD|TOKEN|SECRET)$/,
  /^(?:ENC\[|vault:|ref\+|op:\/\/|arn:aws|projects\/|os\.environ\/)/,
];

/** A variable, a template, a mask or a pointer into a secret store. */
export function isPlaceholder(value: string): boolean {
  const start = value.slice(0, JUDGED_CHARS);
  return start.includes(REDACTED) || PLACEHOLDERS.some((pattern) => pattern.test(start));
}

const STATE =
  /^(?:true|false|yes|no|on|off|null|nil|none|undefined|empty|unset|set|enabled|disabled|required|optional|missing|expired|revoked|invalid|incorrect|wrong|valid|ok|failed|denied|unauthorized|forbidden|error|unknown|not|must|cannot|is|read|write|string|str|bool|boolean|bearer|basic)[.:!?]?$/i;
const LOCATION =
  /^(?:(?:~|\.{1,2})?\/[a-z._-]{1,32}(?:\/[\w.-]{1,32})*\/?|(?:https?|file):\/\/[^\s@?]+|[\w./-]+\.(?:key|pem|crt|json)|\d+(?:\.\d+){3}(?::\d+)?)$/;
const QUANTITY = /^\d{1,5}(?:\.\d+)?(?:[a-z]{1,2}|%)?$/;
const WORD = /^[A-Z]?[a-z]{1,11}[.:]?$/;
const NAME = /^[a-z][a-z\d]{0,15}(?:[-_./:][a-z]{1,16}\d?|-v?\d{1,4}|-k8s)+$/;

export function isSecretValue(kind: Kind, value: string): boolean {
  const start = value.slice(0, JUDGED_CHARS).trim();
  if (isPlaceholder(start) || STATE.test(start) || LOCATION.test(start)) return false;
  if (kind === "password") return true;
  if (start.length < 4 || QUANTITY.test(start)) return false;
  return kind === "token" || !(WORD.test(start) || NAME.test(start) || start.includes(" "));
}

/** Names of collections. Not `secrets` or `secretKeys`, which list names in Compose, workflows and Helm. */
export const PLURAL = "passwords|passphrases|tokens|(?:api|access|private|signing|encryption|license)[_-]?keys";
const ENDS_IN_PLURAL = new RegExp(`(?:${PLURAL})$`, "i");
/** Keys that describe a member and do not hold it. */
const DESCRIPTIVE =
  /^(?:name|id|user(?:name)?|description|owner|type|roles?|scopes?|(?:expires|created)\w*|existing\w+|\w+(?:Name|File|Path))$/;

export function kindOfMembers(name: string): Kind | undefined {
  const plural = ENDS_IN_PLURAL.exec(name.slice(-JUDGED_CHARS))?.[0].toLowerCase();
  if (!plural) return undefined;
  return plural.startsWith("pass") ? "password" : plural === "tokens" ? "hint" : "token";
}

/** Numbers stay: below `tokens` they are counts, and short ones below `passwords` are a policy. */
export function isSecretMember(kind: Kind, key: string, value: string): boolean {
  const isNumber = (kind === "password" ? /^\d{1,3}[a-z]?$/ : /^[\d_.]{1,12}$/).test(value);
  return !isNumber && !DESCRIPTIVE.test(key) && isSecretValue(kind, value);
}

const HAS_SECRET_WORD = new RegExp(SECRET_WORD, "i");

export function isSecretPair(name: string, value: string): boolean {
  const kind = HAS_SECRET_WORD.test(name) ? kindOf(name.slice(-JUDGED_CHARS)) : undefined;
  return kind !== undefined && isSecretValue(kind, value);
}
