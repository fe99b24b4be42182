export { Client, type ListedModel, type Target } from "./client/client.ts";
export { LoadFailure } from "./client/load-failure.ts";
export type { Sample } from "./client/stream-sample.ts";
export { type Block, type LoadPlan, type Progress, runClosedLoop } from "./closed-loop.ts";
export { DEFAULT_LIMITS, exceededLimit, type Limits } from "./limits.ts";
export * from "./workload/index.ts";
