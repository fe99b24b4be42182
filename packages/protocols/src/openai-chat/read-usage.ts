import type { Usage } from "@throttle/pricing";
import * as z from "zod";

const tokens = z.int().min(0).max(1_000_000_000);

const usageSchema = z.lazy(() =>
  z.compile(
    z.object({
      prompt_tokens: tokens,
      completion_tokens: tokens,
      total_tokens: tokens.nullish(),
      prompt_cache_hit_tokens: tokens.nullish(),
      prompt_tokens_details: z
        .object({ cached_tokens: tokens.nullish(), cache_write_tokens: tokens.nullish() })
        .nullish(),
      completion_tokens_details: z.object({ reasoning_tokens: tokens.nullish() }).nullish(),
    }),
  ),
);

/** Undefined unless the counts can be believed. */
export function readUsage(reported: unknown): Usage | undefined {
  const { data } = usageSchema.safeParse(reported);
  // Every chat call has a prompt. A server that cannot count says zero, and that must not read as free.
  if (data === undefined || data.prompt_tokens === 0) return undefined;
  const cacheRead = data.prompt_tokens_details?.cached_tokens ?? data.prompt_cache_hit_tokens ?? 0;
  const cacheWrite5m = data.prompt_tokens_details?.cache_write_tokens ?? 0;
  if (Math.max(cacheRead, cacheWrite5m) > data.prompt_tokens) return undefined;
  // OpenRouter over Gemini counts the same tokens as both written and read.
  const cached =
    cacheRead + cacheWrite5m > data.prompt_tokens ? Math.max(cacheRead, cacheWrite5m) : cacheRead + cacheWrite5m;
  // Gemini and xAI leave reasoning out of completion_tokens, and it is billed as output all the same.
  const unitemised = Math.max(0, (data.total_tokens ?? 0) - data.prompt_tokens - data.completion_tokens);
  return {
    inputUncached: data.prompt_tokens - cached,
    cacheRead,
    cacheWrite5m,
    cacheWrite1h: 0,
    output: data.completion_tokens + unitemised,
    reasoning: data.completion_tokens_details?.reasoning_tokens || unitemised,
  };
}
