import { type Nanos, nanos, ZERO } from "@throttle/pricing";
import type { Value } from "@throttle/store";
import { UNBUDGETED } from "../budgets/budget.ts";
import { type CallFacts, type Cost, controlsWithCap, type Ending, type Outcome, type RequestRecord } from "./record.ts";

export const INSERT_REQUEST = `INSERT INTO requests (id, started_ms, owner, budget_id, periods, protocol, pool, account,
  billing, model, streamed, price_revision, controls, labels, outcome, hold, still_held, cost_state, reason, cost)
  VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0) ON CONFLICT (id) DO NOTHING`;

export interface NewRequest {
  id: string;
  startedMs: number;
  owner: string;
  budget: string;
  /** The periods that it counts in, as `periodsText` writes them. */
  periods: string;
  call: CallFacts;
}

/** How a request starts: held, or turned away for a cause. */
export type Opening = { kind: "admit"; hold: Nanos; outputCap?: number } | { kind: "refuse"; cause: string };

export function openingRow({ id, startedMs, owner, budget, periods, call }: NewRequest, opening: Opening): Value[] {
  const held = opening.kind === "admit";
  const hold = held ? opening.hold : ZERO;
  return [
    id,
    startedMs,
    owner,
    budget,
    periods,
    call.protocol,
    call.route?.pool ?? null,
    call.route?.account ?? null,
    call.route?.billing ?? null,
    call.model,
    call.streamed ? 1 : 0,
    call.priceRevision ?? null,
    held ? controlsWithCap(call.controls, opening.outputCap).join(" ") : "",
    call.labels ? JSON.stringify(call.labels) : null,
    held ? "open" : "refused",
    hold,
    hold,
    held ? "unknown" : "settled",
    held ? "in-flight" : opening.cause,
  ];
}

export const END_REQUEST = `UPDATE requests SET ended_ms = ?, outcome = ?, http_status = ?, served_model = ?,
  cost_state = ?, cost = ?, still_held = ?, reason = ?, input_uncached = ?, cache_read = ?, cache_write_5m = ?,
  cache_write_1h = ?, output = ?, reasoning = ? WHERE id = ?`;

export function endingRow(
  id: string,
  endedMs: number,
  { outcome, httpStatus, servedModel, cost, usage }: Ending,
): Value[] {
  return [
    endedMs,
    outcome,
    httpStatus ?? null,
    servedModel ?? null,
    cost.state,
    cost.state === "unknown" ? cost.floor : cost.amount,
    cost.state === "unknown" ? cost.stillHeld : 0n,
    cost.reason ?? null,
    usage?.inputUncached ?? null,
    usage?.cacheRead ?? null,
    usage?.cacheWrite5m ?? null,
    usage?.cacheWrite1h ?? null,
    usage?.output ?? null,
    usage?.reasoning ?? null,
    id,
  ];
}

type Nullable<Key extends string, Type> = Record<Key, Type | null>;

export type RequestRow = Record<"id" | "budget_id" | "protocol" | "model" | "controls", string> &
  Nullable<"pool" | "account" | "billing" | "served_model" | "price_revision" | "labels" | "reason", string> &
  Nullable<"ended_ms" | "http_status", bigint> &
  Nullable<"input_uncached" | "cache_read" | "cache_write_5m" | "cache_write_1h" | "output" | "reasoning", bigint> &
  Record<"hold" | "still_held" | "cost", Nanos> & {
    started_ms: bigint;
    streamed: bigint;
    outcome: Outcome;
    cost_state: Cost["state"];
  };

export function recordFromRow(row: RequestRow): RequestRecord {
  const { pool, account, billing } = row;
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
    controls: row.controls.split(" ").filter(Boolean),
    labels: row.labels === null ? undefined : JSON.parse(row.labels),
    outcome: row.outcome,
    httpStatus: row.http_status === null ? undefined : Number(row.http_status),
    hold: row.hold,
    overrun: row.cost > row.hold && row.budget_id !== UNBUDGETED ? nanos(row.cost - row.hold) : ZERO,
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
          },
  };
}
