import { hostname } from "node:os";
import type { Store } from "@throttle/store";
import type { Scope } from "../party.ts";
import { VaultError, type VaultFault } from "../vault-error.ts";
import { type Asker, isLive, type Lease } from "./lease.ts";
import type { LeaseBook } from "./lease-book.ts";

const TRUSTED_MS = 750;
const REFRESH_AFTER_MS = 250;
const RETRY_AFTER_MS = 1_000;
const GATEWAY: Asker = { party: "gateway" };

/** Pass `scope` to `serves` before spending the value. A `reason` is for the gateway's log: it may name a file. */
export type Credential =
  | { kind: "leased"; value: string; scope: Scope; version: number }
  | { kind: "unavailable"; fault: VaultFault | "database"; reason: string };

interface Entry {
  credential: Credential;
  lease?: Lease;
  /** The vault's revision when this was last found to be right. */
  revision: bigint | undefined;
  renewMs: number;
  expiresMs: number;
}

/** A gateway's secrets, each held under a lease that is renewed while it is in use. */
export class Credentials {
  readonly #entries = new Map<string, Entry>();
  readonly #loads = new Map<string, Promise<Credential>>();
  #revision: bigint | undefined;
  #checkedMs = Number.NEGATIVE_INFINITY;
  #checking: Promise<void> | undefined;

  constructor(
    private readonly store: Store,
    private readonly leases: LeaseBook,
    private readonly now: () => number,
    private readonly purpose: string,
  ) {}

  /** From memory while that is fresh. Otherwise a promise, which all who ask meanwhile share and which never rejects. */
  get(name: string): Credential | Promise<Credential> {
    const nowMs = this.now();
    const entry = this.#entries.get(name);
    if (entry === undefined || !this.#trusted(nowMs) || entry.revision !== this.#revision || nowMs >= entry.expiresMs)
      return this.#load(name);
    if (nowMs >= entry.renewMs) void this.#load(name);
    if (nowMs - this.#checkedMs >= REFRESH_AFTER_MS && !this.#checking) this.#check().catch(() => {});
    return entry.credential;
  }

  /** Gives the leases back. Call it before the store closes. */
  async close(): Promise<void> {
    await Promise.allSettled([this.#checking, ...this.#loads.values()]);
    const held = [...this.#entries.values()];
    this.#entries.clear();
    await Promise.allSettled(held.map(({ lease }) => lease && this.leases.end("gateway", lease.id)));
  }

  #trusted(nowMs: number): boolean {
    return nowMs >= this.#checkedMs && nowMs - this.#checkedMs < TRUSTED_MS;
  }

  #check(): Promise<void> {
    const askedMs = this.now();
    this.#checking ??= this.store
      .query<{ revision: bigint }>({ sql: "SELECT revision FROM vault_head" })
      .then(([head]) => {
        this.#revision = head?.revision;
        this.#checkedMs = askedMs;
      })
      .finally(() => {
        this.#checking = undefined;
      });
    return this.#checking;
  }

  #load(name: string): Promise<Credential> {
    const load =
      this.#loads.get(name) ??
      this.#refresh(name)
        .catch((error: Error): Credential => ({ kind: "unavailable", fault: "database", reason: error.message }))
        .finally(() => this.#loads.delete(name));
    this.#loads.set(name, load);
    return load;
  }

  async #refresh(name: string): Promise<Credential> {
    // A load can be slow, as when a command fetches the master key, and calls that joined it late are owed what is true now.
    for (let round = 0; ; round++) {
      // The first may join a check that began too long ago to count.
      for (let checks = 0; checks < 2 && !this.#trusted(this.now()); checks++) await this.#check();
      const known = this.#entries.get(name);
      const revision = this.#revision;
      if (known && (round === 2 || (known.revision === revision && (round > 0 || this.now() < known.renewMs))))
        return known.credential;
      this.#entries.set(name, { ...(await this.#reconsider(name, known)), revision });
    }
  }

  async #reconsider(name: string, known: Entry | undefined): Promise<Omit<Entry, "revision">> {
    const held = known?.lease && (await this.leases.find(known.lease.id));
    const kept = known && held && isLive(held) && !held.outdated ? entryOf(known.credential, held) : undefined;
    if (kept && this.now() < kept.renewMs) return kept;
    try {
      const next = await this.#lease(name);
      if (held && isLive(held)) await this.leases.end("gateway", held.id).catch(() => {});
      return next;
    } catch (error) {
      // A renewal that fails takes nothing from the lease that is still good.
      if (kept) return { ...kept, renewMs: Math.min(this.now() + RETRY_AFTER_MS, kept.expiresMs) };
      if (!(error instanceof VaultError)) throw error;
      // Only a key can come right with no change to the vault.
      const untilMs = error.kind.endsWith("-key") ? this.now() + RETRY_AFTER_MS : Number.POSITIVE_INFINITY;
      return {
        credential: { kind: "unavailable", fault: error.kind, reason: error.message },
        renewMs: untilMs,
        expiresMs: untilMs,
      };
    }
  }

  async #lease(name: string): Promise<Omit<Entry, "revision">> {
    const { lease, value } = await this.leases.take(GATEWAY, {
      secret: name,
      purpose: this.purpose,
      host: hostname(),
      pid: process.pid,
    });
    return entryOf({ kind: "leased", value, scope: lease.scope, version: lease.version ?? 0 }, lease);
  }
}

function entryOf(credential: Credential, lease: Lease): Omit<Entry, "revision"> {
  const { issuedMs, expiresMs } = lease;
  return { credential, lease, renewMs: issuedMs + (expiresMs - issuedMs) * 0.75, expiresMs };
}
