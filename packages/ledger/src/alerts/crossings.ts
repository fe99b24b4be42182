import type { Table, Value } from "@throttle/store";
import { allocationOf, type Balance, heldForUnknown, heldOf } from "../budgets/balance.ts";
import { sortableId } from "../sortable-id.ts";

export const ALERTS: Table = {
  name: "alerts",
  columns: {
    id: "text",
    at_ms: "integer",
    budget_id: "text",
    end_ms: "integer",
    percent: "integer",
    spent: "integer",
    held: "integer",
    allocation: "integer",
    due_ms: "integer",
  },
};

/** A hard budget refuses calls a little short of its whole amount, and that is its 100%. */
const AS_GOOD_AS_SPENT = 90;

/** Spent, with what stays held for unknown calls, as a whole percentage of the allocation. */
export function percentUsed(balance: Balance, refusing: boolean): number {
  const allocation = allocationOf(balance);
  if (!allocation) return 0;
  const percent = Number(((balance.spent + heldForUnknown(balance)) * 100n) / allocation);
  return refusing && percent >= AS_GOOD_AS_SPENT ? Math.max(100, percent) : percent;
}

/** Adds an alert for each threshold that the period has newly passed. It commits with the charge that passed it. */
export function addCrossings(rows: Value[], balance: Balance, refusing: boolean, nowMs: number): void {
  const { budget, endMs = null, spent } = balance;
  const used = percentUsed(balance, refusing);
  for (const percent of budget.alerts) {
    if (percent <= balance.alertedPercent || percent > used) continue;
    balance.alertedPercent = percent;
    rows.push(
      `alert_${sortableId(nowMs)}`,
      nowMs,
      budget.id,
      endMs,
      percent,
      spent,
      heldOf(balance),
      allocationOf(balance) ?? 0,
      nowMs,
    );
  }
}
