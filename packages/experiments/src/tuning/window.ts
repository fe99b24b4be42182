import { type Gauges, growth, type Reading } from "@throttle/loadgen";
import * as z from "zod";

const amount = z.number().min(0);
/** Null is what the exporter did not report. */
const reported = amount.nullable();
const latency = z.strictObject({ sumSeconds: amount, count: amount }).nullable();

/** What the exporter showed while the load ran. It has room for numbers only, so no label or address can be kept. */
export const windowSchema = z.strictObject({
  seconds: amount,
  scrapes: amount,
  longestGapSeconds: amount,
  restarted: z.boolean(),
  /** Models, engines or replicas whose metrics were mixed. */
  scopes: amount,
  finishedRequests: reported,
  completedRequests: reported,
  outputTokens: reported,
  preemptions: reported,
  queue: latency,
  ttft: latency,
  e2e: latency,
  /** The highest of the samples, which need not be from one moment. */
  peakRunning: reported,
  peakWaiting: reported,
  peakSwapped: reported,
  peakKvUse: reported,
});

export type MetricsWindow = z.infer<typeof windowSchema>;

/** Sums scrapes as they come, so that a long run takes no more memory than a short one. */
export class WindowRecorder {
  readonly #scopes = new Set<string>();
  readonly #peaks: Record<keyof Gauges, number> = { running: 0, waiting: 0, swapped: 0, kvUse: 0 };
  readonly #firstMs: number;
  #last: Reading;
  #lastMs: number;
  #scrapes = 0;
  #longestGapMs = 0;
  #replicas = 0;
  #restarted = false;

  constructor(
    private readonly first: Reading,
    atMs: number,
  ) {
    this.#firstMs = atMs;
    this.#lastMs = atMs;
    this.#last = first;
    this.add(first, atMs);
  }

  add(reading: Reading, atMs: number): void {
    this.#scrapes++;
    this.#longestGapMs = Math.max(this.#longestGapMs, atMs - this.#lastMs);
    // By the last scrape, a restarted server's counts may have passed the first's.
    this.#restarted ||= growth(this.#last, reading).restarted;
    for (const scope of reading.scopes) this.#scopes.add(JSON.stringify(scope));
    // Replicas behind one exporter share a model and an engine number, and differ in some other label.
    this.#replicas = Math.max(this.#replicas, reading.series.counters.outputTokens?.size ?? 0);
    // A gauge that one scrape lacks makes its peak NaN for good, since the missing sample may have been the highest.
    for (const name of ["running", "waiting", "kvUse"] as const)
      this.#peaks[name] = Math.max(this.#peaks[name], reading.gauges[name] ?? Number.NaN);
    this.#peaks.swapped = Math.max(this.#peaks.swapped, reading.gauges.swapped ?? 0);
    this.#last = reading;
    this.#lastMs = atMs;
  }

  window(): MetricsWindow {
    const { counters, histograms } = growth(this.first, this.#last);
    const { finishedRequests = null, completedRequests = null, outputTokens = null, preemptions = null } = counters;
    const { queue = null, ttft = null, e2e = null } = histograms;
    const peak = (name: keyof Gauges): number | null => (Number.isNaN(this.#peaks[name]) ? null : this.#peaks[name]);
    return {
      seconds: (this.#lastMs - this.#firstMs) / 1000,
      scrapes: this.#scrapes,
      longestGapSeconds: this.#longestGapMs / 1000,
      restarted: this.#restarted,
      scopes: Math.max(this.#scopes.size, this.#replicas),
      ...{ finishedRequests, completedRequests, outputTokens, preemptions, queue, ttft, e2e },
      peakRunning: peak("running"),
      peakWaiting: peak("waiting"),
      // vLLM's V1 engine never swaps, and has no such gauge.
      peakSwapped: this.#peaks.swapped || (this.#last.gauges.swapped ?? null),
      peakKvUse: peak("kvUse"),
    };
  }
}
