import { nanos, ZERO } from "@throttle/pricing";
import { type Balance, leftOf } from "../budgets/balance.ts";
import { UNBUDGETED } from "../budgets/budget.ts";
import { type Decision, decide, type Room } from "./admission.ts";
import type { HoldRequest, Refusal } from "./hold.ts";

export type Verdict = Extract<Decision, { kind: "admit" }> | { kind: "wait"; balance: Balance } | Refusal;

export interface Circumstances {
  nowMs: number;
  canWait: boolean;
  /** Budgets that an earlier call is waiting for. */
  queuedFor: ReadonlySet<Balance>;
}

/** Judges one call against every budget that it would consume. */
export function judge(
  request: HoldRequest,
  chain: readonly Balance[],
  { nowMs, canWait, queuedFor }: Circumstances,
): Verdict {
  const { scope, demand, signal } = request;
  if (signal?.aborted) return { kind: "caller-left" };
  const confined = scope !== undefined && scope.id !== UNBUDGETED;
  if (chain.length === 0 || (confined && !chain.some(({ budget }) => budget.id === scope.id))) {
    return { kind: "unknown-budget" };
  }
  let tightest: { now: Balance; alone: Balance; room: Room } | undefined;
  for (const stored of chain) {
    const amount = scope?.amounts?.get(stored.budget.id) ?? stored.amount;
    const balance = amount === stored.amount ? stored : { ...stored, amount };
    if (balance.startMs > nowMs) return { kind: "budget-not-started", balance };
    const now = leftOf(balance);
    if (now === undefined) continue;
    const alone = nanos(now + balance.heldLive);
    tightest ??= { now: balance, alone: balance, room: { now, alone } };
    if (now < tightest.room.now) [tightest.now, tightest.room.now] = [balance, now];
    if (alone < tightest.room.alone) [tightest.alone, tightest.room.alone] = [balance, alone];
  }
  if (tightest === undefined) return { kind: "admit", hold: ZERO };
  if (demand === undefined) return { kind: "unpriced-model" };
  const decision = decide(demand, tightest.room, canWait);
  if (decision.kind === "refuse") {
    return { kind: "budget-spent", balance: { ...tightest.alone }, needed: demand.worstCase };
  }
  if (decision.kind === "wait") {
    const { now } = tightest;
    const balance = chain.find(({ budget }) => budget === now.budget) ?? now;
    return canWait ? { kind: "wait", balance } : { kind: "budget-busy", balance: { ...now } };
  }
  // First in, first out: a small call must not keep taking the room that an earlier, larger one is waiting for.
  const ahead = canWait && decision.hold > 0n ? chain.find((balance) => queuedFor.has(balance)) : undefined;
  return ahead ? { kind: "wait", balance: ahead } : decision;
}
