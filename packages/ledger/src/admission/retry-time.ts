import type { Balance } from "../budgets/balance.ts";
import { curveReaches } from "../budgets/pacing.ts";
import type { Timelines } from "../budgets/timeline.ts";
import type { Demand } from "./admission.ts";
import { judge } from "./judge.ts";

/**
 * When a refused call would fit every budget, if nothing else is spent first: later in this period, or in the next.
 * Undefined when that is not known, because only a change of terms or a far later period could admit it.
 */
export function retryTime(
  demand: Demand | undefined,
  limits: readonly Balance[],
  timelines: Timelines,
  nowMs: number,
): number | undefined {
  let latestMs = nowMs;
  for (const balance of limits) {
    const next = (): Balance | undefined => timelines.get(balance.budget.id)?.after(balance);
    const atMs = fitsAt(demand, balance, nowMs) ?? fitsAt(demand, next(), nowMs);
    if (atMs === undefined) return undefined;
    latestMs = Math.max(latestMs, atMs);
  }
  const outlived = limits.some(
    (balance) => (balance.endMs ?? Infinity) <= latestMs && !timelines.get(balance.budget.id)?.after(balance),
  );
  return latestMs > nowMs && !outlived ? latestMs : undefined;
}

function fitsAt(demand: Demand | undefined, balance: Balance | undefined, nowMs: number): number | undefined {
  if (balance === undefined) return undefined;
  const fromMs = Math.max(nowMs, balance.startMs);
  const judged = judge(demand, [balance], fromMs, false);
  if (judged.kind === "admitted" || judged.kind === "blocked") return fromMs;
  if (judged.kind !== "ahead-of-pace") return undefined;
  const needed = balance.spent + balance.expectedUnknown + (judged.needed ?? 0n);
  return curveReaches(balance, needed + balance.expectedLive) ?? curveReaches(balance, needed);
}
