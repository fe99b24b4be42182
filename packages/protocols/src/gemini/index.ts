import * as z from "zod";
import { atMost, setFields, within } from "../json/set-fields.ts";
import { BodyMeter } from "../meters/body-meter.ts";
import { tokens } from "../meters/reading.ts";
import { SseMeter } from "../meters/sse-meter.ts";
import type { Protocol } from "../protocol.ts";
import { pick } from "../requests/read-json.ts";
import { ArrayMeter } from "./array-meter.ts";
import { GeminiReader } from "./read-reply.ts";
import { readRequest } from "./read-request.ts";

const COUNTED_ON_VERTEX = [
  "contents",
  "tools",
  "systemInstruction",
  "system_instruction",
  "generationConfig",
  "generation_config",
];

export const gemini: Protocol = {
  name: "gemini",
  readRequest,
  changeRequest(body, { fields, capFields: [config = "", cap = ""] }, { outputCap }) {
    if (outputCap === undefined) return body;
    return setFields(body, new Map([[config, within(new Map([[cap, atMost(outputCap.tokens)]]))]]), fields);
  },
  meter({ request, streamed }) {
    const reader = new GeminiReader(request.answers);
    // Without alt=sse, a stream is one long JSON list.
    return streamed ? new SseMeter(reader) : request.streamed ? new ArrayMeter(reader) : new BodyMeter(reader);
  },
  counting(body, { path, model }) {
    const onVertex = path.includes("/publishers/");
    if (onVertex && (body.cachedContent || body.cached_content)) return undefined;
    return {
      path: path.replace(/:\w+$/, ":countTokens"),
      body: onVertex
        ? pick(body, COUNTED_ON_VERTEX)
        : { generateContentRequest: { ...body, model: `models/${model}` } },
      read: (reply) => z.object({ totalTokens: tokens.min(1) }).parse(reply).totalTokens,
    };
  },
};
