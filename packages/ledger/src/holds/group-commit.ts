import { type Nanos, ZERO } from "@throttle/pricing";
import type { Admission } from "../admission/admission.ts";
import { LedgerError } from "../ledger-error.ts";
import type { Ending } from "../records/record.ts";
import { within } from "../within.ts";
import type { PendingEnding, PendingHold, PendingRefusal } from "./batch.ts";
import { checkDemand } from "./check-input.ts";
import type { Committer } from "./committer.ts";
import type { Spool } from "./spool.ts";

export interface QueuedHold extends PendingHold {
  resolve(admission: Admission): void;
  reject(error: unknown): void;
}

export interface QueuedEnding extends PendingEnding {
  /** Nothing is lost if it is never written: it is in the spool, or can be worked out again. */
  recoverable: boolean;
  resolve: (() => void) | undefined;
  reject: ((error: unknown) => void) | undefined;
}

/** How soon to look again at waiting calls, since another process may have settled, or to retry a failed write. */
const RETRY_MS = 100;
/** The ending that a call is waiting to take the seat of is usually being written already. */
const SEAT_RETRY_MS = 20;
/** An ending waits this long for a hold to share its sync with, so that the next call does not queue behind it. */
const LINGER_MS = 1;
const MAX_GATHERING_TURNS = 32;
const RECOUNT_MS = 12_000;
const CLOSING_ATTEMPTS = 3;
/** While the database is down, lines that carry no money are kept only up to here. */
const MAX_UNWRITTEN = 10_000;

const NEVER_LEFT: Ending = {
  outcome: "not-run",
  cost: { state: "settled", amount: ZERO, reason: "ledger-unavailable" },
};

/** Writes everything that arrived during one commit in the next, so many calls share one disk sync. */
export class GroupCommit {
  #holds: QueuedHold[] = [];
  #endings: QueuedEnding[] = [];
  #refusals: PendingRefusal[] = [];
  #running: Promise<void> | undefined;
  #flushes: (() => void)[] = [];
  #hasNews = false;
  #retry: NodeJS.Timeout | undefined;
  #linger: NodeJS.Timeout | undefined;
  #failure: unknown;
  #state: "open" | "closing" | "closed" = "open";

  constructor(
    private readonly committer: Committer,
    private readonly spool: Spool | undefined,
    private readonly onAlert: () => void,
  ) {}

