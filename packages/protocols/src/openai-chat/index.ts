import type { Problem, Protocol } from "../protocol.ts";
import { changeRequest } from "./change-request.ts";
import { BodyMeter } from "./meter-body.ts";
import { StreamMeter } from "./meter-stream.ts";
import { readRequest } from "./read-request.ts";

function errorBody({ status, code, message }: Problem): string {
  const type = status === 402 ? "insufficient_quota" : status >= 500 ? "server_error" : "invalid_request_error";
  return JSON.stringify({ error: { message, type: status === 429 ? "rate_limit_error" : type, param: null, code } });
}

/** OpenAI's Chat Completions, which vLLM, SGLang, llama.cpp, Ollama and most paid APIs also speak. */
export const openaiChat: Protocol = {
  name: "openai-chat",
  path: "/chat/completions",
  readRequest,
  changeRequest,
  meter: ({ streamed, answers, hideUsage }) => (streamed ? new StreamMeter(answers, hideUsage) : new BodyMeter()),
  errorBody,
};
