import type { Query, Store, Transaction } from "@throttle/store";
import type { Party, Scope } from "./party.ts";

export const AUDIT_ACTIONS = [
  "set",
  "rotate",
  "edit",
  "delete",
  "grant",
  "self-grant",
  "revoke",
  "lease",
  "deliver",
  "release",
  "refuse",
  "prepare-master",
  "rotate-master",
] as const;

/** Nothing here is made from a value, not even its length. */
export interface AuditEvent {
  number: number;
  atMs: number;
  actor: Party;
  action: (typeof AUDIT_ACTIONS)[number];
  secret: string | null;
  scope: Scope | null;
  version: number | null;
  detail: string;
}

export interface AuditFilter {
  secret?: string | undefined;
  /** Only the secrets of this team and its people, or of this one person. */
  within?: Scope | undefined;
  limit?: number | undefined;
}

/** `before` is an event's number, for reading further back. */
export type AuditPage = AuditFilter & { before?: number | undefined };

type Subject = { name: string; scope: Scope; version: number | null };

/** Tells every gateway to look again at what it holds. */
export const MOVE_HEAD: Query = { sql: "UPDATE vault_head SET revision = revision + 1" };

/** An event commits with the change that it tells of, or not at all. */
export function record(
  { write }: Transaction,
  event: Pick<AuditEvent, "atMs" | "actor" | "action">,
  subject: Subject | undefined,
  detail = "",
): void {
  const { name = null, scope = null, version = null } = subject ?? {};
  write({ sql: "UPDATE vault_head SET events = events + 1" });
  write({
    sql: "INSERT INTO vault_audit VALUES ((SELECT events FROM vault_head), ?, ?, ?, ?, ?, ?, ?)",
    parameters: [event.atMs, event.actor, event.action, name, scope, version, detail],
  });
}

/** The clause that both the log and the leases are narrowed by. */
export function narrowing({ secret, within = "server" }: AuditFilter): { clauses: string[]; parameters: string[] } {
  const clauses = ["1 = 1"];
  const parameters: string[] = [];
  if (secret !== undefined) {
    clauses.push("secret = ?");
    parameters.push(secret);
  }
  if (within !== "server") {
    const people = `${within.replace(/^team:/, "person:")}:`;
    clauses.push("(scope = ? OR substr(scope, 1, length(?)) = ?)");
    parameters.push(within, people, people);
  }
  return { clauses, parameters };
}

type EventRow = Omit<AuditEvent, "number" | "atMs" | "version"> & {
  number: bigint;
  at_ms: bigint;
  version: bigint | null;
};

/** Newest first. */
export async function readAudit(store: Store, filter: AuditPage): Promise<AuditEvent[]> {
  const { clauses, parameters } = narrowing(filter);
  const rows = await store.query<EventRow>({
    sql: `SELECT * FROM vault_audit WHERE ${clauses.join(" AND ")} AND number < ? ORDER BY number DESC LIMIT ?`,
    parameters: [...parameters, filter.before ?? Number.MAX_SAFE_INTEGER, filter.limit ?? 100],
  });
  return rows.map(({ number, at_ms, version, ...rest }) => ({
    number: Number(number),
    atMs: Number(at_ms),
    ...rest,
    version: version === null ? null : Number(version),
  }));
}
