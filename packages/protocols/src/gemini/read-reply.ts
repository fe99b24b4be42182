import { addCounts } from "@throttle/pricing";
import * as z from "zod";
import { fieldsOf, itemsOf, nameOf } from "../json/loose.ts";
import { parseUndecoded } from "../json/undecoded.ts";
import { bytesOf, emptyReading, modelOf, type ReplyReader, replySchema } from "../meters/reading.ts";
import type { Reading } from "../protocol.ts";
import { anyField } from "../requests/read-json.ts";
import { readUsage } from "./read-usage.ts";

const MOST_QUERIES = 1_000;

const chunkSchema = replySchema(() => ({
  candidates: z.array(z.object({ content: anyField, finishReason: anyField, groundingMetadata: anyField })).nullish(),
  usageMetadata: anyField,
  modelVersion: anyField,
  promptFeedback: anyField,
  error: anyField,
}));

/** A stream has no end marker. Each chunk has a snapshot of the usage, and only the last is true. */
export class GeminiReader implements ReplyReader {
  readonly reading: Reading = emptyReading();
  #finished = 0;
  #queries: Set<unknown> | undefined;

  constructor(private readonly answers: number) {}

  whole(text: string): void {
    const json = parseUndecoded(text);
    if (fieldsOf(json).candidates || fieldsOf(json).usageMetadata) this.#finished = this.answers;
    this.read(json);
  }

  event(_name: string | undefined, data: string): boolean {
    this.read(parseUndecoded(data));
    return true;
  }

  read(json: unknown): void {
    const { reading } = this;
    const { data } = chunkSchema.safeParse(json);
    if (data === undefined) {
      reading.malformed = true;
      return;
    }
    const outputBefore = reading.outputBytes;
    reading.servedModel ??= modelOf(data.modelVersion);
    if (data.error) reading.failed = true;
    if (fieldsOf(data.promptFeedback).blockReason) this.#finished = this.answers;
    for (const { content, finishReason, groundingMetadata } of data.candidates ?? []) {
      for (const part of itemsOf(fieldsOf(content).parts)) {
        const { text, thought } = fieldsOf(part);
        reading.outputBytes += bytesOf(text ?? part);
        if (thought) reading.summarised = true;
      }
      for (const query of itemsOf(fieldsOf(groundingMetadata).webSearchQueries)) {
        this.#queries ??= new Set();
        if (nameOf(query) && this.#queries.size < MOST_QUERIES) this.#queries.add(nameOf(query));
      }
      if (!finishReason) continue;
      reading.finishReason = nameOf(finishReason);
      this.#finished++;
    }
    if (this.#finished < this.answers) return;
    reading.ended = true;
    const metered = readUsage(data.usageMetadata);
    // Output that was seen and is counted as nothing means that the server does not really count.
    if (metered && (metered.usage.output > 0 || reading.outputBytes === 0)) {
      reading.usage = addCounts(metered.usage, { webSearches: this.#queries?.size });
      reading.tier = metered.tier;
      reading.usageIsFinal = true;
    } else if (reading.outputBytes > outputBefore) {
      reading.usageIsFinal = false;
    }
  }
}
