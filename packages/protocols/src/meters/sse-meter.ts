import type { EventSourceMessage } from "eventsource-parser";
import type { Meter, Reading } from "../protocol.ts";
import { EventFilter } from "./event-filter.ts";
import type { ReplyReader } from "./reading.ts";

/** Meters a stream of server-sent events in constant memory. */
export class SseMeter implements Meter {
  readonly reading: Reading;
  readonly #events = new EventFilter((event) => this.#read(event));
  #sawEvent = false;

  constructor(private readonly reader: ReplyReader) {
    this.reading = reader.reading;
  }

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
    this.#sawEvent = true;
    if (event === "error") this.reading.failed = true;
    return event === "ping" || data === "" || this.reader.event(event, data);
  }
}
