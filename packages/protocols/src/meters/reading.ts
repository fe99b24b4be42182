import * as z from "zod";
import { nameOf } from "../json/loose.ts";
import { decoded, parseUndecoded } from "../json/undecoded.ts";
import type { Reading } from "../protocol.ts";

export const NOTHING: Buffer = Buffer.alloc(0);
export const tokens = z.int().min(0).max(1_000_000_000);

/** Reads one protocol's replies. Text is undecoded: one character for each byte. */
export interface ReplyReader {
  readonly reading: Reading;
  /** A reply that is one document. */
  whole(text: string): void;
  /** One event of a stream. False keeps it from the caller. */
  event(name: string | undefined, data: string): boolean;
}

export function emptyReading(): Reading {
  return {
    usage: undefined,
    tier: undefined,
    region: undefined,
    steps: undefined,
    reported: undefined,
    usageIsFinal: false,
    promptCounted: false,
    servedModel: undefined,
    outputBytes: 0,
    summarised: false,
    sawAssistantRole: false,
    sawAnswer: false,
    text: "",
    finishReason: undefined,
    ended: false,
    failed: false,
    malformed: false,
  };
}

/** The fields of a reply that Throttle reads, compiled at first use. */
export function replySchema<Shape extends z.ZodRawShape>(shape: () => Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  return z.lazy(() => z.compile(z.object(shape())));
}

/** Undefined, and the reading malformed, if the text is not of that shape. */
export function parseReply<Data>(text: string, schema: z.ZodType<Data>, reading: Reading): Data | undefined {
  const { data } = schema.safeParse(parseUndecoded(text));
  if (data === undefined) reading.malformed = true;
  return data;
}

export function modelOf(value: unknown): string | undefined {
  const name = nameOf(value);
  return name && decoded(name);
}

const STANDARD_TIERS = new Set(["default", "standard", "standard_only", "auto", "on_demand", "unspecified"]);

/** A service tier's name, unless it is one of the names for the standard one. */
export function tierOf(value: unknown): string | undefined {
  const tier = nameOf(value)?.slice(0, 64).toLowerCase();
  return tier === undefined || STANDARD_TIERS.has(tier) ? undefined : tier;
}

/** At least the size of a piece of output, which may be text or a structure. */
export function bytesOf(value: unknown): number {
  if (typeof value === "string") return Buffer.byteLength(value);
  if (typeof value !== "object" || value === null || Object.keys(value).length === 0) return 0;
  try {
    return JSON.stringify(value).length;
  } catch {
    // It is nested too deeply to be written out, which takes at least this many bytes.
    return 1_000_000;
  }
}
