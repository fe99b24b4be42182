import { addCounts, type Nanos, nanos, parseCharge, type Usage } from "@throttle/pricing";
import * as z from "zod";
import { fieldsOf } from "../json/loose.ts";
import { replySchema, tokens } from "../meters/reading.ts";

const count = tokens.nullish();
const inputDetails = z.object({ cached_tokens: count, cache_write_tokens: count, audio_tokens: count }).nullish();
const outputDetails = z.object({ reasoning_tokens: count, audio_tokens: count, image_tokens: count }).nullish();

/** Chat Completions and Responses count alike, under two sets of names. */
const usageSchema = replySchema(() => ({
  prompt_tokens: count,
  input_tokens: count,
  completion_tokens: count,
  output_tokens: count,
  total_tokens: count,
  prompt_cache_hit_tokens: count,
  prompt_tokens_details: inputDetails,
  input_tokens_details: inputDetails,
  completion_tokens_details: outputDetails,
  output_tokens_details: outputDetails,
  server_tool_use_details: z.object({ web_search_requests: count }).nullish(),
  server_side_tool_usage_details: z.object({ web_search_calls: count }).nullish(),
}));

/** Undefined unless the counts can be believed. */
export function readUsage(reported: unknown): Usage | undefined {
  const { data } = usageSchema.safeParse(reported);
  if (data === undefined) return undefined;
  const input = data.prompt_tokens ?? data.input_tokens;
  const output = data.completion_tokens ?? data.output_tokens ?? undefined;
  // Every call has a prompt. A server that cannot count says zero, and that must not read as free.
  if (!input || output === undefined) return undefined;
  const ofInput = data.prompt_tokens_details ?? data.input_tokens_details;
  const ofOutput = data.completion_tokens_details ?? data.output_tokens_details;
  const cacheRead = ofInput?.cached_tokens ?? data.prompt_cache_hit_tokens ?? 0;
  const cacheWrite5m = ofInput?.cache_write_tokens ?? 0;
  if (Math.max(cacheRead, cacheWrite5m) > input) return undefined;
  // OpenRouter over Gemini counts the same tokens as both written and read.
  const cached = cacheRead + cacheWrite5m > input ? Math.max(cacheRead, cacheWrite5m) : cacheRead + cacheWrite5m;
  const audio = ofInput?.audio_tokens ?? 0;
  const unitemised = Math.max(0, (data.total_tokens ?? 0) - input - output);
  // Mistral leaves audio out of the prompt. Gemini and xAI leave reasoning out of the output, and bill it as output.
  const [moreInput, moreOutput] = audio > 0 && unitemised === audio ? [audio, 0] : [0, unitemised];
  const usage: Usage = {
    inputUncached: input + moreInput - cached,
    cacheRead,
    cacheWrite5m,
    cacheWrite1h: 0,
    output: output + moreOutput,
    reasoning: ofOutput?.reasoning_tokens || moreOutput,
  };
  const inputAudio = Math.min(audio, usage.inputUncached);
  const outputAudio = Math.min(ofOutput?.audio_tokens ?? 0, usage.output);
  return addCounts(usage, {
    inputAudio,
    cacheReadAudio: Math.min(audio - inputAudio, cacheRead),
    outputAudio,
    outputImage: Math.min(ofOutput?.image_tokens ?? 0, usage.output - outputAudio),
    webSearches:
      data.server_tool_use_details?.web_search_requests ?? data.server_side_tool_usage_details?.web_search_calls,
  });
}

function dollars(value: unknown): Nanos | undefined {
  const parsed = typeof value === "number" ? parseCharge(value) : undefined;
  return parsed?.kind === "amount" ? parsed.amount : undefined;
}

/** What OpenRouter, xAI or Perplexity says that it charged. */
export function readCharge(reported: unknown): Nanos | undefined {
  const { cost, cost_in_usd_ticks: ticks, is_byok, cost_details } = fieldsOf(reported);
  // A tick is a tenth of a nanodollar.
  if (Number.isSafeInteger(ticks) && (ticks as number) >= 0) return nanos((BigInt(ticks as number) + 9n) / 10n);
  const charged = dollars(cost) ?? dollars(fieldsOf(cost).total_cost);
  // Only OpenRouter has free models. From another server, zero means that it does not know.
  if (charged === 0n && is_byok === undefined) return undefined;
  if (is_byok !== true || charged === undefined) return charged;
  // On the customer's own provider key, OpenRouter's figure is only its fee.
  const upstream = dollars(fieldsOf(cost_details).upstream_inference_cost);
  return upstream === undefined ? undefined : nanos(charged + upstream);
}
