import type { Meter, Reading } from "../protocol.ts";
import { NOTHING, type ReplyReader } from "./reading.ts";

const LARGEST_BODY_BYTES = 64 * 1024 * 1024;

/** Meters a reply that is one JSON document. */
export class BodyMeter implements Meter {
  readonly reading: Reading;
  #text = "";

  constructor(private readonly reader: ReplyReader) {
    this.reading = reader.reading;
  }

  push(chunk: Buffer): Buffer {
    if (this.#text.length <= LARGEST_BODY_BYTES) this.#text += chunk.toString("latin1");
    return chunk;
  }

  finish(): Buffer {
    const { reading } = this;
    this.reader.whole(this.#text);
    reading.malformed ||= !reading.ended && !reading.failed;
    return NOTHING;
  }
}
