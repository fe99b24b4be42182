import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { readEvidence } from "../imports/read-evidence.ts";

/** Other tools' real results, which are not ours to ship. */
const DATA = fileURLToPath(new URL("../../../../../shared/data", import.meta.url));

export const HAS_DATA = existsSync(DATA);

export const dataText = (name) => readFileSync(join(DATA, name), "utf8");

export function runIn(text) {
  const read = readEvidence(text);
  if (read.kind === "refused") throw new Error(read.problem);
  return read.documents[0];
}
