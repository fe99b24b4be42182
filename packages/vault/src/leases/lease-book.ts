import { createHash, randomBytes } from "node:crypto";
import type { Store, Transaction } from "@throttle/store";
import { type AuditFilter, MOVE_HEAD, narrowing, record } from "../audit.ts";
import { checkDuration, checkText, durationText, LONGEST_LEASE_MS } from "../limits.ts";
import type { Keyring } from "../master/keyring.ts";
import { type Party, teamOf } from "../party.ts";
import { unseal } from "../secrets/envelope.ts";
import { readSecret, type Secret } from "../secrets/secret.ts";
import { VaultError } from "../vault-error.ts";
import { type Asker, isLive, type Lease, type LeaseRow, toLease } from "./lease.ts";

export interface LeaseRequest extends Pick<Lease, "secret" | "purpose" | "host" | "pid"> {
  /** Left out, it is the longest that the secret allows. */
  durationMs?: number | undefined;
}

export interface LeaseFilter extends AuditFilter {
  holder?: Party | undefined;
  /** Also those that have ended. */
  all?: boolean | undefined;
}

/** A lease as its holder follows it. It is `outdated` once the secret has a newer value than the one delivered. */
export type FollowedLease = Lease & { outdated: boolean };

/** The grant that lets a party lease a secret: its own, or else its team's. */
export function grantFor({ grants }: Pick<Secret, "grants">, party: Party): Party | undefined {
  const team = teamOf(party);
  const wanted: Party[] = team === undefined ? [party] : [party, `team:${team}`];
  return wanted.find((one) => grants.some(({ to }) => to === one));
}

/** Issuing gives a token and redeeming gives the value, once. Nothing else in the vault gives one. */
export class LeaseBook {
  constructor(
    private readonly store: Store,
    private readonly keyring: Keyring,
    private readonly now: () => number,
  ) {}

  async issue(asker: Asker, request: LeaseRequest): Promise<{ lease: Lease; token: string }> {
    const { purpose, host, pid } = request;
    checkText(purpose, "A purpose");
    checkText(host, "A host");
    checkDuration(request.durationMs, "A lease");
    const token = `throttle-lease-${randomBytes(32).toString("base64url")}`;
    const lease = await this.store.transaction(async (transaction) => {
      const { secret } = await readSecret(transaction, request.secret);
      const { name, scope, longestLeaseMs } = secret;
      const { durationMs = longestLeaseMs } = request;
      const grantedTo = grantFor(secret, asker.party);
      if (grantedTo === undefined) return this.#refuse(transaction, asker, secret, notGranted(name, asker.party));
      if (durationMs > longestLeaseMs) return this.#refuse(transaction, asker, secret, tooLong(secret));
      const id = `lease-${randomBytes(8).toString("hex")}`;
      const atMs = this.now();
      transaction.write({
        sql: "INSERT INTO vault_leases VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, NULL, NULL)",
        parameters: [
          id,
          name,
          scope,
          asker.party,
          asker.key ?? null,
          grantedTo,
          host,
          pid,
          purpose,
          hashOf(token),
          atMs,
          atMs + durationMs,
        ],
      });
      const detail = `${id} for ${durationText(durationMs)}: ${purpose}`;
      record(transaction, { atMs, actor: asker.party, action: "lease" }, secret, detail);
      return this.#read(transaction, id);
    });
    if (lease instanceof VaultError) throw lease;
    return { lease, token };
  }

  async redeem(asker: Asker, token: string): Promise<{ lease: Lease; value: string }> {
    const byToken = { sql: "SELECT * FROM vault_leases WHERE token_hash = ?", parameters: [hashOf(token)] };
    const unknown = new VaultError(
      "not-found",
      "No lease of this key has that token. Only the key that asked can redeem one.",
    );
    // A token that is not one must not be able to start the key's command.
    if ((await this.store.query(byToken)).length === 0) throw unknown;
    const result = await this.keyring.transaction("use", async (transaction, key) => {
      const [[row]] = await transaction.read<[LeaseRow[]]>(byToken);
      if (row === undefined) throw unknown;
      const atMs = this.now();
      const { id, state, host, pid } = toLease(row, atMs);
      const { secret, envelope } = await readSecret(transaction, row.secret);
      if (row.holder !== asker.party || row.holder_key !== (asker.key ?? null))
        return this.#refuse(transaction, asker, secret, unknown);
      if (state !== "issued") {
        const cause = {
          delivered: "was already redeemed",
          expired: "has expired",
          released: "was released",
          revoked: "was revoked",
        }[state];
        return this.#refuse(
          transaction,
          asker,
          secret,
          new VaultError("conflict", `${id} ${cause}. Ask for a new lease.`),
        );
      }
      const value = unseal(key, secret, envelope);
      transaction.write({
        sql: "UPDATE vault_leases SET delivered_ms = ?, version = ? WHERE id = ?",
        parameters: [atMs, secret.version, id],
      });
      record(transaction, { atMs, actor: asker.party, action: "deliver" }, secret, `${id} to pid ${pid} on ${host}`);
      return { lease: await this.#read(transaction, id), value };
    });
    if (result instanceof VaultError) throw result;
    return result;
  }

