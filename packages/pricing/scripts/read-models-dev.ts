import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { parse } from "smol-toml";
import * as z from "zod";
import { CONTROLS, MEDIA } from "../src/price.ts";
import type { ModelFacts } from "./model-facts.ts";

const modelSchema = z.object({
  base_model: z.string().optional(),
  family: z.string().optional(),
  reasoning: z.boolean().optional(),
  temperature: z.boolean().optional(),
  tool_call: z.boolean().optional(),
  structured_output: z.boolean().optional(),
  reasoning_options: z.array(z.object({ type: z.string() })).default([]),
  interleaved: z
    .union([z.boolean(), z.object({ field: z.enum(["reasoning_content", "reasoning_details"]) })])
    .optional(),
  cost: z.object({ cache_read: z.number().optional() }).optional(),
  limit: z.object({ context: z.number(), output: z.number() }).partial().optional(),
  modalities: z.object({ input: z.array(z.enum(MEDIA)).optional() }).optional(),
});

/** The models of one provider in a checkout of models.dev. */
export function readModelsDev(checkout: string, provider: string): ModelFacts[] {
  const folder = join(checkout, "providers", provider, "models");
  if (!existsSync(folder)) return [];
  return (
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      // Some files are links to models that have been removed.
      .filter((file) => file.endsWith(".toml") && existsSync(join(folder, file)))
      .sort()
      .map((file) => ({
        provider,
        name: file.slice(0, -".toml".length).replaceAll(sep, "/"),
        ...factsIn(checkout, join(folder, file)),
      }))
  );
}

function factsIn(checkout: string, path: string): Omit<ModelFacts, "provider" | "name"> {
  const own = parse(readFileSync(path, "utf8"));
  const base = own.base_model ? parse(readFileSync(join(checkout, "models", `${own.base_model}.toml`), "utf8")) : {};
  for (const key of z.array(z.string()).parse(own.base_model_omit ?? [])) delete base[key];
  const model = modelSchema.parse({ ...base, ...own });
  const inherited = modelSchema.parse(base);
  const reasonsBy = (type: string): boolean => model.reasoning_options.some((option) => option.type === type);
  const accepted = {
    tools: model.tool_call,
    "structured-output": model.structured_output,
    temperature: model.temperature,
    "reasoning-effort": reasonsBy("effort"),
    "reasoning-budget": reasonsBy("budget_tokens"),
    "reasoning-toggle": reasonsBy("toggle"),
  };
  const inputs = model.modalities?.input ?? inherited.modalities?.input;
  return {
    maxOutput: Math.max(model.limit?.output ?? 0, inherited.limit?.output ?? 0),
    contextWindow: Math.max(model.limit?.context ?? 0, inherited.limit?.context ?? 0),
    publisher: model.base_model?.split("/")[0],
    family: model.family,
    controls: CONTROLS.filter((control) => accepted[control]),
    inputs: MEDIA.filter((medium) => inputs?.includes(medium)),
    reasoningReplay: typeof model.interleaved === "object" ? model.interleaved.field : undefined,
    reasons: model.reasoning ?? false,
    caches: Boolean(model.cost?.cache_read),
  };
}
