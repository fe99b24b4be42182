import type { Prompt } from "../workload/prompt.ts";

export function chatBody(
  model: string,
  messages: Prompt,
  maxTokens: number,
  { stream, ignoreEos }: { stream: boolean; ignoreEos: boolean },
): string {
  return JSON.stringify({
    model,
    messages,
    max_tokens: maxTokens,
    temperature: 0,
    stream,
    stream_options: stream ? { include_usage: true } : undefined,
    ignore_eos: ignoreEos || undefined,
  });
}
