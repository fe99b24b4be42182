import { inputTokens } from "@throttle/pricing";
import { CHAT_PATH, openaiChat } from "@throttle/protocols";
import type { Prompt } from "../workload/prompt.ts";
import { chatBody } from "./chat-body.ts";
import type { Client } from "./client.ts";
import { failure, type Outcome, type Sample } from "./outcome.ts";

export type InputCount = { kind: "counted"; inputTokens: number } | Exclude<Outcome, Sample>;

/** A prompt's tokens, as the server counts them. Only the usage is read, as an answer of one token may have no text. */
export function countInput(client: Client, model: string, messages: Prompt): Promise<InputCount> {
  const meter = openaiChat.meter({ request: { answers: 1 }, streamed: true, keepBytes: 0 });
  const body = chatBody(model, messages, 1, { stream: true, ignoreEos: false });
  return client.request<InputCount>(CHAT_PATH, body, "Check the URL and --model", {
    push: (chunk) => meter.push(chunk),
    finish() {
      meter.finish();
      const { usage } = meter.reading;
      return usage && inputTokens(usage) > 0
        ? { kind: "counted", inputTokens: inputTokens(usage) }
        : failure("no-usage", "reported no token usage for an answer of one token. Look at the server's log");
    },
  });
}
