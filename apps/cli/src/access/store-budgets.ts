import { applyServerBudgets } from "@throttle/access";
import type { ApplyOptions, Budget, Plan } from "@throttle/ledger";
import type { Context } from "../context/context.ts";
import { ownKey } from "../context/own-key.ts";

/** Stores the ceiling or budget definitions, under the policy of any team that shares the database. */
export async function storeBudgets(context: Context, budgets: readonly Budget[], options: ApplyOptions): Promise<Plan> {
  const services = { ledger: await context.ledger(), store: context.startStore(), now: Date.now };
  const { plan, receipt } = await applyServerBudgets(services, ownKey(), budgets, options);
  if (receipt) context.terminal.note(`Its receipt: throttle policy show ${receipt.id}`);
  return plan;
}
