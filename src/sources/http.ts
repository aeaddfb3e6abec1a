import { type ClientRequest, get as getPlain, type IncomingMessage } from "node:http";
import { get as getSecure } from "node:https";
import { type ConnectionOptions, checkServerIdentity } from "node:tls";
import { urlToHttpOptions } from "node:url";
import * as z from "zod";
import { clip } from "../core/clip.ts";
import { messageOf, SourceError } from "../core/errors.ts";
import { proxyAgentFor } from "../core/proxy.ts";
import { VERSION } from "../core/version.ts";
import type { Redactor } from "../redact/redact.ts";
import type { RequestHeaders } from "./headers.ts";

export type Tls = Pick<
  ConnectionOptions,
  "ca" | "allowPartialTrustChain" | "cert" | "key" | "servername" | "rejectUnauthorized"
>;

export interface GetOptions {
  /** Who is asked, as errors name it. A URL may hold a credential, so no error repeats one. */
  who: string;
  signal: AbortSignal;
  /** The longest silence, before the reply or within it. */
  timeoutMs: number;
  useProxy: boolean;
  token?: string | undefined;
  headers?: RequestHeaders;
  tls?: Tls;
}

export interface Complaint {
  reason: string;
  /** An API explains itself in JSON. Any other body may be a proxy's, which has not judged the request. */
  isJson: boolean;
}

export class TooLarge extends SourceError {}
export class NoReply extends SourceError {}

const MAX_ERROR_BYTES = 64_000;
const MAX_REASON_CHARS = 400;
const withMessage = z.object({ message: z.string().min(1) }).transform(({ message }) => message);
const complaintSchema = z.union([
  withMessage,
  z.object({ error: z.union([z.string().min(1), withMessage]) }).transform(({ error }) => error),
]);

/** No segment can reach another path, and no value can add a parameter. */
export function urlFor(base: string, segments: string[], query: Record<string, string | undefined> = {}): URL {
  if (segments.some((segment) => /^\.{0,2}$/.test(segment))) throw new Error("a path segment is empty or only dots");
  const url = new URL(base);
  url.pathname = [url.pathname.replace(/\/+$/, ""), ...segments.map(encodeURIComponent)].join("/");
  for (const [name, value] of Object.entries(query)) if (value !== undefined) url.searchParams.set(name, value);
  return url;
}

/** The only request that a cluster, Prometheus, a probe or a log's host ever gets. It follows no redirect. */
export async function httpGet(url: URL, options: GetOptions): Promise<IncomingMessage> {
  const { who, signal, timeoutMs, token, tls } = options;
  const headers = {
    "user-agent": `runbook-gate/${VERSION}`,
    ...(token ? { authorization: `Bearer ${token}` } : {}),
    ...options.headers,
  };
  const get = url.protocol === "https:" ? getSecure : getPlain;
  const tunnel = new AbortController();
  const agent = options.useProxy && (await proxyAgentFor(url, tunnel.signal));
  // Inside a tunnel, Node would check a certificate for an IP address against the proxy's name.
  const name = tls?.servername || urlToHttpOptions(url).hostname || "";
  const identity: ConnectionOptions = {
    checkServerIdentity: (_, certificate) => checkServerIdentity(name, certificate),
  };
  return new Promise((resolve, reject) => {
    const fail = (why: string | undefined): void => {
      reject(new NoReply("failed", `${who} did not answer: ${why}`));
      tunnel.abort();
    };
    let response: IncomingMessage | undefined;
    const request = get(url, { ...tls, ...identity, headers, signal, agent, timeout: timeoutMs }, (incoming) => {
      response = incoming;
      if (agent && incoming.statusCode === 407) fail("the proxy answered 407");
      else resolve(incoming);
    });
    request.on("timeout", () => (response ?? request).destroy(new Error(`silent for ${timeoutMs / 1000} s`)));
    request.on("error", (error: NodeJS.ErrnoException) => fail(messageOf(error) || error.code));
    if (agent) watchProxy(request, options, fail);
  });
}

/** Until a proxy has given it a socket, a request heeds neither its time-out nor its signal. */
function watchProxy(request: ClientRequest, { signal, timeoutMs }: GetOptions, fail: (why: string) => void): void {
  const timer = setTimeout(fail, timeoutMs, `the proxy was silent for ${timeoutMs / 1000} s`);
  const cancel = (): void => fail(messageOf(signal.reason));
  const stop = (): void => {
    clearTimeout(timer);
    signal.removeEventListener("abort", cancel);
  };
  signal.addEventListener("abort", cancel);
  if (signal.aborted) cancel();
  request.once("socket", stop).once("error", stop);
  // The agent would pass a refusal on as the server's own reply.
  request.once("proxyConnect", ({ statusCode }: { statusCode: number }) => {
    if (statusCode !== 200) fail(`the proxy answered ${statusCode}`);
  });
}

export async function readJson<T>(
  response: IncomingMessage,
  schema: z.ZodType<T>,
  who: string,
  maxBytes: number,
): Promise<T> {
  const { text, isWhole } = await readStart(response, who, maxBytes);
  if (!isWhole) throw new TooLarge("failed", `${who} sent more than the limit of ${maxBytes / 1e6} MB`);
  const parsed = schema.safeParse(jsonOf(text));
  if (!parsed.success) throw new SourceError("failed", `${who} sent a reply that is not its API's. Check the URL.`);
  return parsed.data;
}

/** Why a request failed, redacted and on one short line. */
export async function complaintOf(response: IncomingMessage, redactor: Redactor): Promise<Complaint> {
  const body = await readStart(response, "", MAX_ERROR_BYTES).then(
    ({ text }) => text,
    () => "",
  );
  const said = complaintSchema.safeParse(jsonOf(body)).data;
  const reason = said ?? (readableIn(body).trim() || response.headers["www-authenticate"] || "");
  // Redacted first, since half of a secret is not recognised.
  const line = redactor.redact(reason).replace(/[\s\p{Cc}]+/gu, " ");
  return { reason: clip(line.trim(), MAX_REASON_CHARS), isJson: said !== undefined };
}

/** Plain text as it is, the title of a proxy's page, and nothing of a binary body. */
function readableIn(body: string): string {
  if (body.includes("\0")) return "";
  return /^\s*</.test(body) ? (/<title>([^<]*)</i.exec(body)?.[1] ?? "") : body;
}

export function statusError(who: string, status: number, complaint: string): SourceError {
  const reason = status >= 300 && status < 400 ? "a redirect, which is not followed" : complaint;
  const message = `${who} answered ${status}${reason ? `: ${reason}` : ""}`;
  return new SourceError(status === 401 || status === 403 ? "denied" : "failed", message);
}

export function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // The parser's message would repeat a piece of the text, unredacted.
    return undefined;
  }
}

async function readStart(
  response: IncomingMessage,
  who: string,
  maxBytes: number,
): Promise<{ text: string; isWhole: boolean }> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  try {
    for await (const chunk of response) {
      bytes += chunk.length;
      chunks.push(chunk);
      if (bytes > maxBytes) break;
    }
  } catch (error) {
    throw new NoReply("failed", `${who} broke off its reply: ${messageOf(error)}`);
  }
  return { text: Buffer.concat(chunks).toString(), isWhole: bytes <= maxBytes };
}
