// The rig's services under `.test` names, as a run behind a proxy meets them.
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer as createPlainServer, request } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { makeCertificate } from "../live/certificate.ts";
import { deployment, openPullRequest, PRODUCTION, propose, readFile } from "../rig/index.ts";
import { call, world } from "../scenarios/support.ts";

export const NAMES = ["github.test", "logs.test", "model.test"];
export const LOG_LINE = "the limit of 128Mi was passed";
export const PROXY_PASSWORD = "dummy-proxy-credential";
export const KEYLESS = {
  idToken: true,
  inputs: { "anthropic-federation-rule-id": "fdrl_test", "anthropic-organization-id": "org-test" },
};

export async function listening(server): Promise<number> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return server.address().port;
}

/** Passes a request on to a port of 127.0.0.1. */
export function relay(incoming, response, port, path, rewrite = (headers) => headers): void {
  const { method, headers } = incoming;
  const onward = request({ host: "127.0.0.1", port, path, method, headers, agent: false }, (reply) =>
    reply.pipe(response.writeHead(reply.statusCode, rewrite(reply.headers))),
  );
  incoming.pipe(onward.on("error", () => response.destroy()));
}

/** A world whose model reads a job's log, makes `calls`, and proposes the fix with a quote from that log. */
export async function namedWorld(protocol: "http" | "https", { policy = undefined, calls = [] } = {}) {
  const findings = propose({ evidence: [{ quote: LOG_LINE, shows: "The job ran out of memory." }] });
  const w = await world({
    policy,
    script: [[readFile(), call("read_job_log", { job_id: 51 }), ...calls], [openPullRequest()], [findings]],
  });
  w.github.state.jobs.push({ id: 51, run_id: 5, name: "smoke", conclusion: "failure" });
  w.github.state.logs[51] = `2026-03-01T02:00:00.0000000Z ${LOG_LINE}\n`;

  const authority = makeCertificate({ name: "authority", isAuthority: true });
  const trusted = join(w.dir, "authority.pem");
  writeFileSync(trusted, authority.cert);
  async function front(host: string, portBehind: () => string, rewrite = undefined): Promise<string> {
    const listener = (incoming, response) => relay(incoming, response, portBehind(), incoming.url, rewrite);
    const { key, cert } = makeCertificate({ host, issuer: authority });
    const server = protocol === "https" ? createSecureServer({ key, cert }, listener) : createPlainServer(listener);
    return `${protocol}://${host}:${await listening(server)}`;
  }

  let logsPort = "";
  const logs = await front("logs.test", () => logsPort);
  const renameLogs = (headers) => {
    if (!headers.location) return headers;
    const { port, pathname, search } = new URL(headers.location);
    logsPort = port;
    return { ...headers, location: logs + pathname + search };
  };
  const github = await front("github.test", () => new URL(w.github.url).port, renameLogs);
  const model = await front("model.test", () => new URL(w.model.url).port);
  const run = ({ env, inputs = {}, ...options }) =>
    w.runAction({
      ...options,
      inputs: { "anthropic-base-url": model, ...inputs },
      env: { GITHUB_API_URL: github, NODE_EXTRA_CA_CERTS: trusted, ...env },
    });
  return { w, run };
}

export function expectPullRequest(w, result): void {
  expect([result.code, result.outputs.outcome], result.stdout + result.stderr).toEqual([0, "proposed"]);
  const [pull] = w.github.state.pulls;
  expect(w.github.remote.read(pull.head, PRODUCTION)).toBe(deployment("production", "512Mi"));
  expect(pull.body).toContain(LOG_LINE);
  expectNoProxyPassword(w, result);
}

export function expectNoProxyPassword(w, { stdout, stderr, summary, audit }): void {
  const received = w.requests.map(({ headers, bytes }) => [headers, bytes.toString()]);
  const shown = stdout.replace(/^::add-mask::.*$/gm, "");
  expect(JSON.stringify([shown, stderr, summary, audit, received])).not.toMatch(
    new RegExp(`${PROXY_PASSWORD}|proxy-authorization`, "i"),
  );
}
