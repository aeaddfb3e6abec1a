import { createHash } from "node:crypto";
import canonicalize from "canonicalize";
import * as z from "zod";
import { Violation } from "./http.ts";

const text = z
  .string()
  .regex(/\S/, "must not be empty")
  .regex(/^\P{Cs}*$/u, "must not hold half a surrogate pair");
const textBlock = z.object({ type: z.literal("text"), text });
const asBlocks = (content: unknown): unknown =>
  typeof content === "string" ? [{ type: "text", text: content }] : content;
const textBlocks = z.preprocess(asBlocks, z.array(textBlock).min(1));

// Parsing drops `cache_control` from blocks and tools, since moving it does not change the history.
const blockSchema = z.discriminatedUnion("type", [
  textBlock,
  z.object({ type: z.literal("thinking"), thinking: z.string(), signature: z.string() }),
  z.object({ type: z.literal("tool_use"), id: z.string(), name: z.string(), input: z.unknown() }),
  z.object({
    type: z.literal("tool_result"),
    tool_use_id: z.string(),
    content: textBlocks,
    is_error: z.boolean().default(false),
  }),
]);
const absent = z.never("is not supported").optional();
const toolSchema = z
  .object({
    name: z.string().regex(/^[\w-]{1,128}$/),
    description: z.string().optional(),
    input_schema: z.looseObject({ type: z.literal("object"), oneOf: absent, anyOf: absent, allOf: absent }),
    strict: z.boolean().optional(),
  })
  .refine(
    (tool) => !tool.strict || !/"(m(in|ax)(imum|Length)|maxItems)":/.test(JSON.stringify(tool.input_schema)),
    "strict tools take no length or number bounds",
  );

/** Strict, so `temperature`, `top_p` and `top_k` are refused. */
export const modelRequestSchema = z.strictObject({
  model: z.string(),
  max_tokens: z.int().positive(),
  system: textBlocks.optional(),
  tools: z.array(toolSchema).default([]),
  messages: z
    .array(
      z.object({ role: z.enum(["user", "assistant"]), content: z.preprocess(asBlocks, z.array(blockSchema).min(1)) }),
    )
    .min(1),
  tool_choice: z.looseObject({ type: z.enum(["auto", "none"]) }).optional(),
  thinking: z.looseObject({ type: z.literal("adaptive") }).optional(),
  cache_control: z.looseObject({ type: z.literal("ephemeral") }).optional(),
  output_config: z.looseObject({}).optional(),
  metadata: z.looseObject({}).optional(),
  stop_sequences: z.array(z.string()).optional(),
  stream: z.boolean().optional(),
});

/** Every string content has become a list of blocks. */
export type ModelRequest = z.infer<typeof modelRequestSchema>;
export type Block = z.infer<typeof blockSchema>;

export interface ToolResult {
  name: string;
  input: unknown;
  text: string;
  isError: boolean;
}

/** Signs a reply with all that came before it, so the server can check a history without remembering it. */
export function thinkingFor({ system, tools, messages }: ModelRequest, position: number, reply: Block[]): Block {
  const signed = canonicalize([system ?? [], tools, messages.slice(0, position), reply]) ?? "";
  return { type: "thinking", thinking: "", signature: createHash("sha256").update(signed).digest("base64") };
}

export function checkHistory(request: ModelRequest): void {
  const { messages } = request;
  if (messages[0]?.role !== "user") throw new Violation(400, "The first message must be the user's");
  if (messages.at(-1)?.role !== "user") throw new Violation(400, "Prefill is not supported");
  for (const [position, { role, content }] of messages.entries()) {
    const calls = messages[position - 1]?.content.flatMap((block) => (block.type === "tool_use" ? block.id : [])) ?? [];
    const results = content.flatMap((block) => (block.type === "tool_result" ? block.tool_use_id : []));
    const resultsComeFirst = content.slice(0, results.length).every((block) => block.type === "tool_result");
    if (calls.sort().join() !== results.sort().join() || !resultsComeFirst) {
      throw new Violation(400, `messages.${position}: each tool_use needs one tool_result, before any other block`);
    }
    if (content.at(-1)?.type === "thinking")
      throw new Violation(400, `messages.${position}: it ends in a thinking block`);
    const [thinking, ...reply] = content;
    if (role === "assistant" && canonicalize(thinking) !== canonicalize(thinkingFor(request, position, reply))) {
      throw new Violation(
        400,
        `messages.${position}: this reply, its thinking block or what came before it was changed`,
      );
    }
  }
}

export function toolResultsOf({ messages }: ModelRequest): ToolResult[] {
  const blocks = messages.flatMap((message) => message.content);
  const results = blocks.filter((block) => block.type === "tool_result");
  return blocks
    .filter((block) => block.type === "tool_use")
    .flatMap(({ id, name, input }) =>
      results
        .filter((result) => result.tool_use_id === id)
        .map(({ content, is_error }) => ({
          name,
          input,
          text: content.map(({ text }) => text).join("\n"),
          isError: is_error,
        })),
    );
}
