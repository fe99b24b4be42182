import { type Price, revisionOf, splitBill, type Terms, usdSchema } from "@throttle/pricing";
import type { Check } from "./check.ts";

/** A price at which the check's own tokens cost exactly what the check cost. */
export function priceFromCheck(model: string, check: Check, limits: Omit<Terms, "rates"> = {}): Price {
  const { requests, seconds, inputTokens, outputTokens, costUsd } = check.totals;
  const { concurrency, maxTokens, promptCache } = check.workload;
  const terms: Terms = {
    ...limits,
    rates: splitBill({ amount: usdSchema.parse(costUsd), inputTokens, outputTokens }, check.inputShare),
    contextWindow: limits.contextWindow ?? check.server.contextWindow,
  };
  return revisionOf(model, terms, {
    source: "check",
    checkId: check.id,
    measuredAt: check.createdAt,
    simulated: check.simulated,
    gpuHourlyRateUsd: check.gpuHourlyRateUsd,
    load: { concurrency, requests, maxTokens, promptCache },
    bill: { usd: costUsd, seconds, inputTokens, outputTokens },
    inputShare: check.inputShare,
    splitBy: check.splitBy,
  });
}
