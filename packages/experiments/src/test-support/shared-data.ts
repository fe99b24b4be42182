import { readEvidence } from "../imports/read-evidence.ts";

export { dataText, HAS_DATA } from "../../../../fixtures/support/shared-data.ts";

export function runIn(text) {
  const read = readEvidence(text);
  if (read.kind === "refused") throw new Error(read.problem);
  return read.documents[0];
}
