import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);globalThis.__zod_globalConfig??={jitless:true};
import {
  askedToWait,
  retrying
} from "./chunk-SOAELSKS.mjs";
import {
  messageOf
} from "./chunk-JRBLLBN6.mjs";
import {
  Anthropic,
  oidcFederationProvider
} from "./chunk-7GEKEJIU.mjs";

// src/diagnose/anthropic.ts
var MAX_OUTPUT_TOKENS = 16e3;
var TRIES = 4;
function anthropicClient({ credential, baseUrl }, patience, redactor) {
  const settings = { baseURL: baseUrl, logLevel: "off", openTelemetry: false, maxRetries: 0 };
  const waits = { timeout: patience.long, streamIdleTimeout: patience.long };
  if ("apiKey" in credential) return new Anthropic({ ...settings, ...waits, apiKey: credential.apiKey });
  const exchange = oidcFederationProvider({ ...credential, baseURL: baseUrl.replace(/\/+$/, ""), fetch });
  const credentials = async (options) => {
    const access = await exchange(options);
    redactor.remember(access.token);
    return access;
  };
  return new Anthropic({ ...settings, ...waits, credentials });
}
function anthropicModel(access, patience, redactor) {
  const client = anthropicClient(access, patience, redactor);
  async function ask(request, signal) {
    const settings = {
      model: access.model,
      max_tokens: MAX_OUTPUT_TOKENS,
      cache_control: { type: "ephemeral" }
    };
    const { content, stop_reason, usage } = await client.messages.stream({ ...settings, ...request }, { signal }).finalMessage();
    if (!stop_reason) throw new Error("the reply broke off");
    return {
      // The API may send an empty text block, and then refuses to take it back.
      content: content.filter((block) => block.type !== "text" || block.text.trim() !== ""),
      stopReason: stop_reason,
      usage: {
        input: usage.input_tokens ?? 0,
        cacheRead: usage.cache_read_input_tokens ?? 0,
        cacheWrite: usage.cache_creation_input_tokens ?? 0,
        output: usage.output_tokens ?? 0
      }
    };
  }
  return {
    name: access.model,
    // Our own tries, since the SDK's cover neither a fault inside a stream nor an endless Retry-After.
    reply: (request, signal) => retrying(() => ask(request, signal), { tries: TRIES, patience, waitAfter, signal }).catch((error) => {
      throw new Error(explainModelError(error, access.model));
    })
  };
}
function waitAfter(error) {
  if (!(error instanceof Anthropic.APIError) || error.status === void 0) return 0;
  if (error.status < 500 && ![408, 409, 429].includes(error.status)) return null;
  return Number(error.headers?.get("retry-after")) * 1e3 || 0;
}
function explainModelError(error, model) {
  if (!(error instanceof Anthropic.APIError)) return messageOf(error);
  const said = error.error?.error?.message;
  const detail = typeof said === "string" ? `${error.status ?? "in the stream"}: ${said}` : messageOf(error);
  if (error.status === 401 || error.status === 403) return `the credential was refused (${detail}). Replace it`;
  if (error.status === 404) return `${model} is unknown or retired (${detail}). Set "model" to a current one`;
  return `${detail}${askedToWait(waitAfter(error))}`;
}

export {
  anthropicClient,
  anthropicModel,
  explainModelError
};
