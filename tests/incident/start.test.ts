import { expect, it } from "vitest";
import { createRedactor } from "../../src/redact/redact.ts";
import { readDiscussion } from "../../src/run/discussion.ts";

const START = "2026-03-01T02:02:00.000Z";
const TIMES = {
  START: "2026-03-01 02:02 UTC",
  EARLIER: "2026-02-28 20:00 UTC",
  LATER: "2026-03-01 02:20 UTC",
  OLD: "2024-01-05 10:00 UTC",
};
const withTimes = (text) => text.replace(/START|EARLIER|LATER|OLD/g, (name) => TIMES[name]);

async function startOf(body, title = "Checkout", triggeredAt = "2026-03-01T02:30:00Z") {
  const issue = { title: withTimes(title), body: withTimes(body) };
  return (await readDiscussion({ issue, comments: [], triggeredAt }, null, createRedactor())).discussion.incident
    .startedAt;
}

it.each([
  "Checkout returns 503s from about START.",
  "The page is blank from about START onwards.",
  "The first reports came at about START.",
  "The site went down at START.",
  "It all began around START.",
  "Errors starting ~START",
  "We were paged at **START**.",
  "Checkout started returning blank pages at roughly START.",
  "Nobody can log in since START.",
  "At START, checkout began to time out.",
  "Since START, orders fail.",
  "Errors since the deploy at START.",
  "Requests failed between START and LATER.",
  "Customers are seeing errors as of START.",
  "Impact began: START",
  "### When did it start?\n\nSTART",
  "Fehler seit START",
  "We deployed at EARLIER, and errors began at START.",
  "We are on 1.29 since EARLIER. Orders fail since START.",
  "On 1.29 since OLD. The page is blank since START.",
  "Some errors since 2025-11-05 10:00 UTC, but down since START.",
  "First seen: 2025-06-01T10:00:00Z\n\nDown since START.",
  "It broke at START and recovered at LATER.",
  "Down since 2026-03-01 at about 02:02 UTC",
  "Down since Sun 1 Mar, 03:02 CET",
  "Down since 02:02 UTC on 1 March 2026",
  "Down since 9:02pm EST, 28 Feb",
  "Down since 02:02 UTC",
  "Down since 6:02 PM PST",
  "Down since\u00a0Mar 1, 2026, 2:02\u202fAM UTC",
])("finds the start in %j", async (body) => {
  expect(await startOf(body)).toBe(START);
});

it("finds the start in the title", async () => {
  expect(await startOf("", "Checkout down since START")).toBe(START);
});

it("trusts an alert's own start at any age, and named trouble for a year", async () => {
  expect(await startOf("startsAt: OLD")).toBe("2024-01-05T10:00:00.000Z");
  expect(await startOf("Errors from about START", "Checkout", "2026-09-01T00:00:00Z")).toBe(START);
});

it.each([
  "Pods crash. We are on 1.29 since OLD.",
  "The cluster that crashed has been on 1.29 since EARLIER.",
  "We have had this setup since 2025-11-05 10:00 UTC.",
  "It has run without errors since EARLIER.",
  "The pod has been up since EARLIER.",
  "The backup started at EARLIER.",
  "The project began on OLD.",
  "There was an outage on OLD.",
  "A similar outage began at EARLIER.",
  "The last error was at LATER.",
  "The alert was resolved at LATER.",
  "Here are the logs from EARLIER.",
  "The certificate is valid from EARLIER.",
  "Created: 2025-11-05 10:00 UTC",
  "Since: OLD",
  "Start: 2026-03-08 02:00 UTC",
  "```\n2026-03-01T01:00:00Z ERROR failed\nserver started at 2026-03-01T00:00:00Z\n```",
  "Down since 02:02",
  "Down since 11:00 UTC",
  "Down since yesterday at 02:02 UTC",
  "Down since Friday 02:02 UTC",
  "Started: 27/02/2026 02:02 UTC",
  "Started: 01:50–02:02 UTC",
])("finds no start in %j", async (body) => {
  expect(await startOf(body)).toBeNull();
});

it("a time without a date is of the day on which the issue was opened, however late it is labelled", async () => {
  const issue = { title: "Checkout", body: "Errors started at 02:02 UTC.", created_at: "2026-03-01T02:30:00Z" };
  const { discussion } = await readDiscussion(
    { issue, comments: [], triggeredAt: "2026-03-02T09:00:00Z" },
    null,
    createRedactor(),
  );
  expect(Date.parse(discussion.incident.startedAt)).toBe(Date.parse("2026-03-01T02:02:00Z"));
});
