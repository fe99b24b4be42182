import { Temporal } from "temporal-polyfill";
import type { PeriodRule } from "./budget.ts";

export interface Period {
  startMs: number;
  /** Undefined for a budget that never ends. */
  endMs: number | undefined;
}

export interface RulePeriod extends Period {
  /** Counted from zero at the anchor. */
  index: number;
  /** How long it would be if the rule had no end. Undefined for a one-off. */
  wholeMs: number | undefined;
}

const HOUR_MS = 3_600_000;
const UNITS = {
  daily: ["days", 24],
  weekly: ["weeks", 168],
  monthly: ["months", 730.485],
  yearly: ["years", 8_765.82],
} as const;

export function isRunning({ startMs, endMs }: Period, nowMs: number): boolean {
  return startMs <= nowMs && (endMs === undefined || nowMs < endMs);
}

/** When the rule starts and stops applying. An end that is a day includes that day. */
export function rangeOf({ timezone, anchor, end }: PeriodRule): Period {
  const at = (local: string, days: number): number =>
    Temporal.PlainDateTime.from(local).add({ days }).toZonedDateTime(timezone).epochMilliseconds;
  return { startMs: anchor ? at(anchor, 0) : 0, endMs: end ? at(end, end.includes("T") ? 0 : 1) : undefined };
}

const MAX_REMEMBERED_RULES = 1_000;
/** A calendar is slow, and every person's budget asks it the same question. */
const lastPeriods = new Map<string, Readonly<RulePeriod>>();

/** The period that contains `atMs`, or else the first or the last. */
export function periodAt(rule: PeriodRule, atMs: number): Readonly<RulePeriod> {
  const name = [rule.recur, rule.every, rule.timezone, rule.anchor, rule.end].join();
  const last = lastPeriods.get(name);
  if (last && isRunning(last, atMs)) return last;
  if (lastPeriods.size >= MAX_REMEMBERED_RULES) lastPeriods.clear();
  const period = findPeriod(rule, atMs);
  lastPeriods.set(name, period);
  return period;
}

function findPeriod(rule: PeriodRule, atMs: number): RulePeriod {
  const { recur, every, timezone } = rule;
  const range = rangeOf(rule);
  if (recur === "once") return { ...range, index: 0, wholeMs: undefined };
  // The fifth of January 1970 was a Monday.
  const first = Temporal.PlainDateTime.from(rule.anchor ?? (recur === "weekly" ? "1970-01-05" : "1970-01-01"));
  const firstMs = first.toZonedDateTime(timezone).epochMilliseconds;
  const [unit, hours] = recur === "hourly" ? [undefined, 1] : UNITS[recur];
  // Each boundary is counted from the anchor, so the 31st comes back after a short month.
  const boundary = (index: number): number =>
    unit
      ? first.add({ [unit]: index * every }).toZonedDateTime(timezone).epochMilliseconds
      : firstMs + index * every * HOUR_MS;
  const withinMs = Math.max(firstMs, Math.min(atMs, (range.endMs ?? Infinity) - 1));
  let index = Math.floor((withinMs - firstMs) / (every * hours * HOUR_MS));
  let [startMs, endMs] = [boundary(index), boundary(index + 1)];
  while (startMs > withinMs) [startMs, endMs] = [boundary(--index), startMs];
  while (endMs <= withinMs) [startMs, endMs] = [endMs, boundary(++index + 1)];
  return { startMs, endMs: Math.min(endMs, range.endMs ?? Infinity), index, wholeMs: endMs - startMs };
}
