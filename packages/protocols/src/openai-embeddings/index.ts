import { itemsOf } from "../json/loose.ts";
import type { Protocol } from "../protocol.ts";
import { anyField, modelField, readJson, requestSchema } from "../requests/read-json.ts";
import { EmbeddingsMeter } from "./meter.ts";

/** A server may put markers, or a task's instruction, around each input. */
const TOKENS_AROUND_AN_INPUT = 8;

const embeddingsSchema = requestSchema(() => ({ model: modelField, input: anyField }));
const deployedSchema = requestSchema(() => ({ model: anyField.transform(() => ""), input: anyField }));

export const openaiEmbeddings: Protocol = {
  name: "openai-embeddings",
  readRequest: (body, target) =>
    readJson(body, target.model === undefined ? embeddingsSchema : deployedSchema, ({ model, input }, fields) => {
      const inputs = itemsOf(input);
      const prompts = typeof inputs[0] === "number" ? 1 : Math.max(1, inputs.length);
      return {
        model: target.model ?? model,
        streamed: false,
        maxInputTokens: body.length + prompts * TOKENS_AROUND_AN_INPUT,
        prompts,
        textOnly: false,
        cacheWrites: "none",
        outputCap: undefined,
        answers: 0,
        capFields: [],
        fields,
      };
    }),
  changeRequest: (body) => body,
  meter: () => new EmbeddingsMeter(),
};
