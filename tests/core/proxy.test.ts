import { X509Certificate } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { proxiedFetch, proxyFor } from "../../src/core/proxy.ts";
import { httpGet } from "../../src/sources/http.ts";
import { makeCertificate } from "../live/certificate.ts";
import { base64, folderWith, kubeconfig, serve } from "../live/harness.ts";
import { ROOT, requireLoopback } from "../rig/process.ts";
import { call } from "../scenarios/support.ts";
import { expectPullRequest, KEYLESS, listening, NAMES, namedWorld, PROXY_PASSWORD, relay } from "./proxied.ts";

describe("proxyFor", () => {
  const [PLAIN, SECURE] = ["http://plain.test:3128/", "http://secure.test:3128/"];
  const both = { http_proxy: PLAIN, https_proxy: SECURE };

  test.each([
    ["https://a.test", {}, undefined],
    ["https://a.test", both, SECURE],
    ["http://a.test", both, PLAIN],
    ["https://a.test", { http_proxy: PLAIN }, undefined],
    ["http://a.test", { https_proxy: SECURE }, undefined],
    ["https://a.test", { HTTPS_PROXY: SECURE }, SECURE],
    ["https://a.test", { https_proxy: SECURE, HTTPS_PROXY: PLAIN }, SECURE],
    ["https://a.test", { https_proxy: "", HTTPS_PROXY: SECURE }, SECURE],
    ["https://a.test", { https_proxy: " " }, undefined],
    ["https://a.test", { https_proxy: " secure.test:3128\n" }, SECURE],
    ["https://a.test", { https_proxy: "https://ana:p%40ss@secure.test" }, "https://ana:p%40ss@secure.test/"],
    ["https://a.test", { ...both, NO_PROXY: "a.test" }, undefined],
    ["http://localhost:8080", both, undefined],
    ["http://localhost.:8080", both, undefined],
    ["http://app.localhost", both, undefined],
    ["https://127.1.2.3", both, undefined],
    ["https://[::1]", both, undefined],
    ["https://[::ffff:127.0.0.1]", both, undefined],
    ["https://127.0.0.1.a.test", both, SECURE],
    ["https://notlocalhost", both, SECURE],
  ])("%s with %j", (url, env, expected) => expect(proxyFor(new URL(url), env)?.href).toBe(expected));

  test.each([
    ["*", "https://a.test", true],
    ["a.test", "https://api.a.test", true],
    [".a.test", "https://a.test", true],
    ["*.a.test", "https://api.a.test", true],
    ["b.test, A.TEST c.test", "https://a.test", true],
    ["a.test:443", "https://a.test", true],
    ["a.test:80", "http://a.test", true],
    ["a.test", "https://a.test:8443", true],
    ["192.0.2.1", "https://192.0.2.1:6443", true],
    ["[2001:db8::1]:6443", "https://[2001:db8::1]:6443", true],
    ["2001:db8::1", "https://[2001:db8::1]:6443", true],
    ["a.test:443", "https://a.test:8443", false],
    ["a.test", "https://data.test", false],
    ["api.a.test", "https://a.test", false],
    [",", "https://a.test", false],
    ["192.0.2.0/24", "https://192.0.2.1", false],
  ])("no_proxy %j exempts %s: %s", (no_proxy, url, isExempt) => {
    expect(proxyFor(new URL(url), { ...both, no_proxy }) === null).toBe(isExempt);
  });

  test.each(["socks5://ana:hidden@a.test", "http://ana:hidden@", "http://ana:hidden%zz@a.test"])(
    "%s is refused, and not repeated",
    (https_proxy) => {
      expect(() => proxyFor(new URL("https://a.test"), { https_proxy })).toThrow(/^https_proxy (?!.*hidden)/);
    },
  );
});

