import { type Balance, type BudgetStatus, heldOf, leftOf } from "@throttle/ledger";
import { formatUsd, nanos, toDecimal, ZERO } from "@throttle/pricing";
import { table } from "../terminal/table.ts";
import { count, isoTime, plural, utcMinute } from "./figures.ts";

export interface StatusResult extends BudgetStatus {
  others: Balance[];
}

const PERIOD_WORDS = { daily: " today", monthly: " this month", once: "" };

/** A total with unknown lines in it is a floor, and says so with a plus. */
export function spentText({ spent, unknownCalls }: Balance): string {
  return `${formatUsd(spent)}${unknownCalls > 0 ? "+" : ""}`;
}

export function balanceDocument(balance: Balance): object {
  const { budget, amount } = balance;
  const left = leftOf(balance);
  return {
    id: budget.id,
    parent: budget.parent,
    amountUsd: amount === undefined ? undefined : toDecimal(amount),
    spentUsd: toDecimal(balance.spent),
    heldUsd: toDecimal(heldOf(balance)),
    heldForUnknownUsd: toDecimal(balance.heldUnknown),
    leftUsd: left === undefined ? undefined : toDecimal(left),
    unknownCount: balance.unknownCalls,
    callCount: balance.calls,
    refusedCount: balance.refusedCalls,
    period: {
      recur: budget.period.recur,
      timezone: budget.period.timezone,
      start: budget.period.recur === "once" ? undefined : isoTime(balance.startMs),
      end: isoTime(balance.endMs),
    },
  };
}

export function statusDocument({ balance, ancestors, others }: StatusResult): object {
  return {
    ...balanceDocument(balance),
    ancestors: ancestors.map(balanceDocument),
    others: others.map(balanceDocument),
  };
}

export function headline(balance: Balance): string {
  const { budget, amount } = balance;
  const when =
    balance.startMs > Date.now() ? ` from ${utcMinute(balance.startMs)} UTC` : PERIOD_WORDS[budget.period.recur];
  return `${spentText(balance)} spent${amount === undefined ? `${when}, with no limit of its own` : ` of ${formatUsd(amount)}${when}`}`;
}

export function renderBalance(balance: Balance, ancestors: readonly Balance[] = []): string {
  const { budget, heldLive, unknownCalls, refusedCalls, endMs } = balance;
  const left = leftOf(balance);
  const rows = [
    [
      "Spent",
      spentText(balance),
      `on ${plural(balance.calls, "call")}${refusedCalls ? `; ${count(refusedCalls)} more refused` : ""}`,
    ],
  ];
  const purposes = [
    ...(heldLive > 0n || unknownCalls === 0 ? ["calls in flight"] : []),
    ...(unknownCalls > 0 ? [`${plural(unknownCalls, "call")} of unknown cost`] : []),
  ];
  rows.push(["Held", formatUsd(heldOf(balance)), `for ${purposes.join(" and ")}`]);
  const until = endMs === undefined ? "" : `until ${utcMinute(endMs)} UTC`;
  if (left !== undefined)
    rows.push(left < 0n ? ["Over by", formatUsd(nanos(-left)), until] : ["Left", formatUsd(left), until]);
  const tighter = ancestors.filter((above) => (leftOf(above) ?? Infinity) < (left ?? Infinity));
  for (const above of tighter)
    rows.push(["But only", formatUsd(leftOf(above) ?? ZERO), `is left in ${above.budget.id}`]);
  if (budget.amount !== balance.amount) rows.push(["Next period", formatUsd(budget.amount ?? ZERO), ""]);
  return `${balance.budget.id}: ${headline(balance)}\n\n${table([], rows, "  ")}`;
}

export function renderStatus({ balance, ancestors, others }: StatusResult): string {
  if (balance.budget.origin === "none" && balance.lastUsedMs === 0) {
    return `Nothing has been spent yet. To start: throttle proxy --backend-url URL --budget '$5/day'`;
  }
  const list = (title: string, balances: Balance[]): string[] =>
    balances.length === 0
      ? []
      : [table([title, ">SPENT", ">HELD", ">LEFT", ">AMOUNT", "PERIOD", ">CALLS"], balances.map(row))];
  return [renderBalance(balance, ancestors), ...list("UNDER", ancestors), ...list("OTHER BUDGETS", others)].join(
    "\n\n",
  );
}

function row(balance: Balance): string[] {
  const limits = [leftOf(balance), balance.amount].map((amount) => (amount === undefined ? "-" : formatUsd(amount)));
  const { id, period } = balance.budget;
  return [id, spentText(balance), formatUsd(heldOf(balance)), ...limits, period.recur, count(balance.calls)];
}
