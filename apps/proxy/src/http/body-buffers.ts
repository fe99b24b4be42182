const STEP_BYTES = 32 * 1024;
const LARGEST_BYTES = 2 * 1024 * 1024;
const MAX_SPARE_BYTES = 16 * 1024 * 1024;

/**
 * Memory for large request bodies. A body lives long enough that only a full garbage collection frees it, and agents
 * send so many that those collections cost as much as all the rest of a call.
 */
export class BodyBuffers {
  readonly #spare = new Map<number, ArrayBufferLike[]>();
  readonly #lent = new WeakSet<ArrayBufferLike>();
  #spareBytes = 0;

  /** Its contents are left over from an earlier use, and must be overwritten before they are read. */
  take(bytes: number): Buffer {
    if (bytes < STEP_BYTES || bytes > LARGEST_BYTES) return Buffer.allocUnsafe(bytes);
    const size = Math.ceil(bytes / STEP_BYTES) * STEP_BYTES;
    const spare = this.#spare.get(size)?.pop();
    if (spare) this.#spareBytes -= size;
    const memory = spare ?? Buffer.allocUnsafeSlow(size).buffer;
    this.#lent.add(memory);
    return Buffer.from(memory, 0, bytes);
  }

  /** `isUnused` must say for certain that nothing will read the body again, or another call's bytes could be sent. */
  giveBack(body: Buffer, isUnused: () => boolean): void {
    if (body.length < STEP_BYTES || !this.#lent.delete(body.buffer) || !isUnused()) return;
    const size = body.buffer.byteLength;
    // Conversations grow, so sizes that were common once may never be asked for again.
    if (this.#spareBytes + size > MAX_SPARE_BYTES) {
      this.#spare.clear();
      this.#spareBytes = 0;
    }
    this.#spareBytes += size;
    if (!this.#spare.get(size)?.push(body.buffer)) this.#spare.set(size, [body.buffer]);
  }
}
