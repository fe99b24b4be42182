import { nowMs } from "../clock.ts";
import type { Schedule } from "../plan/schedule.ts";
import type { Conversation } from "../workload/workload.ts";
import { converse, type Stage } from "./user.ts";

export interface Arrivals {
  count: number;
  targetRate: number;
  achievedRate: number;
  /** Those that came due while every place in flight was taken. */
  backpressured: number;
  /** Those that left late though there was a place, which is the load generator's own fault. */
  late: number;
}

/** Timers tick once a millisecond, so a fast schedule cannot be kept more finely than this. */
const FINEST_LAG_MS = 2;

/** How late an arrival may leave: one interval between them. */
export function allowedLagMs(targetRate: number): number {
  return Math.max(FINEST_LAG_MS, 1000 / targetRate);
}

/** Conversations start on a schedule that the server's speed cannot change. One that has to wait is never dropped. */
export async function runOpenLoop(
  stage: Stage,
  conversations: Iterator<Conversation, never>,
  { count, windowMs, arrivalsMs }: Schedule,
  places: number,
): Promise<Arrivals> {
  const { guard, tally } = stage;
  const targetRate = (count / windowMs) * 1000;
  const arrivals = { count: 0, targetRate, backpressured: 0, late: 0 };
  const startMs = nowMs();
  let [active, lagMs, fullUntilMs] = [0, 0, -Infinity];
  let wake = (): void => {};
  let thrown: Error | undefined;
  const anEnding = (): Promise<void> =>
    new Promise((resolve) => {
      wake = resolve;
    });
  const ended = (error?: unknown): void => {
    thrown ??= error as Error | undefined;
    active--;
    wake();
  };

  for (const offsetMs of arrivalsMs?.() ?? []) {
    const dueMs = startMs + offsetMs;
    await guard.sleepUntil(dueMs);
    if (active >= places) {
      await anEnding();
      fullUntilMs = nowMs();
    }
    if (guard.stopped || thrown) break;
    lagMs = nowMs() - dueMs;
    tally.timings.schedulerLagMs.add(lagMs);
    if (dueMs < fullUntilMs) arrivals.backpressured++;
    else if (lagMs > allowedLagMs(targetRate)) arrivals.late++;
    arrivals.count++;
    active++;
    converse(stage, conversations.next().value, dueMs, Infinity).then(ended, ended);
  }
  if (thrown) throw thrown;
  const offeredMs = guard.stopped ? nowMs() - startMs : windowMs + lagMs;
  while (active > 0) await anEnding();
  if (thrown) throw thrown;
  // The server is paid for while it waits for the next arrival too.
  await guard.sleepUntil(startMs + windowMs);
  return { ...arrivals, achievedRate: (arrivals.count / offeredMs) * 1000 };
}
