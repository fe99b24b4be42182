import type { Budget, BudgetChange } from "@throttle/ledger";
import { formatUsd, ZERO } from "@throttle/pricing";
import type { Settings } from "../context/settings.ts";
import { table } from "../terminal/table.ts";
import { isoTime, plural, utcMinute } from "./figures.ts";

export interface ConfigResult {
  settings: Settings;
  changes: readonly BudgetChange[];
  applied: boolean;
}

export function configDocument({ settings, changes, applied }: ConfigResult): object {
  return {
    file: settings.path,
    applied,
    budgets: changes.map((change) => ({
      id: change.budget.id,
      change: change.kind,
      effectiveFrom: change.kind === "changed" ? isoTime(change.fromMs) : undefined,
    })),
    pools: settings.sections.pools?.map(({ name }) => name) ?? [],
    prices: settings.sections.prices?.map(({ model }) => model) ?? [],
  };
}

export function renderConfig({ settings, changes, applied }: ConfigResult): string {
  const { pools = [], prices = [] } = settings.sections;
  const contents = [plural(changes.length, "budget"), plural(pools.length, "pool"), plural(prices.length, "price")];
  const rows = changes.map((change) => [change.budget.id, terms(change.budget), describe(change, applied)]);
  const pending = !applied && changes.some(({ kind }) => kind !== "unchanged");
  return [
    `${applied ? "Applied" : "Valid:"} ${settings.path} (${contents.join(", ")})`,
    ...(rows.length > 0 ? [table([], rows, "  ")] : []),
    ...changes.flatMap(deferral),
    ...(pending ? ['"throttle config apply" stores the budgets.'] : []),
    ...(applied && pools.length + prices.length > 0
      ? ["A proxy reads the file's pools and prices when it starts."]
      : []),
  ].join("\n\n");
}

function terms({ amount = ZERO, period, parent }: Budget): string {
  const anchor = period.anchor ? ` from ${period.anchor}` : "";
  return `${formatUsd(amount)} ${period.recur}${anchor}, ${period.timezone}${parent ? `, under ${parent}` : ""}`;
}

function describe(change: BudgetChange, applied: boolean): string {
  if (change.kind !== "changed") return change.kind === "created" && !applied ? "new" : change.kind;
  return `${applied ? "was" : "stored as"} ${terms(change.before)}`;
}

function deferral(change: BudgetChange): string[] {
  if (change.kind !== "changed" || change.fromMs === undefined) return [];
  const cure =
    change.before.amount === change.budget.amount ? "" : "\nTo change its amount at once: throttle config apply --now";
  return [
    `${change.budget.id} keeps its old terms until ${utcMinute(change.fromMs)} UTC, because this period has had calls.${cure}`,
  ];
}
