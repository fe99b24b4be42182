import { type Nanos, nanos, ZERO } from "@throttle/pricing";
import type { Query, Store } from "@throttle/store";
import {
  type Billing,
  type Cost,
  controlsWithCap,
  LABELS,
  type Labels,
  type Line,
  type Posture,
  type RequestRecord,
} from "./record.ts";
import { type LineRow, lineFrom, type Nullable } from "./record-rows.ts";

export interface RecordFilter {
  /** 100 by default. */
  limit?: number;
  /** Only the requests that counted in this budget. */
  budget?: string;
  /** Only those with this run label. */
  run?: string;
  protocol?: string;
  person?: string;
  machine?: string;
  team?: string;
  lane?: string;
  ids?: readonly string[];
  /** Only those that ended with their cost unknown, and still are. */
  unresolved?: boolean;
  /** Only those older than this request, to read the next page. */
  before?: string;
}

type CallRow = LineRow &
  Record<"id" | "budget_id" | "protocol" | "model" | "controls", string> &
  Nullable<"pool" | "account" | "provider" | "publisher" | "family" | "price_revision" | "refusal" | "waived", string> &
  Nullable<(typeof LABELS)[number] | "key_id" | "person" | "machine" | "team", string> &
  Record<"hold" | "estimate", Nanos> &
  Record<"started_ms" | "streamed", bigint> & {
    worst_case: Nanos | null;
    output_cap: bigint | null;
    billing: Billing;
    posture: Posture;
  };
type OvershootRow = { request_id: string; budget_id: string; amount: Nanos };

/**
 * A budget's periods know their first and last request, which bounds the search. Its four parameters are its id.
 * PostgreSQL would turn an EXISTS into a join, and read every request before it sorted them.
 */
export const COUNTED_IN_BUDGET = `id >= (SELECT MIN(first_request) FROM periods WHERE budget_id = ?)
  AND id <= (SELECT MAX(last_request) FROM periods WHERE budget_id = ?)
  AND (own_budget = ?
    OR (SELECT 1 FROM counted_in c WHERE c.dimensions_id = calls.dimensions_id AND c.budget_id = ?) IS NOT NULL)`;
export const UNRESOLVED =
  "id IN (SELECT request_id FROM lines WHERE cost_state = 'unknown') AND cost_state = 'unknown'";

const READ_EARLIER_LINES = "SELECT * FROM lines WHERE request_id IN (?) ORDER BY request_id, line";
const READ_OVERSHOOTS = `SELECT request_id, budget_id, SUM(amount) AS amount FROM overshoots WHERE request_id IN (?)
  GROUP BY request_id, budget_id ORDER BY budget_id`;

/** Newest first. */
export async function readRecords(
  store: Store,
  { limit = 100, budget, run, protocol, person, machine, team, lane, ids, unresolved, before }: RecordFilter,
): Promise<RequestRecord[]> {
  const conditions = [
    budget !== undefined && { sql: COUNTED_IN_BUDGET, parameters: [budget, budget, budget, budget] },
    ...Object.entries({ run, protocol, person, machine, team, lane }).map(
      ([column, value]) => value !== undefined && { sql: `${column} = ?`, parameters: [value] },
    ),
    ids && { sql: "id IN (?)", parameters: [ids] },
    unresolved && { sql: UNRESOLVED, parameters: [] },
    before !== undefined && { sql: "id < ?", parameters: [before] },
  ].filter(Boolean) as Required<Omit<Query, "slow">>[];
  const where = conditions.length > 0 ? `WHERE ${conditions.map(({ sql }) => sql).join(" AND ")}` : "";
  const rows = await store.query<CallRow>({
    sql: `SELECT * FROM calls ${where} ORDER BY id DESC LIMIT ?`,
    parameters: [...conditions.flatMap(({ parameters }) => parameters), limit],
    slow: true,
  });
  const records = new Map(rows.map((row) => [row.id, recordFrom(row)]));
  const corrected = rows.filter(({ line }) => (line ?? 0n) > 1n).map(({ id }) => id);
  const [lines, overshoots] = await Promise.all([
    store.query<LineRow>({ sql: READ_EARLIER_LINES, parameters: [corrected] }),
    store.query<OvershootRow>({ sql: READ_OVERSHOOTS, parameters: [[...records.keys()]], slow: true }),
  ]);
  for (const row of lines) {
    const own = records.get(row.request_id)?.lines ?? [];
    if (Number(row.line) < (own.at(-1)?.number ?? 0)) own.splice(-1, 0, lineFrom(row));
  }
  for (const { request_id, budget_id, amount } of overshoots) {
    if (amount > 0n) records.get(request_id)?.overshoots.push({ budget: budget_id, amount });
  }
  return [...records.values()];
}

function recordFrom(row: CallRow): RequestRecord {
  const { pool, account, key_id: key, team, worst_case: worstCase } = row;
  const line = row.line === null ? undefined : lineFrom(row);
  let labels: Labels | undefined;
  for (const label of LABELS) if (row[label] !== null) labels = { ...labels, [label]: row[label] };
  return {
    id: row.id,
    budget: row.budget_id,
    posture: row.posture,
    waived: row.waived ?? undefined,
    startedMs: Number(row.started_ms),
    endedMs: line?.endedMs,
    protocol: row.protocol,
    billing: row.billing,
    provider: row.provider ?? undefined,
    publisher: row.publisher ?? undefined,
    family: row.family ?? undefined,
    model: row.model,
    servedModel: line?.servedModel,
    streamed: row.streamed === 1n,
    route: pool === null || account === null ? undefined : { pool, account },
    priceRevision: line?.repricedAt ?? row.price_revision ?? undefined,
    controls: controlsWithCap(row.controls.split(" ").filter(Boolean), Number(row.output_cap) || undefined),
    labels,
    caller:
      key === null || team === null
        ? undefined
        : { key, person: row.person ?? undefined, machine: row.machine ?? undefined, team },
    outcome: line?.outcome ?? (row.refusal === null ? "open" : "refused"),
    httpStatus: line?.httpStatus,
    hold: row.hold,
    estimate: row.estimate,
    overrun: line && worstCase !== null && row.cost > worstCase ? nanos(row.cost - worstCase) : ZERO,
    overshoots: [],
    cost: costOf(row, line),
    listValue: line?.listValue,
    unvalued: line?.unvalued,
    usage: line?.usage,
    detail: line?.detail,
    lines: line ? [line] : [],
  };
}

function costOf({ refusal, hold }: CallRow, line: Line | undefined): Cost {
  if (refusal !== null) return { state: "settled", amount: ZERO, reason: refusal };
  return line?.cost ?? { state: "unknown", reason: "in-flight", floor: ZERO, stillHeld: hold };
}
