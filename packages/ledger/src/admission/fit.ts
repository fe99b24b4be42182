import type { Nanos } from "@throttle/pricing";
import type { Demand } from "./admission.ts";

/** What the tightest hard budget has left now, and what it would have if every call in flight turned out free. */
export interface Room {
  now: Nanos;
  alone: Nanos;
}

export type Fit = { kind: "fits"; hold: Nanos; outputCap?: number } | { kind: "wait" } | { kind: "never" };

/** Few answers are longer than this, so a larger cap is not worth a wait. */
const ROOMY_CAP = 4_096;

/** Fits a call's worst case into a room. A call that can no longer wait takes any cap that fits. */
export function fit({ worstCase, capToFit }: Demand, room: Room, canWait: boolean): Fit {
  if (worstCase !== undefined && (worstCase <= room.now || worstCase === 0n)) return { kind: "fits", hold: worstCase };
  const fitsAlone = worstCase !== undefined && worstCase <= room.alone;
  const capped = capToFit?.(room.now);
  const cappedAlone = capToFit?.(room.alone);
  if (capped && cappedAlone) {
    // Without this, each call of a burst would get half the cap of the one before it.
    const littleToGain = capped.outputCap >= ROOMY_CAP || (!fitsAlone && capped.outputCap * 2 >= cappedAlone.outputCap);
    if (littleToGain || !canWait) return { kind: "fits", ...capped };
  }
  return fitsAlone || cappedAlone ? { kind: "wait" } : { kind: "never" };
}
