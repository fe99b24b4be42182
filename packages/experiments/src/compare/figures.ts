import { sum } from "@throttle/stats";
import { estimateOf } from "../evidence/estimates.ts";
import type { Condition, Estimate } from "../evidence/run-report.ts";
import type { Figures } from "./judgement.ts";

/** The figures of one load, over one run or several. */
export function figuresOf(runs: readonly Condition[]): Figures {
  const over = (read: (run: Condition) => Estimate | null | undefined): Estimate | null => {
    const known = runs.flatMap((run) => read(run) ?? []);
    if (known.length < runs.length) return null;
    return known.length > 1 ? estimateOf(known.map(({ mean }) => mean)) : (known[0] ?? null);
  };
  const meanOf = (read: (run: Condition) => number | null | undefined): number | null => {
    const mean = sum(runs.map((run) => read(run) ?? Number.NaN)) / runs.length;
    return Number.isFinite(mean) ? mean : null;
  };
  return {
    usdPerMillionOutput: over((run) => run.usdPerMillion?.output),
    outputTokensPerSecond: over((run) => run.outputTokensPerSecond),
    outputTokensPerRequest: meanOf((run) => run.outputTokens / run.requests.valid),
    ttftP50Ms: meanOf((run) => run.ttftMs?.p50),
    e2eP95Ms: meanOf((run) => run.e2eMs?.p95),
  };
}

/** A valid load's throughput: the mean of its blocks' rates. */
export function rateOf({ outputTokensPerSecond }: Condition): number {
  return outputTokensPerSecond?.mean ?? Number.NaN;
}
