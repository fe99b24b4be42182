import { type Nanos, nanos } from "@throttle/pricing";
import { allocationOf, type Balance, leftOf } from "./balance.ts";
import { isRunning } from "./period.ts";

/** Where spending leads if it goes on at this period's average rate. Unknown calls make each amount a floor. */
export interface Forecast {
  burnPerDay: Nanos;
  /** Undefined for a budget that never ends. */
  projected: Nanos | undefined;
  /** The rate that would use up what is left exactly at the end. */
  sustainablePerDay: Nanos | undefined;
  /** Undefined if the money outlasts the period. In the past, it has run out. */
  runsOutMs: number | undefined;
}

const DAY_MS = 86_400_000n;
const HOUR_MS = 3_600_000;
const CENTURY_MS = 36_525n * DAY_MS;

export function forecastOf(balance: Balance, nowMs: number): Forecast | undefined {
  const { startMs, endMs, spent, budget } = balance;
  if (!isRunning(balance, nowMs)) return undefined;
  // The first seconds of a period say little about the rest of it.
  const shortestMs = Math.ceil(Math.min(HOUR_MS, ((endMs ?? Infinity) - startMs) / 24));
  const windowMs = BigInt(Math.max(shortestMs, nowMs - Math.max(startMs, budget.createdMs)));
  const remainingMs = endMs === undefined ? undefined : BigInt(endMs - nowMs);
  const [allocation, left] = [allocationOf(balance), leftOf(balance)];
  const lastsMs = allocation === undefined || spent === 0n ? undefined : ((allocation - spent) * windowMs) / spent;
  return {
    burnPerDay: nanos((spent * DAY_MS) / windowMs),
    projected: remainingMs === undefined ? undefined : nanos(spent + (spent * remainingMs) / windowMs),
    sustainablePerDay:
      remainingMs === undefined || left === undefined
        ? undefined
        : nanos(left > 0n ? (left * DAY_MS) / remainingMs : 0n),
    runsOutMs: lastsMs !== undefined && lastsMs < (remainingMs ?? CENTURY_MS) ? nowMs + Number(lastsMs) : undefined,
  };
}
