import type { Nanos } from "@throttle/pricing";

export interface PeriodRule {
  recur: "daily" | "monthly" | "once";
  timezone: string;
  /** The first day, as 2027-01-15. A monthly budget renews on this day of each month; without one, on the first. */
  anchor: string | undefined;
}

export interface Budget {
  id: string;
  /** `defined` comes from the file or the library, `proxy` and `run` from an amount on the command line. */
  origin: "defined" | "proxy" | "run" | "none";
  /** Spending here also consumes the parent. */
  parent: string | undefined;
  /** Undefined for a budget that only keeps count. */
  amount: Nanos | undefined;
  period: PeriodRule;
}

/** Counts the calls made with no budget, by month. It never refuses. */
export const UNBUDGETED = "unbudgeted";

export const MAX_DEPTH = 16;

export interface BudgetRow {
  id: string;
  origin: Budget["origin"];
  parent_id: string | null;
  amount: Nanos | null;
  recur: PeriodRule["recur"];
  timezone: string;
  anchor: string | null;
}

export function budgetFromRow(row: BudgetRow): Budget {
  return {
    id: row.id,
    origin: row.origin,
    parent: row.parent_id ?? undefined,
    amount: row.amount ?? undefined,
    period: { recur: row.recur, timezone: row.timezone, anchor: row.anchor ?? undefined },
  };
}
