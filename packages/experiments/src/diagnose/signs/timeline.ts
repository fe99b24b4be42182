import { sum } from "@throttle/stats";
import type { Pace, Stream } from "./pace.ts";
import { type Span, splitAtPauses } from "./pauses.ts";

/** What the server was doing under a load, pieced together from when each token came. */
export interface Timeline {
  /** A step gives one token to each answer that is running. */
  steps: number;
  /** Some answer was running. */
  runningMs: number;
  /** None was, though a first token was overdue. */
  silentMs: number;
  /** The mean number running, while any was. */
  batch: number;
  /** The number at which the batch stayed while others waited, if it did. */
  cap: number | null;
  /** Times that an answer stopped while others went on, and the share of all answers' time that this took. */
  pauses: number;
  pausedShare: number;
  /** The mean time from one request's first token to the next one's. */
  startEveryMs: number;
  /** Requests started in groups, as they do when one step prefills several. */
  startedTogether: boolean;
}

interface Change {
  atMs: number;
  running?: number;
  overdue?: number;
  tokens?: number;
}

/** A cap holds for most of the time that anyone waits, and is passed only for the moment that two replies cross. */
const CAP = { leastWaitingShare: 0.25, leastHeldShare: 0.8, mostOverShare: 0.05, within: 0.1 };
const TOGETHER = { withinShareOfMean: 0.25, leastShare: 0.4 };

export function timelineOf(streams: readonly Stream[], pace: Pace): Timeline {
  const { spans, pausesMs } = splitAtPauses(streams, pace);
  const changes = [...spans.flatMap(changesOf), ...streams.flatMap((stream) => waitOf(stream, pace))];
  const [msAt, waitingMsAt] = [new Map<number, number>(), new Map<number, number>()];
  let [running, overdue, steps, lastMs] = [0, 0, 0, 0];
  for (const change of changes.sort((a, b) => a.atMs - b.atMs)) {
    for (const times of overdue > 0 ? [msAt, waitingMsAt] : [msAt])
      times.set(running, (times.get(running) ?? 0) + change.atMs - lastMs);
    lastMs = change.atMs;
    steps += (change.tokens ?? 0) / Math.max(1, running);
    running += change.running ?? 0;
    overdue += change.overdue ?? 0;
  }
  const runningMs = timeWhere(msAt, (count) => count > 0);
  const spansMs = sum(spans.map(({ gapsMs }) => sum(gapsMs)));
  return {
    ...{ steps, runningMs, silentMs: waitingMsAt.get(0) ?? 0, batch: spansMs / runningMs },
    cap: capOf(msAt, waitingMsAt),
    pauses: pausesMs.length,
    pausedShare: sum(pausesMs) / (sum(pausesMs) + spansMs),
    ...startsOf(streams),
  };
}

/** A token is counted in the middle of its gap, where the batch that made it is not changing. */
function changesOf({ fromMs, gapsMs, tokensPerGap }: Span): Change[] {
  let atMs = fromMs;
  const tokens = gapsMs.map((gapMs) => {
    atMs += gapMs;
    return { atMs: atMs - gapMs / 2, tokens: tokensPerGap };
  });
  return [{ atMs: fromMs, running: 1 }, ...tokens, { atMs, running: -1 }];
}

function waitOf({ sentMs, firstOutputMs }: Stream, { slowFirstTokenMs }: Pace): Change[] {
  const dueMs = sentMs + slowFirstTokenMs;
  if (firstOutputMs <= dueMs) return [];
  return [
    { atMs: dueMs, overdue: 1 },
    { atMs: firstOutputMs, overdue: -1 },
  ];
}

function timeWhere(msAt: ReadonlyMap<number, number>, holds: (running: number) => boolean): number {
  return sum([...msAt].map(([running, ms]) => (holds(running) ? ms : 0)));
}

function capOf(msAt: ReadonlyMap<number, number>, waitingMsAt: ReadonlyMap<number, number>): number | null {
  const [runningMs = 0, waitingMs = 0] = [msAt, waitingMsAt].map((times) => timeWhere(times, (count) => count > 0));
  const [[cap] = [0]] = [...waitingMsAt].filter(([count]) => count > 0).sort(([, a], [, b]) => b - a);
  const heldMs = timeWhere(waitingMsAt, (count) => Math.abs(count - cap) <= cap * CAP.within);
  const overMs = timeWhere(msAt, (count) => count > cap * (1 + CAP.within));
  const held = waitingMs >= runningMs * CAP.leastWaitingShare && heldMs >= waitingMs * CAP.leastHeldShare;
  return held && overMs <= runningMs * CAP.mostOverShare ? cap : null;
}

function startsOf(streams: readonly Stream[]): Pick<Timeline, "startEveryMs" | "startedTogether"> {
  const startsMs = streams.map(({ firstOutputMs }) => firstOutputMs).sort((a, b) => a - b);
  const gapsMs = startsMs.slice(1).map((atMs, index) => atMs - (startsMs[index] ?? atMs));
  const startEveryMs = sum(gapsMs) / gapsMs.length;
  const close = gapsMs.filter((gapMs) => gapMs <= startEveryMs * TOGETHER.withinShareOfMean);
  return { startEveryMs, startedTogether: close.length >= gapsMs.length * TOGETHER.leastShare };
}
