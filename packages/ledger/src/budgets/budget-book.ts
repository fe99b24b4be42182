import type { Store } from "@throttle/store";
import { MOVE_HEAD } from "../holds/head.ts";
import { type Balance, type BalanceRow, balancesAt, readChains } from "./balance.ts";
import type { Budget } from "./budget.ts";

export type BudgetChange =
  | { kind: "created" | "unchanged"; budget: Budget }
  | {
      kind: "changed";
      budget: Budget;
      before: Budget;
      /** When the new terms start, if the running period keeps its old ones. */
      fromMs: number | undefined;
    };

const SAVE_BUDGET = `INSERT INTO budgets VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET
  parent_id = excluded.parent_id, amount = excluded.amount, recur = excluded.recur,
  timezone = excluded.timezone, anchor = excluded.anchor`;
const ADJUST_PERIOD = "UPDATE periods SET amount = ? WHERE budget_id = ? AND start_ms = ?";
const LOG_ADJUSTMENT = "INSERT INTO adjustments VALUES (?, ?, ?, ?, ?)";

/** The stored budget definitions. */
export class BudgetBook {
  constructor(
    private readonly store: Store,
    private readonly now: () => number,
  ) {}

  /** What `apply` would do. It writes nothing. */
  async compare(budgets: readonly Budget[]): Promise<BudgetChange[]> {
    const nowMs = this.now();
    const rows = await this.store.query<BalanceRow>(
      readChains(
        budgets.map(({ id }) => id),
        nowMs,
      ),
    );
    const stored = balancesAt(rows, nowMs);
    return budgets.map((budget) => changeTo(budget, stored.get(budget.id), false));
  }

  /**
   * Stores the definitions, all or none. Money already spent was governed by the old terms, so a period that has had
   * calls keeps them, unless `now` changes its amount as a logged adjustment. Nothing is ever deleted.
   */
  apply(budgets: readonly Budget[], { now = false }: { now?: boolean } = {}): Promise<BudgetChange[]> {
    return this.store.transaction(async (transaction) => {
      const nowMs = this.now();
      transaction.write(MOVE_HEAD);
      const [rows] = await transaction.read<[BalanceRow[]]>(
        readChains(
          budgets.map(({ id }) => id),
          nowMs,
        ),
      );
      const stored = balancesAt(rows, nowMs);
      return budgets.map((budget) => {
        const { id, origin, parent = null, amount = null, period } = budget;
        const definition = [id, origin, parent, amount, period.recur, period.timezone, period.anchor ?? null];
        transaction.write({ sql: SAVE_BUDGET, parameters: definition });
        const running = stored.get(id);
        if (now && running?.stored && running.amount !== budget.amount) {
          transaction.write({ sql: ADJUST_PERIOD, parameters: [amount, id, running.startMs] });
          transaction.write({
            sql: LOG_ADJUSTMENT,
            parameters: [id, running.startMs, nowMs, running.amount ?? null, amount],
          });
        }
        return changeTo(budget, running, now);
      });
    });
  }
}

function changeTo(budget: Budget, running: Balance | undefined, now: boolean): BudgetChange {
  if (running === undefined) return { kind: "created", budget };
  const before = now ? { ...running.budget, amount: running.amount } : running.budget;
  const sameRule = (["recur", "timezone", "anchor"] as const).every((key) => before.period[key] === budget.period[key]);
  const sameAmount = before.amount === budget.amount && running.budget.amount === budget.amount;
  if (sameRule && sameAmount && before.parent === budget.parent) return { kind: "unchanged", budget };
  const deferred = running.stored && (!sameRule || (!now && running.amount !== budget.amount));
  return { kind: "changed", budget, before, fromMs: deferred ? running.endMs : undefined };
}
