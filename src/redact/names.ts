/**
 * What a name says of its value, from the surest down. Any word can be a `password`, and any but a number a `token`.
 * An `authorization` may start with a scheme. A `hint`, such as `tlsSecret`, as often names a secret as holds one, and
 * a `mention`, such as `key`, seldom holds one.
 */
export type NameKind = "password" | "token" | "authorization" | "hint" | "mention";

const PASSWORD_ABROAD = [
  "passwort|kennwort|wachtwoord|mot.?de.?passe|contrase[nñ]a|senha|palavra.passe|parola|l[oö]senord|passord",
  "adgangskode|salasana|has[lł]o|heslo|jelsz[oó]|[sş]ifre|kata.sandi|mật.khẩu|пароль|κωδικός|סיסמה|كلمة.(?:المرور|السر)",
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
/** The first that fits decides. */
const KINDS: [NameKind | undefined, string][] = [
  // Vault's AppRole logs in with a `secret_id`.
  ["hint", "secret id$"],
  // The name is about a secret: where it is, what it is called, or how it is used.
  [
    undefined,
    String.raw`\b(?:names?|ids?|refs?|arn|file(?:name)?|path|dir|ur[il]|type|method|algorithm|format|pattern|regex|prefix|version|checksum|sha|digest|(?:finger|thumb)print|ttl|stdin|image|tag)$`,
  ],
  ["mention", "^(?:existing|use|has|is|require|enable|allow|automount|checksum) "],
  ["mention", String.raw`\b(?:user(?:name)?|host|service|store|provider|class|pair|bucket)$`],
  [
    undefined,
    String.raw`\b(?:pull|page|next|continuation|cancellation|pub(?:lic)?|publishable|site|idempotency) (?:secret|token|key)\b|(?:amz|goog) credential$`,
  ],
  [
    "mention",
    String.raw`^key$|\b(?:cache|redis|partition|sort|object|row|shard|dedup|group|lock|message|gpg|kms) key$`,
  ],
  [
    "password",
    String.raw`${PASSWORD}$|\b(?:client|app|api|jwt|webhook|signing|shared|session|cookie|consumer) ?secret$`,
  ],
  ["token", `(?:token|dockerconfigjson|${KEY})$`],
  ["authorization", "(?:authorization|authentication|x auth|auth header)(?: header)?$"],
  [
    "hint",
    String.raw`${PASSWORD}(?![a-z])|(?:secret|token|${KEY}|\b(?:app|client|account|routing)?key|\b(?:pass|pw|psk|creds|credentials?))\b|\bauth(?: string)?$|${TOKEN_ABROAD}`,
  ],
  ["mention", String.raw`\bauth\b|passw|secret|token|apikey|key$`],
];
const RULES = KINDS.map(([kind, source]) => ({ kind, pattern: new RegExp(source) }));
/** Words that say nothing of what a value is. */
const NEUTRAL_END = /(?: (?:\d+|value|data|base|b|hash|plain|old|new|prod|production|staging|dev|confirmation))+$/;
const HAS_SECRET_WORD = new RegExp(SECRET_WORD, "i");

/** The one place that decides whether a name is a secret's. */
export function kindOf(fullName: string): NameKind | undefined {
  const name = fullName.slice(-MAX_NAME_CHARS);
  if (!HAS_SECRET_WORD.test(name) || name === "PASS") return undefined;
  // Kubernetes charts name an entry of a Secret this way, and a shell its folder.
  if (/(?:^secret|[a-z]Secret)Key$/.test(name) || name === "PWD") return "hint";
  const words = name
    .replace(/([a-z])([A-Z])|([A-Z])([A-Z][a-z]{2})|([a-zA-Z])(?=\d+$)/g, "$1$3$5 $2$4")
    .replace(/[^\p{L}\p{M}\d]+/gu, " ")
    .trim()
    .toLowerCase()
    .replace(NEUTRAL_END, "");
  const kind = RULES.find(({ pattern }) => pattern.test(words))?.kind;
  // In an environment variable, these mean what they say.
  return kind === "hint" && /(?:SECRET|_PASS)$/.test(name) ? "token" : kind;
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
  return (kindOf(name) ?? "mention") !== "mention";
}

/** Names of collections. Not `secrets` or `secretKeys`, which list names in Compose, workflows and Helm. */
export const PLURAL = "passwords|passphrases|tokens|(?:api|access|private|signing|encryption|license)[_-]?keys";
const ENDS_IN_PLURAL = new RegExp(`(?:${PLURAL})$`, "i");

export function kindOfMembers(name: string): NameKind | undefined {
  const plural = ENDS_IN_PLURAL.exec(name.slice(-MAX_NAME_CHARS))?.[0].toLowerCase();
  if (!plural) return undefined;
  return plural === "tokens" ? "hint" : kindOf(plural.slice(0, -1));
}
