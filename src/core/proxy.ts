// Which requests go through a proxy. Node obeys none of these variables by itself.
import type { Agent as HttpAgent } from "node:http";
import type { Dispatcher } from "undici";
import { SettingsError } from "./errors.ts";

const LOOPBACK = /^(?:localhost|.*\.localhost|127(?:\.\d+){3}|\[::1\])$/;

/** The proxy for this address, or null to connect directly. */
export function proxyFor({ protocol, hostname, port }: URL, env: NodeJS.ProcessEnv = process.env): URL | null {
  const read = (name: string): string => (env[name] || env[name.toUpperCase()] || "").trim();
  const name = protocol === "https:" ? "https_proxy" : "http_proxy";
  const given = read(name);
  if (!given || LOOPBACK.test(hostname)) return null;

  const own = [`.${hostname}`, `.${hostname}:${port || (protocol === "https:" ? 443 : 80)}`];
  const exempts = (entry: string): boolean =>
    entry === "*" || own.some((place) => place.endsWith(`.${entry.replace(/^\*?\./, "")}`));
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
  return new URL(address);
}

let dispatcher: Promise<Dispatcher> | undefined;

/** `fetch`, through the proxy where there is one. */
export const proxiedFetch: typeof fetch = async (input, init) => {
  if (!proxyFor(new URL(input instanceof Request ? input.url : input))) return fetch(input, init);
  dispatcher ??= import("undici").then(
    ({ Agent, Pool, ProxyAgent }) =>
      new Agent({
        // Asked for each origin, so a redirect is judged afresh.
        factory(origin) {
          const proxy = proxyFor(new URL(origin));
          return proxy ? new ProxyAgent(proxy.href) : new Pool(origin);
        },
      }),
  );
  return fetch(input, { ...init, dispatcher: await dispatcher } as RequestInit);
};

/** The same for `node:http` and `node:https`, or false to connect directly. */
export async function proxyAgentFor(url: URL): Promise<HttpAgent | false> {
  const proxy = proxyFor(url);
  if (!proxy) return false;
  return url.protocol === "https:"
    ? new (await import("https-proxy-agent")).HttpsProxyAgent(proxy)
    : new (await import("http-proxy-agent")).HttpProxyAgent(proxy);
}
