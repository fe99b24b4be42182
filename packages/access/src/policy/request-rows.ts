import type { Table } from "@throttle/store";
import * as z from "zod";
import { describeActor } from "../actor.ts";
import type { Change } from "../change.ts";
import { time, timeOf } from "../fields.ts";
import { directionOf, directionSchema, type Effect, effectSchema } from "./effect.ts";
import { type LimitChange, limitChangeSchema } from "./limits.ts";

export const REQUEST_STATES = ["pending", "approved", "rejected"] as const;

export interface RequestRow {
  id: bigint;
  team: string;
  /** A `LimitChange`, as JSON. */
  change: string;
  reason: string | null;
  /** Who filed it, if that was one of the team's people. */
  person: string | null;
  filed_by: string;
  filed_ms: bigint;
  state: (typeof REQUEST_STATES)[number];
  decided_by: string | null;
  decided_ms: bigint | null;
  note: string | null;
  /** As JSON: what it did, or until then what it would have done when it was filed. */
  effects: string;
}

const REQUESTS: Table = {
  name: "policy_requests",
  columns: {
    id: "integer",
    team: "text",
    change: "text",
    reason: "text",
    person: "text",
    filed_by: "text",
    filed_ms: "integer",
    state: "text",
    decided_by: "text",
    decided_ms: "integer",
    note: "text",
    effects: "text",
  },
  onConflict: `(id) DO UPDATE SET state = excluded.state, decided_by = excluded.decided_by,
    decided_ms = excluded.decided_ms, note = excluded.note, effects = excluded.effects`,
};
const NEXT_ID = { sql: "SELECT COALESCE(MAX(id), 0) + 1 AS id FROM policy_requests" };

export const requestDocument = z.object({
  id: z.int(),
  team: z.string(),
  state: z.enum(REQUEST_STATES),
  change: limitChangeSchema,
  reason: z.string().nullable(),
  direction: directionSchema,
  effects: z.array(effectSchema).describe("What it did, if it was approved. This and the decision are its receipt"),
  filedBy: z.string(),
  filedAt: time,
  decidedBy: z.string().nullable(),
  decidedAt: time.nullable(),
  note: z.string().nullable(),
});
export type RequestDocument = z.output<typeof requestDocument>;

export function describeRequest(row: RequestRow, effects: Effect[] = JSON.parse(row.effects)): RequestDocument {
  return {
    id: Number(row.id),
    team: row.team,
    state: row.state,
    change: JSON.parse(row.change),
    reason: row.reason,
    direction: directionOf(effects),
    effects,
    filedBy: row.filed_by,
    filedAt: timeOf(row.filed_ms),
    decidedBy: row.decided_by,
    decidedAt: row.decided_ms === null ? null : timeOf(row.decided_ms),
    note: row.note,
  };
}

export async function newRequest(
  { actor, read, nowMs }: Change,
  team: string,
  asked: LimitChange,
  effects: readonly Effect[],
  reason: string | undefined,
): Promise<RequestRow> {
  const [[{ id }]] = await read<[[{ id: bigint }]]>(NEXT_ID);
  return {
    id,
    team,
    change: JSON.stringify(asked),
    reason: reason ?? null,
    person: actor.kind === "person" && actor.team === team ? actor.person : null,
    filed_by: describeActor(actor),
    filed_ms: BigInt(nowMs),
    state: "pending",
    decided_by: null,
    decided_ms: null,
    note: null,
    effects: JSON.stringify(effects),
  };
}

export function decided(
  { actor, nowMs }: Change,
  row: RequestRow,
  state: "approved" | "rejected",
  note?: string,
): RequestRow {
  return { ...row, state, decided_by: describeActor(actor), decided_ms: BigInt(nowMs), note: note ?? null };
}

export function saveRequest({ write }: Change, row: RequestRow): RequestDocument {
  write({ into: REQUESTS, values: Object.keys(REQUESTS.columns).map((column) => row[column as keyof RequestRow]) });
  return describeRequest(row);
}
