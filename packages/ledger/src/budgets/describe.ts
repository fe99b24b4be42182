import { toDecimal } from "@throttle/pricing";
import type { Budget, PeriodRule, Terms } from "./budget.ts";

const NOUNS = { hourly: "hours", daily: "days", weekly: "weeks", monthly: "months", yearly: "years" };
const SPANS = [
  ["d", 86_400_000],
  ["h", 3_600_000],
  ["m", 60_000],
  ["s", 1_000],
] as const;

/** As `monthly`, `every 2 weeks` or `once`. */
export function recurrenceText({ recur, every }: PeriodRule): string {
  return recur === "once" || every === 1 ? recur : `every ${every} ${NOUNS[recur]}`;
}

/** Each term in words. Two terms are the same exactly when their words are. */
export function describeTerms({
  amount,
  period,
  limit,
  pacing,
  borrowMs,
  rollover,
  counts,
}: Terms): Record<string, string> {
  const { anchor, end, timezone } = period;
  const [unit, unitMs] = SPANS.find(([, ms]) => borrowMs % ms === 0) ?? ["ms", 1];
  const cap =
    rollover?.capAmount === undefined
      ? rollover?.capPercent?.toString().concat("%")
      : `$${toDecimal(rollover.capAmount)}`;
  return {
    amount: amount === undefined ? "none" : `$${toDecimal(amount)}`,
    period: `${recurrenceText(period)}${anchor ? ` from ${anchor}` : ""}${end ? ` to ${end}` : ""}, ${timezone}`,
    limit,
    pacing,
    borrow: borrowMs === 0 ? "none" : `${borrowMs / unitMs}${unit}`,
    rollover: rollover ? `credit${cap ? `, up to ${cap}` : ""}` : "none",
    counts,
  };
}

/** The terms, then what takes effect at once. */
export function describeBudget({ terms, parent, alerts }: Budget): Record<string, string> {
  return {
    ...describeTerms(terms),
    parent: parent ?? "none",
    alerts: alerts.map((percent) => `${percent}%`).join(", ") || "none",
  };
}

export interface Difference {
  field: string;
  stored: string;
  given: string;
}

export function differences(stored: Record<string, string>, given: Record<string, string>): Difference[] {
  return Object.entries(given)
    .filter(([field, text]) => stored[field] !== text)
    .map(([field, text]) => ({ field, stored: stored[field] ?? "", given: text }));
}

/** As `2027-01-02 09:30`, in UTC. */
export function utcMinute(time: number | string): string {
  return new Date(time).toISOString().slice(0, 16).replace("T", " ");
}
