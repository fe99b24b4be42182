import { Temporal } from "temporal-polyfill";
import type { PeriodRule } from "./budget.ts";

export interface Period {
  startMs: number;
  /** Undefined for a budget that never renews. */
  endMs: number | undefined;
}

/** The period that contains `nowMs`, or the first one if the anchor is still to come. */
export function periodAt({ recur, timezone, anchor }: PeriodRule, nowMs: number): Period {
  if (recur === "once") return { startMs: 0, endMs: undefined };
  const today = Temporal.Instant.fromEpochMilliseconds(nowMs).toZonedDateTimeISO(timezone).toPlainDate();
  const first = Temporal.PlainDate.from(anchor ?? "1970-01-01");
  const elapsed =
    recur === "daily" ? first.until(today).days : (today.year - first.year) * 12 + today.month - first.month;
  // Each boundary is counted from the anchor, so the 31st comes back after a short month.
  const boundary = (count: number): number =>
    first.add(recur === "daily" ? { days: count } : { months: count }).toZonedDateTime(timezone).epochMilliseconds;
  const index = Math.max(0, boundary(elapsed) > nowMs ? elapsed - 1 : elapsed);
  return { startMs: boundary(index), endMs: boundary(index + 1) };
}
