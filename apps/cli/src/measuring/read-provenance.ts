import type { Provenance } from "@throttle/experiments";
import type * as z from "zod";
import type { provenanceFlags } from "../context/provenance-flags.ts";

export function provenanceOf(flags: z.output<typeof provenanceFlags>): Provenance {
  const { gpu, gpuFingerprint, engineFlag, sequencePosition, ...same } = flags;
  return {
    ...same,
    accelerator: gpu,
    acceleratorFingerprintSha256: gpuFingerprint,
    engineFlags: Object.fromEntries(engineFlag.toSorted(([a], [b]) => (a < b ? -1 : 1))),
    sequencePosition: sequencePosition === "unspecified" ? null : sequencePosition,
  };
}
