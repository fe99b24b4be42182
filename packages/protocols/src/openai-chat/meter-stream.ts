import type { EventSourceMessage } from "eventsource-parser";
import type { Meter, Reading } from "../protocol.ts";
import { EventFilter } from "../sse/event-filter.ts";
import { emptyReading, readReply } from "./read-reply.ts";

/** Meters a streamed reply in constant memory. */
export class StreamMeter implements Meter {
  readonly reading: Reading = emptyReading();
  readonly #events = new EventFilter((event) => this.#read(event));
  #finished = 0;
  #sawEvent = false;
  /** No output has come since the last usage, so that usage is not a stale running total. */
  #usageIsCurrent = false;

  constructor(
    private readonly answers: number,
    private readonly hideUsage: boolean,
  ) {}

  push(chunk: Buffer): Buffer {
    const ready = this.#events.push(chunk);
    if (this.#events.overflowed) this.reading.malformed = true;
    return ready;
  }

  finish(cut = false): Buffer {
    const { reading } = this;
    const { malformed } = reading;
    const rest = this.#events.finish();
    if (cut && reading.malformed && !malformed) {
      reading.malformed = false;
      reading.outputBytes += rest.length;
    }
    // Such as a web page, sent with status 200.
    if (!cut && !this.#sawEvent) reading.malformed = true;
    return rest;
  }

  #read({ event, data }: EventSourceMessage): boolean {
    const { reading } = this;
    this.#sawEvent = true;
    if (event === "error") reading.failed = true;
    if (event === "ping" || data === "") return true;
    if (data.startsWith("[DONE]")) {
      reading.ended = true;
      reading.usageIsFinal = this.#usageIsCurrent;
      return true;
    }
    const outputBefore = reading.outputBytes;
    const part = readReply(data, reading);
    if (part === undefined) return true;
    this.#finished += part.finished;
    this.#usageIsCurrent =
      part.hasUsage || (this.#usageIsCurrent && reading.usage !== undefined && reading.outputBytes === outputBefore);
    // vLLM can put a running total on every event, so usage is final only once every answer has finished.
    reading.usageIsFinal = this.#usageIsCurrent && this.#finished >= this.answers;
    return !(this.hideUsage && part.usageOnly);
  }
}
