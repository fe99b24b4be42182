import { type Nanos, nanos } from "@throttle/pricing";
import type { Statement } from "@throttle/store";
import { percentUsed } from "../alerts/crossings.ts";
import { allocationOf, type Balance, heldOf } from "./balance.ts";
import type { StoredBudget } from "./budget.ts";
import { savePeriods, termsToText } from "./budget-rows.ts";
import { periodAt } from "./period.ts";
import { shareOf } from "./share.ts";
import { Timeline } from "./timeline.ts";

const LOG_ADJUSTMENT = `INSERT INTO adjustments (budget_id, start_ms, revision, at_ms, old_terms, new_terms)
  VALUES (?, ?, ?, ?, ?, ?)`;
const DROP_PERIOD = "DELETE FROM periods WHERE budget_id = ? AND start_ms = ?";

/**
 * Brings a budget's periods into line with its new definition. The current one is stored, which is what keeps later
 * definitions from rewriting it, and takes the new terms only if `adjusting`. Nothing spent or held is changed.
 */
export function changePeriods(
  timeline: Timeline | undefined,
  budget: StoredBudget,
  adjusting: boolean,
  nowMs: number,
): Statement[] {
  const current = timeline?.at(nowMs);
  if (timeline === undefined || current === undefined || timeline.balances.length === 0)
    return [opening(budget, nowMs)];
  const log = ({ startMs, terms }: Balance): Statement => ({
    sql: LOG_ADJUSTMENT,
    parameters: [budget.id, startMs, budget.revision, nowMs, termsToText(terms), termsToText(budget.terms)],
  });
  const statements: Statement[] = [];
  if (adjusting) {
    statements.push(log(current));
    // With no past at all, the budget can start again as if it were new.
    const unused =
      timeline.balances.length === 1 && current.firstRequest === undefined && current.startMs <= budget.createdMs;
    if (
      unused &&
      current.budget.origin !== "ceiling" &&
      periodAt(budget.terms.period, nowMs).startMs !== current.startMs
    ) {
      return [...statements, { sql: DROP_PERIOD, parameters: [budget.id, current.startMs] }, opening(budget, nowMs)];
    }
    adjust(current, timeline.balances, budget, nowMs);
  }
  // A host whose clock is ahead may already have opened periods that the new terms are for.
  for (const later of timeline.balances.filter(({ startMs }) => startMs > nowMs)) {
    if (termsToText(later.terms) === termsToText(budget.terms)) continue;
    statements.push(log(later));
    later.opening = { terms: budget.terms, sinceMs: budget.termsSinceMs };
    adopt(later, budget, shareOf(budget.terms, later, periodAt(budget.terms.period, later.startMs), timeline.balances));
  }
  for (const balance of timeline.balances) timeline.restate(balance);
  return [...statements, savePeriods(timeline.balances)];
}

function opening(budget: StoredBudget, nowMs: number): Statement {
  const timeline = new Timeline(budget, []);
  timeline.at(nowMs);
  return savePeriods(timeline.balances);
}

/** The time that a period has already run stays in it, so that no change of dates can forget what it spent. */
function adjust(balance: Balance, all: readonly Balance[], budget: StoredBudget, nowMs: number): void {
  const { startMs, endMs = Infinity, following, terms } = balance;
  const ruled = periodAt(budget.terms.period, nowMs);
  const earliestEndMs = Math.max(startMs + 1, Math.min(endMs, nowMs));
  const before = periodAt(terms.period, startMs);
  if (ruled.startMs > startMs && ruled.startMs > before.startMs) {
    // The new rule's period began later, so this one ends here, with its share or what it used.
    balance.endMs = earliestEndMs;
    const [share, used] = [shareOf(terms, balance, before) ?? 0n, balance.spent + heldOf(balance) - balance.carry];
    const kept = used > share ? used : share;
    if (balance.amount !== undefined && kept < balance.amount) balance.amount = nanos(kept);
    return;
  }
  const newEndMs = Math.min(following?.startMs ?? Infinity, Math.max(earliestEndMs, ruled.endMs ?? Infinity));
  balance.endMs = newEndMs === Infinity ? undefined : newEndMs;
  adopt(balance, budget, shareOf(budget.terms, balance, ruled, all));
}

function adopt(balance: Balance, { terms }: StoredBudget, amount: Nanos | undefined): void {
  const before = allocationOf(balance) ?? 0n;
  balance.terms = terms;
  balance.amount = amount;
  // Thresholds that a larger amount puts ahead again will be reported again.
  if ((allocationOf(balance) ?? 0n) > before)
    balance.alertedPercent = Math.min(balance.alertedPercent, percentUsed(balance, false));
}
