import type { Nanos } from "@throttle/pricing";
import { type Store, StoreError, type Transaction } from "@throttle/store";
import { type Balance, type BalanceRow, balancesAt, chainOf, readChains } from "../budgets/balance.ts";
import { Dimensions } from "../records/dimensions.ts";
import { type Batch, type Decided, decideBatch, type Standing } from "./decide-batch.ts";
import { moveHeadFrom, READ_HEAD } from "./head.ts";
import type { Lease } from "./lease.ts";

const READ_STANDINGS = `SELECT id, periods, line, cost_state, outcome, COALESCE(still_held, hold) AS held FROM calls
  WHERE id IN (?) AND refusal IS NULL AND COALESCE(cost_state, 'unknown') = 'unknown'`;

type StandingRow = { id: string; periods: string; line: bigint | null; outcome: string | null; held: Nanos };

/** Commits batches, from memory in one round trip while no other process is writing. */
export class Committer {
  /** Calls that the last commit would have admitted. If it failed, it may have landed all the same. */
  inDoubt: string[] = [];
  /** This process's calls in flight, oldest first. */
  readonly #open = new Map<string, Standing>();
  readonly #dimensions: Dimensions;
  #balances = new Map<string, Balance>();
  #version: bigint | undefined;
  #alone = false;

  constructor(
    private readonly store: Store,
    private readonly lease: Lease,
    private readonly now: () => number,
  ) {
    this.#dimensions = new Dimensions(lease.owner);
  }

  get hasCallsInFlight(): boolean {
    return this.#open.size > 0;
  }

  async commit(batch: Batch): Promise<Decided["admissions"]> {
    try {
      return await this.#attempt(batch, true);
    } catch (error) {
      if (error instanceof StoreError && error.conflict) return this.#attempt(batch, false);
      throw error;
    }
  }

  /** Memory that proves wrong breaks a constraint: the head has moved, or a call already has its first line. */
  async #attempt(batch: Batch, trustMemory: boolean): Promise<Decided["admissions"]> {
    this.inDoubt = [];
    try {
      const decided = await this.store.transaction((transaction) => this.#decide(transaction, batch, trustMemory));
      for (const { id } of batch.endings) this.#open.delete(id);
      for (const standing of decided.opened) this.#open.set(standing.id, standing);
      return decided.admissions;
    } catch (error) {
      this.#version = undefined;
      this.#alone = false;
      this.#dimensions.forget();
      throw error;
    }
  }

  async #decide(transaction: Transaction, batch: Batch, trustMemory: boolean): Promise<Decided> {
    const nowMs = this.now();
    const standings = new Map<string, Standing>();
    const unread: string[] = [];
    for (const { id } of batch.endings) {
      const standing = trustMemory ? this.#open.get(id) : undefined;
      if (standing) standings.set(id, standing);
      else unread.push(id);
    }
    const budgets = [...new Set(batch.holds.map(({ request }) => request.budget))];
    const remembered = this.#alone && unread.length === 0 && budgets.every((id) => this.#knows(id, nowMs));
    if (!remembered) {
      const [[head], balances, rows] = await transaction.read<[{ version: bigint }[], BalanceRow[], StandingRow[]]>(
        READ_HEAD,
        readChains(budgets, nowMs),
        { sql: READ_STANDINGS, parameters: [unread] },
      );
      this.#alone = head?.version === this.#version;
      this.#version = head?.version;
      this.#balances = balancesAt(balances, nowMs);
      for (const { id, periods, line, outcome, held } of rows) {
        standings.set(id, { id, periods, held, lines: Number(line ?? 0), abandoned: outcome === "abandoned" });
      }
    }
    transaction.write(moveHeadFrom(this.#version ?? 0n));
    this.#version = (this.#version ?? 0n) + 1n;
    const decided = decideBatch(batch, { nowMs, standings, balances: this.#balances, dimensions: this.#dimensions });
    this.inDoubt = decided.opened.map(({ id }) => id);
    const oldest = this.#open.keys().next().value ?? this.inDoubt[0];
    if (oldest && this.inDoubt.length > 0) this.lease.renew(transaction, nowMs, oldest, !this.#alone);
    for (const statement of decided.statements) transaction.write(statement);
    return decided;
  }

  #knows(id: string, nowMs: number): boolean {
    const chain = chainOf(id, this.#balances);
    return chain.length > 0 && chain.every(({ startMs, endMs = Infinity }) => startMs <= nowMs && nowMs < endMs);
  }
}
