import { type Span, tailOf } from "../core/spans.ts";
import { isPlaceholder, isSecretValue } from "./judge.ts";
import type { NameKind } from "./names.ts";

// Every pattern starts with a literal, and each repeat is bounded or cannot fail once begun, so time stays linear.

/** Tokens that say what they are. Looser than secretlint's, since a token that was cut short is still a secret. */
const TOKENS = [
  /sk-ant-[\w-]{16,}/,
  /(?:gh[pousr]|github_pat)_[A-Za-z\d]{20}[\w-]*(?:\.[\w-]{10,}){0,2}/,
  /(?:AKIA|ASIA|ABIA|ACCA)[A-Z\d]{16}(?![A-Z\d])/,
  /(?<![a-z])[sr]k_(?:live|test)_[A-Za-z\d]{16,}|whsec_[A-Za-z\d+/]{24,}/,
  /(?<![a-z])sk-(?:(?:proj|svcacct|admin)-[\w-]{32,}|[A-Za-z\d]{32,})/,
  /xox[a-z]-\d[\w-]{16,}/,
  /gl(?:pat|dt|rt|ptt|cbt|oas|soat|agent)-[\w-]{20,}(?:\.\w{2,}){0,2}|glsa_\w{32,}|glc_[\w+/=]{32,}/,
  /AIza[\w-]{35}|ya29\.[\w.-]{30,}|GOCSPX-[\w-]{24,}/,
  /hv[sbr]\.[\w-]{24,}|do[opr]_v1_[a-f\d]{64}|dckr_pat_[\w-]{24,}|pypi-AgE[\w-]{40,}|hf_[A-Za-z]{34}/,
  /AGE-SECRET-KEY-1[A-Z\d]{50,}/,
  /LS0tLS1CRUdJTi(?:BSU0EgUFJJVkFURS|BQUklWQVRFIEtFW|BFQyBQUklWQVRF|BPUEVOU1NI)[A-Za-z\d+/=]+/, // a private key in base64
  /eyJ(?<!(?<![\\%]\w?)[\w-]eyJ)[\w-]{8,}\.[\w-]{2,}\.[\w-]*(?:\.[\w-]{16,}){0,2}/, // a JWT
];
const TOKEN = new RegExp(TOKENS.map((pattern) => pattern.source).join("|"), "g");

/** Places that hold a secret, which is the first group. */
const PLACES = [
  /:\/\/[^\s:/?#"'<>[]{0,128}:(?!\d{1,5}[/?#,])([^\s"<>]{1,256}?)(?=@[^\s@/"'<>]{1,256}(?![^\s/"'<>]))/g,
  /:\/\/((?=[a-z_-]{0,64}\d)[\w-]{20,256})(?=(?::x-oauth-basic|:)?@)/gi,
  /:(?<=\w:)([^\s:"']{1,128})(?=@(?:tcp|unix)\()/g,
  /\bbearer[ \t]{1,8}((?=[a-z._~+/-]{0,64}\d)[\w.~+/-]{12,}=*)/gi,
  /\bBasic ((?=[A-Za-z]{0,64}[\d=]|(?:[A-Z]{1,4}[a-z]{1,3}){4})(?:[A-Za-z\d+/]{4}){3,256}(?:[A-Za-z\d+/]{2,3}={1,2})?)(?![\w/+=])/g,
  /cookie\\?["']?[ \t]{0,8}[:=][ \t]{0,8}\[?\\?["']?(?=[\w.-]{1,64}=[^$<{[])((?:[^\s"'\\;]+(?:; ?|(?<==)"[^\s"]{0,4096}")?){1,64})/gi,
  /(?:discord(?:app)?\.com\/api\/webhooks\/\d{1,24}|hooks\.slack\.com\/(?:workflows|triggers))\/([\w/-]{20,})/g,
  /\bcurl [^\r\n]{0,256}?(?:-u|--user)[ =]?["']?[^\s:"']{1,64}:([^\s"']+)/g,
  /\bmysql(?:dump|admin)? (?:[^\r\n|;]{0,256}? )?-p["']?([^\s"']+)/g,
  /\b(?:sshpass -p|redis-cli (?:[^\r\n|;]{0,256}? )?-a|docker login (?:[^\r\n|;]{0,256}? )?-p) ["']?([^\s"']+)/g,
  /\b(?:PASSWORD|IDENTIFIED (?:WITH \w{1,32} )?BY|[Ww]ith password|SecureString) ['"]([^\r\n'"]{1,256})(?=['"])/g,
  /\bmachine \S{1,256} login \S{1,256} password (\S+)/g,
  /(?:jdbc:oracle:\w{1,8}:|\b(?:sqlplus|expdp|impdp) (?:-\w ){0,2})\w{1,64}\/([^\s@]{1,128})(?=@)/g,
];

/** Places that hold other things too, such as `owner/action@ref` and `-p 8080:80`, so the value has to look the part. */
const LIKELY_PLACES: [NameKind, RegExp][] = [
  // A login before a host, in a connection string that is no URL.
  ["hint", /[/:](?<=(?<![\w@./-])[\w.-]{1,64}.)([^\s/:"'@]{1,128})(?=@(?!sha\d)(?:[/(]|[\w.-]{1,256}:\d))/g],
  [
    "hint",
    /[/:](?<=(?<![\w@./-]|uses: ["']?)[\w.-]{1,64}.)"?(?=[a-z\d_.-]{0,128}[A-Z!#%*]|[a-z\d]{16})([^\s/:"'@]{1,128})(?="?@(?!v\d|sha\d)\w)/g,
  ],
  ["hint", /:\d{4,5}:[\w*-]{1,64}:[\w*-]{1,64}:(?<=^[\w.*-]{1,256}:\d+(?::[\w*-]+){2}:)(\S{1,128})$/gm], // .pgpass
  ["mention", / -[pPaw] ["']?([^\s"']{1,256})/g],
  ["hint", /\becho (?:-n )?["']?([^\s"']{1,256})(?=["']? ?\|[^\r\n]{0,200}--password-stdin)/g],
];

export function shapeSpans(text: string): Span[] {
  const spans: Span[] = [];
  for (const pattern of [TOKEN, ...PLACES]) {
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      if (pattern === TOKEN || !isPlaceholder(match[1] ?? "")) spans.push(tailOf(match));
    }
  }
  for (const [kind, pattern] of LIKELY_PLACES) {
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      if (isSecretValue(kind, match[1] ?? "")) spans.push(tailOf(match));
    }
  }
  return spans;
}
