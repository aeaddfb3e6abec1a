import { expect, test } from "vitest";
import { hashOf } from "../../src/core/hash.ts";
import { RISKS, RUNGS } from "../../src/core/risk.ts";
import { evaluate } from "../../src/gate/matrix.ts";
import { parsePolicy } from "../../src/sources/policy.ts";

const parse = (text) => ({ ...parsePolicy(text, "policy.yml"), hash: "" });

test("the matrix, and a block for whatever it does not know", () => {
  expect(RISKS.map((risk) => RUNGS.map((rung) => evaluate(risk, rung)).join(" "))).toEqual([
    "allow allow allow allow",
    "block ask ask allow",
    "block block ask ask",
    "block block block block",
  ]);
  expect([evaluate("constructor", "act"), evaluate("read_only", "root"), evaluate(undefined, undefined)]).toEqual([
    "block",
    "block",
    "block",
  ]);
});

test.each(["", "# nothing yet\n", "---\n", "trusted-actors:\n  # - alerts[bot]\nlimits:\ncommands:\n"])(
  "%j gives the defaults",
  (text) => {
    expect(parse(text)).toEqual(parse(null));
    expect(parse(text)).toMatchObject({
      "max-rung": "recommend",
      "cooldown-minutes": 10,
      "pull-requests": { "max-files": 5, "max-lines": 100, draft: true },
      approval: { "pull-requests": "standing", "expires-minutes": 30 },
      limits: { turns: 20, "tool-calls": 60, tokens: 500_000, minutes: 10 },
      sources: { "allow-public": false },
    });
  },
);

test("a BOM and CRLF change nothing", () => {
  expect(parse("\uFEFFlimits:\r\n  turns: 5\r\n")).toEqual(parse("limits: { turns: 5 }"));
});

test.each(["\r", "\r\n", "\n\r", "\r\r\n"])("lines that end in %j are obeyed", (end) => {
  const text = ["# Ours", "max-rung: observe # for now", "read:\n  deny:", "    - a", "    - b", ""].join(end);
  expect(parse(text)).toMatchObject({ "max-rung": "observe", read: { deny: ["a", "b"] } });
});

test.each([
  "\uFEFFmax-rung: observe\r\n",
  "# Pasted\u2028from a page\nmax-rung: observe\n",
  "---\nmax-rung: observe\n...\n",
  'max-rung: observe\nread: { deny: ["Plans, old/", my notes/, "v{1..9}/", "**/*prod*/**/*key*.{yml,yaml}"] }',
])("%j is read, and hashed as it was written", (text) => {
  expect(parsePolicy(text, "policy.yml")).toMatchObject({ "max-rung": "observe", hash: hashOf(text) });
});

test("a command's arguments stay as they were typed", () => {
  const { commands } = parse(
    "commands:\n  pin:\n    risk: reversible\n    argv: [pin, 010, true, '{v}']\n    args: { v: [1.10] }\n",
  );
  expect(commands.pin).toMatchObject({ argv: ["pin", "010", "true", "{v}"], args: { v: ["1.10"] } });
});

test.each([
  ["version: 1\nmax_rung: act", 'line 2: unknown key "max_rung". Did you mean "max-rung"?'],
  ["trusted-actor:\n", 'line 1: unknown key "trusted-actor". Did you mean "trusted-actors"?'],
  ["pull-requests:\nmax-files: 2", 'line 2: unknown key "max-files". It belongs under "pull-requests".'],
  ["limits:\n  turns: 3\n  disable: []", 'line 3: unknown key "limits.disable". It belongs at the top level'],
  [
    "commands:\n  a:\n    rsik: significant\n    argv: [x]",
    'line 3: unknown key "commands.a.rsik". Did you mean "risk"?',
  ],
  ["commands:\n  a:\n    argv: [x]", 'line 2: "commands.a.risk" must be read_only or'],
  ["\nmax-rung: admin", 'line 2: "max-rung" must be observe or recommend or act or autonomous.'],
  ["limits:\n  minutes: 10m", 'line 2: "limits.minutes" must be a number'],
  ["limits:\n  turns: 0", 'line 2: "limits.turns" must be at least 1.'],
  ["pull-requests:\n  draft: yes", 'line 2: "pull-requests.draft" must be true or false.'],
  ["runbooks: docs/**", 'line 1: "runbooks" must be a list'],
  ["runbooks:\n  - docs/**\n  - docs\\ops", 'line 3: "runbooks[1]" must use /'],
  ["runbooks:\n  - **/*.md", "line 2: a value that starts with * needs quotes"],
  [
    "disable:\n  - read_file\n  - open_pullrequest",
    'line 3: "disable" names no tool: "open_pullrequest". Did you mean "open_pull_request"?',
  ],
  ["disable: [report_findings]", "no run could end"],
  ["deployments:\n  checkout: { min: 1, max: 2 }", 'line 2: "deployments.checkout" must be namespace/name'],
  ["deployments:\n  a/b: { min: 3, max: 2 }", "has a min above its max"],
  ["version: 2", 'line 1: "version" must be 1.'],
  ["limits:\n\tturns: 3", "line 2: this is not valid YAML"],
  ["max-rung: observe\nmax-rung: act", "line 2: this is not valid YAML"],
  ["# Ours\r\rmax-rung: admin", 'line 3: "max-rung" must be'],
  ["# Ours\u0085max-rung: observe", "line 1: U+0085 may look like a line end"],
  ["version: 1\n# Ours\u2028max-rung: observe", "line 2: U+2028 may look like a line end"],
  ["read:\n  deny:\n    - a # ours\u2029    - b", "line 3: U+2029 may look like a line end"],
  ["# Ours\fmax-rung: observe", "line 1: U+000C may look like a line end"],
  ["version: 1\n---\nmax-rung: observe", "line 2: a second YAML document"],
  ["# Ours\n---\n...\nmax-rung: observe", "line 4: a second YAML document"],
  ["read: !!omap\n  - deny: [a]", "line 1: this is not valid YAML"],
  ["read:\n  deny:\n    - a\n      - b", 'line 3: "a - b" is read as one entry'],
  ["read:\n  deny: [a\n    b]", 'line 2: "a b" is read as one entry'],
  ["read:\n  deny:\n    - a, b", 'line 3: "a, b" is read as one entry'],
  ["read:\n  deny:\n    - |\n      a\n      b", 'line 3: "a\\nb\\n" is read as one entry'],
  ["read:\n  deny:\n    - “a/**”", 'line 3: "read.deny[0]" has U+201C'],
  ["read:\n  deny:\n    - a\u200b", 'line 3: "read.deny[0]" has U+200B'],
  [Buffer.from("read: { deny: [größe] }", "latin1").toString(), "Save the file as UTF-8"],
  ['read: { deny: ["*.{a, b}"] }', "has a space after a comma"],
  ['read: { deny: ["db{1..12}"] }', "has a range beyond single characters"],
  [`runbooks:\n  - a\n  - "${"{,}".repeat(20)}x"`, 'line 3: "runbooks[1]" can match a path in too many ways'],
  [`pull-requests: { protect: ["!${"*a".repeat(9)}"] }`, "in too many ways"],
  ["- a", "line 1: the file must be a set of key: value lines."],
  [Buffer.from("\uFEFFversion: 1", "utf16le").toString(), "Save the file as UTF-8"],
])("%j is refused with its key and line", (text, message) => {
  expect(() => parse(text)).toThrow(message);
});
