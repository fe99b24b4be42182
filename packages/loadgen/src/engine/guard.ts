import type { Failure } from "../client/outcome.ts";
import { nowMs } from "../clock.ts";
import type { Limits } from "../plan/limits.ts";

export interface Stop {
  /** `cancelled`, or the limit that was reached, as its flag spells it. */
  reason: string;
  /** The cause and the cure, for the terminal. */
  problem: string;
}

/** Holds a run to its limits. A request's share of them is taken before it leaves. */
export class Guard {
  requests = 0;
  requestedTokens = 0;
  failures = 0;
  stopped: Stop | undefined;
  firstFailure: Failure | undefined;
  readonly #sleepers = new Set<() => void>();
  readonly #deadline: NodeJS.Timeout;
  readonly #cancel = (): void => this.stop({ reason: "cancelled", problem: "Cancelled." });

  constructor(
    private readonly limits: Limits,
    private readonly onStop: () => void,
    private readonly signal?: AbortSignal,
  ) {
    const seconds = limits.maxElapsedSeconds;
    this.#deadline = setTimeout(() => this.#reach("max-elapsed-seconds", `${Math.ceil(seconds)} s`), seconds * 1000);
    signal?.addEventListener("abort", this.#cancel);
    if (signal?.aborted) this.#cancel();
  }

  admit(tokens: number): boolean {
    const { maxRequests, maxTotalRequestedTokens: maxTokens } = this.limits;
    if (this.requests >= maxRequests) this.#reach("max-requests", `${maxRequests.toLocaleString("en")} requests`);
    if (this.requestedTokens + tokens > maxTokens) {
      this.#reach("max-total-requested-tokens", `${maxTokens.toLocaleString("en")} output tokens`);
    }
    if (this.stopped) return false;
    this.requests++;
    this.requestedTokens += tokens;
    return true;
  }

  fail(failure: Failure): void {
    this.firstFailure ??= failure;
    if (++this.failures >= this.limits.maxErrors)
      this.stop({ reason: "max-errors", problem: this.firstFailure.problem });
  }

  stop(stop: Stop): void {
    if (this.stopped) return;
    this.stopped = stop;
    for (const wake of this.#sleepers) wake();
    this.onStop();
  }

  /** Never early, as a timer can be, unless the run stops. */
  async sleepUntil(dueMs: number): Promise<void> {
    while (!this.stopped && nowMs() < dueMs) {
      await new Promise<void>((resolve) => {
        const wake = (): void => {
          clearTimeout(timer);
          this.#sleepers.delete(wake);
          resolve();
        };
        const timer = setTimeout(wake, Math.min(dueMs - nowMs(), 86_400_000));
        this.#sleepers.add(wake);
      });
    }
  }

  release(): void {
    clearTimeout(this.#deadline);
    this.signal?.removeEventListener("abort", this.#cancel);
  }

  #reach(reason: string, limit: string): void {
    this.stop({ reason, problem: `The run reached its limit of ${limit}. Plan less, or raise --${reason}.` });
  }
}