  /** Both steps, for a process that has the vault open itself. With no master key, no lease is left behind. */
  async take(asker: Asker, request: LeaseRequest): Promise<{ lease: Lease; value: string }> {
    await this.keyring.unlock();
    const { lease, token } = await this.issue(asker, request);
    return this.redeem(asker, token).catch(async (error: Error) => {
      await this.end(asker.party, lease.id).catch(() => {});
      throw error;
    });
  }

  async find(id: string): Promise<FollowedLease | undefined> {
    const [row] = await this.store.query<LeaseRow & { newest: bigint | null }>({
      sql: "SELECT l.*, s.version AS newest FROM vault_leases l LEFT JOIN vault_secrets s ON s.name = l.secret WHERE id = ?",
      parameters: [id],
    });
    return row && { ...toLease(row, this.now()), outdated: row.version !== null && row.version !== row.newest };
  }

  /** Newest first. */
  async list(filter: LeaseFilter = {}): Promise<Lease[]> {
    const { holder, all = false, limit = 100 } = filter;
    const { clauses, parameters } = narrowing(filter);
    const nowMs = this.now();
    const rows = await this.store.query<LeaseRow>({
      sql: `SELECT * FROM vault_leases WHERE ${clauses.join(" AND ")} AND ? IN ('', holder)
        AND expires_ms > ? ${all ? "" : "AND ended IS NULL"} ORDER BY issued_ms DESC, id LIMIT ?`,
      parameters: [...parameters, holder ?? "", all ? 0 : nowMs, limit],
    });
    return rows.map((row) => toLease(row, nowMs));
  }

  /** Its holder releases a lease, and anyone else revokes it. One that has ended stays as it is. */
  end(by: Party, id: string): Promise<Lease> {
    return this.store.transaction(async (transaction) => {
      const lease = await this.#read(transaction, id);
      if (!isLive(lease)) return lease;
      const state = by === lease.holder ? "released" : "revoked";
      transaction.write({ sql: "UPDATE vault_leases SET ended = ? WHERE id = ?", parameters: [state, id] });
      if (state === "revoked") transaction.write(MOVE_HEAD);
      const action = state === "released" ? "release" : "revoke";
      record(transaction, { atMs: this.now(), actor: by, action }, { ...lease, name: lease.secret }, id);
      return { ...lease, state };
    });
  }

  /** Revokes a holder's leases under any grant, and names the secrets whose present value they were ever given. */
  endAllOf(by: Party, holder: Party): Promise<{ stopped: number; delivered: string[] }> {
    return this.store.transaction(async (transaction) => {
      const atMs = this.now();
      const [ended, given] = await transaction.read<[LeaseRow[], { name: string }[]]>(
        {
          sql: "UPDATE vault_leases SET ended = 'revoked' WHERE holder = ? AND ended IS NULL AND expires_ms > ? RETURNING *",
          parameters: [holder, atMs],
        },
        {
          sql: `SELECT DISTINCT s.name FROM vault_secrets s JOIN vault_leases l ON l.secret = s.name AND l.version = s.version
            WHERE l.holder = ? ORDER BY s.name`,
          parameters: [holder],
        },
      );
      for (const lease of ended.map((row) => toLease(row, atMs)))
        record(transaction, { atMs, actor: by, action: "revoke" }, { ...lease, name: lease.secret }, lease.id);
      if (ended.length > 0) transaction.write(MOVE_HEAD);
      return { stopped: ended.length, delivered: given.map(({ name }) => name) };
    });
  }

  async #read({ read }: Transaction, id: string): Promise<Lease> {
    const [[row]] = await read<[LeaseRow[]]>({ sql: "SELECT * FROM vault_leases WHERE id = ?", parameters: [id] });
    if (row === undefined) throw new VaultError("not-found", "No lease has this id. See: throttle vault leases");
    return toLease(row, this.now());
  }

  /** The error is returned, since throwing it would take its audit event back. */
  #refuse(transaction: Transaction, { party }: Asker, secret: Secret, error: VaultError): VaultError {
    record(transaction, { atMs: this.now(), actor: party, action: "refuse" }, secret, error.message.split(". ")[0]);
    return error;
  }
}

function hashOf(token: string): string {
  return createHash("sha256").update(token).digest("hex");
}

function notGranted(name: string, party: Party): VaultError {
  return new VaultError(
    "forbidden",
    `${name} is not granted to ${party}. Its owner can run: throttle vault grant ${name} --to ${party}`,
  );
}

function tooLong({ name, longestLeaseMs }: Secret): VaultError {
  const whose = longestLeaseMs < LONGEST_LEASE_MS ? ", which is its provider's limit" : "";
  return new VaultError(
    "invalid",
    `A lease of ${name} lasts at most ${durationText(longestLeaseMs)}${whose}. Ask for a shorter one.`,
  );
}
