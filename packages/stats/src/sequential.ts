import type { Effect } from "./effect.ts";
import { tCritical } from "./interval.ts";

const MOST_LOOKS = 4;
const FEWEST_SAMPLES = 3;

/** The sample counts at which a run of at most `most` may stop. Each is twice the last, as the effect's size is unknown. */
export function looksUpTo(most: number): number[] {
  const looks = Array.from({ length: MOST_LOOKS }, (_, at) => Math.ceil(most / 2 ** (MOST_LOOKS - 1 - at)));
  return looks.filter((count) => count === most || count >= FEWEST_SAMPLES);
}

/**
 * Widens an effect that is one of several looks at growing data, so that its 95% interval holds at all of them
 * together. As in Pocock's design the looks share the error equally, here by Bonferroni's bound.
 */
export function acrossLooks(effect: Effect, looks: number): Effect {
  const { standardError, degreesOfFreedom } = effect;
  const widening = tCritical(degreesOfFreedom, 1 - 0.05 / looks) / tCritical(degreesOfFreedom);
  return { ...effect, standardError: standardError * widening };
}
