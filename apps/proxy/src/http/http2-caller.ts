import type { OutgoingHttpHeaders, ServerHttp2Stream } from "node:http2";
import type { Caller } from "@throttle/governor";
import type { Headers } from "@throttle/protocols";

/** A caller at the other end of an HTTP/2 stream. Once it has left, everything sent to it is dropped. */
export class Http2Caller implements Caller {
  aborted = false;
  onLeave: (() => void) | undefined;
  #ended = false;
  #stalled: NodeJS.Timeout | undefined;

  constructor(
    private readonly stream: ServerHttp2Stream,
    private readonly stallMs: number,
  ) {
    stream.on("error", ignore).on("close", () => {
      clearTimeout(this.#stalled);
      if (this.#ended) return;
      this.aborted = true;
      this.onLeave?.();
    });
  }

  /** A reset stream refuses writes a moment before it says that it has closed. */
  get #open(): boolean {
    return !this.stream.closed && !this.stream.destroyed;
  }

  start(status: number, headers: Headers): void {
    const fields: OutgoingHttpHeaders = { ":status": status };
    for (const name in headers) {
      const value = headers[name];
      // Node refuses a list for many fields in HTTP/2.
      fields[name] = Array.isArray(value) && name !== "set-cookie" ? value.join(", ") : value;
    }
    if (!this.#open) return;
    // What comes in this turn goes out in one frame, with the end of the stream if that comes too.
    this.stream.cork();
    process.nextTick(() => this.stream.uncork());
    this.stream.respond(fields);
  }

  write(chunk: Buffer, resume: () => void): boolean {
    if (!this.#open || this.stream.write(chunk)) return true;
    if (this.#stalled === undefined) {
      this.#stalled = setTimeout(() => this.stream.destroy(), this.stallMs);
      this.stream.once("drain", () => {
        clearTimeout(this.#stalled);
        this.#stalled = undefined;
        resume();
      });
    }
    return false;
  }

  end(chunk?: Buffer | string): void {
    this.#ended = true;
    if (this.#open && this.stream.writable) this.stream.end(chunk);
  }

  cut(): void {
    this.#ended = true;
    const reset = (): void => void this.stream.destroy(new Error("The reply broke off."));
    // What was written arrives first.
    if (this.#open && this.stream.headersSent) this.stream.write("", reset);
    else reset();
  }
}

function ignore(): void {}
