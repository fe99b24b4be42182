import { type Nanos, nanos, ZERO } from "@throttle/pricing";
import { allocationOf, type Balance, roomOf } from "../budgets/balance.ts";
import { curveAt } from "../budgets/pacing.ts";
import { isRunning } from "../budgets/period.ts";
import type { Admitted, Demand, Refusal, Shortage, Tightest } from "./admission.ts";
import { fit, type Room } from "./fit.ts";

/** The call fits once calls in flight on this budget have settled. */
export type Blocked = { kind: "blocked"; balance: Balance };

export type Judgement = Admitted | Blocked | Refusal;

/** Where no hard limit bounds it, a larger worst case says nothing, and many of them would overflow the sums. */
const LARGEST_LOOSE_HOLD = 10_000_000_000_000n;

/** Judges one call against the budgets that limit it: hard ones on its worst case, soft ones and pacing on its estimate. */
export function judge(
  demand: Demand | undefined,
  limits: readonly Balance[],
  nowMs: number,
  canWait: boolean,
): Judgement {
  let tightest: { now: Balance; alone: Balance; room: Room } | undefined;
  for (const balance of limits) {
    if (!isRunning(balance, nowMs))
      return shortage(balance.startMs > nowMs ? "budget-not-started" : "budget-ended", balance);
    if (balance.amount === 0n && balance.budget.origin === "ceiling") return shortage("ceiling-reached", balance);
    if (balance.terms.limit === "soft") continue;
    const now = roomOf(balance) ?? ZERO;
    const alone = nanos(now + balance.heldLive);
    tightest ??= { now: balance, alone: balance, room: { now, alone } };
    if (now < tightest.room.now) {
      tightest.now = balance;
      tightest.room.now = now;
    }
    if (alone < tightest.room.alone) {
      tightest.alone = balance;
      tightest.room.alone = alone;
    }
  }
  if (demand === undefined)
    return limits.length > 0 ? { kind: "unpriced-model" } : admitted(undefined, ZERO, undefined, undefined);

  let { worstCase } = demand;
  let outputCap: number | undefined;
  let blocker: Balance | undefined;
  if (tightest) {
    const fitted = fit(demand, tightest.room, canWait);
    if (fitted.kind === "never") return spent(tightest.alone, lesser(worstCase, demand.least));
    if (fitted.kind === "wait") blocker = tightest.now;
    else ({ hold: worstCase, outputCap } = fitted);
  }
  const estimate = lesser(worstCase, demand.estimate) ?? ZERO;
  let aheadOfPace: Balance | undefined;
  for (const balance of estimate > 0n ? limits : []) {
    if (balance.terms.limit === "soft") {
      const room = roomOf(balance) ?? ZERO;
      if (estimate > room + balance.expectedLive) return spent(balance, estimate);
      if (estimate > room) blocker ??= balance;
    }
    const allowed = curveAt(balance, nowMs + balance.terms.borrowMs);
    if (allowed === undefined) continue;
    const alone = allowed - balance.spent - balance.expectedUnknown;
    // A call that is waiting for room may yet get a cap, and with it a smaller estimate.
    if (estimate > alone && !(blocker && canWait && demand.capToFit)) aheadOfPace ??= balance;
    else if (estimate > alone - balance.expectedLive) blocker ??= balance;
  }
  if (aheadOfPace) return shortage("ahead-of-pace", aheadOfPace, estimate);
  if (blocker) return { kind: "blocked", balance: blocker };
  const loose = tightest === undefined && (worstCase ?? 0n) > LARGEST_LOOSE_HOLD;
  const binding = tightest && {
    left: tightest.room.alone,
    allocation: allocationOf(tightest.alone) ?? ZERO,
    endMs: tightest.alone.endMs,
  };
  return admitted(loose ? undefined : worstCase, estimate, outputCap, binding);
}

function lesser(one: Nanos | undefined, other: Nanos | undefined): Nanos | undefined {
  return other !== undefined && (one === undefined || other < one) ? other : one;
}

function admitted(
  worstCase: Nanos | undefined,
  estimate: Nanos,
  outputCap: number | undefined,
  binding: Tightest | undefined,
): Admitted {
  return { kind: "admitted", worstCase, estimate, hold: worstCase ?? estimate, outputCap, binding };
}

function spent(balance: Balance, needed: Nanos | undefined): Shortage {
  return shortage(balance.budget.origin === "ceiling" ? "ceiling-reached" : "budget-spent", balance, needed);
}

export function shortage(kind: Shortage["kind"], balance: Balance, needed?: Nanos): Shortage {
  return { kind, balance: { ...balance }, needed, retryAtMs: undefined };
}
