import type { BlockResult, LoadResult } from "@throttle/loadgen";
import { sum } from "@throttle/stats";
import type { RunRecord } from "../evidence/assemble.ts";
import { addTallies, NO_LATENCIES, type Observed } from "../evidence/condition.ts";
import type { Slo } from "../evidence/manifest.ts";
import type { BlockReport, Latency } from "../evidence/run-report.ts";

export type Observations = Pick<RunRecord, "status" | "stopReason" | "totals" | "conditions">;

export function statusOf(stopReason: string | null): Pick<RunRecord, "status" | "stopReason"> {
  return {
    status: stopReason === null ? "complete" : stopReason === "cancelled" ? "cancelled" : "stopped",
    stopReason,
  };
}

/** The engine's result as a report keeps it: counts, times and fixed codes, and none of its messages. */
export function observationsOf(
  { loads, warmups, stopped, seconds, requestedTokens }: LoadResult,
  slo: Slo,
): Observations {
  const all = [...warmups, ...loads.flatMap(({ blocks }) => blocks.map((block) => block.requests))];
  const hasSlo = slo.e2eP95Ms !== null || slo.ttftP95Ms !== null;
  return {
    ...statusOf(stopped?.reason ?? null),
    totals: {
      exact: true,
      seconds,
      requests: sum(all.map(({ sent }) => sent)),
      warmups: sum(warmups.map(({ sent }) => sent)),
      failed: sum(all.map(({ failed }) => failed)),
      cancelled: sum(all.map(({ cancelled }) => cancelled)),
      requestedOutputTokens: requestedTokens,
      errors: addTallies(all.map(({ errors }) => errors)),
    },
    conditions: loads.map(
      ({ load: { kind, value, maxInFlight }, blocks, timings: { schedulerLagMs, ...latencies } }): Observed => ({
        load: { kind, value, maxInFlight },
        ...latencies,
        openLoop: openLoopOf(blocks, schedulerLagMs),
        blocks: blocks.map((block, index): BlockReport => {
          const {
            arrivals: _,
            timings: { schedulerLagMs, ...latencies },
            requests,
            ...counts
          } = block;
          return {
            index,
            ...counts,
            requests: { ...requests, withinSlo: hasSlo ? requests.withinSlo : null },
            ...(block.valid ? latencies : NO_LATENCIES),
            openLoop: openLoopOf([block], schedulerLagMs),
          };
        }),
      }),
    ),
  };
}

function openLoopOf(blocks: readonly BlockResult[], schedulerLagMs: Latency | null): BlockReport["openLoop"] {
  const all = blocks.flatMap(({ arrivals }) => (arrivals && arrivals.count > 0 ? [arrivals] : []));
  if (all.length === 0) return null;
  const overall = (rate: "targetRate" | "achievedRate"): number =>
    sum(all.map(({ count }) => count)) / sum(all.map((arrivals) => arrivals.count / arrivals[rate]));
  return {
    targetRate: overall("targetRate"),
    achievedRate: overall("achievedRate"),
    schedulerLagMs,
    backpressured: sum(all.map(({ backpressured }) => backpressured)),
  };
}
