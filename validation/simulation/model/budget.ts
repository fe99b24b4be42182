import type { Call } from "./call.ts";

export const HOUR_MS = 3_600_000;
export const DAY_MS = 24 * HOUR_MS;

export interface Terms {
  /** Undefined for a ceiling that is not set. */
  amount: bigint | undefined;
  hard: boolean;
  /** Undefined without pacing. */
  borrowMs: number | undefined;
  rollover: { amount?: bigint; percent?: number } | undefined;
  meteredOnly: boolean;
}

export interface Budget {
  id: string;
  parent: Budget | undefined;
  /** When its first period starts, and how long each lasts. */
  firstMs: number;
  lengthMs: number;
  once: boolean;
  /** A period has the terms of the last entry that reaches back to it. */
  history: { fromPeriod: number; terms: Terms }[];
  /** The calls that asked in each period, admitted or not. */
  calls: Call[][];
}

export interface Standing {
  budget: Budget;
  terms: Terms;
  startMs: number;
  carry: bigint;
  spent: bigint;
  heldLive: bigint;
  heldUnknown: bigint;
  expectedLive: bigint;
  expectedUnknown: bigint;
  unknownCalls: number;
  listValue: bigint;
  unvaluedCalls: number;
  /** What new calls may take. */
  room: bigint;
}

export function least(first: bigint, second: bigint): bigint {
  return first < second ? first : second;
}

export function most(first: bigint, second: bigint): bigint {
  return first > second ? first : second;
}

/** The number of the running period, or else of the nearest. */
export function periodAt({ once, firstMs, lengthMs }: Budget, atMs: number): number {
  return once ? 0 : Math.max(0, Math.floor((atMs - firstMs) / lengthMs));
}

export function termsOf({ history }: Budget, period: number): Terms {
  return (history.findLast(({ fromPeriod }) => fromPeriod <= period) as Budget["history"][number]).terms;
}

/** Adds up every period from the first, idle ones too, and keeps nothing. */
export function standingAt(budget: Budget, atMs: number): Standing {
  const wanted = periodAt(budget, atMs);
  const standings: Standing[] = [];
  for (let period = 0; period <= wanted || period < budget.calls.length; period++) {
    standings.push(addUp(budget, period, rolledFrom(standings.at(-1))));
  }
  // After the clock goes back, what rolled over and was used later cannot be spent again.
  return standings.slice(wanted).reduceRight((later, standing) => {
    const used = least(later.carry, most(0n, later.carry - later.room));
    return { ...standing, room: standing.room - used };
  });
}

function addUp(budget: Budget, period: number, carry: bigint): Standing {
  let [spent, heldLive, heldUnknown, expectedLive, expectedUnknown, unknownCalls] = [0n, 0n, 0n, 0n, 0n, 0];
  let [listValue, unvaluedCalls] = [0n, 0];
  for (const { refusal, flatRate, hold, estimate, lines } of budget.calls[period] ?? []) {
    if (refusal !== undefined) continue;
    const last = lines.at(-1);
    if (last === undefined) {
      heldLive += hold;
      expectedLive += estimate;
    } else if (flatRate) {
      listValue += last.amount === undefined ? last.floor : last.amount;
      if (last.amount === undefined) unvaluedCalls++;
    } else if (last.amount === undefined) {
      heldUnknown += last.stillHeld;
      expectedUnknown += most(last.floor, least(estimate, last.stillHeld));
      unknownCalls++;
    } else spent += last.amount;
  }
  const terms = termsOf(budget, period);
  const held = terms.hard ? heldLive + heldUnknown : expectedLive + expectedUnknown;
  const room = (terms.amount ?? 0n) + carry - spent - held;
  const startMs = budget.firstMs + period * budget.lengthMs;
  return {
    budget,
    terms,
    startMs,
    carry,
    spent,
    heldLive,
    heldUnknown,
    expectedLive,
    expectedUnknown,
    unknownCalls,
    listValue,
    unvaluedCalls,
    room,
  };
}

function rolledFrom(previous: Standing | undefined): bigint {
  if (previous?.terms.rollover === undefined) return 0n;
  const { amount = 0n, rollover } = previous.terms;
  const cap = rollover.percent === undefined ? rollover.amount : (amount * BigInt(rollover.percent)) / 100n;
  return most(0n, least(previous.room, cap ?? previous.room));
}
