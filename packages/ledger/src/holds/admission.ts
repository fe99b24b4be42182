import type { CappedCall, Nanos } from "@throttle/pricing";

/** What a call asks of a budget. */
export interface Demand {
  /** Undefined when nothing limits the output. */
  worstCase: Nanos | undefined;
  /** Present when the call may be given an output cap to make it fit. */
  capToFit?: (left: Nanos) => CappedCall | undefined;
}

/** What the tightest budget has left now, and what it would have if every call in flight turned out free. */
export interface Room {
  now: Nanos;
  alone: Nanos;
}

export type Decision = { kind: "admit"; hold: Nanos; outputCap?: number } | { kind: "wait" } | { kind: "refuse" };

/** Few answers are longer than this, so a larger cap is not worth a wait. */
const ROOMY_CAP = 4_096;

/** A call that can no longer wait takes any cap that fits. */
export function decide({ worstCase, capToFit }: Demand, room: Room, canWait: boolean): Decision {
  if (worstCase !== undefined && (worstCase <= room.now || worstCase === 0n)) return { kind: "admit", hold: worstCase };
  const fitsAlone = worstCase !== undefined && worstCase <= room.alone;
  const capped = capToFit?.(room.now);
  const cappedAlone = capToFit?.(room.alone);
  if (capped && cappedAlone) {
    // Without this, each call of a burst would get half the cap of the one before it.
    const littleToGain = capped.outputCap >= ROOMY_CAP || (!fitsAlone && capped.outputCap * 2 >= cappedAlone.outputCap);
    if (littleToGain || !canWait) return { kind: "admit", ...capped };
  }
  return fitsAlone || cappedAlone ? { kind: "wait" } : { kind: "refuse" };
}
