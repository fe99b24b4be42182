import {
  explainNetworkFailure,
  type Meter,
  mask,
  type Protocol,
  type Reading,
  type RequestSummary,
} from "@throttle/protocols";
import type { Caller, Connection, Headers, Route, UpstreamListener } from "./parts.ts";
import { answerWith } from "./refuse.ts";

export interface ExchangeParts {
  id: string;
  protocol: Protocol;
  request: RequestSummary;
  route: Route;
  caller: Caller;
  controls: readonly string[];
}

/** What was observed of one upstream call. */
export interface ExchangeResult {
  /** Some of the request may have reached the server. */
  sent: boolean;
  status: number | undefined;
  /** The server answered with an error that proves that the model did no work. */
  turnedDown: boolean;
  /** Present for a successful status. */
  reading: Reading | undefined;
  streamed: boolean;
  end: "whole" | "broken" | "timed-out" | "closed-for-caller";
  /** The cause and cure, when the connection failed. */
  failure: string | undefined;
  /** Time before the first output and after the last, in which the model may have worked unseen. */
  silentMs: number;
}

/** An error is held back whole, so that a key split between two chunks is still found. */
const LARGEST_ERROR_BYTES = 1024 * 1024;

/** Relays one upstream reply to its caller, chunk by chunk and no faster than the caller reads, and meters it. */
export class Exchange implements UpstreamListener {
  readonly result: Promise<ExchangeResult>;
  #finish!: (result: ExchangeResult) => void;
  #connection: Connection | undefined;
  #status: number | undefined;
  #streamed: boolean;
  #meter: Meter | undefined;
  #error: { headers: Headers; chunks: Buffer[]; bytes: number } | undefined;
  #closedForCaller = false;
  readonly #startedMs = performance.now();
  #firstOutputMs: number | undefined;
  #lastOutputMs = 0;
  readonly #resume = (): void => this.#connection?.resume();

  constructor(private readonly parts: ExchangeParts) {
    this.result = new Promise((resolve) => {
      this.#finish = resolve;
    });
    this.#streamed = parts.request.streamed;
    parts.caller.onLeave = () => this.#onLeave();
  }

  onSend(connection: Connection): void {
    if (this.parts.caller.aborted) connection.abort(new Error("The caller left."));
    else this.#connection = connection;
  }

  onResponse(status: number, headers: Headers): void {
    const { protocol, request, caller } = this.parts;
    this.#status = status;
    if (status >= 300) {
      this.#error = { headers, chunks: [], bytes: 0 };
      return;
    }
    const type = String(headers["content-type"]);
    this.#streamed = /event-stream/i.test(type) || (request.streamed && !/json/i.test(type));
    const hideUsage = this.#streamed && !request.reportsUsage;
    this.#meter = protocol.meter({ streamed: this.#streamed, answers: request.answers, hideUsage });
    if (hideUsage) delete headers["content-length"];
    caller.start(status, this.#withOwnHeaders(headers, "answer"));
  }

  onData(chunk: Buffer): void {
    if (this.#error) {
      if (this.#error.bytes < LARGEST_ERROR_BYTES) this.#error.chunks.push(chunk);
      else this.#connection?.abort(new Error("The error is too long."));
      this.#error.bytes += chunk.length;
    } else if (this.#meter) {
      const outputBefore = this.#meter.reading.outputBytes;
      const ready = this.#meter.push(chunk);
      if (this.#meter.reading.outputBytes > outputBefore) {
        this.#lastOutputMs = performance.now();
        this.#firstOutputMs ??= this.#lastOutputMs;
      }
      if (!this.#relay(ready)) this.#connection?.pause();
    }
  }

  onEnd(): void {
    this.#conclude("whole", undefined);
  }

  onError(error: Error, timedOut: boolean): void {
    const { caller, route } = this.parts;
    if (this.#closedForCaller || (caller.aborted && !this.#connection)) {
      this.#conclude("closed-for-caller", undefined);
      return;
    }
    const cause = timedOut
      ? "it was silent for too long. Check its load, or raise --backend-timeout-seconds"
      : explainNetworkFailure(error);
    this.#conclude(timedOut ? "timed-out" : "broken", `The call to ${route.destination.url.display} failed: ${cause}.`);
  }

  #onLeave(): void {
    // A client that stops at the last token is common, and the usage is the very next event.
    const almostDone = this.#meter?.reading.finishReason !== undefined && this.parts.request.answers === 1;
    if (this.parts.route.destination.onCut === "drain" || almostDone) {
      this.#resume();
    } else if (this.#connection) {
      this.#closedForCaller = true;
      this.#connection.abort(new Error("The caller left."));
    }
  }

  /** False when the caller is behind. */
  #relay(bytes: Buffer): boolean {
    const { caller, route } = this.parts;
    if (bytes.length === 0 || caller.aborted) return true;
    return caller.write(mask(bytes, route.secrets, this.#meter?.reading.failed ? "error" : "answer"), this.#resume);
  }

  #conclude(end: ExchangeResult["end"], failure: string | undefined): void {
    const { caller, protocol } = this.parts;
    caller.onLeave = undefined;
    const errorBody = this.#error && Buffer.concat(this.#error.chunks);
    try {
      this.#finishReply(end, failure, errorBody);
    } catch {
      // A reply that cannot be passed on, such as one with a header that HTTP forbids, must still be costed.
      caller.cut();
    }
    const nowMs = performance.now();
    const outputMs = this.#firstOutputMs === undefined ? 0 : this.#lastOutputMs - this.#firstOutputMs;
    this.#finish({
      sent: this.#connection !== undefined,
      status: this.#status,
      turnedDown: errorBody !== undefined && protocol.provesNotRun(this.#status ?? 0, errorBody),
      reading: this.#meter?.reading,
      streamed: this.#streamed,
      end,
      failure,
      silentMs: nowMs - this.#startedMs - outputMs,
    });
  }

  #finishReply(end: ExchangeResult["end"], failure: string | undefined, errorBody: Buffer | undefined): void {
    const { caller, protocol, route } = this.parts;
    if (this.#meter) {
      this.#relay(this.#meter.finish(end !== "whole"));
      if (end === "whole") caller.end();
      else caller.cut();
    } else if (errorBody && this.#status) {
      const headers = { ...this.#error?.headers, "content-length": String(errorBody.length) };
      caller.start(this.#status, this.#withOwnHeaders(headers, "error"));
      caller.end(mask(errorBody, route.secrets, "error"));
    } else {
      const [status, code] = end === "timed-out" ? [504, "upstream-timeout"] : [502, "upstream-unreachable"];
      answerWith(caller, protocol, { status, code, message: failure ?? "" }, this.#withOwnHeaders({}, "error"));
    }
  }

  #withOwnHeaders(headers: Headers, within: "error" | "answer"): Headers {
    const { id, controls, route } = this.parts;
    const masked = (value: string): string =>
      route.secrets.some((secret) => value.includes(secret))
        ? mask(Buffer.from(value, "latin1"), route.secrets, within).toString("latin1")
        : value;
    for (const name in headers) {
      const value = headers[name];
      if (value !== undefined) headers[name] = typeof value === "string" ? masked(value) : value.map(masked);
    }
    headers["x-throttle-request-id"] = id;
    if (controls.length > 0) headers["x-throttle-controls"] = controls.join(", ");
    return headers;
  }
}
