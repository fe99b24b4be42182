import type { Store, Transaction } from "@throttle/store";
import { MOVE_HEAD, record } from "../audit.ts";
import { type Lease, revokeLeases } from "../leases/lease.ts";
import { checkDuration, checkName, checkValue, durationText } from "../limits.ts";
import type { Keyring } from "../master/keyring.ts";
import { covers, isParty, isScope, type Party, type Scope } from "../party.ts";
import { VaultError } from "../vault-error.ts";
import { seal } from "./envelope.ts";
import {
  type GrantRow,
  readSecret,
  type Secret,
  type SecretRow,
  secretQueries,
  type Terms,
  toSecret,
} from "./secret.ts";

export type TermChanges = { [Name in keyof Terms]?: Terms[Name] | undefined };

export interface NewSecret extends TermChanges {
  name: string;
  value: string;
  scope: Scope;
  grants: readonly Party[];
}

export interface Revocation {
  /** The grants that were taken away. */
  revoked: Party[];
  /** How many leases that ended. */
  stopped: number;
  /** Deliveries of the present value. Revoking cannot take these back, so it may need rotating. */
  delivered: Lease[];
  /** The grants that are left. */
  remaining: Party[];
}

/** Secrets and their grants. `by` is who to write in the audit log: whether they may is the caller's to check. */
export class SecretBook {
  constructor(
    private readonly store: Store,
    private readonly keyring: Keyring,
    private readonly now: () => number,
  ) {}

  async list(): Promise<Secret[]> {
    const rows = await this.store.query<SecretRow>({ sql: "SELECT * FROM vault_secrets ORDER BY name" });
    const grants = new Map(rows.map(({ name }): [string, GrantRow[]] => [name, []]));
    for (const grant of await this.store.query<GrantRow>({ sql: "SELECT * FROM vault_grants ORDER BY party" }))
      grants.get(grant.secret)?.push(grant);
    return rows.map((row) => toSecret(row, grants.get(row.name) ?? []));
  }

  async find(name: string): Promise<Secret | undefined> {
    const [secret, grants] = secretQueries(name);
    const [row] = await this.store.query<SecretRow>(secret);
    return row && toSecret(row, await this.store.query<GrantRow>(grants));
  }

