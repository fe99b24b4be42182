export { FEWEST_CALIBRATIONS, type HostGap } from "./across-hosts.ts";
export { Calibrations } from "./calibrations.ts";
export type { Design } from "./judge-pairs.ts";
export { type AbResult, type AbSideResult, runAb } from "./run-ab.ts";
export {
  AB_DEFAULTS,
  type AbPlan,
  type AbSide,
  type AbSpec,
  FEWEST_PAIRS,
  hostOf,
  planAb,
  usualSeconds,
} from "./spec.ts";
export { type Bench, type Judged, takeTurns } from "./turns.ts";
