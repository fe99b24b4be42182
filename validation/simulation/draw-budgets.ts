import type { Random } from "../support/random.ts";
import { type Budget, DAY_MS, HOUR_MS, type Terms } from "./model/budget.ts";
import { Model } from "./model/model.ts";
import { CEILING } from "./model/verdict.ts";

export const DOLLAR = 1_000_000_000n;

/** Five budgets in chains of up to three, and a ceiling that is not set. */
export function drawModel(random: Random, nowMs: number): Model {
  const budgets: Budget[] = [];
  for (const id of ["a", "b", "c", "d", "e"]) {
    const once = random.percent(12);
    const unitMs = once ? HOUR_MS : random.pick([HOUR_MS, HOUR_MS, DAY_MS]);
    const firstMs = nowMs - (nowMs % unitMs) + (once ? (random.below(8) - 4) * HOUR_MS : 0);
    const lengthMs = once ? (5 + random.below(80)) * HOUR_MS : unitMs;
    const parent = random.pick([undefined, ...budgets.filter((budget) => !budget.parent?.parent)]);
    const budget: Budget = { id, parent, firstMs, lengthMs, once, history: [], calls: [] };
    budget.history.push({ fromPeriod: 0, terms: drawTerms(random, budget) });
    budgets.push(budget);
  }
  return new Model(budgets, {
    id: CEILING,
    parent: undefined,
    // The clock may go back to the day before.
    firstMs: nowMs - (nowMs % DAY_MS) - DAY_MS,
    lengthMs: DAY_MS,
    once: false,
    history: [{ fromPeriod: 0, terms: ceilingOf(undefined) }],
    calls: [],
  });
}

export function drawTerms(random: Random, { once, lengthMs }: Budget): Terms {
  const amount = DOLLAR + random.upTo((lengthMs === HOUR_MS ? 50n : 300n) * DOLLAR);
  const cap = random.pick([{}, { percent: 1 + random.below(200) }, { amount: 1n + random.upTo(2n * amount) }]);
  return {
    amount,
    hard: random.percent(65),
    borrowMs: random.pick([undefined, undefined, 0, 1_000 * random.below(lengthMs / 2_000)]),
    rollover: !once && random.percent(60) ? cap : undefined,
    meteredOnly: random.percent(25),
  };
}

export function drawCeiling(random: Random): Terms {
  const amount = random.upTo(500n * DOLLAR);
  return ceilingOf(random.pick([undefined, undefined, undefined, 0n, amount, amount, amount, amount]));
}

function ceilingOf(amount: bigint | undefined): Terms {
  return { amount, hard: true, borrowMs: undefined, rollover: undefined, meteredOnly: true };
}
