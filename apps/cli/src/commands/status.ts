import { explainRefusal, type Ledger, UNBUDGETED } from "@throttle/ledger";
import type { Nanos } from "@throttle/pricing";
import type { Context } from "../context/context.ts";
import { statusFlags } from "../context/flag-schemas.ts";
import { defaultBudgetId, noSuchBudget } from "../governing/choose-budget.ts";
import { type Estimate, renderStatus, statusDocument } from "../render/status.ts";

export async function status(context: Context): Promise<number> {
  const { id: flagged, chain, estimate: amount } = context.flags(statusFlags);
  const [named = flagged] = context.args;
  const ledger = await context.ledger();
  const overview = named === undefined ? await ledger.overview() : [];
  const id = named ?? defaultBudgetId(context) ?? overview[0]?.budget.id ?? UNBUDGETED;
  const found = await ledger.status(id);
  if (found === undefined) throw noSuchBudget(context, id);
  const shown = [found.balance, ...found.ancestors].map(({ budget }) => budget.id);
  const result = {
    ...found,
    chain,
    database: context.startStore().location,
    others: overview.filter(({ budget }) => !shown.includes(budget.id)),
    estimate: amount === undefined ? undefined : await estimate(ledger, id, amount),
  };
  return context.terminal.print(statusDocument(result), () => renderStatus(result));
}

async function estimate(ledger: Ledger, budget: string, amount: Nanos): Promise<Estimate> {
  const call = { protocol: "status", model: "", streamed: false, controls: [] };
  const verdict = await ledger.preview({ budget, call, demand: { worstCase: amount } });
  return verdict.kind === "admitted"
    ? { amount }
    : { amount, refusal: verdict, message: explainRefusal(verdict, budget) };
}
