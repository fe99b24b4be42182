import { uniformFloat64 } from "pure-rand/distribution/uniformFloat64";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { Load, LoadPlan } from "./plan.ts";

/** What one block sends, and when. Every load's block of the same index starts at the same place in the workload. */
export interface Schedule {
  /** Its first conversation. */
  first: number;
  /** Infinite for a closed loop that runs by time. */
  count: number;
  /** How long conversations go on starting. Infinite for a closed loop that runs by count alone. */
  windowMs: number;
  /** When each is due, from the block's start. A closed loop has none. */
  arrivalsMs?(): Iterable<number>;
}

/** Where blocks of unknown length start. It is prime, so that they start at different places in a short list too. */
const STRIDE = 1_000_003;

export function scheduleOf(plan: LoadPlan, load: Load, index: number): Schedule {
  if (load.kind === "replay") return sliceOfTrace(plan.workload.arrivalsMs ?? [], load, index);
  const stride = Math.max(...plan.loads.map(({ block }) => ("count" in block ? block.count : STRIDE)));
  const first = (index * stride) % 1_000_000_000;
  const { block, kind, value: rate } = load;
  if (kind === "closed") {
    return "count" in block
      ? { first, count: block.count, windowMs: (load.mostSeconds ?? Infinity) * 1000 }
      : { first, count: Infinity, windowMs: block.seconds * 1000 };
  }
  const count = "count" in block ? block.count : Math.max(1, Math.round(block.seconds * rate));
  const windowMs = (count / rate) * 1000;
  const arrivalsMs = (): Iterable<number> =>
    kind === "poisson" ? atRandom(count, windowMs, plan.seed + index) : each(count, (at) => (at * 1000) / rate);
  return { first, count, windowMs, arrivalsMs };
}

function* each(count: number, timeOf: (at: number) => number): Generator<number> {
  for (let at = 0; at < count; at++) yield timeOf(at);
}

/**
 * A Poisson process, given that it had `count` arrivals in the window: as bursty, but every block has exactly the
 * rate that was asked for. Each arrival is the earliest of those left, which are uniform over the time left.
 */
function atRandom(count: number, windowMs: number, seed: number): Iterable<number> {
  const random = xoroshiro128plus(seed);
  // Its first numbers follow a small seed closely.
  random.jump();
  let atMs = 0;
  return each(count, (at) => {
    atMs += (windowMs - atMs) * (1 - uniformFloat64(random) ** (1 / (count - at)));
    return atMs;
  });
}

/** Blocks are consecutive parts of a trace, so that all together replay it once. */
function sliceOfTrace(trace: ArrayLike<number>, { block, value: speed }: Load, index: number): Schedule {
  const timeAt = (row: number): number => trace[Math.min(row, trace.length - 1)] ?? 0;
  const edge = (at: number): [row: number, ms: number] => {
    if ("count" in block) return [Math.min(trace.length, at * block.count), timeAt(at * block.count)];
    const ms = at * block.seconds * 1000;
    const row: number = Array.prototype.findIndex.call(trace, (time: number) => time >= ms);
    return [row === -1 ? trace.length : row, Math.min(ms, timeAt(trace.length))];
  };
  const [[first, fromMs], [end, toMs]] = [edge(index), edge(index + 1)];
  const count = end - first;
  // Mooncake's rows come in bursts with one time, and a block of one burst lasts until the next.
  const next = (): number => Array.prototype.find.call(trace, (time: number) => time > fromMs) ?? fromMs + 1000;
  return {
    first,
    count,
    windowMs: Math.max(1, ((toMs > fromMs ? toMs : next()) - fromMs) / speed),
    arrivalsMs: () => each(count, (at) => (timeAt(first + at) - fromMs) / speed),
  };
}
