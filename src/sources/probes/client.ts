import { isIP } from "node:net";
import { connect, TLSSocket } from "node:tls";
import { urlToHttpOptions } from "node:url";
import { messageOf, Refusal } from "../../core/errors.ts";
import { proxyFor } from "../../core/proxy.ts";
import { httpGet } from "../http.ts";

export interface Probed {
  /** An endpoint that is down is a finding, not a fault of the source. */
  reply: { status: number } | { failure: string };
  milliseconds: number;
  certificateExpires: Date | null;
}

export interface Probes {
  probe(name: string, signal: AbortSignal): Promise<Probed>;
}

export function openProbes(urls: Record<string, string>, timeoutMs: number, useProxy: boolean): Probes {
  return {
    async probe(name, signal) {
      if (!Object.hasOwn(urls, name)) throw new Refusal(`${name} is not listed under sources.probes`);
      const url = new URL(urls[name] ?? "");
      const started = performance.now();
      const elapsed = (): number => Math.round(performance.now() - started);
      try {
        const response = await httpGet(url, { who: "it", signal, timeoutMs, useProxy });
        const certificateExpires = response.socket instanceof TLSSocket ? expiryOf(response.socket) : null;
        response.destroy();
        return { reply: { status: response.statusCode ?? 0 }, milliseconds: elapsed(), certificateExpires };
      } catch (error) {
        signal.throwIfAborted();
        const failure = messageOf(error);
        const milliseconds = elapsed();
        const isDirect = !useProxy || !proxyFor(url);
        const certificateExpires =
          isDirect && /certificate/i.test(failure) ? await expiryOfUntrusted(url, timeoutMs) : null;
        return { reply: { failure }, milliseconds, certificateExpires };
      }
    },
  };
}

/** Only a handshake: the URL's path and credentials never go to a server that failed verification. */
function expiryOfUntrusted(url: URL, timeout: number): Promise<Date | null> {
  const host = urlToHttpOptions(url).hostname ?? "";
  const options = { host, port: Number(url.port) || 443, servername: isIP(host) ? undefined : host, timeout };
  return new Promise((resolve) => {
    const socket = connect({ ...options, rejectUnauthorized: false });
    const finish = (expiry: Date | null): void => {
      socket.destroy();
      resolve(expiry);
    };
    socket.on("secureConnect", () => finish(expiryOf(socket)));
    socket.on("timeout", () => finish(null)).on("error", () => finish(null));
  });
}

function expiryOf(socket: TLSSocket): Date | null {
  const expiry = new Date(socket.getPeerCertificate()?.valid_to);
  return Number.isNaN(expiry.getTime()) ? null : expiry;
}
