import { ZERO } from "@throttle/pricing";
import type { Ending } from "../records/record.ts";
import type { Committer } from "./committer.ts";
import type { PendingEnding, PendingHold, PendingRefusal } from "./decide-batch.ts";
import type { Admission } from "./hold.ts";

interface Promised<Result> {
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/** How soon to look again at waiting calls, since another process may have settled, or to retry a failed write. */
const RETRY_MS = 100;
/** An ending waits this long for a hold to share its sync with, so that the next call does not queue behind it. */
const LINGER_MS = 1;
const MAX_GATHERING_TURNS = 32;
const CLOSING_ATTEMPTS = 3;
/** While the database is down, lines that carry no money are kept only up to here. */
const MAX_UNWRITTEN = 10_000;

const NEVER_LEFT: Ending = {
  outcome: "not-run",
  cost: { state: "settled", amount: ZERO, reason: "ledger-unavailable" },
};

/** Writes everything that arrived during one commit in the next, so many calls share one disk sync. */
export class GroupCommit {
  #holds: (PendingHold & Promised<Admission>)[] = [];
  #endings: (PendingEnding & Partial<Promised<void>>)[] = [];
  #refusals: PendingRefusal[] = [];
  #running: Promise<void> | undefined;
  #hasNews = false;
  #retry: NodeJS.Timeout | undefined;
  #linger: NodeJS.Timeout | undefined;
  #failure: unknown;
  #closed = false;

  constructor(
    private readonly committer: Committer,
    private readonly now: () => number,
  ) {}

  hold(startedMs: number, waitUntilMs: number, request: PendingHold["request"]): Promise<Admission> {
    return new Promise((resolve, reject) => {
      this.#holds.push({ startedMs, waitUntilMs, request, resolve, reject });
      this.#start();
    });
  }

  end(id: string, ending: Ending, resolve?: () => void, reject?: (error: unknown) => void): void {
    this.#endings.push({ id, endedMs: this.now(), ending, resolve, reject });
    if (this.#holds.length > 0) this.#start();
    else this.#linger ??= setTimeout(() => this.#start(), LINGER_MS);
  }

  refuse(refusal: PendingRefusal): void {
    if (this.#refusals.length < MAX_UNWRITTEN) this.#refusals.push(refusal);
    this.#start();
  }

  /** Resolves once everything queued so far has been tried. */
  async flush(): Promise<void> {
    if (this.#linger) this.#start();
    await this.#running;
  }

  /** Stops every wait and writes what is left. Throws if an ending could not be written. */
  async close(): Promise<void> {
    this.#closed = true;
    clearTimeout(this.#retry);
    await this.flush();
    for (let attempt = 0; attempt < CLOSING_ATTEMPTS && this.#hasWork(); attempt++) {
      this.#start();
      await this.#running;
    }
    const unwritten = this.#endings
      .splice(0)
      .filter(({ ending }) => ending !== NEVER_LEFT && ending.outcome !== "abandoned");
    for (const { reject } of unwritten) reject?.(this.#failure);
    if (unwritten.length > 0) throw this.#failure;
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
      await this.#commit();
    } while (this.#hasNews);
    this.#running = undefined;
    if (this.#hasWork() && !this.#closed) this.#retry = setTimeout(() => this.#start(), RETRY_MS);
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
    if (this.#closed) for (const hold of holds) hold.waitUntilMs = 0;
    try {
      const admissions = await this.committer.commit({ holds, endings, refusals });
      for (const { resolve } of endings) resolve?.();
      const waiting = holds.filter((hold, index) => {
        const admission = admissions[index];
        if (admission) hold.resolve(admission);
        return admission === undefined;
      });
      this.#holds = [...waiting, ...this.#holds];
    } catch (error) {
      this.#failure = error;
      for (const { reject } of holds) reject(error);
      // The commit may have landed with only its acknowledgement lost, and those calls will never leave.
      const releases = this.committer.inDoubt.map((id) => ({ id, endedMs: this.now(), ending: NEVER_LEFT }));
      const inDoubt = this.#endings.length + endings.length < MAX_UNWRITTEN ? releases : [];
      this.#endings = [...endings, ...inDoubt, ...this.#endings];
      this.#refusals = [...refusals, ...this.#refusals];
    }
  }
}
