import type { Nanos } from "@throttle/pricing";
import type { Transaction, Value } from "@throttle/store";
import { type Balance, type BalanceRow, balancesAt, chainOf, READ_CHAIN } from "../budgets/balance.ts";
import type { Ending } from "../records/record.ts";
import { END_REQUEST, endingRow, INSERT_REQUEST, openingRow } from "../records/record-rows.ts";
import type { Admission, HoldRequest } from "./hold.ts";
import { judge } from "./judge.ts";
import { PeriodSums, periodsText } from "./period-sums.ts";

export interface PendingHold {
  id: string;
  startedMs: number;
  waitUntilMs: number;
  request: HoldRequest;
}

export interface PendingEnding {
  id: string;
  endedMs: number;
  ending: Ending;
}

export interface Batch {
  owner: string;
  nowMs: number;
  holds: readonly PendingHold[];
  endings: readonly PendingEnding[];
}

const MAX_WAITING = 1_024;

interface UnresolvedRow {
  id: string;
  periods: string;
  open: bigint;
  still_held: Nanos;
}

/** A call whose cost is known never changes again, so settling twice charges once. */
const READ_UNRESOLVED = `SELECT id, periods, outcome = 'open' AS open, still_held FROM requests
  WHERE id = ? AND cost_state = 'unknown'`;

/**
 * Ends calls and admits others in one transaction, against balances read under its lock.
 * Gives an admission for each hold, or undefined for one that has to wait.
 */
export async function commitBatch(transaction: Transaction, batch: Batch): Promise<(Admission | undefined)[]> {
  const budgets = [...new Set(batch.holds.map(({ request }) => request.budget))];
  const [balanceRows, unresolved] = await transaction.read<[BalanceRow[], UnresolvedRow[]]>(
    { sql: READ_CHAIN, runs: budgets.map((id) => [id, batch.nowMs]) },
    { sql: READ_UNRESOLVED, runs: batch.endings.map(({ id }) => [id]) },
  );
  const balances = balancesAt(balanceRows, batch.nowMs);
  const sums = new PeriodSums(balances);
  // Endings go first, so that the room they give back is there for this batch's holds.
  transaction.write({ sql: END_REQUEST, runs: endCalls(batch.endings, unresolved, sums) });
  const { admissions, rows } = admitCalls(batch, balances, sums);
  transaction.write({ sql: INSERT_REQUEST, runs: rows });
  for (const statement of sums.statements(batch.nowMs)) transaction.write(statement);
  return admissions;
}

function endCalls(endings: readonly PendingEnding[], rows: readonly UnresolvedRow[], sums: PeriodSums): Value[][] {
  const unresolved = new Map(rows.map((row) => [row.id, row]));
  const updates: Value[][] = [];
  for (const { id, endedMs, ending } of endings) {
    const before = unresolved.get(id);
    if (before === undefined || (ending.outcome === "abandoned" && !before.open)) continue;
    const { cost } = ending;
    sums.add(
      before.periods,
      before.open ? { heldLive: -before.still_held } : { heldUnknown: -before.still_held, unknownCalls: -1 },
    );
    if (cost.state === "unknown") {
      sums.add(before.periods, { heldUnknown: cost.stillHeld, unknownCalls: 1 });
      unresolved.set(id, { ...before, open: 0n, still_held: cost.stillHeld });
    } else {
      sums.add(before.periods, { spent: cost.amount });
      unresolved.delete(id);
    }
    updates.push(endingRow(id, endedMs, ending));
  }
  return updates;
}

function admitCalls(
  { holds, nowMs, owner }: Batch,
  balances: ReadonlyMap<string, Balance>,
  sums: PeriodSums,
): { admissions: (Admission | undefined)[]; rows: Value[][] } {
  const rows: Value[][] = [];
  const queuedFor = new Set<Balance>();
  const chains = new Map<string, { chain: Balance[]; text: string }>();
  for (const { request } of holds) {
    if (chains.has(request.budget)) continue;
    const chain = chainOf(request.budget, balances);
    chains.set(request.budget, { chain, text: periodsText(chain) });
  }
  let waiting = 0;
  const admissions = holds.map(({ id, startedMs, waitUntilMs, request }): Admission | undefined => {
    const { chain = [], text = "" } = chains.get(request.budget) ?? {};
    const verdict = judge(request, chain, { nowMs, queuedFor, canWait: nowMs < waitUntilMs && waiting < MAX_WAITING });
    if (verdict.kind === "wait") {
      queuedFor.add(verdict.balance);
      waiting++;
      return undefined;
    }
    // A call that named somebody else's budget, or came before the first period, must leave no mark on it.
    const periods = verdict.kind === "unknown-budget" || verdict.kind === "budget-not-started" ? "" : text;
    const row = { id, startedMs, owner, budget: request.budget, periods, call: request.call };
    if (verdict.kind !== "admit") {
      if (periods !== "") sums.add(periods, { refusedCalls: 1 });
      rows.push(openingRow(row, { kind: "refuse", cause: verdict.kind }));
      return { id, ...verdict };
    }
    sums.add(periods, { heldLive: verdict.hold, calls: 1 });
    rows.push(openingRow(row, verdict));
    return { id, kind: "admitted", hold: verdict.hold, outputCap: verdict.outputCap };
  });
  return { admissions, rows };
}
