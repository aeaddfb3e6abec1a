import type Anthropic from "@anthropic-ai/sdk";
import type { Call } from "../core/evidence.ts";

export interface ModelRequest {
  system: string;
  tools: Anthropic.Tool[];
  messages: Anthropic.MessageParam[];
}

export interface Usage {
  input: number;
  cacheRead: number;
  cacheWrite: number;
  output: number;
}

export interface ModelReply {
  content: Anthropic.ContentBlockParam[];
  stopReason: string;
  /** The API's reason for a refusal, if it gave one. */
  stopDetail?: string;
  usage: Usage;
}

export interface Model {
  name: string;
  reply(request: ModelRequest, signal: AbortSignal): Promise<ModelReply>;
}

export const NO_USAGE: Usage = { input: 0, cacheRead: 0, cacheWrite: 0, output: 0 };

export function totalTokens({ input, cacheRead, cacheWrite, output }: Usage): number {
  return input + cacheRead + cacheWrite + output;
}

/** Stands in for a model: plays its turns in order whatever it is told, then falls silent. */
export function scriptedModel(turns: Call[][]): Model {
  let played = 0;
  return {
    name: "script",
    async reply() {
      const calls = turns[played++] ?? [];
      const content = calls.map((call, i) => ({ type: "tool_use" as const, id: `call_${played}_${i}`, ...call }));
      return { content, stopReason: calls.length > 0 ? "tool_use" : "end_turn", usage: NO_USAGE };
    },
  };
}