  async create(by: Party, input: NewSecret): Promise<Secret> {
    const { name, value, scope, grants, owner = by, rotateEveryMs = null, maxLeaseMs = null } = input;
    checkName(name);
    checkValue(value);
    if (!isScope(scope)) throw new VaultError("invalid", "A scope is server, team:TEAM or person:TEAM:NAME.");
    checkTerms({ owner, rotateEveryMs, maxLeaseMs });
    return this.keyring.transaction("create", async (transaction, key) => {
      const [[taken], [last]] = await transaction.read<[unknown[], { version: bigint | null }[]]>(
        secretQueries(name)[0],
        { sql: "SELECT MAX(version) AS version FROM vault_audit WHERE secret = ?", parameters: [name] },
      );
      if (taken)
        throw new VaultError(
          "conflict",
          `${name} is already in the vault. To replace its value, run: throttle vault rotate ${name}`,
        );
      // A name that is used again counts on, so that one name and version only ever mean one value.
      const binding = { name, scope, version: Number(last?.version ?? 0) + 1 };
      const { sealedKey, sealedValue } = seal(key, binding, value);
      const atMs = this.now();
      transaction.write({
        sql: "INSERT INTO vault_secrets VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        parameters: [
          name,
          scope,
          binding.version,
          sealedKey,
          sealedValue,
          owner,
          atMs,
          atMs,
          rotateEveryMs,
          maxLeaseMs,
        ],
      });
      record(transaction, { atMs, actor: by, action: "set" }, binding, termsText({ owner, rotateEveryMs, maxLeaseMs }));
      for (const to of new Set(grants)) this.#grant(transaction, by, binding, to);
      return changed(transaction, name);
    });
  }

  /** The old value is replaced in one commit, and is not kept. */
  async rotate(by: Party, name: string, value: string): Promise<Secret> {
    checkValue(value);
    await this.store.transaction((transaction) => readSecret(transaction, name));
    return this.keyring.transaction("use", async (transaction, key) => {
      const { secret } = await readSecret(transaction, name);
      const next = { ...secret, version: secret.version + 1 };
      const { sealedKey, sealedValue } = seal(key, next, value);
      const atMs = this.now();
      transaction.write({
        sql: "UPDATE vault_secrets SET version = ?, sealed_key = ?, sealed_value = ?, rotated_ms = ? WHERE name = ?",
        parameters: [next.version, sealedKey, sealedValue, atMs, name],
      });
      record(transaction, { atMs, actor: by, action: "rotate" }, next);
      return changed(transaction, name);
    });
  }

  /** A shorter limit also shortens the leases that are out. */
  edit(by: Party, name: string, changes: TermChanges): Promise<Secret> {
    return this.store.transaction(async (transaction) => {
      const { secret } = await readSecret(transaction, name);
      const { owner = secret.owner, rotateEveryMs = secret.rotateEveryMs, maxLeaseMs = secret.maxLeaseMs } = changes;
      checkTerms({ owner, rotateEveryMs, maxLeaseMs });
      const atMs = this.now();
      transaction.write({
        sql: "UPDATE vault_secrets SET owner = ?, rotate_every_ms = ?, max_lease_ms = ? WHERE name = ?",
        parameters: [owner, rotateEveryMs, maxLeaseMs, name],
      });
      if (maxLeaseMs !== null) {
        transaction.write({
          sql: "UPDATE vault_leases SET expires_ms = issued_ms + ? WHERE secret = ? AND expires_ms > ? AND expires_ms - issued_ms > ?",
          parameters: [maxLeaseMs, name, atMs, maxLeaseMs],
        });
      }
      record(transaction, { atMs, actor: by, action: "edit" }, secret, termsText({ owner, rotateEveryMs, maxLeaseMs }));
      return changed(transaction, name);
    });
  }

  grant(by: Party, name: string, to: Party): Promise<Secret> {
    return this.store.transaction(async (transaction) => {
      const { secret } = await readSecret(transaction, name);
      if (secret.grants.some((grant) => grant.to === to)) return secret;
      this.#grant(transaction, by, secret, to);
      return changed(transaction, name);
    });
  }

  /** Takes away one grant, or all of them, and ends the leases that were issued under it. */
  revoke(by: Party, name: string, from: Party | "all"): Promise<Revocation> {
    return this.store.transaction(async (transaction) => {
      const { secret } = await readSecret(transaction, name);
      const granted = secret.grants.map(({ to }) => to);
      if (from !== "all" && !granted.includes(from))
        throw new VaultError(
          "not-found",
          `${name} has no grant to ${from}. It is granted to ${granted.join(", ") || "nobody"}.`,
        );
      return this.#revoke(transaction, by, secret, from);
    });
  }

  /** Needs no master key, so that a vault whose key is lost can be emptied and begun again. */
  delete(by: Party, name: string): Promise<Revocation> {
    return this.store.transaction(async (transaction) => {
      const { secret } = await readSecret(transaction, name);
      const revocation = await this.#revoke(transaction, by, secret, "all");
      transaction.write({ sql: "DELETE FROM vault_secrets WHERE name = ?", parameters: [name] });
      transaction.write({ sql: "DELETE FROM vault_master WHERE NOT EXISTS (SELECT 1 FROM vault_secrets)" });
      record(transaction, { atMs: this.now(), actor: by, action: "delete" }, secret);
      return revocation;
    });
  }

  #grant(transaction: Transaction, by: Party, secret: Pick<Secret, "name" | "scope" | "version">, to: Party): void {
    checkParty(to);
    if (to !== "gateway" && to !== "operator" && !covers(secret.scope, to))
      throw new VaultError("invalid", `${secret.name} belongs to ${secret.scope}, so it cannot be granted to ${to}.`);
    const atMs = this.now();
    transaction.write({ sql: "INSERT INTO vault_grants VALUES (?, ?, ?, ?)", parameters: [secret.name, to, by, atMs] });
    const toSelf = to === by || (to.startsWith("team:") && covers(to as Scope, by));
    record(transaction, { atMs, actor: by, action: toSelf ? "self-grant" : "grant" }, secret, `to ${to}`);
  }

  async #revoke(transaction: Transaction, by: Party, secret: Secret, from: Party | "all"): Promise<Revocation> {
    const atMs = this.now();
    const granted = secret.grants.map(({ to }) => to);
    const revoked = from === "all" ? granted : [from];
    transaction.write({
      sql: "DELETE FROM vault_grants WHERE secret = ? AND party IN (?)",
      parameters: [secret.name, revoked],
    });
    for (const party of revoked) record(transaction, { atMs, actor: by, action: "revoke" }, secret, `from ${party}`);
    transaction.write(MOVE_HEAD);
    const leases = await revokeLeases(transaction, secret, from, atMs);
    return { revoked, ...leases, remaining: granted.filter((party) => !revoked.includes(party)) };
  }
}

async function changed(transaction: Transaction, name: string): Promise<Secret> {
  transaction.write(MOVE_HEAD);
  return (await readSecret(transaction, name)).secret;
}

function checkParty(party: string): void {
  if (isParty(party)) return;
  throw new VaultError("invalid", "Name one of gateway, operator, team:TEAM, person:TEAM:NAME and machine:TEAM:NAME.");
}

function checkTerms({ owner, rotateEveryMs, maxLeaseMs }: Terms): void {
  checkParty(owner);
  checkDuration(rotateEveryMs, "The time between rotations");
  checkDuration(maxLeaseMs, "The provider's longest lease");
}

function termsText({ owner, rotateEveryMs, maxLeaseMs }: Terms): string {
  const rotation = rotateEveryMs === null ? "" : `, rotate every ${durationText(rotateEveryMs)}`;
  return `owner ${owner}${rotation}${maxLeaseMs === null ? "" : `, leases up to ${durationText(maxLeaseMs)}`}`;
}
