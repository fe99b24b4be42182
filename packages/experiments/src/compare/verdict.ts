import { type Effect, effectInterval } from "@throttle/stats";
import type { Judgement, PercentChange } from "./judgement.ts";

/** Two one-sided tests at 5%: the 90% interval must lie inside ±5%. */
const EQUIVALENCE = { margin: 0.05, confidence: 0.9 };

type Direction = "up" | "down" | "equivalent" | "no-winner";

const COST_VERDICTS = { up: "more-expensive", down: "cheaper" } as const;
const SPEED_VERDICTS = { up: "faster", down: "slower" } as const;

/** Effects are logs of the candidate's figure over the baseline's. One with no degrees of freedom has no interval. */
export function percentOf(effect: Effect): PercentChange {
  const percent = (log: number): number => Math.expm1(log) * 100;
  if (effect.degreesOfFreedom === 0) return { estimate: percent(effect.estimate), low: null, high: null };
  const { mean, low, high } = effectInterval(effect);
  return { estimate: percent(mean), low: percent(low), high: percent(high) };
}

export function singleEffect(ratio: number): Effect {
  return { estimate: Math.log(ratio), standardError: 0, degreesOfFreedom: 0 };
}

/** A token's cost is the hourly price over the throughput. */
export function costEffect(throughput: Effect, priceRatio: number): Effect {
  return { ...throughput, estimate: Math.log(priceRatio) - throughput.estimate };
}

export function costVerdict(effects: readonly Effect[]): NonNullable<Judgement["verdict"]> {
  const direction = directionOf(effects);
  return direction === "up" || direction === "down" ? COST_VERDICTS[direction] : direction;
}

export function speedVerdict(effects: readonly Effect[]): NonNullable<Judgement["speed"]> {
  const direction = directionOf(effects);
  return direction === "up" || direction === "down" ? SPEED_VERDICTS[direction] : direction;
}

/** Every load must agree. */
function directionOf(effects: readonly Effect[]): Direction {
  const intervals = effects.map((effect) => effectInterval(effect));
  if (intervals.every(({ low }) => low > 0)) return "up";
  if (intervals.every(({ high }) => high < 0)) return "down";
  const equivalent = effects
    .map((effect) => effectInterval(effect, EQUIVALENCE.confidence))
    .every(({ low, high }) => low > Math.log1p(-EQUIVALENCE.margin) && high < Math.log1p(EQUIVALENCE.margin));
  return equivalent ? "equivalent" : "no-winner";
}
