import tQuantile from "@stdlib/stats-base-dists-t-quantile";
import { sum } from "./sum.ts";

/** An estimate and its 95% confidence interval. */
export interface Interval {
  mean: number;
  low: number;
  high: number;
}

export interface RatioSample {
  numerator: number;
  denominator: number;
}

/** Student's t for a two-sided interval. */
export function tCritical(degreesOfFreedom: number, confidence = 0.95): number {
  return tQuantile((1 + confidence) / 2, degreesOfFreedom);
}

/**
 * Σ numerators / Σ denominators, with a t interval from the residuals of independent samples (the delta method).
 * A mean of ratios would let one short sample outweigh the rest, and would not multiply back to the total.
 */
export function ratioInterval(samples: readonly RatioSample[]): Interval {
  const count = samples.length;
  if (count < 2) throw new RangeError("An interval needs at least two samples.");
  const denominator = sum(samples.map((sample) => sample.denominator));
  const mean = sum(samples.map((sample) => sample.numerator)) / denominator;
  const squares = sum(samples.map((sample) => (sample.numerator - mean * sample.denominator) ** 2));
  const margin = (tCritical(count - 1) * Math.sqrt((squares * count) / (count - 1))) / denominator;
  return { mean, low: mean - margin, high: mean + margin };
}

/** The mean of independent samples, with its t interval. */
export function meanInterval(values: readonly number[]): Interval {
  return ratioInterval(values.map((numerator) => ({ numerator, denominator: 1 })));
}
