import type { Http2ServerResponse } from "node:http2";
import type { Caller } from "@throttle/governor";
import type { Headers } from "@throttle/protocols";

/** A caller at the other end of an HTTP/2 stream. Once it has left, everything sent to it is dropped. */
export class Http2Caller implements Caller {
  aborted = false;
  onLeave: (() => void) | undefined;
  #ended = false;
  #stalled: NodeJS.Timeout | undefined;

  constructor(
    private readonly response: Http2ServerResponse,
    private readonly stallMs: number,
  ) {
    response.stream.on("close", () => {
      clearTimeout(this.#stalled);
      if (this.#ended) return;
      this.aborted = true;
      this.onLeave?.();
    });
  }

  /** A reset stream refuses writes a moment before it says that it has closed. */
  get #open(): boolean {
    return !this.aborted && !this.response.stream.closed && !this.response.stream.destroyed;
  }

  start(status: number, headers: Headers): void {
    // Node refuses a list for many fields in HTTP/2.
    const fields = Object.entries(headers).map(([name, value]) => [
      name,
      Array.isArray(value) && name !== "set-cookie" ? value.join(", ") : value,
    ]);
    if (this.#open) this.response.writeHead(status, Object.fromEntries(fields));
  }

  write(chunk: Buffer, resume: () => void): boolean {
    if (!this.#open || this.response.write(chunk)) return true;
    if (this.#stalled === undefined) {
      this.#stalled = setTimeout(() => this.response.stream.destroy(), this.stallMs);
      this.response.once("drain", () => {
        clearTimeout(this.#stalled);
        this.#stalled = undefined;
        resume();
      });
    }
    return false;
  }

  end(chunk: Buffer | string = ""): void {
    this.#ended = true;
    if (this.#open) this.response.end(chunk);
  }

  cut(): void {
    this.#ended = true;
    const { stream } = this.response;
    const reset = (): void => void stream.destroy(new Error("The reply broke off."));
    // What was written arrives first.
    if (this.#open && stream.headersSent) stream.write("", reset);
    else reset();
  }
}
