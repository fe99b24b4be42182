import { type Interval, meanInterval, ratioInterval, sum } from "@throttle/stats";
import type { Estimate } from "./run-report.ts";

export interface BlockWork {
  seconds: number;
  inputTokens: number;
  outputTokens: number;
}

export type PerMillion<Figure> = Record<"output" | "input" | "blended", Figure>;

/** The mean of a figure that cannot be negative, with one value for each block. */
export function estimateOf(values: readonly number[]): Estimate {
  return values.length < 2 ? { mean: sum(values), low: null, high: null } : notNegative(meanInterval(values));
}

/** Dollars are the hourly rate times wall time, and blocks are the independent samples behind each interval. */
export function usdPerMillionOf(blocks: readonly BlockWork[], hourlyUsd: number): PerMillion<Estimate> {
  const perMillion = (tokensOf: (block: BlockWork) => number): Estimate => {
    const samples = blocks.map((block) => ({
      numerator: (block.seconds * hourlyUsd) / 3600,
      denominator: tokensOf(block) / 1e6,
    }));
    if (samples.length > 1) return notNegative(ratioInterval(samples));
    return estimateOf(samples.map(({ numerator, denominator }) => numerator / denominator));
  };
  return {
    output: perMillion((block) => block.outputTokens),
    input: perMillion((block) => block.inputTokens),
    blended: perMillion((block) => block.inputTokens + block.outputTokens),
  };
}

/** Intervals that touch, or are missing, count as overlapping. */
export function overlap(a: Estimate, b: Estimate): boolean {
  return (a.low ?? -Infinity) <= (b.high ?? Infinity) && (b.low ?? -Infinity) <= (a.high ?? Infinity);
}

/** |a − b| / max, for the two values that lie furthest apart. */
export function relativeSpread(values: readonly number[]): number {
  const most = Math.max(...values);
  return most > 0 ? (most - Math.min(...values)) / most : 0;
}

function notNegative({ mean, low, high }: Interval): Interval {
  return { mean, low: Math.max(0, low), high };
}
