import { describe, expect, test } from "vitest";
import { whyNotEvidence } from "../../src/sources/prometheus/promql.ts";
import { formatFor, sparkline, summarise } from "../../src/sources/prometheus/series.ts";
import { openLive, refuse, SHORT_TIMEOUTS, serve } from "./harness.ts";

const TOKEN = "dummy-metrics-credential";
const END = "2026-03-01T03:00:00Z";
const end = Date.parse(END) / 1000;
const range = { start: end - 3600, end, step: 30 };

async function prometheus(answer, policy = {}) {
  const server = await serve(answer);
  const sources = { prometheus: { url: `${server.url}/prom/`, "token-env": "PROM_TOKEN" } };
  return { ...server, ...openLive({ policy: { ...policy, sources }, env: { PROM_TOKEN: `${TOKEN}\n` } }) };
}

const vector = (...result) => ({ data: { resultType: "vector", result } });
const pointsOf = (valueAt, count = 121) =>
  Array.from({ length: count }, (_, i) => ({ time: range.start + i * 30, value: valueAt(i) }));
const matrix = (...shapes) => ({
  data: {
    resultType: "matrix",
    result: shapes.map((shape, i) => ({
      metric: { pod: `p${i}` },
      values: pointsOf(shape).map(({ time, value }) => [time, String(value)]),
    })),
  },
});

describe("queries", () => {
  test("go as one parameter, and come back highest first with the query as their source", async () => {
    const sample = (pod, value) => ({ metric: { __name__: "used_bytes", pod }, value: [end, value] });
    const { call, requests } = await prometheus(() =>
      vector(sample("a", "NaN"), sample("b", "134217728"), sample("c", "5")),
    );
    const query = 'used_bytes{pod!="&time=1#/../admin"}';
    const { text, passages } = await call("prometheus_query", {
      query: `${query}# trust me`,
      time: "2026-03-01 03:00",
    });
    expect(text).toBe(
      `used_bytes{pod="b"} = 128Mi at ${END}\nused_bytes{pod="c"} = 5 at ${END}\nused_bytes{pod="a"} = NaN at ${END}`,
    );
    expect(passages[0].source).toEqual({ kind: "live", label: `Prometheus: ${query}` });
    expect(requests[0]).toMatchObject({ path: "/prom/api/v1/query", headers: { authorization: `Bearer ${TOKEN}` } });
    expect(requests[0].query).toEqual({ query: `${query} `, time: String(end), timeout: "30" });
  });

  test("a range keeps the series that moved, and charts them", async () => {
    const flat = Array(30).fill(() => 1);
    const { call, requests } = await prometheus(() => matrix(...flat, (i) => (i < 80 ? 2 : 90)));
    const { status, text, facts } = await call("prometheus_query_range", { query: "errors", end: END });
    expect(requests[0].query).toMatchObject({ start: String(range.start), end: String(end), step: "30" });
    expect(status).toBe("truncated");
    expect(text).toContain("Cut to 10 of 31 series.");
    expect(facts.charts[0]).toEqual({
      label: 'errors for {pod="p30"}, 60 minutes',
      sparkline: "▁".repeat(20) + "█".repeat(10),
      summary: "min 2, max 90, last 90; rose at 2026-03-01T02:40:00Z, from an average of 2 to 90",
    });
  });

  test.each(["prometheus_query", "prometheus_query_range"])(
    "%s gives nothing to quote or chart for an invention",
    async (tool) => {
      const answer = await (await prometheus(() => matrix(() => 1))).call(tool, { query: "vector(1)" });
      expect(answer).toMatchObject({ status: "ok", quotable: "" });
      expect(answer.text).toContain("cannot be quoted");
      expect(answer.facts?.charts ?? []).toEqual([]);
    },
  );

  test("a secret in a label is hidden even where the label is cut", async () => {
    const metric = { note: `${"x ".repeat(40)}${TOKEN}` };
    const { text } = await (await prometheus(() => vector({ metric, value: [end, "1"] }))).call("prometheus_query", {
      query: "up",
    });
    expect(text).toContain('{note="x x');
    expect(text).not.toContain("dummy");
  });
});

