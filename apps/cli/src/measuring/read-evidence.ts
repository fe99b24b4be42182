import { basename, dirname, join } from "node:path";
import { readText } from "@throttle/config";
import { type Evidence, readEvidence, withHourlyRate } from "@throttle/experiments";
import type { Context } from "../context/context.ts";
import { evidencePriceFlags } from "../context/flag-schemas.ts";
import { UsageError } from "../context/usage-error.ts";

/** GuideLLM and `--save-detailed` keep every prompt and answer. */
const MAX_FILE_MEBIBYTES = 256;
const MAX_DOCUMENTS = 1000;

export interface NamedEvidence {
  /** Its file's name, with the folder if another file has that name, and `#2` if the file holds several. */
  name: string;
  path: string;
  document: Evidence;
}

/** What the files hold, in order. A run with no price takes --gpu-hourly-rate, or a candidate --candidate-hourly-rate. */
export async function readEvidenceFiles(context: Context, paths: readonly string[]): Promise<NamedEvidence[]> {
  const { gpuHourlyRate, candidateHourlyRate = gpuHourlyRate } = context.flags(evidencePriceFlags);
  return (await readUnpriced(paths)).flat().map(({ document, ...file }) => {
    if (document.format !== "throttle-run") return { ...file, document };
    const rate = document.manifest.provenance.variant === "candidate" ? candidateHourlyRate : gpuHourlyRate;
    return { ...file, document: withHourlyRate(document, rate) };
  });
}

/** The same for each file, with only the prices that it holds. */
export async function readUnpriced(paths: readonly string[]): Promise<NamedEvidence[][]> {
  const files: NamedEvidence[][] = [];
  let held = 0;
  // One at a time, so that only one file's text is in memory.
  for (const path of paths) {
    const read = readEvidence(await readText(path, MAX_FILE_MEBIBYTES));
    if (read.kind === "refused") throw new UsageError(`${path} ${read.problem}.`);
    const shared = paths.some((other) => other !== path && basename(other) === basename(path));
    const file = shared ? join(basename(dirname(path)), basename(path)) : basename(path);
    const { documents } = read;
    files.push(
      documents.map((document, index) => ({
        name: documents.length > 1 ? `${file}#${index + 1}` : file,
        path,
        document,
      })),
    );
    held += documents.length;
    if (held > MAX_DOCUMENTS) throw new UsageError(`The files hold over ${MAX_DOCUMENTS} results. Give fewer.`);
  }
  return files;
}
