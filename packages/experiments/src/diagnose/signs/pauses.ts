import { sum } from "@throttle/stats";
import type { Pace, Stream } from "./pace.ts";

/** A stretch of an answer with no pause in it. */
export interface Span {
  fromMs: number;
  gapsMs: number[];
  tokensPerGap: number;
}

/** Another answer had this many chunks while the paused one had none. A long prefill stops them all, so it is no pause. */
const LEAST_MISSED = 8;
/** A reply that the network held up comes in a rush afterwards, and one that the server evicted does not. */
const RUSH = { gaps: 3, shareOfStep: 0.3 };
/** A parser of tool calls, say, holds text back at any load. */
const TIMES_LONGEST_ALONE = 2;

/** Cuts out the times that an answer stopped while others went on, which is how an eviction looks from outside. */
export function splitAtPauses(streams: readonly Stream[], pace: Pace): { spans: Span[]; pausesMs: number[] } {
  const chunksMs = streams.map(({ firstOutputMs, gapsMs }) => {
    const timesMs = [firstOutputMs];
    for (const gapMs of gapsMs) timesMs.push((timesMs.at(-1) ?? 0) + gapMs);
    return timesMs;
  });
  const leastMs = Math.max(LEAST_MISSED * pace.steadyMs, TIMES_LONGEST_ALONE * pace.longestGapMs);
  const othersWentOn = (fromMs: number, toMs: number): boolean =>
    chunksMs.some((timesMs) => {
      if ((timesMs.at(-1) ?? 0) <= fromMs || (timesMs[0] ?? 0) >= toMs) return false;
      const within = timesMs.filter((atMs) => atMs > fromMs && atMs < toMs);
      const spreadMs = (within.at(-1) ?? 0) - (within[0] ?? 0);
      return within.length >= LEAST_MISSED && spreadMs >= (LEAST_MISSED * pace.steadyMs) / 2;
    });
  const spans: Span[] = [];
  const pausesMs: number[] = [];
  for (const { firstOutputMs, gapsMs, outputTokens } of streams) {
    const tokensPerGap = (outputTokens - 1) / gapsMs.length;
    let atMs = firstOutputMs;
    let span: Span = { fromMs: atMs, gapsMs: [], tokensPerGap };
    const rushed = (index: number): boolean =>
      sum(gapsMs.slice(index + 1, index + 1 + RUSH.gaps)) < RUSH.gaps * RUSH.shareOfStep * pace.steadyMs;
    for (const [index, gapMs] of gapsMs.entries()) {
      atMs += gapMs;
      if (gapMs >= leastMs && !rushed(index) && othersWentOn(atMs - gapMs, atMs)) {
        pausesMs.push(gapMs);
        spans.push(span);
        span = { fromMs: atMs, gapsMs: [], tokensPerGap };
      } else span.gapsMs.push(gapMs);
    }
    spans.push(span);
  }
  return { spans, pausesMs };
}
