import type { Growth, Reading } from "@throttle/loadgen";
import { blind, NOTHING, type Tally } from "./tally.ts";

export interface Moment {
  monotonicMs: number;
  unixMs: number;
}

export interface Sighting extends Moment {
  reading: Reading;
}

/** `unobserved` is an interval whose tokens are all counted, but which cannot be called busy or idle. */
export type IntervalState = "busy" | "idle" | "unobserved" | "restarted";

const CLOCK_JITTER_MS = 2_000;
const CLOCK_SKEW_MS = 60_000;
/** A start time below this is not a date. */
const EARLIEST_UNIX_SECONDS = 1e9;

export function secondsBetween(before: Moment, after: Moment): number {
  const monotonicMs = after.monotonicMs - before.monotonicMs;
  const unixMs = after.unixMs - before.unixMs;
  // The monotonic clock stops while a laptop sleeps, and the server's counters and bill do not.
  return (unixMs > monotonicMs + CLOCK_JITTER_MS ? unixMs : monotonicMs) / 1000;
}

/** What happened between two scrapes that succeeded. `interrupted` says that some in between were missed. */
export function intervalOf(
  before: Sighting,
  after: Sighting,
  { restarted, counters }: Growth,
  interrupted: boolean,
): { state: IntervalState; tally: Tally } {
  const seconds = secondsBetween(before, after);
  const { inputTokens = 0, outputTokens = 0, preemptions = 0, finishedRequests = 0, progress = 0 } = counters;
  const counted = { inputTokens, outputTokens, preemptions };
  const sample = sampleOf(after.reading);
  if (restarted) {
    const tally = { ...blind(seconds), ...sample, ...(ranEarlier(after.reading, before) ? {} : counted), restarts: 1 };
    return { state: "restarted", tally };
  }
  const tally = { ...NOTHING, ...sample, ...counted, seconds };
  const worked =
    inputTokens + outputTokens + finishedRequests + progress > 0 || hasRequests(before) || hasRequests(after);
  // Without the gauge, a request whose tokens are counted at its end looks the same as no request.
  const hidden = after.reading.countsAtEnd && after.reading.gauges.running === undefined;
  if (interrupted || (hidden && !worked))
    return { state: "unobserved", tally: { ...tally, unobservedSeconds: seconds } };
  return worked ? { state: "busy", tally } : { state: "idle", tally: { ...tally, idleSeconds: seconds } };
}

/** After a failover the new process has counts from before the interval, which are not the interval's work. */
function ranEarlier({ startedAt = 0 }: Reading, before: Moment): boolean {
  return startedAt > EARLIEST_UNIX_SECONDS && startedAt * 1000 < before.unixMs - CLOCK_SKEW_MS;
}

function hasRequests({ reading }: Sighting): boolean {
  const { running = 0, waiting = 0, swapped = 0 } = reading.gauges;
  return running + waiting + swapped > 0;
}

function sampleOf({ gauges: { running, waiting = 0, kvUse = 0 } }: Reading): Partial<Tally> {
  if (running === undefined) return { peakKvUse: kvUse };
  return {
    samples: 1,
    occupiedSamples: running > 0 ? 1 : 0,
    queuedSamples: waiting > 0 ? 1 : 0,
    running,
    peakRunning: running,
    peakKvUse: kvUse,
  };
}
