import { type Nanos, nanos } from "@throttle/pricing";
import type { Balance } from "./balance.ts";

/** Where a paced budget stands against its curve. */
export interface Pace {
  /** What an even spread would have spent by now. */
  target: Nanos;
  /** The target less what is spent. Below zero, it has been borrowed. */
  bank: Nanos;
  /** What the curve lets new calls spend now, with borrowing and after holds. */
  available: Nanos;
}

/** The most that a budget may have spent by `atMs`: `carry + amount × elapsed / duration`. Undefined without pacing. */
export function curveAt({ terms, amount, carry, startMs, endMs }: Balance, atMs: number): Nanos | undefined {
  if (terms.pacing === "none" || amount === undefined || endMs === undefined) return undefined;
  const elapsedMs = Math.max(0, Math.min(atMs, endMs) - startMs);
  return nanos(carry + (amount * BigInt(elapsedMs)) / BigInt(endMs - startMs));
}

export function paceOf(balance: Balance, nowMs: number): Pace | undefined {
  const target = curveAt(balance, nowMs);
  const allowed = curveAt(balance, nowMs + balance.terms.borrowMs);
  if (target === undefined || allowed === undefined) return undefined;
  const available = allowed - balance.spent - balance.expectedLive - balance.expectedUnknown;
  return { target, bank: nanos(target - balance.spent), available: nanos(available > 0n ? available : 0n) };
}

/** The first moment at which the curve, with borrowing, allows `total`. Undefined if that is not in this period. */
export function curveReaches(
  { terms, amount = nanos(0n), carry, startMs, endMs = Infinity }: Balance,
  total: bigint,
): number | undefined {
  if (total <= carry) return startMs;
  if (total > carry + amount) return undefined;
  const elapsedMs = Number(((total - carry) * BigInt(endMs - startMs) + amount - 1n) / amount);
  const atMs = startMs + Math.max(0, elapsedMs - terms.borrowMs);
  return atMs < endMs ? atMs : undefined;
}
