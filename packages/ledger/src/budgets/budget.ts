import type { Nanos } from "@throttle/pricing";

export interface PeriodRule {
  recur: "hourly" | "daily" | "weekly" | "monthly" | "yearly" | "once";
  /** How many hours, days, weeks, months or years one period lasts. */
  every: number;
  timezone: string;
  /** The first day or moment, as 2027-01-15 or 2027-01-15T09:00. Without one, periods follow the calendar. */
  anchor?: string;
  /** The last day, or the moment at which the budget stops. */
  end?: string;
}

/** Unspent money carries into the next period, up to a cap if there is one. */
export interface Rollover {
  capAmount?: Nanos;
  /** Of the period's amount. */
  capPercent?: number;
}

/** What governs money. A period keeps the terms that it started with. */
export interface Terms {
  /** Undefined for a budget that only keeps count. */
  amount: Nanos | undefined;
  period: PeriodRule;
  limit: "hard" | "soft";
  pacing: "linear" | "none";
  /** How far ahead of its pacing curve the budget may spend. */
  borrowMs: number;
  rollover: Rollover | undefined;
  counts: "all" | "metered";
}

export interface Budget {
  id: string;
  name: string | undefined;
  /**
   * `proxy` and `run` come from an amount on the command line. `team` is a team's, and `caller` a person's or a key's.
   * `none` and `ceiling` are built in.
   */
  origin: "defined" | "proxy" | "run" | "team" | "caller" | "none" | "ceiling";
  /** Spending here also consumes the parent. */
  parent: string | undefined;
  terms: Terms;
  /** Percentages of the allocation, in ascending order. */
  alerts: readonly number[];
}

export interface StoredBudget extends Budget {
  /** `edited` is a budget from the file that something else has changed since. */
  source: "file" | "edited" | "code";
  revision: number;
  createdMs: number;
  /** When its terms last changed. */
  termsSinceMs: number;
}

/** Counts the calls made with no budget, by month. It never refuses. */
export const UNBUDGETED = "unbudgeted";
/** Counts every metered call, by UTC day. With an amount it is the emergency limit. */
export const CEILING = "ceiling";

export const MAX_DEPTH = 16;
export const USUAL_ALERTS: readonly number[] = [50, 80, 100];
