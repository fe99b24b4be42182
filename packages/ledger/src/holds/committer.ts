import type { Store, StoreError, Transaction } from "@throttle/store";
import { seatOf } from "../admission/seats.ts";
import { CEILING } from "../budgets/budget.ts";
import type { Timelines } from "../budgets/timeline.ts";
import { Dimensions } from "../records/dimensions.ts";
import { type Answer, admitCalls } from "./admit-calls.ts";
import { type Batch, type HeldCall, Writes } from "./batch.ts";
import { endCalls } from "./end-calls.ts";
import { moveHeadFrom } from "./head.ts";
import { InFlight } from "./in-flight.ts";
import type { Lease } from "./lease.ts";
import { missingPeriods, readState } from "./read-state.ts";

const MAX_REMEMBERED_BUDGETS = 10_000;
/** Trusting memory wrongly costs more than reading, so after another process has written it takes this many quiet reads. */
const QUIET_READS = 8;

export interface Committed {
  /** One for each hold. */
  answers: Answer[];
  alerted: boolean;
}

/** Commits batches, from memory in one round trip while no other process is writing. */
export class Committer {
  /** The calls that the last commit admitted. If it failed, it may have landed all the same. */
  opened: HeldCall[] = [];
  /** This process's calls in flight, oldest first. */
  readonly #open = new Map<string, HeldCall>();
  readonly #dimensions: Dimensions;
  readonly #inFlight: InFlight;
  #timelines: Timelines = new Map();
  /** When the timelines were read. They lack the periods that had ended by then. */
  #readMs = 0;
  #version: bigint | undefined;
  /** How many more times the head must be found unmoved before memory is trusted. */
  #doubt = 1;
  #mustRenew = true;
  #highest = 0n;

  constructor(
    private readonly store: Store,
    private readonly lease: Lease,
    readonly now: () => number,
  ) {
    this.#dimensions = new Dimensions(lease.owner);
    this.#inFlight = new InFlight(lease.owner);
  }

  get hasCallsInFlight(): boolean {
    return this.#open.size > 0;
  }

  async commit(batch: Batch): Promise<Committed> {
    try {
      return await this.#attempt(batch, true);
    } catch (error) {
      if ((error as StoreError).conflict) return this.#attempt(batch, false);
      throw error;
    }
  }

  /** Memory that proves wrong breaks a constraint: the head has moved, or a call already has its first line. */
  async #attempt(batch: Batch, trustMemory: boolean): Promise<Committed> {
    this.opened = [];
    const calls = new Map<string, HeldCall>();
    const unread: string[] = [];
    for (const { id, corrects } of batch.endings) {
      // A correction follows a line, so memory that has the call in flight is out of date.
      const call = trustMemory && corrects === undefined ? this.#open.get(id) : undefined;
      if (call && call.line === undefined) calls.set(id, call);
      else unread.push(id);
    }
    try {
      const committed = await this.store.transaction(async (transaction) => {
        let nowMs = this.now();
        let remembered = unread.length === 0 && this.#trusts(batch, nowMs);
        const lacking = remembered ? this.#lacking(batch, calls) : [];
        if (lacking.length > 0) {
          remembered = (await this.#learn(transaction, lacking, nowMs)) && this.#lacking(batch, calls).length === 0;
          nowMs = Math.max(nowMs, this.now());
          remembered &&= this.#trusts(batch, nowMs);
        }
        if (!remembered) {
          await this.#read(transaction, batch, calls, unread, nowMs);
          // The lock may have taken a while.
          nowMs = Math.max(nowMs, this.now());
        }
        return this.#decide(transaction, batch, calls, nowMs, remembered);
      });
      for (const { id } of batch.endings) this.#open.delete(id);
      for (const call of this.opened) this.#open.set(call.id, call);
      this.#seat(batch, committed.answers);
      this.#dimensions.conclude(true);
      this.#highest = this.#version ?? 0n;
      return committed;
    } catch (error) {
      this.#version = undefined;
      this.#doubt = QUIET_READS;
      this.#dimensions.conclude(false);
      // The database that comes back may be a replica or a backup, without the latest rows.
      if (!(error as StoreError).conflict) this.#forgetRows();
      throw error;
    }
  }

