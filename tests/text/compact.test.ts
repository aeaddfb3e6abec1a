import { gzipSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { SourceError } from "../../src/core/errors.ts";
import { RESULT_BUDGET } from "../../src/core/evidence.ts";
import { createRedactor, REDACTED } from "../../src/redact/redact.ts";
import { compactLog } from "../../src/sources/logs/compact.ts";
import { severityOf } from "../../src/sources/logs/severity.ts";

const source = { kind: "live", label: "pod shop/checkout" };
const run = (chunks, options) => compactLog(chunks, { source, redactor: createRedactor(), ...options });

async function* chunksOf(text, size = 65_536) {
  const bytes = Buffer.from(text);
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

const compact = (lines, options) => run(chunksOf(lines.join("\n")), options);
const passages = ({ parts }) => parts.filter((part) => typeof part !== "string");
const numbered = ({ text, line }) => text.split("\n").map((one, at) => `${line + at}| ${one}`);
const shown = ({ parts }) => parts.flatMap((part) => (typeof part === "string" ? part : numbered(part))).join("\n");

const word = (seed) =>
  (Math.imul(seed + 1, 2654435761) >>> 0).toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit]);
const time = (index) => new Date(Date.UTC(2026, 2, 1) + index * 1000).toISOString();
const served = (index) => `${time(index)} INFO served /orders/${index} to ${word(index)} in ${index % 90}ms`;
const log = (count, line = served) => Array.from({ length: count }, (_, index) => line(index));

describe("a small log", () => {
  test("comes back whole, however it is cut into chunks", async () => {
    for (const size of [1, 2, 3, 100]) {
      const result = await run(chunksOf("\ufeff\x1b[31mé😀\x1b[0m\r\n\r\n10%\rpassword=abc123\n", size));
      expect(result).toMatchObject({
        status: "ok",
        parts: [{ source, line: 1, text: `é😀\n\n10%\npassword=${REDACTED}` }],
      });
    }
  });

  test("keeps a long line whole if it fits", async () => {
    expect(await compact(["word ".repeat(2000)])).toMatchObject({
      status: "ok",
      parts: [{ text: "word ".repeat(2000) }],
    });
  });

  test("is empty without lines", async () => {
    expect((await compact([])).status).toBe("empty");
  });
});

