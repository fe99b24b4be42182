import { addCounts } from "@throttle/pricing";
import * as z from "zod";
import { fieldsOf, itemsOf, type Loose, nameOf } from "../json/loose.ts";
import { bytesOf, emptyReading, modelOf, parseReply, type ReplyReader, replySchema } from "../meters/reading.ts";
import type { Reading } from "../protocol.ts";
import { anyField } from "../requests/read-json.ts";
import { readUsage } from "./read-usage.ts";

const eventSchema = replySchema(() => ({
  type: z.string().optional(),
  delta: anyField,
  content_block: anyField,
  message: anyField,
  usage: anyField,
}));
const messageSchema = replySchema(() => ({
  type: anyField,
  model: anyField,
  content: anyField,
  usage: anyField,
  stop_reason: anyField,
  stop_details: anyField,
}));

/** Anthropic charges for a refusal in any other category, even before any output. */
const FREE_REFUSALS: readonly unknown[] = [null, "cyber", "cryptanalysis", "general_harms"];
const MOST_ATTEMPTS = 16;
const NOBODY: ReadonlySet<string | undefined> = new Set();

export class MessagesReader implements ReplyReader {
  readonly reading: Reading = emptyReading();
  #reported: Loose = {};
  #excused = NOBODY;
  #ranCode = false;

  constructor(private readonly codeIsBilled: boolean) {}

  whole(text: string): void {
    const { reading } = this;
    const message = parseReply(text, messageSchema, reading);
    if (message?.type === "error") reading.failed = true;
    if (!Array.isArray(message?.content)) return;
    reading.servedModel = modelOf(message.model);
    for (const block of itemsOf(message.content)) this.#readBlock(fieldsOf(block));
    reading.ended = true;
    this.#readStop(message);
    this.#count(fieldsOf(message.usage), true);
  }

  event(name: string | undefined, data: string): boolean {
    const { reading } = this;
    const event = data.startsWith("[DONE]") ? undefined : parseReply(data, eventSchema, reading);
    if (event === undefined) return true;
    const type = event.type ?? name;
    if (type === "content_block_delta") {
      const { text, partial_json, thinking, content } = fieldsOf(event.delta);
      reading.outputBytes += bytesOf(text ?? partial_json ?? thinking ?? content);
    } else if (type === "content_block_start") {
      this.#readBlock(fieldsOf(event.content_block));
    } else if (type === "message_start") {
      const { model, usage } = fieldsOf(event.message);
      reading.servedModel = modelOf(model);
      this.#count(fieldsOf(usage), false);
    } else if (type === "message_delta") {
      this.#readStop(fieldsOf(event.delta));
      // Its counts are running totals, which replace those before. One that is null has not changed.
      const changed = Object.entries(fieldsOf(event.usage)).filter(([, value]) => value !== null);
      const final = reading.finishReason !== undefined && changed.some(([name]) => name === "output_tokens");
      this.#count({ ...this.#reported, ...Object.fromEntries(changed) }, final);
    } else if (type === "message_stop" || type === "error") {
      reading.ended = true;
      reading.failed ||= type === "error";
    }
    return true;
  }

  #readBlock({ type, name, text, thinking, input, from, to, trigger }: Loose): void {
    const { reading } = this;
    reading.outputBytes += bytesOf(text ?? thinking) + bytesOf(name) + bytesOf(input);
    if (type === "thinking" || type === "redacted_thinking" || type === "compaction") reading.summarised = true;
    else if (type === "server_tool_use" && nameOf(name)?.endsWith("code_execution")) this.#ranCode = true;
    else if (type === "fallback") {
      this.#excuse(modelOf(fieldsOf(from).model), trigger);
      reading.servedModel = modelOf(fieldsOf(to).model) ?? reading.servedModel;
    }
  }

  #readStop({ stop_reason, stop_details }: Loose): void {
    this.reading.finishReason = nameOf(stop_reason) ?? this.reading.finishReason;
    if (stop_reason === "refusal") this.#excuse(this.reading.servedModel, stop_details);
  }

  #excuse(model: string | undefined, refusal: unknown): void {
    if (FREE_REFUSALS.includes(fieldsOf(refusal).category) && this.#excused.size < MOST_ATTEMPTS) {
      this.#excused = new Set([...this.#excused, model]);
    }
  }

  #count(reported: Loose, final: boolean): void {
    const { reading } = this;
    const metered = readUsage(reported, reading.servedModel, this.#excused);
    this.#reported = reported;
    // Output that was seen and is counted as nothing means that the server does not really count.
    const believed =
      metered !== undefined && !(final && reading.outputBytes > 0 && !metered.steps && metered.usage.output === 0);
    reading.usageIsFinal = believed && final;
    reading.promptCounted = believed;
    reading.usage = undefined;
    if (!believed) return;
    Object.assign(reading, metered);
    if (this.#ranCode && this.codeIsBilled) addCounts(metered.usage, { unpricedTools: 1 });
  }
}
