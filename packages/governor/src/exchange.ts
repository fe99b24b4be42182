import type { Admission } from "@throttle/ledger";
import {
  explainNetworkFailure,
  type Headers,
  Mask,
  type Meter,
  type Reading,
  type RequestSummary,
} from "@throttle/protocols";
import { MaskedReply, maskHeaders, maskReading } from "./masked-reply.ts";
import type { Call, Caller, Connection, OnCut, Route, UpstreamListener } from "./parts.ts";
import { isCompressed, readableError } from "./readable-error.ts";
import { answerWith } from "./refuse.ts";

/** A call that has been read and routed. */
export interface RoutedCall {
  call: Call;
  caller: Caller;
  request: RequestSummary;
  route: Route;
  onCut: OnCut;
}

/** What the caller is told of its admission. A free call has none. */
type Notice = Pick<Extract<Admission, { kind: "admitted" }>, "id" | "controls" | "binding">;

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
  /** Time in which the model may have worked unseen. */
  silentMs: number;
}

/** An error is held back whole, so that a key split between two chunks is still found. */
const LARGEST_ERROR_BYTES = 1024 * 1024;

/**
 * Under `on-cut: auto`, a call with a prompt this large is read on for a while after its caller has left. The prompt is
 * most of its cost and is already spent, and closing would leave the prompt's whole worst case held.
 */
const BRIEF_DRAIN = { fromBodyBytes: 32 * 1024, outputBytes: 32 * 1024, ms: 60_000 };

/** With no caller left to give up, a drain must. */
const LONGEST_SILENCE_MS = 600_000;

/** Relays one upstream reply to its caller, chunk by chunk and no faster than the caller reads, and meters it. */
export class Exchange implements UpstreamListener {
  readonly result: Promise<ExchangeResult>;
  #finish!: (result: ExchangeResult) => void;
  #connection: Connection | undefined;
  #status: number | undefined;
  #streamed: boolean;
  #meter: Meter | undefined;
  readonly #mask: Mask;
  #masked: MaskedReply | undefined;
  #withheld = false;
  #error: { headers: Headers; chunks: Buffer[]; bytes: number } | undefined;
  #closedForCaller = false;
  #closeAtBytes = Infinity;
  #closeTimer: NodeJS.Timeout | undefined;
  readonly #startedMs = performance.now();
  #firstOutputMs: number | undefined;
  #lastOutputMs = 0;
  readonly #resume = (): void => this.#connection?.resume();

  constructor(
    private readonly parts: RoutedCall,
    private readonly notice: Notice | undefined,
  ) {
    this.result = new Promise((resolve) => {
      this.#finish = resolve;
    });
    this.#streamed = parts.request.streamed;
    this.#mask = parts.route.mask ?? Mask.NONE;
    parts.caller.onLeave = () => this.#onLeave();
  }

  /** The caller may have all that it wants, since many clients stop at the last token. */
  get isEnding(): boolean {
    return this.parts.caller.onLeave === undefined || this.#meter?.reading.finishReason !== undefined;
  }

  onSend(connection: Connection): void {
    if (this.parts.caller.aborted) connection.abort(new Error("The caller left."));
    else this.#connection = connection;
  }

