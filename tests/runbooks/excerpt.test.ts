import fc from "fast-check";
import { expect, test } from "vitest";
import { excerpt } from "../../src/runbooks/excerpt.ts";

const filler = Array(10).fill("Nothing of note is said here, at sôme length.");
const lines = [
  "# Database",
  "Intro.",
  "## Backups",
  ...filler,
  "## Locks",
  ...filler,
  "## Replication",
  "Look at the slot.",
  ...filler,
];
const match = { title: "Database", firstLine: 1, lastLine: lines.length };
const cut = (query, budget, range = {}) =>
  excerpt(
    { path: "a.md", text: lines.join("\r\n") },
    { ...match, ...range },
    { title: "", body: "", ...query },
    budget,
  );

test("a runbook that fits is one piece", () => {
  expect(cut({}, 5000)).toEqual({ pieces: [{ line: 1, text: lines.join("\n") }], omitted: [] });
  expect(cut({}, 5000, { firstLine: 14, lastLine: 24 }).pieces).toEqual([
    { line: 14, text: lines.slice(13, 24).join("\n") },
  ]);
});

test("a long one gives its opening and the matching section, and names the rest", () => {
  expect(cut({ title: "replication slot stuck" }, 700)).toEqual({
    pieces: [
      { line: 1, text: "# Database\nIntro." },
      { line: 25, text: lines.slice(24).join("\n") },
    ],
    omitted: [
      { heading: "Backups", firstLine: 3, lastLine: 13 },
      { heading: "Locks", firstLine: 14, lastLine: 24 },
    ],
  });
});

test("a linked section comes before a matching one", () => {
  expect(cut({ title: "replication", links: ["db.md#locks"] }, 650).pieces.map(({ line }) => line)).toEqual([1, 14]);
});

test("at any budget, each line is given verbatim or named as omitted", () => {
  fc.assert(
    fc.property(fc.nat(2500), (budget) => {
      const { pieces, omitted } = cut({ title: "locks" }, budget);
      const given = pieces.flatMap(({ line, text }) => text.split("\n").map((part, at) => [line + at, part]));
      for (const [line, text] of given) expect(text).toBe(lines[line - 1]);
      expect(given.reduce((sum, [, text]) => sum + Buffer.byteLength(text) + 6, 0)).toBeLessThanOrEqual(budget);
      expect(omitted.reduce((sum, range) => sum + range.lastLine - range.firstLine + 1, given.length)).toBe(
        lines.length,
      );
    }),
  );
});
