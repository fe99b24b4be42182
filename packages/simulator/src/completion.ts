import { randomUUID } from "node:crypto";
import * as z from "zod";
import type { Sequence } from "./engine.ts";
import { CHARACTERS_PER_TOKEN } from "./prefix-cache.ts";

export const requestSchema = z.object({
  model: z.string(),
  messages: z.array(z.object({ role: z.string(), content: z.unknown().optional() })).min(1),
  tools: z.array(z.object({ function: z.object({ name: z.string() }) })).nullish(),
  stream: z.boolean().nullish(),
  stream_options: z.object({ include_usage: z.boolean().nullish() }).nullish(),
  max_tokens: z.int().min(1).nullish(),
  max_completion_tokens: z.int().min(1).nullish(),
  ignore_eos: z.boolean().nullish(),
});

export type ChatRequest = z.infer<typeof requestSchema>;

const WORDS = "This answer is simulated, so its words mean nothing and only their timing counts.".split(" ");
const TOOL_ARGUMENTS = ['{"', "simulated", '":', "true", "}"];

/** What the simulated model says to one request: a call to the first tool if it is offered any, or else filler. */
export class Completion {
  readonly prompt: string;
  readonly promptTokens: number;
  readonly outputTokens: number;
  readonly #head: { id: string; created: number; model: string };
  readonly #tool: string | undefined;
  readonly capped: boolean;
  readonly #finishReason: string;

  constructor(
    private readonly request: ChatRequest,
    answerTokens: number,
  ) {
    this.prompt = JSON.stringify(request.messages);
    this.promptTokens = Math.ceil(this.prompt.length / CHARACTERS_PER_TOKEN);
    this.#head = { id: `chatcmpl-${randomUUID()}`, created: Math.floor(Date.now() / 1000), model: request.model };
    this.#tool = request.messages.at(-1)?.role === "tool" ? undefined : request.tools?.[0]?.function.name;
    const cap = request.max_completion_tokens ?? request.max_tokens;
    const wanted = this.#tool ? TOOL_ARGUMENTS.length : request.ignore_eos && cap ? Infinity : answerTokens;
    this.outputTokens = Math.min(wanted, cap ?? wanted);
    this.capped = this.outputTokens < wanted;
    this.#finishReason = this.capped ? "length" : this.#tool ? "tool_calls" : "stop";
  }

  /** The events for the token that was just generated. */
  events(sequence: Sequence): string {
    const index = sequence.generated - 1;
    const chunks: object[] = [];
    const add = (delta: object, finish_reason: string | null = null): number =>
      chunks.push({ choices: [{ index: 0, delta, finish_reason }] });
    if (index === 0) add({ role: "assistant", content: "" });
    if (!this.#tool) add({ content: this.#token(index) });
    else if (index === 0) add({ tool_calls: [{ index: 0, ...this.#call(this.#token(0)) }] });
    else add({ tool_calls: [{ index: 0, function: { arguments: this.#token(index) } }] });
    const last = sequence.generated === this.outputTokens;
    if (last) add({}, this.#finishReason);
    if (last && this.request.stream_options?.include_usage) chunks.push({ choices: [], usage: this.#usage(sequence) });
    const events = chunks.map((chunk) => JSON.stringify({ ...this.#head, object: "chat.completion.chunk", ...chunk }));
    return [...events, ...(last ? ["[DONE]"] : [])].map((data) => `data: ${data}\n\n`).join("");
  }

  whole(sequence: Sequence): object {
    const text = Array.from({ length: this.outputTokens }, (_, index) => this.#token(index)).join("");
    const said = this.#tool ? { content: null, tool_calls: [this.#call(text)] } : { content: text };
    const choice = { index: 0, message: { role: "assistant", ...said }, finish_reason: this.#finishReason };
    return { ...this.#head, object: "chat.completion", choices: [choice], usage: this.#usage(sequence) };
  }

  #token(index: number): string {
    return this.#tool ? (TOOL_ARGUMENTS[index] ?? "") : `${index > 0 ? " " : ""}${WORDS[index % WORDS.length]}`;
  }

  #call(text: string): object {
    return { id: "call_simulated", type: "function", function: { name: this.#tool, arguments: text } };
  }

  #usage({ cachedTokens }: Sequence): object {
    return {
      prompt_tokens: this.promptTokens,
      completion_tokens: this.outputTokens,
      total_tokens: this.promptTokens + this.outputTokens,
      prompt_tokens_details: { cached_tokens: cachedTokens },
    };
  }
}
