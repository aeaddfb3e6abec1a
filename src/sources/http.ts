import { get as getPlain, type IncomingMessage } from "node:http";
import { get as getSecure } from "node:https";
import type { ConnectionOptions } from "node:tls";
import * as z from "zod";
import { messageOf, SourceError } from "../core/errors.ts";
import { VERSION } from "../core/version.ts";
import { clip } from "../text/clip.ts";
import type { Redactor } from "../text/redact.ts";

export type Tls = Pick<
  ConnectionOptions,
  "ca" | "allowPartialTrustChain" | "cert" | "key" | "servername" | "rejectUnauthorized"
>;

export interface GetOptions {
  /** Who is asked, as errors name it. A URL may hold a credential, so no error repeats one. */
  who: string;
  signal: AbortSignal;
  /** The longest silence, before the reply or within it. */
  patienceMs: number;
  token?: string | undefined;
  tls?: Tls;
}

export class TooLarge extends SourceError {}

const MAX_ERROR_BYTES = 64_000;
const complaintSchema = z.union([z.object({ message: z.string() }), z.object({ error: z.string() })]);

/** No segment can reach another path, and no value can add a parameter. */
export function urlFor(base: string, segments: string[], query: Record<string, string | undefined> = {}): URL {
  if (segments.some((segment) => /^\.{0,2}$/.test(segment))) throw new Error("a path segment is empty or only dots");
  const url = new URL(base);
  url.pathname = [url.pathname.replace(/\/+$/, ""), ...segments.map(encodeURIComponent)].join("/");
  for (const [name, value] of Object.entries(query)) if (value !== undefined) url.searchParams.set(name, value);
  return url;
}

/** The only request that a cluster, Prometheus, a probe or a log's host ever gets. It follows no redirect. */
export function httpGet(url: URL, { who, signal, patienceMs, token, tls }: GetOptions): Promise<IncomingMessage> {
  const headers = { "user-agent": `runbook-gate/${VERSION}`, ...(token ? { authorization: `Bearer ${token}` } : {}) };
  const get = url.protocol === "https:" ? getSecure : getPlain;
  return new Promise((resolve, reject) => {
    let response: IncomingMessage | undefined;
    const request = get(url, { ...tls, headers, signal, agent: false, timeout: patienceMs }, (incoming) => {
      response = incoming;
      resolve(incoming);
    });
    request.on("timeout", () => (response ?? request).destroy(new Error(`silent for ${patienceMs / 1000} s`)));
    request.on("error", (error: NodeJS.ErrnoException) => {
      reject(new SourceError("failed", `${who} did not answer: ${messageOf(error) || error.code}`));
    });
  });
}

export async function readJson<T>(
  response: IncomingMessage,
  schema: z.ZodType<T>,
  who: string,
  maxBytes: number,
): Promise<T> {
  const text = await readText(response, who, maxBytes);
  const parsed = schema.safeParse(jsonOf(text));
  if (!parsed.success) throw new SourceError("failed", `${who} sent a reply that is not its API's. Check the URL.`);
  return parsed.data;
}

/** The reason in an API's JSON error. Any other body is a proxy's page, and is left out. */
export async function complaintOf(response: IncomingMessage, redactor: Redactor): Promise<string> {
  const text = await readText(response, "", MAX_ERROR_BYTES).catch(() => "");
  const said = complaintSchema.safeParse(jsonOf(text)).data;
  return said ? clip(redactor.redact("message" in said ? said.message : said.error), 400) : "";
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

async function readText(response: IncomingMessage, who: string, maxBytes: number): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  try {
    for await (const chunk of response) {
      bytes += chunk.length;
      if (bytes > maxBytes) break;
      chunks.push(chunk);
    }
  } catch (error) {
    throw new SourceError("failed", `${who} broke off its reply: ${messageOf(error)}`);
  }
  if (bytes > maxBytes) throw new TooLarge("failed", `${who} sent more than the limit of ${maxBytes / 1e6} MB`);
  return Buffer.concat(chunks).toString();
}
