import type { Nanos } from "@throttle/pricing";
import type { Store } from "@throttle/store";
import { SESSION_BILL } from "../agentcore/session.ts";
import { firstIdAt } from "../sortable-id.ts";

export interface UsageFilter {
  team: string;
  /** The calls that started from here, and before `toMs`. */
  fromMs: number;
  toMs: number;
  person?: string;
  /** Only the calls of this machine's own keys, and none that a person made from it. */
  machine?: string;
}

/** What one person used from any machine, or one machine with no person. */
export interface CallerUsage {
  person: string | undefined;
  machine: string | undefined;
  /** Those that were admitted, the ones in flight and unknown included. */
  calls: number;
  refusedCalls: number;
  settled: Nanos;
  estimated: Nanos;
  callsInFlight: number;
  /** For the calls in flight. */
  held: Nanos;
  /** Calls that ended with their cost unknown, and what stays held for them. */
  unknownCalls: number;
  unknownHeld: Nanos;
}

const sum = (when: string, value = "1"): string => `SUM(CASE WHEN ${when} THEN ${value} ELSE 0 END)`;
const LIVE = "refusal IS NULL AND line IS NULL";

const READ = `SELECT person, CASE WHEN person IS NULL THEN machine END AS own_machine,
    ${sum(`refusal IS NULL AND protocol <> '${SESSION_BILL}'`)} AS calls, ${sum("refusal IS NOT NULL")} AS refused,
    ${sum("cost_state = 'settled'", "cost")} AS settled, ${sum("cost_state = 'estimated'", "cost")} AS estimated,
    ${sum(LIVE)} AS live, ${sum(LIVE, "hold")} AS held,
    ${sum("cost_state = 'unknown'")} AS unknown_calls, ${sum("cost_state = 'unknown'", "still_held")} AS unknown_held
  FROM calls WHERE id >= ? AND started_ms >= ? AND started_ms < ? AND team = ?`;

type UsageRow = Record<"person" | "own_machine", string | null> &
  Record<"calls" | "refused" | "live" | "unknown_calls", bigint> &
  Record<"settled" | "estimated" | "held" | "unknown_held", Nanos>;

/** The largest known cost first. */
export async function readUsageByCaller(
  store: Store,
  { team, fromMs, toMs, person, machine }: UsageFilter,
): Promise<CallerUsage[]> {
  const ofPerson = person === undefined ? "" : " AND person = ?";
  const ofMachine = machine === undefined ? "" : " AND person IS NULL AND machine = ?";
  const rows = await store.query<UsageRow>({
    sql: `${READ}${ofPerson}${ofMachine} GROUP BY 1, 2 ORDER BY ${sum("cost_state <> 'unknown'", "cost")} DESC, MIN(id)`,
    parameters: [
      `req_${firstIdAt(fromMs)}`,
      fromMs,
      toMs,
      team,
      ...[person, machine].filter((name) => name !== undefined),
    ],
    slow: true,
  });
  return rows.map((row) => ({
    person: row.person ?? undefined,
    machine: row.own_machine ?? undefined,
    calls: Number(row.calls),
    refusedCalls: Number(row.refused),
    settled: row.settled,
    estimated: row.estimated,
    callsInFlight: Number(row.live),
    held: row.held,
    unknownCalls: Number(row.unknown_calls),
    unknownHeld: row.unknown_held,
  }));
}
