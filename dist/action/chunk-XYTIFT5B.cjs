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
  MAX_LOG_BYTES: () => MAX_LOG_BYTES,
  compactLog: () => compactLog,
  readLines: () => readLines
});
module.exports = __toCommonJS(stdin_exports);
var import_chunk_2UNYLRUY = require("./chunk-2UNYLRUY.cjs");
var import_chunk_OJUNDWU5 = require("./chunk-OJUNDWU5.cjs");
var import_chunk_LN7GWQSG = require("./chunk-LN7GWQSG.cjs");
globalThis.__zod_globalConfig ??= { jitless: true };
//! src/text/compact-severity.ts
var SEVERITIES = ["fatal", "error", "warning", "other"];
var FATAL = /fatal|panic|\bcrit(?:ical)?\b(?!"?[=:] ?(?:0|false)\b)|\bemerg|segfault|segmentation fault|sig(?:segv|abrt|kill)|out ?of ?memory|oom.?kill|\bkilled\b|no space left|##\[error\]|^F\d{4} /i;
var ERROR = /error(?!s?"?[=:] ?(?:0|null|false|nil|""))|exception|traceback|fail(?!(?:ed|ures)"?[=:] ?0)|\berr\b|severe|refused|denied|timed out|^E\d{4} |(?:status\w{0,5}"?[=: ] ?|" )5\d\d\b/i;
var WARNING = /warn|^W\d{4} /i;
var ANY = new RegExp([FATAL, ERROR, WARNING].map((pattern) => pattern.source).join("|"), "i");
var LEVEL_FIELDS = ["level(?:name)?|lvl", "severity"].map(
  (name) => new RegExp(
    String.raw`\b(?:${name})(?:\\?": ?\\?"|="?)(trace|debug|info|notice|warn|err|crit|fatal|panic|emerg)`,
    "i"
  )
);
function severityOf(line) {
  if (!ANY.test(line)) return "other";
  for (const field of LEVEL_FIELDS) {
    const level = field.exec(line);
    if (level && !/\b(?:FATAL|PANIC|ERROR) /.test(line.slice(0, level.index))) return severityIn(level[1] ?? "");
  }
  return severityIn(line);
}
function severityIn(line) {
  if (FATAL.test(line)) return "fatal";
  if (ERROR.test(line)) return "error";
  return WARNING.test(line) ? "warning" : "other";
}
function troubleAt(line) {
  const fatal = line.search(FATAL);
  return fatal >= 0 ? fatal : line.search(ERROR);
}
//! src/text/compact-excerpt.ts
var MAX_TRACE = { lines: 60, chars: 4e3 };
var CONTINUATION = /^(?:\s|$|Caused by|Traceback|During handling|goroutine \d|created by |\[signal |stack backtrace|[\w.$]*(?:Error|Exception)\b|[\w./*()-]{1,200}\([^()]*\)$|\S+:\d+:in )/;
function excerptAt(window, index, shape) {
  const line = window.lines[index] ?? "";
  const isTrouble = /fatal|error/.test(severityOf(line));
  const before = reach(
    window,
    index,
    -1,
    (at, step) => step <= shape.context || isTrouble && continues(window, at + 1)
  );
  const after = reach(window, index, 1, (at, step) => step <= shape.context || isTrouble && continues(window, at));
  const main = lineAt(window, index, shape);
  const others = (indexes) => indexes.map((at) => lineAt(window, at, shape));
  return { main, lines: [...others(before.reverse()), main, ...others(after)] };
}
function lineAt(window, index, { maxLineBytes, focus }) {
  const number = window.firstNumber + index;
  const whole = window.redacted(index);
  if (Buffer.byteLength(whole) <= maxLineBytes) return { number, text: detached(whole), isCut: false };
  const point = focus ? whole.search(focus) : troubleAt(whole);
  const lead = Math.floor(maxLineBytes / 8);
  const start = point > 2 * lead ? point - lead : 0;
  const part = (0, import_chunk_OJUNDWU5.clipBytes)(whole.slice(start, start + maxLineBytes).replace(/^[\udc00-\udfff]/, ""), maxLineBytes - 6);
  const text = `${start > 0 ? "\u2026" : ""}${part}${whole.endsWith(part) ? "" : "\u2026"}`;
  return { number, text: detached(text), isCut: true };
}
function detached(text) {
  return Buffer.from(text).toString();
}
function continues(window, index) {
  return CONTINUATION.test((0, import_chunk_2UNYLRUY.asWritten)((window.lines[index] ?? "").slice(0, 400)));
}
function reach(window, index, way, belongs) {
  const indexes = [];
  let chars = 0;
  for (let step = 1; step <= MAX_TRACE.lines; step++) {
    const at = index + way * step;
    chars += window.lines[at]?.length ?? Number.POSITIVE_INFINITY;
    if (chars > MAX_TRACE.chars || !belongs(at, step)) break;
    indexes.push(at);
  }
  return indexes;
}
//! src/text/compact-templates.ts
var MAX_WORDS = 40;
var MAX_CODES = 3;
var CODE = /(?:[cC]ode|[sS]tatus|errno|SQLSTATE|signal|exit)\\?"?[=: ] ?\\?"?-?(\d{1,5})\b| ([1-5]\d\d)(?!\S)(?<=(?:\/\S{0,200}|") ...)/g;
var MAX_BRANCHES = 48;
var MAX_TEMPLATES = 1e3;
var SURPRISING = 100;
var END = 1;
var WILDCARD = 2;
function createTemplates() {
  const root = { key: 0, parent: void 0, count: 0, branches: 0, misses: 0, recent: void 0 };
  const nodes = /* @__PURE__ */ new Map();
  const words = new Int32Array(MAX_WORDS + MAX_CODES + 1);
  let templates = 0;
  function grow(parent, word) {
    const node = { key: keyOf(parent, word), parent, count: 0, branches: 0, misses: 0, recent: void 0 };
    nodes.set(node.key, node);
    parent.branches++;
    return node;
  }
  return (line) => {
    const length = hashWords(line, words);
    let node = root;
    let isNew = false;
    for (let index = 0; index < length; index++) {
      node.count++;
      let word = words[index] ?? END;
      const key = keyOf(node, word);
      let next = node.recent?.key === key ? node.recent : nodes.get(key);
      if (!next) {
        node.misses++;
        if (node.branches >= MAX_BRANCHES && word !== END) word = WILDCARD;
        next = nodes.get(keyOf(node, word));
      }
      if (!next && !isNew) {
        const isWorthRoom = word === WILDCARD || node.count > SURPRISING * node.misses;
        if (templates >= (isWorthRoom ? 2 : 1) * MAX_TEMPLATES) return void 0;
        templates++;
        isNew = true;
      }
      node.recent = next ?? grow(node, word);
      node = node.recent;
    }
    node.count++;
    return node;
  };
}
function surpriseOf(template) {
  let surprise = 0;
  for (let node = template; node.parent; node = node.parent) {
    surprise = Math.max(surprise, node.parent.count / (node.count * node.parent.misses));
  }
  return surprise;
}
function keyOf(parent, word) {
  return Math.imul(Math.imul(parent.key, 2654435761) ^ word, 2246822507) >>> 2;
}
function hashWords(line, words) {
  let count = 0;
  let hash = 0;
  let digits = 0;
  let isId = false;
  for (let at = 0; at <= line.length; at++) {
    const char = at < line.length ? line.charCodeAt(at) : 32;
    const lower = char | 32;
    if (lower >= 97 && lower <= 122 || char === 45 || char === 95 || char > 127) {
      hash = Math.imul(hash, 31) + char | 0;
      if (digits > 0) isId = true;
    } else if (char >= 48 && char <= 57) {
      if (digits++ === 0 && (hash === 0 || hash === 45 || line.charCodeAt(at - 1) !== 45)) isId = true;
    } else {
      if (hash !== 0 && !isId) {
        if (count < MAX_WORDS) words[count++] = hash;
        else words[count - 1] = Math.imul(words[count - 1] ?? 0, 31) + hash;
      }
      hash = 0;
      digits = 0;
      isId = false;
    }
  }
  CODE.lastIndex = 0;
  for (let codes = 0, code = CODE.exec(line); code && codes < MAX_CODES; codes++, code = CODE.exec(line)) {
    words[count++] = ~Number(code[1] ?? code[2]);
  }
  words[count] = END;
  return count + 1;
}
//! src/text/compact-groups.ts
var TIME = /\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d:\d\d(?:[.,]\d{1,9})?(?:Z|[+-]\d\d:?\d\d)?|(?:[A-Z][a-z]{2} [ \d]\d |\d\d\/[A-Z][a-z]{2}\/\d{4}:)?\d\d:\d\d:\d\d/;
function createGrouper(shape) {
  const templatesOf = new Map(SEVERITIES.map((severity) => [severity, createTemplates()]));
  const tallies = /* @__PURE__ */ new Map();
  function add(window, indexes) {
    const seen = [];
    for (const index of indexes) {
      const line = window.lines[index] ?? "";
      const severity = severityOf(line);
      const template = templatesOf.get(severity)?.(line);
      if (!template) continue;
      let tally = tallies.get(template);
      if (!tally) {
        tally = { severity, first: excerptAt(window, index, shape), lastNumber: 0 };
        tallies.set(template, tally);
      }
      if (tally.lastNumber < window.firstNumber + window.from) seen.push(tally);
      tally.lastNumber = window.firstNumber + index;
    }
    for (const tally of seen) tally.lastTime = timeOf(window.lines[tally.lastNumber - window.firstNumber] ?? "");
  }
  function groups() {
    return Array.from(tallies, ([template, tally]) => ({
      severity: tally.severity,
      count: template.count,
      surprise: surpriseOf(template),
      excerpt: { ...tally.first, note: template.count > 1 ? noteOf(tally, template.count) : void 0 }
    }));
  }
  return { add, groups };
}
function timeOf(line) {
  const time = TIME.exec(line.slice(0, 200))?.[0];
  return time && detached(time);
}
function noteOf({ first: { main }, lastNumber, lastTime }, count) {
  const firstTime = timeOf(main.text);
  const times = firstTime && lastTime ? `, ${firstTime} to ${lastTime}` : "";
  return `[${count} lines like line ${main.number}, the last at line ${lastNumber}${times}]`;
}
//! src/text/compact-select.ts
function lanesOf(groups, head, tail) {
  const best = (severities, worth, least = 0) => groups.filter((group) => severities.includes(group.severity) && group[worth] >= least).sort((a, b) => b[worth] - a[worth] || b.excerpt.main.number - a.excerpt.main.number).map((group) => group.excerpt);
  return [
    { share: 8, excerpts: best(["fatal"], "surprise") },
    { share: 6, excerpts: best(["error"], "surprise") },
    { share: 4, excerpts: best(["other"], "surprise") },
    { share: 2, excerpts: best(["warning"], "surprise") },
    { share: 3, excerpts: best(["fatal", "error"], "count", 2) },
    { share: 3, excerpts: tail.toReversed() },
    { share: 2, excerpts: best(["warning", "other"], "count", 2) },
    { share: 1, excerpts: head }
  ];
}
function emptySelection() {
  return { lines: /* @__PURE__ */ new Map(), notes: /* @__PURE__ */ new Map() };
}
function include(selection, { main, lines, note }, room) {
  const fresh = lines.filter(({ number }) => !selection.lines.has(number));
  const first = lines[0]?.number ?? 1;
  const opensGap = first > 1 && fresh.length === lines.length && !selection.lines.has(first - 1);
  const shown = fresh.map(({ number, text }) => `${number}| ${text}`);
  if (opensGap) shown.push(gapNote(first));
  if (note && !selection.notes.has(main.number)) shown.push(note);
  const bytes = shown.reduce((sum, text) => sum + Buffer.byteLength(text) + 1, 0);
  if (bytes > room) return void 0;
  for (const line of fresh) selection.lines.set(line.number, line);
  if (note) selection.notes.set(main.number, note);
  return bytes;
}
function select(lanes, budget) {
  const selection = emptySelection();
  const turns = lanes.map((lane) => ({ ...lane, next: 0, spent: 0 }));
  let room = budget;
  for (; ; ) {
    const [lane] = turns.filter(({ next, excerpts }) => next < excerpts.length).sort((a, b) => a.spent / a.share - b.spent / b.share);
    const excerpt = lane?.excerpts[lane.next++];
    if (!lane || !excerpt) return selection;
    const isFrame = selection.lines.has(excerpt.main.number) && /^\s/.test((0, import_chunk_2UNYLRUY.asWritten)(excerpt.main.text));
    if (isFrame) continue;
    const bytes = include(selection, excerpt, room) ?? include(selection, { ...excerpt, lines: [excerpt.main] }, room);
    room -= bytes ?? 0;
    lane.spent += bytes ?? 0;
  }
}
function partsOf({ lines, notes }, source) {
  const runs = [];
  for (const line of [...lines.values()].sort((a, b) => a.number - b.number)) {
    if (lines.has(line.number - 1)) runs.at(-1)?.push(line);
    else runs.push([line]);
  }
  return runs.flatMap((run, index) => {
    const line = run[0]?.number ?? 1;
    const skipped = line - 1 - (runs[index - 1]?.at(-1)?.number ?? 0);
    return [
      ...skipped > 0 ? [gapNote(skipped)] : [],
      { text: run.map(({ text }) => text).join("\n"), source, line },
      ...run.flatMap(({ number }) => notes.get(number) ?? [])
    ];
  });
}
function gapNote(lines) {
  return `[${lines} not shown]`;
}
//! src/text/compact-stream.ts
var MAX_LINE_CHARS = 1e6;
var PIECE_BYTES = 65536;
var SNIFFED_BYTES = 8e3;
async function* readLines(chunks, reading, maxBytes, signal) {
  const decoder = new TextDecoder();
  let open = "";
  let endedInReturn = false;
  const close = (line) => {
    if (line.length <= MAX_LINE_CHARS) return (0, import_chunk_OJUNDWU5.stripInvisible)(line);
    reading.overlongLines++;
    return withoutLastWord((0, import_chunk_OJUNDWU5.stripInvisible)(line.slice(0, MAX_LINE_CHARS)));
  };
  for await (const chunk of untilStopped(chunks, reading, signal)) {
    if (chunk.subarray(0, Math.max(0, SNIFFED_BYTES - reading.bytes)).includes(0)) {
      throw new import_chunk_LN7GWQSG.SourceError("failed", "This is not UTF-8 text: it is binary, compressed or saved as UTF-16.");
    }
    reading.bytes += chunk.length;
    if (reading.bytes > maxBytes) {
      throw new import_chunk_LN7GWQSG.SourceError("failed", `The log is larger than the limit of ${maxBytes.toLocaleString("en")} bytes.`);
    }
    for (let at = 0; at < chunk.length; at += PIECE_BYTES) {
      const decoded = decoder.decode(chunk.subarray(at, at + PIECE_BYTES), { stream: true });
      const text = endedInReturn ? decoded.replace(/^\n/, "") : decoded;
      endedInReturn = text.endsWith("\r");
      const lines = text.split(text.includes("\r") ? /\r\n?|\n/ : "\n");
      lines[0] = open.length > MAX_LINE_CHARS ? open : open + lines[0];
      open = lines.pop() ?? "";
      yield lines.map(close);
    }
  }
  const last = close(open + decoder.decode());
  if (last) yield [reading.stopped ? withoutLastWord(last) : last];
}
function withoutLastWord(line) {
  const lastGap = Math.max(line.lastIndexOf(" "), line.length - 1e4);
  return `${line.slice(0, lastGap + 1)}\u2026`;
}
async function* untilStopped(chunks, reading, signal) {
  const iterator = chunks[Symbol.asyncIterator]();
  let interrupt = () => {
  };
  const onAbort = () => interrupt(signal?.reason);
  signal?.addEventListener("abort", onAbort);
  try {
    for (; ; ) {
      signal?.throwIfAborted();
      const next = await new Promise((resolve, reject) => {
        interrupt = reject;
        iterator.next().then(resolve, reject);
      });
      if (next.done) return;
      yield next.value;
    }
  } catch (error) {
    if (reading.bytes === 0) throw error instanceof import_chunk_LN7GWQSG.SourceError ? error : new import_chunk_LN7GWQSG.SourceError("failed", (0, import_chunk_LN7GWQSG.messageOf)(error));
    reading.stopped = (0, import_chunk_LN7GWQSG.messageOf)(error);
  } finally {
    signal?.removeEventListener("abort", onAbort);
    iterator.return?.().catch(() => {
    });
  }
}
//! src/text/compact-window.ts
var MARGIN = { lines: 500, chars: 5e5 };
var FULL = { lines: 10 * MARGIN.lines, chars: 6 * MARGIN.chars };
async function* windowsOf(batches, redactor) {
  let lines = [];
  let chars = 0;
  let from = 0;
  let firstNumber = 1;
  for await (const batch of batches) {
    for (const line of batch) {
      lines.push(line);
      chars += line.length;
    }
    if (lines.length < FULL.lines && chars < FULL.chars) continue;
    const to = marginBefore(lines, lines.length);
    if (to <= from) continue;
    yield { lines, from, to, firstNumber, redacted: redactOnDemand(lines, redactor) };
    const dropped = marginBefore(lines, to);
    lines = lines.slice(dropped);
    chars = lines.reduce((sum, line) => sum + line.length, 0);
    from = to - dropped;
    firstNumber += dropped;
  }
  yield { lines, from, to: lines.length, firstNumber, redacted: redactOnDemand(lines, redactor) };
}
function marginBefore(lines, end) {
  let start = end;
  for (let chars = 0; start > 0 && end - start < MARGIN.lines && chars < MARGIN.chars; ) {
    chars += lines[--start]?.length ?? 0;
  }
  return start;
}
function redactOnDemand(lines, redactor) {
  let all;
  let asked = 0;
  return (index) => {
    asked++;
    if (!all && (asked > lines.length / 100 || asked === 1 && (0, import_chunk_2UNYLRUY.multilineSpans)(lines.join("\n")).length > 0)) {
      const text = lines.join("\n");
      const redacted = redactor.redact(text);
      all = redacted === text ? lines : redacted.split("\n");
    }
    return all?.[index] ?? redactor.redact(lines[index] ?? "");
  };
}
//! src/text/compact.ts
var MAX_LOG_BYTES = 2 * 1024 ** 3;
var MAX_SHOWN_LINE_BYTES = 4e3;
var CONTEXT_LINES = 2;
var HEAD_LINES = 10;
var TAIL_LINES = 40;
var DIG = "Pass `contains` with a literal text to see other lines.";
var DIG_DEEPER = "Pass a longer `contains` to see other lines.";
async function compactLog(chunks, options) {
  const { source, redactor, budget = import_chunk_2UNYLRUY.RESULT_BUDGET, maxBytes = MAX_LOG_BYTES } = options;
  const focus = options.contains ? literal(options.contains) : void 0;
  const maxLineBytes = Math.min(MAX_SHOWN_LINE_BYTES, Math.floor(budget / 3));
  const shape = { maxLineBytes, context: focus ? CONTEXT_LINES : 0, focus };
  const reading = { bytes: 0, overlongLines: 0 };
  const grouper = createGrouper(shape);
  const head = [];
  let tail = [];
  const whole = emptySelection();
  let room = budget;
  let total = 0;
  let wanted = 0;
  for await (const window of windowsOf(readLines(chunks, reading, maxBytes, options.signal), redactor)) {
    const indexes = wantedIn(window, focus);
    const show = (index) => excerptAt(window, index, shape);
    for (const index of indexes) {
      if (room < 0) break;
      const main = lineAt(window, index, { ...shape, maxLineBytes: budget });
      const excerpt = focus ? show(index) : { main, lines: [main] };
      room -= include(whole, excerpt, room) ?? Number.POSITIVE_INFINITY;
    }
    grouper.add(window, indexes);
    head.push(...indexes.slice(0, HEAD_LINES - head.length).map(show));
    tail = [...tail, ...indexes.slice(-TAIL_LINES).map((index) => () => show(index))].slice(focus ? -5 : -TAIL_LINES);
    total += window.to - window.from;
    wanted += indexes.length;
  }
  const gaps = gapsIn(reading, total, redactor);
  const found = focus ? [`${wanted} of ${total} lines match.`] : [];
  if (wanted === 0) {
    return { status: gaps.length > 0 ? "truncated" : "empty", parts: [...gaps, found[0] ?? "The log has no lines."] };
  }
  const narrow = focus ? DIG_DEEPER : DIG;
  const isCut = [...whole.lines.values()].some((line) => line.isCut);
  const wholeNotes = [...gaps, ...found, ...isCut ? [`Long lines are cut at "\u2026". ${narrow}`] : []];
  if (bytesOf(wholeNotes) <= room) {
    const status = gaps.length > 0 || isCut ? "truncated" : "ok";
    return { status, parts: [...wholeNotes, ...partsOf(whole, source)], narrow };
  }
  const summary = `${found[0] ?? `The log has ${total} lines.`} Cut to its errors, rare lines, ends and one of each common kind; long lines end in "\u2026". ${narrow}`;
  const lanes = lanesOf(
    grouper.groups(),
    head,
    tail.map((excerpt) => excerpt())
  );
  const selection = select(lanes, budget - bytesOf([...gaps, summary]));
  return { status: "truncated", parts: [...gaps, summary, ...partsOf(selection, source)], narrow };
}
function literal(contains) {
  const longest = contains.split(import_chunk_2UNYLRUY.REDACTED).reduce((a, b) => b.length > a.length ? b : a) || contains;
  return new RegExp(longest.slice(0, 1e3).replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), "i");
}
function wantedIn(window, focus) {
  const matches = (text) => focus?.test(text) ?? true;
  const indexes = [];
  for (let index = window.from; index < window.to; index++) {
    const line = window.lines[index] ?? "";
    if (!matches(line)) continue;
    const shown = focus ? window.redacted(index) : "";
    const isPlain = shown === line && !line.includes(import_chunk_2UNYLRUY.REDACTED);
    if (!focus || isPlain || shown.split(import_chunk_2UNYLRUY.REDACTED).some(matches)) indexes.push(index);
  }
  return indexes;
}
function gapsIn({ stopped, overlongLines }, total, redactor) {
  const gaps = [];
  if (stopped)
    gaps.push(`Reading stopped after line ${total}, before the log's end: ${(0, import_chunk_OJUNDWU5.clip)(redactor.redact(stopped), 200)}`);
  if (overlongLines > 0) gaps.push(`Lines read only to their first ${MAX_LINE_CHARS} characters: ${overlongLines}.`);
  return gaps;
}
function bytesOf(notes) {
  return notes.reduce((sum, note) => sum + Buffer.byteLength(note) + 1, 0);
}
