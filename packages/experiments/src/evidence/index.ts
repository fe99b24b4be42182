export { assembleReport, type RunRecord } from "./assemble.ts";
export { checkFree, checkWritable, EvidenceError, makeEvidenceFolder, saveEvidence } from "./evidence-file.ts";
export { loadName, loadNameOfId } from "./load-names.ts";
export * from "./manifest.ts";
export type { Best, BlockReport, Condition, Estimate, Latency, Reason, RunReport } from "./run-report.ts";
export { isShareable } from "./shareable.ts";
