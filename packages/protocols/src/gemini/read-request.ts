import { fieldsOf, itemsOf, type Loose, limitOf, nameOf } from "../json/loose.ts";
import { tierOf } from "../meters/reading.ts";
import type { ReadRequest, Target } from "../protocol.ts";
import { anyField, readJson, requestSchema } from "../requests/read-json.ts";
import { Survey } from "../requests/survey.ts";

/** Gemini 3 counts at most 2,240 tokens for an image. Older models cut a large one into tiles of 258. */
const IMAGE_TOKENS = 5_000;
const MOST_CANDIDATES = 1_024;
/** A function's response can have parts of its own. */
const DEEPEST_PARTS = 2;

// Google's JSON takes each name in camel case or in snake case, and one item in place of a list.
const geminiSchema = requestSchema(() => ({
  contents: anyField,
  tools: anyField,
  generationConfig: anyField,
  generation_config: anyField,
  systemInstruction: anyField,
  system_instruction: anyField,
  cachedContent: anyField,
  cached_content: anyField,
  serviceTier: anyField,
  service_tier: anyField,
}));

function each(value: unknown): readonly unknown[] {
  return Array.isArray(value) || !value ? itemsOf(value) : [value];
}

export function readRequest(body: Buffer, { model = "", streamed = false }: Target): ReadRequest {
  return readJson(body, geminiSchema, (data, fields) => {
    const configField = fields.includes("generation_config") ? "generation_config" : "generationConfig";
    const config = fieldsOf(data[configField]);
    const capField = Object.hasOwn(config, "max_output_tokens") ? "max_output_tokens" : "maxOutputTokens";
    const survey = new Survey(body, "none");
    if (data.cachedContent || data.cached_content) survey.unbounded();
    if (data.tools) survey.wrapped();
    for (const content of each(data.contents)) surveyParts(content, survey, 0);
    surveyParts(data.systemInstruction ?? data.system_instruction, survey, 0);
    for (const tool of each(data.tools)) surveyTool(fieldsOf(tool), survey);
    return {
      model,
      streamed,
      maxInputTokens: survey.maxInputTokens,
      textOnly: survey.textOnly,
      cacheWrites: "none",
      audioIn: survey.audioIn,
      // Gemini counts the prompt once, however often its tools run.
      tools: survey.tools && { ...survey.tools, rereads: 0 },
      audioOut: each(config.responseModalities ?? config.response_modalities).some(
        (kind) => nameOf(kind)?.toUpperCase() === "AUDIO",
      ),
      tier: tierOf(data.serviceTier ?? data.service_tier),
      outputCap: limitOf(config[capField]),
      answers: Math.min(limitOf(config.candidateCount ?? config.candidate_count) ?? 1, MOST_CANDIDATES),
      capFields: [configField, capField],
      fields,
      unreported: survey.tools?.unpricedTools ? { unpricedTools: 1 } : undefined,
    };
  });
}

function surveyParts(content: unknown, survey: Survey, depth: number): void {
  for (const item of each(fieldsOf(content).parts)) {
    const part = fieldsOf(item);
    const inline = part.inlineData ?? part.inline_data;
    const media = inline ?? part.fileData ?? part.file_data;
    if (media) {
      const { mimeType, mime_type, data } = fieldsOf(media);
      const [kind] = nameOf(mimeType ?? mime_type)?.split("/") ?? [];
      if (kind === "image") survey.image(IMAGE_TOKENS, data);
      else if (kind === "audio") survey.audio(data);
      // A video has a sound track.
      else if (kind === "video" || kind === undefined) survey.audio(undefined);
      else if (!inline || kind !== "text") survey.unbounded();
    } else if (depth < DEEPEST_PARTS) {
      surveyParts(part.functionResponse ?? part.function_response, survey, depth + 1);
    }
  }
}

function surveyTool(tool: Loose, survey: Survey): void {
  for (const name of Object.keys(tool)) {
    const kind = name.replaceAll("_", "").toLowerCase();
    if (kind.startsWith("googlesearch")) survey.serverTool("webSearches", undefined);
    else if (/^(urlcontext|codeexecution|filesearch|mcpservers)$/.test(kind)) survey.serverTool(undefined, undefined);
    // Maps, Vertex AI Search and the partners' searches have fees of their own.
    else if (kind !== "functiondeclarations" && kind !== "computeruse") survey.serverTool("unpricedTools", undefined);
  }
}
