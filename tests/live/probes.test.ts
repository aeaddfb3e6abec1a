import { expect, test } from "vitest";
import { makeCertificate } from "./certificate.ts";
import { openLive, SHORT_TIMEOUTS, serve } from "./harness.ts";

const probe = (url, name = "shop", policy = {}) =>
  openLive({ policy: { ...policy, sources: { probes: { shop: url } } } }).call("probe_endpoint", { name });

test("gives status and latency, and neither the body nor the address", async () => {
  const { url } = await serve((_, response) => void response.writeHead(503).write("private, and endless"));
  const { status, quotable } = await probe(`${url}/health?key=dummy`);
  expect(status).toBe("ok");
  expect(quotable).toMatch(/^shop, probed from the runner at \S+Z: HTTP 503 in \d+ ms$/);
});

test("follows no redirect", async () => {
  const { url, requests } = await serve((_, response) => response.writeHead(302, { location: "/next" }).end());
  expect((await probe(url)).text).toMatch(/HTTP 302 in \d+ ms \(not followed\)/);
  expect(requests).toHaveLength(1);
});

test("an endpoint that is silent or down is a finding", async () => {
  const { url, close } = await serve(() => {});
  expect((await probe(url, "shop", SHORT_TIMEOUTS)).quotable).toContain("silent for 1 s");
  close();
  expect((await probe(url)).quotable).toContain("ECONNREFUSED");
});

test("reads the expiry of a bad certificate, and sends that server no request", async () => {
  const identity = makeCertificate({ days: -2 });
  const { url, requests } = await serve(() => ({}), identity);
  expect((await probe(url)).text).toContain(
    `certificate expired at ${identity.expires.toISOString().replace(".000", "")}`,
  );
  expect(requests).toEqual([]);
});

test("takes only a name from the policy", async () => {
  const { url, requests } = await serve(() => ({}));
  for (const name of [url, "constructor", "__proto__", "Shop"]) {
    expect((await probe(url, name)).text).toMatch(/^BLOCKED by policy/);
  }
  expect(requests).toEqual([]);
});
