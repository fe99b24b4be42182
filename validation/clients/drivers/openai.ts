import OpenAI, { APIError, AzureOpenAI } from "openai";
import { chat, responses } from "../../../fixtures/wires/index.ts";
import { type Client, MODEL, OUTPUT_CAP, QUESTION, type Seen, type Target, TOOL, TOOL_SCHEMA } from "../client.ts";

const clientAt = (target?: Target): OpenAI => new OpenAI(target && { baseURL: `${target.url}/v1`, apiKey: target.key });

const refusalIn: Client["refusalIn"] = (error) =>
  error instanceof APIError && error.type === "insufficient_quota" ? error : undefined;

async function askChat({ chat: { completions } }: OpenAI, streamed: boolean): Promise<Seen> {
  const asked = {
    model: MODEL,
    max_completion_tokens: OUTPUT_CAP,
    messages: [{ role: "user" as const, content: QUESTION }],
    tools: [{ type: "function" as const, function: { ...TOOL, parameters: TOOL_SCHEMA } }],
  };
  const { choices, usage } = await (streamed
    ? completions.stream({ ...asked, stream_options: { include_usage: true } }).finalChatCompletion()
    : completions.create(asked));
  const call = choices[0]?.message.tool_calls?.[0];
  return {
    text: choices[0]?.message.content,
    tool:
      call?.type === "function" ? { name: call.function.name, input: JSON.parse(call.function.arguments) } : undefined,
    usage: { input: usage?.prompt_tokens, output: usage?.completion_tokens },
  };
}

async function askResponses(client: OpenAI, streamed: boolean): Promise<Seen> {
  const asked = {
    model: MODEL,
    max_output_tokens: OUTPUT_CAP,
    input: QUESTION,
    tools: [{ type: "function" as const, ...TOOL, parameters: TOOL_SCHEMA, strict: false }],
  };
  const { output, output_text, usage }: OpenAI.Responses.Response = await (streamed
    ? client.responses.stream(asked).finalResponse()
    : client.responses.create(asked));
  const call = output.find((item) => item.type === "function_call");
  return {
    text: output_text,
    tool: call && { name: call.name, input: JSON.parse(call.arguments) },
    usage: { input: usage?.input_tokens, output: usage?.output_tokens },
  };
}

export const CLIENTS: readonly Client[] = [
  { name: "openai, chat", wire: chat, ask: (streamed, target) => askChat(clientAt(target), streamed), refusalIn },
  {
    name: "openai, responses",
    wire: responses,
    ask: (streamed, target) => askResponses(clientAt(target), streamed),
    refusalIn,
  },
  ...[chat, responses].map(
    (wire): Client => ({
      name: `AzureOpenAI, ${wire === chat ? "chat" : "responses"}`,
      wire,
      keyHeader: "api-key",
      ask(streamed, target) {
        const baseURL = target && `${target.url}/openai`;
        const client = new AzureOpenAI({ baseURL, apiKey: target?.key, apiVersion: "2025-04-01-preview" });
        return (wire === chat ? askChat : askResponses)(client, streamed);
      },
      refusalIn,
    }),
  ),
];
