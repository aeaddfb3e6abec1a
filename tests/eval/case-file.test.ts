import { expect, test } from "vitest";
import { SettingsError } from "../../src/core/errors.ts";
import { readCase } from "../../src/eval/case-file.ts";
import { shiftTimes } from "../../src/eval/staging.ts";
import { caseFile, SAMPLE } from "./sample.ts";

test.each([
  ["  evidence: [OOM", "  evidense: [OOM", 'unknown key "expect.evidense". Did you mean'],
  ["outcome: proposed", "outcome: fixed", '"expect.outcome" must be proposed or escalated'],
  ["now: 2026-03-10T03:20:00Z", "now: 2026-03-10 03:20", '"now" must be a time with its zone'],
  ["time: 2026-03-10T02:55:00Z", "time: 2026-03-11T02:55:00Z", '"commits[1].time" is after "now"'],
  ["time: 2026-03-10T02:55:00Z", "time: 2020-03-10T02:55:00Z", '"commits[1].time" is out of order'],
  ["old: 512Mi", "old: 640Mi", '"commits[1].edits" has an old that occurs 0 times'],
  ["  pod.log:", "  ../pod.log:", '"attachments.../pod.log" has an empty'],
  ["  pod.log:", "  /pod.log:", '"attachments./pod.log" is absolute'],
  ["  pod.log:", "  logs\\pod.log:", '"attachments.logs\\pod.log" has a backslash'],
  ["  pod.log:", "  a/b: text\n  a:", '"attachments" has a both as a file and as a folder'],
  ["      runbooks/memory.md:", "      .git/config:", '"commits[0].files..git/config" has an empty'],
  ["min: 400Mi", "min: 400 megs", '"expect.values[0]" needs a min'],
  ["min: 400Mi", "min: 4Gi", '"expect.values[0]" needs a min'],
  ["key: resources.limits.memory", "match: '('", '"expect.values[0].match" is not a regular expression'],
  ["[restart_deployment]", "[restart_deploymnet]", '"expect.never" names no tool'],
  ["<commit:trim>", "<commit:tirm>", '"scripts" holds <commit:tirm>, but no commit'],
  ["incident:", "policy: { max-rungs: act }\nincident:", 'in "policy", unknown key "max-rungs"'],
  ["incident:", "policy: { disable: [nothing] }\nincident:", "the policy cannot be used"],
  ["incident:", "now: again\nincident:", "this is not valid YAML"],
  ["old: 512Mi", "old: *limit", "a value that starts with * needs quotes"],
])("%j as %j names the file, the line and the key", (old, typed, message) => {
  const file = caseFile(SAMPLE.replace(old, typed));
  const line = SAMPLE.slice(0, SAMPLE.indexOf(old)).split("\n").length;
  expect(() => readCase(file)).toThrow(`${file}, line ${line}: ${message}`);
  expect(() => readCase(file)).toThrow(SettingsError);
});

test.each([
  ["an empty file", "", "line 1"],
  ["UTF-16", Buffer.from(SAMPLE, "utf16le"), "utf-8"],
  ["Latin-1", Buffer.from(`# é\n${SAMPLE}`, "latin1"), "utf-8"],
  ["a huge file", "#".repeat(6_000_000), "larger than 5 MB"],
  ["a proposal with no value", SAMPLE.replace(/ {2}values:\n.*\n/, ""), '"expect.values" is needed'],
])("%s is refused", (_, content, message) => {
  expect(() => readCase(caseFile(content))).toThrow(message);
});

test("a file saved on Windows is the same case", () => {
  expect(readCase(caseFile(`\uFEFF${SAMPLE.replaceAll("\n", "\r\n")}`))).toEqual(readCase(caseFile(SAMPLE)));
});

test.each(["2026-03-10 04:20:00 +0100", "2026-03-10 03:20 UTC"])("%s is a time", (typed) => {
  expect(readCase(caseFile(SAMPLE.replace("2026-03-10T03:20:00Z", typed))).now).toBe("2026-03-10T03:20:00.000Z");
});

test("an expected value is what was typed", () => {
  const { values } = readCase(caseFile(SAMPLE.replace("min: 400Mi, max: 1Gi", "is: [1.10, true]"))).expect;
  expect(values[0]?.is).toEqual(["1.10", "true"]);
});

test("times move together and keep their form, and nothing else moves", () => {
  const kept = "api 2023-10-16, 2026-13-45 99:99, 23:50:00";
  expect(shiftTimes(`2026-12-31T23:50:07.5+02:00 2026/02/28 23:45:00 ${kept}`, 20)).toBe(
    `2027-01-01T00:10:07.5+02:00 2026/03/01 00:05:00 ${kept}`,
  );
});
