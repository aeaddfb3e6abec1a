// Debian's tinyproxy. It alone can resolve the services' names, so nothing reaches them around it.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import {
  expectNoProxyPassword,
  expectPullRequest,
  KEYLESS,
  NAMES,
  namedWorld,
  PROXY_PASSWORD,
} from "../core/proxied.ts";
import { folderWith } from "../live/harness.ts";

async function freePort(): Promise<number> {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function startTinyproxy(...settings: string[]) {
  const port = await freePort();
  const dir = folderWith({
    hosts: `127.0.0.1 localhost ${NAMES.join(" ")}\n`,
    config: [`Port ${port}`, "Listen 127.0.0.1", "LogLevel Info", 'LogFile "log"', ...settings, ""].join("\n"),
    log: "",
  });
  // The hosts file is replaced in a mount namespace that only the proxy is in.
  const script = "mount --bind hosts /etc/hosts && exec tinyproxy -d -c config";
  const child = spawn("unshare", ["--mount", "--propagation", "private", "sh", "-c", script], {
    cwd: dir,
    env: { PATH: process.env.PATH },
    stdio: ["ignore", "ignore", "inherit"],
  });
  const exited = once(child, "exit");
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await exited;
  });
  const log = () => readFileSync(join(dir, "log"), "utf8");
  await vi.waitFor(() => expect(log()).toContain("Accepting connections"), { timeout: 60_000 });
  const reached = () => {
    const hosts = Array.from(log().matchAll(/Established connection to host "(.*?\.test)"/g), ([, host]) => host);
    return [...new Set(hosts)].sort();
  };
  return { address: `127.0.0.1:${port}`, log, reached };
}

/** The rig starts the Action with `process.execPath`. */
function useNode(path: string): void {
  const own = process.execPath;
  process.execPath = path;
  onTestFinished(() => {
    process.execPath = own;
  });
}

const nodes = [process.execPath, "node"].map((command) => {
  const [version, path] = JSON.parse(
    execFileSync(command, ["-p", "JSON.stringify([process.version, process.execPath])"]),
  );
  return { version, path };
});

test("the rig's Node is 24", () => expect(nodes[1].version).toMatch(/^v24\./));

describe.each(nodes)("on Node $version", ({ path }) => {
  test("a labelled issue becomes a pull request that quotes a job's log", async () => {
    useNode(path);
    const proxy = await startTinyproxy();
    const { w, run } = await namedWorld("http");
    expectPullRequest(w, await run({ env: { http_proxy: `http://${proxy.address}` } }));
    expect(proxy.reached()).toEqual(NAMES);
    expect(proxy.log()).toMatch(/GET http:\/\/logs\.test:\d+\/logs\/51/);
  });

  test("so it does over https, keyless, and with a password for the proxy", async () => {
    useNode(path);
    const proxy = await startTinyproxy(`BasicAuth ana ${PROXY_PASSWORD}`);
    const { w, run } = await namedWorld("https");
    const env = { https_proxy: `http://ana:${PROXY_PASSWORD}@${proxy.address}` };
    expectPullRequest(w, await run({ ...KEYLESS, env }));
    expect(proxy.reached()).toEqual(NAMES);
    expect(proxy.log()).toMatch(/CONNECT logs\.test:\d+/);
    expect(proxy.log()).not.toMatch(/\/repos\/|\/logs\/|\/v1\//);
    expect(w.network.sent("anthropic")[0].route).toBe("POST /v1/oauth/token");
  });

  test("a wrong password fails the run, which names the proxy and not the password", async () => {
    useNode(path);
    const proxy = await startTinyproxy("BasicAuth ana another");
    const { w, run } = await namedWorld("https");
    const result = await run({ env: { https_proxy: `http://ana:${PROXY_PASSWORD}@${proxy.address}` } });
    expect([result.code, result.stdout]).toEqual([1, expect.stringMatching(/::error.*proxy.*40[17]/i)]);
    expect([proxy.reached(), w.network.sent("github")]).toEqual([[], []]);
    expectNoProxyPassword(w, result);
  });
});
