import { EXTRA_COUNTS, type ExtraCounts, type Nanos } from "@throttle/pricing";
import type { Table, Value } from "@throttle/store";
import type { Cost, Detail, Line } from "./record.ts";

export const REQUESTS: Table = {
  name: "requests",
  columns: {
    id: "text",
    started_ms: "integer",
    dimensions_id: "text",
    worst_case: "integer",
    estimate: "integer",
    output_cap: "integer",
    session: "text",
    run: "text",
    tags: "text",
  },
  // A refusal is written again when its acknowledgement was lost.
  onConflict: "DO NOTHING",
};

/** Who called, and the period of their own budget, are in the request's row, since in `dimensions` each person would cost a row. */
export const KEYED_REQUESTS: Table = {
  ...REQUESTS,
  columns: {
    ...REQUESTS.columns,
    key_id: "text",
    person: "text",
    machine: "text",
    team: "text",
    own_budget: "text",
    own_start_ms: "integer",
  },
};

export const LINES: Table = {
  name: "lines",
  columns: {
    request_id: "text",
    line: "integer",
    ended_ms: "integer",
    outcome: "text",
    http_status: "integer",
    served_model: "text",
    cost_state: "text",
    cost: "integer",
    still_held: "integer",
    list_value: "integer",
    unvalued: "integer",
    reason: "text",
    repriced_at: "text",
    input_uncached: "integer",
    cache_read: "integer",
    cache_write_5m: "integer",
    cache_write_1h: "integer",
    output: "integer",
    reasoning: "integer",
    detail: "text",
  },
};

export const OVERSHOOTS: Table = {
  name: "overshoots",
  columns: { request_id: "text", line: "integer", budget_id: "text", amount: "integer" },
};

export function addLine(rows: Value[], id: string, line: Line): void {
  const { cost, usage } = line;
  rows.push(
    id,
    line.number,
    line.endedMs,
    line.outcome,
    line.httpStatus ?? null,
    line.servedModel ?? null,
    cost.state,
    cost.state === "unknown" ? cost.floor : cost.amount,
    cost.state === "unknown" ? cost.stillHeld : null,
    line.listValue ?? null,
    line.unvalued ? 1 : null,
    cost.reason ?? null,
    line.repricedAt ?? null,
    usage?.inputUncached ?? null,
    usage?.cacheRead ?? null,
    usage?.cacheWrite5m ?? null,
    usage?.cacheWrite1h ?? null,
    usage?.output ?? null,
    usage?.reasoning ?? null,
    detailText(line),
  );
}

type StoredDetail = Detail & { counts?: ExtraCounts };

function detailText({ usage, detail }: Line): string | null {
  let counts: ExtraCounts | undefined;
  if (usage) for (const name of EXTRA_COUNTS) if (usage[name]) counts = { ...counts, [name]: usage[name] };
  if (counts === undefined && detail === undefined) return null;
  return JSON.stringify({ ...detail, counts }, (_, value) => (typeof value === "bigint" ? String(value) : value));
}

function detailFrom(text: string | null): StoredDetail {
  return text === null ? {} : JSON.parse(text, (key, value) => (key === "amount" ? BigInt(value) : value));
}

export type Nullable<Key extends string, Type> = Record<Key, Type | null>;

/** `line` is null where a join found none. */
export type LineRow = Nullable<"served_model" | "reason" | "repriced_at" | "detail", string> &
  Nullable<"line" | "ended_ms" | "http_status" | "unvalued" | "output" | "reasoning", bigint> &
  Nullable<"input_uncached" | "cache_read" | "cache_write_5m" | "cache_write_1h", bigint> & {
    request_id: string;
    outcome: Line["outcome"];
    cost_state: Cost["state"];
    cost: Nanos;
    still_held: Nanos;
    list_value: Nanos | null;
  };

export function lineFrom(row: LineRow): Line {
  const { counts, ...detail } = detailFrom(row.detail);
  return {
    number: Number(row.line),
    endedMs: Number(row.ended_ms),
    outcome: row.outcome,
    cost:
      row.cost_state === "unknown"
        ? { state: "unknown", reason: row.reason ?? "", floor: row.cost, stillHeld: row.still_held }
        : { state: row.cost_state, amount: row.cost, reason: row.reason ?? undefined },
    usage:
      row.output === null
        ? undefined
        : {
            inputUncached: Number(row.input_uncached),
            cacheRead: Number(row.cache_read),
            cacheWrite5m: Number(row.cache_write_5m),
            cacheWrite1h: Number(row.cache_write_1h),
            output: Number(row.output),
            reasoning: Number(row.reasoning),
            ...counts,
          },
    detail: Object.keys(detail).length > 0 ? detail : undefined,
    servedModel: row.served_model ?? undefined,
    httpStatus: row.http_status === null ? undefined : Number(row.http_status),
    listValue: row.list_value ?? undefined,
    unvalued: row.unvalued === null ? undefined : true,
    repricedAt: row.repriced_at ?? undefined,
  };
}
