import { Distribution, type DistributionSummary } from "@throttle/stats";

const NAMES = ["e2eMs", "ttftMs", "firstAnswerMs", "tpotMs", "chunkGapMs", "schedulerLagMs"] as const;

export type Timings = Record<(typeof NAMES)[number], Distribution>;
export type TimingSummaries = Record<keyof Timings, DistributionSummary | null>;

export function newTimings(): Timings {
  return Object.fromEntries(NAMES.map((name) => [name, new Distribution()])) as Timings;
}

export function summariseTimings(timings: Timings): TimingSummaries {
  return Object.fromEntries(NAMES.map((name) => [name, timings[name].summary()])) as TimingSummaries;
}

export function drainTimings(part: Timings, whole: Timings): void {
  for (const name of NAMES) part[name].drainInto(whole[name]);
}