  hold(hold: QueuedHold): void {
    if (this.#state !== "open")
      return void hold.reject(new LedgerError("The ledger is closed, so the call must not leave."));
    this.#holds.push(hold);
    this.#start();
  }

  end(ending: QueuedEnding): void {
    if (this.#state === "closed")
      throw new LedgerError(`The ledger is closed, so ${ending.id} stays unknown. Close it after its calls end.`);
    this.#endings.push(ending);
    if (this.#holds.length > 0 || ending.resolve) this.#start();
    else this.#linger ??= setTimeout(() => this.#start(), LINGER_MS);
  }

  refuse(refusal: PendingRefusal): void {
    if (this.#state === "closed") return;
    if (this.#refusals.length < MAX_UNWRITTEN) this.#refusals.push(refusal);
    this.#start();
  }

  /** Resolves once everything queued so far has been tried. */
  flush(): Promise<void> {
    if (!this.#running && !this.#hasWork()) return Promise.resolve();
    this.#start();
    return new Promise((resolve) => this.#flushes.push(resolve));
  }

  /** Takes no more holds, and ends every wait. */
  stopHolding(): void {
    this.#state = "closing";
  }

  /** Writes what is left, and says if it could. Throws if an ending is neither written nor kept in the spool. */
  async close(): Promise<boolean> {
    this.#state = "closed";
    clearTimeout(this.#retry);
    for (let attempt = 0; attempt < CLOSING_ATTEMPTS; attempt++) await this.flush();
    await this.#running;
    const unwritten = this.#endings.splice(0);
    for (const { reject } of unwritten) reject?.(this.#failure);
    if (unwritten.some(({ recoverable }) => !recoverable)) throw this.#failure;
    return unwritten.length === 0;
  }

  #hasWork(): boolean {
    return this.#holds.length + this.#endings.length + this.#refusals.length > 0;
  }

  #start(): void {
    this.#hasNews = true;
    this.#running ??= this.#run();
  }

  async #run(): Promise<void> {
    clearTimeout(this.#retry);
    do {
      await this.#lull();
      clearTimeout(this.#linger);
      this.#linger = undefined;
      const flushes = this.#flushes.splice(0);
      if (this.#hasWork()) await this.#commit();
      for (const resolve of flushes) resolve();
    } while (this.#hasNews);
    this.#running = undefined;
    if (!this.#hasWork() || this.#state === "closed") return;
    const forSeat = this.#holds.some(({ seatUntilMs }) => seatUntilMs !== undefined);
    this.#retry = setTimeout(() => this.#start(), forSeat ? SEAT_RETRY_MS : RETRY_MS);
  }

  /** Waits while each turn of the event loop brings more, since a busy process is quicker in fewer, larger commits. */
  async #lull(): Promise<void> {
    for (let turn = 0; turn < MAX_GATHERING_TURNS && this.#hasNews; turn++) {
      this.#hasNews = false;
      await new Promise(setImmediate);
    }
    this.#hasNews = false;
  }

  async #commit(): Promise<void> {
    const holds = this.#holds.splice(0);
    const endings = this.#endings.splice(0);
    const refusals = this.#refusals.splice(0);
    if (this.#state !== "open") for (const hold of holds) hold.settleUntilMs = hold.paceUntilMs = -Infinity;
    try {
      const { answers, alerted } = await this.committer.commit({ holds, endings, refusals });
      for (const { resolve } of endings) resolve?.();
      const waiting = holds.filter((hold, index) => {
        const answer = answers[index];
        if (answer?.kind === "recount") void this.#recount(hold, answer.left);
        else if (answer?.kind === "failed") hold.reject(answer.error);
        else if (answer && answer.kind !== "wait") hold.resolve(answer);
        hold.waited = answer?.kind === "wait";
        return hold.waited;
      });
      if (waiting.length > 0) this.#holds = [...waiting, ...this.#holds];
      this.spool?.clear();
      if (alerted) this.onAlert();
    } catch (error) {
      this.#failure = error;
      for (const { reject } of holds) reject(error);
      await this.#keep(endings, error);
      this.#refusals = [...refusals, ...this.#refusals];
    }
  }

  async #keep(endings: QueuedEnding[], error: unknown): Promise<void> {
    for (const { corrects, reject } of endings) if (typeof corrects === "number") reject?.(error);
    // The commit may have landed with only its acknowledgement lost, and those calls will never leave.
    const inDoubt = this.#endings.length + endings.length < MAX_UNWRITTEN ? this.committer.opened : [];
    const releases = inDoubt.map(
      ({ id }): QueuedEnding => ({
        id,
        endedMs: this.committer.now(),
        ending: NEVER_LEFT,
        corrects: undefined,
        recoverable: true,
        resolve: undefined,
        reject: undefined,
      }),
    );
    const kept = endings.filter(({ corrects }) => typeof corrects !== "number");
    this.#endings = [...kept, ...releases, ...this.#endings];
    const exposed = kept.filter(({ recoverable }) => !recoverable);
    if (await this.spool?.save([...exposed, ...releases])) for (const ending of exposed) ending.recoverable = true;
  }

  async #recount(hold: QueuedHold, left: Nanos): Promise<void> {
    const { demand } = hold.request;
    const tighter = await within(RECOUNT_MS, async () => {
      const counted = await demand?.recount?.(left);
      checkDemand(counted);
      return counted;
    }).catch(() => undefined);
    const next = tighter ?? demand;
    this.hold({ ...hold, request: { ...hold.request, demand: next && { ...next, recount: undefined } } });
  }
}
