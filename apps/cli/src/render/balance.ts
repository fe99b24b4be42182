import {
  allocationOf,
  type Balance,
  describeTerms,
  differences,
  forecastOf,
  heldForUnknown,
  heldOf,
  leftOf,
  paceOf,
  recurrenceText,
  utcMinute,
} from "@throttle/ledger";
import { formatUsd, nanos, ZERO } from "@throttle/pricing";
import { table } from "../terminal/table.ts";
import { count, decimalUsd, floorText, isoTime, plural } from "./figures.ts";
import { flatRateRows } from "./flat-rate.ts";

const PERIOD_WORDS: Record<string, string> = {
  hourly: " this hour",
  daily: " today",
  weekly: " this week",
  monthly: " this month",
  yearly: " this year",
  once: "",
};

export function spentText({ spent, unknownCalls }: Balance): string {
  return floorText(spent, unknownCalls);
}

export function balanceDocument(balance: Balance): object {
  const { budget, terms } = balance;
  const [pace, forecast] = [paceOf(balance, Date.now()), forecastOf(balance, Date.now())];
  const left = leftOf(balance);
  const over = balance.spent - (allocationOf(balance) ?? balance.spent);
  return {
    id: budget.id,
    name: budget.name,
    parent: budget.parent,
    limit: terms.limit,
    counts: terms.counts,
    amountUsd: decimalUsd(balance.amount),
    carryUsd: decimalUsd(balance.carry),
    spentUsd: decimalUsd(balance.spent),
    heldUsd: decimalUsd(heldOf(balance)),
    heldForUnknownUsd: decimalUsd(heldForUnknown(balance)),
    leftUsd: decimalUsd(left),
    overshootUsd: decimalUsd(over > 0n ? nanos(over) : ZERO),
    listValueUsd: decimalUsd(balance.listValue),
    listValueIsFloor: balance.unvaluedCalls > 0,
    unknownCount: balance.unknownCalls,
    callCount: balance.calls,
    refusedCount: balance.refusedCalls,
    overshootCount: balance.overshootCalls,
    overrunCount: balance.overrunCalls,
    period: {
      recur: recurrenceText(terms.period),
      timezone: terms.period.timezone,
      start: isoTime(balance.startMs || undefined),
      end: isoTime(balance.endMs),
    },
    pace: pace && {
      targetUsd: decimalUsd(pace.target),
      bankUsd: decimalUsd(pace.bank),
      availableUsd: decimalUsd(pace.available),
      borrowSeconds: terms.borrowMs / 1000,
    },
    forecast: forecast && {
      burnPerDayUsd: decimalUsd(forecast.burnPerDay),
      projectedUsd: decimalUsd(forecast.projected),
      sustainablePerDayUsd: decimalUsd(forecast.sustainablePerDay),
      runsOutAt: isoTime(forecast.runsOutMs),
    },
  };
}

export function headline(balance: Balance): string {
  const { startMs, endMs = Infinity, terms } = balance;
  const allocation = allocationOf(balance);
  let when = PERIOD_WORDS[recurrenceText(terms.period)] ?? " this period";
  if (startMs > Date.now()) when = `, from ${utcMinute(startMs)} UTC`;
  if (endMs <= Date.now()) when = `, and it ended ${utcMinute(endMs)} UTC`;
  const kind = terms.limit === "soft" ? " (a soft limit)" : "";
  return `${spentText(balance)} spent${allocation === undefined ? `${when}, with no limit of its own` : ` of ${formatUsd(allocation)}${when}${kind}`}`;
}

export function renderBalance(balance: Balance, ancestors: readonly Balance[] = []): string {
  const { budget } = balance;
  const rows = [...moneyRows(balance, ancestors), ...paceRows(balance), ...forecastRows(balance)];
  const pending = differences(describeTerms(balance.terms), describeTerms(budget.terms));
  const next =
    pending.length > 0
      ? `\n\n  From the next period: ${pending.map(({ field, given }) => `${field} ${given}`).join("; ")}`
      : "";
  return `${budget.name ? `${budget.name} (${budget.id})` : budget.id}: ${headline(balance)}\n\n${table([], rows, "  ")}${next}`;
}

