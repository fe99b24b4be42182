import { inputTokens, nanos, ZERO } from "@throttle/pricing";
import type { Balance } from "../budgets/balance.ts";
import type { Timelines } from "../budgets/timeline.ts";
import type { Ending, Line } from "../records/record.ts";
import { addLine } from "../records/record-rows.ts";
import type { HeldCall, PendingEnding, Writes } from "./batch.ts";

/** Adds a line for each ending that says something new, and moves the sums of the periods that admitted its call. */
export function endCalls(
  endings: readonly PendingEnding[],
  calls: Map<string, HeldCall>,
  timelines: Timelines,
  writes: Writes,
): void {
  for (const pending of endings) {
    const call = calls.get(pending.id);
    if (call === undefined) continue;
    const line = lineOf(pending, call);
    if (!isNews(pending, line, call.line)) continue;
    for (const { budget, startMs } of call.periods) {
      const balance = timelines.get(budget)?.startingAt(startMs);
      if (balance === undefined) continue;
      const spentBefore = balance.spent;
      count(balance, call, call.line, -1);
      count(balance, call, line, 1);
      const overshoot = beyond(balance, balance.spent) - beyond(balance, spentBefore);
      if (overshoot > 0n) {
        balance.overshootCalls++;
        writes.overshoots.push(call.id, line.number, budget, overshoot);
      }
      writes.changed(balance);
    }
    addLine(writes.lines, call.id, line);
    call.line = line;
  }
}

/** Settling twice charges once. */
function isNews({ ending, endedMs, corrects }: PendingEnding, line: Line, last: Line | undefined): boolean {
  if (typeof corrects === "number") return corrects === last?.number;
  if (last === undefined) return true;
  if (ending.outcome === "abandoned") return false;
  if (corrects === "own" && endedMs >= last.endedMs) return said(line) !== said(last);
  if (ending.cost.state === "unknown") return isUnknown(last) && last.outcome === "abandoned";
  return awaitsMeasurement(last);
}

/** A measurement beats an operator's guess, though not a cost that an operator has stated. */
export function awaitsMeasurement(last: Line): boolean {
  const { reason } = last.cost;
  return isUnknown(last) || reason === "resolved-at-hold" || (reason === "resolved" && last.outcome === "not-run");
}

function isUnknown({ cost, unvalued }: Line): boolean {
  return cost.state === "unknown" || unvalued === true;
}

function said({ cost, usage, listValue, unvalued }: Ending): string {
  return [
    cost.state,
    cost.state === "unknown" ? cost.stillHeld : cost.amount,
    listValue,
    unvalued,
    usage && inputTokens(usage),
    usage?.output,
  ].join();
}

function lineOf({ ending, endedMs }: PendingEnding, { flatRate, line }: HeldCall): Line {
  const { outcome, cost, usage, detail, servedModel, httpStatus, repricedAt } = ending;
  const onPlan = flatRate && outcome !== "not-run";
  return {
    number: (line?.number ?? 0) + 1,
    endedMs,
    outcome,
    cost: onPlan ? { state: "settled", amount: ZERO, reason: "flat-rate" } : cost,
    usage,
    detail,
    servedModel,
    httpStatus,
    listValue: onPlan ? (cost.state === "unknown" ? cost.floor : cost.amount) : undefined,
    unvalued: (onPlan && cost.state === "unknown") || undefined,
    repricedAt,
  };
}

function beyond({ amount, carry }: Balance, spent: bigint): bigint {
  return amount === undefined || spent <= amount + carry ? 0n : spent - amount - carry;
}

/** Adds to a period's sums, or takes out of them, what a call comes to with this as its last line. */
export function count(balance: Balance, { worstCase, estimate }: HeldCall, line: Line | undefined, sign: 1 | -1): void {
  const times = sign === 1 ? 1n : -1n;
  if (line === undefined) {
    balance.heldLive = nanos(balance.heldLive + times * (worstCase ?? estimate));
    balance.expectedLive = nanos(balance.expectedLive + times * estimate);
    return;
  }
  const { cost, listValue } = line;
  if (cost.state === "unknown") {
    const expected = estimate < cost.floor ? cost.floor : estimate < cost.stillHeld ? estimate : cost.stillHeld;
    balance.heldUnknown = nanos(balance.heldUnknown + times * cost.stillHeld);
    balance.expectedUnknown = nanos(balance.expectedUnknown + times * expected);
    balance.unknownCalls += sign;
    return;
  }
  balance.spent = nanos(balance.spent + times * cost.amount);
  if (worstCase !== undefined && cost.amount > worstCase) balance.overrunCalls += sign;
  if (listValue !== undefined) balance.listValue = nanos(balance.listValue + times * listValue);
  if (line.unvalued) balance.unvaluedCalls += sign;
}
