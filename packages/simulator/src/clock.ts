export interface Clock {
  readonly nowMs: number;
  /** Runs the action at that time, and never before the caller has returned. */
  at(dueMs: number, action: () => void): void;
}

export const WALL_CLOCK: Clock = {
  get nowMs(): number {
    return performance.now();
  },
  at(dueMs: number, action: () => void): void {
    const earlyMs = dueMs - performance.now();
    if (earlyMs >= 1) setTimeout(action, earlyMs);
    else setImmediate(action);
  },
};

/** Time that jumps from one action to the next, so that a run takes no waiting and is the same on every machine. */
export class VirtualClock implements Clock {
  nowMs = 0;
  /** The latest first. */
  readonly #due: { dueMs: number; action(): void }[] = [];

  at(dueMs: number, action: () => void): void {
    this.#due.splice(this.#due.findLastIndex((other) => other.dueMs > dueMs) + 1, 0, { dueMs, action });
  }

  /** Runs what is due until that time, or until nothing is left to run. */
  advance(untilMs = Infinity): void {
    for (let next = this.#due.at(-1); next && next.dueMs <= untilMs; next = this.#due.at(-1)) {
      this.#due.pop();
      this.nowMs = Math.max(this.nowMs, next.dueMs);
      next.action();
    }
    if (untilMs < Infinity) this.nowMs = Math.max(this.nowMs, untilMs);
  }

  get idle(): boolean {
    return this.#due.length === 0;
  }
}