describe("a large log", () => {
  const distinctErrors = (index) => `ERROR job ${word(index)} failed: ${word(index * 7)} ${word(index * 13)}`;
  const labels = Object.fromEntries(log(30, (index) => [word(index), "critical"]));
  const shipped = (level, message) => JSON.stringify({ labels, level, message });

  test("takes a line's severity from its level field", () => {
    expect(["info", "warn", "error", "fatal"].map((level) => severityOf(shipped(level, "x")))).toEqual([
      "other",
      "warning",
      "error",
      "fatal",
    ]);
    expect(severityOf("FATAL cannot set level=debug")).toBe("fatal");
    expect(severityOf("INFO checked critical=false")).toBe("other");
  });

  test.each(["api-1  | ", "[pod/api-1/app] ", `${time(0)} stderr F `, "Mar  1 02:00:00 host app[12]: "])(
    "keeps a traceback's frames behind %j",
    async (prefix) => {
      const frames = [1, 2, 3].flatMap((line) => [`  File "a.py", line ${line}, in run`, "    go()"]);
      const trace = ["Traceback (most recent call last):", ...frames, "KeyError: 'a'"];
      const lines = log(6000).toSpliced(3000, 0, ...trace);
      const result = await compact(lines.map((line) => prefix + line));
      expect(passages(result).map(({ text }) => text)).toContainEqual(
        expect.stringContaining(trace.map((line) => prefix + line).join("\n")),
      );
    },
  );

  test.each([
    ["the only other status", (index) => `GET /pay 200 ${index % 900}ms`, "GET /pay 503 12ms"],
    ["the only other code", () => "ERROR upstream db-1 returned code 404", "ERROR upstream db-1 returned code 53300"],
    ["the only other SQLSTATE", (index) => `ERROR tx ${index} sqlstate=23505`, "ERROR tx 7 sqlstate=40P01"],
    ["the only other code, without a key", (index) => `ERROR ORA-00001 on ${index}`, "ERROR ORA-00060 on 7"],
    ["the only other hex code", (index) => `${time(index)} hr 0x80070005`, `${time(7)} hr 0x8007000E`],
    ["the only other version", (index) => `GET /${index} client v1.4.2`, "GET /7 client v1.5.0"],
    ["the only other address", (index) => `dial 10.0.0.${index % 9}:5432`, "dial 10.0.1.1:5432"],
    ["the only other protocol", (index) => `client ${index} uses TLSv1.3`, "client 7 uses SSLv3"],
    ["another error in Chinese", (index) => `ERROR 订单${index}支付超时${index % 90}秒`, "ERROR 订单7磁盘已满3秒"],
    ["another error in Japanese", (index) => `ERROR 注文a${index}の処理に失敗`, "ERROR 注文a7の接続が拒否"],
    ["another error in Thai", (index) => `ERROR คำสั่ง${index}หมดเวลา`, "ERROR คำสั่ง7ดิสก์เต็ม"],
    ["another code in Chinese", (index) => `ERROR 订单${index}错误码1062`, "ERROR 订单7错误码1213"],
    ["the only other host", (index) => `ERROR upstream cache-${index} is gone`, "ERROR upstream db-7 is gone"],
    ["a fatal level among critical labels", () => shipped("info", "served"), shipped("fatal", "served")],
    ["a line that differs only late", () => shipped("error", "client left"), shipped("error", "bad checksum")],
    ["a fatal line", served, "FATAL could not write to pg_wal"],
    ["the only rare line", served, "INFO pool size changed from 50 to 5"],
    ["a line that is rare only after a name", served, "INFO served /orders/1 to somebody from a stale replica"],
    ["the only 5xx", (index) => `"GET /orders/${index}" 200 12`, '"GET /orders/7" 503 12'],
    ["a fatal line among distinct errors", distinctErrors, "FATAL job runner failed: gave up"],
    ["an odd error among distinct errors", distinctErrors, "ERROR certificate has expired"],
    [
      "an error when no two lines are alike",
      (index) => `${word(index)} ${word(index * 3)}`,
      "error: disk is read-only",
    ],
  ])("keeps %s", async (_, line, needle) => {
    const result = await compact(log(30_000, line).toSpliced(15_000, 0, needle));
    expect(result.status).toBe("truncated");
    expect(result.parts[0]).toMatch(/30001 lines.*`contains`/);
    expect(shown(result)).toContain(`\n15001| ${needle}\n`);
    expect(Buffer.byteLength(shown(result))).toBeLessThanOrEqual(RESULT_BUDGET);
  });

  test("counts the lines of each common value apart", async () => {
    const result = await compact(log(9000, (index) => `GET /pay/${index} ${index % 3 ? 200 : 429}`));
    expect(result.parts).toContain("[3000 lines like line 1, the last at line 8998]");
    expect(result.parts).toContain("[6000 lines like line 2, the last at line 9000]");
  });

  test("counts a template's lines, with their first and last times", async () => {
    const result = await compact(log(20_000, (index) => `${time(index)} WARN retry ${index}`));
    expect(result.parts).toContain(`[20000 lines like line 1, the last at line 20000, ${time(0)} to ${time(19_999)}]`);
  });

  test.each([
    [
      "java.lang.IllegalStateException: closed",
      "\tat a.B.c(B.java:1)",
      "\tat a.B.c(B.java:2)",
      "Caused by: a.Gone",
      "\t... 3 more",
    ],
    [
      "Traceback (most recent call last):",
      '  File "a.py", line 1, in f',
      "    f()",
      '  File "a.py", line 2, in f',
      "KeyError: 'a'",
    ],
    ["panic: nil map", "", "goroutine 1 [running]:", "main.f(0x1)", "\t/a.go:1 +0x1", "main.f(0x2)", "\t/a.go:2 +0x1"],
  ])("keeps a stack trace in one passage: %s", async (...trace) => {
    const result = await compact(log(20_000).toSpliced(9000, 0, ...trace));
    expect(passages(result).filter(({ text }) => text.includes(trace.join("\n")))).toHaveLength(1);
  });

  test("shows the part of a very long line that matters, and goes on after an endless one", async () => {
    const padding = "padding ".repeat(20_000);
    const result = await compact([`${padding}FATAL disk full ${padding}`, padding.repeat(20), "the end"]);
    expect(shown(result)).toMatch(/first 1000000 characters: 1\.[\s\S]*1\| ….*FATAL disk full.*…\n[\s\S]*3\| the end/);
  });

  test("stays within any budget, with true line numbers", async () => {
    const line = fc.oneof(fc.lorem(), fc.constantFrom("", "ERROR 日本語", "  at a.b(c)", "FATAL x", "WARN y"));
    const lines = fc.array(line, { minLength: 1, maxLength: 600, size: "max" });
    const contains = fc.constantFrom(undefined, "error", "a");
    await fc.assert(
      fc.asyncProperty(lines, fc.integer({ min: 500, max: 5000 }), contains, async (all, budget, contains) => {
        const result = await compact(all, { budget, contains });
        expect(Buffer.byteLength(shown(result))).toBeLessThanOrEqual(budget);
        for (const { text, line } of passages(result)) {
          expect(text).toBe(all.slice(line - 1, line - 1 + text.split("\n").length).join("\n"));
        }
      }),
    );
  });
});

