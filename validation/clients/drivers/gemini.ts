import { ApiError, type GenerateContentResponse, GoogleGenAI } from "@google/genai";
import { gemini } from "../../../fixtures/wires/index.ts";
import { type Client, MODEL, OUTPUT_CAP, QUESTION, TOOL, TOOL_SCHEMA } from "../client.ts";

export const CLIENTS: readonly Client[] = [
  {
    name: "@google/genai",
    wire: gemini,
    keyHeader: "x-goog-api-key",
    async ask(streamed, target) {
      const { models } = new GoogleGenAI(
        target ? { vertexai: false, apiKey: target.key, httpOptions: { baseUrl: target.url } } : {},
      );
      const tools = [{ functionDeclarations: [{ ...TOOL, parametersJsonSchema: TOOL_SCHEMA }] }];
      const asked = { model: MODEL, contents: QUESTION, config: { maxOutputTokens: OUTPUT_CAP, tools } };
      const chunks: GenerateContentResponse[] = [];
      if (streamed) for await (const chunk of await models.generateContentStream(asked)) chunks.push(chunk);
      else chunks.push(await models.generateContent(asked));
      const parts = chunks.flatMap(({ candidates }) => candidates?.[0]?.content?.parts ?? []);
      const call = chunks.at(-1)?.functionCalls?.[0];
      const usage = chunks.at(-1)?.usageMetadata;
      return {
        text: parts.map(({ text }) => text ?? "").join(""),
        tool: call && { name: call.name, input: call.args },
        usage: { input: usage?.promptTokenCount, output: usage?.candidatesTokenCount },
      };
    },
    refusalIn: (error) => (error instanceof ApiError ? error : undefined),
  },
];
