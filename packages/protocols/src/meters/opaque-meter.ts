import type { Meter } from "../protocol.ts";
import { emptyReading, NOTHING } from "./reading.ts";

/** Passes a reply on unread. `reason` is why its cost is unknown. */
export function opaqueMeter(reason: string, joinKeys?: Record<string, string | undefined>): Meter {
  const reading = { ...emptyReading(), neverMetered: reason, joinKeys };
  return {
    reading,
    push: (chunk) => chunk,
    finish(cut = false): Buffer {
      reading.ended = !cut;
      return NOTHING;
    },
  };
}
