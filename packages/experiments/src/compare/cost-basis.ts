import { sum } from "@throttle/stats";
import type { RunReport } from "../evidence/run-report.ts";
import type { Sides } from "./sides.ts";

export interface CostBasis {
  judgedIn: "baseline-rate" | "dollars" | "speed";
  /** The candidate's hourly price over the baseline's, as far as it counts. */
  priceRatio: number;
  /** The same for whole runs' dollars a token, where both sides have a bill of one kind and no hourly price. */
  billRatio: number | undefined;
  /** What the reader must know about it. */
  note: string;
}

export function hourlyUsdOf({ manifest: { cost } }: RunReport): string | null {
  return cost.model === "dedicated-hourly" ? cost.hourlyUsd : null;
}

/** A price is typed, not measured, so it counts only when it is the price of other hardware. */
export function costBasisOf({ baseline, candidate }: Sides<RunReport>, otherHardware: boolean): CostBasis {
  const ratio = (read: (run: RunReport) => string | number | null): number | undefined => {
    const mean = (runs: readonly RunReport[]): number =>
      sum(runs.map((run) => Number(read(run) ?? Number.NaN))) / runs.length;
    const value = mean(candidate) / mean(baseline);
    return value > 0 && Number.isFinite(value) ? value : undefined;
  };
  const priceRatio = ratio(hourlyUsdOf);
  if (priceRatio === undefined) {
    const models = new Set([...baseline, ...candidate].map(({ manifest }) => manifest.cost.model));
    const billRatio = models.size === 1 ? ratio(({ totals }) => totals.usdPerMillionOutput) : undefined;
    const why = models.has("unknown")
      ? "A run has no price (--gpu-hourly-rate gives one)"
      : models.size > 1
        ? "The cost models differ"
        : "A whole run's bill has no interval";
    return { judgedIn: "speed", priceRatio: 1, billRatio, note: `${why}, so only speed is judged.` };
  }
  if (otherHardware) {
    return {
      judgedIn: "dollars",
      priceRatio,
      billRatio: undefined,
      note: "The hardware differs, so its price counts.",
    };
  }
  const note =
    Math.abs(priceRatio - 1) < 1e-9
      ? ""
      : "The hourly rates differ and the declared hardware (--gpu, --gpus) does not, so the rates are taken out.";
  return { judgedIn: "baseline-rate", priceRatio: 1, billRatio: undefined, note };
}
