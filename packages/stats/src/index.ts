export { Distribution, type DistributionSummary } from "./distribution.ts";
export { differenceEffect, type Effect, effectInterval, meanEffect, regressionEffect } from "./effect.ts";
export { type Interval, meanInterval, type RatioSample, ratioInterval, tCritical } from "./interval.ts";
export { percentile } from "./percentile.ts";
export { type PooledSpread, pooledRelativeSpread } from "./spread.ts";
export { sum } from "./sum.ts";
