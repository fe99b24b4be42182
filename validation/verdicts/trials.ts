import { Random } from "../support/random.ts";
import type { Outcome, Trial } from "./outcome.ts";
import type { Scenario } from "./scenarios.ts";
import { World } from "./world.ts";

const MARGIN = { low: Math.log(0.95), high: Math.log(1.05) };

export async function runTrials(
  trial: Trial,
  scenario: Scenario,
  saving: number,
  count: number,
  seed: number,
): Promise<Outcome[]> {
  const random = new Random(seed);
  const outcomes: Outcome[] = [];
  while (outcomes.length < count) outcomes.push(await trial(new World(scenario, random), saving));
  return outcomes;
}

/** In percent. */
export function shareOf(outcomes: readonly Outcome[], counts: (outcome: Outcome) => boolean): number {
  return (outcomes.filter(counts).length / outcomes.length) * 100;
}

export function isFalseWinner({ verdict, truth }: Outcome): boolean {
  return (verdict === "cheaper" && truth >= 0) || (verdict === "more-expensive" && truth <= 0);
}

export function isFalselyEquivalent({ verdict, truth }: Outcome): boolean {
  return verdict === "equivalent" && (truth <= MARGIN.low + 1e-12 || truth >= MARGIN.high);
}

export function foundWithin(requests: number): (outcome: Outcome) => boolean {
  return (outcome) => outcome.verdict === "cheaper" && outcome.requests <= requests;
}
