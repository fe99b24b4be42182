import { type Nanos, nanos, usdSchema } from "@throttle/pricing";
import type { CostModel } from "./manifest.ts";

/** Rounded up once, so that a short run is never free. */
export function billFor(price: Nanos, seconds: number, perSeconds: number): Nanos {
  const period = BigInt(perSeconds) * 1_000_000_000n;
  return nanos((price * BigInt(Math.round(seconds * 1e9)) + period - 1n) / period);
}

/** What a run of this length cost. A serverless run's cost is known only from its provider's billed seconds. */
export function runCost(cost: CostModel, seconds: number): Nanos | undefined {
  if (cost.model !== "serverless-active-seconds") return mostCost(cost, seconds);
  const { activeSecondUsd, billedActiveSeconds } = cost;
  return billedActiveSeconds === null ? undefined : billFor(usdSchema.parse(activeSecondUsd), billedActiveSeconds, 1);
}

/** The most that a run of this length can cost. */
export function mostCost(cost: CostModel, seconds: number): Nanos | undefined {
  switch (cost.model) {
    case "dedicated-hourly":
      return billFor(usdSchema.parse(cost.hourlyUsd), seconds, 3600);
    case "serverless-active-seconds":
      return billFor(usdSchema.parse(cost.activeSecondUsd), seconds * cost.maxActiveWorkers, 1);
    case "user-supplied":
      return usdSchema.parse(cost.totalUsd);
    case "unknown":
      return undefined;
  }
}
