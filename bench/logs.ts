// Time and peak memory of log compaction, beside a plain line-by-line pass. Each run is a process of its own.
// Usage: npm run bench:logs [-- pattern for the cases' names]
import { execFileSync } from "node:child_process";
import { closeSync, createReadStream, mkdtempSync, openSync, rmSync, writeSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { createRedactor } from "../src/redact/redact.ts";
import { compactLog } from "../src/sources/logs/compact.ts";

const MB = 1_000_000;
const LIMITS = { resultBytes: 16_000, peakMb: 300, secondsPer100Mb: 5, timesPlain: 2 };
const FATAL = "2026-03-01T02:14:07.000Z FATAL could not write to pg_wal: No space left on device";
const QUIET = "2026-03-01T02:14:07.000Z INFO pool size changed from 50 to 5 by config reload";
const ODD_ERROR = "2026-03-01T02:14:07.000Z ERROR certificate for payments.internal has expired";

interface Case {
  name: string;
  megabytes: number;
  text: (index: number) => string;
  /** Put in the middle, and must come back whole. */
  needle?: string;
  contains?: string;
}

interface Measured {
  seconds: number;
  cpuSeconds: number;
  peakMb: number;
  result: string;
}

let seed = 1;
function word(): string {
  seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
  return seed.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz".charAt(Number(digit)));
}

const time = (index: number): string => new Date(1772323200000 + index * 10).toISOString();
const words = (count: number): string => Array.from({ length: count }, word).join(" ");

function service(index: number): string {
  const messages = [
    `INFO request served method=GET path=/api/orders/${index} status=200 duration=${index % 900}ms`,
    `INFO user ${word()} signed in from 10.0.${index % 250}.7 with session ${index.toString(16)}`,
    `DEBUG cache lookup key=cart:${index} hit=true shard=${index % 16}`,
    `WARN slow query took ${index % 5000}ms on replica db-${index % 3}`,
  ];
  return `${time(index)} ${messages[index % messages.length]}\n`;
}

const errors = (index: number): string =>
  index % 5 ? service(index) : `${time(index)} ERROR job ${word()} failed: ${words(4)}\n`;
const unlike = (): string => `${words(12)}\n`;
const coloured = (index: number): string => `\x1b[32m${service(index).replace(" ", "\x1b[0m ")}`;

const CASES: Case[] = [
  { name: "one fatal line", megabytes: 100, text: service, needle: FATAL },
  { name: "one rare line, no error word", megabytes: 100, text: service, needle: QUIET },
  { name: "fatal among distinct errors", megabytes: 100, text: errors, needle: FATAL },
  { name: "odd error among distinct errors", megabytes: 100, text: errors, needle: ODD_ERROR },
  { name: "colour codes on every line", megabytes: 100, text: coloured, needle: FATAL },
  { name: "no two lines alike", megabytes: 100, text: unlike, needle: FATAL },
  { name: "contains, one match", megabytes: 100, text: service, needle: QUIET, contains: "pool size" },
  { name: "contains, every line matches", megabytes: 100, text: service, needle: FATAL, contains: "2026" },
  { name: "1 GB, one fatal line", megabytes: 1000, text: service, needle: FATAL },
  { name: "1 GB, no two lines alike", megabytes: 1000, text: unlike, needle: FATAL },
  { name: "1 GB, one endless line", megabytes: 1000, text: () => "still going ".repeat(100) },
];

function generate(path: string, { megabytes, text, needle }: Case): void {
  const file = openSync(path, "w");
  for (let index = 0, megabyte = 0; megabyte < megabytes; megabyte++) {
    let block = needle && megabyte === megabytes / 2 ? `${needle}\n` : "";
    while (block.length < MB) block += text(index++);
    writeSync(file, block);
  }
  closeSync(file);
}

async function readPlainly(path: string): Promise<string> {
  let lines = 0;
  for await (const _ of createInterface({ input: createReadStream(path) })) lines++;
  return String(lines);
}

async function compact(path: string, contains?: string): Promise<string> {
  const source = { kind: "live", label: "benchmark" } as const;
  const { parts } = await compactLog(createReadStream(path), { source, redactor: createRedactor(), contains });
  const shown = parts.flatMap((part) =>
    typeof part === "string" ? part : part.text.split("\n").map((line, at) => `${(part.line ?? 1) + at}| ${line}`),
  );
  return shown.join("\n");
}

function measure(...args: string[]): Measured {
  const argv = [...process.execArgv, import.meta.filename, "--measure", ...args];
  return JSON.parse(execFileSync(process.execPath, argv, { encoding: "utf8", env: {} }));
}

function runCase(path: string, item: Case): Record<string, string | number> {
  generate(path, item);
  // readline cannot hold an endless line.
  const plain = item.needle ? measure("plain", path) : undefined;
  const { seconds, cpuSeconds, peakMb, result } = measure("compact", path, item.contains ?? "");
  const allowed = Math.max((LIMITS.secondsPer100Mb * item.megabytes) / 100, LIMITS.timesPlain * (plain?.seconds ?? 0));
  const misses = [
    item.needle && !result.includes(`| ${item.needle}\n`) && "line lost",
    Buffer.byteLength(result) > LIMITS.resultBytes && "too large",
    peakMb > LIMITS.peakMb && "memory",
    seconds > allowed && "time",
  ].filter(Boolean);
  if (misses.length > 0) process.exitCode = 1;
  return {
    seconds: Number(seconds.toFixed(2)),
    "CPU seconds": Number(cpuSeconds.toFixed(2)),
    "plain seconds": plain ? Number(plain.seconds.toFixed(2)) : "",
    "peak MB": peakMb,
    "plain peak MB": plain?.peakMb ?? "",
    "result bytes": Buffer.byteLength(result),
    verdict: misses.join(", ") || "ok",
  };
}

const [first = "", mode, path = "", contains] = process.argv.slice(2);
if (first === "--measure") {
  const start = performance.now();
  const cpuAtStart = process.cpuUsage();
  const result = await (mode === "plain" ? readPlainly(path) : compact(path, contains));
  const peakMb = Math.round((process.resourceUsage().maxRSS * 1024) / MB);
  const { user, system } = process.cpuUsage(cpuAtStart);
  const cpuSeconds = (user + system) / 1e6;
  console.log(JSON.stringify({ seconds: (performance.now() - start) / 1000, cpuSeconds, peakMb, result }));
} else {
  const folder = mkdtempSync(join(tmpdir(), "bench-logs-"));
  try {
    console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0]?.model}. Logs are 100 MB unless named.`);
    const chosen = CASES.filter(({ name }) => new RegExp(first).test(name));
    console.table(Object.fromEntries(chosen.map((item) => [item.name, runCase(join(folder, "log"), item)])));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
