export { type Check, type CheckSetup, checkOf, sameServer } from "./check/check.ts";
export { type Change, type Comparison, compareCheck, type Verdict } from "./check/compare.ts";
export { CheckHistory, HistoryError } from "./check/history.ts";
export { priceFromCheck } from "./check/price-from-check.ts";
export { type MeasureRequest, type MeasureResult, measure } from "./cost/measure.ts";
export type { Measurement, Metric } from "./cost/measurement.ts";
export * from "./evidence/index.ts";
