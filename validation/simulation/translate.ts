import * as ledger from "@throttle/ledger";
import { nanos } from "@throttle/pricing";
import { type Budget, HOUR_MS, type Terms } from "./model/budget.ts";
import type { Line, Request } from "./model/call.ts";

export function definitionOf({ id, parent, firstMs, lengthMs, once }: Budget, terms: Terms): ledger.Budget {
  const { amount = 0n, hard, borrowMs, rollover, meteredOnly } = terms;
  const minute = (atMs: number): string => new Date(atMs).toISOString().slice(0, 16);
  const dollars = (count: bigint): string =>
    String(count)
      .padStart(10, "0")
      .replace(/\d{9}$/, ".$&");
  const cap = rollover?.amount ? { amount: dollars(rollover.amount) } : rollover?.percent ? rollover : undefined;
  return ledger.definitionSchema().parse({
    id,
    parent: parent?.id,
    amount: dollars(amount),
    period: once
      ? { start: minute(firstMs), end: minute(firstMs + lengthMs) }
      : { recur: lengthMs === HOUR_MS ? "hourly" : "daily" },
    limit: hard ? "hard" : "soft",
    pacing: borrowMs === undefined ? "none" : "linear",
    borrow: `${(borrowMs ?? 0) / 1_000}s`,
    rollover: rollover && { mode: "credit", cap },
    counts: meteredOnly ? "metered" : "all",
  });
}

export function holdRequestOf({ budget, also, metered, flatRate, monitored, demand }: Request): ledger.HoldRequest {
  const billing = metered ? "metered" : flatRate ? "subscription" : "self-hosted";
  return {
    budget,
    also,
    posture: monitored ? "monitor" : "enforce",
    call: { protocol: "test", model: "m", streamed: false, controls: [], billing },
    demand: demand as ledger.Demand | undefined,
  };
}

export function endingOf(line: Line): ledger.Ending {
  const cost: ledger.Cost =
    line.amount === undefined
      ? { state: "unknown", reason: "stream-cut", floor: nanos(line.floor), stillHeld: nanos(line.stillHeld) }
      : { state: "settled", amount: nanos(line.amount) };
  return { outcome: line.outcome, cost };
}
