import { describePool } from "@throttle/broker";
import { type Balance, type Budget, describeBudget } from "@throttle/ledger";
import type { Setting } from "../context/in-effect.ts";
import type { Settings } from "../context/settings.ts";
import { table } from "../terminal/table.ts";

interface ShownBudget {
  id: string;
  file: Budget | undefined;
  balance: Balance | undefined;
}

export interface InEffect {
  settings: Settings | undefined;
  values: Setting[];
  budgets: ShownBudget[];
}

/** Of the built-in values, these are the ones that decide what a gateway does. */
const ALWAYS_SHOWN = ["config-file", "db", "posture", "host", "port"];

/** What governs the running period or, for a budget that was never applied, what would. */
function termsOf({ id, file, balance }: ShownBudget, settings: Settings | undefined): Setting[] {
  const written = file && describeBudget(file);
  const running = balance ? describeBudget({ ...balance.budget, terms: balance.terms }) : written;
  return Object.entries(running ?? {}).map(([name, value]) => {
    const line = settings?.lineOf(["budgets", id, name]);
    const inFile = line === undefined ? (name === "period" ? "its parent" : "built-in") : `line ${line}`;
    const source =
      written === undefined ? "ledger" : written[name] === value ? inFile : `ledger; the file has ${written[name]}`;
    return { name, value, source };
  });
}

function stateOf({ file, balance }: ShownBudget): string {
  return balance === undefined ? "never applied, so it governs nothing" : file ? "applied" : "not in the file";
}

export function inEffectDocument({ settings, values, budgets }: InEffect): object {
  const byName = (list: Setting[]): object => Object.fromEntries(list.map(({ name, ...rest }) => [name, rest]));
  return {
    settings: byName(values),
    budgets: budgets.map((budget) => ({
      id: budget.id,
      name: (budget.balance?.budget ?? budget.file)?.name,
      applied: budget.balance !== undefined,
      inFile: budget.file !== undefined,
      terms: byName(termsOf(budget, settings)),
    })),
    pools: settings?.sections.pools?.map(({ name }) => name) ?? [],
    prices: settings?.sections.prices?.map(({ model }) => model) ?? [],
  };
}

export function renderInEffect({ settings, values, budgets }: InEffect): string {
  const block = (title: string, list: Setting[]): string[] =>
    list.length === 0
      ? []
      : [
          `${title}\n${table(
            [],
            list.map(({ name, value, source }) => [name, value, source]),
            "  ",
          )}`,
        ];
  const listed = (section: string, name: string, value: string): Setting => ({
    name,
    value,
    source: `line ${settings?.lineOf([section, name])}`,
  });
  const { pools = [], prices = [] } = settings?.sections ?? {};
  return [
    ...block(
      "Settings",
      values.filter(({ name, source }) => source !== "built-in" || ALWAYS_SHOWN.includes(name)),
    ),
    ...budgets.flatMap((budget) => block(`Budget ${budget.id}: ${stateOf(budget)}`, termsOf(budget, settings))),
    ...block(
      "Pools",
      pools.map((pool) => listed("pools", pool.name, describePool(pool))),
    ),
    ...block(
      "Prices",
      prices.map(({ model, revision }) => listed("prices", model, revision)),
    ),
  ].join("\n\n");
}
