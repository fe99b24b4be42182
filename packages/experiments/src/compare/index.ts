export type { Treatment } from "./changes.ts";
export type { ComparisonReport, ListedRun } from "./comparison-report.ts";
export { type Contrast, exitCodeOf, type Figures, type Judgement, type PercentChange } from "./judgement.ts";
