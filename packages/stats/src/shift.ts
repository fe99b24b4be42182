import type { Effect } from "./effect.ts";
import { dot, sum } from "./sum.ts";
import { addScaled, choleskyInPlace, solveLowerInPlace, triangleOf } from "./triangular.ts";

/** One run's result, with the variance that the run itself showed. */
export interface Observation {
  value: number;
  variance: number;
  /** Runs of one group have one true value. */
  group: string;
}

/** A cause of noise between runs, whose size has to be learnt from them. */
export interface NoiseSource<Run> {
  /** How much of this noise two runs share, from 0 to 1. */
  correlation(a: Run, b: Run): number;
  /** The standard deviations that it may have, each with how likely it is before any run is seen. */
  prior: readonly (readonly [sd: number, weight: number])[];
}

/** The variance of a group's unknown true value: so large that only the runs say what it is. */
const UNKNOWN = 100;

/**
 * The true value of group `to` less that of `from`, by generalised least squares under every mix of the sources' sizes.
 * Each mix is weighted by how well it explains the runs, so a source that they cannot show keeps its prior size.
 */
export function shiftEffect<Run extends Observation>(
  runs: readonly Run[],
  [from, to]: readonly [string, string],
  sources: readonly NoiseSource<Run>[],
): Effect {
  const pairs = (of: (a: Run, b: Run) => number): Float64Array => triangleOf(runs, of);
  const origin = runs.find(({ group }) => group === from)?.value ?? Number.NaN;
  const fit = fitter(
    runs.map(({ value }) => value - origin),
    runs.map(({ group }) => UNKNOWN * (Number(group === to) - Number(group === from))),
  );
  const levels = sources.map(({ correlation, prior }) => ({
    prior,
    shared: pairs(correlation),
    covariance: pairs(() => 0),
  }));
  const fits: Fit[] = [];
  const mix = (depth: number, before: Float64Array, logPrior: number): void => {
    const level = levels[depth];
    if (level === undefined) return void fits.push(fit(before, logPrior));
    const { prior, shared, covariance } = level;
    for (const [sd, weight] of prior) {
      addScaled(before, shared, sd * sd, covariance);
      mix(depth + 1, covariance, logPrior + Math.log(weight));
    }
  };
  mix(
    0,
    pairs((a, b) => (a.group === b.group ? UNKNOWN : 0) + (a === b ? a.variance : 0)),
    0,
  );
  return asOneEffect(fits);
}

interface Fit {
  estimate: number;
  variance: number;
  logWeight: number;
}

/** `contrast` is each value's covariance with the shift. The function that this gives overwrites its covariance. */
function fitter(values: number[], contrast: number[]): (covariance: Float64Array, logPrior: number) => Fit {
  const [y, c] = [new Float64Array(values.length), new Float64Array(values.length)];
  return (covariance, logPrior) => {
    const logDeterminant = choleskyInPlace(covariance, y.length);
    y.set(values);
    c.set(contrast);
    solveLowerInPlace(covariance, y);
    solveLowerInPlace(covariance, c);
    const logWeight = logPrior - (logDeterminant + dot(y, y)) / 2;
    return { estimate: dot(c, y), variance: 2 * UNKNOWN - dot(c, c), logWeight };
  };
}

/** Student's t is a normal whose precision is a gamma variable. This gives the one that matches the fits' log variances. */
function asOneEffect(fits: readonly Fit[]): Effect {
  const best = fits.reduce((most, { logWeight }) => Math.max(most, logWeight), -Infinity);
  const weights = fits.map(({ logWeight }) => Math.exp(logWeight - best));
  const total = sum(weights);
  const mean = (of: (fit: Fit) => number): number =>
    fits.reduce((sofar, fit, at) => sofar + (weights[at] as number) * of(fit), 0) / total;
  const estimate = mean((fit) => fit.estimate);
  const disagreement = mean((fit) => (fit.estimate - estimate) ** 2);
  const logVariance = (fit: Fit): number => Math.log(fit.variance + disagreement);
  const centre = mean(logVariance);
  const spread = Math.max(
    1e-3,
    mean((fit) => (logVariance(fit) - centre) ** 2),
  );
  // The log of a gamma variable has the trigamma of its shape for a variance, which is near 1/k + 1/2k².
  const shape = (1 + Math.sqrt(1 + 2 * spread)) / (2 * spread);
  const standardError = Math.exp((centre - 1 / (2 * shape) - 1 / (12 * shape ** 2)) / 2);
  return { estimate, standardError, degreesOfFreedom: 2 * shape };
}
