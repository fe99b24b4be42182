import { formatUsd, type Nanos, nanos } from "@throttle/pricing";
import type { LoadPlan } from "./closed-loop.ts";

export interface Limits {
  maxRequests: number;
  maxTokensPerRequest: number;
  maxTotalRequestedTokens: number;
  maxConcurrency: number;
  maxElapsedSeconds: number;
  maxEstimatedSpend: Nanos;
}

export const DEFAULT_LIMITS: Limits = {
  maxRequests: 10_000,
  maxTokensPerRequest: 1_024,
  maxTotalRequestedTokens: 2_000_000,
  maxConcurrency: 64,
  maxElapsedSeconds: 300,
  maxEstimatedSpend: nanos(3_000_000_000n),
};

/** Why the plan may not be sent, if it may not. This needs no traffic. */
export function exceededLimit(plan: LoadPlan, hourlyRate: Nanos, limits: Limits): string | undefined {
  const requests = plan.warmup + plan.blocks * plan.requestsPerBlock;
  const counts: [number, number, string, string][] = [
    [requests, limits.maxRequests, "requests", "--max-requests"],
    [plan.maxTokens, limits.maxTokensPerRequest, "output tokens a request", "--max-tokens-per-request"],
    [requests * plan.maxTokens, limits.maxTotalRequestedTokens, "output tokens", "--max-total-requested-tokens"],
    [plan.concurrency, limits.maxConcurrency, "requests at once", "--max-concurrency"],
  ];
  for (const [planned, limit, unit, flag] of counts) {
    if (planned <= limit) continue;
    return `The plan has ${planned.toLocaleString("en")} ${unit}, over the limit of ${limit.toLocaleString("en")}. Plan less, or raise ${flag}`;
  }
  const spend = nanos((hourlyRate * BigInt(Math.ceil(limits.maxElapsedSeconds * 1000))) / 3_600_000n);
  if (spend <= limits.maxEstimatedSpend) return undefined;
  return `${limits.maxElapsedSeconds} s at ${formatUsd(hourlyRate)}/hr could cost ${formatUsd(spend)}, over the limit of ${formatUsd(limits.maxEstimatedSpend)}. Lower --max-elapsed-seconds, or raise --max-estimated-spend`;
}
