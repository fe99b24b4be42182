import { type Balance, heldOf, leftOf, type Refusal } from "@throttle/ledger";
import { formatUsd, type Nanos, ZERO } from "@throttle/pricing";
import { type Problem, shellWord } from "@throttle/protocols";

/** A spent budget is 402, which no SDK retries. Only a short wait is 429. */
export function explainRefusal(refusal: Refusal, budget: string, model: string): Problem {
  const problem = (status: number, message: string): Problem => ({ status, code: refusal.kind, message });
  switch (refusal.kind) {
    case "budget-spent":
      return problem(402, `${standing(refusal.balance)} ${shortfall(refusal.balance, refusal.needed)}`);
    case "budget-busy":
      return problem(429, `${standing(refusal.balance)} Try again once the calls in flight have finished.`);
    case "budget-not-started":
      return problem(
        402,
        `Budget "${refusal.balance.budget.id}" starts at ${utc(refusal.balance.startMs)}. Wait, or move its anchor.`,
      );
    case "unpriced-model":
      return problem(
        402,
        `Model ${JSON.stringify(model)} has no price, so a budget cannot govern it. Add one, in dollars per million tokens: ` +
          `throttle prices set ${shellWord(model)} --input N --output N (or --from-check, after throttle check).`,
      );
    case "unknown-budget":
      return problem(
        403,
        `Budget "${budget}" does not exist, or is not under this gateway's budget. Correct or remove x-throttle-budget.`,
      );
    case "caller-left":
      return problem(499, "The caller left before the call was admitted.");
  }
}

function standing(balance: Balance): string {
  const { budget, amount = ZERO, spent, heldUnknown, unknownCalls } = balance;
  const held = formatUsd(heldOf(balance));
  const calls = unknownCalls === 1 ? "1 call that" : `${unknownCalls} calls that`;
  const why = heldUnknown > 0n ? ` ${formatUsd(heldUnknown)} stays held for ${calls} ended with the cost unknown.` : "";
  return `Budget "${budget.id}" has ${formatUsd(spent)} spent and ${held} held, of ${formatUsd(amount)}.${why}`;
}

function shortfall(balance: Balance, needed: Nanos | undefined): string {
  const left = leftOf(balance) ?? ZERO;
  const need =
    needed === undefined || left <= 0n
      ? "That leaves too little for this call. Raise"
      : `This call could cost ${formatUsd(needed)}. Ask for fewer tokens, or raise`;
  const where = balance.budget.origin === "defined" ? 'its amount and run "throttle config apply --now"' : "--budget";
  return `${need} ${where}.${balance.endMs === undefined ? "" : ` It renews at ${utc(balance.endMs)}.`}`;
}

function utc(ms: number): string {
  return `${new Date(ms).toISOString().slice(0, 16).replace("T", " ")} UTC`;
}
