import { hostname } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { AccessError } from "@throttle/access";
import { isLive } from "@throttle/vault";
import { type OutputOf, operate } from "../admin/operate.ts";
import type { Context } from "../context/context.ts";

const FOLLOW_EVERY_MS = 500;

export interface Wanted {
  name: string;
  purpose: string;
  seconds: number | undefined;
}

export type LeaseEnd = { kind: "expired" | "revoked" } | { kind: "stopped" };

/** A lease that this process has redeemed. Its end is kept by this machine's clock, so a lost server cannot put it off. */
export class HeldLease {
  #endsMs: number;
  #warned = false;

  /** Gives the value too, which is not kept here. */
  static async take(context: Context, wanted: Wanted): Promise<{ held: HeldLease; value: string }> {
    const { id, token } = await operate(context, "vault.lease", { ...wanted, host: hostname(), pid: process.pid });
    const { value, ...lease } = await operate(context, "vault.redeem", { token }).catch(async (error) => {
      await operate(context, "vault.end-lease", { id }).catch(() => {});
      throw error;
    });
    return { held: new HeldLease(context, lease), value };
  }

  private constructor(
    private readonly context: Context,
    readonly lease: OutputOf<"vault.end-lease">,
  ) {
    this.#endsMs = Date.now() + lease.secondsLeft * 1_000;
  }

  get secondsLeft(): number {
    return (this.#endsMs - Date.now()) / 1_000;
  }

  /** Waits a moment, and then says how the lease stands. */
  async next(stop: AbortSignal): Promise<LeaseEnd | { kind: "held"; outdated: boolean }> {
    await this.#wait(FOLLOW_EVERY_MS, stop);
    const answered = new AbortController();
    const outdated = stop.aborted
      ? false
      : await Promise.race([
          this.#ask(),
          this.#wait(Number.POSITIVE_INFINITY, AbortSignal.any([stop, answered.signal])),
        ]);
    answered.abort();
    if (stop.aborted) return { kind: "stopped" };
    if (outdated === "revoked") return { kind: "revoked" };
    return this.secondsLeft <= 0 ? { kind: "expired" } : { kind: "held", outdated: outdated === true };
  }

  /** A lease that cannot be given back runs out by itself. */
  async release(): Promise<void> {
    await operate(this.context, "vault.end-lease", { id: this.lease.id }).catch(() => {});
  }

  #wait(longestMs: number, signal: AbortSignal): Promise<void> {
    // A timer can fire a millisecond early.
    return sleep(Math.max(0, Math.min(longestMs, this.secondsLeft * 1_000 + 2)), undefined, { signal }).catch(() => {});
  }

  /** Whether the value is out of date. */
  async #ask(): Promise<boolean | "revoked"> {
    try {
      const lease = await operate(this.context, "vault.follow-lease", { id: this.lease.id });
      if (!isLive(lease) && lease.state !== "expired") return "revoked";
      this.#endsMs = Math.min(this.#endsMs, Date.now() + lease.secondsLeft * 1_000);
      this.#warned = false;
      return lease.outdated;
    } catch (error) {
      // The key that holds the lease is no longer good.
      if (error instanceof AccessError) return "revoked";
      if (!this.#warned)
        this.context.terminal.note(
          `throttle: cannot check the lease of ${this.lease.secret}, which holds until it runs out. ${(error as Error).message}`,
        );
      this.#warned = true;
      return false;
    }
  }
}
