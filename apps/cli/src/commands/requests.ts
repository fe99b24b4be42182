import type { Context } from "../context/context.ts";
import { callerFilterFlags, listFlags } from "../context/flag-schemas.ts";
import { UsageError } from "../context/usage-error.ts";
import { noSuchBudget } from "../governing/choose-budget.ts";
import { renderRequests, requestDocument } from "../render/requests.ts";
import { renderRequest } from "../render/requests-one.ts";

export async function requests(context: Context): Promise<number> {
  const { limit, id, run } = context.flags(listFlags);
  const ledger = await context.ledger();
  const [request] = context.args;
  if (request !== undefined) {
    const [record] = await ledger.requests({ ids: [request.trim()], limit: 1 });
    if (record) return context.terminal.print(requestDocument(record), () => renderRequest(record));
    throw new UsageError(
      `There is no request "${request}". Give an id from "throttle requests", or x-throttle-request-id.`,
    );
  }
  if (id !== undefined && (await ledger.status(id)) === undefined) throw noSuchBudget(context, id);
  const filter = { budget: id, run, ...context.flags(callerFilterFlags) };
  const records = await ledger.requests({ limit, ...filter });
  const filtered = Object.values(filter).some((value) => value !== undefined);
  return context.terminal.print(records.map(requestDocument), () => renderRequests(records, filtered));
}
