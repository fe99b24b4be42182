import { type Growth, growth, type Reading } from "@throttle/loadgen";
import { sum } from "@throttle/stats";

/** The scrapes of one block. Nothing of ours was in flight at the first or the last. */
export interface Window {
  before: Reading;
  during: Reading[];
  after: Reading;
}

/** What the server said of one load. What it does not report is null. */
export interface ServerView {
  /**
   * Whose work it counted: the probe's alone, other traffic too, or less than the probe's, as one replica of several or
   * a server that restarted does.
   */
  counted: "probe" | "more" | "less";
  outputTokens: number | null;
  preemptions: number | null;
  /** Means for a request. */
  queueMs: number | null;
  prefillMs: number | null;
  /** Over the scrapes. */
  meanWaiting: number | null;
  peakKvUse: number | null;
  /** Requests waited while the KV cache had no room for one more like those in it. */
  kvFull: boolean | null;
}

/** Engines differ over the token that ends an answer, and some count a moment after they reply. */
const TOKENS_WITHIN = { more: 0.1, less: 0.3 };
const FULL = 0.95;

export function serverViewOf(windows: readonly Window[], ourTokens: number, inFlight: number): ServerView {
  const grown = windows.map(({ before, after }) => growth(before, after));
  const total = (read: (grew: Growth) => number | undefined): number | null => {
    const values = grown.flatMap((grew) => read(grew) ?? []);
    return values.length === grown.length ? sum(values) : null;
  };
  const meanMs = (name: "queue" | "prefill"): number | null => {
    const count = total(({ histograms }) => histograms[name]?.count);
    return count ? ((total(({ histograms }) => histograms[name]?.sumSeconds) ?? 0) * 1000) / count : null;
  };
  const gauges = windows.flatMap(({ during }) => during.map((reading) => reading.gauges));
  const waiting = gauges.flatMap((gauge) => gauge.waiting ?? []);
  const kvUse = gauges.flatMap((gauge) => gauge.kvUse ?? []);
  const outputTokens = total(({ counters }) => counters.outputTokens);
  // Some engines count a request's tokens only at its end, so another's long answer shows only here.
  const crowded = gauges.filter(({ running = 0, waiting = 0 }) => running + waiting > inFlight);
  const more = (outputTokens ?? 0) > ourTokens * (1 + TOKENS_WITHIN.more) || crowded.length > gauges.length / 2;
  const less = (outputTokens ?? 0) < ourTokens * (1 - TOKENS_WITHIN.less);
  const full = gauges.some(
    ({ running = 0, waiting = 0, kvUse = 0 }) => waiting > 0 && running > 0 && kvUse * (1 + 1 / running) >= FULL,
  );
  return {
    counted: grown.some(({ restarted }) => restarted) ? "less" : more ? "more" : less ? "less" : "probe",
    outputTokens,
    preemptions: total(({ counters }) => counters.preemptions),
    queueMs: meanMs("queue"),
    prefillMs: meanMs("prefill"),
    meanWaiting: waiting.length > 0 ? sum(waiting) / waiting.length : null,
    peakKvUse: kvUse.length > 0 ? kvUse.reduce((a, b) => Math.max(a, b)) : null,
    kvFull: kvUse.length > 0 ? full : null,
  };
}
