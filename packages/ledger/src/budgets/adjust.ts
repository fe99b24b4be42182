import type { Statement } from "@throttle/store";
import { percentUsed } from "../alerts/crossings.ts";
import type { Balance } from "./balance.ts";
import type { StoredBudget } from "./budget.ts";
import { savePeriods, termsToText } from "./budget-rows.ts";
import { periodAt } from "./period.ts";
import { shareOf, type Timeline } from "./timeline.ts";

const LOG_ADJUSTMENT = "INSERT INTO adjustments VALUES (?, ?, ?, ?, ?, ?)";
const DROP_PERIOD = "DELETE FROM periods WHERE budget_id = ? AND start_ms = ?";

/** Gives the current period a budget's new terms. What it has spent and holds stays as it is. */
export function adjust(timeline: Timeline, budget: StoredBudget, nowMs: number): Statement[] {
  const { terms } = budget;
  const balance = timeline.at(nowMs);
  const oldTerms = termsToText(balance.terms);
  const ruled = periodAt(terms.period, nowMs);
  const statements: Statement[] = [];
  // Idle periods take the terms of the next one that is stored, and must not take these.
  const idle = balance.carry > 0n ? timeline.at(balance.startMs - 1) : balance;
  if (idle !== balance) statements.push(savePeriods([idle]));
  if (balance.firstRequest === undefined && ruled.startMs !== balance.startMs) {
    statements.push({ sql: DROP_PERIOD, parameters: [budget.id, balance.startMs] });
    const previous = timeline.balances[timeline.balances.indexOf(balance) - 1];
    balance.startMs = Math.max(ruled.startMs, previous?.endMs ?? -Infinity);
  }
  balance.terms = terms;
  balance.endMs = endOf(balance, ruled.startMs > Math.max(nowMs, balance.startMs) ? nowMs : ruled.endMs);
  balance.amount = shareOf(terms, balance, ruled.wholeMs);
  // Thresholds that a larger amount puts ahead again will be reported again.
  balance.alertedPercent = Math.min(balance.alertedPercent, percentUsed(balance, false));
  if (balance.startMs <= nowMs || balance.firstRequest)
    statements.push(savePeriods([balance, ...timeline.restate(balance)]));
  const parameters = [budget.id, balance.startMs, budget.revision, nowMs, oldTerms, termsToText(terms)];
  return [...statements, { sql: LOG_ADJUSTMENT, parameters }];
}

function endOf({ startMs, following }: Balance, wantedMs: number | undefined): number | undefined {
  const endMs = following ? Math.min(following.startMs, wantedMs ?? Infinity) : wantedMs;
  return endMs === undefined ? undefined : Math.max(endMs, startMs + 1);
}
