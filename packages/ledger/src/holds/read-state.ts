import type { Nanos } from "@throttle/pricing";
import type { Query, Transaction } from "@throttle/store";
import { readTimelines, type TimelineRow, timelinesFrom } from "../budgets/budget-rows.ts";
import type { Timelines } from "../budgets/timeline.ts";
import { LedgerError } from "../ledger-error.ts";
import { type LineRow, lineFrom } from "../records/record-rows.ts";
import { FORMAT } from "../schema.ts";
import type { HeldCall, PeriodKey } from "./batch.ts";
import { READ_HEAD } from "./head.ts";

const READ_CALLS = `SELECT calls.*, c.budget_id AS counted_budget, c.start_ms FROM calls
  LEFT JOIN counted_in c ON c.dimensions_id = calls.dimensions_id WHERE id IN (?) AND refusal IS NULL`;

type CallRow = LineRow & {
  id: string;
  billing: string;
  worst_case: Nanos | null;
  estimate: Nanos;
  counted_budget: string | null;
  start_ms: bigint;
  own_budget: string | null;
  own_start_ms: bigint;
};

export interface Wanted {
  budgets: readonly string[];
  /** The calls to read, which are added to `calls`. */
  unread: readonly string[];
  calls: Map<string, HeldCall>;
  nowMs: number;
  /** Queries to send in the same round trip. */
  more?: readonly Query[];
}

/** Reads, under the lock, the head and every period that a batch can touch. */
export async function readState(
  { read }: Transaction,
  { budgets, unread, calls, nowMs, more = [] }: Wanted,
): Promise<{ version: bigint; timelines: Timelines; more: unknown[][] }> {
  const [[head], rows, ...rest] = await read<[{ version: bigint; format: bigint }[], TimelineRow[], ...unknown[][]]>(
    READ_HEAD,
    readTimelines(budgets, nowMs),
    ...more,
    ...(unread.length > 0 ? [{ sql: READ_CALLS, parameters: [unread] }] : []),
  );
  if (head && head.format > FORMAT) {
    throw new LedgerError(
      `The ledger is now in format ${head.format}, and this Throttle writes ${FORMAT}. Upgrade Throttle.`,
    );
  }
  const periods = new Map<string, PeriodKey[]>();
  for (const row of (rest[more.length] ?? []) as CallRow[]) {
    const own =
      periods.get(row.id) ??
      (row.own_budget === null ? [] : [{ budget: row.own_budget, startMs: Number(row.own_start_ms) }]);
    periods.set(row.id, own);
    if (row.counted_budget !== null) own.push({ budget: row.counted_budget, startMs: Number(row.start_ms) });
    const { id, worst_case, estimate, billing } = row;
    const line = row.line === null ? undefined : lineFrom(row);
    calls.set(id, {
      id,
      periods: own,
      worstCase: worst_case ?? undefined,
      estimate,
      flatRate: billing === "subscription",
      line,
    });
  }
  const timelines = timelinesFrom(rows);
  const missing = missingPeriods(calls, timelines);
  if (missing.length > 0) {
    const sinceMs = missing.reduce((earliest, { startMs }) => Math.min(earliest, startMs), nowMs);
    const [earlier] = await read<[TimelineRow[]]>(
      readTimelines([...new Set(missing.map(({ budget }) => budget))], sinceMs),
    );
    for (const [id, timeline] of timelinesFrom(earlier)) {
      if (timeline.balances.length >= (timelines.get(id)?.balances.length ?? 0)) timelines.set(id, timeline);
    }
  }
  return { version: head?.version ?? 0n, timelines, more: rest.slice(0, more.length) };
}

export function missingPeriods(calls: ReadonlyMap<string, HeldCall>, timelines: Timelines): PeriodKey[] {
  const missing: PeriodKey[] = [];
  let checked: readonly PeriodKey[] | undefined;
  for (const { periods } of calls.values()) {
    if (periods !== checked)
      missing.push(...periods.filter(({ budget, startMs }) => !timelines.get(budget)?.startingAt(startMs)));
    checked = periods;
  }
  return missing;
}
