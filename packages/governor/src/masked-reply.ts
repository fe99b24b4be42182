import type { Headers, Mask, Meter, Reading } from "@throttle/protocols";

const NOTHING: Buffer = Buffer.alloc(0);
const HIDDEN = "masked";

/** Masks a successful reply as it passes. What could be the start of a credential waits for the next chunk. */
export class MaskedReply {
  #waiting = NOTHING;

  constructor(
    private readonly mask: Mask,
    private readonly meter: Meter,
  ) {}

  push(chunk: Buffer): Buffer {
    const { mask, meter } = this;
    if (mask.isEmpty || chunk.length === 0) return chunk;
    const bytes = this.#waiting.length === 0 ? chunk : Buffer.concat([this.#waiting, chunk]);
    const masked = mask.bytes(bytes, meter.reading.failed ? "error" : "answer");
    if (masked !== bytes) meter.reseal?.(masked, bytes);
    // Frames come whole, and end in a checksum that could look like anything.
    const open = meter.reseal && !meter.reading.malformed ? 0 : mask.openEnd(masked);
    this.#waiting = open === 0 ? NOTHING : masked.subarray(-open);
    return open === 0 ? masked : masked.subarray(0, -open);
  }

  /** What still waits. It is safe only once the reply is known to be whole. */
  get rest(): Buffer {
    return this.#waiting;
  }
}

export function maskHeaders(headers: Headers, mask: Mask, within: "error" | "answer"): void {
  if (mask.isEmpty) return;
  for (const name in headers) {
    const value = headers[name];
    if (mask.isIn(name)) delete headers[name];
    else if (typeof value === "string") headers[name] = mask.text(value, within);
    else if (value) headers[name] = value.map((each) => mask.text(each, within));
  }
}

/** Keeps a credential out of the server's words that are recorded or logged. */
export function maskReading(reading: Reading, mask: Mask): void {
  if (mask.isEmpty) return;
  const safe = (word: string | undefined): string | undefined => (word && mask.isIn(word) ? HIDDEN : word);
  reading.servedModel = safe(reading.servedModel);
  reading.tier = safe(reading.tier);
  reading.region = safe(reading.region);
  reading.steps &&= reading.steps.map((step) => ({
    ...step,
    kind: safe(step.kind) ?? HIDDEN,
    ...(step.model && { model: safe(step.model) }),
  }));
  const { joinKeys = {} } = reading;
  for (const name in joinKeys) joinKeys[name] = safe(joinKeys[name]);
}
