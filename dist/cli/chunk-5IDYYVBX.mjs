import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);globalThis.__zod_globalConfig??={jitless:true};
import {
  invisibleSpans
} from "./chunk-ZDAZ2A5Q.mjs";

// src/text/spans.ts
var REDACTED = "[REDACTED]";
function merge(spans) {
  const merged = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && span.start <= last.end) last.end = Math.max(last.end, span.end);
    else merged.push({ ...span });
  }
  return merged;
}
function tidy(text, spans) {
  if (spans.length === 0) return spans;
  const kept = Array.from(text.matchAll(/[\r\n]+|\[REDACTED\]/g), spanOf);
  const pieces = [];
  let next = 0;
  for (let { start, end } of merge(spans)) {
    for (let gap = kept[next]; gap && gap.start < end; gap = kept[++next]) {
      if (gap.start > start) pieces.push({ start, end: gap.start });
      start = Math.max(start, gap.end);
      if (gap.end > end) break;
    }
    if (start < end) pieces.push({ start, end });
  }
  return pieces;
}
function replaceSpans(text, spans, replacement) {
  const between = spans.map((span, index) => text.slice(spans[index - 1]?.end ?? 0, span.start));
  return [...between, text.slice(spans.at(-1)?.end ?? 0)].join(replacement);
}
function findAfterReplacing(text, replaced, replacement, find) {
  let next = 0;
  let shift = 0;
  const original = (offset) => {
    for (let span = replaced[next]; span && span.start - shift + replacement.length <= offset; span = replaced[++next]) {
      shift += span.end - span.start - replacement.length;
    }
    return offset + shift;
  };
  const found = find(replaceSpans(text, replaced, replacement));
  return found.map(({ start, end }) => ({ start: original(start), end: original(end - 1) + 1 }));
}
function spanOf(match) {
  return { start: match.index, end: match.index + match[0].length };
}
function tailOf(match) {
  const end = match.index + match[0].length;
  return { start: end - (match[1] ?? match[0]).length, end };
}

