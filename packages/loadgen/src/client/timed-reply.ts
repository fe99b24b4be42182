import { inputTokens } from "@throttle/pricing";
import { type Meter, openaiChat, type Reading } from "@throttle/protocols";
import { type Failure, failure, type Sample } from "./outcome.ts";
import { repetitionOf, TEXT_BYTES } from "./repetition.ts";

/** Together says `eos`, and Hugging Face's TGI `eos_token` or `stop_sequence`. */
const FINISH_REASONS = [
  "stop",
  "eos",
  "eos_token",
  "stop_sequence",
  "length",
  "content_filter",
  "tool_calls",
  "function_call",
];
const NOT_COMPATIBLE = "Check that the URL is an OpenAI-compatible API";
const ONE_ANSWER = { answers: 1 };

/** Times one reply and judges it strictly. A failure's problem says what the server did, and does not name it. */
export class TimedReply {
  readonly #meter: Meter;
  readonly #gapsMs: number[] = [];
  #firstOutputMs: number | undefined;
  #firstAnswerMs: number | undefined;
  #lastOutputMs = 0;

  constructor(
    private readonly streamed: boolean,
    inspected = false,
  ) {
    this.#meter = openaiChat.meter({ request: ONE_ANSWER, streamed, keepBytes: inspected ? TEXT_BYTES : 0 });
  }

  push(chunk: Buffer, arrivedMs: number): void {
    const { reading } = this.#meter;
    const before = reading.outputBytes;
    this.#meter.push(chunk);
    if (reading.outputBytes === before) return;
    if (this.#firstOutputMs === undefined) this.#firstOutputMs = arrivedMs;
    else this.#gapsMs.push(arrivedMs - this.#lastOutputMs);
    if (reading.sawAnswer) this.#firstAnswerMs ??= arrivedMs;
    this.#lastOutputMs = arrivedMs;
  }

  finish(sentMs: number, endedMs: number): Sample | Failure {
    this.#meter.finish();
    const { reading } = this.#meter;
    const fault = faultIn(reading, this.streamed);
    if (fault !== undefined) return fault;
    const { usage, usageIsFinal, finishReason = "" } = reading;
    if (!usageIsFinal || !usage || inputTokens(usage) === 0) {
      return failure(
        "no-usage",
        "reported no token usage, so there is nothing to price. Use a server or version that honours stream_options.include_usage",
      );
    }
    return {
      kind: "valid",
      sentMs,
      firstOutputMs: this.#firstOutputMs ?? endedMs,
      lastOutputMs: this.#firstOutputMs === undefined ? endedMs : this.#lastOutputMs,
      firstAnswerMs: this.#firstAnswerMs,
      endedMs,
      gapsMs: this.#gapsMs,
      inputTokens: inputTokens(usage),
      cachedInputTokens: usage.cacheRead,
      outputTokens: usage.output,
      finishReason,
      repetition: repetitionOf(reading.text),
    };
  }
}

function faultIn(reading: Reading, streamed: boolean): Failure | undefined {
  const { failed, malformed, ended, finishReason, outputBytes, sawAssistantRole } = reading;
  const reply = streamed ? "a stream" : "an answer";
  if (failed) return failure("error-in-reply", `reported an error in the middle of ${reply}. Look at the server's log`);
  if (malformed) {
    const wanted = streamed ? "a stream of chat completion chunks" : "a chat completion";
    return failure("malformed", `answered 200 with a malformed reply, not ${wanted}. ${NOT_COMPATIBLE}`);
  }
  if (finishReason === undefined || !ended) {
    return failure(
      "cut-short",
      `cut ${reply} short, with no ${finishReason ? "[DONE]" : "finish reason"}. Look at the server's log, and at any proxy in between`,
    );
  }
  if (!FINISH_REASONS.includes(finishReason)) {
    return failure(
      "finish-reason",
      `ended an answer with finish reason ${JSON.stringify(finishReason.slice(0, 40))}. Look at the server's log`,
    );
  }
  if (outputBytes === 0) {
    return failure("empty", "sent an empty answer. Check the model's chat template, or try other --prompts");
  }
  if (!sawAssistantRole) return failure("no-role", `sent ${reply} with no assistant role. ${NOT_COMPATIBLE}`);
  return undefined;
}
