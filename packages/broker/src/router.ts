import type { ApiName } from "@throttle/protocols";
import wildcard from "wildcard-match";
import type { Account, Pool } from "./pool.ts";

export type Routing =
  /** Call `release` once, when the account is no longer in use. */
  | { kind: "routed"; account: Account; guessed: boolean; release(): void }
  | { kind: "no-pool" }
  /** None of the pool's accounts may serve this caller. */
  | { kind: "no-account"; pool: string }
  | { kind: "pool-full"; pool: string };

/**
 * Among the pools of the call's API, picks the first that lists the model, or else the first that takes all, then its
 * first account with room.
 */
export class Router {
  readonly #pools = new Map<ApiName, { pool: Pool; lists: ((model: string) => boolean) | undefined }[]>();
  readonly #inFlight = new Map<Account, number>();

  constructor(pools: readonly Pool[]) {
    for (const pool of pools) {
      const lists = pool.models && wildcard([...pool.models], { separator: false });
      for (const api of pool.apis) this.#pools.set(api, [...(this.#pools.get(api) ?? []), { pool, lists }]);
    }
  }

  /**
   * A request that names no model goes to any pool, which is `guessed` if others are at other hosts. One that is `free`
   * takes no room.
   */
  route(api: ApiName, model: string, free = false, mayServe?: (account: Account) => boolean): Routing {
    const pool = this.poolFor(api, model);
    if (pool === undefined) return { kind: "no-pool" };
    const accounts = mayServe ? pool.accounts.filter(mayServe) : pool.accounts;
    if (accounts.length === 0) return { kind: "no-account", pool: pool.name };
    const account = accounts.find((each) => free || (this.#inFlight.get(each) ?? 0) < (each.maxInFlight ?? Infinity));
    if (account === undefined) return { kind: "pool-full", pool: pool.name };
    const room = free ? 0 : 1;
    this.#count(account, room);
    const guessed =
      model === "" &&
      (this.#pools.get(api) ?? []).some((other) => other.pool.accounts[0]?.url.origin !== account.url.origin);
    return { kind: "routed", account, guessed, release: () => this.#count(account, -room) };
  }

  poolFor(api: ApiName, model: string): Pool | undefined {
    const serving = this.#pools.get(api) ?? [];
    const found =
      serving.find(({ lists }) => model !== "" && lists?.(model)) ?? serving.find(({ lists }) => lists === undefined);
    return (found ?? (model === "" ? serving[0] : undefined))?.pool;
  }

  #count(account: Account, change: number): void {
    this.#inFlight.set(account, (this.#inFlight.get(account) ?? 0) + change);
  }
}
