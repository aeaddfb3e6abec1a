import Anthropic from "@anthropic-ai/sdk";
import { oidcFederationProvider } from "@anthropic-ai/sdk/lib/credentials/oidc-federation";
import { messageOf } from "../core/errors.ts";
import type { ModelAccess } from "../core/model-access.ts";
import { askedToWait, type Patience, retrying } from "../core/patience.ts";
import type { Redactor } from "../text/redact.ts";
import type { Model, ModelReply, ModelRequest } from "./model.ts";

/** Thinking counts toward this, and cannot be turned off. */
const MAX_OUTPUT_TOKENS = 16_000;
const TRIES = 4;

export function anthropicClient(
  { credential, baseUrl }: ModelAccess,
  patience: Patience,
  redactor: Redactor,
): Anthropic {
  // Each is given outright, or the SDK would look for it in the environment and on disk.
  const settings = { baseURL: baseUrl, logLevel: "off", openTelemetry: false, maxRetries: 0 } as const;
  const waits = { timeout: patience.long, streamIdleTimeout: patience.long };
  if ("apiKey" in credential) return new Anthropic({ ...settings, ...waits, apiKey: credential.apiKey });

  const exchange = oidcFederationProvider({ ...credential, baseURL: baseUrl.replace(/\/+$/, ""), fetch });
  const credentials: typeof exchange = async (options) => {
    const access = await exchange(options);
    redactor.remember(access.token);
    return access;
  };
  return new Anthropic({ ...settings, ...waits, credentials });
}

export function anthropicModel(access: ModelAccess, patience: Patience, redactor: Redactor): Model {
  const client = anthropicClient(access, patience, redactor);

  async function ask(request: ModelRequest, signal: AbortSignal): Promise<ModelReply> {
    const settings = {
      model: access.model,
      max_tokens: MAX_OUTPUT_TOKENS,
      cache_control: { type: "ephemeral" as const },
    };
    const { content, stop_reason, usage } = await client.messages
      .stream({ ...settings, ...request }, { signal })
      .finalMessage();
    if (!stop_reason) throw new Error("the reply broke off");
    return {
      // The API may send an empty text block, and then refuses to take it back.
      content: content.filter((block) => block.type !== "text" || block.text.trim() !== ""),
      stopReason: stop_reason,
      usage: {
        input: usage.input_tokens ?? 0,
        cacheRead: usage.cache_read_input_tokens ?? 0,
        cacheWrite: usage.cache_creation_input_tokens ?? 0,
        output: usage.output_tokens ?? 0,
      },
    };
  }

  return {
    name: access.model,
    // Our own tries, since the SDK's cover neither a fault inside a stream nor an endless Retry-After.
    reply: (request, signal) =>
      retrying(() => ask(request, signal), { tries: TRIES, patience, waitAfter, signal }).catch((error: unknown) => {
        throw new Error(explainModelError(error, access.model));
      }),
  };
}

function waitAfter(error: unknown): number | null {
  if (!(error instanceof Anthropic.APIError) || error.status === undefined) return 0;
  if (error.status < 500 && ![408, 409, 429].includes(error.status)) return null;
  return Number(error.headers?.get("retry-after")) * 1000 || 0;
}

export function explainModelError(error: unknown, model: string): string {
  if (error instanceof Error && error.cause instanceof SyntaxError) return "the reply was malformed";
  if (!(error instanceof Anthropic.APIError)) return messageOf(error);
  const said = (error.error as { error?: { message?: unknown } } | undefined)?.error?.message;
  const detail = typeof said === "string" ? `${error.status ?? "in the stream"}: ${said}` : messageOf(error);
  if (error.status === 401 || error.status === 403) return `the credential was refused (${detail}). Replace it`;
  if (error.status === 404) return `${model} is unknown or retired (${detail}). Set "model" to a current one`;
  return `${detail}${askedToWait(waitAfter(error))}`;
}
