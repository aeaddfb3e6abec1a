"use strict";
var __defProp = Object.defineProperty;
var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
var __getOwnPropNames = Object.getOwnPropertyNames;
var __hasOwnProp = Object.prototype.hasOwnProperty;
var __export = (target, all) => {
  for (var name in all)
    __defProp(target, name, { get: all[name], enumerable: true });
};
var __copyProps = (to, from, except, desc) => {
  if (from && typeof from === "object" || typeof from === "function") {
    for (let key of __getOwnPropNames(from))
      if (!__hasOwnProp.call(to, key) && key !== except)
        __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
  }
  return to;
};
var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);
var stdin_exports = {};
__export(stdin_exports, {
  finderOf: () => finderOf
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_IFVUQN52 = require("./chunk-IFVUQN52.cjs");
var import_node_querystring = require("node:querystring");
globalThis.__zod_globalConfig ??= { jitless: true };
//! src/runbooks/links.ts
//! src/runbooks/headings.ts
var FENCE = /^([ \t]*(?:(?:[-*+]|\d+[.)]) +)?)(`{3,}(?=[^`]*$)|~{3,})/;
var HIGHLIGHT = /^\s{0,8}\{\{[<%] *(\/?)highlight\b/;
var ATX = /^ {0,3}(#{1,6})(?:[ \t]|$)/;
var UNDERLINE = /^ {0,3}(?:=+|-+)[ \t]*$/;
var LIST_ITEM = /^ {0,3}(?:[-*+]|\d+[.)])[ \t]/;
var NOT_A_PARAGRAPH = /^(?: {4}|\t| {0,3}(?:[>|<]|\{\{|[-*_]{3}))/;
var EXPLICIT_ID = /\{(?:\/\* ?)?#([\w-]+)(?: ?\*\/)?\}|<a (?:name|id)="([^"]+)"/;
function headingsOf(lines) {
  const found = [];
  let inList = false;
  let paragraph;
  for (let at2 = 0; at2 < lines.length; at2++) {
    const line = lines[at2] ?? "";
    if (line.trim() === "") {
      paragraph = void 0;
      continue;
    }
    const isItem = LIST_ITEM.test(line);
    const fence = FENCE.exec(line);
    const hashes = ATX.exec(line)?.[1];
    if (isItem) inList = true;
    else if ((paragraph === void 0 || fence || hashes) && /^ ?\S/.test(line)) inList = false;
    const above = paragraph;
    paragraph = void 0;
    if (fence) at2 = endOfFence(lines, at2, fence[2] ?? "", inList);
    else if (HIGHLIGHT.test(line)) at2 = firstFrom(lines, at2, (other) => /\/highlight/.test(other));
    else if (/^ {0,3}<!--/.test(line)) {
      const end = firstFrom(lines, at2, (other) => other.includes("-->"));
      lines.fill("", at2, end + 1);
      at2 = end;
    } else if (hashes) {
      found.push([line.slice(0, 300).trim().slice(hashes.length).replace(/\s#+$/, ""), hashes.length, at2]);
    } else if (typeof above === "number" && UNDERLINE.test(line)) {
      found.push([lines.slice(above, at2).join("\n").slice(0, 300), line.includes("=") ? 1 : 2, above]);
    } else if (isItem || /^ {0,3}[>|]/.test(line)) paragraph = "other";
    else paragraph = above ?? (inList ? "other" : NOT_A_PARAGRAPH.test(line) ? void 0 : at2);
  }
  const seen = /* @__PURE__ */ new Map();
  return found.map((one) => heading(...one, seen));
}
function firstFrom(lines, start, wanted) {
  let at2 = start;
  while (at2 < lines.length && !wanted(lines[at2] ?? "", at2)) at2++;
  return at2;
}
function endOfFence(lines, start, marks, inList) {
  const leaves = (line) => inList && /^\S/.test(line);
  const closes = (line) => line.trimStart().startsWith(marks) && /^[`~]+$/.test(line.trim());
  const end = firstFrom(lines, start + 1, (line) => leaves(line) || closes(line));
  return closes(lines[end] ?? "") ? end : end - 1;
}
function heading(source, level, at2, seen) {
  const text = plainText(source);
  const slug = text.toLowerCase().replace(/[^\w -]/gu, (other) => /[\p{L}\p{M}\p{N}]/u.test(other) ? other : "").replaceAll(" ", "-");
  const repeats = seen.get(slug) ?? 0;
  seen.set(slug, repeats + 1);
  const id = EXPLICIT_ID.exec(source);
  const anchor = repeats === 0 ? slug : `${slug}-${repeats}`;
  return { text: text.replaceAll("\n", " "), level, line: at2 + 1, anchor, id: id?.[1] ?? id?.[2] };
}
var markdown;
function plainText(source) {
  const shown = source.replace(/\{\{[<%].*?\}\}|\{(?:\/\* ?)?#[^}]*\}/g, "").trim();
  if (!/[*`<&\\]|\]\(|\b_/.test(shown)) return shown;
  markdown ??= new import_chunk_IFVUQN52.MarkdownItCallable({ html: true });
  const parts = markdown.parseInline(shown, {})[0]?.children ?? [];
  return parts.map(({ type, content }) => type === "text" || type === "code_inline" ? content : "").join("").trim();
}
//! src/runbooks/outline.ts
var FRONT_MATTER = /^(---|\+\+\+)[ \t]*\n(?=\s*(?:#.*\n\s*)?[\w-]+ *[:=])([\s\S]*?)\n(?:\1|\.\.\.)[ \t]*(?=\n|$)/;
var FIELD = /^([\w-]+) *[:=](.*(?:\n[ \t\]-].*)*)/gm;
function outline(file) {
  const text = file.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
  const [block = "", , source = ""] = FRONT_MATTER.exec(text) ?? [];
  const lines = (block.replace(/[^\n]+/g, "") + text.slice(block.length)).split("\n");
  const fields = [...source.matchAll(FIELD)].map(
    ([, key = "", value = ""]) => [key.toLowerCase(), items(value)]
  );
  return { headings: headingsOf(lines), lines, frontMatter: new Map(fields) };
}
function items(value) {
  const text = value.replace(/\s#\s.*/g, "").trim();
  const parts = /^(?:\[[^\]]*\]$|- )/.test(text) ? text.replace(/^\[|\]$/g, "").split(/,|^[ \t]*- /m) : [text.replace(/^[>|][+-]?\n/, "")];
  return parts.map(
    (part) => part.replace(/\s+/g, " ").trim().replace(/^(["'])(.*)\1$/, "$2").slice(0, 300)
  ).filter(Boolean);
}
//! src/runbooks/vocabulary.ts
function list(words) {
  return words.trim().split(/\s+/);
}
var STOP_WORDS = new Set(
  list(`a about after again all also am an and any anyone anything are aren as at be because been before being both but by
  can could did didn do does doesn doing don each either else even ever every for from get gets getting got had has
  hasn have haven having he her here his how however i if in into is isn it its itself just keep keeps kept let like
  ll looks may me might more most must my now of on once one only onto or other our ours over please re really same
  see seems she should since so some somebody someone something still such than that the their them then there these
  they this those though through to until up us ve very via was wasn we were what when where whether which while who
  why will with within without won would yet you your
  ago today yesterday morning tonight minute minutes hour hours last currently
  alertname annotations description firing labels severity summary critical warning warn info level msg ts caller
  www com md mdx html readme runbook runbooks playbook playbooks`)
);
var TROUBLE_WORDS = new Set(
  list(`down high low full error errors failed failing failure failures fail fails slow stuck missing absent unhealthy
  unavailable unreachable degraded stale lag lagging latency expired expiring expiry restarts restarting killed
  exceeded exhausted pressure backlog timeout timeouts offline flapping crashing saturated saturation filling`)
);
var VAGUE_WORDS = new Set(list("too many much few lots enough no not out"));
var SECTION_WORDS = new Set(
  list(`meaning impact diagnosis diagnose diagnostic diagnostics mitigation mitigate mitigations symptom symptoms cause
  causes root possible common likely resolution resolve remediation fix fixes solution solutions overview summary
  description background context introduction purpose check checks prechecks postchecks pre post verify verification
  validation troubleshooting troubleshoot investigation investigate triage escalation escalate rollback references
  reference links link related resources notes note prerequisites requirements steps step procedure action actions
  first next severity dashboard dashboards contact contacts owner owners detection prevention recovery details example
  examples further reading table contents hand means mean happened useful commands information additional reason
  immediate response workaround follow cleanup`)
);
//! node_modules/stemmer/index.js
var step2list = {
  ational: "ate",
  tional: "tion",
  enci: "ence",
  anci: "ance",
  izer: "ize",
  bli: "ble",
  alli: "al",
  entli: "ent",
  eli: "e",
  ousli: "ous",
  ization: "ize",
  ation: "ate",
  ator: "ate",
  alism: "al",
  iveness: "ive",
  fulness: "ful",
  ousness: "ous",
  aliti: "al",
  iviti: "ive",
  biliti: "ble",
  logi: "log"
};
var step3list = {
  icate: "ic",
  ative: "",
  alize: "al",
  iciti: "ic",
  ical: "ic",
  ful: "",
  ness: ""
};
var consonant = "[^aeiou]";
var vowel = "[aeiouy]";
var consonants = "(" + consonant + "[^aeiouy]*)";
var vowels = "(" + vowel + "[aeiou]*)";
var gt0 = new RegExp("^" + consonants + "?" + vowels + consonants);
var eq1 = new RegExp(
  "^" + consonants + "?" + vowels + consonants + vowels + "?$"
);
var gt1 = new RegExp("^" + consonants + "?(" + vowels + consonants + "){2,}");
var vowelInStem = new RegExp("^" + consonants + "?" + vowel);
var consonantLike = new RegExp("^" + consonants + vowel + "[^aeiouwxy]$");
var sfxLl = /ll$/;
var sfxE = /^(.+?)e$/;
var sfxY = /^(.+?)y$/;
var sfxIon = /^(.+?(s|t))(ion)$/;
var sfxEdOrIng = /^(.+?)(ed|ing)$/;
var sfxAtOrBlOrIz = /(at|bl|iz)$/;
var sfxEED = /^(.+?)eed$/;
var sfxS = /^.+?[^s]s$/;
var sfxSsesOrIes = /^.+?(ss|i)es$/;
var sfxMultiConsonantLike = /([^aeiouylsz])\1$/;
var step2 = /^(.+?)(ational|tional|enci|anci|izer|bli|alli|entli|eli|ousli|ization|ation|ator|alism|iveness|fulness|ousness|aliti|iviti|biliti|logi)$/;
var step3 = /^(.+?)(icate|ative|alize|iciti|ical|ful|ness)$/;
var step4 = /^(.+?)(al|ance|ence|er|ic|able|ible|ant|ement|ment|ent|ou|ism|ate|iti|ous|ive|ize)$/;
function stemmer(value) {
  let result = String(value).toLowerCase();
  if (result.length < 3) {
    return result;
  }
  let firstCharacterWasLowerCaseY = false;
  if (result.codePointAt(0) === 121) {
    firstCharacterWasLowerCaseY = true;
    result = "Y" + result.slice(1);
  }
  if (sfxSsesOrIes.test(result)) {
    result = result.slice(0, -2);
  } else if (sfxS.test(result)) {
    result = result.slice(0, -1);
  }
  let match;
  if (match = sfxEED.exec(result)) {
    if (gt0.test(match[1])) {
      result = result.slice(0, -1);
    }
  } else if ((match = sfxEdOrIng.exec(result)) && vowelInStem.test(match[1])) {
    result = match[1];
    if (sfxAtOrBlOrIz.test(result)) {
      result += "e";
    } else if (sfxMultiConsonantLike.test(result)) {
      result = result.slice(0, -1);
    } else if (consonantLike.test(result)) {
      result += "e";
    }
  }
  if ((match = sfxY.exec(result)) && vowelInStem.test(match[1])) {
    result = match[1] + "i";
  }
  if ((match = step2.exec(result)) && gt0.test(match[1])) {
    result = match[1] + step2list[match[2]];
  }
  if ((match = step3.exec(result)) && gt0.test(match[1])) {
    result = match[1] + step3list[match[2]];
  }
  if (match = step4.exec(result)) {
    if (gt1.test(match[1])) {
      result = match[1];
    }
  } else if ((match = sfxIon.exec(result)) && gt1.test(match[1])) {
    result = match[1];
  }
  if ((match = sfxE.exec(result)) && (gt1.test(match[1]) || eq1.test(match[1]) && !consonantLike.test(match[1]))) {
    result = match[1];
  }
  if (sfxLl.test(result) && gt1.test(result)) {
    result = result.slice(0, -1);
  }
  if (firstCharacterWasLowerCaseY) {
    result = "y" + result.slice(1);
  }
  return result;
}
//! src/runbooks/words.ts
var TOKEN = /[\w\u00c0-\u1fff\u3040-\ud7ff]+/g;
var WORD = /[A-Z]{2,}(?:s(?![a-z])|\d[a-z\d]*|(?![a-z]))|[A-Z]?[a-z\d\u00c0-\u1fff\u3040-\ud7ff]+|[A-Z]/g;
var UNSPACED_SCRIPT = /[\u3040-\u9fff]/;
var ADDRESS = /https?:\/\/\S+|\]\([^()\s]*\)/g;
function tokensOf(text) {
  return text.replace(ADDRESS, " ").match(TOKEN) ?? [];
}
function splitWords(text) {
  return (text.match(WORD) ?? []).map((word) => word.toLowerCase());
}
function squash(name) {
  return name.toLowerCase().replace(/[^a-z\d\u00c0-\u1fff\u3040-\ud7ff]+/g, "");
}
function identifiers(text) {
  return text.replace(ADDRESS, " ").match(/[A-Za-z\d][\w-]*/g) ?? [];
}
function isAlertName(token) {
  if (!/.[A-Z_-]/.test(token)) return false;
  const words = splitWords(token);
  if (words.length < 2) return false;
  return words.length >= (token.includes("-") ? 4 : 3) || words.some((word) => TROUBLE_WORDS.has(word));
}
function isMeaningful(word) {
  if (word.length < 2 || word.length > 60 || STOP_WORDS.has(word)) return false;
  return !/\d/.test(word) || /^(?:[45](?:\d\d|xx)|137|139|143|[a-z]+\d{1,5}[a-z]?)$/.test(word);
}
function termsOf(token) {
  if (/^[A-Z]?[a-z\d]+$/.test(token)) return isMeaningful(token.toLowerCase()) ? [stemmer(token)] : [];
  const words = splitWords(token);
  if (UNSPACED_SCRIPT.test(token)) return words.flatMap(characterPairs);
  const terms = words.filter(isMeaningful).map(stemmer);
  if (words.length > 1 && terms.length > 0 && token.length <= 100) terms.push(stemmer(words.join("")));
  return terms;
}
function characterPairs(word) {
  return [...word.toLowerCase().matchAll(/[a-z\d]+|(?=([^a-z\d]{2}))./g)].map((match) => match[1] ?? match[0]);
}
function termsIn(text) {
  return tokensOf(text).flatMap(termsOf);
}
function compoundsOf(words) {
  return words.slice(1).map((word, at2) => stemmer(`${words[at2]}${word}`));
}
//! src/runbooks/split.ts
var COLLECTION_TITLE = /^(?:.*\b(?:runbooks|playbooks|procedures|alerts|issues|problems|incidents|errors)|(?:(?:on ?call|ops|operations|operational|sre|incident|alerts?) )?(?:runbook|playbook|troubleshooting|operations|on ?call)(?: guide| handbook)?)$/;
var STEP = /^(?:(?:step|case|option) \w\b|(?:\d+\W+)?(?:check|verify|confirm|identify|if) )/i;
var INTRODUCTION = 200;
function splitFile(file, alone) {
  if (file.headings.length < 2) return [];
  const calledMany = file.names.some((name) => COLLECTION_TITLE.test(splitWords(name).join(" ")));
  const calledOne = !calledMany && file.names.some(namesTrouble);
  let top = tree(file);
  const titles = [];
  while (top.length === 1 && top[0]) {
    if (top[0].kind === "alert" && top[0].children.some(isSection) && !calledMany) return [];
    titles.push(top[0].heading.text);
    top = top[0].children;
  }
  const entries = entriesIn(top.map((node) => ({ node, groups: titles }))).filter(({ node }) => !isSection(node)).sort((a, b) => a.node.heading.line - b.node.heading.line);
  const nodes = entries.map(({ node }) => node);
  const evident = nodes.filter(isEvident).length;
  const sections = top.filter(isSection).length;
  const onlyAlerts = sections === 0 && nodes.every(({ kind }) => kind === "alert");
  const plainly = evident >= 5 || (onlyAlerts || !calledOne) && evident >= 2 && evident * 2 >= nodes.length && evident > sections;
  const troubles = nodes.filter(({ heading: heading2 }) => namesTrouble(heading2.text)).length;
  const likely = calledMany || alone && !calledOne && (troubles >= 2 || nodes.length >= 8);
  if (!plainly && !(likely && nodes.length >= Math.max(2, sections * 2))) return [];
  return entries.map(({ node, groups }) => ({
    heading: node.heading,
    lastLine: node.lastLine,
    groups,
    headings: headingsIn(node)
  }));
}
function namesTrouble(name) {
  return splitWords(name).some((word) => TROUBLE_WORDS.has(word));
}
function tree({ headings, lines, lastLine }) {
  const counts = /* @__PURE__ */ new Map();
  for (const { text } of headings) counts.set(squash(text), (counts.get(squash(text)) ?? 0) + 1);
  const top = [];
  const open = [];
  headings.forEach((heading2, at2) => {
    const repeats = counts.get(squash(heading2.text)) ?? 0;
    const end = (headings[at2 + 1]?.line ?? lastLine + 1) - 1;
    const ownText = lines.slice(heading2.line, end).reduce((sum2, line) => sum2 + line.length, 0);
    const node = { heading: heading2, kind: kindOf(heading2.text, repeats), children: [], lastLine: end, ownText };
    const contains = (parent) => parent.heading.level < heading2.level || parent.heading.level === heading2.level && isSection(node) && repeats > 1 && !isSection(parent) && open.every((other) => !isSection(other));
    for (let last = open.at(-1); last && !contains(last); last = open.at(-1)) open.pop();
    (open.at(-1)?.children ?? top).push(node);
    for (const parent of open) parent.lastLine = end;
    open.push(node);
  });
  return top;
}
function kindOf(text, repeats) {
  const words = splitWords(text).filter((word) => !STOP_WORDS.has(word) && !/^\d+$/.test(word));
  if (STEP.test(text) || words.every((word) => SECTION_WORDS.has(word))) return "section";
  const tokens = identifiers(text);
  if (tokens.length <= 4 && tokens.some(isAlertName) && !/^group\b/i.test(text)) return "alert";
  return repeats > 2 ? "section" : "topic";
}
function isSection({ kind }) {
  return kind === "section";
}
function isEvident(node) {
  return node.kind === "alert" || node.kind === "topic" && node.children.filter(isSection).length * 2 >= Math.max(1, node.children.length);
}
function holdsRunbooks({ children }) {
  const runbooks = children.filter((child) => isEvident(child) || child.kind === "topic" && holdsRunbooks(child));
  return runbooks.length > 0 && runbooks.length * 2 >= children.length;
}
function isPlainlyGroup(node) {
  const { kind, children, ownText } = node;
  if (kind !== "alert") return children.filter(isEvident).length >= 2 && holdsRunbooks(node);
  return children.length > 1 && children.every((child) => child.kind === "alert") && ownText < INTRODUCTION;
}
function couldBeGroup(node) {
  if (node.kind !== "topic" || node.children.length === 0 || isEvident(node)) return false;
  return holdsRunbooks(node) || node.ownText < INTRODUCTION && node.children.filter(isSection).length * 4 <= node.children.length;
}
function entriesIn(level) {
  if (level.length === 0) return [];
  const parents = level.map(({ node }) => node).filter((node) => node.children.length > 0 && !isSection(node));
  const votes = parents.filter((node) => isPlainlyGroup(node) || couldBeGroup(node)).length;
  const grouped = votes * 2 >= parents.length && votes * 3 >= level.length;
  const isGroup = ({ node }) => isPlainlyGroup(node) || grouped && couldBeGroup(node);
  const below = level.filter(isGroup).flatMap(
    ({ node, groups }) => node.children.map((child) => ({ node: child, groups: [...groups, node.heading.text] }))
  );
  return [...level.filter((placed) => !isGroup(placed)), ...entriesIn(below)];
}
function headingsIn({ heading: heading2, children }) {
  return [heading2, ...children.flatMap(headingsIn)];
}
//! src/runbooks/page.ts
var INDEX_PAGE = /^(?:_?index|readme)$/i;
var EXTENSION = /\.(?:mdx?|markdown|html?)$/i;
function readPage({ path, text }, alone) {
  const { lines, frontMatter, headings } = outline(text);
  const field = (...keys) => keys.flatMap((key) => frontMatter.get(key) ?? []);
  const folders = path.split("/").slice(0, -1);
  const stem = stemOf(path);
  const name = INDEX_PAGE.test(stem) ? folders.pop() ?? "" : stem;
  const first = headings[0];
  const opening = first && headings.every((other) => other === first || other.level > first.level) ? first : void 0;
  const titles = [...field("title"), ...opening || first?.level === 1 ? [first?.text ?? ""] : []];
  const aliases = field("aliases", "alias", "alerts", "alert", "alertname", "slug", "permalink", "url", "id");
  const whole = {
    path,
    anchor: null,
    title: titles[0] || name || stem,
    firstLine: 1,
    lastLine: Math.max(1, lines.length - (text.endsWith("\n") ? 1 : 0)),
    names: [.../* @__PURE__ */ new Set([name, ...titles, ...aliases.flatMap((alias) => alias.split(",")).map(stemOf)])],
    tags: field("tags", "keywords").flatMap((tag) => tag.split(",")),
    context: [...folders, ...field("description", "summary")],
    headings,
    lines
  };
  const entries = splitFile(whole, alone).map(({ heading: heading2, lastLine, groups, headings: headings2 }) => ({
    path,
    anchor: heading2.anchor,
    title: heading2.text,
    firstLine: heading2.line,
    lastLine,
    names: [heading2.text, heading2.id ?? ""],
    tags: [],
    context: [...folders, name, ...field("title"), ...groups],
    headings: headings2,
    lines: lines.slice(heading2.line - 1, lastLine)
  }));
  return { whole, runbooks: entries.length > 0 ? entries : [whole], addresses: [path, ...aliases] };
}
function stemOf(path) {
  return path.replace(EXTENSION, "").split("/").findLast(Boolean) ?? "";
}
//! src/runbooks/links.ts
var RUNBOOK_WORD = /run[-_ ]?book|play[-_ ]?book/i;
var REPOSITORY_PAGE = /\/(?:blob|tree|wikis?)\//;
var HASH_ROUTE = /(?:\/index\.html)?(?:\?[^#]*)?#!?(\/[^?#]*)(?:\?id=([^&]*))?/;
var NOT_A_DOCUMENT = /grafana[^/]*\/d\/|\/d(?:-solo)?\/[^/]+\/|\/(?:dashboards?|graph|explore|monitors|issues|pull|commits?|actions|compare)\//i;
function linksIn(text) {
  return text.split(/[\s<>()[\]"'`|]+/).map((word) => /https?:\/\/.*/i.exec(word)?.[0] ?? (/\.mdx?\b/i.test(word) ? word.replace(/^\w+[=:]/, "") : "")).filter((link) => link !== "" && link.length < 2e3).map((link) => link.replace(/[.,;:!*]+$/, ""));
}
function linkResolver(pages) {
  const bySlug = /* @__PURE__ */ new Map();
  for (const page of pages) {
    for (const segments of page.addresses.map(segmentsOf)) {
      const slug = slugOf(segments.at(-1));
      const others = bySlug.get(slug) ?? [];
      others.push({ page, segments });
      bySlug.set(slug, others);
    }
  }
  const folders = new Set(pages.flatMap(({ whole }) => whole.path.split("/").slice(0, -1).map(slugOf)));
  return (link, text) => {
    const [address = "", fragment = ""] = (0, import_node_querystring.unescape)(link).replace(HASH_ROUTE, "$1#$2").split("#");
    const location = address.split("?")[0] ?? "";
    const path = location.replace(/^[a-z]+:\/\/[^/]*/i, "");
    const segments = segmentsOf(path);
    const declared = isDeclared(link, text);
    if (!declared && NOT_A_DOCUMENT.test(location) && !EXTENSION.test(path)) return [];
    const vouched = declared || RUNBOOK_WORD.test(location);
    const parent = slugOf(segments.at(-2));
    const fits2 = (bySlug.get(slugOf(segments.at(-1))) ?? []).map(({ page, segments: own }) => ({ page, own, shared: sharedEnding(segments, own) })).filter(({ own, shared }) => {
      if (own.length === 0) return declared && segments.length === 0;
      if (shared > 1 || isTelling(own.at(-1) ?? "") || path === location && shared === segments.length) return true;
      return vouched && (!folders.has(parent) || own.map(slugOf).includes(parent));
    });
    const best = Math.max(...fits2.map(({ shared }) => shared));
    const found = fits2.filter(({ shared }) => shared === best).map(({ page, own, shared }) => {
      const inRepository = path === location || REPOSITORY_PAGE.test(path) && shared === own.length;
      const namesAlert = own.slice(-1).some((slug) => isAlertName(slug) && !slug.includes("-"));
      return { page, runbook: at(page, fragment), sure: vouched || inRepository || namesAlert };
    });
    const elsewhere = vouched || EXTENSION.test(path) && isTelling(fragment);
    if (found.length > 0 || fragment === "" || !elsewhere) return found;
    return pages.map((page) => ({
      page,
      sure: vouched || path === location || REPOSITORY_PAGE.test(path),
      runbook: page.runbooks.find((entry) => entry.anchor !== null && isCalled(entry, fragment))
    })).filter(({ runbook }) => runbook !== void 0);
  };
}
function segmentsOf(path) {
  const segments = path.split("/").filter((segment) => squash(segment) !== "");
  const last = segments.pop()?.replace(EXTENSION, "");
  return last === void 0 || INDEX_PAGE.test(last) ? segments : [...segments, last];
}
function slugOf(segment) {
  return squash((segment ?? "").replace(/^\d{1,2}[-_.](?=\D)/, ""));
}
function sharedEnding(one, other) {
  let count = 0;
  while (count < Math.min(one.length, other.length) && slugOf(one.at(-1 - count)) === slugOf(other.at(-1 - count)))
    count++;
  return count;
}
function isTelling(slug) {
  return isAlertName(slug) || splitWords(slug).length > 2;
}
function isDeclared(link, text) {
  const start = text.indexOf(link);
  if (start < 0) return false;
  const before = text.slice(Math.max(0, start - 100), start);
  const after = text.slice(start + link.length, start + link.length + 100);
  const caption = /\[([^[\]]*)\]\($/.exec(before)?.[1] ?? /^\|([^<>|]*)>/.exec(after)?.[1] ?? "";
  return RUNBOOK_WORD.test(caption) || /(?:run|play)[-_ ]?book(?:[-_ ]?(?:url|link))?\W*$/i.test(before);
}
function isCalled(runbook, fragment) {
  const wanted = squash(fragment);
  return [...runbook.names, ...identifiers(runbook.title).filter(isAlertName)].some(
    (name) => name !== "" && squash(name) === wanted
  );
}
function at({ whole, runbooks }, fragment) {
  if (runbooks[0] === whole) return whole;
  const anchor = fragment.toLowerCase().replace(/^user-content-/, "");
  return runbooks.find((entry) => entry.headings.some((heading2) => heading2.anchor === anchor || heading2.id === fragment)) ?? runbooks.find((entry) => isCalled(entry, fragment));
}
//! src/runbooks/excerpt.ts
var LINE_NUMBER_BYTES = 6;
function excerpt(text, match, query, budgetBytes) {
  const sections = sectionsOf(text, match);
  let left = budgetBytes;
  const take = (section, allowance) => {
    const floor = left - Math.min(left, allowance);
    for (const line of section.lines.slice(section.kept)) {
      if (left - cost([line]) < floor) return;
      left -= cost([line]);
      section.kept++;
    }
  };
  const ordered = byRelevance(sections, query);
  if (sections[0]) take(sections[0], budgetBytes / 5);
  if (ordered[0]) take(ordered[0], left);
  for (const section of ordered) if (cost(section.lines.slice(section.kept)) <= left) take(section, left);
  const cut = ordered.find(({ kept, lines }) => kept < lines.length);
  if (cut && left > budgetBytes / 5) take(cut, left);
  const result = { pieces: [], omitted: [] };
  let next = 0;
  for (const { heading: heading2, firstLine, lines, kept } of sections) {
    if (kept < lines.length)
      result.omitted.push({ heading: heading2, firstLine: firstLine + kept, lastLine: firstLine + lines.length - 1 });
    if (kept === 0) continue;
    const given = lines.slice(0, kept).join("\n");
    const previous = result.pieces.at(-1);
    if (previous && next === firstLine) previous.text += `
${given}`;
    else result.pieces.push({ line: firstLine, text: given });
    next = firstLine + kept;
  }
  return result;
}
function cost(lines) {
  return lines.reduce((sum2, line) => sum2 + Buffer.byteLength(line) + LINE_NUMBER_BYTES, 0);
}
function sectionsOf(text, { title, firstLine, lastLine }) {
  const lines = text.split(/\r?\n/);
  const inner = outline(text).headings.filter(({ line }) => line > firstLine && line <= lastLine);
  const starts = [{ text: title, anchor: void 0, line: firstLine }, ...inner];
  return starts.map(({ text: heading2, anchor, line }, at2) => ({
    heading: heading2,
    anchor,
    firstLine: line,
    lines: lines.slice(line - 1, (starts[at2 + 1]?.line ?? lastLine + 1) - 1),
    kept: 0
  }));
}
function byRelevance(sections, query) {
  const incident = `${query.alert ?? ""}
${query.title}
${query.body}`;
  const anchors = new Set(
    [...query.links ?? [], ...linksIn(incident)].map((link) => link.split("#")[1]?.toLowerCase() ?? null)
  );
  const wanted = new Set(termsIn(incident));
  const shared = sections.map(({ lines }) => new Set(termsIn(lines.join("\n")).filter((term) => wanted.has(term))));
  const spread = /* @__PURE__ */ new Map();
  for (const terms of shared) for (const term of terms) spread.set(term, (spread.get(term) ?? 0) + 1);
  return sections.map((section, at2) => {
    const terms = [...shared[at2] ?? [], ...termsIn(section.heading).filter((term) => wanted.has(term))];
    const score = terms.reduce((sum2, term) => sum2 + 1 / (spread.get(term) ?? 1), 0);
    return { section, score: section.anchor !== void 0 && anchors.has(section.anchor) ? Number.MAX_VALUE : score };
  }).sort((a, b) => b.score - a.score).map(({ section }) => section);
}
//! src/runbooks/names.ts
var LABEL = /\balert[_ ]?name\W{1,6}([\w.-]{1,200}(?: (?![\w.-]+[:=])[\w.-]{1,50}){0,9})/gi;
function nameResolver(pages) {
  const runbooks = pages.flatMap((page) => page.runbooks);
  const own = byName(runbooks, ({ names }) => names.flatMap(spellings));
  const split = pages.filter((page) => page.runbooks[0] !== page.whole).map(({ whole }) => whole);
  const longFiles = byName(split, ({ names }) => names);
  let inner;
  return (query) => {
    for (const { name, stated, word } of candidates(query)) {
      const bearers = [...own.get(squash(name)) ?? []].filter((runbook) => !word || bearsAsAlert(runbook, name));
      if (bearers.length > 0)
        return { runbooks: bearers, why: `it is named after ${stated ? "the alert " : ""}${name}`, mentions: [] };
      if (!stated) continue;
      const files = longFiles.get(squash(name));
      if (files) return { runbooks: [...files], why: `it is named after the alert ${name}`, mentions: [] };
      inner ??= byName(
        runbooks,
        ({ headings, tags }) => [...headings.map(({ text }) => text), ...tags].flatMap(spellings)
      );
      const within = inner.get(squash(name));
      if (within) return { runbooks: [...within], why: `a heading or tag in it names the alert ${name}`, mentions: [] };
    }
    const inBody = declaredNames(query).length > 0 ? [] : identifiers(query.body).filter(isAlertName);
    const mentions = [...new Set(inBody)].flatMap(
      (name) => [...own.get(squash(name)) ?? []].map((runbook) => ({ name, runbook }))
    );
    return { runbooks: [], why: "", mentions };
  };
}
function bearsAsAlert({ names }, word) {
  return names.flatMap(spellings).some((name) => squash(name) === squash(word) && isAlertName(name.replaceAll(" ", "_")));
}
function spellings(name) {
  const bare = name.replace(/^\d+\W+|^(?:alert|runbook)(?: name)?\W+|\W(?:alert|runbook)$| \([^()]*\)$/gi, "");
  return /[^\w-]/.test(name) ? [name, bare, ...identifiers(name).filter(isAlertName)] : [name, bare];
}
function byName(runbooks, namesOf) {
  const map = /* @__PURE__ */ new Map();
  for (const runbook of runbooks) {
    for (const key of [...new Set(namesOf(runbook))].map(squash))
      map.set(key, (map.get(key) ?? /* @__PURE__ */ new Set()).add(runbook));
  }
  map.delete("");
  return map;
}
function declaredNames({ title, body, alert }) {
  const labelled = [...`${title}
${body}`.matchAll(LABEL)].map((match) => match[1] ?? "");
  return alert ? [alert] : labelled.flatMap((value) => [value, ...identifiers(value).filter(isAlertName)]);
}
function candidates(query) {
  const { title } = query;
  const inTitle = identifiers(title);
  const stated = [...declaredNames(query), ...inTitle.filter((token) => isAlertName(token) && !token.includes("-"))];
  const guessed = [
    title.replace(/\[[^[\]]*\]|\([^()]*\)/g, "").trim(),
    ...phrases(title),
    ...inTitle.filter(isAlertName)
  ];
  return [
    ...[...new Set(stated)].map((name) => ({ name, stated: true })),
    ...[...new Set(guessed)].map((name) => ({ name })),
    ...[...new Set(inTitle)].map((name) => ({ name, word: true }))
  ];
}
function phrases(title) {
  const words = title.split(/\s+/, 40).filter((word) => squash(word) !== "");
  const runs = [];
  for (let length = Math.min(words.length, 9); length >= 3; length--) {
    for (let start = 0; start + length <= words.length; start++)
      runs.push(words.slice(start, start + length).join(" "));
  }
  return runs;
}
//! src/runbooks/postings.ts
var NAME_WEIGHT = 12;
var CONTEXT_WEIGHT = 3;
var HEADING_WEIGHT = 1.5;
var BODY_LENGTH_EFFECT = 0.9;
var HEADING_LENGTH_EFFECT = 0.5;
function buildPostings(runbooks, withBodies) {
  const terms = /* @__PURE__ */ new Map();
  const numberOf = (stem) => terms.get(stem) ?? terms.set(stem, terms.size).size - 1;
  const read = reader(numberOf);
  const bodies = runbooks.map(({ lines }) => read(withBodies ? lines : []));
  const headings = runbooks.map((runbook) => read(withBodies ? runbook.headings.map(({ text }) => text) : []));
  const bodyField = scaled(bodies, 1, BODY_LENGTH_EFFECT);
  const headingField = scaled(headings, HEADING_WEIGHT, HEADING_LENGTH_EFFECT);
  const fields = runbooks.map(({ names, tags, context }, at2) => {
    const compounds = withBodies ? names.flatMap((name) => compoundsOf(splitWords(name))).map(numberOf) : [];
    return [
      [Int32Array.from(/* @__PURE__ */ new Set([...read(names), ...compounds])), NAME_WEIGHT],
      [Int32Array.from(new Set(read([...tags, ...context]))), CONTEXT_WEIGHT],
      headingField(at2),
      bodyField(at2)
    ];
  });
  return { terms, bodies, ...invert(fields, terms.size) };
}
function reader(numberOf) {
  const known = /* @__PURE__ */ new Map();
  const isNew = (token) => !known.has(token);
  const partsOf = (token) => known.get(token) ?? [];
  return (texts) => {
    const tokens = tokensOf(texts.join("\n"));
    for (const token of new Set(tokens.filter(isNew))) known.set(token, termsOf(token).map(numberOf));
    return new Int32Array(tokens.flatMap(partsOf));
  };
}
function scaled(texts, weight, effect) {
  const mean = texts.reduce((sum2, text) => sum2 + text.length, 0) / texts.length || 1;
  return (at2) => {
    const text = texts[at2] ?? new Int32Array();
    return [text, weight / (1 - effect + effect * text.length / mean)];
  };
}
function invert(fields, termCount) {
  const starts = new Int32Array(termCount + 1);
  const lastSeenIn = new Int32Array(termCount).fill(-1);
  fields.forEach((own, runbook) => {
    for (const [text] of own) {
      for (let at2 = 0; at2 < text.length; at2++) {
        const term = text[at2] ?? 0;
        if (lastSeenIn[term] !== runbook) starts[term + 1] = (starts[term + 1] ?? 0) + 1;
        lastSeenIn[term] = runbook;
      }
    }
  });
  for (let term = 1; term <= termCount; term++) starts[term] = (starts[term] ?? 0) + (starts[term - 1] ?? 0);
  const runbooks = new Int32Array(starts[termCount] ?? 0).fill(-1);
  const counts = new Float32Array(runbooks.length);
  const filling = starts.slice();
  fields.forEach((own, runbook) => {
    for (const [text, weight] of own) {
      for (let at2 = 0; at2 < text.length; at2++) {
        const term = text[at2] ?? 0;
        let entry = filling[term] ?? 0;
        if (runbooks[entry] !== runbook && runbooks[entry] !== -1) filling[term] = ++entry;
        runbooks[entry] = runbook;
        counts[entry] = (counts[entry] ?? 0) + weight;
      }
    }
  });
  return { starts, runbooks, counts };
}
//! src/runbooks/query.ts
var TITLE_WEIGHT = 1.4;
var REPEAT_WEIGHT = 0.4;
var COMPOUND_WEIGHT = 0.7;
var COLUMN_NAMES = /^(?:[A-Z][A-Z()%-]+ +){2,}[A-Z()%-]+ *$/gm;
var LABEL_KEY = /\b(?:namespace|pod|container|instance|job|cluster|service|endpoint|prometheus|env|environment|region|team|source|status|starts_?at|runbook_url) ?[:=]/gi;
var MARKDOWN_PATH = /(?<!\S)[\w./-]+\.mdx?(?:#\S*)?(?!\S)/g;
function readQuery({ title, body, alert }) {
  const wanted = /* @__PURE__ */ new Map();
  const sequence = [];
  const repeats = /* @__PURE__ */ new Map();
  const parts = [
    { text: alert && !title.includes(alert) ? `${alert} ${title}` : title, weight: TITLE_WEIGHT },
    { text: body.replace(COLUMN_NAMES, ""), weight: 1 }
  ].map(({ text, weight }) => ({ tokens: tokensOf(text.replace(LABEL_KEY, " ").replace(MARKDOWN_PATH, " ")), weight }));
  for (const { tokens, weight } of parts) {
    for (const token of tokens) {
      for (const stem of termsOf(token)) {
        sequence.push(stem);
        repeats.set(stem, (repeats.get(stem) ?? 0) + 1);
        if (!wanted.has(stem)) wanted.set(stem, { stem, weight, word: token, guessed: false });
      }
    }
  }
  for (const [stem, entry] of wanted) entry.weight += REPEAT_WEIGHT * Math.log(Math.min(repeats.get(stem) ?? 1, 5));
  for (const { tokens } of parts) {
    const words = splitWords(tokens.join(" "));
    compoundsOf(words).forEach((stem, at2) => {
      if (wanted.has(stem) || stem === "") return;
      wanted.set(stem, { stem, weight: COMPOUND_WEIGHT, word: `${words[at2]} ${words[at2 + 1]}`, guessed: true });
    });
  }
  return { wanted, sequence };
}
//! src/runbooks/synonyms.ts
var VOCABULARY = `
  down unreachable unavailable offline outage
  dead gone disappeared vanished unresponsive notresponding connectionrefused econnrefused refused noroute > down unreachable
  slow latency
  sluggish laggy spiky forever p90 p95 p99 > slow latency duration
  timeout timedout timesout timingout deadlineexceeded etimedout
  error fail failure
  broken busted exception 500 502 503 504 5xx > error fail
  crash crashloop panic segfault > restart
  dies dying died > crash restart
  reboot restart
  stuck hang hung stalled frozen wedged > blocked
  pending waiting > stuck
  lag behind delay late
  stale outdated
  backlog backedup backingup piling > queue lag
  flap flapping bouncing flaky intermittent unstable
  missing absent notfound
  mismatch inconsistent differ drift skew
  corrupt corruption damaged
  full filling exhausted saturated saturation outof
  max maxed maximum ceiling cap limit
  high elevated excessive spike toomany
  low insufficient notenough
  drop discard reject lost
  denied forbidden unauthorized 401 403 > permission auth
  auth authentication login signin sso
  credential password token secret
  429 toomanyrequests ratelimit throttle
  disk filesystem volume storage
  drive ssd nvme > disk
  enospc nospace df > disk filesystem space full
  inode > files filesystem
  emfile ulimit openfiles fd filedescriptor > descriptor
  fsync fdatasync iops iowait > disk
  memory ram mem
  oom oomkilled outofmemory heap rss 137 > memory oom
  cpu processor cores
  certificate cert tls ssl x509
  expire expiry expiration notafter runsout
  renew rotate
  clock ntp chrony timedatectl
  dns nxdomain resolver nameserver servfail
  network networking
  nic eth0 eth1 packet > network interface
  lb loadbalancer
  database db
  postgres postgresql pg psql > database
  mysql mariadb sql > database
  replica standby secondary follower
  primary master leader
  quorum election > leader member
  failover switchover
  deadlock lock
  backup snapshot dump
  config configuration settings
  deploy deployment rollout release
  rollback revert
  upgrade update > version
  sync synchronize synchronise
  cron cronjob batch nightly > job
  ci pipeline build
  finish complete
  send deliver
  notification notify paged > alert send
  email mail smtp
  repo repository
  node host machine vm
  worker box > node
  kubernetes kube k8s
  kubectl apiserver controlplane > api kube
  hpa autoscaler autoscaling horizontalpodautoscaler
  pv pvc persistentvolume > persistent volume
  sts > statefulset
  ds > daemonset
  pdb disruptionbudget
  vmi virtualmachine > vm
  scrape > target metrics
  slo sla errorbudget
`;
var synonyms;
function synonymsOf(term) {
  synonyms ??= readVocabulary();
  return synonyms.get(term) ?? [];
}
function readVocabulary() {
  const map = /* @__PURE__ */ new Map();
  for (const line of VOCABULARY.trim().split("\n")) {
    const [alike = [], suggested = []] = line.split(">").map((side) => side.trim().split(" ").map(stemmer));
    for (const term of alike) {
      map.set(
        term,
        [.../* @__PURE__ */ new Set([...map.get(term) ?? [], ...alike, ...suggested])].filter((other) => other !== term)
      );
    }
  }
  return map;
}
//! src/runbooks/signals.ts
var SATURATION = 2.5;
var SYNONYM_WEIGHT = 0.85;
var IMAGINED = 20;
var IMAGINED_WITH_GENERAL_WORD = 6;
function rarityIn({ terms, starts, bodies }) {
  const general = new Set([...TROUBLE_WORDS, ...SECTION_WORDS].map(stemmer));
  const size = bodies.length + IMAGINED + 1;
  return (stem) => {
    const term = terms.get(stem);
    const seen = term === void 0 ? 0 : (starts[term + 1] ?? 0) - (starts[term] ?? 0);
    const spread = Math.max(1, seen + (general.has(stem) ? IMAGINED_WITH_GENERAL_WORD : 0));
    return Math.log(size / (spread + 0.5)) / Math.log(size / 1.5);
  };
}
function clausesOf(wanted, { terms, starts, runbooks, counts }, rarity) {
  const clauses = [];
  for (const entry of wanted.values()) {
    const answers = [];
    for (const stem of [entry.stem, ...synonymsOf(entry.stem).filter((other) => !wanted.has(other))]) {
      const term = terms.get(stem);
      if (term === void 0) continue;
      const worth = entry.weight * Math.min(rarity(stem), rarity(entry.stem)) * (stem === entry.stem ? 1 : SYNONYM_WEIGHT);
      const [from, to] = [starts[term], starts[term + 1]];
      answers.push({ stem, worth, runbooks: runbooks.subarray(from, to), counts: counts.subarray(from, to) });
    }
    if (answers.length > 0) clauses.push({ entry, answers, mass: entry.weight * rarity(entry.stem) });
  }
  return clauses.sort((a, b) => b.mass - a.mass);
}
function bm25(clauses, size) {
  const scores = new Float64Array(size);
  const best = new Float64Array(size);
  for (const { answers } of clauses) {
    for (const { worth, runbooks, counts } of answers) {
      for (let entry = 0; entry < runbooks.length; entry++) {
        const at2 = runbooks[entry] ?? 0;
        const count = counts[entry] ?? 0;
        const gain = Math.max(0, worth * count / (count + SATURATION) - (best[at2] ?? 0));
        best[at2] = (best[at2] ?? 0) + gain;
        scores[at2] = (scores[at2] ?? 0) + gain;
      }
    }
    best.fill(0);
  }
  return scores;
}
function coverage(name, rarity, presence) {
  const present = sum(name.map((stem) => rarity(stem) * presence(stem)));
  return present === 0 ? 0 : present * (present / sum(name.map(rarity))) ** 2;
}
function phraseWeigher(sequence, terms, rarity) {
  const opens = new Uint8Array(terms.size);
  const weights = /* @__PURE__ */ new Map();
  sequence.slice(1).forEach((second, at2) => {
    const first = sequence[at2] ?? "";
    const [one, next] = [terms.get(first), terms.get(second)];
    if (one === void 0 || next === void 0) return;
    opens[one] = 1;
    weights.set(one * terms.size + next, (rarity(first) + rarity(second)) / 2);
  });
  return (text) => {
    const found = /* @__PURE__ */ new Set();
    for (let at2 = 1; at2 < text.length; at2++) {
      const one = text[at2 - 1] ?? 0;
      if (opens[one] === 0) continue;
      const pair = one * opens.length + (text[at2] ?? 0);
      if (weights.has(pair)) found.add(pair);
    }
    return sum([...found].map((pair) => weights.get(pair) ?? 0));
  };
}
function sum(values) {
  return values.reduce((total, value) => total + value, 0);
}
//! src/runbooks/rank.ts
var NAME_COVERAGE_WEIGHT = 1.2;
var PHRASE_WEIGHT = 0.4;
var TERSE_RUNBOOK = 120;
var SHORTEST_RUNBOOK = 20;
var SMALL_VOCABULARY = 150;
var SHORTLIST = 12;
function ranker(runbooks, withBodies) {
  const postings = buildPostings(runbooks, withBodies);
  const { terms, bodies } = postings;
  const rarity = rarityIn(postings);
  const length = withBodies ? sum(bodies.map((body) => body.length)) / bodies.length : TERSE_RUNBOOK;
  const chance = Math.sqrt(Math.max(SHORTEST_RUNBOOK, length) / TERSE_RUNBOOK);
  const absentWeight = terms.size / (terms.size + SMALL_VOCABULARY);
  const nameStems = [];
  return (query, top, among = () => true) => {
    const { wanted, sequence } = readQuery(query);
    const whole = sum([...wanted.values()].map(({ stem, weight, guessed }) => guessed ? 0 : weight * rarity(stem))) || 1;
    const clauses = clausesOf(wanted, postings, rarity);
    const known = sum(clauses.map(({ entry, mass }) => entry.guessed ? 0 : mass));
    const explicable = known + absentWeight * (whole - known);
    const suggested = new Set(clauses.flatMap(({ answers }) => answers.map(({ stem }) => stem)));
    const presence = (stem) => wanted.has(stem) ? 1 : suggested.has(stem) ? SYNONYM_WEIGHT : 0;
    const phraseWeight = phraseWeigher(sequence, terms, rarity);
    const scores = bm25(clauses, runbooks.length);
    const candidates2 = [];
    runbooks.forEach((runbook, at2) => {
      if (scores[at2] && among(runbook)) candidates2.push({ runbook, at: at2, score: scores[at2] });
    });
    const best = candidates2.sort((a, b) => b.score - a.score).slice(0, Math.max(top, SHORTLIST));
    for (const candidate of best.slice(0, SHORTLIST)) {
      const { runbook, at: at2 } = candidate;
      nameStems[at2] ??= runbook.names.map((name) => [...new Set(splitWords(name).flatMap(termsOf))]);
      const covered = nameStems[at2].reduce((most, name) => Math.max(most, coverage(name, rarity, presence)), 0);
      const phrased = phraseWeight(bodies[at2] ?? new Int32Array());
      candidate.score += NAME_COVERAGE_WEIGHT * covered + PHRASE_WEIGHT * Math.sqrt(phrased);
    }
    return best.sort((a, b) => b.score - a.score).slice(0, top).map(({ runbook, at: at2, score }) => {
      const met = clauses.flatMap(({ entry, mass, answers }) => {
        const answer = answers.find((other) => other.runbooks.includes(at2));
        return answer ? [{ word: entry.word, exact: answer.stem === entry.stem, guessed: entry.guessed, mass }] : [];
      });
      const telling = met.filter(({ word }) => !VAGUE_WORDS.has(word.toLowerCase()));
      const fit = score * explained(met, explicable) ** 1.5 * breadth(met) / chance;
      const confidence = score * explained(telling, whole) * breadth(telling) / Math.max(1, chance);
      return { runbook, score, shared: met, fit, confidence };
    });
  };
}
function explained(met, whole) {
  return Math.min(1, sum(met.map(({ mass }) => mass)) / whole);
}
function breadth(met) {
  return Math.sqrt(Math.max(1, met.filter(({ guessed }) => !guessed).length));
}
//! src/runbooks/search.ts
var MAX_RUNBOOK_BYTES = 1024 * 1024;
var LEAST_FIT = 0.26;
var LEAST_CONFIDENCE = 0.47;
var LEAST_RUNNER_UP_FIT = LEAST_FIT / 10;
var GOOD_CONFIDENCE = 1.5;
function indexRunbooks(files) {
  const pages = files.toSorted((a, b) => a.path < b.path ? -1 : 1).map((file) => readPage(file, files.length === 1));
  const runbooks = pages.flatMap((page) => page.runbooks);
  const resolveLink = lazy(() => linkResolver(pages));
  const resolveName = nameResolver(pages);
  const byNames = lazy(() => ranker(runbooks, false));
  const byText = lazy(() => ranker(runbooks, true));
  function search(query, top, { decline } = { decline: true }) {
    const named = resolveName(query);
    const bestFirst = (choices) => {
      if (choices.length < 2) return choices;
      const among = new Set(choices);
      const ranked2 = byText()(query, top, (runbook) => among.has(runbook)).map(({ runbook }) => runbook);
      return [
        .../* @__PURE__ */ new Set([
          ...named.runbooks.filter((runbook) => among.has(runbook) && named.runbooks.length === 1),
          ...ranked2,
          ...choices
        ])
      ];
    };
    const settle = ({ page, runbook }) => {
      const onPage = ({ path }) => path === page.whole.path;
      return runbook ?? bestFirst(named.runbooks.filter(onPage))[0] ?? byText()(query, 1, onPage).find(fits)?.runbook ?? page.whole;
    };
    const matches = /* @__PURE__ */ new Map();
    const add = (runbook, score, weak, why) => {
      const { path, anchor, title, firstLine, lastLine } = runbook;
      if (!matches.has(runbook)) matches.set(runbook, { path, anchor, title, score, weak, why, firstLine, lastLine });
    };
    const text = `${query.title}
${query.body}`;
    const doubtful = [];
    const addLinked = (pages2, score, weak) => {
      const [linked] = matches.size >= top ? [] : bestFirst(pages2.map(settle));
      if (linked) add(linked, score, weak, "the incident links to it");
    };
    for (const link of /* @__PURE__ */ new Set([...query.links ?? [], ...linksIn(text)])) {
      if (matches.size >= top) break;
      const pages2 = resolveLink()(link, text);
      if (pages2.some(({ sure }) => sure)) addLinked(pages2, 3, false);
      else doubtful.push(pages2);
    }
    for (const runbook of bestFirst(named.runbooks)) add(runbook, 2, false, named.why);
    const outranked = matches.size > 0;
    for (const pages2 of doubtful) addLinked(pages2, outranked ? 1 : 3, outranked);
    const settled = matches.size > 0;
    const ranked = matches.size >= top ? [] : (settled ? byNames : byText)()(withoutMentions(query, named), top);
    const [best] = ranked;
    const addByWords = ({ runbook, score, confidence, shared }) => add(
      runbook,
      Number((score / (score + 3)).toFixed(4)),
      settled || confidence < GOOD_CONFIDENCE,
      wordsShared(shared)
    );
    const several = new Set(named.mentions.map(({ name }) => squash(name))).size > 1;
    const wordsLead = !settled && best && (several ? fits(best) : best.confidence >= GOOD_CONFIDENCE);
    if (wordsLead) addByWords(best);
    for (const runbook of bestFirst(named.mentions.map((mention) => mention.runbook))) {
      const name = named.mentions.find((mention) => mention.runbook === runbook)?.name;
      const contested = best !== void 0 && fits(best) && best.runbook !== runbook;
      add(runbook, wordsLead ? 0 : 1, settled || several || contested, `the incident mentions ${name}`);
    }
    if (matches.size > 0 || !decline || best && fits(best)) {
      for (const one of ranked) if (!decline || one.fit >= LEAST_RUNNER_UP_FIT) addByWords(one);
    }
    return [...matches.values()].slice(0, top);
  }
  return { size: runbooks.length, search };
}
function withoutMentions(query, { mentions }) {
  const names = new Set(mentions.map(({ name }) => name));
  return { ...query, body: query.body.replace(/[\w-]+/g, (token) => names.has(token) ? "" : token) };
}
function fits({ fit, confidence }) {
  return fit >= LEAST_FIT || confidence >= LEAST_CONFIDENCE;
}
function wordsShared(shared) {
  const exact = shared.filter((entry) => entry.exact && !entry.guessed);
  const words = [...new Set((exact.length > 0 ? exact : shared).map(({ word }) => word.slice(0, 60)))].slice(0, 5);
  if (!shared.some((entry) => entry.exact)) return `it has other words for ${words.join(", ")}`;
  return `it shares ${words.length > 1 ? "the words" : "the word"} ${words.join(", ")}`;
}
function lazy(make) {
  let value;
  return () => value ??= make();
}
//! src/runbooks/finder.ts
var RUNNERS_UP = 3;
function finderOf(raw, redactor) {
  const files = raw.map(({ path, text }) => ({ path, text: redactor.redact(text) }));
  const index = indexRunbooks(files);
  return ({ query, budget }) => {
    const [best, ...others] = index.search(query, 1 + RUNNERS_UP);
    const file = files.find(({ path }) => path === best?.path);
    return best && file ? { best: { ...best, ...excerpt(file.text, best, query, budget) }, others } : null;
  };
}
