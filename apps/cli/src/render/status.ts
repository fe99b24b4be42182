import {
  allocationOf,
  type Balance,
  type BudgetStatus,
  heldOf,
  leftOf,
  paceOf,
  type Refusal,
  recurrenceText,
  utcMinute,
} from "@throttle/ledger";
import { formatUsd, type Nanos } from "@throttle/pricing";
import { table } from "../terminal/table.ts";
import { balanceDocument, renderBalance, renderCeiling, spentText } from "./balance.ts";
import { count, decimalUsd, isoTime } from "./figures.ts";

/** Whether a paid call of this cost would be admitted now. */
export interface Estimate {
  amount: Nanos;
  refusal?: Refusal;
  message?: string;
}

export interface StatusResult extends BudgetStatus {
  /** Show each ancestor in full. */
  chain: boolean;
  others: Balance[];
  database: string;
  estimate: Estimate | undefined;
}

export function statusDocument({ balance, ancestors, others, adjustments, ceiling, estimate }: StatusResult): object {
  const shortage = estimate?.refusal && "balance" in estimate.refusal ? estimate.refusal : undefined;
  return {
    ...balanceDocument(balance),
    adjustments: adjustments.map(({ atMs, differences }) => ({
      at: isoTime(atMs),
      changes: differences.map(({ field, stored, given }) => ({ field, from: stored, to: given })),
    })),
    estimate: estimate && {
      usd: decimalUsd(estimate.amount),
      admissible: estimate.refusal === undefined,
      refusal: estimate.refusal?.kind,
      refusedBy: shortage?.balance.budget.id,
      retryAt: isoTime(shortage?.retryAtMs),
      message: estimate.message,
    },
    ceiling: ceiling.amount === undefined ? undefined : balanceDocument(ceiling),
    ancestors: ancestors.map(balanceDocument),
    others: others.map(balanceDocument),
  };
}

export function renderStatus({
  balance,
  ancestors,
  others,
  adjustments,
  ceiling,
  chain,
  estimate,
  database,
}: StatusResult): string {
  const list = (title: string, balances: Balance[]): string[] =>
    balances.length === 0
      ? []
      : [table([title, ">SPENT", ">HELD", ">LEFT", ">BANK", ">OF", "PERIOD", ">CALLS"], balances.map(row))];
  const untouched = balance.budget.origin === "none" && balance.lastUsedMs === 0;
  const adjusted = adjustments
    .slice(-5)
    .map(
      ({ atMs, differences }) =>
        `  Adjusted ${utcMinute(atMs)} UTC: ${differences.map(({ field, stored, given }) => `${field} ${stored} to ${given}`).join("; ")}`,
    );
  const asked = estimate && `A ${formatUsd(estimate.amount)} call`;
  return [
    ...(estimate
      ? [estimate.refusal ? `${asked} is not admissible now. ${estimate.message}` : `${asked} is admissible now.`]
      : []),
    untouched
      ? `Nothing has been spent yet in ${database}.\nTo start: throttle proxy --backend-url URL --budget '$5/day'`
      : renderBalance(balance, ancestors),
    ...(adjusted.length > 0 ? [adjusted.join("\n")] : []),
    ...(chain ? ancestors.map((above) => renderBalance(above)) : list("UNDER", ancestors)),
    ...(ceiling.amount === undefined || balance.budget.origin === "ceiling" ? [] : [renderCeiling(ceiling)]),
    ...list("OTHER BUDGETS", others),
  ].join("\n\n");
}

function row(balance: Balance): string[] {
  const limits = [leftOf(balance), paceOf(balance, Date.now())?.bank, allocationOf(balance)];
  return [
    balance.budget.id,
    spentText(balance),
    formatUsd(heldOf(balance)),
    ...limits.map((amount) => (amount === undefined ? "-" : formatUsd(amount))),
    recurrenceText(balance.terms.period),
    count(balance.calls),
  ];
}
