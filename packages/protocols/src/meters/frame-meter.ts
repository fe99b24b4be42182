import { EventStreamCodec } from "@smithy/core/event-streams";
import type { Meter, Reading } from "../protocol.ts";
import { NOTHING, type ReplyReader } from "./reading.ts";

const LENGTH_BYTES = 4;
const CHECKSUM_BYTES = 4;
const SMALLEST_FRAME_BYTES = 16;
/** The format's limits on a payload and on its headers. */
const LARGEST_FRAME_BYTES = 25 * 1024 * 1024;

const latin1 = (bytes: Uint8Array): string =>
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString("latin1");
const codec = new EventStreamCodec(latin1, (text) => Buffer.from(text, "latin1"));

/** Meters one of AWS's binary event streams in constant memory. A frame waits until it is whole, as its client would. */
export class FrameMeter implements Meter {
  readonly reading: Reading;
  #pieces: Buffer[] = [];
  #bytes = 0;
  #needed = LENGTH_BYTES;
  /** The framing is lost, so the rest passes unread. */
  #lost = false;

  constructor(private readonly reader: ReplyReader) {
    this.reading = reader.reading;
  }

  push(chunk: Buffer): Buffer {
    if (this.#lost) return chunk;
    this.#pieces.push(chunk);
    this.#bytes += chunk.length;
    if (this.#bytes < this.#needed) return NOTHING;
    const bytes = this.#take();
    let start = 0;
    for (this.#needed = LENGTH_BYTES; bytes.length - start >= LENGTH_BYTES; ) {
      const length = bytes.readUInt32BE(start);
      const valid = length >= SMALLEST_FRAME_BYTES && length <= LARGEST_FRAME_BYTES;
      if (valid && start + length > bytes.length) {
        this.#needed = length;
        break;
      }
      if (!valid || !this.#read(length === bytes.length ? bytes : bytes.subarray(start, start + length))) {
        this.#lost = this.reading.malformed = true;
        return bytes;
      }
      start += length;
    }
    if (start === bytes.length) return bytes;
    this.#pieces.push(bytes.subarray(start));
    this.#bytes = bytes.length - start;
    return bytes.subarray(0, start);
  }

  finish(): Buffer {
    const rest = this.#take();
    this.reading.outputBytes += rest.length;
    return rest;
  }

  reseal(changed: Buffer, original: Buffer): void {
    const { crc32 } = process.getBuiltinModule("node:zlib");
    for (let start = 0; original.length - start >= SMALLEST_FRAME_BYTES; ) {
      const end = start + original.readUInt32BE(start);
      const sumAt = end - CHECKSUM_BYTES;
      if (end < start + SMALLEST_FRAME_BYTES || end > original.length) return;
      // A frame that came damaged stays so.
      if (crc32(original.subarray(start, sumAt)) !== original.readUInt32BE(sumAt)) return;
      changed.writeUInt32BE(crc32(changed.subarray(start, sumAt)), sumAt);
      start = end;
    }
  }

  #take(): Buffer {
    const pieces = this.#pieces;
    this.#pieces = [];
    this.#bytes = 0;
    return pieces.length === 1 ? (pieces[0] ?? NOTHING) : Buffer.concat(pieces);
  }

  /** False if the frame fails its checksums. */
  #read(frame: Buffer): boolean {
    let message: ReturnType<typeof codec.decode>;
    try {
      message = codec.decode(frame);
    } catch {
      return false;
    }
    const { headers, body } = message;
    if (headers[":message-type"]?.value === "event")
      this.reader.event(String(headers[":event-type"]?.value), latin1(body));
    else this.reading.failed = true;
    return true;
  }
}
