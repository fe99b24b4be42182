import type { Outcome, Sample } from "../client/outcome.ts";
import type { Timings } from "./timings.ts";

/** The most that one request may take. */
export interface RequestSlo {
  e2eMs?: number;
  ttftMs?: number;
}

export interface RequestCounts {
  sent: number;
  valid: number;
  failed: number;
  cancelled: number;
  cacheHits: number;
  withinSlo: number;
  errors: Record<string, number>;
  finishReasons: Record<string, number>;
}

/** What happened in one block. It keeps counts and histograms, so its size does not depend on the block's. */
export class Tally {
  readonly requests: RequestCounts = {
    ...{ sent: 0, valid: 0, failed: 0, cancelled: 0, cacheHits: 0, withinSlo: 0 },
    errors: {},
    finishReasons: {},
  };
  inputTokens = 0;
  cachedInputTokens = 0;
  outputTokens = 0;
  peakInFlight = 0;
  readonly repetitions: number[] = [];
  #inFlight = 0;

  constructor(
    readonly timings: Timings,
    private readonly streamed: boolean,
    private readonly slo: RequestSlo,
  ) {}

  leave(): void {
    this.requests.sent++;
    this.peakInFlight = Math.max(this.peakInFlight, ++this.#inFlight);
  }

  /** Latency counts from `dueMs` where there is a schedule, so that time spent waiting to leave is not hidden. */
  end(outcome: Outcome, dueMs: number | undefined): void {
    const { requests } = this;
    this.#inFlight--;
    requests[outcome.kind]++;
    if (outcome.kind === "failed") requests.errors[outcome.code] = (requests.errors[outcome.code] ?? 0) + 1;
    if (outcome.kind !== "valid") return;
    requests.finishReasons[outcome.finishReason] = (requests.finishReasons[outcome.finishReason] ?? 0) + 1;
    this.inputTokens += outcome.inputTokens;
    this.cachedInputTokens += outcome.cachedInputTokens;
    this.outputTokens += outcome.outputTokens;
    if (outcome.repetition !== undefined) this.repetitions.push(outcome.repetition);
    this.#time(outcome, dueMs ?? outcome.sentMs);
  }

  #time({ firstOutputMs, firstAnswerMs, lastOutputMs, endedMs, gapsMs, outputTokens }: Sample, fromMs: number): void {
    const { timings, slo } = this;
    const [e2eMs, ttftMs] = [endedMs - fromMs, firstOutputMs - fromMs];
    if (e2eMs <= (slo.e2eMs ?? Infinity) && ttftMs <= (slo.ttftMs ?? Infinity)) this.requests.withinSlo++;
    timings.e2eMs.add(e2eMs);
    if (!this.streamed) return;
    timings.ttftMs.add(ttftMs);
    if (firstAnswerMs !== undefined) timings.firstAnswerMs.add(firstAnswerMs - fromMs);
    if (gapsMs.length > 0 && outputTokens > 1) timings.tpotMs.add((lastOutputMs - firstOutputMs) / (outputTokens - 1));
    for (const gapMs of gapsMs) timings.chunkGapMs.add(gapMs);
  }
}
