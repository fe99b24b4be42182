export type { NotRun } from "./find-model.ts";
export { type Preview, previewRun, refusalOf, UNPRICED } from "./preview.ts";
export { type RunResult, runBenchmark, type Watcher } from "./run.ts";
export { manifestOf, type RunSpec } from "./spec.ts";
