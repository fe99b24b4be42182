import { addCounts } from "@throttle/pricing";
import * as z from "zod";
import { fieldsOf, itemsOf, nameOf } from "../json/loose.ts";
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
import { readCharge, readUsage } from "../openai/read-usage.ts";
import type { Reading } from "../protocol.ts";
import { anyField } from "../requests/read-json.ts";
import { toolCounts } from "./hosted-tools.ts";

const eventSchema = replySchema(() => ({ type: z.string().optional(), delta: anyField, response: anyField }));
const bodySchema = replySchema(() => ({
  model: anyField,
  status: anyField,
  error: anyField,
  service_tier: anyField,
  output: anyField,
  usage: anyField,
  tool_usage: anyField,
}));

const LAST_EVENTS = new Set(["response.completed", "response.incomplete", "response.failed", "response.done"]);
/** Each repeats what came before, or the request's own instructions and tools, and can be large. */
const REPEATS = /\.(in_progress|added)$|^response\.\w+\.done$/;

export class ResponsesReader implements ReplyReader {
  readonly reading: Reading = emptyReading();

  whole(text: string): void {
    const response = parseReply(text, bodySchema, this.reading);
    if (response && (response.output || response.error)) this.#readLast(response);
  }

  event(name: string | undefined, data: string): boolean {
    if (
      data.startsWith("[DONE]") ||
      (name !== undefined && name !== "response.output_text.delta" && REPEATS.test(name))
    )
      return true;
    const { reading } = this;
    const event = parseReply(data, eventSchema, reading);
    const type = event?.type ?? name ?? "";
    if (event?.delta !== undefined) {
      reading.outputBytes += bytesOf(event.delta);
      if (type === "response.reasoning_summary_text.delta") reading.summarised = true;
    } else if (LAST_EVENTS.has(type)) {
      const { data: response } = bodySchema.safeParse(event?.response);
      if (response) this.#readLast(response);
    } else if (type === "error") {
      reading.failed = true;
    } else {
      reading.servedModel ??= modelOf(fieldsOf(event?.response).model);
    }
    return true;
  }

  #readLast(response: z.output<typeof bodySchema>): void {
    const { reading } = this;
    const output = itemsOf(response.output);
    const usage = readUsage(response.usage);
    reading.servedModel = modelOf(response.model) ?? reading.servedModel;
    reading.tier = tierOf(response.service_tier);
    reading.failed ||= Boolean(response.error) || response.status === "failed";
    reading.finishReason = nameOf(response.status);
    reading.ended = true;
    // An answer that is counted as nothing means that the server does not really count.
    if (usage === undefined || (usage.output === 0 && (reading.outputBytes > 0 || output.some(isAnswer)))) {
      reading.outputBytes ||= bytesOf(output);
      return;
    }
    const counts = toolCounts(output);
    const { data: searches } = tokens.safeParse(fieldsOf(fieldsOf(response.tool_usage).web_search).num_requests ?? 0);
    counts.webSearches = usage.webSearches ? 0 : searches || counts.webSearches;
    reading.usage = addCounts(usage, counts);
    reading.reported = readCharge(response.usage);
    reading.usageIsFinal = true;
  }
}

function isAnswer(item: unknown): boolean {
  const { role, content } = fieldsOf(item);
  return role === "assistant" && itemsOf(content).some((part) => fieldsOf(part).text);
}
