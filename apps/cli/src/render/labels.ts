import type { Measurement } from "@throttle/experiments";

/** Where each figure of a measurement comes from. */
export function labelsOf({
  simulated,
}: Pick<Measurement, "simulated">): Record<"usdPerMillion" | "gpuHourlyRateUsd" | "tokens" | "time", string> {
  const observed = simulated ? "SIMULATED" : "MEASURED";
  return { usdPerMillion: `${observed} x ASSUMED`, gpuHourlyRateUsd: "ASSUMED", tokens: observed, time: observed };
}
