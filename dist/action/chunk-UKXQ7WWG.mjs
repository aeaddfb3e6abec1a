import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import {
  Anthropic,
  oidcFederationProvider
} from "./chunk-4XGV6SHR.mjs";
import {
  askedToWait,
  proxiedFetch,
  retrying
} from "./chunk-CCV35TVS.mjs";
import {
  clip,
  messageOf
} from "./chunk-FIC7CSUZ.mjs";

// src/agent/model-errors.ts
function apiErrorText(error) {
  const said = error.error?.error?.message;
  return clip(typeof said === "string" ? `${error.status ?? "in the stream"}: ${said}` : messageOf(error), 400);
}
function settingsFault(error, { model, baseUrl }) {
  if (!(error instanceof Anthropic.APIError) || (error.status ?? 500) >= 500) return null;
  const said = apiErrorText(error);
  const fault = (cause, fix, setting = "credential") => ({
    setting,
    cause: `${cause} (${said})`,
    fix
  });
  if (error.status !== 429 && /workspace[-_ ]id|scoped to a workspace/i.test(said)) {
    return fault(
      "the request named no workspace that the key may use",
      "Set anthropic-workspace-id (in the CLI, ANTHROPIC_WORKSPACE_ID)"
    );
  }
  if (error.status === 401) return fault("the credential was refused", "Replace it");
  if (error.status === 403) {
    return fault(
      "the request was forbidden",
      "Check what the organization allows: this runner's IP address and region, the model, and the credential's rights"
    );
  }
  if (error.status !== 404 && error.status !== 405) return null;
  if (/\/v1(\/messages)?\/*$/.test(baseUrl)) {
    return fault(
      "the base URL has /v1, which the client adds again",
      "Remove /v1 and what follows it from the base URL"
    );
  }
  return said.includes(model) ? fault(`${model} is unknown or retired`, 'Set "model" to a current one', "model") : fault(
    "the API was not found at the base URL",
    "Check anthropic-base-url (in the CLI, ANTHROPIC_BASE_URL)",
    "route"
  );
}

// src/agent/anthropic.ts
var MAX_OUTPUT_TOKENS = 16e3;
function anthropicClient({ credential, baseUrl }, timeouts, redactor) {
  const settings = {
    baseURL: baseUrl,
    logLevel: "off",
    openTelemetry: false,
    maxRetries: 0,
    fetch: proxiedFetch
  };
  const waits = { timeout: timeouts.long, streamIdleTimeout: timeouts.long };
  if ("apiKey" in credential) {
    const defaultHeaders = { "anthropic-workspace-id": credential.workspaceId };
    return new Anthropic({ ...settings, ...waits, apiKey: credential.apiKey, defaultHeaders });
  }
  const exchange = oidcFederationProvider({ ...credential, baseURL: baseUrl.replace(/\/+$/, ""), fetch: proxiedFetch });
  const credentials = async (options) => {
    const access = await exchange(options);
    redactor.remember(access.token);
    return access;
  };
  return new Anthropic({ ...settings, ...waits, credentials });
}
function anthropicModel(access, timeouts, redactor) {
  const client = anthropicClient(access, timeouts, redactor);
  async function ask(request, signal) {
    const settings = {
      model: access.model,
      max_tokens: MAX_OUTPUT_TOKENS,
      cache_control: { type: "ephemeral" }
    };
    const { content, stop_reason, stop_details, usage } = await client.messages.stream({ ...settings, ...request }, { signal }).finalMessage();
    if (!stop_reason) throw new Error("the reply broke off");
    return {
      content: resendable(content),
      stopReason: stop_reason,
      stopDetail: [stop_details?.category, stop_details?.explanation].filter(Boolean).join(": "),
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
    // Our own retries, since the SDK's cover neither a fault inside a stream nor an endless Retry-After.
    reply: (request, signal) => retrying(() => ask(request, signal), { tries, timeouts, waitAfter, signal }).catch((error) => {
      throw new Error(explain(error, access));
    })
  };
}
function resendable(content) {
  const blocks = content.filter((block) => block.type !== "text" || block.text.trim() !== "");
  return blocks.at(-1)?.type.endsWith("thinking") ? [] : blocks;
}
function tries(error) {
  const answered = error instanceof Anthropic.APIError && !(error instanceof Anthropic.APIConnectionError);
  return answered ? Number.POSITIVE_INFINITY : 6;
}
function waitAfter(error) {
  if (!(error instanceof Anthropic.APIError)) return 0;
  const { status = error.type === "invalid_request_error" ? 400 : 500, headers } = error;
  if (status < 500 && ![408, 409, 429].includes(status) || headers?.get("x-should-retry") === "false") return null;
  return Number(headers?.get("retry-after")) * 1e3 || 0;
}
function explain(error, access) {
  if (error instanceof Error && error.cause instanceof SyntaxError) return "the reply was malformed";
  if (!(error instanceof Anthropic.APIError)) return messageOf(error);
  const fault = settingsFault(error, access);
  return fault ? `${fault.cause}. ${fault.fix}` : `${apiErrorText(error)}${askedToWait(waitAfter(error))}`;
}

export {
  settingsFault,
  anthropicClient,
  anthropicModel
};
