import { overlap } from "../evidence/estimates.ts";
import type { Estimate, RunReport } from "../evidence/run-report.ts";
import { changesBetween } from "./changes.ts";
import { hourlyUsdOf } from "./cost-basis.ts";

export interface Cost {
  input: Estimate;
  output: Estimate;
  scale: number;
}

/** At the price of the first run on the same hardware, so that a typed rate alone moves no rank. */
export function comparableCost(run: RunReport, runs: readonly RunReport[]): Cost {
  const alike = runs.find(
    ({ manifest }) => !changesBetween(manifest, run.manifest).some(({ kind }) => kind === "hardware"),
  );
  const scale = Number(hourlyUsdOf(alike ?? run)) / Number(hourlyUsdOf(run)) || 1;
  const scaled = (metric: "input" | "output"): Estimate => {
    const { mean = 0, low = null, high = null } = run.conditions[0]?.usdPerMillion?.[metric] ?? {};
    return { mean: mean * scale, low: low && low * scale, high: high && high * scale };
  };
  return { input: scaled("input"), output: scaled("output"), scale };
}

/** From 1, for a run whose input and output intervals are both apart from every other's. */
export function rankOf(cost: Cost, costs: readonly Cost[]): number | null {
  const others = costs.filter((other) => other !== cost);
  const cheaper = (other: Cost, metric: "input" | "output"): boolean => other[metric].mean < cost[metric].mean;
  const apart = (other: Cost): boolean =>
    !overlap(other.input, cost.input) &&
    !overlap(other.output, cost.output) &&
    cheaper(other, "input") === cheaper(other, "output");
  return others.every(apart) ? 1 + others.filter((other) => cheaper(other, "output")).length : null;
}
