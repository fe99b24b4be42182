import { migrate, openSqlite, type Store } from "@throttle/store";
import type { Balance } from "./budgets/balance.ts";
import { BudgetBook } from "./budgets/budget-book.ts";
import { type BudgetStatus, readOverview, readStatus } from "./budgets/status.ts";
import { Committer } from "./holds/committer.ts";
import { GroupCommit } from "./holds/group-commit.ts";
import type { Admission, HoldRequest } from "./holds/hold.ts";
import { Lease, RENEW_EVERY_MS } from "./holds/lease.ts";
import { PriceBook } from "./prices/price-book.ts";
import type { CallFacts, Ending, RequestRecord } from "./records/record.ts";
import { type RequestRow, recordFromRow } from "./records/record-rows.ts";
import { MIGRATIONS } from "./schema.ts";
import { sortableId } from "./sortable-id.ts";

export interface LedgerOptions {
  /** The clock, in Unix milliseconds. */
  now?: () => number;
  /** How long a call may wait for others to settle. 30 seconds by default. */
  waitMs?: number;
}

const READ_REQUESTS = "SELECT * FROM calls ORDER BY id DESC LIMIT ?";
const READ_BUDGET_REQUESTS = "SELECT * FROM calls WHERE instr(' ' || periods, ?) > 0 ORDER BY id DESC LIMIT ?";

/** Budgets, holds and request records in one database, which any number of processes may share. */
export class Ledger {
  readonly budgets: BudgetBook;
  readonly prices: PriceBook;
  readonly #store: Store;
  readonly #now: () => number;
  readonly #waitMs: number;
  readonly #lease: Lease;
  readonly #committer: Committer;
  readonly #writer: GroupCommit;
  readonly #tending: NodeJS.Timeout;

  /** Opens a SQLite file, or takes over an open store. */
  static async open(database: string | Store, options: LedgerOptions = {}): Promise<Ledger> {
    const store = typeof database === "string" ? openSqlite(database) : database;
    try {
      await migrate(store, "ledger", MIGRATIONS);
      const ledger = new Ledger(store, options);
      await ledger.#tend();
      return ledger;
    } catch (error) {
      await store.close();
      throw error;
    }
  }

  private constructor(store: Store, { now = Date.now, waitMs = 30_000 }: LedgerOptions) {
    this.#store = store;
    this.#now = now;
    this.#waitMs = waitMs;
    this.#lease = new Lease(store, now);
    this.#committer = new Committer(store, this.#lease, now);
    this.#writer = new GroupCommit(this.#committer, now);
    this.budgets = new BudgetBook(store, now);
    this.prices = new PriceBook(store, now);
    // A round that fails is made up for by the next.
    this.#tending = setInterval(() => this.#tend().catch(() => {}), RENEW_EVERY_MS).unref();
  }

  /** Resolves once the hold, or the refusal, is on disk. If it rejects, nothing is held and the call must not leave. */
  hold(request: HoldRequest): Promise<Admission> {
    const nowMs = this.#now();
    return this.#writer.hold(nowMs, nowMs + this.#waitMs, request);
  }

  /**
   * Records how a held call ended. A write that fails is tried again until the ledger closes. Once a call's cost is
   * known, a second ending changes nothing.
   */
  end(id: string, ending: Ending): Promise<void> {
    return new Promise((resolve, reject) => this.#writer.end(id, ending, resolve, reject));
  }

  /** The same, for a caller that does not wait. If the write never succeeds, `close` throws. */
  endLater(id: string, ending: Ending): void {
    this.#writer.end(id, ending);
  }

  /** Records a call that was turned away before any budget was asked, and gives its id. */
  recordRefusal(budget: string, call: CallFacts, cause: string): string {
    const startedMs = this.#now();
    const id = `req_${sortableId(startedMs)}`;
    this.#writer.refuse({ id, startedMs, budget, call, cause });
    return id;
  }

  status(id: string): Promise<BudgetStatus | undefined> {
    return readStatus(this.#store, id, this.#now());
  }

  overview(): Promise<Balance[]> {
    return readOverview(this.#store, this.#now());
  }

  /** Newest first. With `budget`, only the requests that counted in it. */
  async requests({ limit, budget }: { limit: number; budget?: string }): Promise<RequestRecord[]> {
    const rows = await (budget === undefined
      ? this.#store.query<RequestRow>({ sql: READ_REQUESTS, parameters: [limit] })
      : this.#store.query<RequestRow>({ sql: READ_BUDGET_REQUESTS, parameters: [` ${budget}@`, limit] }));
    return rows.map(recordFromRow);
  }

  /** Resolves once every ending so far has been tried, so that a query which follows sees it. */
  flush(): Promise<void> {
    return this.#writer.flush();
  }

  /** Writes every ending that is still queued, then closes the store. */
  async close(): Promise<void> {
    clearInterval(this.#tending);
    try {
      await this.#writer.close();
      // A lease that is left behind runs out by itself.
      await this.#lease.end(this.#lease.owner).catch(() => {});
    } finally {
      await this.#store.close();
    }
  }

  async #tend(): Promise<void> {
    if (this.#committer.hasCallsInFlight) await this.#lease.extend();
    for (const owner of await this.#lease.gone()) {
      for (const { id, ending } of await this.#lease.callsOf(owner)) this.endLater(id, ending);
      await this.#writer.flush();
      await this.#lease.end(owner);
    }
  }
}
