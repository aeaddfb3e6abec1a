import fc from "fast-check";
import { expect, test } from "vitest";
import { STATUSES } from "../../src/core/evidence.ts";
import { present } from "../../src/gate/present.ts";
import { findQuote } from "../../src/gate/quotes.ts";
import { createRedactor } from "../../src/redact/redact.ts";

const redactor = createRedactor();
const source = { kind: "file" as const, label: "a" };
const text = fc
  .tuple(fc.constantFrom("", "\n", "ab ", "é😀", "12| x\n", "\ud800", "7\n"), fc.oneof(fc.nat(5), fc.nat(4000)))
  .map(([unit, times]) => unit.repeat(times));
const part = fc.oneof(
  text.map((note) => `NOTE ${note}`),
  fc.record({
    text,
    source: fc.constant(source),
    line: fc.option(fc.integer({ min: 1, max: 1e6 }), { nil: undefined }),
  }),
);
const evidence = fc.record({
  status: fc.constantFrom(...STATUSES),
  parts: fc.array(part, { maxLength: 6 }),
  narrow: text,
});

test("a result is never over 16 KB, says when it was cut, and only what survived can be quoted", () => {
  fc.assert(
    fc.property(evidence, (given) => {
      const shown = present(given, redactor);
      expect(Buffer.byteLength(shown.text)).toBeLessThanOrEqual(16_000);
      expect(shown.status).toBe(given.status === "ok" && shown.text.includes("was cut") ? "truncated" : given.status);
      if (!["ok", "truncated"].includes(given.status)) expect(shown.passages).toEqual([]);
      const originals = given.parts.filter((one) => typeof one !== "string");
      for (const [i, { text, line }] of shown.passages.entries()) {
        expect(Buffer.from(originals[i].text).toString().startsWith(text)).toBe(true);
        const lines = text.split("\n").map((content, n) => (line ? `${line + n}| ${content}` : content));
        expect(shown.text.includes(lines.join("\n"))).toBe(true);
      }
      expect(findQuote("NOTE", shown.passages)).toBeNull();
    }),
    { seed: 1, numRuns: 200 },
  );
});

test("text past the cut cannot be quoted", () => {
  const { passages } = present(
    { status: "ok", parts: [{ text: `first\n${"x\n".repeat(9000)}last`, source }] },
    redactor,
  );
  expect(findQuote("first", passages)).toMatchObject({ quote: "first" });
  expect(findQuote("last", passages)).toBeNull();
});

test("empty parts count towards the limit", () => {
  expect(present({ status: "ok", parts: Array(17_000).fill("") }, redactor).text.length).toBeLessThanOrEqual(16_000);
});
