import type { ServerResponse } from "node:http";
import type { Caller, Headers } from "@throttle/governor";

/** A caller at the other end of an HTTP connection. Once it has left, everything sent to it is dropped. */
export class HttpCaller implements Caller {
  aborted = false;
  onLeave: (() => void) | undefined;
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
    // The first event may be minutes away. Corking lets the headers share its packet when it is already here.
    if (headers["content-length"] !== undefined) return;
    const { socket } = this.response;
    socket?.cork();
    this.response.flushHeaders();
    process.nextTick(() => socket?.uncork());
  }

  write(chunk: Buffer, resume: () => void): boolean {
    if (this.aborted || this.response.write(chunk)) return true;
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
    if (!this.aborted) this.response.end(chunk);
  }

  cut(): void {
    // What was written still arrives, and then the connection closes without the end that HTTP requires.
    const { socket } = this.response;
    if (socket) process.nextTick(() => socket.destroySoon());
    else this.response.destroy();
  }
}
