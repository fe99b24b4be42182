import { setTimeout as sleep } from "node:timers/promises";
import type { Store } from "@throttle/store";
import type { Admission, Admitted, HoldRequest, Refusal } from "./admission/admission.ts";
import { preview } from "./admission/preview.ts";
import type { BilledSession } from "./agentcore/bill-session.ts";
import type { SessionBillOptions } from "./agentcore/bill-sessions.ts";
import type { UsageLogs } from "./agentcore/session.ts";
import { Outbox } from "./alerts/outbox.ts";
import type { Balance } from "./budgets/balance.ts";
import { BudgetBook } from "./budgets/budget-book.ts";
import { type BudgetStatus, readOverview, readStatus } from "./budgets/status.ts";
import { type CallOptions, type Governed, govern } from "./govern.ts";
import type { GovernedCall } from "./governed-call.ts";
import { checkCall, checkEnding, checkHold } from "./holds/check-input.ts";
import { Committer } from "./holds/committer.ts";
import { GroupCommit } from "./holds/group-commit.ts";
import { Lease, RENEW_EVERY_MS } from "./holds/lease.ts";
import { Spool } from "./holds/spool.ts";
import { LedgerError } from "./ledger-error.ts";
import { type LedgerOptions, optionsSchema } from "./ledger-options.ts";
import { parseInput } from "./parse-input.ts";
import { prepareStore, spoolFolderFor } from "./prepare-store.ts";
import { PriceBook } from "./prices/price-book.ts";
import { Reconciler, type Reconciliation, type Resolution, type Resolved } from "./reconcile/reconciler.ts";
import { Recovery } from "./reconcile/recovery.ts";
import { type RecordFilter, readRecords } from "./records/read-records.ts";
import type { CallFacts, Ending, RequestRecord } from "./records/record.ts";
import { type LedgerDay, readSpendByDay } from "./records/spend-by-day.ts";
import { type MixFilter, readTokenMix, type TokenMix } from "./records/token-mix.ts";
import { type CallShape, readTraffic, type TrafficFilter } from "./records/traffic.ts";
import { type CallerUsage, readUsageByCaller, type UsageFilter } from "./records/usage-by-caller.ts";
import { RunBook } from "./runs/run-book.ts";
import { sortableId } from "./sortable-id.ts";

const CLOSING_WAIT_MS = 30_000;

/** Budgets, holds and request records in one database, which any number of processes may share. */
export class Ledger {
  readonly budgets: BudgetBook;
  readonly prices: PriceBook;
  readonly runs: RunBook;
  readonly #store: Store;
  readonly #options: Required<Pick<LedgerOptions, "posture" | "waitMs" | "maxWaitMs" | "recover" | "now">>;
  readonly #lease: Lease;
  readonly #committer: Committer;
  readonly #writer: GroupCommit;
  readonly #recovery: Recovery;
  readonly #reconciler: Reconciler;
  readonly #outbox: Outbox | undefined;
  readonly #timer: NodeJS.Timeout;
  #tending: Promise<void> | undefined;
  #closing: Promise<void> | undefined;
  #governing = 0;

  /** Opens a SQLite file or a `postgres://` URL, or takes over an open store. */
  static async open(database: string | Store, options: LedgerOptions = {}): Promise<Ledger> {
    parseInput(optionsSchema, options, "options");
    if (!database) throw new LedgerError("Ledger.open needs a SQLite file's path or a postgres:// URL.");
    const ledger = new Ledger(await prepareStore(database, options.readOnly ?? false), options);
    try {
      await ledger.#recover();
    } catch (error) {
      // A ledger that cannot be written can still be read, and recovery is tried again.
      if ((error as Error).name !== "StoreError") {
        await ledger.close();
        throw error;
      }
    }
    void ledger.#outbox?.deliver();
    return ledger;
  }

