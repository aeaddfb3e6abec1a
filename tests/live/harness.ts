import { once } from "node:events";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer as createPlainServer } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { dirname, join } from "node:path";
import { onTestFinished } from "vitest";
import { stringify } from "yaml";
import { timeoutsFor } from "../../src/core/timeouts.ts";
import { whySwitchedOff } from "../../src/gate/decide.ts";
import { createGate } from "../../src/gate/gate.ts";
import { pathRules } from "../../src/policy/paths.ts";
import { createRedactor } from "../../src/redact/redact.ts";
import { SOURCES } from "../../src/sources/index.ts";
import { openLiveSources } from "../../src/sources/open.ts";
import { parsePolicy } from "../../src/sources/policy.ts";
import { makeFolder } from "../rig/repository.ts";

const LIVE_SOURCES = SOURCES.filter(({ name }) => !["runbooks", "repository"].includes(name));
export const LIVE_TOOLS = LIVE_SOURCES.flatMap(({ tools }) => tools);
export const GITHUB_TOKEN = "dummy-github-credential";
/** Makes a source's silence end a request after 1 s. */
export const SHORT_TIMEOUTS = { limits: { minutes: 0.1 } };

/** The live sources behind the real gate. Nothing comes from this process's environment. */
export function openLive({ policy: settings = {}, env = {}, github = "", isPublic = false, attachments = null } = {}) {
  const policy = parsePolicy(stringify(settings), "policy.yml");
  const remembered = [];
  const inner = createRedactor();
  const redactor = {
    ...inner,
    remember(secret) {
      remembered.push(secret);
      inner.remember(secret);
    },
  };
  const timeouts = { ...timeoutsFor(policy.limits.minutes), backoff: 1 };
  const connection = github ? { apiUrl: github, token: GITHUB_TOKEN, repository: "acme/app", timeouts } : null;
  const live = openLiveSources({ policy, redactor, timeouts, env, github: connection, isPublic, attachments });
  const context = { policy, paths: pathRules(policy), redactor, timeouts, live, now: Date.now };
  const gate = createGate({
    phase: "diagnose",
    rung: "observe",
    toolset: { tools: LIVE_TOOLS, reading: context, planning: context },
    approver: () => ({ refused: "nothing is approved here" }),
    audit: { append: () => ({ seq: 0 }) },
  });
  async function call(name, input = {}, signal = undefined) {
    const answer = await gate({ name, input }, { signal });
    return { ...answer, quotable: answer.passages.map(({ text }) => text).join("\n") };
  }
  const firstLook = (incident) =>
    LIVE_SOURCES.flatMap((source) => source.firstLook?.(incident, context) ?? []).filter(
      ({ name }) =>
        !whySwitchedOff(
          LIVE_TOOLS.find((tool) => tool.name === name),
          { reading: context },
        ),
    );
  return { policy, live, remembered, call, firstLook };
}

/** A loopback server for one test. What `answer` returns is sent as JSON; it may also write the response itself. */
export async function serve(answer, tls = undefined) {
  const requests = [];
  const listener = (incoming, response) => {
    const { pathname: path, searchParams } = new URL(`http://127.0.0.1${incoming.url}`);
    const { method, headers, socket } = incoming;
    const client = socket.getPeerCertificate?.().subject?.CN;
    const request = { method, path, query: Object.fromEntries(searchParams), headers, client };
    requests.push(request);
    const json = answer(request, response);
    if (json && json !== response) response.setHeader("content-type", "application/json").end(JSON.stringify(json));
  };
  const server = tls ? createSecureServer(tls, listener) : createPlainServer(listener);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => server.close().closeAllConnections();
  onTestFinished(close);
  return { url: `http${tls ? "s" : ""}://127.0.0.1:${server.address().port}`, requests, close };
}

export function refuse(response, status, json) {
  response.statusCode = status;
  return json;
}

export function folderWith(files) {
  const dir = makeFolder("live");
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, name)), { recursive: true });
    writeFileSync(join(dir, name), content);
  }
  return dir;
}

export function kubeconfig(cluster, user) {
  return stringify({
    apiVersion: "v1",
    kind: "Config",
    "current-context": "main",
    contexts: [{ name: "main", context: { cluster: "main", user: "main" } }],
    clusters: [{ name: "main", cluster }],
    users: [{ name: "main", user }],
  });
}

export const base64 = (text) => Buffer.from(text).toString("base64");
