import type { Load, LoadPlan } from "@throttle/loadgen";
import { isAlone } from "./signs/level.ts";

const REQUESTS = 20;
/** A queue shows only when a second round finds the first still running. */
const ROUNDS = 2;
/** Of the time limit. The rest is for warm-ups, and for each load's last replies. */
const STARTING_SHARE = 0.4;
const ALONE: Load = { kind: "closed", value: 1, maxInFlight: 1, block: { count: REQUESTS } };

/**
 * The loads that were asked for, lightest first, after one request at a time, which the others are measured against.
 * Unless the user has `sized` the blocks, a slow server gets fewer requests, so that it reaches the heaviest in time.
 */
export function probeLoads(asked: readonly Load[], sized: boolean, limitSeconds: number): LoadPlan["loads"] {
  const [first = ALONE] = asked;
  const alone = first.kind === "closed" && sized ? { ...ALONE, block: first.block } : ALONE;
  const loads = [alone, ...asked.filter((load) => !isAlone(load)).sort((a, b) => a.value - b.value)];
  const mostSeconds = (limitSeconds * STARTING_SHARE) / loads.length;
  return loads.map((load) => {
    if (sized && load !== ALONE) return load;
    if (load.kind !== "closed") return { ...load, block: { count: REQUESTS } };
    return { ...load, block: { count: Math.max(REQUESTS, ROUNDS * load.value) }, mostSeconds };
  });
}

/** A load heavy enough to be worth trying after one that met no limit, and the requests that probing it takes. */
export function heavierProbe(inFlight: number, warmups: number): { concurrency: number; requests: number } {
  const concurrency = Math.max(8, inFlight * 4);
  return { concurrency, requests: REQUESTS + Math.max(REQUESTS, ROUNDS * concurrency) + 2 * warmups };
}
