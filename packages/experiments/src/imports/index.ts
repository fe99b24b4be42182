export { type Evidence, readEvidence, withHourlyRate } from "./read-evidence.ts";
