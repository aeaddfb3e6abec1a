import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { auditLog, fileStore } from "../../src/audit/log.ts";
import { auditedWrites } from "../../src/audit/requests.ts";
import { readChain } from "../../src/audit/verify.ts";
import { printVerdict } from "../../src/cli/audit.ts";
import { print } from "../../src/cli/terminal.ts";
import { createRedactor } from "../../src/redact/redact.ts";
import { canonical, independentHash } from "./rfc8785.ts";

vi.mock("../../src/cli/terminal.ts");

const odd = fc
  .constantFrom(
    '{"__proto__":{"a":1},"toJSON":1,"10":1,"9":2}',
    '["\\ud800",-0,1e21,1e999]',
    '{"\\ud83d\\ude00":1,"\\ufb33":2}',
  )
  .map((text) => JSON.parse(text));
const bodies = fc.array(fc.oneof(odd, fc.jsonValue({ maxDepth: 2, stringUnit: "binary" })), {
  minLength: 2,
  maxLength: 5,
});
const logs = bodies.map((all) => {
  const lines: string[] = [];
  const log = auditLog((line) => lines.push(line), createRedactor());
  for (const body of all) log.append({ type: "request", method: "POST", body });
  log.append({ type: "end", outcome: "proposed" });
  return lines;
});
const faultOf = (lines: string[]) => readChain(lines.join("")).broken;

function verify(lines: string[], head?: string) {
  vi.mocked(print).mockClear();
  const exit = printVerdict(readChain(lines.join("")), head);
  return {
    exit,
    said: vi
      .mocked(print)
      .mock.calls.map(([text]) => text)
      .join("\n"),
  };
}

test("the tests' canonical form follows RFC 8785's rules for numbers, strings and the order of keys", () => {
  const value = JSON.parse('{"\\ufb33":[1E30,4.50,2e-3],"\\ud83d\\ude00":"\\u000F\\/","9":null,"10":true}');
  expect(canonical(value)).toBe('{"10":true,"9":null,"😀":"\\u000f/","\ufb33":[1e+30,4.5,0.002]}');
});

test("anyone can compute the hashes, and a log that was saved again still verifies", () => {
  fc.assert(
    fc.property(logs, (lines) => {
      for (const { hash, ...rest } of lines.map((line) => JSON.parse(line))) expect(hash).toBe(independentHash(rest));
      expect(faultOf(lines)).toBeNull();
      expect(faultOf(["\ufeff", ...lines.map((line) => `${canonical(JSON.parse(line))}\r\n`), "\n"])).toBeNull();
    }),
  );
});

test("any changed character that changes a record is found, at its line", () => {
  fc.assert(
    fc.property(logs, fc.nat(), fc.nat(), fc.constantFrom("", "0", "x", '"', "{}"), (lines, n, m, text) => {
      const i = n % lines.length;
      const at = m % (lines[i].length - 1);
      const changed = lines[i].slice(0, at) + text + lines[i].slice(at + 1);
      const fault = faultOf(lines.with(i, changed));
      if (fault === null) expect(canonical(JSON.parse(changed))).toBe(canonical(JSON.parse(lines[i])));
      else expect(fault).toMatch(`line ${i + 1} `);
    }),
    { numRuns: 300 },
  );
});

test("a record that is dropped, repeated, moved, hashed anew or given a key twice is found", () => {
  fc.assert(
    fc.property(logs, fc.nat(), fc.nat(), (lines, n, m) => {
      const i = n % (lines.length - 1);
      const j = i + 1 + (m % (lines.length - 1 - i));
      const { hash: _, ...forged } = { ...JSON.parse(lines[i]), method: "DELETE" };
      expect(faultOf(lines.toSpliced(i, 1))).toMatch("dropped or moved");
      expect(faultOf(lines.toSpliced(i, 0, lines[i]))).toMatch("dropped or moved");
      expect(faultOf(lines.with(i, lines[j]).with(j, lines[i]))).toMatch("dropped or moved");
      expect(faultOf(lines.with(i, `${JSON.stringify({ ...forged, hash: independentHash(forged) })}\n`))).toMatch(
        "does not follow",
      );
      expect(faultOf(lines.with(i, `{"method":"DELETE",${lines[i].slice(1)}`))).toMatch("a key twice");
    }),
  );
});

test("a cut tail fails only against a later head, and verify says that it has no end", () => {
  fc.assert(
    fc.property(logs, fc.nat(), (lines, n) => {
      const kept = lines.slice(0, 1 + (n % (lines.length - 1)));
      expect(verify(lines).said).not.toMatch("no end record");
      expect(verify(kept)).toEqual({ exit: 0, said: expect.stringMatching("no end record") });
      const exits = lines.map((line) => verify(kept, JSON.parse(line).hash).exit);
      expect(exits).toEqual(lines.map((_, i) => (i < kept.length ? 0 : 1)));
    }),
  );
});

test("a write is on disk when it is recorded, with a digest in place of a file", () => {
  const folder = mkdtempSync(join(tmpdir(), "runbook-gate-audit-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, "audit.jsonl");
  const { record } = auditedWrites(auditLog(fileStore(path), createRedactor()), false);
  record({ method: "POST", path: "/git/trees", body: { tree: [{ content: "a whole file" }] } });
  expect(readChain(readFileSync(path, "utf8")).records).toMatchObject([
    { body: { tree: [{ content: expect.stringMatching(/^\(sha256 /) }] } },
  ]);
});
