import type { Caller, UpstreamListener } from "@throttle/governor";
import { type Headers, neverConnected } from "@throttle/protocols";
import { ReplyStream } from "./reply-stream.ts";

const STALL_MS = 600_000;

/** An SDK in this process, waiting for its reply. Errors reach it as its own transport threw them. */
export class LocalCaller implements Caller {
  aborted = false;
  onLeave: (() => void) | undefined;
  #outlet: ReplyStream | undefined;
  #cause: { error: unknown } | undefined;
  #behind: { resume: () => void; timer: NodeJS.Timeout } | undefined;
  #unwatch: (() => void) | undefined;

  constructor(
    private readonly open: (status: number, headers: Headers, body: ReadableStream<Uint8Array>) => void,
    private readonly reject: (error: unknown) => void,
  ) {}

  watch(signal: AbortSignal | null | undefined, errorOf: (signal: AbortSignal) => unknown): void {
    if (!signal) return;
    const onAbort = (): void => this.leave(errorOf(signal));
    if (signal.aborted) onAbort();
    else signal.addEventListener("abort", onAbort, { once: true });
    this.#unwatch = () => signal.removeEventListener("abort", onAbort);
  }

  /** Reports that the transport failed. */
  lost(error: unknown, listener: UpstreamListener): void {
    this.#cause = { error };
    const cause = (error as Error | undefined)?.cause ?? error;
    const code = String((cause as NodeJS.ErrnoException | undefined)?.code ?? "");
    if (neverConnected(cause)) listener.onNotSent();
    listener.onError(
      Object.assign(new Error(), { code }),
      /TIMEOUT/.test(code) || (error as Error)?.name === "TimeoutError",
    );
  }

  start(status: number, headers: Headers): void {
    if (this.aborted) return;
    if (this.#cause) return void this.fail(this.#cause.error);
    this.#outlet = new ReplyStream(this);
    this.open(status, headers, this.#outlet.body);
  }

  write(chunk: Buffer, resume: () => void): boolean {
    if (this.#outlet === undefined || this.#outlet.push(chunk)) return true;
    this.#behind ??= { resume, timer: setTimeout(() => this.leaveIfBehind(), STALL_MS).unref() };
    return false;
  }

  /** The reader wants more. */
  caughtUp(): void {
    const behind = this.#behind;
    this.#behind = undefined;
    clearTimeout(behind?.timer);
    behind?.resume();
  }

  end(chunk?: Buffer | string): void {
    if (chunk?.length) this.#outlet?.push(typeof chunk === "string" ? Buffer.from(chunk) : chunk);
    this.#outlet?.end();
    this.#finish();
  }

  cut(): void {
    this.fail(this.#cause?.error ?? new Error("The reply broke off."));
  }

  fail(error: unknown, atOnce = false): void {
    this.#outlet?.fail(error, atOnce);
    this.reject(error);
    this.#finish();
  }

  /** Without an `error`, it was the reader that closed the stream. */
  leave(error?: unknown): void {
    if (error === undefined) this.#finish();
    else this.fail(error, true);
    if (this.aborted) return;
    this.aborted = true;
    this.onLeave?.();
  }

  leaveIfBehind(): void {
    if (this.#behind) this.leave(new Error("Throttle gave up on this reply, because it was not being read."));
  }

  #finish(): void {
    this.#outlet = undefined;
    clearTimeout(this.#behind?.timer);
    this.#behind = undefined;
    this.#unwatch?.();
  }
}
