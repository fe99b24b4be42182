import { inputTokens, type Usage } from "@throttle/pricing";
import * as z from "zod";
import { fieldsOf, itemsOf, type Loose, nameOf } from "../json/loose.ts";
import {
  bytesOf,
  emptyReading,
  modelOf,
  parseReply,
  type ReplyReader,
  replySchema,
  tierOf,
  tokens,
} from "../meters/reading.ts";
import type { Reading } from "../protocol.ts";
import { anyField } from "../requests/read-json.ts";
import { modelIdOf } from "./model-id.ts";

/** A whole reply has the fields that a stream spreads over its events. */
const partSchema = replySchema(() => ({
  delta: anyField,
  output: anyField,
  stopReason: anyField,
  usage: anyField,
  trace: anyField,
  serviceTier: anyField,
  performanceConfig: anyField,
}));
const usageSchema = replySchema(() => ({
  inputTokens: tokens,
  outputTokens: tokens,
  cacheReadInputTokens: tokens.nullish(),
  cacheWriteInputTokens: tokens.nullish(),
  cacheDetails: z.array(z.object({ ttl: z.string(), inputTokens: tokens })).nullish(),
}));

export function tierIn({ serviceTier, performanceConfig }: Loose): string | undefined {
  return fieldsOf(performanceConfig).latency === "optimized" ? "latency-optimized" : tierOf(fieldsOf(serviceTier).type);
}

export function readUsage(reported: unknown): Usage | undefined {
  const { data } = usageSchema.safeParse(reported);
  if (data === undefined) return undefined;
  const written = data.cacheWriteInputTokens ?? 0;
  const cacheWrite1h = Math.min(written, data.cacheDetails?.find(({ ttl }) => ttl === "1h")?.inputTokens ?? 0);
  return {
    inputUncached: data.inputTokens,
    cacheRead: data.cacheReadInputTokens ?? 0,
    cacheWrite5m: written - cacheWrite1h,
    cacheWrite1h,
    output: data.outputTokens,
    reasoning: 0,
  };
}

export class ConverseReader implements ReplyReader {
  readonly reading: Reading = emptyReading();

  /** A reply does not name its model, unless a router chose it. */
  constructor(model: string | undefined) {
    this.reading.servedModel = model;
  }

  whole(text: string): void {
    const part = parseReply(text, partSchema, this.reading);
    if (!part?.output) return;
    for (const block of itemsOf(fieldsOf(fieldsOf(part.output).message).content)) this.#readBlock(block);
    this.reading.finishReason = nameOf(part.stopReason);
    this.#readLast(part);
  }

  event(name: string | undefined, data: string): boolean {
    const part = parseReply(data, partSchema, this.reading);
    if (part === undefined) return true;
    if (name === "contentBlockDelta") this.#readBlock(part.delta);
    else if (name === "messageStop") this.reading.finishReason = nameOf(part.stopReason);
    else if (name === "metadata") this.#readLast(part);
    return true;
  }

  #readBlock(block: unknown): void {
    const { text, reasoningContent } = fieldsOf(block);
    this.reading.outputBytes += bytesOf(text ?? block);
    if (reasoningContent) this.reading.summarised = true;
  }

  #readLast(part: Loose): void {
    const { reading } = this;
    const usage = readUsage(part.usage);
    const routed = modelOf(fieldsOf(fieldsOf(part.trace).promptRouter).invokedModelId);
    if (routed) reading.servedModel = modelIdOf(routed);
    reading.tier = tierIn(part);
    reading.ended = true;
    // A guardrail can answer in the model's place. Otherwise, zero means that the server does not really count.
    const counted = usage && inputTokens(usage) > 0 && (usage.output > 0 || reading.outputBytes === 0);
    reading.usage = counted || reading.finishReason === "guardrail_intervened" ? usage : undefined;
    reading.usageIsFinal = reading.usage !== undefined;
    if (routed && reading.usage) reading.steps = [{ kind: "routed", model: reading.servedModel, usage: reading.usage }];
  }
}
