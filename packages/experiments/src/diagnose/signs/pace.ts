import type { Sample } from "@throttle/loadgen";
import { percentile, sum } from "@throttle/stats";

/** What the rule needs of a reply. */
export type Stream = Pick<Sample, "sentMs" | "firstOutputMs" | "gapsMs" | "outputTokens">;

/** How the server runs one request with no other beside it. */
export interface Pace {
  /** The part of a token's time that is the same in every step. */
  steadyMs: number;
  /** The part that comes and goes. A GPU repeats a step in the same time, so this is the host's. */
  irregularMs: number;
  /** A request that has waited longer for its first token is waiting on the others. */
  slowFirstTokenMs: number;
  longestGapMs: number;
}

const QUICK = 0.1;
/** A gap this much under the mean is a chunk that was held up on the way, and came on the heels of another. */
const BURST = 0.1;
/**
 * A delay in the server puts off every later token, so the variance of a run of gaps grows with its length. A delay on
 * the way is made up by the next gap, which leaves about 1 / `gaps` of that.
 */
const RUN = { gaps: 8, leastVarianceRatio: 0.4 };

export function paceOf(streams: readonly Stream[]): Pace {
  const timed = streams.filter(({ gapsMs }) => gapsMs.length > 0);
  const tokenMs = sum(timed.map(({ gapsMs }) => sum(gapsMs))) / sum(timed.map(({ outputTokens }) => outputTokens - 1));
  const irregularMs = tokenMs * percentile(timed.map(irregularShare), 0.5);
  const waitsMs = streams.map(({ sentMs, firstOutputMs }) => firstOutputMs - sentMs);
  const longestMs = timed.map(({ gapsMs }) => percentile(gapsMs, 1));
  return {
    steadyMs: tokenMs - irregularMs,
    irregularMs,
    slowFirstTokenMs: percentile(waitsMs, 0.9),
    longestGapMs: percentile(longestMs, 0.75),
  };
}

function irregularShare({ gapsMs, outputTokens }: Stream): number {
  // Chunks of several tokens differ in size, and so in time.
  if (gapsMs.length < Math.max(2 * RUN.gaps, 0.8 * outputTokens)) return 0;
  const meanMs = sum(gapsMs) / gapsMs.length;
  const quickMs = percentile(gapsMs, QUICK);
  if (quickMs <= meanMs * BURST) return 0;
  const variance = (length: number): number => {
    const runs = gapsMs.slice(length - 1).map((_, at) => sum(gapsMs.slice(at, at + length)));
    return sum(runs.map((ms) => (ms - length * meanMs) ** 2)) / runs.length / length;
  };
  return variance(RUN.gaps) >= variance(1) * RUN.leastVarianceRatio ? Math.max(0, 1 - quickMs / meanMs) : 0;
}
