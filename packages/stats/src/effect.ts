import { type Interval, tCritical } from "./interval.ts";
import { sum } from "./sum.ts";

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

function centred(values: readonly number[]): number[] {
  const mean = sum(values) / values.length;
  return values.map((value) => value - mean);
}

function dot(a: readonly number[], b: readonly number[]): number {
  return sum(a.map((value, index) => value * (b[index] ?? Number.NaN)));
}

/** What is left of `values` once their projection on `direction` is taken away. */
function without(values: readonly number[], direction: readonly number[]): number[] {
  const slope = dot(values, direction) / dot(direction, direction);
  return values.map((value, index) => value - slope * (direction[index] ?? Number.NaN));
}
