import { formatUsd, ZERO } from "@throttle/pricing";
import { allocationOf, type Balance, heldForUnknown, heldOf, leftOf } from "../budgets/balance.ts";
import type { Budget } from "../budgets/budget.ts";
import { utcMinute } from "../budgets/describe.ts";
import type { Crowded, Refusal, Shortage } from "./admission.ts";

/** What happened and what to do next. `budget` is the one that the call named. */
export function explainRefusal(refusal: Refusal, budget: string): string {
  if ("balance" in refusal) return `${cause(refusal)}${retry(refusal)}`;
  if (refusal.kind === "unknown-budget") return `There is no budget "${refusal.also ?? budget}". Define it first.`;
  if (refusal.kind === "concurrency-limit") return crowding(refusal);
  if (refusal.kind === "caller-left") return "The caller left before the call was admitted.";
  return "The call has no price, so a budget cannot govern it. Price its model, or give its most cost.";
}

function crowding({ caller: { person, machine, team }, limit }: Crowded): string {
  const who = person === undefined ? `Machine "${machine}"` : `"${person}"`;
  const cure = limit === 0 ? "Ask" : "Try again once one has finished, or ask";
  return `${who} may have ${limit} ${limit === 1 ? "call" : "calls"} at a time in team "${team}". ${cure} the team's owner to raise the limit.`;
}

const RAISE: Partial<Record<Budget["origin"], string>> = {
  defined: "its amount, with --now to change this period",
  team: 'it with "throttle team set"',
  caller: "it through the team's owner",
};

function cause({ kind, balance, needed }: Shortage): string {
  const { budget, terms } = balance;
  const tooLittle = needed === undefined || (leftOf(balance) ?? ZERO) <= 0n;
  const need = tooLittle
    ? "That leaves too little for this call. Raise"
    : `This call ${terms.limit === "hard" ? "could" : "would probably"} cost ${formatUsd(needed)}. Ask for fewer tokens, or raise`;
  switch (kind) {
    case "budget-spent":
      return `${standing(balance)} ${need} ${RAISE[budget.origin] ?? "--budget"}.`;
    case "ceiling-reached":
      return balance.amount === 0n
        ? 'The emergency ceiling is $0, so paid calls are stopped. Lift it with "throttle ceiling clear".'
        : `${standing(balance)} ${need} it with "throttle ceiling set".`;
    case "ahead-of-pace":
      return `${standing(balance)} This call, at about ${formatUsd(needed ?? ZERO)}, would put it ahead of its pace. Wait, or let it borrow more time.`;
    case "budget-busy":
      return `${standing(balance)} Try again once the calls in flight have finished.`;
    case "budget-not-started":
      return `Budget "${budget.id}" starts at ${utcMinute(balance.startMs)} UTC. Wait, or move its anchor.`;
    case "budget-ended":
      return `Budget "${budget.id}" ended at ${utcMinute(balance.endMs ?? 0)} UTC. Move its end, or use another.`;
  }
}

function standing(balance: Balance): string {
  const { budget, spent, unknownCalls } = balance;
  const subject = budget.origin === "ceiling" ? "Today's emergency ceiling" : `Budget "${budget.id}"`;
  const unknown = heldForUnknown(balance);
  const calls = unknownCalls === 1 ? "1 call that" : `${unknownCalls} calls that`;
  const why =
    unknown > 0n
      ? ` ${formatUsd(unknown)} stays held for ${calls} ended with the cost unknown: see "throttle reconcile".`
      : "";
  return `${subject} has ${formatUsd(spent)} spent and ${formatUsd(heldOf(balance))} held, of ${formatUsd(allocationOf(balance) ?? ZERO)}.${why}`;
}

function retry({ retryAtMs }: Shortage): string {
  if (retryAtMs === undefined) return "";
  const second = new Date(Math.ceil(retryAtMs / 1000) * 1000).toISOString().slice(0, 19).replace("T", " ");
  return ` The call will fit at ${second} UTC.`;
}
