import type { Transaction } from "@throttle/store";
import type { Party, Scope } from "../party.ts";
import { orNull, type Secret } from "../secrets/secret.ts";

export const LEASE_STATES = ["issued", "delivered", "expired", "released", "revoked"] as const;

/** Who asks. `key` names the credential that proved it, and only the same one can redeem the lease. */
export interface Asker {
  party: Party;
  key?: string | undefined;
}

/** One value, for one process. It holds neither the value nor the token. */
export interface Lease {
  id: string;
  secret: string;
  scope: Scope;
  holder: Party;
  /** The grant that it was issued under. */
  grantedTo: Party;
  /** As the process reported them. */
  host: string;
  pid: number;
  purpose: string;
  state: (typeof LEASE_STATES)[number];
  issuedMs: number;
  expiresMs: number;
  deliveredMs: number | null;
  /** The version that was delivered. */
  version: number | null;
}

export interface LeaseRow extends Pick<Lease, "id" | "secret" | "scope" | "holder" | "host" | "purpose"> {
  holder_key: string | null;
  granted_to: Party;
  pid: bigint;
  issued_ms: bigint;
  expires_ms: bigint;
  delivered_ms: bigint | null;
  version: bigint | null;
  ended: "released" | "revoked" | null;
}

export function toLease(row: LeaseRow, nowMs: number): Lease {
  const { id, secret, scope, holder, host, purpose } = row;
  const live = row.delivered_ms === null ? "issued" : "delivered";
  return {
    id,
    secret,
    scope,
    holder,
    grantedTo: row.granted_to,
    host,
    pid: Number(row.pid),
    purpose,
    state: row.ended ?? (nowMs >= row.expires_ms ? "expired" : live),
    issuedMs: Number(row.issued_ms),
    expiresMs: Number(row.expires_ms),
    deliveredMs: orNull(row.delivered_ms),
    version: orNull(row.version),
  };
}

export function isLive({ state }: Pick<Lease, "state">): boolean {
  return state === "issued" || state === "delivered";
}

/**
 * Ends the live leases under a grant, and lists what was delivered under it or to its party under another.
 * A process that has renewed its lease is listed once, by its latest.
 */
export async function revokeLeases(
  { read }: Transaction,
  { name, version }: Secret,
  from: Party | "all",
  nowMs: number,
): Promise<{ stopped: number; delivered: Lease[] }> {
  const [stopped, rows] = await read<[unknown[], LeaseRow[]]>(
    {
      sql: `UPDATE vault_leases SET ended = 'revoked' WHERE secret = ? AND ? IN ('all', granted_to)
        AND ended IS NULL AND expires_ms > ? RETURNING id`,
      parameters: [name, from, nowMs],
    },
    {
      sql: "SELECT * FROM vault_leases WHERE secret = ? AND ? IN ('all', granted_to, holder) AND version = ? ORDER BY delivered_ms",
      parameters: [name, from, version],
    },
  );
  const latest = new Map(rows.map((row) => [`${row.holder} ${row.host} ${row.pid}`, toLease(row, nowMs)]));
  return { stopped: stopped.length, delivered: [...latest.values()] };
}
