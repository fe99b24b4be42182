import { addCounts, inputTokens, type Metered, noUsage, type Step, type Usage } from "@throttle/pricing";
import * as z from "zod";
import { nameOf } from "../json/loose.ts";
import { modelOf, replySchema, tierOf, tokens } from "../meters/reading.ts";
import { anyField } from "../requests/read-json.ts";

const count = tokens.nullish();
const counts = {
  input_tokens: tokens,
  output_tokens: tokens,
  cache_read_input_tokens: count,
  cache_creation_input_tokens: count,
  cache_creation: z.object({ ephemeral_5m_input_tokens: count, ephemeral_1h_input_tokens: count }).nullish(),
  output_tokens_details: z.object({ thinking_tokens: count }).nullish(),
};
const usageSchema = replySchema(() => ({
  ...counts,
  server_tool_use: z.object({ web_search_requests: count }).nullish(),
  iterations: z
    .array(z.object({ ...counts, type: z.string().max(64), model: anyField }))
    .max(1_000)
    .nullish(),
  service_tier: anyField,
  speed: anyField,
  inference_geo: anyField,
}));

export function regionOf(geo: unknown): string | undefined {
  const region = nameOf(geo)?.slice(0, 64).toLowerCase();
  return region === "global" || region === "not_available" ? undefined : region;
}

function usageOf(data: z.output<z.ZodObject<typeof counts>>): Usage {
  const long = data.cache_creation?.ephemeral_1h_input_tokens ?? 0;
  // A stream gives the split only at its start, and the total can grow after that.
  const written = data.cache_creation_input_tokens ?? long + (data.cache_creation?.ephemeral_5m_input_tokens ?? 0);
  const allLong = long > 0 && !data.cache_creation?.ephemeral_5m_input_tokens;
  const cacheWrite1h = allLong ? written : Math.min(long, written);
  return {
    inputUncached: data.input_tokens,
    cacheRead: data.cache_read_input_tokens ?? 0,
    cacheWrite5m: written - cacheWrite1h,
    cacheWrite1h,
    output: data.output_tokens,
    reasoning: data.output_tokens_details?.thinking_tokens ?? 0,
  };
}

/**
 * Undefined unless the counts can be believed. `excused` are the models whose refusal is free if it came before any
 * output, and `served` is the one that the reply names.
 */
export function readUsage(
  reported: unknown,
  served: string | undefined,
  excused: ReadonlySet<string | undefined>,
): Metered | undefined {
  const { data } = usageSchema.safeParse(reported);
  if (data === undefined) return undefined;
  const usage = addCounts(usageOf(data), { webSearches: data.server_tool_use?.web_search_requests });
  const iterations = data.iterations ?? [];
  // The top-level counts leave out compaction, advisors and every attempt but the last.
  for (const iteration of iterations) if (iteration.type === "compaction") addCounts(usage, usageOf(iteration));
  if (inputTokens(usage) === 0) return undefined;
  const fellBack = iterations.some(({ type }) => type === "fallback_message");
  const itemised = iterations.some(({ type }) => type === "message" || type === "fallback_message");
  let steps: Step[] | undefined;
  if (iterations.length > (itemised ? 1 : 0) || fellBack) {
    steps = iterations.map((iteration) => ({
      kind: iteration.type,
      model: fellBack || iteration.type === "advisor_message" ? modelOf(iteration.model) : undefined,
      usage: usageOf(iteration),
    }));
    if (!itemised) steps.push({ kind: "message", usage: usageOf(data) });
  }
  if (excused.size > 0) {
    const isFree = ({ model, usage }: Step): boolean => usage.output === 0 && excused.has(model ?? served);
    steps = (steps ?? [{ kind: "message", usage }]).map((step) =>
      isFree(step) ? { ...step, kind: "unbilled_refusal", usage: noUsage() } : step,
    );
  }
  const tier = data.speed === "fast" ? "fast" : tierOf(data.service_tier);
  return { usage, tier, region: regionOf(data.inference_geo), steps };
}