  private constructor(store: Store, options: LedgerOptions) {
    const {
      posture = "enforce",
      waitMs = 30_000,
      maxWaitMs = 300_000,
      onAlert,
      readOnly,
      recover = !readOnly,
    } = options;
    const { spoolFolder = spoolFolderFor(store), now: clock } = options;
    const now = clock ? (): number => Math.floor(clock()) : (): number => Date.now();
    this.#store = store;
    this.#options = { posture, waitMs, maxWaitMs, recover, now };
    this.budgets = new BudgetBook(store, now);
    this.prices = new PriceBook(store, now);
    this.runs = new RunBook(store, now);
    this.#lease = new Lease(store, now);
    const spool = spoolFolder === undefined ? undefined : new Spool(spoolFolder, this.#lease.owner);
    this.#outbox = onAlert && new Outbox(store, now, onAlert);
    this.#committer = new Committer(store, this.#lease, now);
    this.#writer = new GroupCommit(this.#committer, spool, () => void this.#outbox?.deliver());
    this.#recovery = new Recovery(this.#lease, spool, this.#writer);
    this.#reconciler = new Reconciler({
      store,
      recovery: this.#recovery,
      writer: this.#writer,
      prices: this.prices,
      now,
    });
    this.#timer = setInterval(() => this.#tend(), RENEW_EVERY_MS).unref();
  }

  /**
   * Runs `work` only once its cost is held on disk, and settles on what it reports. If the work throws, so does this.
   *
   * @example
   * const result = await ledger.govern({ budget: "search", maxCost: "$0.05" }, async (call) => {
   *   const reply = await search(query);
   *   call.cost(reply.dollars);
   *   return reply;
   * });
   */
  govern<Value>(options: CallOptions, work: (call: GovernedCall) => Value | Promise<Value>): Promise<Governed<Value>> {
    this.#governing++;
    return govern(this, options, work).finally(() => this.#governing--);
  }

  /** Resolves once the hold, or the refusal, is on disk. If it rejects, nothing is held and the call must not leave. */
  hold(request: HoldRequest): Promise<Admission> {
    return new Promise((resolve, reject) => {
      checkHold(request);
      const { now, waitMs, maxWaitMs } = this.#options;
      const { posture = this.#options.posture } = request;
      const startedMs = now();
      const paceUntilMs = posture === "wait" ? startedMs + maxWaitMs : -Infinity;
      const settleUntilMs = Math.max(startedMs + waitMs, paceUntilMs);
      this.#writer.hold({
        startedMs,
        posture,
        request,
        settleUntilMs,
        paceUntilMs,
        seatUntilMs: undefined,
        waited: false,
        resolve,
        reject,
      });
    });
  }

  /** Whether a call would be admitted now. It holds and records nothing, and does not wait. */
  async preview(request: HoldRequest): Promise<Admitted | Refusal> {
    checkHold(request);
    return preview(this.#store, request, this.#options.now());
  }

  /**
   * Records how a held call ended. A write that fails is tried again until the ledger closes. Once a call's cost is
   * known, a second ending changes nothing.
   */
  end(id: string, ending: Ending): Promise<void> {
    return new Promise((resolve, reject) => this.#end(id, ending, resolve, reject));
  }

  /** The same, for a caller that does not wait. If the ending is lost, `close` throws. */
  endLater(id: string, ending: Ending): void {
    this.#end(id, ending, undefined, undefined);
  }

  /** Corrects the caller's own earlier ending with a new line, if it says something else. */
  revise(id: string, ending: Ending): void {
    this.#end(id, ending, undefined, undefined, "own");
  }

  /** Records a call that was turned away before any budget was asked, and gives its id. */
  recordRefusal(budget: string, call: CallFacts, cause: string): string {
    checkCall(budget, call, cause);
    const { now, posture } = this.#options;
    const startedMs = now();
    const id = `req_${sortableId(startedMs)}`;
    this.#writer.refuse({ id, startedMs, budget, posture, call, cause });
    return id;
  }

  status(id: string): Promise<BudgetStatus | undefined> {
    return readStatus(this.#store, id, this.#options.now());
  }

  overview(): Promise<Balance[]> {
    return readOverview(this.#store, this.#options.now());
  }

  /** Newest first. */
  requests(filter: RecordFilter = {}): Promise<RequestRecord[]> {
    return readRecords(this.#store, filter);
  }

  /** What each person or machine in a team used. */
  usageByCaller(filter: UsageFilter): Promise<CallerUsage[]> {
    return readUsageByCaller(this.#store, filter);
  }

  /** The times and token counts of calls, for replaying them. */
  traffic(filter: TrafficFilter): AsyncGenerator<CallShape> {
    return readTraffic(this.#store, filter);
  }

  /** The tokens of many calls, summed so that they can be priced at another model's rates. */
  tokenMix(filter: MixFilter): Promise<TokenMix> {
    return readTokenMix(this.#store, filter);
  }

  spendByDay({ fromMs, toMs }: { fromMs: number; toMs: number }): Promise<LedgerDay[]> {
    return readSpendByDay(this.#store, fromMs, toMs);
  }

  /** Checks every sum against the lines, and finishes what crashed processes left. It never guesses a cost. */
  reconcile({ dryRun = false }: { dryRun?: boolean } = {}): Promise<Reconciliation> {
    return this.#reconciler.run(dryRun);
  }

  /** Resolves unknown calls, or corrects known ones, each with a new line. */
  resolve(
    records: readonly RequestRecord[],
    resolution: Resolution,
    { dryRun = false }: { dryRun?: boolean } = {},
  ): Promise<Resolved[]> {
    return this.#reconciler.resolve(records, resolution, dryRun);
  }

  /** Charges each AgentCore session in the logs as one record, and releases its calls' holds. A row is charged once. */
  async billSessions(logs: UsageLogs, options: SessionBillOptions = {}): Promise<BilledSession[]> {
    const [{ billSessions }] = await Promise.all([import("./agentcore/bill-sessions.ts"), this.flush()]);
    const billed = await billSessions(
      { store: this.#store, owner: this.#lease.owner, now: this.#options.now },
      logs,
      options,
    );
    void this.#outbox?.deliver();
    return billed;
  }

  /** Resolves once everything so far has been tried, so that a query which follows sees it. */
  flush(): Promise<void> {
    return this.#writer.flush();
  }

  /** Gives calls under `govern` 30 seconds to end, writes every ending and sends the alerts that are due, then closes the store. */
  close(): Promise<void> {
    this.#closing ??= this.#close();
    return this.#closing;
  }

  async #close(): Promise<void> {
    clearInterval(this.#timer);
    try {
      this.#writer.stopHolding();
      for (let waitedMs = 0; this.#governing > 0 && waitedMs < CLOSING_WAIT_MS; waitedMs += 10) await sleep(10);
      await this.#tending;
      const allWritten = await this.#writer.close();
      await this.#outbox?.deliver();
      // A lease that is left behind runs out by itself.
      if (allWritten && !this.#committer.hasCallsInFlight) await this.#lease.end().catch(() => {});
    } finally {
      await this.#store.close();
    }
  }

  #end(
    id: string,
    ending: Ending,
    resolve: (() => void) | undefined,
    reject: ((error: unknown) => void) | undefined,
    corrects?: "own",
  ): void {
    checkEnding(id, ending);
    this.#writer.end({
      id,
      endedMs: this.#options.now(),
      ending,
      corrects,
      recoverable: false,
      resolve,
      reject,
    });
  }

  /** A round that fails is made up for by the next. */
  #tend(): void {
    this.#tending ??= (this.#committer.hasCallsInFlight ? this.#lease.extend() : Promise.resolve())
      .then(() => this.#recover())
      .catch(() => {})
      .then(() => {
        this.#tending = undefined;
        if (!this.#closing) void this.#outbox?.deliver();
      });
  }

  async #recover(): Promise<void> {
    if (this.#options.recover)
      await this.#recovery.finish(await this.#recovery.find({ thorough: false, dryRun: false }));
  }
}
