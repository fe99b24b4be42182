import { fieldsOf, itemsOf, type Loose, limitOf, nameOf } from "../json/loose.ts";
import { tierOf } from "../meters/reading.ts";
import { IMAGE_TOKENS } from "../openai/image-tokens.ts";
import type { ReadRequest, Target } from "../protocol.ts";
import { anyField, flagField, limitField, modelField, readJson, requestSchema } from "../requests/read-json.ts";
import { Survey } from "../requests/survey.ts";
import { isContainer } from "./hosted-tools.ts";

const responsesSchema = requestSchema(() => ({
  // A stored prompt can name the model.
  model: modelField.optional(),
  input: anyField,
  stream: flagField,
  background: flagField,
  max_output_tokens: limitField,
  max_tool_calls: limitField,
  previous_response_id: anyField,
  conversation: anyField,
  prompt: anyField,
  tools: anyField,
  text: anyField,
  service_tier: anyField,
  context_management: anyField,
  reasoning: anyField,
}));

/** Pro mode adds up several runs of the model, and OpenAI does not say how many. */
const RUNS_IN_PRO_MODE = 3;

/** These come back without what they found, which the server kept. */
const HELD_BY_THE_SERVER = /^(item_reference|(web_search|file_search|image_generation)_call)$/;

export function readRequest(body: Buffer, _target: Target): ReadRequest {
  return readJson(body, responsesSchema, (data, fields) => {
    const survey = new Survey(body, "automatic");
    if (data.previous_response_id || data.conversation || data.prompt) survey.unbounded();
    if (data.tools || data.text) survey.wrapped();
    for (const item of itemsOf(data.input)) surveyItem(fieldsOf(item), survey);
    for (const tool of itemsOf(data.tools)) surveyTool(fieldsOf(tool), limitOf(data.max_tool_calls), survey);
    const { model = "" } = data;
    const outputCap = limitOf(data.max_output_tokens);
    const runs = (data.context_management ? 1 : 0) + (fieldsOf(data.reasoning).mode === "pro" ? RUNS_IN_PRO_MODE : 0);
    return {
      model,
      furtherRuns: runs > 0 ? Array(runs).fill({ model, outputCap }) : undefined,
      streamed: data.stream === true,
      maxInputTokens: survey.maxInputTokens,
      textOnly: survey.textOnly,
      audioIn: survey.audioIn,
      tools: survey.tools,
      tier: tierOf(data.service_tier),
      outputCap,
      answers: 1,
      capFields: [],
      fields,
      // It runs on after its reply, and only a later request would show its usage.
      unbounded: data.background ? { unmetered: "a background response" } : undefined,
    };
  });
}

function surveyItem({ type, role, id, content, output, encrypted_content }: Loose, survey: Survey): void {
  const isReference = type === undefined ? id && !role : typeof type === "string" && HELD_BY_THE_SERVER.test(type);
  if (isReference || (type === "reasoning" && !encrypted_content && !content)) survey.unbounded();
  for (const part of itemsOf(content)) surveyPart(fieldsOf(part), survey);
  for (const part of itemsOf(output)) surveyPart(fieldsOf(part), survey);
  if (type === "computer_call_output") surveyPart(fieldsOf(output), survey);
}

function surveyPart({ type, image_url, input_audio }: Loose, survey: Survey): void {
  if (type === "input_image" || type === "computer_screenshot") survey.image(IMAGE_TOKENS, image_url);
  else if (type === "input_audio") survey.audio(fieldsOf(input_audio).data);
  else if (type === "input_file" || type === "input_video") survey.unbounded();
}

function surveyTool(tool: Loose, limit: number | undefined, survey: Survey): void {
  const type = nameOf(tool.type) ?? "";
  if (type.startsWith("web_search") || type === "x_search") survey.serverTool("webSearches", limit);
  else if (type === "file_search") survey.serverTool("fileSearches", limit);
  else if (type === "mcp") survey.serverTool(undefined, limit);
  else if (type === "code_interpreter" || type === "image_generation" || isContainer(tool)) {
    survey.serverTool("unpricedTools", limit);
  }
}
