import { formatUsd, type Nanos, nanos } from "@throttle/pricing";
import type { Envelope } from "./envelope.ts";

export interface Limits {
  maxRequests: number;
  maxTokensPerRequest: number;
  maxTotalRequestedTokens: number;
  maxConcurrency: number;
  maxElapsedSeconds: number;
  /** The run stops at this many failures. */
  maxErrors: number;
  maxResponseBytes: number;
  maxEstimatedSpend: Nanos;
}

export const DEFAULT_LIMITS: Limits = {
  maxRequests: 10_000,
  maxTokensPerRequest: 1_024,
  maxTotalRequestedTokens: 2_000_000,
  maxConcurrency: 64,
  maxElapsedSeconds: 300,
  maxErrors: 1,
  maxResponseBytes: 2_000_000,
  maxEstimatedSpend: nanos(3_000_000_000n),
};

/**
 * Every reason why a plan may not be sent. This needs no traffic. `mostSpend` is the cost of running until the time
 * limit, so that limit enforces the one on spend. It is undefined where the cost is unknown.
 */
export function exceededLimits(envelope: Envelope, mostSpend: Nanos | undefined, limits: Limits): string[] {
  const counts: [number, number, string, string][] = [
    [envelope.requests, limits.maxRequests, "requests", "--max-requests"],
    [envelope.tokensPerRequest, limits.maxTokensPerRequest, "output tokens a request", "--max-tokens-per-request"],
    [envelope.outputTokens, limits.maxTotalRequestedTokens, "output tokens", "--max-total-requested-tokens"],
    [envelope.inFlight, limits.maxConcurrency, "requests at once", "--max-concurrency"],
    [envelope.leastSeconds, limits.maxElapsedSeconds, "seconds of load", "--max-elapsed-seconds"],
  ];
  const problems = counts
    .filter(([planned, limit]) => planned > limit)
    .map(
      ([planned, limit, unit, flag]) =>
        `The plan has ${Math.ceil(planned).toLocaleString("en")} ${unit}, over the limit of ${limit.toLocaleString("en")}. Plan less${flag === "--max-elapsed-seconds" ? " (of a trace, with --window-seconds or --replay-speed)" : ""}, or raise ${flag}`,
    );
  if (mostSpend === undefined || mostSpend <= limits.maxEstimatedSpend) return problems;
  return [
    ...problems,
    `A run of ${limits.maxElapsedSeconds} s could cost ${formatUsd(mostSpend)}, over the limit of ${formatUsd(limits.maxEstimatedSpend)}. Raise --max-estimated-spend or, if you pay by time, lower --max-elapsed-seconds`,
  ];
}
