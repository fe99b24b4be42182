import type { Nanos } from "@throttle/pricing";
import type { Store } from "@throttle/store";
import { SESSION_BILL } from "../agentcore/session.ts";
import { readTimelines, savePeriods, type TimelineRow, timelinesFrom } from "../budgets/budget-rows.ts";
import { MOVE_HEAD } from "../holds/head.ts";

const LIVE = "refusal IS NULL AND line IS NULL";
const UNKNOWN = "cost_state = 'unknown'";
const KNOWN = "cost_state <> 'unknown'";

/** Each sum of a period: its column, the calls that it covers and what each adds. It shares no code with the sums that it checks. */
const SUMS = {
  spent: ["spent", KNOWN, "cost"],
  heldLive: ["held_live", LIVE, "hold"],
  expectedLive: ["expected_live", LIVE, "estimate"],
  heldUnknown: ["held_unknown", UNKNOWN, "still_held"],
  expectedUnknown: [
    "expected_unknown",
    UNKNOWN,
    "CASE WHEN estimate < cost THEN cost WHEN estimate < still_held THEN estimate ELSE still_held END",
  ],
  listValue: ["list_value", "list_value IS NOT NULL", "list_value"],
  calls: ["calls", `refusal IS NULL AND protocol <> '${SESSION_BILL}'`, "1"],
  unknownCalls: ["unknown_calls", UNKNOWN, "1"],
  unvaluedCalls: ["unvalued_calls", "unvalued IS NOT NULL", "1"],
  refusedCalls: ["refused_calls", "refusal IS NOT NULL", "1"],
  overrunCalls: ["overrun_calls", `${KNOWN} AND cost > worst_case`, "1"],
} as const;

type Sum = keyof typeof SUMS;
const each = (write: (sum: (typeof SUMS)[Sum]) => string): string[] => Object.values(SUMS).map(write);

// One statement sees one moment, so gateways can go on writing while it runs.
const READ_DRIFT = `WITH by_kind AS (
    SELECT dimensions_id, own_budget, own_start_ms, ${each(([column, when, value]) => `SUM(CASE WHEN ${when} THEN ${value} ELSE 0 END) AS ${column}`)}
    FROM calls GROUP BY dimensions_id, own_budget, own_start_ms
  ), counted AS (
    SELECT budget_id, start_ms, ${each(([column]) => column)} FROM by_kind JOIN counted_in USING (dimensions_id)
    UNION ALL SELECT own_budget, own_start_ms, ${each(([column]) => column)} FROM by_kind WHERE own_budget IS NOT NULL
  ), proven AS (
    SELECT budget_id, start_ms, ${each(([column]) => `SUM(${column}) AS ${column}`)}
    FROM counted GROUP BY budget_id, start_ms
  ) SELECT p.*, ${each(([column]) => `COALESCE(proven.${column}, 0) AS proven_${column}`)}
  FROM periods p LEFT JOIN proven USING (budget_id, start_ms)
  WHERE ${each(([column]) => `p.${column} <> COALESCE(proven.${column}, 0)`).join(" OR ")}`;

/** A period's sum that its requests and lines do not add up to. */
export interface Drift {
  budget: string;
  startMs: number;
  sum: Sum;
  stored: bigint;
  proven: bigint;
}

type DriftRow = { budget_id: string } & Record<string, bigint>;

export async function findDrift(store: Store): Promise<Drift[]> {
  return driftFrom(await store.query<DriftRow>({ sql: READ_DRIFT, slow: true }));
}

/** Adds up again under the write lock, which holds up every gateway until it is done. */
export function repairDrift(store: Store): Promise<Drift[]> {
  return store.transaction(async ({ read, write }) => {
    const drift = driftFrom((await read<[DriftRow[]]>({ sql: READ_DRIFT, slow: true }))[0]);
    const [rows] = await read<[TimelineRow[]]>(
      readTimelines(
        drift.map(({ budget }) => budget),
        0,
      ),
    );
    const timelines = timelinesFrom(rows);
    write(MOVE_HEAD);
    for (const { budget, startMs, sum, proven } of drift) {
      const timeline = timelines.get(budget);
      const balance = timeline?.startingAt(startMs);
      if (timeline === undefined || balance === undefined) continue;
      Object.assign(balance, { [sum]: typeof balance[sum] === "number" ? Number(proven) : (proven as Nanos) });
      write(savePeriods([balance, ...timeline.restate(balance)]));
    }
    return drift;
  });
}

function driftFrom(rows: readonly DriftRow[]): Drift[] {
  return rows.flatMap((row) =>
    Object.entries(SUMS)
      .map(([sum, [column]]) => ({
        budget: row.budget_id,
        startMs: Number(row.start_ms),
        sum: sum as Sum,
        stored: row[column] ?? 0n,
        proven: row[`proven_${column}`] ?? 0n,
      }))
      .filter(({ stored, proven }) => stored !== proven),
  );
}
