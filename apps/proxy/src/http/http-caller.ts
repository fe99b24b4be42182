import type { ServerResponse } from "node:http";
import type { Caller } from "@throttle/governor";
import type { Headers } from "@throttle/protocols";

/** A caller at the other end of an HTTP/1.1 connection. Once it has left, everything sent to it is dropped. */
export class HttpCaller implements Caller {
  /**
   * Replies that began in this turn of the event loop. They go out together at its end: headers share a packet with
   * what follows them, and writes that come back to back cost the kernel less than writes between other work.
   */
  static #starting: HttpCaller[] = [];

  static #sendStarted(): void {
    for (const caller of HttpCaller.#starting.splice(0)) caller.#send();
  }

  aborted = false;
  onLeave: (() => void) | undefined;
  #unsent = false;
  #firstChunk: Buffer | string | undefined;
  #endsWhenSent = false;
  #stalled: NodeJS.Timeout | undefined;

  constructor(
    private readonly response: ServerResponse,
    private readonly stallMs: number,
  ) {
    const onClose = (): void => {
      clearTimeout(this.#stalled);
      if (response.writableEnded || this.aborted) return;
      this.aborted = true;
      this.onLeave?.();
    };
    response.on("close", onClose);
    // A reply that is queued behind another on one connection is not told when that connection closes.
    if (response.socket === null) {
      const { socket } = response.req;
      socket.setMaxListeners(0).once("close", onClose);
      response.once("socket", () => socket.off("close", onClose));
    }
  }

  start(status: number, headers: Headers): void {
    if (this.aborted) return;
    // Once it has seen a length, Node re-encodes Content-Disposition, and then rejects it if it is not ASCII.
    const disposition = headers["content-disposition"];
    this.response.writeHead(status, disposition ? { "content-disposition": disposition, ...headers } : headers);
    this.#unsent = true;
    if (HttpCaller.#starting.push(this) === 1) setImmediate(HttpCaller.#sendStarted);
  }

  write(chunk: Buffer, resume: () => void): boolean {
    if (this.aborted || this.#keep(chunk) || this.response.write(chunk)) return true;
    if (this.#stalled === undefined) {
      this.#stalled = setTimeout(() => this.response.destroy(), this.stallMs);
      this.response.once("drain", () => {
        clearTimeout(this.#stalled);
        this.#stalled = undefined;
        resume();
      });
    }
    return false;
  }

  end(chunk?: Buffer | string): void {
    if (this.aborted) return;
    if (chunk !== undefined && !this.#keep(chunk)) this.response.write(chunk);
    if (this.#unsent) this.#endsWhenSent = true;
    else this.response.end();
  }

  /** Keeps a reply's first chunk, which is often all of it, to send with the headers and the end. */
  #keep(chunk: Buffer | string): boolean {
    if (this.#firstChunk !== undefined) this.#send();
    if (this.#unsent) this.#firstChunk = chunk;
    return this.#unsent;
  }

  #send(): void {
    if (!this.#unsent) return;
    const chunk = this.#firstChunk;
    this.#unsent = false;
    this.#firstChunk = undefined;
    if (this.#endsWhenSent) this.response.end(chunk);
    else if (chunk !== undefined) this.response.write(chunk);
    // The first event of a stream may be minutes away.
    else this.response.flushHeaders();
  }

  cut(): void {
    this.#send();
    // What was written still arrives, and then the connection closes without the end that HTTP requires.
    const { socket } = this.response;
    if (socket) process.nextTick(() => socket.destroySoon());
    else this.response.destroy();
  }
}
