// Which requests go through a proxy. Node obeys none of these variables by itself.
import type { Agent as HttpAgent } from "node:http";
import type { Dispatcher } from "undici";
import { SettingsError } from "./errors.ts";

const LOOPBACK = /^(?:(?:.*\.)?localhost\.?|127(?:\.\d+){3}|\[::1\]|\[::ffff:7f\w\w:\w+\])$/;
const TUNNEL_TIMEOUT_MS = 30_000;

/** The proxy for this address, or null to connect directly. */
export function proxyFor({ protocol, hostname, port }: URL, env: NodeJS.ProcessEnv = process.env): URL | null {
  const read = (name: string): string => (env[name] || env[name.toUpperCase()] || "").trim();
  const name = protocol === "https:" ? "https_proxy" : "http_proxy";
  const given = read(name);
  if (!given || LOOPBACK.test(hostname)) return null;

  const own = [`.${hostname}`, `.${hostname}:${port || (protocol === "https:" ? 443 : 80)}`];
  const exempts = (entry: string): boolean =>
    entry === "*" ||
    hostname === `[${entry}]` ||
    own.some((place) => place.endsWith(`.${entry.replace(/^\*?\./, "")}`));
  if (
    read("no_proxy")
      .toLowerCase()
      .split(/[\s,]+/)
      .filter(Boolean)
      .some(exempts)
  )
    return null;

  const address = given.includes("://") ? given : `http://${given}`;
  // The value may hold a password, so it is not repeated.
  if (!/^https?:/i.test(address) || !URL.canParse(address))
    throw new SettingsError(`${name} is not an http:// or https:// address.`);
  const proxy = new URL(address);
  try {
    loginOf(proxy);
  } catch {
    throw new SettingsError(`${name} has a stray % in its user name or password. Write it as %25.`);
  }
  return proxy;
}

function loginOf({ username, password }: URL): string | undefined {
  if (!username && !password) return undefined;
  return `Basic ${Buffer.from(decodeURIComponent(`${username}:${password}`)).toString("base64")}`;
}

let dispatcher: Promise<Dispatcher> | undefined;

/** `fetch`, through the proxy where there is one. */
export const proxiedFetch: typeof fetch = async (input, init) => {
  if (!proxyFor(new URL(input instanceof Request ? input.url : input))) return fetch(input, init);
  dispatcher ??= openDispatcher();
  return fetch(input, { ...init, dispatcher: await dispatcher } as RequestInit);
};

async function openDispatcher(): Promise<Dispatcher> {
  // In the bundle, a CommonJS library that is loaded on first use has a default export and no other.
  const { Agent, Pool, ProxyAgent } = (await import("undici")).default;

  function clientFactory(origin: URL, options: object): Dispatcher {
    const pool = new Pool(origin, { ...options, headersTimeout: TUNNEL_TIMEOUT_MS });
    const ask = pool.connect.bind(pool);
    async function connect(request: Dispatcher.ConnectOptions): Promise<Dispatcher.ConnectData> {
      // On an error of its own kind undici asks again at once, and for ever.
      const tunnel = await ask(request).catch((cause: unknown) => {
        throw new Error("the proxy did not answer", { cause });
      });
      if (tunnel.statusCode === 200) return tunnel;
      tunnel.socket.on("error", () => {}).destroy();
      throw new Error(`the proxy answered ${tunnel.statusCode}`);
    }
    return Object.assign(pool, { connect });
  }

  return new Agent({
    // Asked for each origin, so a redirect is judged afresh.
    factory(origin) {
      const proxy = proxyFor(new URL(origin));
      return proxy ? new ProxyAgent({ uri: proxy.href, token: loginOf(proxy), clientFactory }) : new Pool(origin);
    },
  });
}

/** The same for `node:http` and `node:https`, or false to connect directly. `signal` drops the proxy's connection. */
export async function proxyAgentFor(url: URL, signal: AbortSignal): Promise<HttpAgent | false> {
  const proxy = proxyFor(url);
  if (!proxy) return false;
  return url.protocol === "https:"
    ? new (await import("https-proxy-agent")).default.HttpsProxyAgent(proxy, { signal })
    : new (await import("http-proxy-agent")).default.HttpProxyAgent(proxy, { signal });
}
