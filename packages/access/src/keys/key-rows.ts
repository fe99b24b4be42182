import type { Table } from "@throttle/store";
import * as z from "zod";
import type { Role } from "../actor.ts";
import { time, timeOf } from "../fields.ts";

export interface KeyRow {
  id: string;
  hash: string;
  /** Its place in the order of making. */
  serial: bigint;
  team: string;
  person: string | null;
  machine: string | null;
  approver: bigint;
  /** Its maker has seen the key, so a promotion does not raise it. The operator's are `owner`, and so follow the person. */
  highest_role: Role;
  /** The id of its own budget in the ledger. */
  budget: string | null;
  /** As `$5.00/day`, when that budget was made for it. */
  allowance: string | null;
  /** The key with which a member made this one. */
  parent: string | null;
  /** The budgets of its parent and theirs, nearest first, as JSON. */
  inherited: string | null;
  /** JSON. */
  models: string | null;
  lane: string | null;
  created_ms: bigint;
  created_by: string;
  expires_ms: bigint | null;
  revoked_ms: bigint | null;
  changed: bigint;
}

export const KEYS: Table = {
  name: "access_keys",
  columns: {
    id: "text",
    hash: "text",
    serial: "integer",
    team: "text",
    person: "text",
    machine: "text",
    approver: "integer",
    highest_role: "text",
    budget: "text",
    allowance: "text",
    parent: "text",
    inherited: "text",
    models: "text",
    lane: "text",
    created_ms: "integer",
    created_by: "text",
    expires_ms: "integer",
    revoked_ms: "integer",
    changed: "integer",
  } satisfies Record<keyof KeyRow, "text" | "integer">,
};

export function listIn(json: string | null): string[] | undefined {
  return json === null ? undefined : JSON.parse(json);
}

/** A key's own budget, then those that it inherits. */
export function budgetsOf({ budget, inherited }: Pick<KeyRow, "budget" | "inherited">): string[] {
  return [...new Set([...(budget === null ? [] : [budget]), ...(listIn(inherited) ?? [])])];
}

export const KEY_STATES = ["active", "expired", "revoked"] as const;

export const keyDocument = z.object({
  id: z.string(),
  team: z.string(),
  person: z.string().nullable(),
  machine: z.string().nullable(),
  approver: z.boolean(),
  state: z.enum(KEY_STATES),
  budget: z.string().nullable().describe("An amount such as $5.00/day, or a stored budget's id"),
  parent: z.string().nullable().describe("The key that a member made it with, whose budget and life it shares"),
  models: z.array(z.string()).nullable().describe("Null allows every model"),
  lane: z.string().nullable(),
  createdAt: time,
  createdBy: z.string(),
  expiresAt: time.nullable(),
  revokedAt: time.nullable(),
});
export type KeyDocument = z.output<typeof keyDocument>;

export function stateOf(row: Pick<KeyRow, "revoked_ms" | "expires_ms">, nowMs: number): KeyDocument["state"] {
  if (row.revoked_ms !== null) return "revoked";
  return row.expires_ms !== null && nowMs >= row.expires_ms ? "expired" : "active";
}

export function describeKey(row: KeyRow, nowMs: number): KeyDocument {
  const { id, team, person, machine, parent, lane } = row;
  return {
    id,
    team,
    person,
    machine,
    approver: row.approver === 1n,
    state: stateOf(row, nowMs),
    budget: row.allowance ?? row.budget,
    parent,
    models: listIn(row.models) ?? null,
    lane,
    createdAt: timeOf(row.created_ms),
    createdBy: row.created_by,
    expiresAt: row.expires_ms === null ? null : timeOf(row.expires_ms),
    revokedAt: row.revoked_ms === null ? null : timeOf(row.revoked_ms),
  };
}
