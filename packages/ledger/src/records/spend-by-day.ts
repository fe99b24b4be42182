import type { Nanos } from "@throttle/pricing";
import type { Store } from "@throttle/store";
import { BILLED_WITH_SESSION } from "../agentcore/session.ts";
import { firstIdAt } from "../sortable-id.ts";
import { DAY_MS, dayOf } from "../utc-day.ts";

export interface LedgerDay {
  /** As 2027-01-02, in UTC. */
  day: string;
  provider: string | undefined;
  model: string;
  servedModel: string | undefined;
  /** Settled plus estimated. */
  known: Nanos;
  /** The unknown ones included. */
  calls: number;
  /** In flight, or ended with their cost unknown. */
  unknownCalls: number;
  unknownHeld: Nanos;
}

const READ = `SELECT started_ms / ${DAY_MS} AS day, provider, model, served_model, COUNT(*) AS calls,
    SUM(CASE WHEN cost_state <> 'unknown' THEN cost ELSE 0 END) AS known,
    SUM(CASE WHEN cost_state <> 'unknown' THEN 0 ELSE 1 END) AS unknown_calls,
    SUM(CASE WHEN cost_state <> 'unknown' THEN 0 ELSE COALESCE(still_held, hold) END) AS unknown_held
  FROM calls WHERE id >= ? AND started_ms >= ? AND started_ms < ? AND billing = 'metered' AND refusal IS NULL
    AND COALESCE(outcome, '') <> 'not-run' AND COALESCE(reason, '') NOT LIKE '${BILLED_WITH_SESSION}%'
  GROUP BY 1, 2, 3, 4 ORDER BY 1, 3`;

type DayRow = Record<"day" | "calls" | "unknown_calls", bigint> &
  Record<"known" | "unknown_held", Nanos> & { provider: string | null; model: string; served_model: string | null };

/** The metered calls that started in a range, which is what a provider's bill covers. A session's bill stands for its calls. */
export async function readSpendByDay(store: Store, fromMs: number, toMs: number): Promise<LedgerDay[]> {
  const rows = await store.query<DayRow>({
    sql: READ,
    parameters: [`req_${firstIdAt(fromMs)}`, fromMs, toMs],
    slow: true,
  });
  return rows.map((row) => ({
    day: dayOf(Number(row.day) * DAY_MS),
    provider: row.provider ?? undefined,
    model: row.model,
    servedModel: row.served_model ?? undefined,
    known: row.known,
    calls: Number(row.calls),
    unknownCalls: Number(row.unknown_calls),
    unknownHeld: row.unknown_held,
  }));
}
