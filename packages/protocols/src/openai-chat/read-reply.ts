import * as z from "zod";
import { decoded, parseUndecoded } from "../json/undecoded.ts";
import type { Reading } from "../protocol.ts";
import { readUsage } from "./read-usage.ts";

const anything = z.unknown().optional();
/** Vendors add fields to a message freely, so each is taken as it comes. */
const message = z.custom<Record<string, unknown>>((value) => typeof value === "object").optional();

/** A whole reply and one event of a streamed reply have the same shape, but for `message` and `delta`. */
const replySchema = z.lazy(() =>
  z.compile(
    z.object({
      model: anything,
      choices: z.array(z.object({ message, delta: message, finish_reason: z.string().nullish() })).nullish(),
      usage: anything,
      x_groq: z.object({ usage: anything }).nullish(),
      error: anything,
    }),
  ),
);

export interface ReplyPart {
  choices: number;
  finished: number;
  hasUsage: boolean;
  /** The extra event that a stream ends with when usage was asked for. */
  usageOnly: boolean;
}

export function emptyReading(): Reading {
  return {
    usage: undefined,
    usageIsFinal: false,
    servedModel: undefined,
    outputBytes: 0,
    sawAssistantRole: false,
    finishReason: undefined,
    ended: false,
    failed: false,
    malformed: false,
  };
}

/** Adds one undecoded JSON document to the reading. Undefined means that it was not a reply. */
export function readReply(text: string, reading: Reading): ReplyPart | undefined {
  const { data } = replySchema.safeParse(parseUndecoded(text));
  if (data === undefined) {
    reading.malformed = true;
    return undefined;
  }
  if (data.error) reading.failed = true;
  if (reading.servedModel === undefined && typeof data.model === "string" && data.model !== "") {
    reading.servedModel = decoded(data.model.slice(0, 512));
  }
  let finished = 0;
  for (const choice of data.choices ?? []) {
    const said = choice.delta ?? choice.message;
    if (said?.role === "assistant") reading.sawAssistantRole = true;
    if (said) reading.outputBytes += outputBytes(said);
    if (!choice.finish_reason) continue;
    reading.finishReason = choice.finish_reason;
    finished++;
  }
  const reported = data.usage ?? data.x_groq?.usage;
  const usage = reported ? readUsage(reported) : undefined;
  // Output that was seen and is counted as nothing means that the server does not really count.
  const hasUsage = usage !== undefined && (usage.output > 0 || reading.outputBytes === 0);
  if (reported) reading.usage = hasUsage ? usage : undefined;
  const choices = data.choices?.length ?? 0;
  return { choices, finished, hasUsage, usageOnly: choices === 0 && Boolean(data.usage) && !data.error };
}

function outputBytes(said: Record<string, unknown>): number {
  let total = bytes(said.content) + bytes(said.refusal) + bytes(said.audio);
  total += bytes(said.reasoning_content) || bytes(said.reasoning) || bytes(said.reasoning_details);
  if (said.function_call) total += callBytes(said.function_call);
  if (Array.isArray(said.tool_calls))
    for (const call of said.tool_calls) total += callBytes(call?.function ?? call?.custom);
  return total;
}

function callBytes(call: { name?: unknown; arguments?: unknown; input?: unknown } | undefined): number {
  return bytes(call?.name) + bytes(call?.arguments) + bytes(call?.input);
}

/** Mistral sends content as a list of parts, and audio comes as an object. */
function bytes(value: unknown): number {
  if (typeof value === "string") return Buffer.byteLength(value);
  return value && typeof value === "object" && Object.keys(value).length > 0 ? JSON.stringify(value).length : 0;
}
