import * as z from "zod";
import { fieldsOf, itemsOf, limitOf, nameOf } from "../json/loose.ts";
import { modelOf, tierOf } from "../meters/reading.ts";
import { IMAGE_TOKENS } from "../openai/image-tokens.ts";
import type { ReadRequest, Target } from "../protocol.ts";
import {
  anyField,
  countField,
  flagField,
  limitField,
  listField,
  modelField,
  readJson,
  requestSchema,
} from "../requests/read-json.ts";
import { MOST_FURTHER_RUNS, Survey } from "../requests/survey.ts";

/** `n_predict` is llama.cpp's own name, and overrides the other two there. */
const CAP_FIELDS = ["max_tokens", "max_completion_tokens", "n_predict"] as const;

const shape = {
  messages: listField("messages"),
  stream: flagField,
  stream_options: z.object({ include_usage: flagField }, "must be an object").nullish(),
  max_tokens: limitField,
  max_completion_tokens: limitField,
  n_predict: limitField,
  n: countField,
  n_cmpl: countField,
  tools: anyField,
  functions: anyField,
  response_format: anyField,
  service_tier: anyField,
  modalities: anyField,
  web_search_options: anyField,
  plugins: anyField,
  models: anyField,
  cache_control: anyField,
};
const chatSchema = requestSchema(() => ({ model: modelField, ...shape }));
const deployedSchema = requestSchema(() => ({ model: anyField.transform(() => ""), ...shape }));

export function readRequest(body: Buffer, target: Target): ReadRequest {
  return readJson(body, target.model === undefined ? chatSchema : deployedSchema, (data, fields) => {
    const capFields = CAP_FIELDS.filter((field) => typeof data[field] === "number");
    const caps = capFields.map((field) => data[field] ?? 0);
    const survey = new Survey(body, "automatic");
    if (data.tools || data.functions || data.response_format) survey.wrapped();
    if (data.cache_control) survey.cacheMarker(fieldsOf(data.cache_control).ttl);
    for (const message of data.messages) surveyMessage(message, survey);
    for (const tool of itemsOf(data.tools)) {
      const { type = "function", parameters } = fieldsOf(tool);
      const fee = nameOf(type)?.includes("search") ? "webSearches" : undefined;
      if (type !== "function" && type !== "custom") survey.serverTool(fee, limitOf(fieldsOf(parameters).max_uses));
    }
    const model = target.model ?? data.model;
    const searches = Boolean(data.web_search_options) || /-search-(preview|api)/.test(model);
    if (searches || model.endsWith(":online") || itemsOf(data.plugins).length > 0) survey.serverTool("webSearches", 1);
    // Servers disagree on which limit wins, and read zero or less as no limit at all.
    const outputCap = caps.length > 0 && Math.min(...caps) > 0 ? Math.max(...caps) : undefined;
    // OpenRouter tries these when the first model fails.
    const fallbacks = itemsOf(data.models)
      .slice(0, MOST_FURTHER_RUNS)
      .flatMap((name) => modelOf(name) ?? [])
      .filter((name) => name !== model);
    return {
      model,
      streamed: data.stream === true,
      usageControl: data.stream === true && data.stream_options?.include_usage !== true ? "stream-usage" : undefined,
      maxInputTokens: survey.maxInputTokens,
      textOnly: survey.textOnly,
      cacheWrites: survey.cacheWrites,
      audioIn: survey.audioIn,
      tools: survey.tools,
      audioOut: itemsOf(data.modalities).includes("audio"),
      tier: tierOf(data.service_tier),
      outputCap,
      furtherRuns: fallbacks.length > 0 ? fallbacks.map((name) => ({ model: name, outputCap })) : undefined,
      answers: Math.max(data.n ?? 1, data.n_cmpl ?? 1),
      capFields,
      fields,
      // OpenAI's search models charge for one search, and leave it out of their usage.
      unreported: searches ? { webSearches: 1 } : undefined,
    };
  });
}

function surveyMessage(message: unknown, survey: Survey): void {
  const { content, audio } = fieldsOf(message);
  // An earlier spoken answer, which the server holds.
  if (audio) survey.audio(undefined);
  for (const part of itemsOf(content)) {
    const { type, image_url, input_audio, cache_control } = fieldsOf(part);
    if (cache_control) survey.cacheMarker(fieldsOf(cache_control).ttl);
    if (typeof type !== "string" || type === "text" || type === "refusal" || type === "thinking") continue;
    if (type === "image_url") survey.image(IMAGE_TOKENS, fieldsOf(image_url).url);
    else if (type === "input_audio") survey.audio(fieldsOf(input_audio).data);
    else survey.unbounded();
  }
}
