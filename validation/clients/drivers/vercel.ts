import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAI } from "@ai-sdk/openai";
import { APICallError, generateText, jsonSchema, type LanguageModel, streamText, tool } from "ai";
import { anthropic, chat, responses, type Wire } from "../../../fixtures/wires/index.ts";
import { type Client, MODEL, OUTPUT_CAP, QUESTION, type Seen, TOOL, TOOL_SCHEMA } from "../client.ts";

type Settings = { baseURL: string; apiKey: string } | undefined;

async function ask(model: LanguageModel, streamed: boolean): Promise<Seen> {
  const tools = { [TOOL.name]: tool({ description: TOOL.description, inputSchema: jsonSchema(TOOL_SCHEMA) }) };
  const asked = { model, prompt: QUESTION, maxOutputTokens: OUTPUT_CAP, tools };
  const result = streamed ? streamText({ ...asked, onError: () => {} }) : await generateText(asked);
  // A stream gives its error as a part, and does not throw it.
  if ("fullStream" in result) for await (const part of result.fullStream) if (part.type === "error") throw part.error;
  const [text, [call], usage] = await Promise.all([result.text, result.toolCalls, result.usage]);
  return {
    text,
    tool: call && { name: call.toolName, input: call.input },
    usage: { input: usage.inputTokens, output: usage.outputTokens },
  };
}

function clientOf(name: string, wire: Wire, modelAt: (settings: Settings) => LanguageModel): Client {
  return {
    name: `ai with ${name}`,
    wire,
    ask: (streamed, target) => ask(modelAt(target && { baseURL: `${target.url}/v1`, apiKey: target.key }), streamed),
    refusalIn: (error) =>
      APICallError.isInstance(error) ? { status: error.statusCode, message: error.message } : undefined,
  };
}

export const CLIENTS: readonly Client[] = [
  clientOf("@ai-sdk/openai, responses", responses, (settings) => createOpenAI(settings)(MODEL)),
  clientOf("@ai-sdk/openai, chat", chat, (settings) => createOpenAI(settings).chat(MODEL)),
  {
    ...clientOf("@ai-sdk/anthropic", anthropic, (settings) => createAnthropic(settings)(MODEL)),
    keyHeader: "x-api-key",
  },
];
