import { monitorEventLoopDelay } from "node:perf_hooks";
import { nowMs } from "../clock.ts";
import type { Crew } from "../threads/crew.ts";
import type { Arrivals } from "./open-loop.ts";

export interface ClientLoad {
  /** The share of the block for which the busiest thread worked. */
  clientBusy: number;
  clientBound: boolean;
}

const SATURATED = 0.85;
const TICK_MS = 10;
/** A thread that the system keeps from running looks idle, and only its timers show it. */
const STARVED = { percentile: 90, leastMs: 20, shareOfLatency: 0.1, leastTicks: 10 };
/** One long pause, as when the process is suspended. */
const STALLED = { leastMs: 250, shareOfBlock: 0.05 };
const LATE_SHARE = 0.05;

/** Watches the load generator during a block. The function that it gives ends the watch and judges. */
export function watchClient(crew: Crew): (firstByteMs: number, arrivals: Arrivals | undefined) => ClientLoad {
  const busy = crew.stopwatch();
  const ticks = monitorEventLoopDelay({ resolution: TICK_MS });
  ticks.enable();
  const startMs = nowMs();
  return (firstByteMs, arrivals) => {
    ticks.disable();
    const clientBusy = busy();
    const delayMs = ticks.count < STARVED.leastTicks ? 0 : ticks.percentile(STARVED.percentile) / 1e6 - TICK_MS;
    const starved = delayMs > Math.max(STARVED.leastMs, firstByteMs * STARVED.shareOfLatency);
    const stalled = ticks.max / 1e6 > Math.max(STALLED.leastMs, (nowMs() - startMs) * STALLED.shareOfBlock);
    const late = arrivals !== undefined && arrivals.late > arrivals.count * LATE_SHARE;
    return { clientBusy, clientBound: clientBusy >= SATURATED || starved || stalled || late };
  };
}
