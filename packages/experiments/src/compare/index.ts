export { type Arrangement, arrange } from "./arrange.ts";
export type { Treatment } from "./changes.ts";
export { setsSlots } from "./changes.ts";
export { compareSides } from "./compare-sides.ts";
export { type ComparisonReport, comparisonExitCode, type ListedRun } from "./comparison-report.ts";
export { type Contrast, exitCodeOf, type Figures, type Judgement, type PercentChange } from "./judgement.ts";
export { listRuns } from "./list-runs.ts";
export type { NamedRun } from "./named-run.ts";
