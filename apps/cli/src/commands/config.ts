import type { BudgetChange } from "@throttle/ledger";
import * as z from "zod";
import type { Context } from "../context/context.ts";
import type { Settings } from "../context/settings.ts";
import { UsageError } from "../context/usage-error.ts";
import { switchedOn } from "../context/values.ts";
import { defaultBudget } from "../governing/choose-budget.ts";
import { configDocument, renderConfig } from "../render/config.ts";

export async function checkConfig(context: Context): Promise<number> {
  const settings = settingsOf(context);
  const changes = await (await context.ledger()).budgets.compare(settings.sections.budgets ?? []);
  return report(context, settings, changes, false);
}

export async function applyConfig(context: Context): Promise<number> {
  const settings = settingsOf(context);
  const { now } = context.flags(z.object({ now: switchedOn }));
  const changes = await (await context.ledger()).budgets.apply(settings.sections.budgets ?? [], { now });
  return report(context, settings, changes, true);
}

function settingsOf(context: Context): Settings {
  if (context.settings === undefined) {
    throw new UsageError(`There is no ${context.paths.configFile}. Write it, or name another file with --config-file.`);
  }
  // A default budget that cannot be read would otherwise show only when a gateway starts.
  defaultBudget(context);
  return context.settings;
}

function report(context: Context, settings: Settings, changes: BudgetChange[], applied: boolean): number {
  const result = { settings, changes, applied };
  return context.terminal.print(configDocument(result), () => renderConfig(result));
}
