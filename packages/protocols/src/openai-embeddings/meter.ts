import { noUsage } from "@throttle/pricing";
import { parseUndecoded } from "../json/undecoded.ts";
import { emptyReading, modelOf, NOTHING, replySchema, tokens } from "../meters/reading.ts";
import { readCharge } from "../openai/read-usage.ts";
import type { Meter, Reading } from "../protocol.ts";

const KEPT_BYTES = 2_048;
const USAGE = /"usage"\s*:\s*(\{(?:[^{}]|\{[^{}]*\})*\})/;
const MODEL = /"model"\s*:\s*("(?:[^"\\]|\\.)*")/;

const usageSchema = replySchema(() => ({ prompt_tokens: tokens.nullish(), total_tokens: tokens.nullish() }));

/**
 * Reads only the two ends of a reply. What lies between is vectors, which can run to a hundred megabytes and hold no
 * text that could pass for usage.
 */
export class EmbeddingsMeter implements Meter {
  readonly reading: Reading = emptyReading();
  #head = "";
  #tail = "";

  push(chunk: Buffer): Buffer {
    if (this.#head.length < KEPT_BYTES) this.#head += chunk.toString("latin1", 0, KEPT_BYTES);
    this.#tail = this.#tail.slice(-KEPT_BYTES) + chunk.toString("latin1", Math.max(0, chunk.length - KEPT_BYTES));
    return chunk;
  }

  finish(): Buffer {
    const { reading } = this;
    const find = (field: RegExp): unknown =>
      parseUndecoded((field.exec(this.#tail) ?? field.exec(this.#head))?.[1] ?? "");
    const reported = find(USAGE);
    const { data } = usageSchema.safeParse(reported);
    const input = data?.prompt_tokens || data?.total_tokens;
    reading.servedModel = modelOf(find(MODEL));
    reading.usage = input ? { ...noUsage(), inputUncached: input } : undefined;
    reading.reported = readCharge(reported);
    reading.usageIsFinal = reading.usage !== undefined;
    reading.ended = this.#head.trimStart().startsWith("{") && this.#tail.trimEnd().endsWith("}");
    reading.malformed = !reading.ended;
    return NOTHING;
  }
}
