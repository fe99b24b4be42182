export type { NotRun } from "./find-model.ts";
export { type Preview, previewRun, UNPRICED } from "./preview.ts";
export { type RunResult, runBenchmark, type Watcher } from "./run.ts";
export type { RunSpec } from "./spec.ts";
