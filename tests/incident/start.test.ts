import { expect, it } from "vitest";
import { createRedactor } from "../../src/redact/redact.ts";
import { readDiscussion } from "../../src/run/discussion.ts";

const START = "2026-03-01T02:02:00.000Z";
const TIMES = {
  START: "2026-03-01 02:02 UTC",
  EARLIER: "2026-02-28 20:00 UTC",
  LATER: "2026-03-01 02:20 UTC",
  DAYS: "2026-02-20 10:00 UTC",
  OLD: "2024-01-05 10:00 UTC",
};
const withTimes = (text) => text.replace(/START|EARLIER|LATER|DAYS|OLD/g, (name) => TIMES[name]);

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
  "The weirdness began at START.",
  "High CPU started at START.",
  "Errors since the last deploy at START.",
  "Failed to deploy at START.",
  "The issue started at START.",
  "Since START, pods are not running.",
  "No deploys since EARLIER. Checkout takes 9 seconds since START.",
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

it.each([
  "Pods are not running",
  "Pods running out of memory",
  "Failed to deploy",
  "Failing to create orders",
  "Builds cannot be scheduled",
  "Cannot install packages",
  "Errors in the logs",
  "Errors on v1.29",
  "503s for every customer",
  "p99 latency 2.5 seconds",
  "Pods aren't running",
  "The site isn't live",
  "Certificates are not renewed",
  "Nodes are no longer healthy",
  "Unable to upgrade",
  "Can't merge",
  "Helm won't install",
  "No orders are created",
  "No logs",
  "No pods running",
  "Nothing is being scheduled",
  "Tokens are not valid",
  "Prices are not updated",
  "The cache is not cleared",
  "Backups cannot be restored",
  "Errors on the latest release",
  "Timeouts using Postgres 15",
  "Crashes in production",
  "Pods crash without errors",
  "The job is not triggered",
  "We have not received webhooks",
  "We haven't been able to deploy",
  "We are running out of disk",
  "Using too much memory",
  "Broken graph",
  "Missing logs",
  "Requests fail if the cache is enabled",
  "Errors on pods that are running",
  "CrashLoopBackOff on version 2.3",
  "OOMKilled after we upgraded",
  "Never becomes healthy",
  "The migration is stuck",
  "Slow for every member",
  "The release pipeline fails",
  "Users get 502 on v2.4.1",
  "DNS is not resolved",
  "Exceptions in the worker log",
  "No customer can pay",
  "Login doesn't work in production",
  "Latency is up",
  "Only one pod is healthy",
  "0/3 pods running",
  "Barely working",
  "Wrong images are deployed",
  "Images cannot be built and deployed",
  "Errors when the flag is enabled",
  "No deploys succeed",
  "I have not managed to log in",
])("counts trouble, recent or days old: %s since", async (clause) => {
  expect(await startOf(`${clause} since START`)).toBe(START);
  expect(await startOf(`${clause} since DAYS`)).toBe("2026-02-20T10:00:00.000Z");
});

it.each([
  "Checkout takes 2.5 seconds",
  "Load average 14.2",
  "The cron job is running twice",
  "CPU running at 100%",
  "Builds run forever",
  "Pods are using 4 GB",
  "Memory usage is up",
  "Response times are up",
  "White screen for every customer",
  "Spinner on the v2.3 login page",
  "Garbage in the logs",
  "Duplicate invoices in production",
  "Deploys take an hour",
  "The queue keeps growing",
  "Disk at 99.5%",
  "Pods keep restarting",
  "Customers are charged twice",
  "Emails go to spam",
  "The old version is served",
  "Pods pending on v1.29",
  "Die Seite ist weg",
  "All my data is gone",
  "Duplicate orders are created",
  "We run into rate limits",
  "Weird logs",
])("counts a clause without a trouble word only while it is recent: %s since", async (clause) => {
  expect(await startOf(`${clause} since START`)).toBe(START);
  expect(await startOf(`${clause} since DAYS`)).toBeNull();
});

it.each([
  "On Postgres 15",
  "We are on Postgres 15",
  "Cluster on 1.29",
  "Running Kubernetes 1.29",
  "We use Redis",
  "We have been using this chart",
  "Alertmanager is on 0.27",
  "Upgraded to v2.3",
  "Version 2.3",
  "The service is up and running",
  "It has been running fine",
  "The flag is enabled",
  "The feature has been live",
  "This has been in production",
  "Alerting has been enabled",
  "The error rate has been stable",
  "Errors are gone",
  "The outage is resolved",
  "No errors",
  "No 5xx errors",
  "No database errors",
  "No errors or alerts",
  "It has not crashed",
  "We haven't seen any failures",
  "No deploys",
  "No config changes",
  "Nothing has changed",
  "The config hasn't been touched",
  "We have not rotated the keys",
  "Error-free",
  "Customer",
  "Under maintenance",
  "Error tracking is set up",
  "No one has touched it",
  "No changes were made",
  "No errors in the logs",
  "The node hasn't been rebooted",
])("ignores background at any age: %s since", async (clause) => {
  expect(await startOf(`${clause} since START`)).toBeNull();
  expect(await startOf(`${clause} since DAYS`)).toBeNull();
});

it("counts a date that is days old if its key names trouble", async () => {
  expect(await startOf("First seen: DAYS")).toBe("2026-02-20T10:00:00.000Z");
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
  "Created: DAYS",
  "The alert rule exists since DAYS.",
  "The migration began at EARLIER.",
  "Postgres 15 since DAYS, now errors.",
  "Since DAYS, we have three replicas.",
  "We have 512 workers since DAYS.",
  "The fix for the errors was deployed at LATER.",
  "We deployed a fix for the crash at LATER.",
  "Deployed at EARLIER to fix the errors.",
  "Here is the error log from EARLIER.",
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
