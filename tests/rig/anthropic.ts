import { randomUUID } from "node:crypto";
import * as z from "zod";
import {
  type Block,
  checkHistory,
  type ModelRequest,
  modelRequestSchema,
  type ToolResult,
  thinkingFor,
  toolResultsOf,
} from "./conversation.ts";
import { bearerOf, type Exchange, HttpError, type Reply, Violation } from "./http.ts";
import type { IdTokens } from "./id-token.ts";
import type { Network } from "./network.ts";

export const API_KEY = "dummy-model-key";
/** Answered 401. Unlike an unknown key, it is no violation. */
export const REVOKED_API_KEY = "dummy-revoked-model-key";

export interface Call {
  name: string;
  input: unknown;
}

interface FullTurn {
  stop_reason: string;
  calls?: Call[];
  text?: string;
  usage?: Record<string, number>;
  stop_details?: object;
}

type PlainTurn = Call[] | string | FullTurn;
type TurnFunction = (request: ModelRequest, turn: number) => PlainTurn | Promise<PlainTurn>;
export type Turn = PlainTurn | TurnFunction;
/** A lone function answers every turn, for a model that never stops. */
export type Script = Turn[] | TurnFunction;

export interface Anthropic {
  url: string;
  script: Script;
  /** Any other model is a 404, as is a message to a retired one. */
  models: Record<string, { lifecycle: "active" | "deprecated" | "retired"; retires_at: string | null }>;
  /** May throw an `HttpError`, for a request that the organization does not allow. */
  screen?(request: Exchange): void;
  /** Seconds for which an exchanged token is said to last. */
  tokenLifetime: number;
  /** Each well-formed Messages request, in order. */
  requests(): ModelRequest[];
  /** Every tool result in the latest request. */
  toolResults(): ToolResult[];
}

const exchangeSchema = z.object({
  grant_type: z.literal("urn:ietf:params:oauth:grant-type:jwt-bearer"),
  assertion: z.string(),
  federation_rule_id: z.string().min(1),
  organization_id: z.string().min(1),
});

async function play(script: Script, request: ModelRequest, index: number): Promise<FullTurn> {
  const entry = Array.isArray(script) ? script[index] : script;
  if (entry === undefined) throw new Violation(400, `The script has no turn ${index + 1}`);
  const turn = typeof entry === "function" ? await entry(request, index) : entry;
  if (typeof turn === "string") return { stop_reason: "end_turn", text: turn };
  return Array.isArray(turn) ? { stop_reason: "tool_use", calls: turn } : turn;
}

function blockEvents(block: Block, index: number): NonNullable<Reply["events"]> {
  const stream = (empty: object, ...deltas: object[]) => [
    { type: "content_block_start", index, content_block: { ...block, ...empty } },
    ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
    { type: "content_block_stop", index },
  ];
  if (block.type === "text") return stream({ text: "" }, { type: "text_delta", text: block.text });
  if (block.type === "thinking")
    return stream({ signature: "" }, { type: "signature_delta", signature: block.signature });
  const json = block.type === "tool_use" ? JSON.stringify(block.input) : "";
  const halves = [json.slice(0, json.length / 2), json.slice(json.length / 2)];
  return stream({ input: {} }, ...halves.map((partial_json) => ({ type: "input_json_delta", partial_json })));
}

async function answer(script: Script, request: ModelRequest, bytes: number): Promise<Reply> {
  const index = request.messages.filter(({ role }) => role === "assistant").length;
  const { stop_reason, calls = [], text, usage: scripted, stop_details } = await play(script, request, index);
  const blocks: Block[] = calls.map((call, n) => ({ type: "tool_use", id: `toolu_${index}_${n}`, ...call }));
  if (text) blocks.unshift({ type: "text", text });
  const content = [thinkingFor(request, request.messages.length, blocks), ...blocks];
  const cache = { cache_creation_input_tokens: 0, cache_read_input_tokens: 0 };
  const usage = { input_tokens: Math.ceil(bytes / 4), output_tokens: 50, ...cache, ...scripted };
  const message = { id: `msg_${index}`, type: "message", role: "assistant", model: request.model, stop_sequence: null };
  if (!request.stream) return { json: { ...message, content, stop_reason, usage } };
  const start = { ...message, content: [], stop_reason: null, usage: { ...usage, output_tokens: 1 } };
  return {
    events: [
      { type: "message_start", message: start },
      { type: "ping" },
      ...content.flatMap(blockEvents),
      { type: "message_delta", delta: { stop_reason, stop_details, stop_sequence: null }, usage },
      { type: "message_stop" },
    ],
  };
}

export async function startAnthropic(network: Network, script: Script, idTokens: IdTokens): Promise<Anthropic> {
  const keys = new Set([API_KEY]);
  const current = ["claude-sonnet-5-6", "claude-opus-5-5", "claude-opus-5-6", "claude-haiku-5-5"];

  function modelFor(request: Exchange, id = ""): Anthropic["models"][string] {
    if (bearerOf(request) === REVOKED_API_KEY) throw new HttpError(401, "Invalid API key");
    if (!keys.has(bearerOf(request))) throw new Violation(401, "Invalid bearer token");
    if (!request.headers["anthropic-version"]) throw new Violation(400, "anthropic-version: header is required");
    anthropic.screen?.(request);
    const model = anthropic.models[id];
    if (!model) throw new HttpError(404, `model: ${id}`);
    return model;
  }

  const url = await network.serve("anthropic", {
    "POST /v1/messages": (exchange) => {
      const request = modelRequestSchema.parse(exchange.body);
      if (modelFor(exchange, request.model).lifecycle === "retired")
        throw new HttpError(404, `model: ${request.model}`);
      checkHistory(request);
      return answer(anthropic.script, request, exchange.bytes.length);
    },
    "GET /v1/models/{model_id}": (request) => {
      const id = request.params.model_id;
      return { json: { type: "model", id, display_name: id, deprecated_at: null, ...modelFor(request, id) } };
    },
    "POST /v1/oauth/token": ({ body }) => {
      if (!idTokens.redeem(exchangeSchema.parse(body).assertion, "https://api.anthropic.com")) {
        throw new Violation(401, "The identity token is unknown, used, or for another audience");
      }
      const access_token = `dummy-access-${randomUUID()}`;
      keys.add(access_token);
      return { json: { access_token, token_type: "Bearer", expires_in: anthropic.tokenLifetime } };
    },
  });

  const anthropic: Anthropic = {
    url,
    script,
    models: Object.fromEntries(current.map((id) => [id, { lifecycle: "active", retires_at: null }])),
    tokenLifetime: 3600,
    requests: () =>
      network
        .sent("anthropic", "POST /v1/messages")
        .flatMap(({ body }) => modelRequestSchema.safeParse(body).data ?? []),
    toolResults: () => anthropic.requests().slice(-1).flatMap(toolResultsOf),
  };
  return anthropic;
}
