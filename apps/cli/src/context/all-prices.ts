import type { Price } from "@throttle/pricing";
import type { Context } from "./context.ts";

/** One price for each model. The file's wins over the ledger's. */
export async function allPrices(context: Context): Promise<Price[]> {
  const { prices } = await context.ledger();
  prices.prefer(context.settings?.sections.prices ?? []);
  return prices.own();
}
