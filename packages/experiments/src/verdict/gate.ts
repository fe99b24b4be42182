import type { Finding } from "./finding.ts";

/** What `--fail-if-costlier` makes of a finding. */
export function gateOf({ verdict, costChangePercent }: Finding, percent: number): "pass" | "costlier" | "not-judged" {
  if (!costChangePercent || verdict === "not-calibrated" || verdict === "output-changed") return "not-judged";
  return verdict === "more-expensive" && costChangePercent.estimate >= percent ? "costlier" : "pass";
}

/** The gate passes what it cannot tell from noise, and must not do so quietly. */
export function gateWarnings({ verdict, costChangePercent }: Finding, percent: number | undefined): string[] {
  return verdict === "no-winner" && percent !== undefined && (costChangePercent?.estimate ?? -1) >= percent
    ? [`The cost rose by over ${percent}%, and passes --fail-if-costlier only because the noise could explain that.`]
    : [];
}
