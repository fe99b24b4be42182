import type { ApiName } from "@throttle/protocols";
import wildcard from "wildcard-match";
import type { Account, Pool } from "./pool.ts";

export type Routing =
  /** Call `release` once, when the account is no longer in use. */
  | { kind: "routed"; account: Account; guessed: boolean; release(): void }
  | { kind: "no-pool" }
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
  route(api: ApiName, model: string, free = false): Routing {
    const serving = this.#pools.get(api) ?? [];
    const { pool } =
      serving.find(({ lists }) => model !== "" && lists?.(model)) ??
      serving.find(({ lists }) => lists === undefined) ??
      (model === "" ? serving[0] : undefined) ??
      {};
    if (pool === undefined) return { kind: "no-pool" };
    const account = pool.accounts.find(
      (each) => free || (this.#inFlight.get(each) ?? 0) < (each.maxInFlight ?? Infinity),
    );
    if (account === undefined) return { kind: "pool-full", pool: pool.name };
    const room = free ? 0 : 1;
    this.#count(account, room);
    const guessed = model === "" && serving.some((other) => other.pool.accounts[0]?.url.origin !== account.url.origin);
    return { kind: "routed", account, guessed, release: () => this.#count(account, -room) };
  }

  #count(account: Account, change: number): void {
    this.#inFlight.set(account, (this.#inFlight.get(account) ?? 0) + change);
  }
}