  #forgetRows(): void {
    this.#dimensions.forget();
    this.#inFlight.forgetOthers();
  }

  #seat({ holds, endings }: Batch, answers: readonly Answer[]): void {
    const { owner } = this.lease;
    for (const { id } of endings) this.#inFlight.remove(id);
    holds.forEach(({ request: { call, isEnding } }, index) => {
      const answer = answers[index];
      if (call.caller && answer?.kind === "admitted")
        this.#inFlight.add(answer.id, { seat: seatOf(call.caller), owner, isEnding });
    });
  }

  #trusts(batch: Batch, nowMs: number): boolean {
    const { holds, endings } = batch;
    if (this.#doubt > 0 || nowMs < this.#readMs || !this.#inFlight.suffices(batch, nowMs)) return false;
    // Looking again for calls that wait is a read, which costs the disk nothing.
    return endings.length > 0 || !holds.every(({ waited }) => waited);
  }

  /** The budgets that the batch touches, and that memory has not got all of. */
  #lacking({ holds }: Batch, calls: Map<string, HeldCall>): string[] {
    const lacking = missingPeriods(calls, this.#timelines).map(({ budget }) => budget);
    for (const { request } of holds) {
      if (!this.#timelines.has(request.budget)) lacking.push(request.budget);
      if (request.also) for (const id of request.also) if (!this.#timelines.has(id)) lacking.push(id);
    }
    return lacking;
  }

  /** Adds budgets to memory, so that a newcomer's first call does not have everyone's read again. False if it cannot. */
  async #learn(transaction: Transaction, budgets: string[], nowMs: number): Promise<boolean> {
    if (this.#timelines.size > MAX_REMEMBERED_BUDGETS) return false;
    const { version, timelines } = await readState(transaction, { budgets, unread: [], calls: new Map(), nowMs });
    if (version !== this.#version) return false;
    for (const [id, timeline] of timelines) this.#timelines.set(id, timeline);
    this.#readMs = nowMs;
    return true;
  }

  async #read(
    transaction: Transaction,
    batch: Batch,
    calls: Map<string, HeldCall>,
    unread: string[],
    nowMs: number,
  ): Promise<void> {
    const { holds } = batch;
    const budgets = new Set([CEILING, ...holds.map(({ request }) => request.budget)]);
    for (const { request } of holds) for (const id of request.also ?? []) budgets.add(id);
    for (const { periods } of calls.values()) for (const { budget } of periods) budgets.add(budget);
    const wanted = { budgets: [...budgets], unread, calls, nowMs, more: this.#inFlight.queries(batch) };
    const { version, timelines, more } = await readState(transaction, wanted);
    if (version < this.#highest) this.#forgetRows();
    this.#highest = version;
    const unmoved = version === this.#version;
    this.#doubt = unmoved ? Math.max(0, this.#doubt - 1) : this.#version === undefined ? this.#doubt : QUIET_READS;
    this.#mustRenew ||= !unmoved;
    this.#version = version;
    if (!unmoved || nowMs < this.#readMs || this.#timelines.size > MAX_REMEMBERED_BUDGETS) this.#timelines = timelines;
    else for (const [id, timeline] of timelines) this.#timelines.set(id, timeline);
    this.#readMs = nowMs;
    if (!unmoved) this.#inFlight.distrust();
    await this.#inFlight.catchUp(transaction.read, more, batch, nowMs);
  }

  #decide(
    transaction: Transaction,
    batch: Batch,
    calls: Map<string, HeldCall>,
    nowMs: number,
    remembered: boolean,
  ): Committed {
    const timelines = this.#timelines;
    const writes = new Writes(timelines);
    // Endings go first, so that the room they give back is there for this batch's holds.
    endCalls(batch.endings, calls, timelines, writes);
    const seats = this.#inFlight.seats(batch);
    const answers = admitCalls(batch, {
      nowMs,
      timelines,
      seats,
      dimensions: this.#dimensions,
      writes,
      opened: this.opened,
    });
    const statements = writes.statements(nowMs);
    // Ending a hold that is in doubt moves the head even if it is not there, so that a delayed commit cannot add it later.
    if (remembered || statements.length + batch.endings.length > 0) {
      transaction.write(moveHeadFrom(this.#version ?? 0n));
      this.#version = (this.#version ?? 0n) + 1n;
    }
    const [first, last] = [this.opened[0], this.opened.at(-1)];
    if (first && last) {
      const force = this.#mustRenew || batch.holds.some(({ request }) => request.call.caller);
      this.lease.renew(transaction, nowMs, [this.#open.keys().next().value ?? first.id, last.id], force);
      this.#mustRenew = false;
    }
    for (const statement of statements) transaction.write(statement);
    return { answers, alerted: writes.alerts.length > 0 };
  }
}
