import { atMost, setFields } from "../json/set-fields.ts";
import { BodyMeter } from "../meters/body-meter.ts";
import { SseMeter } from "../meters/sse-meter.ts";
import type { Protocol } from "../protocol.ts";
import { countingOfResponse } from "./counting.ts";
import { ResponsesReader } from "./read-reply.ts";
import { readRequest } from "./read-request.ts";

export const openaiResponses: Protocol = {
  name: "openai-responses",
  readRequest,
  changeRequest: (body, { fields }, { outputCap }) =>
    outputCap ? setFields(body, new Map([["max_output_tokens", atMost(outputCap.tokens)]]), fields) : body,
  meter: ({ streamed }) => (streamed ? new SseMeter(new ResponsesReader()) : new BodyMeter(new ResponsesReader())),
  counting: countingOfResponse,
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
