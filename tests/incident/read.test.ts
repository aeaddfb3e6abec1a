import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { readIncident } from "../../src/incident/read.ts";

const read = (body, title = "Something is wrong") => readIncident({ title, body }, "acme/app");
const fixtures = new URL("./fixtures/", import.meta.url);

it.each(readdirSync(fixtures))("reads %s", (name) => {
  const { title, body, expect: wanted } = JSON.parse(readFileSync(new URL(name, fixtures), "utf8"));
  const { kept = [], dropped = [], ...fields } = wanted;
  const incident = read(body, title);
  expect(incident).toMatchObject(fields);
  for (const text of kept) expect(incident.text).toContain(text);
  for (const text of dropped) expect(JSON.stringify(incident)).not.toContain(text);
  expect(read(body.replace(/\r?\n/g, "\r\n"), title)).toEqual(incident);
});

it("reads a bare title", () => {
  const empty = { text: "", alert: null, labels: {}, startedAt: null, links: [], commits: [], runs: [], removed: [] };
  expect(read(null, " disk full  on prod ")).toEqual({ title: "disk full on prod", ...empty, incomplete: false });
});

describe("labels", () => {
  it.each([
    "- service = api\n- region = eu-1",
    "Service: api\nRegion: eu-1",
    "**Service:** api\n**Region**: `eu-1`",
    "**Service:** api **Region:** eu-1",
    "🔥 *Service:* api | *Region:* eu-1",
    "**Service**\napi\n\n**Region**\neu-1",
    "Service：api\nRegion：eu-1",
    "### Service\n\napi\n\n### Region\n\neu-1\n\n### Team\n\n_No response_",
    "service=api region=eu-1",
    "Labels: service=api,region=eu-1",
    'Labels: {service="api", region="eu-1"}',
    "Firing for {service=api, region=eu-1}.",
    "Tags: service:api, region:eu-1",
    "| Field | Value |\n|-|-|\n| **Service** | api |\n| Region | eu-1 |",
    "| Feld | Inhalt |\n|-|-|\n| Service | api |\n| Region | eu-1 |",
    "| Service | api |\n|-|-|\n| Region | eu-1 |",
    "| Service | Region |\n|-|-|\n| api | eu-1 |",
    "<table><tr><td>service<td>api<tr><td>region<td>eu-1</table>",
    "<table><tr><td>service=api<br>region=eu-1</table>",
    "<dl><dt>Service<dd>api<dt>Region<dd>eu-1</dl>",
    "<details><summary>Labels</summary>\n<b>Service:</b> api<br><b>Region:</b> eu-1\n</details>",
    '```json\n{"labels": {"service": "api", "region": "eu-1"}}\n```',
    "```yaml\nlabels:\n  service: api\n  region: eu-1\n```",
    '```\nup{service="api", region="eu-1"} == 0\n```',
  ])("are found in %j", (body) => {
    expect(read(body).labels).toEqual({ service: ["api"], region: ["eu-1"] });
  });

  it("take no host, port or log field for one", () => {
    expect(read("Cannot reach db-2:9100 or pg.internal:5432\n```\n12:00 level=error pod=a\n```").labels).toEqual({});
    expect(read("Image: nginx:latest\nTarget = db-2:9100").labels).toEqual({
      image: ["nginx:latest"],
      target: ["db-2:9100"],
    });
  });

  it("are safe under any key", () => {
    const { labels } = read("__proto__=a constructor=b");
    expect(Object.entries(labels)).toEqual([
      ["__proto__", ["a"]],
      ["constructor", ["b"]],
    ]);
    expect(labels.toString).toBeUndefined();
  });

  it("neither part a secret from its key nor cut one short", () => {
    expect(read("password: blue\napi_key=red dsn=pg://u:a,b)c@h/db").labels).toEqual({ dsn: ["pg://u:a,b)c@h/db"] });
  });
});

it.each([
  ["[FIRING:3] KubePodCrashLooping (shop warning)", "", "KubePodCrashLooping"],
  ["[FIRING:1] HighLatency shop api (eu1)", "", "HighLatency"],
  ["[FIRING:1] Watchdog shop (eu1)", "- alertname = Watchdog", "Watchdog"],
  ["[FIRING:1] redis (DiskFull shop-prod warning)", "", "DiskFull"],
  ["[FIRING:2] shop-prod node_exporter (DiskFull warning)", "", "DiskFull"],
  ["[FIRING:1] PostgreSQL (DiskFull warning)", "", "DiskFull"],
  ["[FIRING:1] Redis (HighCPU warning)", "", "HighCPU"],
  ["[RESOLVED] 10.0.0.7:9100 (DiskFull warning)", "", "DiskFull"],
  ["[FIRING:1]  (DiskFull redis warning)", "", "DiskFull"],
  ["[FIRING:1] redis (Watchdog none)", "", "Watchdog"],
  ["[FIRING:1] kube_state (Watchdog none)", "", "Watchdog"],
  ["[FIRING:1] kube_state_metrics shop (Heartbeat none)", "", "Heartbeat"],
  ["[FIRING:1] node_exporter (disk_full warning)", "", "disk_full"],
  ["[FIRING:1] disk_full (Payments warning)", "", "disk_full"],
  ["[FIRING:1] cpu_usage (Production warning)", "", "cpu_usage"],
  ["[FIRING:1] redis (disk_full warning)", "", "disk_full"],
  ["[FIRING:1] shop DiskFull (warning)", "", "DiskFull"],
  ["[FIRING:1] KubeContainerWaiting (ImagePullBackOff shop)", "", "KubeContainerWaiting"],
  ["[FIRING:1] disk_full (Production)", "", "disk_full"],
  ["[FIRING:1] api-5xx (prod)", "", "api-5xx"],
  ["[FIRING:1] Pod is restarting (CrashLoopBackOff)", "", "Pod is restarting"],
  ["[FIRING:2] redis (shop-prod warning)", "", null],
  ["[Alerting] Checkout error rate", "", "Checkout error rate"],
  ["[P2] [Triggered on {host:web-1}] CPU is high", "", "CPU is high"],
  ['ALARM: "api-5xx" in EU (Ireland)', "", "api-5xx"],
  ["[prod] DiskFull", "", "DiskFull"],
  ["Page", "**Alert name:** [Disk full](https://g.example/1)", "Disk full"],
  ["Page", '```\n{"AlarmName":"api-5xx"}\n```', "api-5xx"],
  ["Page", "alertname=A\nalertname=B\nalertname=B", "B"],
  ["Page", "<!-- alertname=A -->", null],
  ["NullPointerException", "", null],
  ["PostgreSQL is slow", "", null],
])("names the alert of %j and %j", (title, body, alert) => {
  expect(read(body, title).alert).toBe(alert);
});

