import type { Store } from "@throttle/store";
import type { Balance } from "./balance.ts";
import { CEILING } from "./budget.ts";
import { loadTimelines, termsFromText } from "./budget-rows.ts";
import { type Difference, describeTerms, differences } from "./describe.ts";
import { type Forecast, forecastOf } from "./forecast.ts";
import { type Pace, paceOf } from "./pacing.ts";
import { chainOf } from "./timeline.ts";

export interface Adjustment {
  atMs: number;
  differences: Difference[];
}

export interface BudgetStatus {
  nowMs: number;
  balance: Balance;
  pace: Pace | undefined;
  forecast: Forecast | undefined;
  /** Changes made to this period while it ran, oldest first. */
  adjustments: Adjustment[];
  ancestors: Balance[];
  /** Today's metered spend. Its amount is undefined while no ceiling is set. */
  ceiling: Balance;
}

const READ_ADJUSTMENTS = "SELECT * FROM adjustments WHERE budget_id = ? AND start_ms = ? ORDER BY revision";
const READ_STANDING = "SELECT id FROM budgets WHERE origin IN ('defined', 'proxy', 'team', 'none')";
// A run's id starts with its time.
const READ_RECENT_RUNS = "SELECT id FROM budgets WHERE origin = 'run' ORDER BY id DESC LIMIT 5";

type AdjustmentRow = { at_ms: bigint; old_terms: string; new_terms: string };

export async function readStatus(store: Store, id: string, nowMs: number): Promise<BudgetStatus | undefined> {
  const timelines = await loadTimelines(store, [id, CEILING], nowMs);
  const [balance, ...ancestors] = chainOf(id, timelines).map((timeline) => timeline.at(nowMs));
  const ceiling = timelines.get(CEILING)?.at(nowMs);
  if (balance === undefined || ceiling === undefined) return undefined;
  const rows = await store.query<AdjustmentRow>({ sql: READ_ADJUSTMENTS, parameters: [id, balance.startMs] });
  const adjustments = rows.map((row) => ({
    atMs: Number(row.at_ms),
    differences: differences(describeTerms(termsFromText(row.old_terms)), describeTerms(termsFromText(row.new_terms))),
  }));
  return {
    nowMs,
    balance,
    pace: paceOf(balance, nowMs),
    forecast: forecastOf(balance, nowMs),
    adjustments,
    ancestors,
    ceiling,
  };
}

/** Every standing budget, the one last used first, then the last five runs and any unbudgeted calls. No person's or key's. */
export async function readOverview(store: Store, nowMs: number): Promise<Balance[]> {
  const listed = await Promise.all(
    [READ_STANDING, READ_RECENT_RUNS].map((sql) => store.query<{ id: string }>({ sql })),
  );
  const ids = listed.flat().map(({ id }) => id);
  const timelines = [...(await loadTimelines(store, ids, nowMs)).values()];
  return timelines
    .map((timeline) => ({
      lastUsedMs: timeline.balances.at(-1)?.lastUsedMs ?? 0,
      rank: timeline.budget.origin === "run" || timeline.budget.origin === "none" ? 1 : 0,
      balance: timeline.at(nowMs),
    }))
    .filter(({ balance, lastUsedMs }) => balance.budget.origin !== "none" || lastUsedMs > 0)
    .sort(
      (a, b) => a.rank - b.rank || b.lastUsedMs - a.lastUsedMs || (a.balance.budget.id < b.balance.budget.id ? -1 : 1),
    )
    .map(({ balance }) => balance);
}
