export type { HostGap } from "./across-hosts.ts";
export type { Design } from "./judge-pairs.ts";
export { AB_DEFAULTS } from "./spec.ts";
export { type Bench, type Judged, takeTurns } from "./turns.ts";
