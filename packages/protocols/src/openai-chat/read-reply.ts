import * as z from "zod";
import { fieldsOf, itemsOf, type Loose } from "../json/loose.ts";
import {
  bytesOf,
  emptyReading,
  modelOf,
  parseReply,
  type ReplyReader,
  replySchema,
  tierOf,
} from "../meters/reading.ts";
import { readCharge, readUsage } from "../openai/read-usage.ts";
import type { Reading } from "../protocol.ts";
import { anyField } from "../requests/read-json.ts";
import { RepeatedEvent } from "./repeated-event.ts";

/** Vendors add fields to a message freely, so each is taken as it comes. */
const message = z.custom<Loose | null>((value) => typeof value === "object").optional();

/** A whole reply and one event of a streamed reply have the same shape, but for `message` and `delta`. */
const chatSchema = replySchema(() => ({
  model: anyField,
  service_tier: anyField,
  choices: z.array(z.object({ message, delta: message, finish_reason: z.string().nullish() })).nullish(),
  usage: anyField,
  x_groq: z.object({ usage: anyField }).nullish(),
  error: anyField,
}));

interface ReplyPart {
  choices: number;
  hasUsage: boolean;
  /** The extra event that a stream ends with when usage was asked for. */
  usageOnly: boolean;
  /** Of an event that ends nothing and counts nothing. */
  delta: Loose | null | undefined;
}

export class ChatReader implements ReplyReader {
  readonly reading: Reading = emptyReading();
  readonly #repeated = new RepeatedEvent();
  #finished = 0;
  /** No output has come since the last usage, so that usage is not a stale running total. */
  #usageIsCurrent = false;

  constructor(
    private readonly answers: number,
    private readonly hideUsage: boolean,
    private readonly keepBytes = 0,
  ) {}

  whole(text: string): void {
    const part = this.#read(text);
    this.reading.usageIsFinal = part?.hasUsage === true;
    this.reading.ended = part !== undefined && part.choices > 0;
  }

  event(_name: string | undefined, data: string): boolean {
    const { reading } = this;
    const repeatedBytes = this.#repeated.outputBytesOf(data);
    if (repeatedBytes > 0) {
      reading.outputBytes += repeatedBytes;
      reading.usageIsFinal = this.#usageIsCurrent = false;
      return true;
    }
    if (data.startsWith("[DONE]")) {
      reading.ended = true;
      reading.usageIsFinal = this.#usageIsCurrent;
      return true;
    }
    const outputBefore = reading.outputBytes;
    const part = this.#read(data);
    if (part === undefined) return true;
    if (part.delta && reading.outputBytes > outputBefore && reading.text.length >= this.keepBytes)
      this.#repeated.learn(data, part.delta, reading.outputBytes - outputBefore);
    this.#usageIsCurrent =
      part.hasUsage || (this.#usageIsCurrent && reading.usage !== undefined && reading.outputBytes === outputBefore);
    // vLLM can put a running total on every event, so usage is final only once every answer has finished.
    reading.usageIsFinal = this.#usageIsCurrent && this.#finished >= this.answers;
    return !(this.hideUsage && part.usageOnly);
  }

  #read(text: string): ReplyPart | undefined {
    const { reading } = this;
    const data = parseReply(text, chatSchema, reading);
    if (data === undefined) return undefined;
    if (data.error) reading.failed = true;
    reading.servedModel ??= modelOf(data.model);
    if (data.service_tier) reading.tier = tierOf(data.service_tier);
    for (const choice of data.choices ?? []) {
      const said = choice.delta ?? choice.message;
      if (said) this.#hear(said);
      if (!choice.finish_reason) continue;
      reading.finishReason = choice.finish_reason;
      this.#finished++;
    }
    const reported = data.usage ?? data.x_groq?.usage;
    const usage = reported ? readUsage(reported) : undefined;
    // Output that was seen and is counted as nothing means that the server does not really count.
    const hasUsage = usage !== undefined && (usage.output > 0 || reading.outputBytes === 0);
    if (reported) {
      reading.usage = hasUsage ? usage : undefined;
      reading.reported = readCharge(reported);
    }
    const choices = data.choices?.length ?? 0;
    const first = data.choices?.[0];
    return {
      choices,
      hasUsage,
      usageOnly: choices === 0 && Boolean(data.usage) && !data.error,
      delta: choices === 1 && !reported && !first?.finish_reason ? first?.delta : undefined,
    };
  }

  #hear(said: Loose): void {
    const { reading } = this;
    const answer = answerBytes(said);
    if (said.role === "assistant") reading.sawAssistantRole = true;
    if (answer > 0) reading.sawAnswer = true;
    if (reading.text.length < this.keepBytes) {
      const text = said.content || said.reasoning_content || said.reasoning;
      if (typeof text === "string") reading.text += text;
    }
    reading.outputBytes +=
      answer + (bytesOf(said.reasoning_content) || bytesOf(said.reasoning) || bytesOf(said.reasoning_details));
  }
}

/** Mistral sends content as a list of parts, and audio comes as an object. */
function answerBytes(said: Loose): number {
  let total = bytesOf(said.content) + bytesOf(said.refusal) + bytesOf(said.audio);
  if (said.function_call) total += callBytes(said.function_call);
  for (const call of itemsOf(said.tool_calls)) total += callBytes(fieldsOf(call).function ?? fieldsOf(call).custom);
  return total;
}

function callBytes(call: unknown): number {
  const { name, arguments: given, input } = fieldsOf(call);
  return bytesOf(name) + bytesOf(given) + bytesOf(input);
}
