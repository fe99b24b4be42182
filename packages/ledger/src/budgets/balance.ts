import { type Nanos, nanos, ZERO } from "@throttle/pricing";
import type { StoredBudget, Terms } from "./budget.ts";
import type { Period } from "./period.ts";

export interface Opening {
  terms: Terms;
  sinceMs: number;
}

/** Where one budget stands in one period. */
export interface Balance extends Period {
  budget: StoredBudget;
  /** The period's own, which a later change to the budget does not rewrite. */
  terms: Terms;
  /** The definition that it opened under, which also governed the idle periods before it. */
  opening: Opening;
  /** Less than the terms' amount in a period that was cut short. */
  amount: Nanos | undefined;
  /** Rolled over from earlier periods. */
  carry: Nanos;
  spent: Nanos;
  /** The worst case of the calls in flight, and of those that ended with their cost unknown. */
  heldLive: Nanos;
  heldUnknown: Nanos;
  /** The same calls at their realistic estimates. */
  expectedLive: Nanos;
  expectedUnknown: Nanos;
  /** What calls on flat-rate plans would have cost. It is not spend. */
  listValue: Nanos;
  /** Flat-rate calls that lacked usage or a price. With any, `listValue` is a floor. */
  unvaluedCalls: number;
  calls: number;
  unknownCalls: number;
  refusedCalls: number;
  /** Calls that cost more than their worst case. */
  overrunCalls: number;
  /** Charges that landed beyond the allocation. */
  overshootCalls: number;
  alertedPercent: number;
  lastUsedMs: number;
  firstRequest: string | undefined;
  lastRequest: string | undefined;
  /** A later period that has begun, which this one is still in use beside when clocks disagree. */
  following: Balance | undefined;
}

export function emptyBalance(
  budget: StoredBudget,
  opening: Opening,
  period: Period,
  amount: Nanos | undefined,
): Balance {
  return {
    budget,
    terms: opening.terms,
    opening,
    startMs: period.startMs,
    endMs: period.endMs,
    amount,
    carry: ZERO,
    spent: ZERO,
    heldLive: ZERO,
    heldUnknown: ZERO,
    expectedLive: ZERO,
    expectedUnknown: ZERO,
    listValue: ZERO,
    unvaluedCalls: 0,
    calls: 0,
    unknownCalls: 0,
    refusedCalls: 0,
    overrunCalls: 0,
    overshootCalls: 0,
    alertedPercent: 0,
    lastUsedMs: 0,
    firstRequest: undefined,
    lastRequest: undefined,
    following: undefined,
  };
}

/** All that the period may spend. */
export function allocationOf({ amount, carry }: Balance): Nanos | undefined {
  return amount === undefined ? undefined : nanos(amount + carry);
}

/** A hard budget holds the worst case, and a soft one the estimate. */
export function heldInFlight({ terms, heldLive, expectedLive }: Balance): Nanos {
  return terms.limit === "hard" ? heldLive : expectedLive;
}

export function heldForUnknown({ terms, heldUnknown, expectedUnknown }: Balance): Nanos {
  return terms.limit === "hard" ? heldUnknown : expectedUnknown;
}

export function heldOf(balance: Balance): Nanos {
  return nanos(heldInFlight(balance) + heldForUnknown(balance));
}

export function leftOf(balance: Balance): Nanos | undefined {
  const { amount, carry, spent } = balance;
  return amount === undefined ? undefined : nanos(amount + carry - spent - heldOf(balance));
}

/** What is left, less any of it that rolled over and has been used there. */
export function roomOf(balance: Balance): Nanos | undefined {
  const left = leftOf(balance);
  const { following } = balance;
  if (left === undefined || following === undefined || following.carry === 0n) return left;
  const used = following.carry - (roomOf(following) ?? following.carry);
  return used > 0n ? nanos(left - (used < following.carry ? used : following.carry)) : left;
}
