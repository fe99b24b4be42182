import { type Nanos, nanos } from "@throttle/pricing";
import { type Balance, heldOf } from "./balance.ts";
import type { Terms } from "./budget.ts";
import type { Period, RulePeriod } from "./period.ts";

/**
 * The amount for a period that covers only part of its rule's: its share by time, or moving a time zone would give a
 * month's money for an hour. Nor does it refill what `earlier` periods used inside the rule's, taken as evenly spread.
 */
export function shareOf(
  { amount }: Terms,
  { startMs, endMs }: Period,
  ruled: RulePeriod,
  earlier: readonly Balance[] = [],
): Nanos | undefined {
  if (amount === undefined || endMs === undefined || ruled.wholeMs === undefined) return amount;
  const share = part(amount, Math.min(ruled.wholeMs, endMs - startMs), ruled.wholeMs);
  let unused: bigint = amount;
  for (const balance of earlier) {
    const untilMs = balance.endMs ?? Infinity;
    if (untilMs > startMs) continue;
    unused -= part(
      balance.spent + heldOf(balance),
      untilMs - Math.max(ruled.startMs, balance.startMs),
      untilMs - balance.startMs,
    );
  }
  return nanos(unused < 0n ? 0n : unused < share ? unused : share);
}

function part(amount: bigint, ms: number, ofMs: number): bigint {
  return ms > 0 ? (amount * BigInt(ms)) / BigInt(ofMs) : 0n;
}
