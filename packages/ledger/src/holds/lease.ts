import { randomInt } from "node:crypto";
import { hostname } from "node:os";
import { type Nanos, ZERO } from "@throttle/pricing";
import type { Query, Store, Transaction } from "@throttle/store";
import { sortableId } from "../sortable-id.ts";
import { MOVE_HEAD } from "./head.ts";
import type { Spooled } from "./spool.ts";

export const RENEW_EVERY_MS = 10_000;
const LIFETIME_MS = 60_000;
const HOST = hostname();

const RENEW = `INSERT INTO leases (owner, host, pid, expires_ms, oldest_request, newest_request)
  VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (owner) DO UPDATE SET expires_ms = excluded.expires_ms,
  oldest_request = excluded.oldest_request, newest_request = excluded.newest_request`;
const EXTEND = "UPDATE leases SET expires_ms = ? WHERE owner = ?";
const READ_OTHERS = "SELECT * FROM leases WHERE owner <> ?";
/** A lease names its oldest call in flight, so finding them needs no index that every call would pay for. */
const READ_OPEN = `SELECT id, hold FROM calls WHERE id >= (SELECT oldest_request FROM leases WHERE owner = ?)
  AND owner = ? AND line IS NULL AND refusal IS NULL`;
const READ_UNLEASED = `SELECT id, hold FROM calls WHERE line IS NULL AND refusal IS NULL
  AND NOT EXISTS (SELECT 1 FROM leases WHERE leases.owner = calls.owner AND oldest_request <= calls.id)`;
const END_OWN = "DELETE FROM leases WHERE owner = ?";
const END_MARKED = `${END_OWN} AND expires_ms = ?`;

type LeaseRow = { owner: string; host: string; pid: bigint; expires_ms: bigint };

/** Shows other processes that this one is alive, and finds the holds of those that are not. */
export class Lease {
  readonly owner: string;
  #renewedMs: number | undefined;

  constructor(
    private readonly store: Store,
    private readonly now: () => number,
  ) {
    this.owner = sortableId(now());
  }

  /** Force it after others have written, since one may have ended this lease, and for a keyed call, which they count. */
  renew(transaction: Transaction, nowMs: number, requests: [oldest: string, newest: string], force: boolean): void {
    if (!force && Math.abs(nowMs - (this.#renewedMs ?? -Infinity)) < RENEW_EVERY_MS / 2) return;
    this.#renewedMs = nowMs;
    const parameters = [this.owner, HOST, process.pid, nowMs + LIFETIME_MS, ...requests];
    transaction.write({ sql: RENEW, parameters });
  }

  extend(): Promise<void> {
    return this.store.transaction(({ write }) =>
      write({ sql: EXTEND, parameters: [this.now() + LIFETIME_MS, this.owner] }),
    );
  }

  /** Owners whose process is gone. Being wrong is safe: a hold stays whole, and a late settlement still counts. */
  async gone(): Promise<string[]> {
    const leases = await this.store.query<LeaseRow>({ sql: READ_OTHERS, parameters: [this.owner] });
    const isGone = ({ host, pid, expires_ms }: LeaseRow): boolean =>
      expires_ms < this.now() || (host === HOST && !isRunning(Number(pid)));
    return leases.filter(isGone).map(({ owner }) => owner);
  }

  callsOf(owner: string): Promise<Spooled[]> {
    return this.#abandon({ sql: READ_OPEN, parameters: [owner, owner], slow: true });
  }

  /** Holds that no lease covers, which only a search of every request finds. */
  unleased(): Promise<Spooled[]> {
    return this.#abandon({ sql: READ_UNLEASED, slow: true });
  }

  async #abandon(query: Query): Promise<Spooled[]> {
    const open = await this.store.query<{ id: string; hold: Nanos }>(query);
    return open.map(({ id, hold: stillHeld }) => ({
      id,
      endedMs: this.now(),
      ending: { outcome: "abandoned", cost: { state: "unknown", reason: "process-died", floor: ZERO, stillHeld } },
    }));
  }

  /**
   * Call it before searching for these owners' calls. It gives a function that removes their leases afterwards, but for
   * any that has been renewed since. An owner that is alive after all finds the head moved, and renews with its next hold.
   */
  async mark(owners: readonly string[]): Promise<() => Promise<void>> {
    const mark = -randomInt(1, 2 ** 47);
    const forEach = async (query: (owner: string) => Query): Promise<void> => {
      if (owners.length === 0) return;
      await this.store.transaction(({ write }) => [MOVE_HEAD, ...owners.map(query)].forEach(write));
    };
    await forEach((owner) => ({ sql: EXTEND, parameters: [mark, owner] }));
    return () => forEach((owner) => ({ sql: END_MARKED, parameters: [owner, mark] }));
  }

  /** Only when this process has no hold left. */
  async end(): Promise<void> {
    if (this.#renewedMs === undefined) return;
    await this.store.transaction(({ write }) => write({ sql: END_OWN, parameters: [this.owner] }));
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
