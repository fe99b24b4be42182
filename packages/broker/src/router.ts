import wildcard from "wildcard-match";
import type { Account, Pool } from "./pool.ts";

export type Routing =
  /** Call `release` once, when the account is no longer in use. */
  { kind: "routed"; account: Account; release(): void } | { kind: "no-pool" } | { kind: "pool-full"; pool: string };

/** Picks the first pool that lists the model, or else the first that takes all, then its first account with room. */
export class Router {
  readonly #listing: { pool: Pool; lists: (model: string) => boolean }[];
  readonly #general: Pool | undefined;
  readonly #inFlight = new Map<Account, number>();

  constructor(private readonly pools: readonly Pool[]) {
    this.#listing = pools.flatMap((pool) =>
      pool.models ? [{ pool, lists: wildcard([...pool.models], { separator: false }) }] : [],
    );
    this.#general = pools.find((pool) => pool.models === undefined);
  }

  route(model: string): Routing {
    const pool = this.#listing.find(({ lists }) => lists(model))?.pool ?? this.#general;
    if (pool === undefined) return { kind: "no-pool" };
    const account = pool.accounts.find((each) => (this.#inFlight.get(each) ?? 0) < (each.maxInFlight ?? Infinity));
    if (account === undefined) return { kind: "pool-full", pool: pool.name };
    this.#count(account, 1);
    return { kind: "routed", account, release: () => this.#count(account, -1) };
  }

  /** The account for a request that names no model. */
  defaultAccount(): Account | undefined {
    return (this.#general ?? this.pools[0])?.accounts[0];
  }

  #count(account: Account, change: number): void {
    this.#inFlight.set(account, (this.#inFlight.get(account) ?? 0) + change);
  }
}
