import { UNBUDGETED } from "@throttle/ledger";
import type { Context } from "../context/context.ts";
import { listFlags } from "../context/flag-schemas.ts";
import { defaultBudgetId, noSuchBudget } from "../governing/choose-budget.ts";
import { renderStatus, statusDocument } from "../render/status.ts";

export async function status(context: Context): Promise<number> {
  const ledger = await context.ledger();
  const { id: named } = context.flags(listFlags.pick({ id: true }));
  const overview = named === undefined ? await ledger.overview() : [];
  const id = named ?? defaultBudgetId(context) ?? overview[0]?.budget.id ?? UNBUDGETED;
  const found = await ledger.status(id);
  if (found === undefined) throw noSuchBudget(context, id);
  const shown = [found.balance, ...found.ancestors].map(({ budget }) => budget.id);
  const result = { ...found, others: overview.filter(({ budget }) => !shown.includes(budget.id)) };
  return context.terminal.print(statusDocument(result), () => renderStatus(result));
}
