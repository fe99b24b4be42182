export { classify } from "./classify.ts";
export type { Diagnosis } from "./diagnosis.ts";
export { ENGINES, engineNamed } from "./engine.ts";
export type { Cause, Classification, Doubt } from "./finding.ts";
export { heavierProbe, probeLoads } from "./probe-plan.ts";
export { runDiagnosis } from "./run-diagnosis.ts";
export type { Level, Observation } from "./signs/level.ts";
