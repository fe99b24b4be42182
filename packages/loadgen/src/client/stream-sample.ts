import { inputTokens } from "@throttle/pricing";
import { openaiChat, type Reading } from "@throttle/protocols";

/** One valid streamed completion. Times are on the `performance.now()` clock. */
export interface Sample {
  sentMs: number;
  /** The first and last text, reasoning or tool-call delta. A role alone is not output. */
  firstOutputMs: number;
  lastOutputMs: number;
  endedMs: number;
  /** As the server counted them. Nothing is tokenized here. */
  inputTokens: number;
  outputTokens: number;
  hitCap: boolean;
}

const FINISH_REASONS = ["stop", "length", "content_filter", "tool_calls", "function_call"];
const NOT_COMPATIBLE = "Check that the URL is an OpenAI-compatible API";

/** Times one streamed reply and judges it strictly. */
export class StreamSample {
  readonly #meter = openaiChat.meter({ request: { answers: 1 }, streamed: true });
  #firstOutputMs: number | undefined;
  #lastOutputMs = 0;

  constructor(private readonly sentMs: number) {}

  push(chunk: Buffer, nowMs: number): void {
    const before = this.#meter.reading.outputBytes;
    this.#meter.push(chunk);
    if (this.#meter.reading.outputBytes === before) return;
    this.#firstOutputMs ??= nowMs;
    this.#lastOutputMs = nowMs;
  }

  /** The sample, or what the server did wrong and what to do about it. */
  finish(endedMs: number): Sample | string {
    this.#meter.finish();
    const { reading } = this.#meter;
    const fault = faultIn(reading);
    if (fault !== undefined) return fault;
    if (!reading.usageIsFinal || !reading.usage) {
      return "reported no token usage, so there is nothing to price. Use a server or version that honours stream_options.include_usage";
    }
    return {
      sentMs: this.sentMs,
      firstOutputMs: this.#firstOutputMs ?? endedMs,
      lastOutputMs: this.#firstOutputMs === undefined ? endedMs : this.#lastOutputMs,
      endedMs,
      inputTokens: inputTokens(reading.usage),
      outputTokens: reading.usage.output,
      hitCap: reading.finishReason === "length",
    };
  }
}

function faultIn({
  failed,
  malformed,
  ended,
  finishReason,
  outputBytes,
  sawAssistantRole,
}: Reading): string | undefined {
  if (failed) return "reported an error in the middle of a stream. Look at the server's log";
  if (malformed) {
    return `answered 200 with a malformed reply, not a stream of chat completion chunks. ${NOT_COMPATIBLE}`;
  }
  if (finishReason === undefined || !ended) {
    return `cut a stream short, with no ${finishReason ? "[DONE]" : "finish reason"}. Look at the server's log, and at any proxy in between`;
  }
  if (!FINISH_REASONS.includes(finishReason)) {
    return `ended an answer with finish reason ${JSON.stringify(finishReason.slice(0, 40))}. Look at the server's log`;
  }
  if (outputBytes === 0) return "sent an empty answer. Check the model's chat template, or try other --prompts";
  if (!sawAssistantRole) return `sent a malformed stream with no assistant role. ${NOT_COMPATIBLE}`;
  return undefined;
}
