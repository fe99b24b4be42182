import { fieldsOf, itemsOf, type Loose, limitOf } from "../json/loose.ts";
import type { ReadRequest, Target } from "../protocol.ts";
import { anyField, readJson, requestSchema } from "../requests/read-json.ts";
import { Survey } from "../requests/survey.ts";
import { SMALLEST_CAP_WITH_THINKING } from "../requests/thinking-budget.ts";
import { modelIdOf } from "./model-id.ts";
import { tierIn } from "./read-reply.ts";

/** Several makers' models stand behind this API. Claude counts at most 4,784 tokens for an image, and others more. */
const IMAGE_TOKENS = 16_000;
/** Fields of the model's own request that a cap has to change too. */
const NATIVE_FIELDS = ["max_tokens", "thinking", "reasoning_config"];

const converseSchema = requestSchema(() => ({
  messages: anyField,
  system: anyField,
  inferenceConfig: anyField,
  toolConfig: anyField,
  outputConfig: anyField,
  guardrailConfig: anyField,
  promptVariables: anyField,
  additionalModelRequestFields: anyField,
  serviceTier: anyField,
  performanceConfig: anyField,
}));

export function readRequest(body: Buffer, { model = "", streamed = false }: Target): ReadRequest {
  return readJson(body, converseSchema, (data, fields) => {
    const native = fieldsOf(data.additionalModelRequestFields);
    const survey = new Survey(body, "none");
    if (data.toolConfig || data.outputConfig) survey.wrapped();
    if (data.promptVariables || model.includes(":prompt/")) survey.unbounded();
    surveyBlocks(data.system, survey, false);
    surveyBlocks(fieldsOf(data.toolConfig).tools, survey, false);
    for (const message of itemsOf(data.messages)) surveyBlocks(fieldsOf(message).content, survey, false);
    const cap = limitOf(fieldsOf(data.inferenceConfig).maxTokens);
    const thinkingBudget = limitOf(fieldsOf(native.thinking ?? native.reasoning_config).budget_tokens);
    return {
      model: modelIdOf(model),
      streamed,
      maxInputTokens: survey.maxInputTokens,
      textOnly: survey.textOnly,
      cacheWrites: survey.cacheWrites,
      audioIn: survey.audioIn,
      tools: survey.tools,
      tier: tierIn(data),
      outputCap: cap && Math.max(cap, limitOf(native.max_tokens) ?? 0),
      smallestCap: thinkingBudget && SMALLEST_CAP_WITH_THINKING,
      thinkingBudget,
      answers: 1,
      capFields: NATIVE_FIELDS.filter((name) => limitOf(native[name]) ?? fieldsOf(native[name]).budget_tokens),
      fields,
      unreported:
        data.guardrailConfig || survey.tools
          ? { guardrailChecks: data.guardrailConfig ? 1 : 0, unpricedTools: survey.tools?.unpricedTools }
          : undefined,
    };
  });
}

function surveyBlocks(blocks: unknown, survey: Survey, inResult: boolean): void {
  for (const block of itemsOf(blocks)) {
    const { text, cachePoint, image, audio, document, video, toolResult, systemTool } = fieldsOf(block);
    if (text !== undefined) continue;
    if (cachePoint) survey.cacheMarker(fieldsOf(cachePoint).ttl);
    else if (image) survey.image(IMAGE_TOKENS, fieldsOf(fieldsOf(image).source).bytes);
    else if (systemTool) survey.serverTool("unpricedTools", undefined);
    else if (toolResult && !inResult) surveyBlocks(fieldsOf(toolResult).content, survey, true);
    else if (audio) survey.audio(fieldsOf(fieldsOf(audio).source).bytes);
    else if (video || (document && !isPlainText(fieldsOf(document)))) survey.unbounded();
  }
}

function isPlainText({ format, source }: Loose): boolean {
  const { text, bytes } = fieldsOf(source);
  return text !== undefined || (bytes !== undefined && ["txt", "md", "csv", "html"].includes(format as string));
}
