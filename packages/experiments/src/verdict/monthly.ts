import type { Interval } from "@throttle/stats";
import { type Change, type Finding, isWinner } from "./finding.ts";

/** PROJECTED dollars a month, at an ASSUMED volume. */
export interface Monthly {
  tokens: number;
  usd: Interval;
  /** Against the baseline. Only a winner has one, and not if it leaves out a change of rate. */
  changeUsd: Change | undefined;
}

export function monthlyOf(tokens: number, usdPerMillion: Interval, finding: Finding | undefined): Monthly {
  const [mean, low, high] = [usdPerMillion.mean, usdPerMillion.low, usdPerMillion.high].map(
    (price) => (price * tokens) / 1e6,
  ) as [number, number, number];
  const change = finding && isWinner(finding.verdict) && !finding.rateLeftOut ? finding.costChangePercent : undefined;
  const usd = (percent: number): number => mean - mean / (1 + percent / 100);
  return {
    tokens,
    usd: { mean, low, high },
    changeUsd: change && { estimate: usd(change.estimate), low: usd(change.low), high: usd(change.high) },
  };
}
