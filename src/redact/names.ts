/** What a name says of its value, from the surest down. Each comment says which values are secrets. */
export type NameKind =
  | "password" // any
  | "token" // any but a number, a version or an image
  | "authorization" // as for a hint, after any scheme
  | "hint" // any but words
  | "vague" // any but words and identifiers such as `vault2`
  | "mention"; // a long random string in both cases

const PASSWORD_ABROAD = [
  "passwort|kennwort|wachtwoord|mot.?de.?passe|contrase[nñ]a|senha|palavra.passe|parola|l[oö]senord|passord",
  "adgangskode|salasana|has[lł]o|heslo|jelsz[oó]|[sş][iİ]fre|kata.sandi|m[aậ]t.kh[aẩ]u|пароль|κωδικ[οό]ς|סיסמה|كلمة.(?:المرور|السر)",
  "رمز.عبور|पासवर्ड|รหัสผ่าน|パスワード|暗証番号|密[码碼]|口令|비밀번호|패스워드|암호",
].join("|");
const TOKEN_ABROAD = "токен|ключ|секрет|schlüssel|clave|chave|トークン|シークレット|キー|鍵|令牌|密[钥鑰]|토큰";

/** Every name that has a kind holds one of these. */
export const SECRET_WORD = `pass|pw|psk|secret|token|key|cred|auth|dockerconfigjson|${PASSWORD_ABROAD}|${TOKEN_ABROAD}`;
/** A character of a name in any script. `\p{L}` would need the `u` flag, which slows a search that ignores case. */
export const NAME_CHAR = String.raw`[\w\u00c0-\u1fff\u3040-\ud7a3.-]`;
const MAX_NAME_CHARS = 100;

const PASSWORD = String.raw`(?:passw(?:or)?d|pass ?(?:phrase|code)|masterauth|\bpwd|(?:require|store|key|db|smtp|mail|admin|root|user|bind|ssh|become|auth|mysql|redis) ?(?:pass|pwd?)|${PASSWORD_ABROAD})`;
const KEY = String.raw`\b(?:api|access|secret|private|signing|encryption|master|license|auth) ?key`;
const STRONG = String.raw`(?:${PASSWORD}(?![a-z])|(?:secret|token|${KEY}|\b(?:pass|pw|psk|creds|credentials?))\b|${TOKEN_ABROAD})`;
/** Last words that identify a secret, and those that describe it in any way. */
const IDENTITY =
  "names?|ids?|refs?|arn|file(?:name)?|path|dir|ur[il]|version|checksum|sha|digest|(?:finger|thumb)print";
const ATTRIBUTE = [
  `${IDENTITY}|host|bucket|image|tag|prefix|pattern|regex|stdin|cache`,
  "type|method|mode|format|scheme|alg(?:o|orithm)?|hasher|engine|backend|store|provider|class",
  "ttl|timeout|lifetime|age|expiry|expires|at|ms|seconds|limit|budget|count|size|length|bytes",
].join("|");
/** The first that fits decides. Only the first row exempts a name with a strong word. */
const KINDS: [NameKind | undefined, string][] = [
  [
    undefined,
    "(?:^page|^next|(?:next|prev) page|continuation|cancellation) token$|(?:amz|goog) credential$|client id$",
  ],
  ["mention", `${STRONG}.* (?:checksum|sha|digest|(?:finger|thumb)print|(?:request|trace|tenant) id)$`],
  ["vague", `^(?:existing|use|has|is|require|enable|allow|automount) .*${STRONG}|pull secret$`],
  ["hint", "secret id$"], // Vault's AppRole login
  ["vague", `${STRONG}.* (?:${ATTRIBUTE}|pub(?:lic)? key)$`],
  [
    "password",
    String.raw`${PASSWORD}$|\b(?:client|app|api|jwt|webhook|signing|shared|session|cookie|consumer) ?secret$`,
  ],
  ["token", String.raw`(?:token|dockerconfigjson|${KEY}|\b(?:account|app|client|integration) ?key)$`],
  ["authorization", "(?:authorization|authentication|x auth|auth header)(?: header)?$"],
  ["hint", String.raw`${STRONG}|\b(?:auth|(?:routing|service|tls|hmac) ?key)$`],
  [undefined, String.raw`\b(?:(?:pub(?:lic)?|publishable|site|idempotency) ?key|${IDENTITY})$`],
  [
    "mention",
    String.raw`^key$|\b(?:cache|redis|s3|primary|foreign|partition|sort|object|row|shard|dedup|group|lock|message|gpg|kms) ?key$`,
  ],
  ["vague", String.raw`key\b|apikey|passw|(?:secret|token)(?!s|lint|ar|i[sz])|${PASSWORD_ABROAD}`],
  ["mention", String.raw`\bauth\b|secret|token`],
];
const RULES = KINDS.map(([kind, source]) => ({ kind, pattern: new RegExp(source) }));
/** Words that say nothing of what a value is. */
const NEUTRAL_END =
  /(?: (?:\d+|value|string|data|base|b|b64|base64|hash|plain|old|new|prod|production|staging|dev|confirmation))+$/;
