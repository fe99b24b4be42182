import type { Context } from "../context/context.ts";
import { listFlags } from "../context/flag-schemas.ts";
import { noSuchBudget } from "../governing/choose-budget.ts";
import { renderRequests, requestDocument } from "../render/requests.ts";

export async function requests(context: Context): Promise<number> {
  const { limit, id, run } = context.flags(listFlags);
  const ledger = await context.ledger();
  if (id !== undefined && (await ledger.status(id)) === undefined) throw noSuchBudget(context, id);
  const records = await ledger.requests({ limit, budget: id, run });
  return context.terminal.print(records.map(requestDocument), () => renderRequests(records));
}
