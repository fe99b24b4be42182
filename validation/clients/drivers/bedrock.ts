import {
  BedrockRuntimeClient,
  type BedrockRuntimeClientConfig,
  ConverseCommand,
  ConverseStreamCommand,
  ServiceQuotaExceededException,
  type TokenUsage,
} from "@aws-sdk/client-bedrock-runtime";
import { bedrock } from "../../../fixtures/wires/index.ts";
import { type Client, MODEL, OUTPUT_CAP, QUESTION, type Seen, TOOL, TOOL_SCHEMA } from "../client.ts";

const ASKED = {
  modelId: MODEL,
  inferenceConfig: { maxTokens: OUTPUT_CAP },
  messages: [{ role: "user" as const, content: [{ text: QUESTION }] }],
  toolConfig: { tools: [{ toolSpec: { ...TOOL, inputSchema: { json: TOOL_SCHEMA } } }] },
};

const usageOf = (usage: TokenUsage | undefined): Seen["usage"] => ({
  input: (usage?.inputTokens ?? 0) + (usage?.cacheReadInputTokens ?? 0),
  output: usage?.outputTokens,
});

async function converse(client: BedrockRuntimeClient): Promise<Seen> {
  const { output, usage } = await client.send(new ConverseCommand(ASKED));
  const [said, called] = output?.message?.content ?? [];
  const call = called?.toolUse;
  return { text: said?.text, tool: call && { name: call.name, input: call.input }, usage: usageOf(usage) };
}

async function converseStream(client: BedrockRuntimeClient): Promise<Seen> {
  const { stream } = await client.send(new ConverseStreamCommand(ASKED));
  let [text, input] = ["", ""];
  let name: string | undefined;
  let usage: TokenUsage | undefined;
  for await (const { contentBlockStart, contentBlockDelta, metadata } of stream ?? []) {
    text += contentBlockDelta?.delta?.text ?? "";
    input += contentBlockDelta?.delta?.toolUse?.input ?? "";
    name ??= contentBlockStart?.start?.toolUse?.name;
    usage ??= metadata?.usage;
  }
  return { text, tool: { name, input: JSON.parse(input) }, usage: usageOf(usage) };
}

/** No request handler is given, so the client speaks HTTP/2. */
function signingIn(how: string, auth: (key: string) => BedrockRuntimeClientConfig): Client {
  return {
    name: `@aws-sdk/client-bedrock-runtime, ${how}`,
    wire: bedrock,
    ask(streamed, target) {
      const config = target ? { endpoint: target.url, region: "us-east-1", ...auth(target.key) } : {};
      const client = new BedrockRuntimeClient(config);
      return (streamed ? converseStream : converse)(client).finally(() => client.destroy());
    },
    refusalIn: (error) =>
      error instanceof ServiceQuotaExceededException
        ? { status: error.$metadata.httpStatusCode, message: error.message }
        : undefined,
  };
}

const credentialsOf = (accessKeyId: string): BedrockRuntimeClientConfig => ({
  credentials: { accessKeyId, secretAccessKey: "dummy-secret" },
});

export const CLIENTS: readonly Client[] = [
  signingIn("bearer token", (token) => ({
    ...credentialsOf("unused"),
    token: { token },
    authSchemePreference: ["httpBearerAuth"],
  })),
  signingIn("SigV4", (key) => ({ ...credentialsOf(key), authSchemePreference: ["sigv4"] })),
];