const HAS_SECRET_WORD = new RegExp(SECRET_WORD, "i");

/** The one place that decides whether a name is a secret's. */
export function kindOf(fullName: string): NameKind | undefined {
  const name = fullName.slice(-MAX_NAME_CHARS);
  if (!HAS_SECRET_WORD.test(name)) return undefined;
  // In Kubernetes, `secretKey` names an entry of a Secret. In a shell, `PWD` is the working directory.
  if (/(?:^secret|[a-z]Secret)Key$|^PWD$/.test(name)) return "hint";
  // Helm charts annotate a pod with a Secret's digest.
  if (name.startsWith("checksum/")) return "mention";
  const words = name
    .replaceAll("İ", "I")
    .replace(/([a-z])([A-Z])|([A-Z])([A-Z][a-z]{2})|([a-zA-Z])(?=\d+$)/g, "$1$3$5 $2$4")
    .replace(/[^\p{L}\p{M}\d]+/gu, " ")
    .trim()
    .toLowerCase()
    .replace(NEUTRAL_END, "");
  const kind = RULES.find(({ pattern }) => pattern.test(words))?.kind;
  // Environment variables with these names hold the secret itself.
  return (kind ?? "hint") === "hint" && /(?:SECRET|_PASS|_TOKEN)$/.test(name) ? "token" : kind;
}

/** Beside an `accessKey`, a `secretKey` is the other half of an S3 login, unless it is an ExternalSecret's. */
export function kindBeside(name: string, neighbours: string): NameKind | undefined {
  const isLogin = /SecretKey$/i.test(name) && /access_?key(?:_?id)?\\?["']? *[:=]/i.test(neighbours);
  return isLogin && !neighbours.includes("remoteRef") ? "token" : kindOf(name);
}

/** The kind to use where it is less sure that a value belongs to the name. */
export function weaken(kind: NameKind): NameKind {
  if (kind === "authorization") return kind;
  return isSure(kind) ? "hint" : "mention";
}

export function isSure(kind: NameKind): boolean {
  return kind === "password" || kind === "token";
}

/** Whether a variable or a setting of this name is likely to hold a secret. */
export function isSecretName(name: string): boolean {
  const kind = kindOf(name);
  return kind === "vague" ? /key$/i.test(name) : kind !== undefined && kind !== "mention";
}

/** Names of collections. Not `secrets` or `secretKeys`, which list names in Compose, workflows and Helm. */
export const PLURAL = "passwords|passphrases|tokens|(?:api|access|private|signing|encryption|license)[_-]?keys";
const ENDS_IN_PLURAL = new RegExp(`(?:${PLURAL})$`, "i");

export function kindOfMembers(name: string): NameKind | undefined {
  const plural = ENDS_IN_PLURAL.exec(name.slice(-MAX_NAME_CHARS))?.[0].toLowerCase();
  if (!plural) return undefined;
  return plural === "tokens" ? "hint" : kindOf(plural.slice(0, -1));
}
