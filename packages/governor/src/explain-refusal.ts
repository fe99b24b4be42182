import { explainRefusal, type Refusal } from "@throttle/ledger";
import { type Problem, shellWord } from "@throttle/protocols";

/** A spent budget is 402, which no SDK retries. A wait is 429. */
const STATUSES: Record<Refusal["kind"], number> = {
  "budget-spent": 402,
  "ceiling-reached": 402,
  "budget-not-started": 402,
  "budget-ended": 402,
  "unpriced-model": 402,
  "ahead-of-pace": 429,
  "budget-busy": 429,
  "unknown-budget": 403,
  "caller-left": 499,
};

export function problemOf(refusal: Refusal, budget: string, model: string): Problem {
  const problem = { status: STATUSES[refusal.kind], code: refusal.kind, message: explainRefusal(refusal, budget) };
  if (refusal.kind === "unpriced-model") {
    problem.message =
      `Model ${JSON.stringify(model)} has no price, so a budget cannot govern it. Add one, in dollars per million tokens: ` +
      `throttle prices set ${shellWord(model)} --input N --output N (or --from-check, after throttle check).`;
  } else if (refusal.kind === "unknown-budget") {
    problem.message = `Budget "${budget}" does not exist, or is not under this gateway's budget. Correct or remove x-throttle-budget.`;
  } else if (refusal.kind === "ahead-of-pace" && refusal.retryAtMs !== undefined) {
    return { ...problem, retryAfterMs: refusal.retryAtMs - Date.now() };
  }
  return problem;
}
