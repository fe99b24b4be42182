import { type Nanos, nanos, ZERO } from "@throttle/pricing";
import { type Balance, leftOf } from "./balance.ts";
import type { Terms } from "./budget.ts";
import { periodAt } from "./period.ts";

/**
 * What rolls into a period from the last one in use, and from the idle ones between them. Money that is still held does
 * not roll until it is released.
 */
export function carryInto(next: Balance, previous: Balance | undefined): Nanos {
  const rolled = previous ? capped(leftOf(previous) ?? 0n, previous.terms) : ZERO;
  if (previous?.endMs === next.startMs) return rolled;
  const { terms, sinceMs } = next.opening;
  if (terms.rollover === undefined) return ZERO;
  // No money comes from periods before these terms, or from the rest of one that a change of rule cut short.
  const first = periodAt(terms.period, Math.max(sinceMs, previous?.endMs ?? sinceMs));
  const cutShort = first.startMs < (previous?.endMs ?? -Infinity);
  const idle = periodAt(terms.period, next.startMs).index - first.index - (cutShort ? 1 : 0);
  return idle > 0 ? capped(rolled + BigInt(idle) * (terms.amount ?? 0n), terms) : rolled;
}

/** With the amount on top, this still fits the ledger's 64-bit sums. */
const LARGEST_CARRY = 10n ** 18n;

function capped(unspent: bigint, { rollover, amount = ZERO }: Terms): Nanos {
  if (rollover === undefined || unspent < 0n) return ZERO;
  const { capAmount = LARGEST_CARRY, capPercent } = rollover;
  const cap = capPercent === undefined ? capAmount : (amount * BigInt(Math.round(capPercent * 100))) / 10_000n;
  return nanos([unspent, cap, LARGEST_CARRY].reduce((least, value) => (value < least ? value : least)));
}
