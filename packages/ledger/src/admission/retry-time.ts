import type { Balance } from "../budgets/balance.ts";
import { curveReaches } from "../budgets/pacing.ts";
import type { Timelines } from "../budgets/timeline.ts";
import type { Demand } from "./admission.ts";
import { judge } from "./judge.ts";

const MAX_ROUNDS = 4;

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
  // Waiting for one budget can take another into a new period, where its curve starts again.
  for (let fromMs = nowMs, round = 0; round < MAX_ROUNDS; round++) {
    let latestMs = fromMs;
    for (const balance of limits) {
      const at = (ms: number | undefined): Balance | undefined =>
        ms === undefined ? undefined : timelines.get(balance.budget.id)?.peek(balance, ms);
      const then = at(fromMs);
      const atMs = fitsAt(demand, then, fromMs) ?? fitsAt(demand, at(then?.endMs), fromMs);
      if (atMs === undefined) return undefined;
      latestMs = Math.max(latestMs, atMs);
    }
    if (latestMs === fromMs) return latestMs > nowMs ? latestMs : undefined;
    fromMs = latestMs;
  }
  return undefined;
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
