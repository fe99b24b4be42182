import { type Nanos, nanos, ZERO } from "@throttle/pricing";
import type { Table, Value } from "@throttle/store";
import { UNBUDGETED } from "../budgets/budget.ts";
import { type CallFacts, type Cost, controlsWithCap, type Ending, type Outcome, type RequestRecord } from "./record.ts";

export const REQUESTS: Table = {
  name: "requests",
  columns: {
    id: "text",
    started_ms: "integer",
    dimensions_id: "text",
    hold: "integer",
    output_cap: "integer",
    session: "text",
    run: "text",
    tags: "text",
  },
  onConflict: "DO NOTHING",
};

export function addRequest(
  rows: Value[],
  id: string,
  startedMs: number,
  dimensions: string,
  { labels }: CallFacts,
  hold: Nanos,
  outputCap: number | undefined,
): void {
  rows.push(id, startedMs, dimensions, hold, outputCap ?? null);
  rows.push(labels?.session ?? null, labels?.run ?? null, labels?.tags ?? null);
}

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
    reason: "text",
    input_uncached: "integer",
    cache_read: "integer",
    cache_write_5m: "integer",
    cache_write_1h: "integer",
    output: "integer",
    reasoning: "integer",
  },
};

export function addLine(rows: Value[], id: string, line: number, endedMs: number, ending: Ending): void {
  const { outcome, httpStatus, servedModel, cost, usage } = ending;
  rows.push(
    id,
    line,
    endedMs,
    outcome,
    httpStatus ?? null,
    servedModel ?? null,
    cost.state,
    cost.state === "unknown" ? cost.floor : cost.amount,
    cost.state === "unknown" ? cost.stillHeld : 0,
    cost.reason ?? null,
    usage?.inputUncached ?? null,
    usage?.cacheRead ?? null,
    usage?.cacheWrite5m ?? null,
    usage?.cacheWrite1h ?? null,
    usage?.output ?? null,
    usage?.reasoning ?? null,
  );
}

type Nullable<Key extends string, Type> = Record<Key, Type | null>;

export type RequestRow = Record<"id" | "budget_id" | "protocol" | "model" | "controls", string> &
  Nullable<"pool" | "account" | "billing" | "served_model" | "price_revision" | "refusal" | "reason", string> &
  Nullable<"session" | "run" | "lane" | "tags", string> &
  Nullable<"ended_ms" | "http_status" | "output_cap", bigint> &
  Nullable<"input_uncached" | "cache_read" | "cache_write_5m" | "cache_write_1h" | "output" | "reasoning", bigint> &
  Record<"hold" | "still_held" | "cost", Nanos> & {
    started_ms: bigint;
    streamed: bigint;
    outcome: Outcome | null;
    cost_state: Cost["state"];
  };

export function recordFromRow(row: RequestRow): RequestRecord {
  const { pool, account, billing, session, run, lane, tags } = row;
  const labels = Object.entries({ session, run, lane, tags }).filter(([, value]) => value !== null);
  return {
    id: row.id,
    budget: row.budget_id,
    startedMs: Number(row.started_ms),
    endedMs: row.ended_ms === null ? undefined : Number(row.ended_ms),
    protocol: row.protocol,
    model: row.model,
    servedModel: row.served_model ?? undefined,
    streamed: row.streamed === 1n,
    route: pool === null || account === null || billing === null ? undefined : { pool, account, billing },
    priceRevision: row.price_revision ?? undefined,
    controls: controlsWithCap(row.controls.split(" ").filter(Boolean), Number(row.output_cap) || undefined),
    labels: labels.length > 0 ? Object.fromEntries(labels) : undefined,
    outcome: row.outcome ?? (row.refusal === null ? "open" : "refused"),
    httpStatus: row.http_status === null ? undefined : Number(row.http_status),
    hold: row.hold,
    overrun: row.cost > row.hold && row.budget_id !== UNBUDGETED ? nanos(row.cost - row.hold) : ZERO,
    cost: costFromRow(row),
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
          },
  };
}

function costFromRow(row: RequestRow): Cost {
  if (row.refusal !== null) return { state: "settled", amount: ZERO, reason: row.refusal };
  if (row.outcome === null) return { state: "unknown", reason: "in-flight", floor: ZERO, stillHeld: row.hold };
  return row.cost_state === "unknown"
    ? { state: "unknown", reason: row.reason ?? "", floor: row.cost, stillHeld: row.still_held }
    : { state: row.cost_state, amount: row.cost, reason: row.reason ?? undefined };
}
