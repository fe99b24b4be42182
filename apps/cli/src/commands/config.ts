import { storeBudgets } from "../access/store-budgets.ts";
import type { Context } from "../context/context.ts";
import { anyFlags, applyFlags } from "../context/flag-schemas.ts";
import { settingsInEffect } from "../context/in-effect.ts";
import type { Settings } from "../context/settings.ts";
import { UsageError } from "../context/usage-error.ts";
import { defaultBudget } from "../governing/choose-budget.ts";
import { type ConfigResult, configDocument, renderConfig } from "../render/config.ts";
import { inEffectDocument, renderInEffect } from "../render/in-effect.ts";

export const checkConfig = (context: Context): Promise<number> => compare(context, "check");
export const diffConfig = (context: Context): Promise<number> => compare(context, "diff");
export const applyConfig = (context: Context): Promise<number> => compare(context, "apply");

export async function showConfig(context: Context): Promise<number> {
  const ledger = await context.ledger();
  const inFile = context.settings?.sections.budgets ?? [];
  const ids = new Set([...inFile.map(({ id }) => id), ...(await ledger.budgets.defined())]);
  const balances = new Map((await ledger.overview()).map((balance) => [balance.budget.id, balance]));
  const budgets = [...ids].map((id) => ({
    id,
    file: inFile.find((budget) => budget.id === id),
    balance: balances.get(id),
  }));
  const result = { settings: context.settings, values: settingsInEffect(context), budgets };
  return context.terminal.print(inEffectDocument(result), () => renderInEffect(result));
}

async function compare(context: Context, step: ConfigResult["step"]): Promise<number> {
  const settings = await settingsOf(context);
  const { now, expect } = context.flags(applyFlags);
  const { budgets: book } = await context.ledger();
  const budgets = settings.sections.budgets ?? [];
  const plan = await (step === "apply"
    ? storeBudgets(context, budgets, { now, expect, fromFile: true })
    : book.plan(budgets, { now }));
  const listed = new Set(budgets.map(({ id }) => id));
  const result = { settings, plan, step, now, unlisted: (await book.defined()).filter((id) => !listed.has(id)) };
  context.terminal.print(configDocument(result), () => renderConfig(result));
  return plan.changes.some(({ problem }) => problem) ? 2 : 0;
}

async function settingsOf(context: Context): Promise<Settings> {
  if (context.settings === undefined) {
    throw new UsageError(
      `There is no ${context.paths.configFile}. "throttle init" writes one, or name another with --config-file.`,
    );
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
