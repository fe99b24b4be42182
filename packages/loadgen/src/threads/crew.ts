import { availableParallelism } from "node:os";
import type { Target } from "../client/client.ts";
import type { Ask, Outcome } from "../client/outcome.ts";
import { nowMs } from "../clock.ts";
import { ownThread, startThread, type Thread } from "./thread.ts";

/** How many threads send, this one included. `auto` starts with one, and adds more while they are busy. */
export type Workers = number | "auto";

const WATCH_EVERY_MS = 250;
/** Well under saturation, so that help arrives before replies have to queue. */
const ADD_AT_BUSY = 0.6;
const MOST_AUTO_THREADS = 16;
/** This thread also schedules and records for the others, so it sends this much less for each of them. */
const UPKEEP = 0.25;

interface Member {
  thread: Thread;
  inFlight: number;
}

/** The threads that send. Scheduling, limits and records stay on this one, so they exist once however many there are. */
export class Crew {
  readonly #own: Member;
  readonly #others: Member[] = [];
  #adding: Promise<void> | undefined;
  #watch: NodeJS.Timeout | undefined;
  #closed = false;

  static async start(target: Target, workers: Workers): Promise<Crew> {
    const crew = new Crew(target);
    if (workers === "auto") crew.#growWhenBusy(Math.min(availableParallelism(), MOST_AUTO_THREADS));
    else await Promise.all(Array.from({ length: workers - 1 }, () => crew.#add()));
    return crew;
  }

  private constructor(private readonly target: Target) {
    this.#own = { thread: ownThread(target), inFlight: 0 };
  }

  get size(): number {
    return 1 + this.#others.length;
  }

  async complete(ask: Ask): Promise<Outcome> {
    let member = this.#own;
    let load = (member.inFlight + 1) / Math.max(0, 1 - UPKEEP * this.#others.length);
    for (const other of this.#others) if (other.inFlight + 1 < load) [member, load] = [other, other.inFlight + 1];
    member.inFlight++;
    const outcome = await member.thread.complete(ask);
    member.inFlight--;
    return outcome;
  }

  /** Gives a function that tells the share of the time since now for which the busiest thread has worked. */
  stopwatch(): () => number {
    const startMs = nowMs();
    const before = new Map(this.#threads().map((thread) => [thread, thread.busyMs()]));
    return () => {
      const busyMs = this.#threads().map((thread) => thread.busyMs() - (before.get(thread) ?? 0));
      return Math.min(1, Math.max(0, ...busyMs) / (nowMs() - startMs));
    };
  }

  /** Cancels whatever is in flight. */
  async close(): Promise<void> {
    this.#closed = true;
    clearInterval(this.#watch);
    await Promise.all([this.#adding, ...this.#threads().map((thread) => thread.close())]);
  }

  #threads(): Thread[] {
    return [this.#own, ...this.#others].map(({ thread }) => thread);
  }

  async #add(): Promise<void> {
    const thread = await startThread(this.target);
    if (this.#closed) await thread.close();
    else this.#others.push({ thread, inFlight: 0 });
  }

  #growWhenBusy(most: number): void {
    let busy = this.stopwatch();
    let wasBusy = false;
    this.#watch = setInterval(() => {
      const inFlight = this.#others.reduce((total, other) => total + other.inFlight, this.#own.inFlight);
      const isBusy = busy() >= ADD_AT_BUSY && inFlight > this.size && this.#adding === undefined;
      busy = this.stopwatch();
      // One busy spell may be no more than code being compiled.
      if (isBusy && wasBusy && this.size < most) {
        this.#adding = this.#add().then(
          () => (this.#adding = undefined),
          // The run goes on with the threads that it has, and says so if they hold it back.
          () => clearInterval(this.#watch),
        );
      }
      wasBusy = isBusy;
    }, WATCH_EVERY_MS).unref();
  }
}
