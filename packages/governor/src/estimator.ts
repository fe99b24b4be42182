import type { Ending } from "@throttle/ledger";
import { type Nanos, nanos, type Quote } from "@throttle/pricing";

interface Habit {
  /** What the input costs, as a share of its worst case. Cache reads bring it down. */
  inputShare: number;
  outputTokens: number;
}

/** Text runs to about four bytes a token. */
const AT_FIRST: Habit = { inputShare: 0.25, outputTokens: 512 };
/** Each call moves the averages this far, so they follow about the last twenty. */
const WEIGHT = 0.1;
const MAX_MODELS = 1_000;
const LARGEST = 1e17;

/** What a call will probably cost, from what this process has seen of its model. Soft limits and pacing judge this. */
export class Estimator {
  readonly #habits = new Map<string, Habit>();

  estimate(model: string, { input, perOutputToken, outputLimit = Infinity }: Quote): Nanos {
    const { inputShare, outputTokens } = this.#habits.get(model) ?? AT_FIRST;
    const perMillion = Number(input) * inputShare + Math.min(outputLimit, outputTokens) * Number(perOutputToken);
    return nanos(BigInt(Math.min(LARGEST, Math.ceil(perMillion / 1e6))));
  }

  learn(model: string, quoted: Quote, answers: number, { cost, usage }: Ending): void {
    if (usage === undefined || cost.state === "unknown") return;
    let habit = this.#habits.get(model);
    if (habit === undefined) {
      if (this.#habits.size >= MAX_MODELS) this.#habits.clear();
      habit = { ...AT_FIRST };
      this.#habits.set(model, habit);
    }
    const outputTokens = usage.output / (answers || 1);
    const inputCost = Number(cost.amount) * 1e6 - outputTokens * Number(quoted.perOutputToken);
    const inputShare = Math.min(1, Math.max(0, inputCost / Number(quoted.input) || 0));
    habit.inputShare += WEIGHT * (inputShare - habit.inputShare);
    habit.outputTokens += WEIGHT * (outputTokens - habit.outputTokens);
  }
}
