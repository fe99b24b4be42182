import { hostname } from "node:os";
import { type Nanos, ZERO } from "@throttle/pricing";
import type { Store, Transaction } from "@throttle/store";
import type { Ending } from "../records/record.ts";
import { sortableId } from "../sortable-id.ts";

export const RENEW_EVERY_MS = 10_000;
const LIFETIME_MS = 60_000;

const RENEW = `INSERT INTO leases VALUES (?, ?, ?, ?) ON CONFLICT (owner) DO UPDATE SET expires_ms = excluded.expires_ms`;
const FORGET_EXPIRED = "DELETE FROM leases WHERE expires_ms < ?";
const READ_OPEN = `SELECT id, owner, still_held, host, pid, expires_ms FROM requests INDEXED BY open_requests
  LEFT JOIN leases USING (owner) WHERE outcome = 'open'`;

interface OpenRow {
  id: string;
  owner: string;
  still_held: Nanos;
  host: string | null;
  pid: bigint | null;
  expires_ms: bigint | null;
}

/** Shows other processes that this one is alive, and finds the holds of those that are not. */
export class Lease {
  readonly owner: string;
  #renewedMs = -Infinity;

  constructor(
    private readonly store: Store,
    private readonly now: () => number,
  ) {
    this.owner = sortableId(now());
  }

  renewIfDue(transaction: Transaction, nowMs: number): void {
    if (Math.abs(nowMs - this.#renewedMs) < RENEW_EVERY_MS / 2) return;
    this.#renewedMs = nowMs;
    transaction.write({ sql: RENEW, runs: [[this.owner, hostname(), process.pid, nowMs + LIFETIME_MS]] });
    transaction.write({ sql: FORGET_EXPIRED, runs: [[nowMs]] });
  }

  /** The transaction that carried the last renewal failed. */
  forgetRenewal(): void {
    this.#renewedMs = -Infinity;
  }

  /**
   * Renews this lease if it has calls in flight, and gives an ending for each call whose process is gone. Being wrong
   * about that is safe: the hold stays whole, and a late settlement is still accepted.
   */
  async tend(): Promise<{ id: string; ending: Ending }[]> {
    const open = await this.store.query<OpenRow>(READ_OPEN);
    const nowMs = this.now();
    if (open.some(({ owner }) => owner === this.owner)) {
      await this.store.transaction((transaction) => this.renewIfDue(transaction, nowMs));
    }
    const isGone = ({ host, pid, expires_ms }: OpenRow): boolean =>
      (expires_ms ?? 0n) < nowMs || (host === hostname() && !isRunning(Number(pid)));
    return open
      .filter((row) => row.owner !== this.owner && isGone(row))
      .map(({ id, still_held: stillHeld }) => ({
        id,
        ending: { outcome: "abandoned", cost: { state: "unknown", reason: "process-died", floor: ZERO, stillHeld } },
      }));
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}
