import * as z from "zod";
import type { Client } from "./client.ts";
import type { Outcome, Sample } from "./outcome.ts";

export interface ListedModel {
  id: string;
  ownedBy?: string;
  root?: string;
  contextWindow?: number;
}

const CURE = "Check the URL, or name the model with --model";

const text = z.string().optional().catch(undefined);
const window = z.int().positive().max(999_999_999).optional().catch(undefined);
// vLLM and SGLang give max_model_len, llama.cpp meta.n_ctx. Ollama gives null for a list with no models.
const modelsSchema = z.object({
  data: z
    .array(
      z.object({
        id: z.string(),
        owned_by: text,
        root: text,
        max_model_len: window,
        meta: z.object({ n_ctx: window }).optional().catch(undefined),
      }),
    )
    .nullable(),
});

export type ModelList = { kind: "listed"; models: ListedModel[] } | Exclude<Outcome, Sample>;

export function listModels(client: Client): Promise<ModelList> {
  const chunks: Buffer[] = [];
  return client.request<ModelList>("/models", undefined, CURE, {
    push: (chunk) => chunks.push(chunk),
    finish() {
      try {
        const { data } = modelsSchema.parse(JSON.parse(Buffer.concat(chunks).toString()));
        const models = (data ?? []).map(({ id, owned_by, root, max_model_len, meta }) => ({
          id,
          ownedBy: owned_by,
          root,
          contextWindow: max_model_len ?? meta?.n_ctx,
        }));
        return { kind: "listed", models };
      } catch {
        return { kind: "failed", code: "malformed", problem: `answered /models with a malformed list. ${CURE}` };
      }
    },
  });
}