describe("contains", () => {
  test("is a literal in any case, shown with its neighbours", async () => {
    const lines = log(9000).toSpliced(5000, 0, "Pool (a.*) resized");
    const result = await compact(lines, { contains: "pool (A.*" });
    expect(result.status).toBe("ok");
    expect(result.parts[0]).toBe("1 of 9001 lines match.");
    expect(passages(result)).toEqual([{ source, line: 4999, text: lines.slice(4998, 5003).join("\n") }]);
  });

  test("compacts matches that do not fit", async () => {
    const result = await compact(log(9000).toSpliced(5000, 0, "INFO served nobody"), { contains: "served" });
    expect(result.status).toBe("truncated");
    expect(shown(result)).toContain("5001| INFO served nobody");
  });

  test("answers a right guess at a secret as it does a wrong one", async () => {
    const guess = (contains) => compact(["start", "password=a[bc123"], { contains });
    expect(await guess("password=x")).toEqual({ status: "empty", parts: ["0 of 2 lines match."] });
    for (const right of ["password=a", "bc123", "["]) expect(await guess(right)).toEqual(await guess("password=x"));
  });

  test("finds a line that was copied with its marker", async () => {
    expect((await compact(["login password=abc123"], { contains: `login password=${REDACTED}` })).status).toBe("ok");
  });
});

test("a secret of several lines is followed wherever it falls", async () => {
  const body = "kQzXvB".repeat(10);
  const key = [`-----BEGIN PRIVATE ${"KEY"}-----`, ...Array(50).fill(body), `-----END PRIVATE ${"KEY"}-----`];
  const secret = [
    "data:",
    `  url: ${body}`,
    "kind: Secret",
    "password: |",
    ...Array(50).fill(`  error ${body}`),
    ...key,
  ];
  for (let at = 4400; at < 6400; at += 50) {
    const lines = log(7000).toSpliced(at, 0, ...secret);
    expect(shown(await compact(lines))).not.toContain("kQzXvB");
    expect((await compact(lines, { contains: "kQzXvB" })).status).toBe("empty");
  }
});

test.each([
  ["one", "one\ntw\0o\n"],
  ["a run at its start", `${"\0".repeat(3_000_000)}one\ntwo\n`],
  ["a run in its middle", `one\n${"\0".repeat(4096)}two\n`],
  ["a run at its end", `one\ntwo\n${"\0".repeat(4096)}`],
])("a log with NULs is read: %s", async (_, text) => {
  expect(await compact([text])).toMatchObject({ status: "ok", parts: [{ line: 1, text: "one\ntwo" }] });
});

test.each([
  ["arguments", "a\0b\0c\0 argv\n".repeat(3)],
  ["many arguments", "a\0b\0c\0d\0e\0f\0g\0h\0\0i\0 argv of the process\n".repeat(500)],
  ["find -print0", `${"./src/a.ts\0".repeat(200)}\n`],
  ["padded fields", "worker\0\0\0\0\0\0 started\n".repeat(50)],
  ["colour codes", "\x1b[1m\x1b[31mred\x1b(B\x1b[m \x1b[32ma\0b\x1b[0m\n".repeat(50)],
  ["one garbled line", `${log(20).join("\n")}\nbad request ${"\x16\x03\x01\0".repeat(10)}\n`],
])("a log with NULs in its lines is read, however it is cut into chunks: %s", async (_, text) => {
  for (const size of [6, 65_536]) {
    expect(shown(await run(chunksOf(`${text}fatal: boom here\n`, size)))).toContain("| fatal: boom here");
  }
});

const inDigits = (zero) => (number) => String(number).replace(/\d/g, (digit) => String.fromCharCode(zero + +digit));

