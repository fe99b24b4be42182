import Anthropic, { APIError } from "@anthropic-ai/sdk";
import { anthropic } from "../../../fixtures/wires/index.ts";
import { type Client, MODEL, OUTPUT_CAP, QUESTION, TOOL, TOOL_SCHEMA } from "../client.ts";

export const CLIENTS: readonly Client[] = [
  {
    name: "@anthropic-ai/sdk",
    wire: anthropic,
    async ask(streamed, target) {
      const { messages } = new Anthropic(target && { baseURL: target.url, apiKey: target.key, authToken: null });
      const asked = {
        model: MODEL,
        max_tokens: OUTPUT_CAP,
        messages: [{ role: "user" as const, content: QUESTION }],
        tools: [{ ...TOOL, input_schema: TOOL_SCHEMA }],
      };
      const { content, usage }: Anthropic.Message = await (streamed
        ? messages.stream(asked).finalMessage()
        : messages.create(asked));
      const call = content.find((block) => block.type === "tool_use");
      return {
        text: content.find((block) => block.type === "text")?.text,
        tool: call && { name: call.name, input: call.input },
        usage: { input: usage.input_tokens + (usage.cache_read_input_tokens ?? 0), output: usage.output_tokens },
      };
    },
    refusalIn: (error) => (error instanceof APIError && error.type === "billing_error" ? error : undefined),
  },
];
