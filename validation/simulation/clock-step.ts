import { DAY_MS, HOUR_MS } from "./model/budget.ts";
import { TICK_MS, type World } from "./world.ts";

const FURTHEST_BACK_MS = 3 * HOUR_MS;

export function moveClock(world: World): void {
  const { random, model, furthestMs } = world;
  const fromMs = Math.ceil(world.nowMs / TICK_MS) * TICK_MS;
  const ticks = (spanMs: number): number => (1 + random.below(spanMs / TICK_MS)) * TICK_MS;
  const unitMs = random.pick([HOUR_MS, HOUR_MS, DAY_MS]);
  const boundaryMs = fromMs - (fromMs % unitMs);
  const targets = {
    tick: fromMs + ticks(4 * TICK_MS),
    ahead: fromMs + ticks(random.pick([HOUR_MS, HOUR_MS, 6 * HOUR_MS])),
    nextBoundary: boundaryMs + unitMs - random.below(2),
    back: fromMs - ticks(random.pick([HOUR_MS, FURTHEST_BACK_MS])),
    lastBoundary: boundaryMs - random.below(2),
  };
  const wantedMs = targets[random.weighted({ tick: 25, ahead: 30, nextBoundary: 15, back: 15, lastBoundary: 15 })];
  const allowed = wantedMs >= furthestMs - FURTHEST_BACK_MS && model.isSpecified(wantedMs, furthestMs);
  const toMs = allowed ? wantedMs : furthestMs + (furthestMs % TICK_MS === 0 ? TICK_MS : 1);
  const crosses = Math.floor(toMs / HOUR_MS) !== Math.floor(world.nowMs / HOUR_MS);
  const direction = toMs < world.nowMs ? "back" : "forward";
  world.operation(`clock ${direction}${crosses ? " over a boundary" : ""}`, new Date(toMs));
  world.nowMs = toMs;
  world.furthestMs = Math.max(furthestMs, toMs);
}
