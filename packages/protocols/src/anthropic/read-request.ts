import { fieldsOf, itemsOf, type Loose, limitOf, nameOf } from "../json/loose.ts";
import { modelOf } from "../meters/reading.ts";
import type { FurtherRun, ReadRequest } from "../protocol.ts";
import {
  anyField,
  flagField,
  limitField,
  listField,
  modelField,
  readJson,
  requestSchema,
} from "../requests/read-json.ts";
import { MOST_FURTHER_RUNS, Survey } from "../requests/survey.ts";
import { SMALLEST_CAP_WITH_THINKING } from "../requests/thinking-budget.ts";
import { regionOf } from "./read-usage.ts";

/** Claude scales an image down to at most 4,784 tokens. */
const IMAGE_TOKENS = 5_000;
/** A tool that Anthropic defines is a name in the request, and a long description in the prompt. */
const DEFINED_TOOL_TOKENS = 5_000;
/** A tool's result can hold a document, which can hold an image. */
const DEEPEST_CONTENT = 4;

const messagesSchema = requestSchema(() => ({
  model: modelField,
  messages: listField("messages"),
  max_tokens: limitField,
  stream: flagField,
  system: anyField,
  tools: anyField,
  thinking: anyField,
  cache_control: anyField,
  output_config: anyField,
  mcp_servers: anyField,
  thread: anyField,
  container: anyField,
  context_management: anyField,
  fallbacks: anyField,
  speed: anyField,
  inference_geo: anyField,
}));

export function isServerTool(type: unknown): boolean {
  return (
    typeof type === "string" && /^(web_search|web_fetch|code_execution|tool_search|advisor|mcp_toolset)/.test(type)
  );
}

export function readRequest(body: Buffer): ReadRequest {
  return readJson(body, messagesSchema, (data, fields) => {
    const { model } = data;
    const outputCap = limitOf(data.max_tokens);
    const tools = itemsOf(data.tools).map(fieldsOf);
    const survey = new Survey(body, "none");
    if (data.cache_control) survey.cacheMarker(fieldsOf(data.cache_control).ttl);
    if (data.tools || data.output_config) survey.wrapped();
    if (fieldsOf(data.thread).previous_message_id || fieldsOf(data.container).skills) survey.unbounded();
    if (itemsOf(data.mcp_servers).length > 0) survey.serverTool(undefined, undefined);
    surveyContent(data.system, survey, 0);
    for (const message of data.messages) surveyContent(fieldsOf(message).content, survey, 0);
    surveyTools(tools, survey);

    const further: FurtherRun[] = [];
    for (const run of [...tools, ...itemsOf(data.fallbacks).map(fieldsOf)]) {
      if (!run.model) continue;
      // The request's cap does not bind an advisor.
      const cap = limitOf(run.max_tokens) ?? (run.type ? undefined : outputCap);
      const times = Math.min(limitOf(run.max_uses) ?? 1, MOST_FURTHER_RUNS);
      for (let count = 0; count < times; count++) further.push({ model: modelOf(run.model) ?? model, outputCap: cap });
    }
    const compacts = itemsOf(fieldsOf(data.context_management).edits).some((edit) =>
      nameOf(fieldsOf(edit).type)?.startsWith("compact"),
    );
    if (compacts || data.fallbacks === "default") further.push({ model, outputCap });

    const thinkingBudget = limitOf(fieldsOf(data.thinking).budget_tokens);
    return {
      model,
      streamed: data.stream === true,
      maxInputTokens: survey.maxInputTokens,
      textOnly: survey.textOnly,
      cacheWrites: survey.cacheWrites,
      tools: survey.tools,
      tier: data.speed === "fast" ? "fast" : undefined,
      region: regionOf(data.inference_geo),
      outputCap,
      smallestCap: thinkingBudget && SMALLEST_CAP_WITH_THINKING,
      thinkingBudget,
      answers: 1,
      capFields: [],
      fields,
      furtherRuns: further.length > 0 ? further.slice(0, MOST_FURTHER_RUNS) : undefined,
    };
  });
}

function surveyContent(content: unknown, survey: Survey, depth: number): void {
  for (const item of itemsOf(content)) {
    const block = fieldsOf(item);
    if (block.cache_control) survey.cacheMarker(fieldsOf(block.cache_control).ttl);
    if (block.type === "text") continue;
    const source = fieldsOf(block.source);
    if (block.type === "image") survey.image(IMAGE_TOKENS, source.data);
    else if (block.type === "document" && source.type !== "text" && source.type !== "content") survey.unbounded();
    else if (depth < DEEPEST_CONTENT) surveyContent(block.content ?? source.content, survey, depth + 1);
  }
}

function surveyTools(tools: readonly Loose[], survey: Survey): void {
  for (const { type, max_uses, cache_control } of tools) {
    if (cache_control) survey.cacheMarker(fieldsOf(cache_control).ttl);
    if (typeof type !== "string" || type === "custom") continue;
    if (!isServerTool(type)) survey.maxInputTokens += DEFINED_TOOL_TOKENS;
    else if (type.startsWith("web_search")) survey.serverTool("webSearches", limitOf(max_uses));
    else if (type.startsWith("code_execution") && !tools.some(makesCodeFree))
      survey.serverTool("unpricedTools", undefined);
    else survey.serverTool(undefined, limitOf(max_uses));
  }
}

function makesCodeFree({ type }: Loose): boolean {
  return Number(/^web_(?:search|fetch)_(\d{8})$/.exec(nameOf(type) ?? "")?.[1]) >= 20260209;
}