test("the rig admits a .test name only behind a proxy on loopback", () => {
  const check = (url, env) => () => requireLoopback({ url, ...env }, "url");
  const local = { https_proxy: "http://127.0.0.1:1" };
  expect(check("https://a.test", local)).not.toThrow();
  expect(check("https://a.example", local)).toThrow("127.0.0.1");
  for (const env of [{}, { https_proxy: "http://b.test" }, { ...local, no_proxy: "*" }])
    expect(check("https://a.test", env)).toThrow("127.0.0.1");
});

/** Takes every host for 127.0.0.1. `onConnect` replaces the tunnel. */
async function startProxy({ login = `ana:${encodeURIComponent(`${PROXY_PASSWORD}@:`)}`, onConnect = undefined } = {}) {
  const hosts = new Set<string>();
  const sockets = [];
  const expected = `Basic ${base64(decodeURIComponent(login.includes(":") ? login : `${login}:`))}`;
  const admits = ({ headers }) => headers["proxy-authorization"] === expected;
  const server = createServer((incoming, response) => {
    if (!admits(incoming)) return response.writeHead(407).end();
    const { hostname, port, pathname, search } = new URL(incoming.url);
    hosts.add(hostname);
    delete incoming.headers["proxy-authorization"];
    relay(incoming, response, port, pathname + search);
  });
  server.on("connect", (incoming, socket) => {
    sockets.push(socket.on("error", () => {}));
    if (onConnect) return onConnect(socket);
    if (!admits(incoming)) return socket.end("HTTP/1.1 407 Proxy Authentication Required\r\n\r\n");
    const { hostname, port } = new URL(`http://${incoming.url}`);
    hosts.add(hostname);
    const onward = connect(Number(port), "127.0.0.1", () => {
      socket.write("HTTP/1.1 200 OK\r\n\r\n");
      socket.pipe(onward).pipe(socket);
    });
    sockets.push(onward.on("error", () => socket.destroy()));
  });
  const url = `http://${login}@127.0.0.1:${await listening(server)}`;
  onTestFinished(() => {
    for (const socket of sockets) socket.destroy();
  });
  return { env: { http_proxy: url, https_proxy: url }, hosts, sockets };
}

/** Its own authority. Nobody checks the signature of one, so its address can be replaced. */
function certificateFor(address: string) {
  const { key, cert } = makeCertificate();
  const { raw } = new X509Certificate(cert);
  raw.set(address.split(".").map(Number), raw.indexOf(Buffer.from([0x87, 4, 127, 0, 0, 1])) + 2);
  return { key, cert: new X509Certificate(raw).toString() };
}

describe("a whole run", () => {
  // Reserved for documentation, and never dialled: the proxy and stay-local.cjs both turn it into 127.0.0.1.
  const CLUSTER = "192.0.2.1";
  const SOURCES = [CLUSTER, "prometheus.test", "shop.test"];

  async function runWithSources(protocol, useProxy, options = {}) {
    const { key, cert } = certificateFor(CLUSTER);
    const cluster = await serve(() => ({ items: [], metadata: {} }), { key, cert });
    const plain = await serve(() => ({ status: "success", data: { alerts: [], resultType: "vector", result: [] } }));
    const at = ({ url }, host) => url.replace("127.0.0.1", host);
    const access = { server: at(cluster, CLUSTER), "certificate-authority-data": base64(cert) };
    const dir = folderWith({ config: kubeconfig(access, { token: "dummy-cluster-credential" }), dialled: "" });
    const sources = {
      "use-proxy": useProxy,
      kubernetes: { namespaces: ["shop"] },
      prometheus: { url: at(plain, "prometheus.test") },
      probes: { shop: at(plain, "shop.test") },
    };
    const calls = [
      call("kubernetes_events", { namespace: "shop" }),
      call("prometheus_alerts", {}),
      call("probe_endpoint", { name: "shop" }),
    ];
    const { w, run } = await namedWorld(protocol, { policy: { sources }, calls });
    const proxy = await startProxy();
    const env = {
      ...proxy.env,
      KUBECONFIG: join(dir, "config"),
      DIALLED: join(dir, "dialled"),
      NODE_OPTIONS: `--require ${JSON.stringify(join(ROOT, "tests/core/stay-local.cjs"))}`,
    };
    const result = await run({ ...options, env });
    expectPullRequest(w, result);
    expect(result.audit.filter(({ status }) => status === "failed" || status === "denied")).toEqual([]);
    expect(cluster.requests.at(-1).headers.authorization).toBe("Bearer dummy-cluster-credential");
    expect(plain.requests.map(({ path }) => path)).toEqual(expect.arrayContaining(["/", "/api/v1/alerts"]));
    const named = (hosts) => [...new Set(hosts)].filter((host) => host && host !== "127.0.0.1").sort();
    return { w, proxied: named(proxy.hosts), direct: named(readFileSync(env.DIALLED, "utf8").split("\n")) };
  }

  test("reaches GitHub, the model and a job's log through the proxy, and its sources directly", async () => {
    const { proxied, direct } = await runWithSources("http", undefined);
    expect({ proxied, direct }).toEqual({ proxied: NAMES, direct: SOURCES });
  });

  test("with use-proxy dials nothing but the proxy, over https and keyless too", async () => {
    const { w, proxied, direct } = await runWithSources("https", true, KEYLESS);
    expect({ proxied, direct }).toEqual({ proxied: [...NAMES, ...SOURCES].sort(), direct: [] });
    expect(w.network.sent("anthropic")[0].route).toBe("POST /v1/oauth/token");
  });
});

