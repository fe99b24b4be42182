import { type Interval, type RatioSample, tCritical } from "./interval.ts";
import { dot, sum } from "./sum.ts";

/** An estimate whose error follows Student's t, so that it gives an interval at any confidence. */
export interface Effect {
  estimate: number;
  standardError: number;
  degreesOfFreedom: number;
}

export function effectInterval({ estimate, standardError, degreesOfFreedom }: Effect, confidence = 0.95): Interval {
  const margin = tCritical(degreesOfFreedom, confidence) * standardError;
  return { mean: estimate, low: estimate - margin, high: estimate + margin };
}

/** The mean of independent samples. */
export function meanEffect(values: readonly number[]): Effect {
  const count = values.length;
  if (count < 2) throw new RangeError("An effect needs at least two samples.");
  const standardError = Math.sqrt(dot(centred(values), centred(values)) / (count - 1) / count);
  return { estimate: sum(values) / count, standardError, degreesOfFreedom: count - 1 };
}

/** The mean of `after` less that of `before`. Welch's degrees of freedom let the two differ in spread. */
export function differenceEffect(before: readonly number[], after: readonly number[]): Effect {
  const [a, b] = [meanEffect(before), meanEffect(after)];
  const variance = a.standardError ** 2 + b.standardError ** 2;
  const shares = sum([a, b].map((side) => side.standardError ** 4 / side.degreesOfFreedom));
  return {
    estimate: b.estimate - a.estimate,
    standardError: Math.sqrt(variance),
    degreesOfFreedom: shares > 0 ? variance ** 2 / shares : a.degreesOfFreedom + b.degreesOfFreedom,
  };
}

/** The log of Σ numerators / Σ denominators, by the delta method. */
export function logRatioEffect(samples: readonly RatioSample[]): Effect {
  const { estimate, influences } = logRatio(samples);
  return { ...meanEffect(influences), estimate };
}

/** That of `after` less that of `before`, where samples at one index are a pair, and what they share cancels. */
export function pairedLogRatioEffect(before: readonly RatioSample[], after: readonly RatioSample[]): Effect {
  const [a, b] = [logRatio(before), logRatio(after)];
  const differences = b.influences.map((value, index) => value - (a.influences[index] ?? Number.NaN));
  return { ...meanEffect(differences), estimate: b.estimate - a.estimate };
}

/** The smallest true effect that a test like this one finds four times in five. */
export function detectableEffect({ standardError, degreesOfFreedom }: Effect): number {
  return (tCritical(degreesOfFreedom) + tCritical(degreesOfFreedom, 0.6)) * standardError;
}

/** The least-squares coefficient of `x` in y = a + b·x + c·covariate. */
export function regressionEffect(y: readonly number[], x: readonly number[], covariate: readonly number[]): Effect {
  const degreesOfFreedom = y.length - 3;
  if (degreesOfFreedom < 1) throw new RangeError("A regression on two variables needs at least four samples.");
  // With the covariate taken out of both, what is left is a line through the origin (Frisch–Waugh).
  const z = centred(covariate);
  const [ownX, ownY] = [without(centred(x), z), without(centred(y), z)];
  const residuals = without(ownY, ownX);
  return {
    estimate: dot(ownX, ownY) / dot(ownX, ownX),
    standardError: Math.sqrt(dot(residuals, residuals) / degreesOfFreedom / dot(ownX, ownX)),
    degreesOfFreedom,
  };
}

function logRatio(samples: readonly RatioSample[]): { estimate: number; influences: number[] } {
  const above = sum(samples.map(({ numerator }) => numerator)) / samples.length;
  const below = sum(samples.map(({ denominator }) => denominator)) / samples.length;
  const influences = samples.map(({ numerator, denominator }) => numerator / above - denominator / below);
  return { estimate: Math.log(above / below), influences };
}

function centred(values: readonly number[]): number[] {
  const mean = sum(values) / values.length;
  return values.map((value) => value - mean);
}

/** What is left of `values` once their projection on `direction` is taken away. */
function without(values: readonly number[], direction: readonly number[]): number[] {
  const slope = dot(values, direction) / dot(direction, direction);
  return values.map((value, index) => value - slope * (direction[index] ?? Number.NaN));
}
