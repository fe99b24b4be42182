import { JSONParser } from "@streamparser/json";
import { NOTHING } from "../meters/reading.ts";
import type { Meter, Reading } from "../protocol.ts";
import type { GeminiReader } from "./read-reply.ts";

const LARGEST_ITEM_BYTES = 16 * 1024 * 1024;

/** Meters a JSON list item by item as it arrives, in constant memory. */
export class ArrayMeter implements Meter {
  readonly reading: Reading;
  readonly #parser = new JSONParser({ paths: ["$.*"], keepStack: false, stringBufferSize: 64 * 1024 });
  #itemBytes = 0;

  constructor(reader: GeminiReader) {
    this.reading = reader.reading;
    this.#parser.onValue = ({ value }) => {
      this.#itemBytes = 0;
      reader.read(value);
    };
    this.#parser.onError = () => {
      this.reading.malformed = true;
    };
  }

  push(chunk: Buffer): Buffer {
    this.#itemBytes += chunk.length;
    if (this.#itemBytes > LARGEST_ITEM_BYTES + chunk.length) this.reading.malformed = true;
    if (!this.reading.malformed) this.#parser.write(chunk);
    return chunk;
  }

  finish(): Buffer {
    return NOTHING;
  }
}
