/** A reply is read ahead this far, so one that its reader abandons still ends, and is settled. */
const READ_AHEAD_BYTES = 1024 * 1024;

/** The stream that an SDK reads a reply from. */
export class ReplyStream {
  readonly body: ReadableStream<Uint8Array>;
  #controller!: ReadableStreamDefaultController<Uint8Array>;
  #failure: { error: unknown } | undefined;

  constructor(reader: { caughtUp(): void; leave(): void }) {
    this.body = new ReadableStream<Uint8Array>(
      {
        start: (controller) => {
          this.#controller = controller;
        },
        pull: () => (this.#failure ? this.fail(this.#failure.error, false) : reader.caughtUp()),
        cancel: () => reader.leave(),
      },
      { highWaterMark: READ_AHEAD_BYTES, size: (chunk) => chunk.length },
    );
  }

  /** False when its reader is behind. */
  push(chunk: Buffer): boolean {
    this.#controller.enqueue(chunk);
    return (this.#controller.desiredSize ?? 0) > 0;
  }

  end(): void {
    this.#controller.close();
  }

  /** An error discards what has not been read, so unless `atOnce` it waits for that. */
  fail(error: unknown, atOnce: boolean): void {
    this.#failure = { error };
    if (atOnce || this.#controller.desiredSize === READ_AHEAD_BYTES) this.#controller.error(error);
  }
}
