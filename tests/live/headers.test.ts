import { describe, expect, test } from "vitest";
import { timeoutsFor } from "../../src/core/timeouts.ts";
import { createRedactor } from "../../src/redact/redact.ts";
import { checkSources } from "../../src/setup/check-sources.ts";
import { base64, GITHUB_TOKEN, openLive, serve } from "./harness.ts";

const NOWHERE = "http://127.0.0.1:1";
const SECRET = "dummy-metrics-credential";
const LOGIN = base64(`shop:${SECRET}`);
const tenant = { "headers-env": { "X-Scope-OrgID": "TENANT" } };

function open(settings, env = {}, rest = {}) {
  return openLive({ policy: { sources: { prometheus: { url: NOWHERE, ...settings } } }, env, ...rest });
}

function mimir({ headers }, response) {
  if (!headers["x-scope-orgid"]) return response.writeHead(401).end("no org id\n");
  return { data: { resultType: "vector", result: [] } };
}

test("every request carries the headers, beside the token", async () => {
  const { url, requests } = await serve(mimir);
  const { call } = open({ url, "token-env": "PROM", ...tenant }, { TENANT: "shop|pay\n", PROM: SECRET });
  await call("prometheus_alerts");
  await call("prometheus_metric_names");
  await call("prometheus_query_range", { query: "up" });
  const sent = requests.map(({ headers }) => [headers["x-scope-orgid"], headers.authorization]);
  expect(sent).toEqual(Array(4).fill(["shop|pay", `Bearer ${SECRET}`]));
});

test("a redirect takes them nowhere", async () => {
  const elsewhere = await serve(mimir);
  const { url } = await serve((_, response) => response.writeHead(307, { location: elsewhere.url }).end());
  expect((await open({ url, ...tenant }, { TENANT: "shop" }).call("prometheus_alerts")).text).toContain("not followed");
  expect(elsewhere.requests).toEqual([]);
});

test("doctor sends them, and shows why the server refuses without", async () => {
  const { url } = await serve(mimir);
  async function check(settings) {
    const { policy } = open({ url, ...settings });
    const setup = {
      policy,
      timeouts: timeoutsFor(10),
      redactor: createRedactor(),
      env: { TENANT: "shop" },
      github: null,
      attachments: null,
    };
    return JSON.stringify(await checkSources(setup, false));
  }
  expect(await check(tenant)).toContain("It answers");
  expect(await check({})).toMatch(/answered 401: no org id.*headers-env/);
});

test.each([
  ["X-Scope-OrgID", "TENANT", "shop", []],
  ["X-Scope-OrgID", "TENANT", "1", []],
  ["X-Scope-OrgID", "MIMIR_ORG_ID", "shop-production", []],
  ["Authorization", "AUTH", `GenieKey ${SECRET}`, [`GenieKey ${SECRET}`, SECRET]],
  ["authorization", "AUTH", "plainwords", ["plainwords"]],
  ["Authorization", "AUTH", `Basic ${LOGIN}`, [`Basic ${LOGIN}`, LOGIN, SECRET]],
  ["Authorization", "AUTH", `Basic ${base64("shop:x")}`, [`Basic ${base64("shop:x")}`, base64("shop:x")]],
  ["X-Api-Key", "VALUE", SECRET, [SECRET]],
  ["X-Gateway", "GATEWAY_TOKEN", SECRET, [SECRET]],
])("%s from %s=%s masks %j, even when the source is withheld", (header, variable, value, masked) => {
  const { remembered } = open({ "headers-env": { [header]: variable } }, { [variable]: value }, { isPublic: true });
  expect(remembered).toEqual(masked);
});

describe.each([
  ["headers-env", (variable) => ({ "headers-env": { "X-Scope-OrgID": variable } })],
  ["token-env", (variable) => ({ "token-env": variable })],
])("%s refuses", (_, settingsFor) => {
  const env = {
    INPUT_RUNG: "observe",
    "INPUT_ANTHROPIC-API-KEY": "dummy-model-credential",
    ACTIONS_RUNTIME_TOKEN: "dummy-runner-credential",
    ANTHROPIC_API_KEY: "dummy-cli-credential",
    AWS_SESSION_TOKEN: "dummy-aws-credential",
    COPY: "dummy-model-credential",
    WRAPPED: `Bearer ${GITHUB_TOKEN}`,
    ENCODED: `Basic ${base64(`x:${GITHUB_TOKEN}`)}`,
    BLANK: " \n",
    TWO_LINES: "dummy\r\nX-Other: 1",
    NOT_ASCII: "dummy-店",
  };
  test.each([
    ["INPUT_RUNG", "belongs to the runner"],
    ["actions_runtime_token", "belongs to the runner"],
    ["ANTHROPIC_API_KEY", "holds a credential"],
    ["AWS_SESSION_TOKEN", "holds a credential"],
    ["COPY", "holds a credential"],
    ["WRAPPED", "holds a credential"],
    ["ENCODED", "holds a credential"],
    ["UNSET", "is empty"],
    ["constructor", "is empty"],
    ["BLANK", "is empty"],
    ["TWO_LINES", "is not a valid header value"],
    ["NOT_ASCII", "is not a valid header value"],
  ])("%s, which %s", (variable, words) => {
    const { live, remembered } = open(settingsFor(variable), env, { github: NOWHERE });
    expect(live.clients.prometheus).toBeUndefined();
    expect(live.unavailable).toEqual([expect.stringContaining(`Prometheus could not be used: ${variable} ${words}`)]);
    expect(live.unavailable[0]).not.toContain("dummy");
    expect(remembered).not.toContain("observe");
  });
});

test("a variable of GitHub's that is no credential may name the tenant", () => {
  const settings = { "headers-env": { "X-Scope-OrgID": "GITHUB_REPOSITORY_OWNER" } };
  expect(open(settings, { GITHUB_REPOSITORY_OWNER: "acme" }).live.unavailable).toEqual([]);
});

test.each([
  [{ "headers-env": { "X Scope": "TENANT" } }, "must be a header's name"],
  [{ "headers-env": { Host: "TENANT" } }, "the HTTP client controls"],
  [{ "headers-env": { "X-Scope-OrgID": "team-a" } }, "not the value itself"],
  [{ "headers-env": ["TENANT"] }, "must be a set of key: value lines"],
  [{ "headers-env": { "X-Org": "A", "x-org": "B" } }, "sets the same header as X-Org"],
  [{ "headers-env": { Authorization: "A" }, "token-env": "B" }, "sets the same header as token-env"],
  [{ "header-env": {} }, "headers-env"],
])("the policy may not say %j", (settings, words) => expect(() => open(settings)).toThrow(words));
