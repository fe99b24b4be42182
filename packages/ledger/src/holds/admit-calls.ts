import { type Nanos, nanos } from "@throttle/pricing";
import type { Admission, Admitted } from "../admission/admission.ts";
import { Gate, NOWHERE, type Ruling } from "../admission/gate.ts";
import type { Seats } from "../admission/seats.ts";
import { heldInFlight, leftOf } from "../budgets/balance.ts";
import type { Timelines } from "../budgets/timeline.ts";
import type { Counted, Dimensions, Placing } from "../records/dimensions.ts";
import { type CallFacts, controlsWithCap } from "../records/record.ts";
import { sortableId } from "../sortable-id.ts";
import type { Batch, HeldCall, PeriodKey, Writes } from "./batch.ts";
import { count } from "./end-calls.ts";

/** What becomes of a hold. One that has to wait, or to be counted again before it is refused, has no record yet. */
export type Answer =
  Admission | { kind: "wait" } | { kind: "recount"; left: Nanos } | { kind: "failed"; error: unknown };

export interface Admitting {
  nowMs: number;
  timelines: Timelines;
  seats: Seats;
  dimensions: Dimensions;
  writes: Writes;
  /** Receives the calls that are admitted. */
  opened: HeldCall[];
}

/** Rules on each hold in turn, and records it. */
export function admitCalls(
  { holds, refusals }: Batch,
  { nowMs, timelines, seats, dimensions, writes, opened }: Admitting,
): Answer[] {
  const record = (
    id: string,
    startedMs: number,
    call: CallFacts,
    placing: Placing,
    held: Admitted | undefined,
  ): void => {
    writes.addRequest(id, startedMs, dimensions.idOf(call, placing, nowMs, writes), call, held, placing.counted.own);
  };
  for (const { id, startedMs, budget, posture, call, cause } of refusals) {
    record(
      id,
      startedMs,
      call,
      { budget, posture, counted: NOWHERE, controls: [], refusal: cause, waived: undefined },
      undefined,
    );
  }

  const gate = new Gate(timelines, seats, nowMs);
  const used = new Map<Counted, { periods: PeriodKey[]; first: string; last: string }>();
  const answers = holds.map((pending): Answer => {
    const { startedMs, posture, request } = pending;
    const { budget, call, demand } = request;

    let ruling: Ruling;
    let { controls } = call;
    try {
      ruling = gate.rule(request, posture, pending);
      const { verdict } = ruling;
      if (verdict.kind === "admitted" && verdict.binding && demand?.controls) {
        controls = [...controls, ...demand.controls(verdict.outputCap)];
      }
    } catch (error) {
      // It ran the caller's own functions.
      return { kind: "failed", error };
    }
    const { verdict, counted, waived } = ruling;
    const noMoney = verdict.kind === "budget-spent" || verdict.kind === "ceiling-reached";
    if (demand?.recount && (noMoney || verdict.kind === "budget-busy" || verdict.kind === "wait") && verdict.balance) {
      return { kind: "recount", left: nanos((leftOf(verdict.balance) ?? 0n) + heldInFlight(verdict.balance)) };
    }
    if (verdict.kind === "wait") return verdict;
    if (verdict.kind === "admitted" && verdict.outputCap !== undefined && verdict.binding && demand?.recount) {
      if (verdict.binding.left < (demand.recountBelow ?? 0n)) return { kind: "recount", left: verdict.binding.left };
    }

    const causeOf = (kind: string): string => (kind === "unpriced-model" ? String(request.unpricedAs ?? kind) : kind);
    const id = `req_${sortableId(nowMs)}`;
    const use = used.get(counted) ?? { periods: keysOf(counted), first: id, last: id };
    used.set(counted, use);
    use.last = id;
    if (verdict.kind !== "admitted") {
      for (const balance of counted.balances) balance.refusedCalls++;
      if (noMoney) writes.refusing.add(verdict.balance.budget.id);
      record(
        id,
        startedMs,
        call,
        { budget, posture, counted, controls: [], refusal: causeOf(verdict.kind), waived: undefined },
        undefined,
      );
      return { id, ...verdict };
    }
    const { worstCase, estimate, hold, outputCap, binding } = verdict;
    const held: HeldCall = {
      id,
      periods: use.periods,
      worstCase,
      estimate,
      flatRate: call.billing === "subscription",
      line: undefined,
    };
    opened.push(held);
    for (const balance of counted.balances) {
      count(balance, held, undefined, 1);
      balance.calls++;
      if (balance.following) writes.changed(balance);
    }
    record(
      id,
      startedMs,
      call,
      { budget, posture, counted, controls, refusal: undefined, waived: waived && causeOf(waived) },
      verdict,
    );
    return {
      id,
      kind: "admitted",
      worstCase,
      estimate,
      hold,
      outputCap,
      binding,
      controls: controlsWithCap(controls, outputCap),
    };
  });

  for (const [{ balances }, { first, last }] of used) {
    for (const balance of balances) {
      if (balance.firstRequest === undefined || first < balance.firstRequest) balance.firstRequest = first;
      if (balance.lastRequest === undefined || last > balance.lastRequest) balance.lastRequest = last;
      balance.lastUsedMs = nowMs;
      writes.changed(balance);
    }
  }
  return answers;
}

function keysOf({ balances }: Counted): PeriodKey[] {
  return balances.map(({ budget, startMs }) => ({ budget: budget.id, startMs }));
}
