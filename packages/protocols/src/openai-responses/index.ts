import * as z from "zod";
import { atMost, setFields } from "../json/set-fields.ts";
import { BodyMeter } from "../meters/body-meter.ts";
import { tokens } from "../meters/reading.ts";
import { SseMeter } from "../meters/sse-meter.ts";
import type { Protocol } from "../protocol.ts";
import { pick } from "../requests/read-json.ts";
import { ResponsesReader } from "./read-reply.ts";
import { readRequest } from "./read-request.ts";

const COUNTED = [
  "model",
  "input",
  "instructions",
  "conversation",
  "previous_response_id",
  "tools",
  "tool_choice",
  "parallel_tool_calls",
  "reasoning",
  "text",
  "truncation",
  "personality",
];

export const openaiResponses: Protocol = {
  name: "openai-responses",
  readRequest,
  changeRequest: (body, { fields }, { outputCap }) =>
    outputCap ? setFields(body, new Map([["max_output_tokens", atMost(outputCap.tokens)]]), fields) : body,
  meter: ({ streamed }) => (streamed ? new SseMeter(new ResponsesReader()) : new BodyMeter(new ResponsesReader())),
  // The count has no field for a stored prompt, and would leave it out.
  counting: (body) =>
    body.prompt
      ? undefined
      : {
          path: "/responses/input_tokens",
          body: pick(body, COUNTED),
          read: (reply) => z.object({ input_tokens: tokens.min(1) }).parse(reply).input_tokens,
        },
};

/** Compacting a conversation is billed like a response, and takes no output cap. */
export const openaiCompact: Protocol = {
  ...openaiResponses,
  readRequest(body, target) {
    const read = readRequest(body, target);
    return read.kind === "request"
      ? { ...read, request: { ...read.request, outputCap: undefined, uncappable: true } }
      : read;
  },
};
