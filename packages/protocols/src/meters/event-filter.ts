import { createParser, type EventSourceMessage } from "eventsource-parser";

const NOTHING = Buffer.alloc(0);
const LARGEST_EVENT_BYTES = 16 * 1024 * 1024;
const BLANK_LINE = /\n\r?\n|\r\r|\n\r(?=[^\n])/g;
const ONLY_COMMENTS = /^(?:\r?\n|:[^\n]*\n)+$/;

/**
 * Passes a server-sent event stream on byte for byte, less the events that `keep` turns down. An event waits until it
 * is whole, which no client can notice. Event data is undecoded: one character for each byte.
 */
export class EventFilter {
  /** An event passed the size limit and went through unread. */
  overflowed = false;
  readonly #parser = createParser({
    onEvent: (event) => {
      if (!this.keep(event)) this.#dropped = true;
    },
  });
  #dropped = false;
  #partial = "";
  /** The end of `#partial`, kept apart because reading it from there would copy the whole of it for every chunk. */
  #seam = "";

  constructor(private readonly keep: (event: EventSourceMessage) => boolean) {}

  push(chunk: Buffer): Buffer {
    const text = chunk.toString("latin1");
    const searched = this.#seam + text;
    let untouched = this.#partial === "";
    let kept = "";
    let start = 0;
    BLANK_LINE.lastIndex = 0;
    while (BLANK_LINE.test(searched)) {
      const end = BLANK_LINE.lastIndex - (searched.length - text.length);
      const event = this.#partial + text.slice(start, end);
      this.#partial = "";
      start = end;
      if (this.#read(event)) kept += event;
      else untouched = false;
    }
    if (untouched && start === text.length) return chunk;
    const rest = text.slice(start);
    // A keep-alive comment needs no blank line after it, and must not wait for one.
    if (this.#partial === "" && rest.length < 1024 && ONLY_COMMENTS.test(rest)) kept += rest;
    else this.#partial += rest;
    this.#seam = this.#partial === "" ? "" : (start === 0 ? searched : rest).slice(-2);
    if (this.#partial.length > LARGEST_EVENT_BYTES) {
      this.overflowed = true;
      kept += this.#takePartial();
    }
    return Buffer.from(kept, "latin1");
  }

  /** Some servers leave out the blank line after their last event. */
  finish(): Buffer {
    const rest = this.#takePartial();
    return rest !== "" && this.#read(`${rest}\n\n`) ? Buffer.from(rest, "latin1") : NOTHING;
  }

  #takePartial(): string {
    const partial = this.#partial;
    this.#partial = this.#seam = "";
    return partial;
  }

  #read(event: string): boolean {
    this.#dropped = false;
    // The parser holds back a final carriage return until it sees whether a line feed follows.
    this.#parser.feed(event.endsWith("\r") ? `${event}\n` : event);
    return !this.#dropped;
  }
}
