// Claude refuses a thinking budget that is under 1,024 or not below the output cap.

const LEAST_BUDGET = 1_024;
const LEAST_ANSWER = 256;

export const SMALLEST_CAP_WITH_THINKING: number = LEAST_BUDGET + LEAST_ANSWER;

/** The budget that a lowered cap needs, or undefined if the request's own will do. */
export function thinkingBudgetUnder(cap: number, budget: number | undefined): number | undefined {
  return budget === undefined || budget < cap ? undefined : Math.max(LEAST_BUDGET, Math.floor(cap / 2));
}