test.each([
  ["заказ#таймаут", "заказ#диск", String],
  ["заказ_#_таймаут", "заказ_#_диск", String],
  ["заказ-a#f-таймаут", "заказ-a#f-диск", String],
  ["таймаут#", "диск#", String],
  ["#таймаут", "#диск", String],
  ["παραγγελία#λήξη", "παραγγελία#δίσκος", String],
  ["պատվեր#ժամանակ", "պատվեր#սկավառակ", String],
  ["הזמנה#זמן", "הזמנה#דיסק", String],
  ["შეკვეთა#დრო", "შეკვეთა#დისკი", String],
  ["주문#시간초과", "주문#디스크", String],
  ["طلب#مهلة", "طلب#قرص", inDigits(0x660)],
  ["आदेश#समय", "आदेश#डिस्क", inDigits(0x966)],
  ["注文#時間切れ", "注文#容量不足", inDigits(0xff10)],
])("a number does not swallow the non-Latin words that it touches: %s", async (common, rare, write) => {
  const line = (form, number) => `ERROR ${form.replace("#", write(number))}`;
  const result = await compact(log(4000, (index) => line(common, index)).toSpliced(2000, 0, line(rare, 7)));
  expect(shown(result)).toContain(`\n2001| ${line(rare, 7)}\n`);
  expect(shown(result)).toContain("[4000 lines like line 1,");
});

describe("a log that cannot be read", () => {
  const tarFields = ["app.log", "0000644", "0000000", "0000000", "00000011", "14771", "0116", "ustar", "root", "root"];

  test.each([
    ["only NULs", Buffer.alloc(20_000)],
    ["binary after NULs", Buffer.concat([Buffer.alloc(32_768), gzipSync(log(500).join("\n"))])],
    [
      "text in an archive",
      Buffer.from(tarFields.map((field) => field.padEnd(50, "\0")).join("") + log(500).join("\n")),
    ],
    ["three control bytes", Buffer.from([1, 0, 2])],
    [
      "a tar header with little padding",
      Buffer.from(`a${"\0".repeat(99)}${"0000644\0".repeat(6)}${log(500).join("\n")}`),
    ],
    ["a short gzip file", gzipSync("text")],
    ["a short UTF-16 file", Buffer.from("text", "utf16le")],
    ["UTF-16 with a byte order mark", Buffer.from("\ufeffone\r\ntwo\r\n", "utf16le")],
    ["big-endian UTF-16", Buffer.from(log(500).join("\n"), "utf16le").swap16()],
    ["Russian in UTF-16", Buffer.from("ERROR заказ не найден\n".repeat(50), "utf16le")],
    ["a PNG", Buffer.from("89504e470d0a1a0a0000000d49484452000000010000000108060000001f15c489", "hex")],
    ["binary after a text header", Buffer.concat([Buffer.from("%PDF\n".repeat(100)), gzipSync(log(500).join("\n"))])],
    ["Chinese in UTF-16", Buffer.from("订单支付超时\n".repeat(50), "utf16le")],
  ])("is refused as binary: %s", async (_, bytes) => {
    await expect(run(chunksOf(bytes))).rejects.toThrow("binary");
  });

  test("is refused at once when binary or too large, and its stream is closed", async () => {
    for (const [chunk, message] of [
      [gzipSync(log(2000).join("\n")), /binary/],
      [Buffer.from("text".repeat(1000), "utf16le"), /UTF-16/],
      [Buffer.alloc(2000, "a"), /limit of 1,000 bytes/],
    ]) {
      const seen = [];
      async function* endless() {
        try {
          for (;;) yield seen.push("read") && chunk;
        } finally {
          seen.push("closed");
        }
      }
      await expect(run(endless(), { maxBytes: 1000 })).rejects.toMatchObject({
        status: "failed",
        message: expect.stringMatching(message),
      });
      expect(seen).toEqual(["read", "closed"]);
    }
  });

  test("gives what was read when the stream breaks, less a word that was cut", async () => {
    async function* breaking() {
      yield Buffer.from("one\ntwo ghp_abc");
      throw new Error("socket hang up");
    }
    const result = await run(breaking());
    expect(result).toMatchObject({
      status: "truncated",
      parts: [expect.stringContaining("socket hang up"), { text: "one\ntwo …" }],
    });
    expect((await run(breaking(), { contains: "three" })).status).toBe("truncated");
  });

  test("gives what was read when the signal aborts a stream that hangs", async () => {
    const controller = new AbortController();
    async function* hanging() {
      yield Buffer.from("one\n");
      setImmediate(() => controller.abort(new Error("time is up")));
      await new Promise(() => {});
    }
    const result = await run(hanging(), { signal: controller.signal });
    expect(result).toMatchObject({
      status: "truncated",
      parts: [expect.stringContaining("time is up"), { text: "one" }],
    });
  });

  test("keeps the source's own error when nothing was read", async () => {
    const refused = {
      [Symbol.asyncIterator]: () => ({ next: () => Promise.reject(new SourceError("denied", "403")) }),
    };
    await expect(run(refused)).rejects.toMatchObject({ status: "denied" });
  });
});