  onNotSent(): void {
    if (this.#status === undefined) this.#connection = undefined;
  }

  onResponse(status: number, headers: Headers): void {
    const { call, request, caller } = this.parts;
    const { api, protocol } = call.endpoint;
    this.#status = status;
    if (status >= 300) {
      this.#error = { headers, chunks: [], bytes: 0 };
      return;
    }
    if (this.parts.route.lent && isCompressed(headers)) {
      this.#withheld = true;
      this.#connection?.abort(new Error("The answer is compressed."));
      return;
    }
    const type = String(headers["content-type"]);
    this.#streamed = /event-?stream/i.test(type) || (request.streamed && !/json/i.test(type));
    const hideUsage = this.#streamed && request.usageControl === "stream-usage";
    this.#meter = protocol.meter({ request, streamed: this.#streamed, hideUsage, headers });
    this.#masked = new MaskedReply(this.#mask, this.#meter);
    if (hideUsage) delete headers["content-length"];
    if (this.notice?.binding) api.showStanding?.(call.headers, headers, this.notice.binding);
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
        if (this.parts.onCut === "drain") this.#closeTimer?.refresh();
      }
      if (!this.#relay(ready)) this.#connection?.pause();
      else if (this.#meter.reading.outputBytes > this.#closeAtBytes) this.#close();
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
      : this.#withheld
        ? "it compressed its answer when asked not to, so the answer could not be checked. Turn compression off there"
        : explainNetworkFailure(error);
    this.#conclude(timedOut ? "timed-out" : "broken", `The call to ${route.destination.url.display} failed: ${cause}.`);
  }

  #onLeave(): void {
    const { call, request, onCut } = this.parts;
    const reading = this.#meter?.reading;
    // A client that stops at the last token is common, and the usage is the very next event.
    const almostDone = reading?.finishReason !== undefined && request.answers === 1;
    const briefly = onCut === "auto" && call.body.length >= BRIEF_DRAIN.fromBodyBytes;
    if (call.endpoint.free || reading?.neverMetered || !(onCut === "drain" || almostDone || briefly)) {
      this.#close();
      return;
    }
    if (onCut !== "drain") this.#closeAtBytes = (reading?.outputBytes ?? 0) + BRIEF_DRAIN.outputBytes;
    this.#closeTimer = setTimeout(() => this.#close(), onCut === "drain" ? LONGEST_SILENCE_MS : BRIEF_DRAIN.ms);
    this.#resume();
  }

  #close(): void {
    if (this.#connection === undefined || this.#closedForCaller) return;
    this.#closedForCaller = true;
    this.#connection.abort(new Error("The caller left."));
  }

  /** False when the caller is behind. */
  #relay(bytes: Buffer): boolean {
    const { caller } = this.parts;
    if (caller.aborted) return true;
    const safe = this.#masked?.push(bytes) ?? bytes;
    return safe.length === 0 || caller.write(safe, this.#resume);
  }

  #conclude(end: ExchangeResult["end"], failure: string | undefined): void {
    const { caller, call } = this.parts;
    caller.onLeave = undefined;
    clearTimeout(this.#closeTimer);
    const errorBody = this.#errorBody(end);
    try {
      this.#finishReply(end, failure, errorBody);
    } catch {
      // A reply that cannot be passed on, such as one with a header that HTTP forbids, must still be costed.
      caller.cut();
    }
    const nowMs = performance.now();
    const reading = this.#meter?.reading;
    if (reading) maskReading(reading, this.#mask);
    const outputMs =
      this.#firstOutputMs === undefined || reading?.summarised ? 0 : this.#lastOutputMs - this.#firstOutputMs;
    this.#finish({
      sent: this.#connection !== undefined,
      status: this.#status,
      turnedDown: errorBody !== undefined && call.endpoint.api.provesNotRun(this.#status ?? 0, errorBody),
      reading,
      streamed: this.#streamed,
      end,
      failure,
      silentMs: nowMs - this.#startedMs - outputMs,
    });
  }

  /** What the caller may see of an error. */
  #errorBody(end: ExchangeResult["end"]): Buffer | undefined {
    if (this.#error === undefined) return undefined;
    const { chunks, headers } = this.#error;
    if (this.#mask.isEmpty) return Buffer.concat(chunks);
    const readable = readableError(Buffer.concat(chunks), headers, LARGEST_ERROR_BYTES);
    delete headers["content-encoding"];
    if (readable === undefined) {
      const { endpoint, headers: asked } = this.parts.call;
      const message = "The server's error was compressed in a way that Throttle cannot check for a key. See its log.";
      headers["content-type"] = "application/json";
      return Buffer.from(
        endpoint.api.error({ status: this.#status ?? 502, code: "upstream-error", message }, asked).body,
      );
    }
    const masked = this.#mask.bytes(readable, "error");
    // An error that broke off may end in most of a key.
    return end === "whole" ? masked : masked.subarray(0, masked.length - this.#mask.openEnd(masked));
  }

  #finishReply(end: ExchangeResult["end"], failure: string | undefined, errorBody: Buffer | undefined): void {
    const { caller, call, route } = this.parts;
    if (this.#meter) {
      this.#relay(this.#meter.finish(end !== "whole"));
      const rest = this.#masked?.rest;
      if (end === "whole") caller.end(rest?.length ? rest : undefined);
      else caller.cut();
    } else if (errorBody && this.#status) {
      const headers: Headers = { ...this.#error?.headers, "content-length": String(errorBody.length) };
      if (route.keyed && headers.location !== undefined) {
        headers["x-throttle-location"] = headers.location;
        delete headers.location;
      }
      caller.start(this.#status, this.#withOwnHeaders(headers, "error"));
      caller.end(errorBody);
    } else {
      const [status, code] = end === "timed-out" ? [504, "upstream-timeout"] : [502, "upstream-unreachable"];
      answerWith(caller, call, { status, code, message: failure ?? "" }, this.#withOwnHeaders({}, "error"));
    }
  }

  #withOwnHeaders(headers: Headers, within: "error" | "answer"): Headers {
    maskHeaders(headers, this.#mask, within);
    if (this.notice === undefined) return headers;
    const { id, controls } = this.notice;
    headers["x-throttle-request-id"] = id;
    if (controls.length > 0) headers["x-throttle-controls"] = controls.join(", ");
    return headers;
  }
}
