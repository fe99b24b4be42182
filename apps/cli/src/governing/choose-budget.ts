import { allowanceBudget, type BudgetChoice, budgetChoiceSchema, type Scope } from "@throttle/ledger";
import type { Context } from "../context/context.ts";
import { UsageError } from "../context/usage-error.ts";

export function defaultBudget({ settings }: Context): BudgetChoice | undefined {
  const written = settings?.sections.defaults?.budget;
  if (written === undefined) return undefined;
  const { data, error } = budgetChoiceSchema.safeParse(written);
  if (error)
    throw new UsageError(`${settings?.where(["defaults", "budget"])}: defaults.budget ${error.issues[0]?.message}.`);
  return data;
}

export function defaultBudgetId(context: Context): string | undefined {
  const choice = defaultBudget(context);
  return choice?.kind === "amount" ? allowanceBudget(choice, "proxy").id : choice?.id;
}

export function noSuchBudget({ settings }: Context, id: string): UsageError {
  if (settings?.sections.budgets?.some((budget) => budget.id === id)) {
    return new UsageError(`Budget "${id}" is in ${settings.path} but was never applied. Run "throttle config apply".`);
  }
  return new UsageError(
    `There is no budget "${id}". Store one with "throttle define" or "throttle config apply", or start the proxy with an amount, such as --budget '$5/day'.`,
  );
}

/** A budget that outlasts this process: an amount is stored if it is new, and an id must be stored already. */
export async function standingBudget(context: Context, choice: BudgetChoice): Promise<Scope> {
  const ledger = await context.ledger();
  if (choice.kind === "amount") {
    const budget = allowanceBudget(choice, "proxy");
    if ((await ledger.status(budget.id)) === undefined) await ledger.budgets.apply([budget]);
    return { id: budget.id, amounts: new Map([[budget.id, choice.amount]]) };
  }
  if ((await ledger.status(choice.id)) === undefined) throw noSuchBudget(context, choice.id);
  const { changes } = await ledger.budgets.plan(context.settings?.sections.budgets ?? []);
  const stale = changes.filter(({ kind }) => kind !== "unchanged").map(({ budget }) => budget.id);
  if (stale.length > 0) {
    context.terminal.note(
      `warning: the file's terms for ${stale.join(", ")} are not in force. Run "throttle config apply".`,
    );
  }
  return { id: choice.id };
}

/** Makes `status` show the amount that is now being enforced. */
export async function showAmount(context: Context, choice: BudgetChoice | undefined): Promise<void> {
  if (choice?.kind !== "amount") return;
  await (await context.ledger()).budgets.apply([allowanceBudget(choice, "proxy")], { now: true });
}

/** A run's budget is always new, so that its cost stands apart. It sits under the named or the default budget. */
export async function runBudget(context: Context, given: BudgetChoice | undefined): Promise<Scope> {
  const above = given?.kind === "id" ? given : defaultBudget(context);
  const parent = above && (await standingBudget(context, above));
  const own = given?.kind === "amount" ? given : undefined;
  const budget = allowanceBudget(own ?? { recur: "once" }, "run", parent?.id);
  await (await context.ledger()).budgets.apply([budget]);
  await showAmount(context, above);
  return { id: budget.id, amounts: parent?.amounts };
}
