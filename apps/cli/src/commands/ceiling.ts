import { CEILING, ceilingBudget } from "@throttle/ledger";
import { parseUsd } from "@throttle/pricing";
import { shellWord } from "@throttle/protocols";
import { storeBudgets } from "../access/store-budgets.ts";
import type { Context } from "../context/context.ts";
import { UsageError } from "../context/usage-error.ts";
import { balanceDocument, renderCeiling } from "../render/balance.ts";

export async function setCeiling(context: Context): Promise<number> {
  const parsed = parseUsd(context.args[0]?.replace(/\/day$/i, "") ?? "");
  if (parsed.kind === "invalid") throw new UsageError(`The ceiling ${parsed.problem}, in single quotes if it has a $.`);
  await storeBudgets(context, [ceilingBudget(parsed.amount)], { now: true });
  return report(context);
}

export async function clearCeiling(context: Context): Promise<number> {
  await storeBudgets(context, [ceilingBudget(undefined)], { now: true });
  return report(context);
}

export async function showCeiling(context: Context): Promise<number> {
  const [amount] = context.args;
  if (amount !== undefined)
    throw new UsageError(`The ceiling was not changed. To set it: throttle ceiling set ${shellWord(amount)}`);
  return report(context);
}

async function report(context: Context): Promise<number> {
  const balance = (await (await context.ledger()).status(CEILING))?.balance;
  return context.terminal.print(balance && balanceDocument(balance), () => (balance ? renderCeiling(balance) : ""));
}
