export { Distribution, type DistributionSummary } from "./distribution.ts";
export {
  detectableEffect,
  differenceEffect,
  type Effect,
  effectInterval,
  logRatioEffect,
  meanEffect,
  pairedLogRatioEffect,
  regressionEffect,
} from "./effect.ts";
export { type Interval, meanInterval, type RatioSample, ratioInterval, tCritical } from "./interval.ts";
export { percentile } from "./percentile.ts";
export { acrossLooks, looksUpTo } from "./sequential.ts";
export { type NoiseSource, type Observation, shiftEffect } from "./shift.ts";
export { sum } from "./sum.ts";
