export type { TuningArtifact } from "./artifact.ts";
export { runTuning, type TuningResult } from "./session.ts";
export { defaultTuningRequests, type TuningSpec } from "./setup.ts";