describe("one request", () => {
  async function behind(options = {}) {
    const proxy = await startProxy(options);
    for (const [name, value] of Object.entries({ ...proxy.env, no_proxy: "", NO_PROXY: "" })) vi.stubEnv(name, value);
    onTestFinished(() => void vi.unstubAllEnvs());
    return proxy;
  }
  const get = (url, options = {}) =>
    httpGet(new URL(url), {
      who: "it",
      signal: new AbortController().signal,
      timeoutMs: 60_000,
      useProxy: true,
      ...options,
    });
  const closed = (socket) => socket.readableEnded || once(socket.resume(), "end");

  test("a certificate for the proxy's address is not one for the source's", async () => {
    await behind();
    const { key, cert } = makeCertificate();
    const { url, requests } = await serve(() => ({}), { key, cert });
    await expect(get(url.replace("127.0.0.1", "192.0.2.1"), { tls: { ca: cert } })).rejects.toThrow("does not match");
    expect(requests).toEqual([]);
  });

  test("a refused tunnel is not taken for the source's answer", async () => {
    await behind({ onConnect: (socket) => socket.end("HTTP/1.1 403 Forbidden\r\n\r\n") });
    await expect(get("https://shop.test")).rejects.toThrow("it did not answer: the proxy answered 403");
  });

  test("nor is a demand for the proxy's password", async () => {
    const { env } = await behind();
    vi.stubEnv("http_proxy", env.http_proxy.replace("ana", "eve"));
    await expect(get("http://shop.test")).rejects.toThrow("it did not answer: the proxy answered 407");
  });

  test("a silent proxy is given up on", async () => {
    await behind({ onConnect() {} });
    await expect(get("https://shop.test", { timeoutMs: 100 })).rejects.toThrow("silent for 0.1 s");
  });

  test("a cancelled request lets go of a proxy that has not answered", async () => {
    const cancel = new AbortController();
    const { sockets } = await behind({ onConnect: () => cancel.abort() });
    await expect(get("https://shop.test", { signal: cancel.signal })).rejects.toThrow("did not answer");
    await closed(sockets[0]);
  });

  test("a proxy that hangs up is asked once", async () => {
    const { sockets } = await behind({ onConnect: (socket) => socket.end() });
    await expect(proxiedFetch("https://hangs-up.test")).rejects.toThrow();
    expect(sockets).toHaveLength(1);
  });

  test("a login may be a token with no password", async () => {
    await behind({ login: "dummy-token" });
    const { url } = await serve(() => ({}));
    expect((await proxiedFetch(url.replace("127.0.0.1", "token.test"))).status).toBe(200);
  });
});
