import { type Interval, meanInterval, ratioInterval, sum } from "@throttle/stats";
import type { Estimate } from "./run-report.ts";

export interface BlockWork {
  seconds: number;
  inputTokens: number;
  outputTokens: number;
}

export type PerMillion<Figure> = Record<"output" | "input" | "blended", Figure>;

export const TOKENS_OF: PerMillion<(block: BlockWork) => number> = {
  output: (block) => block.outputTokens,
  input: (block) => block.inputTokens,
  blended: (block) => block.inputTokens + block.outputTokens,
};

/** The mean of a figure that cannot be negative, with one value for each block. */
export function estimateOf(values: readonly number[]): Estimate {
  return values.length < 2 ? { mean: sum(values), low: null, high: null } : notNegative(meanInterval(values));
}

/** One total over another, with a part of each for each block. */
export function ratioOf(numerators: readonly number[], denominators: readonly number[]): Estimate {
  const samples = numerators.map((numerator, at) => ({ numerator, denominator: denominators[at] ?? 0 }));
  return samples.length > 1 ? notNegative(ratioInterval(samples)) : estimateOf([sum(numerators) / sum(denominators)]);
}

/** Dollars are the hourly rate times wall time, and blocks are the independent samples behind each interval. */
export function usdPerMillionOf(blocks: readonly BlockWork[], hourlyUsd: number): PerMillion<Estimate> {
  const dollars = blocks.map((block) => (block.seconds * hourlyUsd) / 3600);
  const perMillion = (tokensOf: (block: BlockWork) => number): Estimate =>
    ratioOf(
      dollars,
      blocks.map((block) => tokensOf(block) / 1e6),
    );
  return {
    output: perMillion(TOKENS_OF.output),
    input: perMillion(TOKENS_OF.input),
    blended: perMillion(TOKENS_OF.blended),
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