export function renderCeiling(balance: Balance): string {
  const today = `${spentText(balance)} spent and ${formatUsd(heldOf(balance))} held on paid calls today (UTC)`;
  if (balance.amount === undefined) return `No ceiling is set: ${today}.`;
  if (balance.amount === 0n)
    return `The ceiling is $0: paid calls are stopped, and self-hosted ones still run. There is ${today}.`;
  return `The ceiling is ${formatUsd(balance.amount)} a day: ${today}.`;
}

function moneyRows(balance: Balance, ancestors: readonly Balance[]): string[][] {
  const { calls, refusedCalls, unknownCalls, overrunCalls, overshootCalls, carry, listValue, endMs, terms } = balance;
  const left = leftOf(balance);
  const asides = [
    `on ${plural(calls, terms.counts === "metered" ? "paid call" : "call")}`,
    overrunCalls > 0 && `${count(overrunCalls)} over the hold`,
    overshootCalls > 0 && `${count(overshootCalls)} past the limit`,
    refusedCalls > 0 && `${count(refusedCalls)} more refused`,
  ];
  const purposes = [
    (heldOf(balance) > heldForUnknown(balance) || unknownCalls === 0) && "calls in flight",
    unknownCalls > 0 && `${plural(unknownCalls, "call")} of unknown cost`,
  ];
  const rows = [
    ["Spent", spentText(balance), asides.filter(Boolean).join("; ")],
    ["Held", formatUsd(heldOf(balance)), `for ${purposes.filter(Boolean).join(" and ")}`],
  ];
  const until = endMs === undefined ? "" : `until ${utcMinute(endMs)} UTC`;
  if (left !== undefined)
    rows.push(left < 0n ? ["Over by", formatUsd(nanos(-left)), until] : ["Left", formatUsd(left), until]);
  for (const above of ancestors.filter((each) => (leftOf(each) ?? Infinity) < (left ?? Infinity))) {
    rows.push(["But only", formatUsd(leftOf(above) ?? ZERO), `is left in ${above.budget.id}`]);
  }
  if (carry > 0n) rows.push(["Rolled over", formatUsd(carry), "from earlier periods"]);
  return [...rows, ...flatRateRows(listValue, balance.unvaluedCalls)];
}

function paceRows(balance: Balance): string[][] {
  const pace = paceOf(balance, Date.now());
  if (pace === undefined || (balance.endMs ?? 0) <= Date.now() || balance.startMs > Date.now()) return [];
  const { target, bank, available } = pace;
  const { borrow } = describeTerms(balance.terms);
  return [
    bank < 0n
      ? ["Borrowed", formatUsd(nanos(-bank)), `ahead of an even pace, which is at ${formatUsd(target)}`]
      : ["Banked", formatUsd(bank), `behind an even pace, which is at ${formatUsd(target)}`],
    ["Available", formatUsd(available), `to spend now${borrow === "none" ? "" : `, borrowing ${borrow}`}`],
  ];
}

function forecastRows(balance: Balance): string[][] {
  const forecast = forecastOf(balance, Date.now());
  if (forecast === undefined || balance.spent === 0n || balance.budget.origin === "run") return [];
  const { burnPerDay, projected, sustainablePerDay, runsOutMs } = forecast;
  const floor = (amount: typeof burnPerDay): string => floorText(amount, balance.unknownCalls);
  // A rate for a day reads oddly against a period that is no longer than one.
  const [unit, perDay] = (balance.endMs ?? Infinity) - balance.startMs < 172_800_000 ? ["an hour", 24n] : ["a day", 1n];
  const lasting = sustainablePerDay ? `; ${formatUsd(nanos(sustainablePerDay / perDay))} would last the period` : "";
  const rows = [["Burn rate", floor(nanos(burnPerDay / perDay)), `${unit}${lasting}`]];
  if (projected !== undefined) rows.push(["By the end", floor(projected), "PROJECTED at that rate"]);
  if (runsOutMs !== undefined && runsOutMs > Date.now())
    rows.push(["Runs out", "", `${utcMinute(runsOutMs)} UTC, PROJECTED`]);
  return rows;
}