// src/text/secrets/judge.ts
var SECRET_WORD = "pass|pwd|secret|token|key|credential|auth|dockerconfigjson";
var JUDGED_CHARS = 200;
var TRAILING = /(?: (?:\d+|value|data|base|b64|base64|hash|plain|old|new|prod|production|staging|dev|confirmation))+$/;
var NOT_SECRET = /^(?:existing|use|has|is|require|enable|allow|automount)\b.* |\b(?:pull|page|next|continuation|cancellation|public|idempotency) (?:secret|token|key)$|(?:amz|goog) credential$/;
var KINDS = [
  [
    "password",
    /(?:passw(?:or)?d|pass ?phrase|requirepass|masterauth|\b(?:db|smtp|admin|user|mysql|redis) ?(?:pass|pwd))$/
  ],
  ["password", /\b(?:client|app|api|jwt|webhook|signing|shared|session|cookie|consumer) ?secret$/],
  ["token", /token$|dockerconfigjson$/],
  [
    "token",
    /\b(?:api|access|secret|private|signing|encryption|master|license|account|auth|app|client|routing|integration) ?key$/
  ],
  ["hint", /secret$|\b(?:pass|pwd|credentials?|auth|authorization|(?:service|tls|hmac) key)$/]
];
function kindOf(name) {
  const words = name.replace(/([a-z])([A-Z])|([a-z])(?=\d+$)/g, "$1$3 $2").replace(/[\W_]+/g, " ").trim().toLowerCase().replace(TRAILING, "");
  if (NOT_SECRET.test(words) || name === "PASS") return void 0;
  const kind = KINDS.find(([, pattern]) => pattern.test(words))?.[0];
  return kind === "hint" && /(?:SECRET|_PASS|_PWD)$/.test(name) ? "token" : kind;
}
var PLACEHOLDERS = [
  /^\$(?:[{(]|[A-Z_][A-Z\d_]*(?![a-z\d$])|[a-z_]+$|[a-z]+[A-Z][A-Za-z]+$|\d$|env:)|\$\{|\{\{|#\{|<%/,
  /^(?:<[\w<-]|%[\w({]\w*(?:[%)}]|$)|\{\w*\}|__\w+__$|@\w+@$|\(\w+\)$|\[[a-zA-Z _-]+\]?$)/,
  /^(?:[^\w]*|[xX*.-]{3,}|(?:your|YOUR)[_ -].*|[A-Z]+(?:_[A-Z]+)+|REDACTED|CHANGEME|PASSWORD|TOKEN|SECRET)$/,
  /^(?:ENC\[|vault:|ref\+|op:\/\/|arn:aws|projects\/|os\.environ\/)/
];
function isPlaceholder(value) {
  const start = value.slice(0, JUDGED_CHARS);
  return start.includes(REDACTED) || PLACEHOLDERS.some((pattern) => pattern.test(start));
}
var STATE = /^(?:true|false|yes|no|on|off|null|nil|none|undefined|empty|unset|set|enabled|disabled|required|optional|missing|expired|revoked|invalid|incorrect|wrong|valid|ok|failed|denied|unauthorized|forbidden|error|unknown|not|must|cannot|is|read|write|string|str|bool|boolean|bearer|basic)[.:!?]?$/i;
var LOCATION = /^(?:(?:~|\.{1,2})?\/[a-z._-]{1,32}(?:\/[\w.-]{1,32})*\/?|(?:https?|file):\/\/[^\s@?]+|[\w./-]+\.(?:key|pem|crt|json)|\d+(?:\.\d+){3}(?::\d+)?)$/;
var QUANTITY = /^\d{1,5}(?:\.\d+)?(?:[a-z]{1,2}|%)?$/;
var WORD = /^[A-Z]?[a-z]{1,11}[.:]?$/;
var NAME = /^[a-z][a-z\d]{0,15}(?:[-_./:][a-z]{1,16}\d?|-v?\d{1,4}|-k8s)+$/;
function isSecretValue(kind, value) {
  const start = value.slice(0, JUDGED_CHARS).trim();
  if (isPlaceholder(start) || STATE.test(start) || LOCATION.test(start)) return false;
  if (kind === "password") return true;
  if (start.length < 4 || QUANTITY.test(start)) return false;
  return kind === "token" || !(WORD.test(start) || NAME.test(start) || start.includes(" "));
}
var PLURAL = "passwords|passphrases|tokens|(?:api|access|private|signing|encryption|license)[_-]?keys";
var ENDS_IN_PLURAL = new RegExp(`(?:${PLURAL})$`, "i");
var DESCRIPTIVE = /^(?:name|id|user(?:name)?|description|owner|type|roles?|scopes?|(?:expires|created)\w*|existing\w+|\w+(?:Name|File|Path))$/;
function kindOfMembers(name) {
  const plural = ENDS_IN_PLURAL.exec(name.slice(-JUDGED_CHARS))?.[0].toLowerCase();
  if (!plural) return void 0;
  return plural.startsWith("pass") ? "password" : plural === "tokens" ? "hint" : "token";
}
function isSecretMember(kind, key, value) {
  const isNumber = (kind === "password" ? /^\d{1,3}[a-z]?$/ : /^[\d_.]{1,12}$/).test(value);
  return !isNumber && !DESCRIPTIVE.test(key) && isSecretValue(kind, value);
}
var HAS_SECRET_WORD = new RegExp(SECRET_WORD, "i");
function isSecretPair(name, value) {
  const kind = HAS_SECRET_WORD.test(name) ? kindOf(name.slice(-JUDGED_CHARS)) : void 0;
  return kind !== void 0 && isSecretValue(kind, value);
}

// src/text/secrets/values.ts
var OPENING_QUOTE = /^(?:[bru]|\[ ?)?(\\{0,3}["'`])/;
var BARE_END = /\s|\\[nr"]|["'`](?![\w!@#$%^&*])|[&;,](?=["']?[\w.-]{1,40}["']?[=:])|<\/|$/g;
var CLOSING_PUNCTUATION = /[,;)\]}]{1,8}$/;
var EXPRESSION = /^(?:[[{|>]|[*&][a-z][a-zA-Z_-]*$|!(?:!?[a-z]+|[A-Z][a-zA-Z]+)$|(?:var|local|data|module|each|self|this|process|os|env|secrets|config|settings|[a-z]+_[a-z_]+)\.[a-zA-Z_]|[a-zA-Z_.]+\.\w*(?:[pP]assword|[tT]oken|[sS]ecret|[kK]ey)$|[a-zA-Z_][a-zA-Z_.:]*(?:\d\d[a-z]+)?[([](?:["'$:]|[a-zA-Z_.]*(?:[,([]|$))|[a-zA-Z_]+\.[\w.]+\()/;
function secretAt(text, start, kind) {
  const preview = text.slice(start, start + JUDGED_CHARS);
  const seen = valueAt(preview, 0);
  const value = preview.slice(seen.start, seen.end);
  if (!isSecretValue(kind, value)) return void 0;
  if (seen.start === 0 && (EXPRESSION.test(value) || isPlaceholder(preview.slice(0, seen.end + 1)))) return void 0;
  return valueAt(text, start);
}
function valueAt(text, start) {
  const [opening, quote] = OPENING_QUOTE.exec(text.slice(start, start + 8)) ?? [];
  if (opening && quote)
    return { start: start + opening.length, end: closingQuote(text, start + opening.length, quote) };
  BARE_END.lastIndex = start;
  const end = BARE_END.exec(text)?.index ?? text.length;
  const punctuation = CLOSING_PUNCTUATION.exec(text.slice(Math.max(start, end - 8), end))?.[0] ?? "";
  const isMarker = text.startsWith("[REDACTED]", end - punctuation.length - 9);
  return { start, end: end - punctuation.length + (isMarker ? 1 : 0) };
}
function closingQuote(text, start, quote) {
  let at = start;
  while (at < text.length && text[at] !== "\n" && text[at] !== "\r") {
    if (quote === "'" && at > start && text.startsWith("''", at)) at += 2;
    else if (text.startsWith(quote, at)) break;
    else at += text[at] === "\\" && /["\\]/.test(text[at + 1] ?? "") ? 2 : 1;
  }
  return at;
}

// src/text/secrets/assignments.ts
var ASSIGNMENT = new RegExp(
  String.raw`((?:${SECRET_WORD})[\w-]{0,24})(\\{0,3}["']\]?)?([ \t]{0,40}(?:=>|:=|=(?![=~])|:(?!:))[ \t]{0,40}|(?=[ \t"'])(?<=(?:--|ENV )[\w-]{1,64}|requirepass|masterauth)(?:[ \t]{1,40}|["'], ?(?=["'])))`,
  "gi"
);
var LOOK_AROUND = 120;
var LINE_START = /(?:^|[\r\n])(?:\d+\| )?\+?[ \t-]*$/;
var PLAIN_WORD = /^[A-Z]?[a-z]{1,15}(?:['-][a-z]{1,12})?[.:]?$/;
function assignmentSpans(text) {
  const spans = [];
  for (let match = ASSIGNMENT.exec(text); match; match = ASSIGNMENT.exec(text)) {
    const [whole, nameEnd = "", quote, separator = ""] = match;
    const nameStart = startOfName(text, match.index);
    const name = text.slice(nameStart, match.index + nameEnd.length);
    const kind = kindOf(name);
    const span = kind && secretAt(text, match.index + whole.length, kind);
    if (!kind || !span) continue;
    const isBare = span.start === match.index + whole.length;
    const before = text.slice(Math.max(0, nameStart - LOOK_AROUND), nameStart);
    const after = text.slice(span.end, span.end + LOOK_AROUND).split(/[\r\n]/, 1)[0] ?? "";
    const use = { name, kind, separator, before, after, value: text.slice(span.start, span.end) };
    if (isNoSetting(use) || isBare && !quote && isProse(use)) continue;
    if (isBare) span.end += restOfPhrase(use);
    spans.push(span);
    ASSIGNMENT.lastIndex = span.end;
  }
  return spans;
}
function startOfName(text, index) {
  let start = index;
  while (start > 0 && index - start < 64 && /[\w.-]/.test(text[start - 1] ?? "")) start--;
  while (text[start] === "-") start++;
  return start;
}
function isNoSetting({ before, separator, value }) {
  if (separator.startsWith(":") && /\w\/$/.test(before)) return true;
  if (separator === ":" && /\w:$/.test(before)) return true;
  if (before.endsWith("${") && /^[?+]|^-?$/.test(value)) return true;
  return !/[:=]/.test(separator) && value.startsWith("-");
}
function isProse({ before, name, kind, separator, value, after }) {
  if (/^(?:[a-z]+_)*(?:password|token|secret|key)$|^[a-z]+(?:Password|Token|Secret|Key)$/.test(value)) {
    if (/^[,;)]| = $/.test(after || separator)) return true;
  }
  const goesOn = /^,? [^\s#-]/.test(after);
  if (goesOn && /^(?:await|new|yield|if|[a-z]+\d?:)$/.test(value)) return true;
  if (name === "secretKey" && /^[a-z_.-]*(?:password|user|username|token|key|url|host)$/i.test(value)) return true;
  if (separator.includes("=") || !PLAIN_WORD.test(value)) return false;
  if (kind === "password") return goesOn && (separator === " " ? value.length < 7 : !isOwnLine(before, name));
  return goesOn || /^token$/i.test(name) || /[a-z] $/i.test(before);
}
function isOwnLine(before, name) {
  return LINE_START.test(before) && !/^[A-Z][a-z]+$/.test(name);
}
function restOfPhrase({ before, name, kind, separator, after }) {
  if (kind !== "password" || !/[:=] /.test(separator) || !isOwnLine(before, name)) return 0;
  const rest = after.split(/\s(?:#|\/\/)/, 1)[0]?.trimEnd() ?? "";
  return /^ [^=:]+$/.test(rest) ? rest.length : 0;
}

// src/text/secrets/known.ts
var MIN_CHARS = 8;
function formsOf(credential) {
  const secret = credential.trim();
  if (secret.length < MIN_CHARS) return [];
  const bytes = Buffer.from(secret);
  const lines = secret.split(/[\r\n]+/).map((line) => line.trim());
  const inUrl = encodeURIComponent(bytes.toString());
  const inBase64 = [0, 1, 2].flatMap((offset) => base64Forms(bytes, offset));
  return [
    secret,
    ...lines.filter((line) => !line.startsWith("-----")),
    JSON.stringify(secret).slice(1, -1),
    inUrl,
    inUrl.replace(/%../g, (escaped) => escaped.toLowerCase()),
    new URLSearchParams({ "": secret }).toString().slice(1),
    ...inBase64,
    ...inBase64.map((form) => form.replaceAll("+", "-").replaceAll("/", "_"))
  ].filter((form) => form.length >= MIN_CHARS);
}
function base64Forms(bytes, offset) {
  const encoded = Buffer.concat([Buffer.alloc(offset), bytes]).toString("base64");
  const start = Math.ceil(offset * 4 / 3);
  return [encoded.slice(start), encoded.slice(start, Math.floor((offset + bytes.length) * 4 / 3))];
}
function knownSpans(text, forms) {
  const spans = [];
  for (const form of forms) {
    for (let start = text.indexOf(form); start >= 0; start = text.indexOf(form, start + form.length)) {
      spans.push({ start, end: start + form.length });
    }
  }
  return spans;
}

// src/text/secrets/markdown.ts
var NAME2 = String.raw`([\w .\\-]{1,64})`;
var LABELS = [
  // A table's row, unless it is the header.
  String.raw`\|[ *\x60]{0,8}${NAME2}[ :*\x60]{0,40}\| {0,40}(?=([^\s|]{1,4096}) {0,200}\|(?![^\r\n]{0,400}\r?\n[| :]{1,4}--))`,
  String.raw`(?:\*\*|__)${NAME2}(?::(?:\*\*|__)|(?:\*\*|__):) {0,8}(?=([^\s,*]\S{0,512})(?!\S)(?:(?<=[\d\x60,]\S{0,64})|[ \t]{0,8}$))`,
  // A heading, as an issue form writes it.
  String.raw`^#{1,6} ${NAME2}:?[\r\n]{1,4}(?:\x60{3}\w{0,16}\r?\n)?(?=([^\s#]\S{0,4096})[ \t]{0,8}$)`
].map((source) => new RegExp(source, "gm"));
var HAS_LABEL = new RegExp(String.raw`(?:${SECRET_WORD})[\w \\-]{0,24}[:\x60]?(?:\*\*|__| {0,40}\||[\r\n])`, "i");
function markdownSpans(text) {
  if (!/\||\*\*|__|# /.test(text) || !HAS_LABEL.test(text)) return [];
  return LABELS.flatMap((label) => [...text.matchAll(label)]).flatMap(
    ({ 0: label, 1: name = "", 2: value = "", index }) => {
      const kind = kindOf(name.trim());
      const span = kind && secretAt(value, 0, kind === "password" ? kind : "hint");
      const start = index + label.length;
      return span ? { start: start + span.start, end: start + span.end } : [];
    }
  );
}

// src/text/log-prefix.ts
var CLOCK = String.raw`\d\d:\d\d:\d\d(?:[.,]\d{1,9})?`;
var TIME = String.raw`(?:\d{4}[-/]\d\d[-/]\d\d[T ])?${CLOCK}(?:Z| ?[+-]\d\d:?\d\d| UTC)?`;
var LEVEL = "(?:TRACE|DEBUG|INFO|NOTICE|WARN(?:ING)?|ERROR|FATAL|CRITICAL)";
var LOGGER = String.raw`[\w.$]{1,100}`;
var STREAM = String.raw`[\w.-]{1,100} {1,60}\||\[pod/[\w./-]{1,400}\]`;
var CARRIER = [
  STREAM,
  String.raw`(?:[A-Z][a-z]{2} [ \d]\d ${CLOCK}|${TIME}(?= \S{1,100} [\w./-]{1,64}\[\d)) \S{1,100} [\w./-]{1,64}(?:\[\d{1,10}\])?:`,
  // syslog
  TIME,
  "std(?:out|err) [FP]"
  // CRI
];
var PROGRAM = [
  String.raw`[IWEF]\d{4} ${CLOCK} {1,8}\d{1,10} [\w.-]{1,100}:\d{1,6}\]`,
  // klog
  `- ${LOGGER} - ${LEVEL} -`,
  ` ?${LEVEL}(?: {1,2}${LOGGER} {1,40}[-:]|:)?`,
  String.raw`\[[^\]"'\r\n]{1,100}\](?: ${LOGGER} {1,40}[-:]|:)?`
];
var runOf = (pieces) => `(?:(?:${pieces.join("|")})(?: |$)){0,8}`;
var LOG_PREFIX = runOf([...CARRIER, ...PROGRAM]);
var CARRIER_PREFIX = new RegExp(`^${runOf(CARRIER)}`);
function asWritten(line) {
  return line.replace(CARRIER_PREFIX, "");
}

// src/text/secrets/outline.ts
var LINE = new RegExp(
  String.raw`^((?:\d+\| )?(?=(${STREAM})|)${LOG_PREFIX})(\+?[ \t-]*)((?:variable )?["']?([\w./-]+)["']?(?:[ \t]*[:=][ \t]*| (?=\{)))?(.*)$`,
  "gm"
);
function parseOutlines(text) {
  const outlines = /* @__PURE__ */ new Map();
  for (const match of text.matchAll(LINE)) {
    const [, prefix = "", stream = "", indent = "", label = "", key, rest = ""] = match;
    const start = match.index + prefix.length + indent.length;
    const endsDocument = !label && /^[+ -]?---$/.test(indent) && !rest;
    const value = rest.trimEnd();
    if (!key && !value && !endsDocument) continue;
    const name = stream.replace(/ +/, "");
    const lines = outlines.get(name) ?? [];
    const startsItem = indent.endsWith("- ");
    lines.push({
      column: indent.length,
      key,
      value,
      start,
      valueStart: start + label.length,
      startsItem,
      endsDocument
    });
    outlines.set(name, lines);
  }
  return [...outlines.values()];
}
function childrenOf(lines, at) {
  const column = lines[at]?.column ?? 0;
  return linesUntil(lines, at, (next) => next.column <= column || next.endsDocument);
}
function linesUntil(lines, at, stops) {
  const block = [];
  for (let next = lines[at + 1]; next && !stops(next); next = lines[at + 1 + block.length]) block.push(next);
  return block;
}

// src/text/secrets/collections.ts
var FLOW = new RegExp(String.raw`(${PLURAL})["']? ?[:=] ?[[{]([^[\]{}\r\n]+)`, "gi");
var FLOW_MEMBER = /(?:["']?([\w.@-]{1,64})["']? ?[:=] ?)?("[^"]*"|'[^']*'|[^\s,]+)/g;
function memberSpans(text, members, kind) {
  const spans = [];
  for (let index = 0; index < members.length; index++) {
    const line = members[index];
    if (!line || line.value.startsWith("#")) continue;
    if (/(?:Ref|From)$/.test(line.key ?? "")) {
      index += childrenOf(members, index).length;
      continue;
    }
    const isItem = !line.key || line.startsItem && !/:\s/.test(text.slice(line.start, line.valueStart + 1));
    const span = secretAt(text, isItem ? line.start : line.valueStart, kind);
    if (span && isSecretMember(kind, isItem ? "" : line.key ?? "", text.slice(span.start, span.end)))
      spans.push(span);
  }
  return spans;
}
function flowSpans(text) {
  return [...text.matchAll(FLOW)].flatMap(({ 0: whole, 1: name = "", 2: body = "", index }) => {
    const kind = kindOfMembers(name);
    return [...body.matchAll(FLOW_MEMBER)].flatMap(({ 0: member, 1: key = "", 2: value = "", index: offset }) => {
      const span = kind && secretAt(value, 0, kind);
      if (!kind || !span || !isSecretMember(kind, key, value.slice(span.start, span.end))) return [];
      const start = index + whole.length - body.length + offset + member.length - value.length;
      return { start: start + span.start, end: start + span.end };
    });
  });
}

// src/text/secrets/nested.ts
var Q = String.raw`\\?["']?`;
var SECRET_NAME = String.raw`(?:${SECRET_WORD})[\w-]{0,24}`;
var OPENER = new RegExp(
  String.raw`${SECRET_NAME}${Q}(?:[ \t]{0,40}[:=][ \t]{0,40}(?:[|>\r\n[{#]|<<|"""|''')| \{)|name${Q}[ \t]{0,40}[:=] ?${Q}[\w.-]{0,64}?(?:${SECRET_WORD})|kind${Q}: ?${Q}Secret\b`,
  "i"
);
var BLOCK_SCALAR = /^[|>][\d+-]{0,2}(?: +#.*)?$/;
var PAIR_ON_ONE_LINE = new RegExp(
  String.raw`name${Q} ?[:=] ?${Q}([\w.-]{1,64})${Q},? {0,8}${Q}value${Q} ?[:=] ?`,
  "gi"
);
var SECRET_ON_ONE_LINE = /"(?:data|stringData)": ?\{([^{}]*)/g;
function nestedSpans(text) {
  if (!OPENER.test(text)) return [];
  const spans = parseOutlines(text).flatMap((lines) => outlineSpans(text, lines));
  return [...spans, ...oneLineSpans(text), ...flowSpans(text)].filter((span) => span !== void 0);
}
function outlineSpans(text, lines) {
  const spans = [];
  let membersEnd = 0;
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at];
    if (!line?.key) continue;
    const isData = /^(?:data|stringData)$/.test(line.key) && /^\{?$/.test(line.value) && isInSecret(lines, at);
    const kind = isData ? void 0 : kindAt(lines, at);
    const block = isData ? childrenOf(lines, at) : kind ? blockOf(lines, at) : [];
    for (const span of isData ? dataSpans(text, block) : block.map(wholeLine)) spans.push(span);
    const holder = kind && block.length === 0 && holderOf(line, lines[at + 1]);
    if (holder) spans.push(secretAt(text, holder.valueStart, kind));
    const members = at >= membersEnd && /^(?:[[{]?$|#)/.test(line.value) && kindOfMembers(line.key);
    if (members) {
      const children = childrenOf(lines, at);
      for (const span of memberSpans(text, children, members)) spans.push(span);
      membersEnd = at + 1 + children.length;
    }
    at += block.length;
  }
  return spans;
}
function isValueKey(line) {
  return line.key === "value" || line.key === "default";
}
function kindAt(lines, at) {
  const line = lines[at];
  if (!line?.key) return void 0;
  if (!isValueKey(line)) return opensBlock(line) || !line.value ? kindOf(line.key.slice(-100)) : void 0;
  const isName = ({ column, key }) => column === line.column && key === "name";
  const next = lines[at + 1];
  const above = lines.slice(Math.max(0, at - 4), at).findLast((other) => other.column < line.column || isName(other));
  const owner = line.startsItem && next && isName(next) && !next.startsItem ? next : above;
  const name = owner && isName(owner) ? owner.value : owner?.key;
  return name ? kindOf(name.slice(0, 100).replace(/["',]/g, "")) : void 0;
}
function holderOf(line, next) {
  if (line.value) return isValueKey(line) ? line : void 0;
  return next && !next.key && !next.startsItem && next.column > line.column && !next.value.includes(" ") ? next : void 0;
}
function opensBlock({ value }) {
  return BLOCK_SCALAR.test(value) || /^(?:<<[-~]?\w+|"""|''')$/.test(value);
}
function blockOf(lines, at) {
  const line = lines[at];
  if (!line || !opensBlock(line)) return [];
  if (BLOCK_SCALAR.test(line.value)) return childrenOf(lines, at);
  const closer = line.value.replace(/^<<[-~]?/, "");
  const block = linesUntil(lines, at, (next) => next.value.endsWith(closer));
  const last = lines[at + 1 + block.length];
  return last && last.value !== closer ? [...block, { ...last, value: last.value.slice(0, -closer.length) }] : block;
}
function wholeLine({ start, valueStart, key, value }) {
  const isArmour = /PRIVATE KEY(?: BLOCK)?-----$/.test(value);
  return isArmour || isPlaceholder(value) && (value || !key) ? void 0 : { start, end: valueStart + value.length };
}
function isInSecret(lines, at) {
  const column = lines[at]?.column ?? 0;
  return [-1, 1].some((step) => {
    for (let next = at + step, line = lines[next]; line && Math.abs(next - at) < 500; line = lines[next]) {
      if (line.endsDocument || line.column < column) return false;
      if (line.column === column && line.key === "kind") return /^["']?Secret\b/.test(line.value);
      if (line.column === column && line.key === "apiVersion" && step > 0) return false;
      next += step;
    }
    return false;
  });
}
function dataSpans(text, entries) {
  const column = entries[0]?.column;
  return entries.map((line) => {
    if (line.column !== column || !line.key) return line.value.startsWith("#") ? void 0 : wholeLine(line);
    if (BLOCK_SCALAR.test(line.value) || isPlaceholder(line.value)) return void 0;
    const isQuoted = /^["']/.test(line.value);
    return isQuoted ? secretAt(text, line.valueStart, "password") : wholeLine({ ...line, start: line.valueStart });
  });
}
function oneLineSpans(text) {
  const spans = [];
  for (let pair = PAIR_ON_ONE_LINE.exec(text); pair; pair = PAIR_ON_ONE_LINE.exec(text)) {
    const kind = kindOf(pair[1] ?? "");
    const span = kind && secretAt(text, pair.index + pair[0].length, kind);
    if (span) PAIR_ON_ONE_LINE.lastIndex = span.end;
    spans.push(span);
  }
  for (const { 0: line, index } of text.matchAll(/.+/g)) {
    if (!/"kind": ?"Secret"/.test(line)) continue;
    for (const data of line.matchAll(SECRET_ON_ONE_LINE)) {
      const start = index + data.index + data[0].indexOf("{") + 1;
      for (const entry of (data[1] ?? "").matchAll(/": ?(?=")/g)) {
        spans.push(secretAt(text, start + entry.index + entry[0].length, "password"));
      }
    }
  }
  return spans;
}

// src/text/secrets/pem.ts
var ARMOUR = /-{4,5} ?(BEGIN|END) [A-Z\d ]{0,24}PRIVATE KEY(?: BLOCK)? ?-{4,5}/g;
var RUN = /(?!^\+)[A-Za-z\d+/=\\]+/g;
var FULL_RUN_CHARS = 32;
var MAX_GAP_LINES = 4;
function pemSpans(text) {
  if (!text.includes("PRIVATE KEY")) return [];
  const marks = [...text.matchAll(ARMOUR)];
  return marks.flatMap((mark, index) => {
    const [previous, next] = [marks[index - 1], marks[index + 1]];
    if (mark[1] === "BEGIN") {
      const lines = linesOf(text, mark.index + mark[0].length, next?.index ?? text.length);
      return bodySpans(lines, next?.[1] === "END");
    }
    if (previous?.[1] === "BEGIN") return [];
    return bodySpans(linesOf(text, previous ? previous.index + previous[0].length : 0, mark.index).reverse(), false);
  });
}
function linesOf(text, start, end) {
  const lines = text.slice(start, end).matchAll(/[^\r\n]+/g);
  return Array.from(lines, (line) => ({ text: line[0].trimEnd(), start: start + line.index }));
}
function bodySpans(lines, isClosed) {
  const spans = [];
  let gap = 0;
  for (const [number, line] of lines.entries()) {
    const count = spans.length;
    for (const { 0: run, index } of line.text.matchAll(RUN)) {
      const endsLine = index + run.length === line.text.length || run.endsWith("\\n");
      const isKeyLike = /[a-z\d][A-Z]|[A-Za-z]\d|=$/.test(run);
      const isAlone = line.text.trimStart() === run || /\\n[^\\]{4}/.test(run);
      const isLastOfKey = endsLine && (isClosed ? isKeyLike || isAlone && gap === 0 : isKeyLike && gap === 0);
      if (run.length >= FULL_RUN_CHARS || isLastOfKey && !isTimestampEnd(run)) {
        spans.push({ start: line.start + index, end: line.start + index + run.length });
      }
    }
    gap = spans.length > count || number === 0 ? 0 : gap + 1;
    if (gap > MAX_GAP_LINES && !isClosed) break;
  }
  return spans;
}
function isTimestampEnd(run) {
  return /^\d+Z$/.test(run);
}

// src/text/secrets/multiline.ts
function multilineSpans(text) {
  return [...pemSpans(text), ...nestedSpans(text)];
}

// node_modules/@secretlint/secretlint-rule-preset-recommend/module/index-Cq-34xZU.js
import path from "node:path";
var lodash_sortby = { exports: {} };
lodash_sortby.exports;
var regexpStringMatcherExports = { matchPatterns: () => [] };
var BUILTIN_IGNORED = {
  AWSAccountID: ["AKIAIOSFODNN7EXAMPLE"],
  AWSSecretAccessKey: ["wJalrXUtnFEMI/K7MDENG/bPxRfiCYEXAMPLEKEY"]
};
var messages$e = {
  AWSAccountID: {
    en: (props) => `found AWS Account ID: ${props.ID}`,
    ja: (props) => `AWS Account ID: ${props.ID} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`
  },
  AWSSecretAccessKey: {
    en: (props) => `found AWS Secret Access Key: ${props.KEY}`,
    ja: (props) => `AWS Secret Access Key: ${props.KEY} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`
  },
  AWSAccessKeyID: {
    en: (props) => `found AWS Access Key ID: ${props.ID}`,
    ja: (props) => `AWS Access Key Id: ${props.ID} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`
  }
};
var reportAWSAccessKey = ({ t, source, context, options }) => {
  const AWSAccessKeyIDPattern = /\b(A3T[A-Z0-9]|AKIA|AGPA|AIDA|AROA|AIPA|ANPA|ANVA|ASIA)[A-Z0-9]{16}\b/g;
  const results = source.content.matchAll(AWSAccessKeyIDPattern);
  for (const result of results) {
    const index = result.index || 0;
    const match = result[0] || "";
    const range = [index, index + match.length];
    if (BUILTIN_IGNORED.AWSAccountID.includes(match)) {
      continue;
    }
    const allowedResults = regexpStringMatcherExports.matchPatterns(match, options.allows);
    if (allowedResults.length > 0) {
      continue;
    }
    context.report({
      message: t("AWSAccessKeyID", {
        ID: match
      }),
      range
    });
  }
};
var reportAWSSecretAccessKey = ({ t, source, context, options }) => {
  const AWS = "(?:AWS|aws|Aws)?_?";
  const QUOTE = `["']?`;
  const CONNECT = "\\s*(?::|=>|=)\\s*";
  const AWSSecretPatten = new RegExp(String.raw`${QUOTE}${AWS}(?:SECRET|secret|Secret)_?(?:ACCESS|access|Access)_?(?:KEY|key|Key)${QUOTE}${CONNECT}${QUOTE}([A-Za-z0-9/\+=]{40})${QUOTE}\b`, "g");
  const results = source.content.matchAll(AWSSecretPatten);
  for (const result of results) {
    const index = result.index || 0;
    const match = result[1] || "";
    const range = [index, index + match.length];
    if (BUILTIN_IGNORED.AWSSecretAccessKey.includes(match)) {
      continue;
    }
    const allowedResults = regexpStringMatcherExports.matchPatterns(match, options.allows);
    if (allowedResults.length > 0) {
      continue;
    }
    context.report({
      message: t("AWSSecretAccessKey", {
        KEY: match
      }),
      range
    });
  }
};
var reportAWSAccountID = ({ t, source, context, options }) => {
  const AWS = "(AWS|aws|Aws)?_?";
  const QUOTE = `("|')?`;
  const CONNECT = "\\s*(:|=>|=)\\s*";
  const AWSSecretPatten = new RegExp(String.raw`${QUOTE}${AWS}(ACCOUNT|account|Account)_?(ID|id|Id)?${QUOTE}${CONNECT}${QUOTE}[0-9]{4}\-?[0-9]{4}\-?[0-9]{4}${QUOTE}\b`, "g");
  const results = source.content.matchAll(AWSSecretPatten);
  for (const result of results) {
    const index = result.index || 0;
    const match = result[0] || "";
    const range = [index, index + match.length];
    const allowedResults = regexpStringMatcherExports.matchPatterns(match, options.allows);
    if (allowedResults.length > 0) {
      continue;
    }
    context.report({
      message: t("AWSAccountID", {
        ID: match
      }),
      range
    });
  }
};
var creator$f = {
  messages: messages$e,
  meta: {
    id: "@secretlint/secretlint-rule-aws",
    recommended: true,
    type: "scanner",
    supportedContentTypes: ["text"],
    docs: {
      url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-aws/README.md"
    }
  },
  create(context, options) {
    const normalizedOptions = {
      allows: options.allows || [],
      enableIDScanRule: options.enableIDScanRule ?? false
    };
    const t = context.createTranslator(messages$e);
    return {
      file(source) {
        if (normalizedOptions.enableIDScanRule) {
          reportAWSAccessKey({ t, source, context, options: normalizedOptions });
          reportAWSAccountID({ t, source, context, options: normalizedOptions });
        }
        reportAWSSecretAccessKey({ t, source, context, options: normalizedOptions });
      }
    };
  }
};
async function reportIfFoundPrivateKeyP12Format({ source, context, t }) {
  if (!source.filePath) {
    return;
  }
  try {
    const fs = await import("node:fs");
    const path2 = await import("node:path");
    const p12String = fs.readFileSync(source.filePath).toString("base64");
    const forge = (await import("./index-BDnqZat0-BJTOCIVE.mjs").then(function(n) {
      return n.i;
    })).default;
    const p12Der = forge.util.decode64(p12String);
    const p12Asn1 = forge.asn1.fromDer(p12Der);
    forge.pkcs12.pkcs12FromAsn1(p12Asn1, "notasecret");
    context.report({
      message: t("PrivateKeyP12", {
        FILE_NAME: source.filePath ? path2.basename(source.filePath) : ""
      }),
      range: [0, source.content.length]
    });
  } catch {
  }
}
var messages$d = {
  PrivateKeyP12: {
    en: (props) => `found GCP Service Account's private key(p12): ${props.FILE_NAME}`,
    ja: (props) => `GCP\u30B5\u30FC\u30D3\u30B9\u30A2\u30AB\u30A6\u30F3\u30C8\u306E\u79D8\u5BC6\u9375(p12) ${props.FILE_NAME} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`
  },
  PrivateKeyJSON: {
    en: (props) => `found GCP Service Account's private key(json): ${props.FILE_NAME}`,
    ja: (props) => `GCP\u30B5\u30FC\u30D3\u30B9\u30A2\u30AB\u30A6\u30F3\u30C8\u306E\u79D8\u5BC6\u9375(json): ${props.FILE_NAME} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`
  }
};
function reportIfFoundPrivateKeyJSONFormat({ source, context, t }) {
  try {
    const credentialObject = JSON.parse(source.content);
    const PRIVATE_KEY_PATTERN = /-----BEGIN\s?(DSA|RSA|EC|PGP|OPENSSH)?\s?PRIVATE KEY/gm;
    const isGCPServiceAccountPrivateKeyJSON = "private_key_id" in credentialObject && "private_key" in credentialObject && PRIVATE_KEY_PATTERN.test(credentialObject["private_key"]);
    if (!isGCPServiceAccountPrivateKeyJSON) {
      return;
    }
    context.report({
      message: t("PrivateKeyJSON", {
        FILE_NAME: source.filePath ? path.basename(source.filePath) : ""
      }),
      range: [0, source.content.length]
    });
  } catch {
  }
}
var creator$e = {
  messages: messages$d,
  meta: {
    id: "@secretlint/secretlint-rule-gcp",
    recommended: true,
    type: "scanner",
    supportedContentTypes: ["all"],
    docs: {
      url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-gcp/README.md"
    }
  },
  create(context, options) {
    const t = context.createTranslator(messages$d);
    ({
      allows: options.allows || []
    });
    return {
      file(source) {
        if (source.ext === ".p12") {
          return reportIfFoundPrivateKeyP12Format({ source, context, t });
        } else if (source.ext === ".json") {
          return reportIfFoundPrivateKeyJSONFormat({ source, context, t });
        }
      }
    };
  }
};
var messages$c = {
  PackageJSON_xOauthToken: {
    en: (props) => `found GitHub Token: ${props.TOKEN}`,
    ja: (props) => `GitHub Token: ${props.TOKEN} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`
  },
  Npmrc_authToken: {
    en: (props) => `found npmrc authToken: ${props.TOKEN}`,
    ja: (props) => `npmrc authToken: ${props.TOKEN} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`
  },
  NPM_ACCESS_TOKEN: {
    en: (props) => `found npm access token: ${props.TOKEN}`,
    ja: (props) => `npm access token: ${props.TOKEN} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`
  }
};
function reportIfFoundXOauthGitHubToken({ source, options, context, t }) {
  const XOAuthPattern = /https?:\/\/(.{1,256}):x-oauth-basic@github.com\//g;
  const results = source.content.matchAll(XOAuthPattern);
  for (const result of results) {
    const index = result.index || 0;
    const match = result[1] || "";
    const range = [index, index + match.length];
    const allowedResults = regexpStringMatcherExports.matchPatterns(match, options.allows);
    if (allowedResults.length > 0) {
      continue;
    }
    context.report({
      message: t("PackageJSON_xOauthToken", {
        TOKEN: match
      }),
      range
    });
  }
}
function reportIfFound_AuthTokenInNpmrc({ source, options, context, t }) {
  const AuthTokenPattern = /_authToken=([^$].*)/g;
  const results = source.content.matchAll(AuthTokenPattern);
  for (const result of results) {
    const index = result.index || 0;
    const match = result[1] || "";
    const range = [index, index + match.length];
    const allowedResults = regexpStringMatcherExports.matchPatterns(match, options.allows);
    if (allowedResults.length > 0) {
      continue;
    }
    context.report({
      message: t("Npmrc_authToken", {
        TOKEN: match
      }),
      range
    });
  }
}
function reportIfFound_NPM_ACCESS_TOKEN({ source, options, context, t }) {
  const NPM_ACCESS_TOKEN_PATTERN = new RegExp("(?<!\\p{L})npm_[A-Za-z0-9_]{36}(?![A-Za-z0-9_])", "gu");
  const results = source.content.matchAll(NPM_ACCESS_TOKEN_PATTERN);
  for (const result of results) {
    const index = result.index || 0;
    const match = result[0] || "";
    const range = [index, index + match.length];
    const allowedResults = regexpStringMatcherExports.matchPatterns(match, options.allows);
    if (allowedResults.length > 0) {
      continue;
    }
    context.report({
      message: t("NPM_ACCESS_TOKEN", {
        TOKEN: match
      }),
      range
    });
  }
}
var isPackageFile = (filePath) => {
  if (!filePath) {
    return true;
  }
  return filePath.endsWith("package.json") || filePath.endsWith("package-lock.json");
};
var isNpmrc = (filePath) => {
  if (!filePath) {
    return true;
  }
  return filePath.endsWith(".npmrc");
};
var creator$d = {
  messages: messages$c,
  meta: {
    id: "@secretlint/secretlint-rule-npm",
    recommended: true,
    type: "scanner",
    supportedContentTypes: ["text"],
    docs: {
      url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-npm/README.md"
    }
  },
  create(context, options) {
    const t = context.createTranslator(messages$c);
    const normalizedOptions = {
      allows: options.allows || []
    };
    return {
      file(source) {
        if (isPackageFile(source.filePath)) {
          reportIfFoundXOauthGitHubToken({ source, options: normalizedOptions, context, t });
        } else if (isNpmrc(source.filePath)) {
          reportIfFound_AuthTokenInNpmrc({ source, options: normalizedOptions, context, t });
        }
        reportIfFound_NPM_ACCESS_TOKEN({ source, options: normalizedOptions, context, t });
      }
    };
  }
};
var messages$b = {
  SLACK_TOKEN: {
    en: (props) => `found slack token: ${props.TOKEN}`,
    ja: (props) => `Slack\u30C8\u30FC\u30AF\u30F3: ${props.TOKEN} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`
  },
  IncomingWebhook: {
    en: (props) => `found Slack Incoming Webhook: ${props.URL}`,
    ja: (props) => `Slack\u306EIncoming Webhooks: ${props.TOKEN} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`
  }
};
function reportIfFoundRawPrivateKey$1({ source, options, context, t }) {
  const SLACK_TOKEN_PATTERN = /\b(?:xoxb|xoxp|xapp|xoxa|xoxo|xoxr)-(?:\d-)?(?:[a-zA-Z0-9]{1,40}-)+[a-zA-Z0-9]{1,40}\b/g;
  const results = source.content.matchAll(SLACK_TOKEN_PATTERN);
  for (const result of results) {
    const index = result.index || 0;
    const match = result[0] || "";
    const range = [index, index + match.length];
    const allowedResults = regexpStringMatcherExports.matchPatterns(match, options.allows);
    if (allowedResults.length > 0) {
      continue;
    }
    context.report({
      message: t("SLACK_TOKEN", {
        TOKEN: match
      }),
      range
    });
  }
}
function reportIfFoundIncomingWebhook({ source, options, context, t }) {
  const IncomingWebhooksPattern = /https:\/\/hooks\.slack\.com\/services\/T[a-zA-Z0-9]{1,40}\/B[a-zA-Z0-9]{1,40}\/[a-zA-Z0-9]{1,40}/gi;
  const results = source.content.matchAll(IncomingWebhooksPattern);
  for (const result of results) {
    const index = result.index || 0;
    const match = result[0] || "";
    const range = [index, index + match.length];
    const allowedResults = regexpStringMatcherExports.matchPatterns(match, options.allows);
    if (allowedResults.length > 0) {
      continue;
    }
    context.report({
      message: t("IncomingWebhook", {
        URL: match
      }),
      range
    });
  }
}
var creator$c = {
  messages: messages$b,
  meta: {
    id: "@secretlint/secretlint-rule-slack",
    recommended: true,
    type: "scanner",
    supportedContentTypes: ["text"],
    docs: {
      url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-slack/README.md"
    }
  },
  create(context, options) {
    const t = context.createTranslator(messages$b);
    const normalizedOptions = {
      allows: options.allows || []
    };
    return {
      file(source) {
        reportIfFoundRawPrivateKey$1({ source, options: normalizedOptions, context, t });
        reportIfFoundIncomingWebhook({ source, options: normalizedOptions, context, t });
      }
    };
  }
};
var messages$a = {
  BasicAuth: {
    en: (props) => `found basic auth credential: ${props.CREDENTIAL}`,
    ja: (props) => `\u30D9\u30FC\u30B7\u30C3\u30AF\u8A8D\u8A3C\u60C5\u5831: ${props.CREDENTIAL} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`
  }
};
var BUILTIN_IGNORED_PATTERNS$1 = [
  "localhost",
  "127.0.0.1",
  "password",
  "mypassword",
  "myusername",
  "{password}",
  "${password}",
  "{{password}}",
  "{username}",
  "${username}",
  "{{username}}",
  "YOUR_PASSWORD",
  "YOUR_USERNAME",
  "REPLACE_WITH_PASSWORD",
  "REPLACE_WITH_USERNAME"
];
function isVariableLikeString$1(str) {
  const variablePatterns = [
    /\$\{[^}]{1,50}\}/,
    // ${var}
    /\{\{[^}]{1,50}\}\}/,
    // {{var}}
    /\{[^}]{1,50}\}/,
    // {var}
    /%[A-Z_]{1,30}%/,
    // %VAR%
    /\$[A-Z_]{1,30}/
    // $VAR
  ];
  return variablePatterns.some((pattern) => pattern.test(str));
}
function isLikelyRealUsername(username) {
  if (username.length < 2)
    return false;
  if (isVariableLikeString$1(username))
    return false;
  if (BUILTIN_IGNORED_PATTERNS$1.some((pattern) => username.toLowerCase().includes(pattern.toLowerCase()))) {
    return false;
  }
  return true;
}
function isLikelyRealPassword$1(password) {
  if (password.length < 4)
    return false;
  if (isVariableLikeString$1(password))
    return false;
  if (BUILTIN_IGNORED_PATTERNS$1.some((pattern) => password.toLowerCase().includes(pattern.toLowerCase()))) {
    return false;
  }
  if (/^(.)\1{3,}$/.test(password))
    return false;
  return true;
}
function reportIfFoundBasicAuth({ source, options, context, t }) {
  const URL_PATTERN = /(?<protocol>(?:https?|ftp|ftps)):\/\/(?<user>[-a-zA-Z0-9_]{1,256}):(?<password>[-a-zA-Z0-9_]{1,256})@[-a-zA-Z0-9%._+~#=]{1,256}\.[a-zA-Z0-9()]{1,6}\b/g;
  const results = source.content.matchAll(URL_PATTERN);
  for (const result of results) {
    const index = result.index || 0;
    const match = result[0] || "";
    const username = result.groups?.user;
    const password = result.groups?.password;
    if (!username || !password)
      continue;
    if (!isLikelyRealUsername(username))
      continue;
    if (!isLikelyRealPassword$1(password))
      continue;
    const range = [index, index + match.length];
    const allowedResults = regexpStringMatcherExports.matchPatterns(match, options.allows);
    if (allowedResults.length > 0) {
      continue;
    }
    context.report({
      message: t("BasicAuth", {
        CREDENTIAL: match
      }),
      range
    });
  }
}
var creator$b = {
  messages: messages$a,
  meta: {
    id: "@secretlint/secretlint-rule-basicauth",
    recommended: true,
    type: "scanner",
    supportedContentTypes: ["text"],
    docs: {
      url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-basicauth/README.md"
    }
  },
  create(context, options) {
    const t = context.createTranslator(messages$a);
    const normalizedOptions = {
      allows: options.allows || []
    };
    return {
      file(source) {
        reportIfFoundBasicAuth({ source, options: normalizedOptions, context, t });
      }
    };
  }
};
var messages$9 = {
  OPENAI_TOKEN: {
    en: (props) => `found OpenAI API token: ${props.TOKEN}`,
    ja: (props) => `OpenAI API \u30C8\u30FC\u30AF\u30F3: ${props.TOKEN} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`
  }
};
var creator$a = {
  messages: messages$9,
  meta: {
    id: "@secretlint/secretlint-rule-openai",
    recommended: true,
    type: "scanner",
    supportedContentTypes: ["text"],
    docs: {
      url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-openai/README.md"
    }
  },
  create(context) {
    const t = context.createTranslator(messages$9);
    return {
      file(source) {
        const pattern = /sk-(?:proj|svcacct|admin)-(?:[A-Za-z0-9_-]{74}|[A-Za-z0-9_-]{58})T3BlbkFJ(?:[A-Za-z0-9_-]{74}|[A-Za-z0-9_-]{58})\b|sk-[a-zA-Z0-9]{20}T3BlbkFJ[a-zA-Z0-9]{20}/g;
        const matches = source.content.matchAll(pattern);
        for (const match of matches) {
          const index = match.index ?? 0;
          const matchString = match[0] ?? "";
          const range = [index, index + matchString.length];
          context.report({
            message: t("OPENAI_TOKEN", {
              TOKEN: matchString
            }),
            range
          });
        }
      }
    };
  }
};
var messages$8 = {
  ANTHROPIC_API_KEY: {
    en: (props) => `found Anthropic Claude API key: ${props.KEY}`,
    ja: (props) => `Anthropic Claude API \u30AD\u30FC: ${props.KEY} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`
  }
};
var creator$9 = {
  messages: messages$8,
  meta: {
    id: "@secretlint/secretlint-rule-anthropic",
    recommended: true,
    type: "scanner",
    supportedContentTypes: ["text"],
    docs: {
      url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-anthropic/README.md"
    }
  },
  create(context) {
    const t = context.createTranslator(messages$8);
    return {
      file(source) {
        const pattern = new RegExp("(?<!\\p{L})sk-ant-api0\\d-[A-Za-z0-9_-]{90,128}AA(?![A-Za-z0-9_-])", "gu");
        const matches = source.content.matchAll(pattern);
        for (const match of matches) {
          const index = match.index ?? 0;
          const matchString = match[0] ?? "";
          const range = [index, index + matchString.length];
          context.report({
            message: t("ANTHROPIC_API_KEY", {
              KEY: matchString
            }),
            range
          });
        }
      }
    };
  }
};
var messages$7 = {
  LINEAR_API_TOKEN: {
    en: (props) => `found linear api token: ${props.ID}`,
    ja: (props) => `linear api token: ${props.ID} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`
  }
};
var creator$8 = {
  messages: messages$7,
  meta: {
    id: "@secretlint/secretlint-rule-linear",
    recommended: true,
    type: "scanner",
    supportedContentTypes: ["text"],
    docs: {
      url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-linear/README.md"
    }
  },
  create(context) {
    const t = context.createTranslator(messages$7);
    return {
      file(source) {
        const pattern = new RegExp("(?<!\\p{L})lin_api_[a-zA-Z0-9_]{32,128}(?![a-zA-Z0-9_])", "gu");
        const matches = source.content.matchAll(pattern);
        for (const match of matches) {
          const index = match.index ?? 0;
          const matchString = match[0] ?? "";
          const range = [index, index + matchString.length];
          context.report({
            message: t("LINEAR_API_TOKEN", {
              ID: matchString
            }),
            range
          });
        }
      }
    };
  }
};
var messages$6 = {
  PrivateKey: {
    en: (props) => `found private key: ${props.KEY}`,
    ja: (props) => `\u79D8\u5BC6\u9375: ${props.KEY} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`
  }
};
var PEM_CONTENT_PATTERN = /-----BEGIN[ ]?(?:(?:RSA|DSA|EC|OPENSSH|PGP) )?PRIVATE KEY(?: BLOCK)?-----\n?([A-Za-z0-9+/=\s\\]{100,10000})\n?-----END[ ]?(?:(?:RSA|DSA|EC|OPENSSH|PGP) )?PRIVATE KEY(?: BLOCK)?-----/gm;
function validateBase64KeyContent(base64Content) {
  if (!/^[A-Za-z0-9+/]+=*$/.test(base64Content)) {
    return false;
  }
  if (base64Content.length < 100) {
    return false;
  }
  const validMagicBytes = /^(MI|b3BlbnNzaC1rZXktdjE)/;
  if (!validMagicBytes.test(base64Content)) {
    return false;
  }
  return true;
}
function reportIfFoundRawPrivateKey({ source, options, context, t }) {
  const results = source.content.matchAll(PEM_CONTENT_PATTERN);
  for (const result of results) {
    const index = result.index || 0;
    const match = result[0] || "";
    const base64Raw = result[1] || "";
    const range = [index, index + match.length];
    const allowedResults = regexpStringMatcherExports.matchPatterns(match, options.allows);
    if (allowedResults.length > 0) {
      continue;
    }
    const base64Content = base64Raw.replace(/\s|\\n/g, "");
    if (!validateBase64KeyContent(base64Content)) {
      continue;
    }
    context.report({
      message: t("PrivateKey", {
        KEY: match
      }),
      range
    });
  }
}
var creator$7 = {
  messages: messages$6,
  meta: {
    id: "@secretlint/secretlint-rule-privatekey",
    recommended: true,
    type: "scanner",
    supportedContentTypes: ["text"],
    docs: {
      url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-privatekey/README.md"
    }
  },
  create(context, options) {
    const t = context.createTranslator(messages$6);
    const normalizedOptions = {
      allows: options.allows || []
    };
    return {
      file(source) {
        reportIfFoundRawPrivateKey({ source, options: normalizedOptions, context, t });
      }
    };
  }
};
var messages$5 = {
  SENDGRID_KEY: {
    en: (props) => `found Sendgrid api key: ${props.KEY}`,
    ja: (props) => `Sendgrid API\u30AD\u30FC\u304C\u898B\u3064\u304B\u308A\u307E\u3057\u305F\uFF1A ${props.KEY}`
  }
};
function reportIfFoundKey$2({ source, options, context, t }) {
  const SENDGRID_KEY_PATTERN = new RegExp("(?<!\\p{L})SG\\.\\w{1,128}\\.\\w{1,128}([-_]?)\\w{1,128}(?!\\w)", "gu");
  const results = source.content.matchAll(SENDGRID_KEY_PATTERN);
  for (const result of results) {
    const index = result.index || 0;
    const match = result[0] || "";
    if (match.length !== 69) {
      continue;
    }
    const range = [index, index + match.length];
    const allowedResults = regexpStringMatcherExports.matchPatterns(match, options.allows);
    if (allowedResults.length > 0) {
      continue;
    }
    context.report({
      message: t("SENDGRID_KEY", {
        KEY: match
      }),
      range
    });
  }
}
var creator$6 = {
  messages: messages$5,
  meta: {
    id: "@secretlint/secretlint-rule-sendgrid",
    recommended: true,
    type: "scanner",
    supportedContentTypes: ["text"],
    docs: {
      url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-sendgrid/README.md"
    }
  },
  create(context, options) {
    const t = context.createTranslator(messages$5);
    const normalizedOptions = {
      allows: options.allows || []
    };
    return {
      file(source) {
        reportIfFoundKey$2({ source, options: normalizedOptions, context, t });
      }
    };
  }
};
var messages$4 = {
  SHOPIFY_KEY: {
    en: (props) => `found Shopify api key: ${props.KEY}`,
    ja: (props) => `Shopify API\u30AD\u30FC\u304C\u898B\u3064\u304B\u308A\u307E\u3057\u305F\uFF1A ${props.KEY}`
  }
};
function reportIfFoundKey$1({ source, options, context, t }) {
  const SHOPIFY_KEY_PATTERN = new RegExp("(?<!\\p{L})(shppa|shpca|shpat|shpss)_[a-zA-Z0-9]{32,64}(?![a-zA-Z0-9])", "gu");
  const results = source.content.matchAll(SHOPIFY_KEY_PATTERN);
  for (const result of results) {
    const index = result.index || 0;
    const match = result[0] || "";
    const range = [index, index + match.length];
    const allowedResults = regexpStringMatcherExports.matchPatterns(match, options.allows);
    if (allowedResults.length > 0) {
      continue;
    }
    context.report({
      message: t("SHOPIFY_KEY", {
        KEY: match
      }),
      range
    });
  }
}
var creator$5 = {
  messages: messages$4,
  meta: {
    id: "@secretlint/secretlint-rule-shopify",
    recommended: true,
    type: "scanner",
    supportedContentTypes: ["text"],
    docs: {
      url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-shopify/README.md"
    }
  },
  create(context, options) {
    const t = context.createTranslator(messages$4);
    const normalizedOptions = {
      allows: options.allows || []
    };
    return {
      file(source) {
        reportIfFoundKey$1({ source, options: normalizedOptions, context, t });
      }
    };
  }
};
var messages$3 = {
  GITHUB_TOKEN: {
    en: (props) => `found GitHub Token(${props.typeName}): ${props.KEY}`,
    ja: (props) => `GitHub Token(${props.typeName})\u304C\u898B\u3064\u304B\u308A\u307E\u3057\u305F\uFF1A ${props.KEY}`
  }
};
var typeMap = /* @__PURE__ */ new Map([
  ["ghp", "GitHub personal access tokens"],
  ["gho", "OAuth access tokens"],
  ["ghu", "GitHub user-to-server tokens"],
  ["ghs", "GitHub server-to-server tokens"],
  ["ghr", "refresh tokens"],
  ["github_pat", "fine-grained personal access tokens"]
]);
function reportIfFoundKey({ pattern, source, options, context, t }) {
  const results = source.content.matchAll(pattern);
  for (const result of results) {
    const index = result.index || 0;
    const type = result.groups?.type;
    const typeName = typeMap.get(type);
    if (!typeName) {
      throw new Error("Unknown type:" + typeName);
    }
    const match = result[0] || "";
    const range = [index, index + match.length];
    const allowedResults = regexpStringMatcherExports.matchPatterns(match, options.allows);
    if (allowedResults.length > 0) {
      continue;
    }
    context.report({
      message: t("GITHUB_TOKEN", {
        KEY: match,
        typeName
      }),
      range
    });
  }
}
var creator$4 = {
  messages: messages$3,
  meta: {
    id: "@secretlint/secretlint-rule-github",
    recommended: true,
    type: "scanner",
    supportedContentTypes: ["text"],
    docs: {
      url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-github/README.md"
    }
  },
  create(context, options) {
    const CLASSIC_GITHUB_TOKEN_PATTERN = new RegExp("(?<!\\p{L})(?<type>ghp|gho|ghu|ghs|ghr)_[A-Za-z0-9_]{36}(?![A-Za-z0-9_])", "gu");
    const FINE_GRAINED_GITHUB_TOKEN_PATTERN = new RegExp("(?<!\\p{L})(?<type>github_pat)_[A-Za-z0-9_]{82}(?![A-Za-z0-9_])", "gu");
    const patterns = [CLASSIC_GITHUB_TOKEN_PATTERN, FINE_GRAINED_GITHUB_TOKEN_PATTERN];
    const t = context.createTranslator(messages$3);
    const normalizedOptions = {
      allows: options.allows || []
    };
    return {
      file(source) {
        for (const pattern of patterns) {
          reportIfFoundKey({ pattern, source, options: normalizedOptions, context, t });
        }
      }
    };
  }
};
var messages$2 = {
  OPS_TOKEN: {
    en: (props) => `found 1Password Service Account token: ${props.TOKEN}`,
    ja: (props) => `1Password Service Account: ${props.TOKEN} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`
  }
};
var is1PasswordServiceAccountToken = (base64String) => {
  try {
    const jsonString = atob(base64String.replace(/-/g, "+").replace(/_/g, "/"));
    const json = JSON.parse(jsonString);
    return typeof json === "object" && json !== null;
  } catch (error) {
    return false;
  }
};
var creator$3 = {
  messages: messages$2,
  meta: {
    id: "@secretlint/secretlint-rule-1password",
    recommended: true,
    type: "scanner",
    supportedContentTypes: ["text"],
    docs: {
      url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-1password/README.md"
    }
  },
  create(context, options) {
    const t = context.createTranslator(messages$2);
    const normalizedOptions = {
      allows: options?.allows ?? []
    };
    return {
      file(source) {
        const pattern = new RegExp("(?<!\\p{L})ops_(ey[A-Za-z0-9+/=]{100,1280}fQ={0,2})(?![A-Za-z0-9+/=])", "gu");
        const matches = source.content.matchAll(pattern);
        for (const match of matches) {
          const index = match.index ?? 0;
          const matchString = match[0] ?? "";
          const base64String = match[1] ?? "";
          if (!is1PasswordServiceAccountToken(base64String)) {
            continue;
          }
          const allowedResults = regexpStringMatcherExports.matchPatterns(matchString, normalizedOptions.allows);
          if (allowedResults.length > 0) {
            continue;
          }
          const range = [index, index + matchString.length];
          context.report({
            message: t("OPS_TOKEN", {
              TOKEN: matchString
            }),
            range
          });
        }
      }
    };
  }
};
var messages$1 = {
  MongoDBConnection: {
    en: (props) => `found MongoDB connection string: ${props.URI}`,
    ja: (props) => `MongoDB\u63A5\u7D9A\u6587\u5B57\u5217: ${props.URI} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`
  },
  MySQLConnection: {
    en: (props) => `found MySQL connection string: ${props.URI}`,
    ja: (props) => `MySQL\u63A5\u7D9A\u6587\u5B57\u5217: ${props.URI} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`
  },
  PostgreSQLConnection: {
    en: (props) => `found PostgreSQL connection string: ${props.URI}`,
    ja: (props) => `PostgreSQL\u63A5\u7D9A\u6587\u5B57\u5217: ${props.URI} \u304C\u307F\u3064\u304B\u308A\u307E\u3057\u305F`
  }
};
var BUILTIN_IGNORED_PATTERNS = [
  "localhost",
  "127.0.0.1",
  "example.com",
  "example.org",
  "test.com",
  "password",
  "username",
  "secret",
  "mypassword",
  "myusername",
  "root",
  "admin",
  "user",
  "pass",
  "{password}",
  "${password}",
  "{{password}}",
  "{username}",
  "${username}",
  "{{username}}",
  "YOUR_PASSWORD",
  "YOUR_USERNAME",
  "REPLACE_WITH_PASSWORD"
];
function isVariableLikeString(str) {
  const variablePatterns = [
    /\$\{[^}]{1,50}\}/,
    // ${var}
    /\{\{[^}]{1,50}\}\}/,
    // {{var}}
    /\{[^}]{1,50}\}/,
    // {var}
    /%[A-Z_]{1,30}%/,
    // %VAR%
    /\$[A-Z_]{1,30}/,
    // $VAR
    /\$\([^)]{1,50}\)/
    // $(var)
  ];
  return variablePatterns.some((pattern) => pattern.test(str));
}
function isLikelyRealPassword(password) {
  if (password.length < 4)
    return false;
  if (isVariableLikeString(password))
    return false;
  const passwordLower = password.toLowerCase();
  if (BUILTIN_IGNORED_PATTERNS.some((pattern) => passwordLower === pattern.toLowerCase())) {
    return false;
  }
  if (/^(.)\1{3,}$/.test(password))
    return false;
  return true;
}
function reportMongoDBConnectionString({ source, options, context, t }) {
  const MONGODB_PATTERN = /mongodb(?:\+srv)?:\/\/(?:(?<username>[^:\/\s]{1,100}):(?<password>[^@\/\s]{1,200})@)?(?<host>[^\/\s?]{1,100})(?:\/(?<database>[^?\s]{0,100}))?(?:\?(?<options>[^\s]{0,500}))?/gi;
  const results = source.content.matchAll(MONGODB_PATTERN);
  for (const result of results) {
    const index = result.index || 0;
    const match = result[0] || "";
    const username = result.groups?.username;
    const password = result.groups?.password;
    if (!username || !password)
      continue;
    if (!isLikelyRealPassword(password))
      continue;
    const range = [index, index + match.length];
    const allowedResults = regexpStringMatcherExports.matchPatterns(match, options.allows);
    if (allowedResults.length > 0) {
      continue;
    }
    context.report({
      message: t("MongoDBConnection", {
        URI: match
      }),
      range
    });
  }
}
function reportMySQLConnectionString({ source, options, context, t }) {
  const MYSQL_URI_PATTERN = /(?:jdbc:)?mysql(?:x)?:\/\/(?:(?<username>[^:\/\s]{1,100}):(?<password>[^@\/\s]{1,200})@)?(?<host>[^\/\s?]{1,100})(?:\/(?<database>[^?\s]{0,100}))?(?:\?(?<options>[^\s]{0,500}))?/gi;
  const results = source.content.matchAll(MYSQL_URI_PATTERN);
  for (const result of results) {
    const index = result.index || 0;
    const match = result[0] || "";
    const username = result.groups?.username;
    const password = result.groups?.password;
    if (!username || !password)
      continue;
    if (!isLikelyRealPassword(password))
      continue;
    const range = [index, index + match.length];
    const allowedResults = regexpStringMatcherExports.matchPatterns(match, options.allows);
    if (allowedResults.length > 0) {
      continue;
    }
    context.report({
      message: t("MySQLConnection", {
        URI: match
      }),
      range
    });
  }
}
function reportPostgreSQLConnectionString({ source, options, context, t }) {
  const POSTGRESQL_URI_PATTERN = /postgres(?:ql)?:\/\/(?:(?<username>[^:\/\s]{1,100}):(?<password>[^@\/\s]{1,200})@)?(?<host>[^\/\s?]{1,100})(?:\/(?<database>[^?\s]{0,100}))?(?:\?(?<options>[^\s]{0,500}))?/gi;
  const results = source.content.matchAll(POSTGRESQL_URI_PATTERN);
  for (const result of results) {
    const index = result.index || 0;
    const match = result[0] || "";
    const username = result.groups?.username;
    const password = result.groups?.password;
    if (!username || !password)
      continue;
    if (!isLikelyRealPassword(password))
      continue;
    const range = [index, index + match.length];
    const allowedResults = regexpStringMatcherExports.matchPatterns(match, options.allows);
    if (allowedResults.length > 0) {
      continue;
    }
    context.report({
      message: t("PostgreSQLConnection", {
        URI: match
      }),
      range
    });
  }
}
var creator$2 = {
  messages: messages$1,
  meta: {
    id: "@secretlint/secretlint-rule-database-connection-string",
    recommended: true,
    type: "scanner",
    supportedContentTypes: ["text"],
    docs: {
      url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-database-connection-string/README.md"
    }
  },
  create(context, options) {
    const normalizedOptions = {
      allows: options.allows || []
    };
    const t = context.createTranslator(messages$1);
    return {
      file(source) {
        reportMongoDBConnectionString({ source, options: normalizedOptions, context, t });
        reportMySQLConnectionString({ source, options: normalizedOptions, context, t });
        reportPostgreSQLConnectionString({ source, options: normalizedOptions, context, t });
      }
    };
  }
};
var HTML_COMMENT_REGEXP = /(?<type>secretlint-(?:disable-next-line|disable-line|disable|enable))(?<options>.*)/g;
var parseComments = (source) => {
  const matches = source.content.matchAll(HTML_COMMENT_REGEXP);
  return Array.from(matches).map((match) => {
    const type = match.groups?.type;
    const index = match.index;
    if (type === "secretlint-disable-line") {
      return {
        type,
        options: parseComment(match.groups?.options),
        line: source.indexToPosition(index).line
      };
    }
    if (type === "secretlint-disable-next-line") {
      return {
        type,
        options: parseComment(match.groups?.options),
        line: source.indexToPosition(index).line + 1
      };
    }
    return {
      type,
      options: parseComment(match.groups?.options),
      index
    };
  });
};
function parseComment(options) {
  if (!options) {
    return [];
  }
  const commentStart = options.indexOf("--");
  const ruleIdString = commentStart === -1 ? options : options.slice(0, commentStart);
  return ruleIdString.split(/,/).map((arg) => arg.trim()).filter((arg) => arg !== "") ?? [];
}
var CommentState = class {
  source;
  reportingConfig;
  endIndex;
  constructor(source) {
    this.source = source;
    this.reportingConfig = [];
    this.endIndex = source.content.length;
  }
  getIgnoringMessages() {
    const isFilledMessage = (message) => {
      return message.startIndex !== null && message.endIndex !== null && message.ruleId !== null;
    };
    return this.reportingConfig.map((reporting) => {
      if (reporting.endIndex === null) {
        reporting.endIndex = this.endIndex;
      }
      return reporting;
    }).filter(isFilledMessage);
  }
  disableLine(lineNumber, rulesToDisable) {
    const reportingConfig = this.reportingConfig;
    const range = this.source.locationToRange({
      start: {
        line: lineNumber,
        column: 0
      },
      end: {
        line: lineNumber + 1,
        column: 0
      }
    });
    if (rulesToDisable.length) {
      rulesToDisable.forEach((ruleId) => {
        reportingConfig.push({
          startIndex: range[0],
          endIndex: range[1] - 1,
          ruleId
        });
      });
    } else {
      reportingConfig.push({
        startIndex: range[0],
        endIndex: range[1] - 1,
        ruleId: "*"
      });
    }
  }
  /**
   * Add data to reporting configuration to disable reporting for list of rules
   * starting from start location
   * @returns {void}
   */
  disableReporting(startIndex, rulesToDisable) {
    const reportingConfig = this.reportingConfig;
    if (rulesToDisable.length) {
      rulesToDisable.forEach(function(ruleId) {
        reportingConfig.push({
          startIndex,
          endIndex: null,
          ruleId
        });
      });
    } else {
      reportingConfig.push({
        startIndex,
        endIndex: null,
        ruleId: "*"
      });
    }
  }
  /**
   * Add data to reporting configuration to enable reporting for list of rules
   * starting from start location
   */
  enableReporting(endIndex, rulesToEnable) {
    const reportingConfig = this.reportingConfig;
    if (rulesToEnable.length) {
      rulesToEnable.forEach(function(ruleId) {
        for (let i = reportingConfig.length - 1; i >= 0; i--) {
          if (!reportingConfig[i].endIndex && reportingConfig[i].ruleId === ruleId) {
            reportingConfig[i].endIndex = endIndex;
            break;
          }
        }
      });
    } else {
      let prevStart;
      for (let i = reportingConfig.length - 1; i >= 0; i--) {
        if (prevStart && prevStart !== reportingConfig[i].startIndex) {
          break;
        }
        if (!reportingConfig[i].endIndex) {
          reportingConfig[i].endIndex = endIndex;
          prevStart = reportingConfig[i].startIndex;
        }
      }
    }
  }
};
var messages = {
  IGNORE_MESSAGE: {
    en: () => `disable by secretlint-disable comment`
  }
};
var creator$1 = {
  messages,
  meta: {
    id: "@secretlint/secretlint-rule-filter-comments",
    recommended: true,
    type: "scanner",
    supportedContentTypes: ["text"],
    docs: {
      url: "https://github.com/secretlint/secretlint/blob/master/packages/%40secretlint/secretlint-rule-filter-comments/README.md"
    }
  },
  create(context) {
    const t = context.createTranslator(messages);
    return {
      file(source) {
        const state = new CommentState(source);
        const comments = parseComments(source);
        for (const comment of comments) {
          if (comment.type === "secretlint-disable") {
            state.disableReporting(comment.index, comment.options);
          } else if (comment.type === "secretlint-enable") {
            state.enableReporting(comment.index, comment.options);
          } else if (comment.type === "secretlint-disable-line") {
            state.disableLine(comment.line, comment.options);
          } else if (comment.type === "secretlint-disable-next-line") {
            state.disableLine(comment.line, comment.options);
          }
        }
        state.getIgnoringMessages().forEach((message) => {
          context.ignore({
            message: t("IGNORE_MESSAGE"),
            range: [message.startIndex, message.endIndex],
            targetRuleId: message.ruleId
          });
        });
      }
    };
  }
};
var rules = [
  creator$f,
  creator$e,
  creator$7,
  creator$d,
  creator$b,
  creator$c,
  creator$6,
  creator$5,
  creator$4,
  creator$a,
  creator$9,
  creator$8,
  creator$3,
  creator$2,
  creator$1
];

// src/text/secrets/providers.ts
var HINTS = {
  "1password": /ops_ey/,
  anthropic: /sk-ant-/,
  github: /gh[pousr]_|github_pat_/,
  linear: /lin_api_/,
  npm: /npm_/,
  openai: /T3BlbkFJ/,
  sendgrid: /SG\./,
  shopify: /shp(?:pa|ca|at|ss)_/,
  slack: /xox[bpaor]-|xapp-|hooks\.slack\.com/
};
var SCANNERS = Object.entries(HINTS).map(([name, hint]) => {
  const rule = rules.find(({ meta }) => meta.id === `@secretlint/secretlint-rule-${name}`);
  if (!rule) throw new Error(`secretlint's preset has no rule "${name}"`);
  return { rule, hint };
});
function providerSpans(text) {
  return SCANNERS.flatMap(({ rule, hint }) => hint.test(text) ? scan(rule, text) : []);
}
function scan(rule, content) {
  const spans = [];
  const context = {
    report: ({ range: [start, end] }) => spans.push({ start, end }),
    createTranslator: () => () => ({ message: "", messageId: "", data: void 0 })
  };
  rule.create(context, {}).file?.({ content, filePath: "text" });
  return spans;
}

// src/text/secrets/shapes.ts
var TOKENS = [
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
  /LS0tLS1CRUdJTi(?:BSU0EgUFJJVkFURS|BQUklWQVRFIEtFW|BFQyBQUklWQVRF|BPUEVOU1NI)[A-Za-z\d+/=]+/,
  // a private key in base64
  /eyJ(?<!(?<![\\%]\w?)[\w-]eyJ)[\w-]{8,}\.[\w-]{2,}\.[\w-]*(?:\.[\w-]{16,}){0,2}/
  // a JWT
];
var TOKEN = new RegExp(TOKENS.map((pattern) => pattern.source).join("|"), "g");
var PLACES = [
  /:\/\/[^\s:/?#"'<>[]{0,128}:(?!\d{1,5}[/?#,])([^\s"<>]{1,256}?)(?=@[^\s@/"'<>]{1,256}(?![^\s/"'<>]))/g,
  /:\/\/((?=[a-z_-]{0,64}\d)[\w-]{20,256})(?=(?::x-oauth-basic|:)?@)/gi,
  /:(?<=\w:)([^\s:"']{1,128})(?=@(?:tcp|unix)\()/g,
  /authorization\\?["']?\]?[ \t]{0,8}(?:=>|[:=])[ \t]{0,8}\[?\\?["']?(?:bearer|basic|token|apikey|bot|negotiate)[ \t]{1,8}(?!(?:token|auth\w{0,12}|header|realm|scheme|is|not|missing|required)\b(?!\S*\w))([^\s"'`,;\\\]]+)/gi,
  /\bbearer[ \t]{1,8}((?=[a-z._~+/-]{0,64}\d)[\w.~+/-]{12,}=*)/gi,
  /\bBasic ((?=[A-Za-z]{0,64}[\d=]|(?:[A-Z]{1,4}[a-z]{1,3}){4})(?:[A-Za-z\d+/]{4}){3,256}(?:[A-Za-z\d+/]{2,3}={1,2})?)(?![\w/+=])/g,
  /cookie\\?["']?[ \t]{0,8}[:=][ \t]{0,8}\[?\\?["']?(?=[\w.-]{1,64}=[^$<{[])((?:[^\s"'\\;]+(?:; ?|(?<==)"[^\s"]{0,4096}")?){1,64})/gi,
  /[?&](?:sig|signature|x-amz-signature|x-goog-signature|key)=((?=[a-z%_-]{0,64}\d)[\w%+/=-]{20,})/gi,
  /(?:discord(?:app)?\.com\/api\/webhooks\/\d{1,24}|hooks\.slack\.com\/(?:workflows|triggers))\/([\w/-]{20,})/g,
  /\bcurl [^\r\n]{0,256}?(?:-u|--user)[ =]?["']?[^\s:"']{1,64}:([^\s"']+)/g,
  /\bmysql(?:dump|admin)? (?:[^\r\n|;]{0,256}? )?-p["']?([^\s"']+)/g,
  /\b(?:sshpass -p|redis-cli (?:[^\r\n|;]{0,256}? )?-a|docker login (?:[^\r\n|;]{0,256}? )?-p) ["']?([^\s"']+)/g,
  /\b(?:PASSWORD|IDENTIFIED BY|[Ww]ith password) '([^\r\n']{1,256})(?=')/g,
  /\bmachine \S{1,256} login \S{1,256} password (\S+)/g,
  /<\w{0,32}(?:password|passphrase|secret|token|apikey)>([^\s<]{1,1024})(?=<\/)/gi
];
function shapeSpans(text) {
  const spans = [];
  for (const pattern of [TOKEN, ...PLACES]) {
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      if (pattern === TOKEN || !isPlaceholder(match[1] ?? "")) spans.push(tailOf(match));
    }
  }
  return spans;
}

// src/text/redact.ts
var FINDERS = [providerSpans, shapeSpans, assignmentSpans, markdownSpans, multilineSpans];
var MAX_PASSES = 4;
function createRedactor(known = []) {
  const forms = new Set(known.flatMap(formsOf));
  function find(text) {
    return tidy(text, [...knownSpans(text, forms), ...FINDERS.flatMap((finder) => finder(text))]);
  }
  function findVisible(text) {
    const invisible = invisibleSpans(text);
    return invisible.length > 0 ? findAfterReplacing(text, invisible, "", find) : find(text);
  }
  function spans(text) {
    let found = findVisible(text);
    for (let pass = 1; pass < MAX_PASSES && found.length > 0; pass++) {
      const more = findAfterReplacing(text, found, REDACTED, findVisible);
      if (more.length === 0) break;
      found = tidy(text, [...found, ...more]);
    }
    return found;
  }
  return {
    remember: (secret) => {
      for (const form of formsOf(secret)) forms.add(form);
    },
    spans,
    redact: (text) => replaceSpans(text, spans(text), REDACTED)
  };
}
function redactDeep(redactor, value) {
  const clean = (text) => redactor.redact(text.replace(new RegExp("\\p{Surrogate}", "gu"), "\uFFFD"));
  const hide = (secret) => String(secret).replace(/[^\r\n]+/g, REDACTED);
  function walk(item, name, within) {
    const isSecret = (text) => isSecretPair(name, text) || within !== void 0 && isSecretMember(within, name, text);
    if (typeof item === "string") return isSecret(item) ? hide(item) : clean(item);
    if (typeof item === "number" && isSecret(String(item))) return REDACTED;
    const members = /(?:Ref|From)$/.test(name) ? void 0 : kindOfMembers(name) ?? within;
    if (Array.isArray(item)) return item.map((element) => walk(element, name, members));
    if (typeof item !== "object" || item === null) return item;
    const object = item;
    const entries = /* @__PURE__ */ new Map();
    for (const [key, child] of Object.entries(object)) {
      const cleanKey = clean(key);
      const freeKey = entries.has(cleanKey) ? `${cleanKey} (${entries.size + 1})` : cleanKey;
      if (object.kind === "Secret" && /^(?:data|stringData)$/.test(key) && child && typeof child === "object") {
        entries.set(
          freeKey,
          Object.fromEntries(Object.entries(child).map(([file, data]) => [clean(file), hide(data)]))
        );
      } else {
        entries.set(
          freeKey,
          walk(child, key === "value" && typeof object.name === "string" ? object.name : key, members)
        );
      }
    }
    return Object.fromEntries(entries);
  }
  return walk(value, "");
}

export {
  asWritten,
  REDACTED,
  replaceSpans,
  spanOf,
  isSecretPair,
  multilineSpans,
  createRedactor,
  redactDeep
};
