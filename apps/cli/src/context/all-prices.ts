import type { Ledger } from "@throttle/ledger";
import type { Price } from "@throttle/pricing";
import type { Context } from "./context.ts";

/** The ledger's prices, under the file's. */
export async function priceBook(context: Context): Promise<Ledger["prices"]> {
  const { prices } = await context.ledger();
  prices.prefer(context.settings?.sections.prices ?? []);
  return prices;
}

/** The user's own prices, one for each model. */
export async function allPrices(context: Context): Promise<Price[]> {
  return (await priceBook(context)).own();
}
