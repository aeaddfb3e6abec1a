import { chmodSync, existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { stringify } from "yaml";
import { makeCertificate } from "./certificate.ts";
import { base64, folderWith, GITHUB_TOKEN, kubeconfig, openLive, refuse, serve } from "./harness.ts";

const TOKEN = "dummy-cluster-credential";
const policy = { sources: { kubernetes: { namespaces: ["shop"] } } };
const identity = makeCertificate();
const client = makeCertificate({ name: "reader" });
const NO_ITEMS = () => ({ items: [], metadata: {} });

async function connect({
  cluster = {},
  user = { token: TOKEN },
  files = {},
  tls = identity,
  answer = NO_ITEMS,
  ...rest
}) {
  const server = await serve(answer, { ...tls, requestCert: true, rejectUnauthorized: false });
  const place = { server: server.url, "certificate-authority-data": base64(tls.cert), ...cluster };
  const dir = folderWith({ config: kubeconfig(place, user), ...files });
  const opened = openLive({ policy, ...rest, env: { ...rest.env, KUBECONFIG: join(dir, "config") } });
  const events = (signal) => opened.call("kubernetes_events", { namespace: "shop" }, signal);
  return { ...opened, ...server, dir, events };
}

describe("connecting", () => {
  test("by token, which is remembered before any request", async () => {
    const { events, requests, remembered } = await connect({});
    expect(remembered).toContain(TOKEN);
    expect((await events()).status).toBe("empty");
    expect(requests[0].headers.authorization).toBe(`Bearer ${TOKEN}`);
  });

  test("by files whose paths are relative to the kubeconfig", async () => {
    const { events, requests, remembered } = await connect({
      cluster: { "certificate-authority-data": undefined, "certificate-authority": "pki/ca" },
      user: { tokenFile: "token", "client-certificate": "pki/cert", "client-key": "./pki/key" },
      files: { "pki/ca": identity.cert, "pki/cert": client.cert, "pki/key": client.key, token: `${TOKEN}\r\n` },
    });
    await events();
    expect(requests[0]).toMatchObject({ client: "reader", headers: { authorization: `Bearer ${TOKEN}` } });
    expect(remembered).toEqual(expect.arrayContaining([TOKEN, client.key]));
  });

  test("by an embedded client certificate", async () => {
    const user = { "client-certificate-data": base64(client.cert), "client-key-data": base64(client.key) };
    const { events, requests, remembered } = await connect({ user });
    await events();
    expect(requests[0].client).toBe("reader");
    expect(remembered).toEqual(expect.arrayContaining([client.key, base64(client.key)]));
  });

  test.each([
    [{}, "failed"],
    [{ "tls-server-name": "cluster.test" }, "empty"],
    [{ "tls-server-name": "cluster.test", "certificate-authority-data": base64(identity.cert) }, "failed"],
    [{ "insecure-skip-tls-verify": true }, "empty"],
  ])("verifies the server (case %#)", async (cluster, status) => {
    const { events, requests } = await connect({ cluster, tls: makeCertificate({ host: "cluster.test" }) });
    expect((await events()).status).toBe(status);
    expect(requests).toHaveLength(status === "failed" ? 0 : 1);
  });

  test("merges a list: the first to set a name wins, and a server may have a path", async () => {
    const { url, requests } = await serve(NO_ITEMS, identity);
    const first = { "current-context": "main", users: [{ name: "main", user: { tokenFile: "token" } }] };
    const cluster = { server: `${url}/k8s/clusters/c-1/`, "certificate-authority": "ca" };
    const dir = folderWith({
      "a/config": `\uFEFF${stringify(first).replaceAll("\n", "\r\n")}`,
      "a/token": TOKEN,
      "b/config": kubeconfig(cluster, { token: "dummy-other-credential" }),
      "b/ca": identity.cert,
    });
    const KUBECONFIG = [join(dir, "gone"), "", join(dir, "a/config"), join(dir, "b/config")].join(delimiter);
    const { call, remembered } = openLive({ policy, env: { KUBECONFIG } });
    await call("kubernetes_events", { namespace: "shop" });
    expect(requests[0].path).toBe("/k8s/clusters/c-1/api/v1/namespaces/shop/events");
    expect(requests[0].headers.authorization).toBe(`Bearer ${TOKEN}`);
    expect(remembered).toContain("dummy-other-credential");
  });

  test("sends no credential over plain HTTP", async () => {
    const plain = await serve(NO_ITEMS);
    await (await connect({ cluster: { server: plain.url } })).events();
    expect(plain.requests[0].headers.authorization).toBeUndefined();
  });

  test("a server that repeats the token does not get it shown", async () => {
    const answer = (_, response) => refuse(response, 401, { message: `${"x ".repeat(190)}saw ${TOKEN}` });
    const { status, text } = await (await connect({ answer })).events();
    expect(status).toBe("denied");
    expect(text).not.toContain("dummy-cl");
  });
});

describe("a kubeconfig that cannot be used", () => {
  const server = "https://127.0.0.1:1";
  test.each([
    [`users: [{token: ${TOKEN}`, "is not a kubeconfig"],
    ["", "no current context"],
    [kubeconfig({ server }, { tokenFile: "gone" }), "names as tokenFile cannot be read"],
    [kubeconfig({ server }, { token: TOKEN, as: "viewer" }), "uses as, which is not supported"],
    [kubeconfig({ server, "proxy-url": server }, {}), "uses proxy-url"],
    [kubeconfig({ server: "127.0.0.1" }, {}), "not a URL"],
  ])("is named, and none of it is repeated (case %#)", (config, words) => {
    const { live } = openLive({ policy, env: { KUBECONFIG: join(folderWith({ config }), "config") } });
    expect(live.clients.kubernetes).toBeUndefined();
    expect(live.unavailable).toEqual([expect.stringContaining(words)]);
    expect(live.unavailable[0]).not.toContain(TOKEN);
  });

  test("nor is YAML in place of a path", () => {
    const { live } = openLive({ policy, env: { KUBECONFIG: kubeconfig({ server }, { token: TOKEN }) } });
    expect(live.unavailable).toEqual([
      "Kubernetes could not be used: KUBECONFIG names no readable file. Set it to a path, not to YAML.",
    ]);
  });
});

describe("an exec plugin", () => {
  async function withPlugin(body, options = {}) {
    const record = `require("fs").appendFileSync(__dirname + "/runs", JSON.stringify({ env: process.env, argv: process.argv.slice(2), pid: process.pid }) + "\\n");`;
    const exec = {
      apiVersion: "client.authentication.k8s.io/v1",
      command: "./plugin.cjs",
      args: ["$HOME; two words"],
      env: [{ name: "PROFILE", value: "reader" }],
      provideClusterInfo: true,
    };
    const files = { "plugin.cjs": `#!${process.execPath}\n${record}\n${body}` };
    const connected = await connect({ user: { exec }, files, ...options });
    chmodSync(join(connected.dir, "plugin.cjs"), 0o755);
    const path = join(connected.dir, "runs");
    const runs = () => (existsSync(path) ? readFileSync(path, "utf8").trim().split("\n").map(JSON.parse) : []);
    return { ...connected, runs };
  }
  const prints = (status) => `console.log(${JSON.stringify(JSON.stringify({ kind: "ExecCredential", status }))})`;

  test("runs once, with no shell and none of the run's credentials", async () => {
    const env = {
      "INPUT_ANTHROPIC-API-KEY": "dummy-model-credential",
      INPUT_RUNG: "observe",
      ANTHROPIC_API_KEY: "dummy-model-credential-2",
      ACTIONS_ID_TOKEN_REQUEST_TOKEN: "dummy-runner-credential",
      GITHUB_ENV: "/dummy",
      COPY_OF_KEY: "dummy-model-credential",
      REMOTE: `https://x:${GITHUB_TOKEN}@127.0.0.1`,
      AWS_REGION: "eu-west-1",
    };
    const plugin = await withPlugin(prints({ token: TOKEN }), { env, github: "http://127.0.0.1:1" });
    expect(plugin.runs()).toEqual([]);
    await Promise.all([plugin.events(), plugin.events()]);
    await plugin.events();
    const [run, ...others] = plugin.runs();
    expect(others).toEqual([]);
    expect(run.argv).toEqual(["$HOME; two words"]);
    const names = Object.keys(run.env).filter((name) => name !== "NODE_V8_COVERAGE");
    expect(names.sort()).toEqual(["AWS_REGION", "KUBECONFIG", "KUBERNETES_EXEC_INFO", "PROFILE"]);
    expect(JSON.parse(run.env.KUBERNETES_EXEC_INFO).spec).toMatchObject({
      interactive: false,
      cluster: { server: plugin.url },
    });
    expect(plugin.requests.map(({ headers }) => headers.authorization)).toEqual(Array(3).fill(`Bearer ${TOKEN}`));
    expect(plugin.remembered).toContain(TOKEN);
  });

  test("may give a certificate, and runs again once that has expired", async () => {
    const status = {
      clientCertificateData: client.cert,
      clientKeyData: client.key,
      expirationTimestamp: "2020-01-01T00:00:00Z",
    };
    const { events, runs, requests, remembered } = await withPlugin(prints(status));
    await events();
    await events();
    expect(runs()).toHaveLength(2);
    expect(requests[1].client).toBe("reader");
    expect(remembered).toContain(client.key);
  });

  test.each([
    [`console.error("${TOKEN}"); process.exit(3)`, "failed (exit code 3)"],
    [`console.log("${TOKEN}")`, "printed no ExecCredential"],
  ])("that fails has none of its output shown (case %#)", async (body, words) => {
    const { status, text } = await (await withPlugin(body)).events();
    expect(status).toBe("failed");
    expect(text).toContain(`plugin.cjs ${words}`);
    expect(text).not.toContain(TOKEN);
  });

  test("that hangs is ended with the call", async () => {
    const { events, runs } = await withPlugin("setTimeout(() => {}, 60_000)");
    const deadline = new AbortController();
    const answer = events(deadline.signal);
    await vi.waitFor(() => expect(runs()).toHaveLength(1), 30_000);
    deadline.abort(new Error("out of time"));
    expect((await answer).status).toBe("failed");
    await vi.waitFor(() => expect(() => process.kill(runs()[0].pid, 0)).toThrow(), 30_000);
  });
});
