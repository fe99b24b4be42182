import type { Query, Transaction } from "@throttle/store";
import { checkName, LONGEST_LEASE_MS } from "../limits.ts";
import type { Party, Scope } from "../party.ts";
import { VaultError } from "../vault-error.ts";
import type { Envelope } from "./envelope.ts";

export interface Grant {
  to: Party;
  by: Party;
  atMs: number;
}

/** What can change without a new value. Null is "none". */
export interface Terms {
  owner: Party;
  rotateEveryMs: number | null;
  /** The longest that the provider lets the value be out. */
  maxLeaseMs: number | null;
}

/** All that is known of a secret, but for its value. */
export interface Secret extends Terms {
  name: string;
  scope: Scope;
  version: number;
  createdMs: number;
  rotatedMs: number;
  dueMs: number | null;
  longestLeaseMs: number;
  grants: Grant[];
}

export interface SecretRow {
  name: string;
  scope: Scope;
  version: bigint;
  sealed_key: string;
  sealed_value: string;
  owner: Party;
  created_ms: bigint;
  rotated_ms: bigint;
  rotate_every_ms: bigint | null;
  max_lease_ms: bigint | null;
}

export interface GrantRow {
  secret: string;
  party: Party;
  granted_by: Party;
  granted_ms: bigint;
}

export function toSecret(row: SecretRow, grants: readonly GrantRow[]): Secret {
  const rotatedMs = Number(row.rotated_ms);
  const rotateEveryMs = orNull(row.rotate_every_ms);
  const maxLeaseMs = orNull(row.max_lease_ms);
  return {
    name: row.name,
    scope: row.scope,
    version: Number(row.version),
    owner: row.owner,
    createdMs: Number(row.created_ms),
    rotatedMs,
    rotateEveryMs,
    dueMs: rotateEveryMs === null ? null : rotatedMs + rotateEveryMs,
    maxLeaseMs,
    longestLeaseMs: Math.min(maxLeaseMs ?? LONGEST_LEASE_MS, LONGEST_LEASE_MS),
    grants: grants.map(({ party, granted_by, granted_ms }) => ({
      to: party,
      by: granted_by,
      atMs: Number(granted_ms),
    })),
  };
}

export function orNull(value: bigint | null): number | null {
  return value === null ? null : Number(value);
}

export function secretQueries(name: string): [Query, Query] {
  checkName(name);
  return [
    { sql: "SELECT * FROM vault_secrets WHERE name = ?", parameters: [name] },
    { sql: "SELECT * FROM vault_grants WHERE secret = ? ORDER BY party", parameters: [name] },
  ];
}

export async function readSecret({ read }: Transaction, name: string): Promise<{ secret: Secret; envelope: Envelope }> {
  const [[row], grants] = await read<[SecretRow[], GrantRow[]]>(...secretQueries(name));
  if (row === undefined) throw noSuchSecret(name);
  return { secret: toSecret(row, grants), envelope: { sealedKey: row.sealed_key, sealedValue: row.sealed_value } };
}

/** The secrets in these people's scopes that are not granted to their own person, as a leaver's are not. */
export async function unclaimedSecrets(
  { read }: Transaction,
  scopes: Scope[],
): Promise<Pick<Secret, "name" | "scope">[]> {
  const [rows] = await read<[Pick<SecretRow, "name" | "scope">[]]>({
    sql: `SELECT name, scope FROM vault_secrets s WHERE scope IN (?)
      AND NOT EXISTS (SELECT 1 FROM vault_grants g WHERE g.secret = s.name AND g.party = s.scope) ORDER BY name`,
    parameters: [scopes],
  });
  return rows;
}

export function noSuchSecret(name: string): VaultError {
  return new VaultError(
    "not-found",
    `The vault has no secret named ${name}. Store it with: throttle vault set ${name}`,
  );
}
