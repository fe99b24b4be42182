import * as z from "zod";
import type { Context } from "../context/context.ts";
import { text, wholeNumber } from "../context/values.ts";
import { noSuchBudget } from "../governing/choose-budget.ts";
import { renderRequests, requestDocument } from "../render/requests.ts";

const flagsSchema = z.object({ limit: wholeNumber(1, 1_000_000), id: text.optional() });

export async function requests(context: Context): Promise<number> {
  const { limit, id } = context.flags(flagsSchema);
  const ledger = await context.ledger();
  if (id !== undefined && (await ledger.status(id)) === undefined) throw noSuchBudget(context, id);
  const records = await ledger.requests({ limit, budget: id });
  return context.terminal.print(records.map(requestDocument), () => renderRequests(records));
}
