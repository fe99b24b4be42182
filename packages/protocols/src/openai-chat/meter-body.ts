import type { Meter, Reading } from "../protocol.ts";
import { emptyReading, readReply } from "./read-reply.ts";

const LARGEST_BODY_BYTES = 64 * 1024 * 1024;
const NOTHING = Buffer.alloc(0);

/** Meters a reply that is one JSON document. */
export class BodyMeter implements Meter {
  readonly reading: Reading = emptyReading();
  #text = "";

  push(chunk: Buffer): Buffer {
    if (this.#text.length <= LARGEST_BODY_BYTES) this.#text += chunk.toString("latin1");
    return chunk;
  }

  finish(): Buffer {
    const { reading } = this;
    const part = readReply(this.#text, reading);
    reading.usageIsFinal = part?.hasUsage === true;
    reading.ended = part !== undefined && part.choices > 0;
    reading.malformed ||= !reading.ended && !reading.failed;
    return NOTHING;
  }
}