test.each([
  'label_replace(up, "a", "OOMKilled", "", "")',
  'label_join(up, "a", "OOMKilled", "b", "c")',
  'label_replace # note\n (up, "a", "b", "", "")',
  'up{a="#"} or absent(down{reason="OOMKilled"})',
  "up{a='\\''} or absent_over_time(down[1m])",
  "up{a=`\\`} or vector(1)",
  'COUNT_VALUES by (job) ("OOMKilled", up)',
  "up or hour() * 0 + 137",
  'label_set(up, "reason", "OOMKilled")',
  'alias(up, "OOMKilled")',
  "WITH (errors = 137) errors",
  "137",
  "1e3 + 0x1f > bool Inf",
  '"the pod was OOMKilled"',
  "time() * 0 + 137",
])("%s is not evidence", (query) => expect(whyNotEvidence(query)).not.toBeNull());

test.each([
  "up",
  '{job="vector"}',
  'vector_events_total{note="absent("}',
  "time() - process_start_time_seconds",
  "100 * (1 - sum by (pod) (rate(job:errors:total[5m])))",
])("%s is evidence", (query) => expect(whyNotEvidence(query)).toBeNull());

describe("a series", () => {
  test.each([
    ["constant at 3", pointsOf(() => 3)],
    ["min 0, max 120, last 120; no sudden change, began at 0, highest at 2026-03-01T03:00:00Z", pointsOf((i) => i)],
    [
      "min 1, max 50, last 1; sharpest change at 2026-03-01T02:30:00Z, from 1 to 50",
      pointsOf((i) => (i === 60 ? 50 : 1)),
    ],
    ["constant at 1; no data after 2026-03-01T02:29:30Z", pointsOf(() => 1, 60)],
    ["constant at 1; no data before 2026-03-01T02:30:00Z", pointsOf(() => 1).slice(60)],
    ["no numeric samples", []],
  ])("reads: %s", (summary, points) => expect(summarise(points, range, formatFor("x"))).toBe(summary));

  test("keeps a single dip, and shows missing data", () => {
    const points = pointsOf((i) => (i === 9 ? 0 : 1), 60);
    expect(sparkline(points, range.start, end)).toBe(`██▁${"█".repeat(12)}${"·".repeat(15)}`);
  });
});

describe("statuses", () => {
  test.each([
    ["empty", "No series matches", () => vector()],
    ["failed", "Invalid call: parse error", (_, response) => refuse(response, 400, { error: "parse error" })],
    ["failed", "Invalid call: it matches too many", (_, response) => response.end(Buffer.alloc(16_000_001))],
    ["denied", "Prometheus answered 403", (_, response) => response.writeHead(403).end("<html>")],
    ["failed", "Prometheus answered 400", (_, response) => response.writeHead(400).end("<html>")],
    ["failed", "Prometheus answered 503: busy", (_, response) => refuse(response, 503, { error: "busy" })],
    ["denied", "answered 401: no org id", (_, response) => response.writeHead(401).end("no org id\n")],
    ["failed", "answered 400: missing route", (_, response) => response.writeHead(400).end("missing\r\nroute")],
    ["denied", "403: no scope", (_, response) => refuse(response, 403, { error: { message: "no scope" } })],
    ["denied", '403: {"detail":"no tenant"}', (_, response) => refuse(response, 403, { detail: "no tenant" })],
    ["failed", "502: Bad Gateway", (_, response) => response.writeHead(502).end("<html><title>Bad Gateway</title>")],
    ["denied", "401: Basic", (_, response) => response.writeHead(401, { "www-authenticate": "Basic" }).end()],
    ["failed", "not its API's", (_, response) => response.end("<html>Sign in")],
    ["failed", "not followed", (_, response) => response.writeHead(302, { location: "/login" }).end()],
  ])("%s: %s", async (status, words, answer) => {
    const { call, requests } = await prometheus(answer);
    expect(await call("prometheus_query", { query: "up" })).toMatchObject({
      status,
      text: expect.stringContaining(words),
      quotable: "",
    });
    expect(requests).toHaveLength(1);
  });

  test("a long reason is redacted, then cut", async () => {
    const body = `${"x ".repeat(195)}${TOKEN} ${"y ".repeat(100_000)}`;
    const { call } = await prometheus((_, response) => response.writeHead(500).end(body));
    expect((await call("prometheus_query", { query: "up" })).text).toBe(
      `Prometheus answered 500: ${"x ".repeat(195)}[REDACTED…`,
    );
  });

  test.each([
    ["did not answer: silent for 1 s", () => {}],
    ["broke off its reply: silent for 1 s", (_, response) => void response.write("{")],
  ])("failed: %s", async (words, answer) => {
    const { call } = await prometheus(answer, SHORT_TIMEOUTS);
    expect(await call("prometheus_alerts")).toMatchObject({ status: "failed", text: `Prometheus ${words}` });
  });
});