it.each([
  ["startsAt=2026-11-03T02:09:41.123456Z", "2026-11-03T02:09:41.000Z"],
  ["Started: 2026-11-03 03:09 +01:00\nStarted: 2026-11-03 02:30 UTC", "2026-11-03T02:09:00.000Z"],
  ["Started: 2026-11-03 03:09:00 +0100 CET", "2026-11-03T02:09:00.000Z"],
  ["Triggered at: Nov 3, 2026 at 12:09 AM UTC-5", "2026-11-03T05:09:00.000Z"],
  ["- Timestamp: Tuesday 03 November, 2026 02:09:41 UTC", "2026-11-03T02:09:41.000Z"],
  ["Start (UTC): 2026-11-03 02:09", "2026-11-03T02:09:00.000Z"],
  ["created_at: 1793671781", "2026-11-03T02:09:41.000Z"],
  ["Down since 2026-11-03 02:09 UTC.", "2026-11-03T02:09:00.000Z"],
  ["Started at 2026-11-03 02:09 UTC\n\nCustomer since 2019-05-01 10:00 UTC", "2026-11-03T02:09:00.000Z"],
  ["- First seen: 2025-06-01T10:00:00Z\n- Triggered at: 2026-11-03T02:09:00Z", "2026-11-03T02:09:00.000Z"],
  ["Fired: 2026-11-03 02:09 UTC\n\nThe project started on 2019-05-01 10:00 UTC", "2026-11-03T02:09:00.000Z"],
  ["Started: 2026-11-03 02:09", null],
  ["Started: 2026-11-03 02:09:41.123", null],
  ["Started: 2026-11-03 02:09 CST", null],
  ["Started: 2026-11-03 02:09-02:30", null],
  ["Started: 03/11/2026 02:09 UTC", null],
  ["Started: 2026-02-30 02:09 UTC", null],
  ["StartsAt: 0001-01-01 00:00:00 +0000 UTC", null],
  ["Updated: 2026-11-03 02:09 UTC", null],
])("finds the start in %j", (body, startedAt) => {
  expect(read(body).startedAt).toBe(startedAt);
});

describe("links", () => {
  it.each([
    ["runbook_url = https://d.example/disk/#full", "https://d.example/disk/#full"],
    ["See the [runbook](https://d.example/disk).", "https://d.example/disk"],
    ["See the [runbook][r].\n\n[r]: https://d.example/disk", "https://d.example/disk"],
    ["(Runbook: https://d.example/Disk_(full)).", "https://d.example/Disk_(full)"],
    ["### Runbook\n\n`docs/disk.md`", "docs/disk.md"],
    ['<a href="../docs/disk">Runbook</a>', "../docs/disk"],
  ])("put the declared runbook of %j first", (body, first) => {
    expect(read(`https://g.example/graph\n\n${body}`).links).toEqual([first, "https://g.example/graph"]);
  });

  it.each([
    ["{'url':'https://d.example/disk','a':'b'}", ["https://d.example/disk"]],
    ["(https://d.example/Don't_panic)を参照", ["https://d.example/Don't_panic"]],
    ["doc:ops/größe.md#lösung, ops/disk%20full.md", ["ops/größe.md#lösung", "ops/disk%20full.md"]],
    ["(https://d.example/a),(https://d.example/b)", ["https://d.example/a", "https://d.example/b"]],
    ["詳細はdisk.md", ["詳細はdisk.md", "disk.md"]],
  ])("are found in %j", (body, links) => {
    expect(read(body).links).toEqual(links);
  });

  it("give this repository's commits and runs once each", () => {
    const body = [
      "commit 3f9c2ab is https://github.com/Acme/App/pull/4/commits/3F9C2AB51d, after acme/app@abcdef1",
      "https://github.com/acme/app/actions/runs/7/job/8 https://github.com/acme/app/actions/runs/7",
      "https://github.com/acme/app2/commit/1234567 https://github.com/other/app/actions/runs/9",
    ].join("\n");
    expect(read(body)).toMatchObject({ commits: ["3f9c2ab51d", "abcdef1"], runs: [7], links: [] });
    expect(readIncident({ title: "x", body }, null)).toMatchObject({
      commits: ["3f9c2ab51d", "1234567", "abcdef1"],
      runs: [7, 9],
    });
  });
});
