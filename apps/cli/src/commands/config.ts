import type { BudgetChange } from "@throttle/ledger";
import type { Context } from "../context/context.ts";
import { anyFlags, applyFlags } from "../context/flag-schemas.ts";
import type { Settings } from "../context/settings.ts";
import { UsageError } from "../context/usage-error.ts";
import { defaultBudget } from "../governing/choose-budget.ts";
import { configDocument, renderConfig } from "../render/config.ts";

export async function checkConfig(context: Context): Promise<number> {
  const settings = await settingsOf(context);
  const changes = await (await context.ledger()).budgets.compare(settings.sections.budgets ?? []);
  return report(context, settings, changes, false);
}

export async function applyConfig(context: Context): Promise<number> {
  const settings = await settingsOf(context);
  const { now } = context.flags(applyFlags);
  const changes = await (await context.ledger()).budgets.apply(settings.sections.budgets ?? [], { now });
  return report(context, settings, changes, true);
}

async function settingsOf(context: Context): Promise<Settings> {
  if (context.settings === undefined) {
    throw new UsageError(`There is no ${context.paths.configFile}. Write it, or name another file with --config-file.`);
  }
  // A bad default would otherwise show only when a command came to use it.
  const { settings } = context;
  context.flags(anyFlags);
  const budget = defaultBudget(context);
  const inFile = settings.sections.budgets?.some(({ id }) => budget?.kind === "id" && id === budget.id);
  if (budget?.kind === "id" && !inFile && !(await (await context.ledger()).status(budget.id))) {
    const place = settings.where(["defaults", "budget"]);
    throw new UsageError(`${place}: defaults.budget "${budget.id}" is not a budget. Name one that is under "budgets".`);
  }
  return settings;
}

function report(context: Context, settings: Settings, changes: BudgetChange[], applied: boolean): number {
  const result = { settings, changes, applied };
  return context.terminal.print(configDocument(result), () => renderConfig(result));
}
