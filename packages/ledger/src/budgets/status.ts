import type { Store } from "@throttle/store";
import {
  BALANCE_COLUMNS,
  type Balance,
  type BalanceRow,
  balanceAt,
  balancesAt,
  chainOf,
  JOIN_LATEST_PERIOD,
  readChains,
} from "./balance.ts";

export interface BudgetStatus {
  balance: Balance;
  ancestors: Balance[];
}

const READ_STANDING = `SELECT ${BALANCE_COLUMNS} FROM budgets b ${JOIN_LATEST_PERIOD} WHERE origin <> 'run'`;
// A run's id starts with its time, so the newest are the last in the primary key.
const READ_RECENT_RUNS = `SELECT ${BALANCE_COLUMNS} FROM budgets b ${JOIN_LATEST_PERIOD}
  WHERE b.id > 'run-' AND b.id < 'run.' AND origin = 'run' ORDER BY b.id DESC LIMIT 5`;

export async function readStatus(store: Store, id: string, nowMs: number): Promise<BudgetStatus | undefined> {
  const rows = await store.query<BalanceRow>(readChains([id], nowMs));
  const [balance, ...ancestors] = chainOf(id, balancesAt(rows, nowMs));
  return balance && { balance, ancestors };
}

/** Every standing budget, the one last used first, then the last five runs and any unbudgeted calls. */
export async function readOverview(store: Store, nowMs: number): Promise<Balance[]> {
  const rows = [READ_STANDING, READ_RECENT_RUNS].map((sql) => store.query<BalanceRow>({ sql, parameters: [nowMs] }));
  const rank = ({ budget }: Balance): number => (budget.origin === "run" || budget.origin === "none" ? 1 : 0);
  return (await Promise.all(rows))
    .flat()
    .map((row) => balanceAt(row, nowMs))
    .filter((balance) => balance.budget.origin !== "none" || balance.lastUsedMs > 0)
    .sort((a, b) => rank(a) - rank(b) || b.lastUsedMs - a.lastUsedMs);
}
