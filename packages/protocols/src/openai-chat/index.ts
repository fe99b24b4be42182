import type { Protocol } from "../protocol.ts";
import { readsCap } from "./cap-field.ts";
import { changeRequest } from "./change-request.ts";
import { errorBody, provesNotRun } from "./errors.ts";
import { BodyMeter } from "./meter-body.ts";
import { StreamMeter } from "./meter-stream.ts";
import { readRequest } from "./read-request.ts";

/** OpenAI's Chat Completions, which vLLM, SGLang, llama.cpp, Ollama and most paid APIs also speak. */
export const openaiChat: Protocol = {
  name: "openai-chat",
  path: "/chat/completions",
  readRequest,
  readsCap,
  changeRequest,
  provesNotRun,
  meter: ({ streamed, answers, hideUsage }) => (streamed ? new StreamMeter(answers, hideUsage) : new BodyMeter()),
  errorBody,
};
