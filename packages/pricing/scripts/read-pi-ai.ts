import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { MEDIA } from "../src/price.ts";
import type { ModelFacts } from "./model-facts.ts";

const modelSchema = z.object({
  id: z.string(),
  type: z.string(),
  reasoning: z.boolean().optional(),
  input: z.array(z.string()),
  cost: z.object({ cacheRead: z.number().optional() }).optional(),
  contextWindow: z.number().optional(),
  maxTokens: z.number().optional(),
  thinkingLevelMap: z.record(z.string(), z.unknown()).optional(),
  compat: z.object({ requiresReasoningContentOnAssistantMessages: z.boolean().optional() }).optional(),
});
const fileSchema = z.record(z.string(), z.record(z.string(), modelSchema));

/** It stops a window where long-context rates begin, to save its users money. */
const LOWERED_WINDOW = 272_000;

/** The chat models of one provider in the unpacked @earendil-works/pi-ai, which lists only those that call tools. */
export function readPiAi(folder: string, provider: string): ModelFacts[] {
  const path = join(folder, "dist/providers/data", `${provider}.json`);
  if (!existsSync(path)) return [];
  return Object.values(fileSchema.parse(JSON.parse(readFileSync(path, "utf8"))))
    .flatMap((models) => Object.values(models))
    .filter(({ type }) => type === "chat")
    .map((model) => ({
      provider,
      name: model.id,
      maxOutput: model.maxTokens,
      contextWindow: model.contextWindow === LOWERED_WINDOW ? undefined : model.contextWindow,
      controls: model.thinkingLevelMap ? ["tools", "reasoning-effort"] : ["tools"],
      inputs: MEDIA.filter((medium) => model.input.includes(medium)),
      reasoningReplay: model.compat?.requiresReasoningContentOnAssistantMessages ? "reasoning_content" : undefined,
      reasons: model.reasoning ?? false,
      caches: Boolean(model.cost?.cacheRead),
    }));
}
