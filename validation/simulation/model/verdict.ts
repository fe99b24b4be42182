import { least, type Standing } from "./budget.ts";
import type { Request } from "./call.ts";

export const CEILING = "ceiling";

export interface Verdict {
  kind: string;
  /** The budget that refused. */
  by?: string;
}

/** What the pacing curve would allow if no call were in flight. Undefined without pacing. */
export function paceRoom(standing: Standing, nowMs: number): bigint | undefined {
  const { budget, terms, startMs, carry, spent, expectedUnknown } = standing;
  if (terms.borrowMs === undefined) return undefined;
  const elapsedMs = Math.min(nowMs + terms.borrowMs - startMs, budget.lengthMs);
  return carry + ((terms.amount ?? 0n) * BigInt(elapsedMs)) / BigInt(budget.lengthMs) - spent - expectedUnknown;
}

export function estimateOf(demand: Request["demand"]): bigint {
  return demand ? least(demand.estimate, demand.worstCase ?? demand.estimate) : 0n;
}

/** The first rule that a call breaks names its refusal. `limits` starts with the call's own budget. */
export function verdictOn(demand: Request["demand"], limits: readonly Standing[], nowMs: number): Verdict {
  const refusal = (kind: string, { budget }: Standing): Verdict => ({
    kind: kind === "budget-spent" && budget.id === CEILING ? "ceiling-reached" : kind,
    by: budget.id,
  });
  for (const limit of limits) {
    if (nowMs < limit.startMs) return refusal("budget-not-started", limit);
    if (nowMs >= limit.startMs + limit.budget.lengthMs) return refusal("budget-ended", limit);
    if (limit.budget.id === CEILING && limit.terms.amount === 0n) return refusal("budget-spent", limit);
  }
  if (demand === undefined) return { kind: limits.length > 0 ? "unpriced-model" : "admitted" };

  const { worstCase } = demand;
  const estimate = estimateOf(demand);
  const tightestHard = (roomOf: (limit: Standing) => bigint): Standing | undefined =>
    limits
      .filter((limit) => limit.terms.hard && worstCase !== 0n && (worstCase === undefined || worstCase > roomOf(limit)))
      .sort((first, second) => Number(roomOf(first) - roomOf(second)))[0];
  const overSoft = ({ terms, room }: Standing, extra: bigint): boolean =>
    !terms.hard && estimate > 0n && estimate > room + extra;
  const overPace = (limit: Standing, extra: bigint): boolean =>
    estimate > 0n && estimate + extra > (paceRoom(limit, nowMs) ?? estimate + extra);

  const spent =
    tightestHard(({ room, heldLive }) => room + heldLive) ??
    limits.find((limit) => overSoft(limit, limit.expectedLive));
  if (spent) return refusal("budget-spent", spent);
  const ahead = limits.find((limit) => overPace(limit, 0n));
  if (ahead) return refusal("ahead-of-pace", ahead);
  const busy =
    tightestHard(({ room }) => room) ??
    limits.find((limit) => overSoft(limit, 0n) || overPace(limit, limit.expectedLive));
  return busy ? refusal("budget-busy", busy) : { kind: "admitted" };
}
