import { BodyMeter } from "../meters/body-meter.ts";
import { SseMeter } from "../meters/sse-meter.ts";
import type { Protocol } from "../protocol.ts";
import { readsCap } from "./cap-field.ts";
import { changeRequest } from "./change-request.ts";
import { countMedia } from "./count-media.ts";
import { ChatReader } from "./read-reply.ts";
import { readRequest } from "./read-request.ts";

export const CHAT_PATH = "/chat/completions";

/** OpenAI's Chat Completions, which vLLM, SGLang, llama.cpp, Ollama and most paid APIs also speak. */
export const openaiChat: Protocol = {
  name: "openai-chat",
  readRequest,
  readsCap,
  changeRequest,
  counting: countMedia,
  countsOnlyMedia: true,
  meter({ request, streamed, hideUsage = false, keepBytes }) {
    const reader = new ChatReader(request.answers, hideUsage, keepBytes);
    return streamed ? new SseMeter(reader) : new BodyMeter(reader);
  },
};
