import pLimit, { type LimitFunction } from "p-limit";

/** What one person or machine may ask of one gateway, however many keys they hold. */
export interface ApiLimits {
  windowMs: number;
  requests: number;
  /** Time spent on their changes in a window. A change has the lock that every call's hold needs. */
  changingMs: number;
  /** Requests that are arriving, waiting or running. */
  open: number;
  /** As `requests` and `open`, for following leases, which is counted apart. A held lease asks twice a second. */
  follows: number;
  openFollows: number;
}

export const API_LIMITS: ApiLimits = {
  windowMs: 10_000,
  requests: 200,
  changingMs: 2_500,
  open: 16,
  follows: 2_000,
  openFollows: 100,
};

export type Lane = "read" | "change";
export type TooMany = { kind: "too-many"; retryAfterMs: number };
export type Turn<Value> = { kind: "done"; value: Value } | TooMany;

/** A caller's place, from the start of a request until `leave`. */
export interface Place {
  kind: "place";
  run<Value>(lane: Lane, work: () => Promise<Value>): Promise<Turn<Value>>;
  leave(): void;
}

type Lanes = Record<Lane, LimitFunction>;
type Tally = { requests: number; changingMs: number };

/**
 * Shares the store between callers. Reads and changes queue apart, so that revoking a key never waits behind a long
 * report. Each caller has one of each, and one check of a lease, in the common queues, which leave
 * PostgreSQL's pool a connection for holds.
 */
export class Turns {
  readonly #common: Lanes = { read: pLimit(2), change: pLimit(1) };
  readonly #callers = new Map<string, Lanes & { open: number }>();
  readonly #tallies = new Map<string, Tally>();
  #windowEndsMs = -Infinity;

  constructor(
    private readonly limits: ApiLimits = API_LIMITS,
    private readonly now: () => number = () => performance.now(),
  ) {}

  enter(holder: string, following = false): Place | TooMany {
    const { limits } = this;
    const caller = following ? `following ${holder}` : holder;
    const [requests, open] = following ? [limits.follows, limits.openFollows] : [limits.requests, limits.open];
    const tally = this.#tallyOf(caller);
    const own = this.#callers.get(caller) ?? { read: pLimit(1), change: pLimit(1), open: 0 };
    if (tally.requests >= requests || own.open >= open) return this.#tooMany();
    tally.requests++;
    own.open++;
    this.#callers.set(caller, own);
    return {
      kind: "place",
      run: (lane, work) => own[lane](() => this.#common[lane](() => this.#run(caller, lane, work))),
      leave: () => void (--own.open === 0 && this.#callers.delete(caller)),
    };
  }

  async #run<Value>(caller: string, lane: Lane, work: () => Promise<Value>): Promise<Turn<Value>> {
    if (lane === "read") return { kind: "done", value: await work() };
    if (this.#tallyOf(caller).changingMs >= this.limits.changingMs) return this.#tooMany();
    const startedMs = this.now();
    try {
      return { kind: "done", value: await work() };
    } finally {
      this.#tallyOf(caller).changingMs += this.now() - startedMs;
    }
  }

  #tallyOf(caller: string): Tally {
    if (this.now() >= this.#windowEndsMs) {
      this.#tallies.clear();
      this.#windowEndsMs = this.now() + this.limits.windowMs;
    }
    const tally = this.#tallies.get(caller) ?? { requests: 0, changingMs: 0 };
    this.#tallies.set(caller, tally);
    return tally;
  }

  #tooMany(): TooMany {
    return { kind: "too-many", retryAfterMs: this.#windowEndsMs - this.now() };
  }
}