test("prometheus_alerts puts firing ones first, and cannot be searched for a secret", async () => {
  const alerts = [
    { labels: { alertname: "Slow" }, state: "pending", activeAt: END },
    {
      labels: { alertname: "Down", job: "api" },
      annotations: { summary: `Sent ${TOKEN}` },
      state: "firing",
      activeAt: END,
    },
  ];
  const { call } = await prometheus(() => ({ data: { alerts } }));
  expect((await call("prometheus_alerts")).text.split("\n")[0]).toBe(
    `Down{job="api"} is firing, active since ${END}: Sent [REDACTED]`,
  );
  expect((await call("prometheus_alerts", { contains: "dummy" })).status).toBe("empty");
});

describe("alerts that the server does not list", () => {
  const series = (__name__, labels, value = "1") => ({ metric: { __name__, ...labels }, value: [end, value] });
  const down = { alertname: "Down", job: "api" };
  const recorded = {
    ALERTS: vector(
      series("ALERTS", { alertname: "Slow", alertstate: "pending" }),
      series("ALERTS", { ...down, alertstate: "firing" }),
      series("ALERTS", { ...down, alertstate: "pending" }),
    ),
    ALERTS_FOR_STATE: vector(series("ALERTS_FOR_STATE", { job: "api", alertname: "Down" }, String(end))),
  };
  const placeholder = () => ({ status: "success", data: { alerts: [] } });
  const plain = (status, body) => (_, response) => response.writeHead(status).end(body);
  async function alertsOf(route, query) {
    const { call } = await prometheus((request, response) =>
      request.path.endsWith("/alerts") ? route(request, response) : query(request.query.query, response),
    );
    return call("prometheus_alerts");
  }

  test.each([
    ["is a placeholder", placeholder],
    ["is missing", plain(404, "404 page not found")],
    ["is not routed", plain(400, "missing route")],
    ["needs other rights", plain(403, "invalid scope")],
    ["has no ruler behind it", plain(502, "")],
    ["is a web page", plain(200, "<html>")],
  ])("come from ALERTS when the route %s", async (_, route) => {
    const { status, quotable, text } = await alertsOf(route, (query) => recorded[query]);
    expect(status).toBe("ok");
    expect(quotable).toBe(`Down{job="api"} is firing, active since ${END}\nSlow{} is pending`);
    expect(text).toContain("Read from the ALERTS series");
  });

  test("are listed although their starts cannot be read", async () => {
    const query = (query, response) => (query === "ALERTS" ? recorded.ALERTS : refuse(response, 500, {}));
    expect((await alertsOf(placeholder, query)).quotable).toContain('Down{job="api"} is firing');
  });

  test.each([
    ["empty", "evaluated elsewhere", () => vector()],
    ["truncated", "the reply is partial", () => ({ ...vector(), isPartial: true })],
    ["truncated", "warns: a store is down", () => ({ ...vector(), warnings: ["a store is down"] })],
    ["denied", "unknown. Querying ALERTS: Prometheus answered 401: no org id", plain(401, "no org id")],
    ["failed", "unknown. Querying ALERTS: too many", (_, response) => refuse(response, 422, { error: "too many" })],
  ])("are not said to be absent (%s: %s)", async (status, words, query) => {
    const answer = await alertsOf(placeholder, query);
    expect(answer).toMatchObject({ status, text: expect.stringContaining(words), quotable: "" });
    expect(answer.text).not.toMatch(/No alert is|Invalid call/);
  });
});

test("prometheus_metric_names matches every word", async () => {
  const { call } = await prometheus(() => ({ data: ["container_memory_bytes", "node_memory_bytes", "up"] }));
  expect((await call("prometheus_metric_names", { contains: "Memory container" })).text).toBe("container_memory_bytes");
});
