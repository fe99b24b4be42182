import Anthropic from "@anthropic-ai/sdk";
import { BedrockRuntimeClient, ConverseCommand } from "@aws-sdk/client-bedrock-runtime";
import { GoogleGenAI } from "@google/genai";
import { NodeHttpHandler } from "@smithy/node-http-handler";
import type { Throttle } from "@throttle/sdk";
import OpenAI from "openai";
import { anthropic, bedrock, chat, gemini } from "../../fixtures/wires/index.ts";
import { turnsOf } from "../gateway/payloads.ts";
import { modelOf } from "../protocols/subjects.ts";

export type Ask = () => Promise<unknown>;

const apiKey = "a-made-up-key";
const messagesOf = (bytes: number): { role: "user"; content: string }[] =>
  turnsOf(bytes).map((content) => ({ role: "user", content }));

export function openaiWith(url: string, send: typeof fetch | undefined, bytes: number): Ask {
  const client = new OpenAI({ apiKey, baseURL: `${url}/v1`, fetch: send });
  const request = { model: modelOf(chat), max_tokens: 256, messages: messagesOf(bytes) };
  return () => client.chat.completions.create(request);
}

/** Each official client making one call, by itself or governed. */
export const CLIENTS: Record<string, (url: string, throttle: Throttle | undefined, bytes: number) => Ask> = {
  openai: (url, throttle, bytes) => openaiWith(url, throttle?.fetch, bytes),
  "@anthropic-ai/sdk"(url, throttle, bytes) {
    const client = new Anthropic({ apiKey, baseURL: url, fetch: throttle?.fetch });
    const request = { model: modelOf(anthropic), max_tokens: 256, messages: messagesOf(bytes) };
    return () => client.messages.create(request);
  },
  "@google/genai"(url, throttle, bytes) {
    const options = { apiKey, httpOptions: { baseUrl: url } };
    const client = new GoogleGenAI(throttle?.google(options) ?? options);
    const request = { model: modelOf(gemini), contents: turnsOf(bytes), config: { maxOutputTokens: 256 } };
    return () => client.models.generateContent(request);
  },
  "AWS Converse"(endpoint, throttle, bytes) {
    const credentials = { accessKeyId: "AKIDEXAMPLE", secretAccessKey: apiKey };
    const client = new BedrockRuntimeClient({
      region: "us-east-1",
      endpoint,
      credentials,
      requestHandler: new NodeHttpHandler(),
    });
    throttle?.bedrock(client);
    const messages = messagesOf(bytes).map(({ role, content }) => ({ role, content: [{ text: content }] }));
    return () =>
      client.send(new ConverseCommand({ modelId: modelOf(bedrock), messages, inferenceConfig: { maxTokens: 256 } }));
  },
};
