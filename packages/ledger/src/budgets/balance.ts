import { type Nanos, nanos, ZERO } from "@throttle/pricing";
import type { Query } from "@throttle/store";
import { type Budget, type BudgetRow, budgetFromRow } from "./budget.ts";
import { type Period, periodAt } from "./period.ts";

/** Where one budget stands in one period. */
export interface Balance extends Period {
  budget: Budget;
  /** The period's own amount, which a later change to the budget does not rewrite. */
  amount: Nanos | undefined;
  spent: Nanos;
  /** Held for calls in flight. */
  heldLive: Nanos;
  /** Held for calls that ended with their cost unknown. */
  heldUnknown: Nanos;
  calls: number;
  unknownCalls: number;
  refusedCalls: number;
  lastUsedMs: number;
  /** A period is stored with its first call. */
  stored: boolean;
}

export function heldOf({ heldLive, heldUnknown }: Balance): Nanos {
  return nanos(heldLive + heldUnknown);
}

export function leftOf(balance: Balance): Nanos | undefined {
  return balance.amount === undefined ? undefined : nanos(balance.amount - balance.spent - heldOf(balance));
}

export type BalanceRow = BudgetRow &
  (
    | { start_ms: null }
    | {
        start_ms: bigint;
        end_ms: bigint | null;
        period_amount: Nanos | null;
        spent: Nanos;
        held_live: Nanos;
        held_unknown: Nanos;
        calls: bigint;
        unknown_calls: bigint;
        refused_calls: bigint;
        last_used_ms: bigint;
      }
  );

/** Budgets, as `b`, each with its latest period that has begun. The last parameter is the time. */
export const BALANCE_COLUMNS = `b.*, start_ms, end_ms, p.amount AS period_amount, spent, held_live, held_unknown,
  calls, unknown_calls, refused_calls, last_used_ms`;
export const JOIN_LATEST_PERIOD = `LEFT JOIN periods p ON p.budget_id = b.id
  AND p.start_ms = (SELECT MAX(start_ms) FROM periods WHERE budget_id = b.id AND start_ms <= ?)`;

const READ_CHAINS = `WITH RECURSIVE chain (id) AS (
    SELECT id FROM budgets WHERE id IN (?) UNION SELECT parent_id FROM budgets JOIN chain USING (id)
  ) SELECT ${BALANCE_COLUMNS} FROM chain JOIN budgets b USING (id) ${JOIN_LATEST_PERIOD}`;

/** Budgets and their ancestors. */
export function readChains(ids: readonly string[], nowMs: number): Query {
  return { sql: READ_CHAINS, parameters: [ids, nowMs] };
}

export function balanceAt(row: BalanceRow, nowMs: number): Balance {
  const budget = budgetFromRow(row);
  if (row.start_ms !== null && (row.end_ms === null || row.end_ms > nowMs)) {
    return {
      budget,
      startMs: Number(row.start_ms),
      endMs: row.end_ms === null ? undefined : Number(row.end_ms),
      amount: row.period_amount ?? undefined,
      spent: row.spent,
      heldLive: row.held_live,
      heldUnknown: row.held_unknown,
      calls: Number(row.calls),
      unknownCalls: Number(row.unknown_calls),
      refusedCalls: Number(row.refused_calls),
      lastUsedMs: Number(row.last_used_ms),
      stored: true,
    };
  }
  const period = periodAt(budget.period, nowMs);
  return {
    budget,
    // After a change of rule, the new period starts no earlier than the old one ended.
    startMs: Math.max(period.startMs, row.start_ms === null ? 0 : Number(row.end_ms)),
    endMs: period.endMs,
    amount: budget.amount,
    spent: ZERO,
    heldLive: ZERO,
    heldUnknown: ZERO,
    calls: 0,
    unknownCalls: 0,
    refusedCalls: 0,
    lastUsedMs: row.start_ms === null ? 0 : Number(row.last_used_ms),
    stored: false,
  };
}

/** The balances that a call on `id` consumes, its own first. Empty when there is no such budget. */
export function chainOf(id: string, balances: ReadonlyMap<string, Balance>): Balance[] {
  const chain: Balance[] = [];
  for (let next = balances.get(id); next && !chain.includes(next); next = balances.get(next.budget.parent ?? "")) {
    chain.push(next);
  }
  return chain;
}

export function balancesAt(rows: readonly BalanceRow[], nowMs: number): Map<string, Balance> {
  return new Map(rows.map((row) => [row.id, balanceAt(row, nowMs)]));
}
