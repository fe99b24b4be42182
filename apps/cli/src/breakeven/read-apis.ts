import type { OwnServer } from "@throttle/experiments";
import type { Price } from "@throttle/pricing";
import { priceBook } from "../context/all-prices.ts";
import type { Context } from "../context/context.ts";
import { UsageError } from "../context/usage-error.ts";
import { findListPrice, findPrice, type PriceSeller } from "../pricing/find-price.ts";

/** A small model of each large maker, as one server's model is likely to be. */
const USUAL_APIS = ["gpt-5.4-mini", "claude-haiku-4-5", "gemini-3.1-flash-lite"];

/** The prices of the API models that were named. */
export async function readApis(context: Context, seller: PriceSeller, server: OwnServer): Promise<Price[]> {
  const { args, terminal } = context;
  if (args.length === 0) {
    if (seller.provider) throw new UsageError('--provider needs a model. "throttle prices list" has their names.');
    terminal.note('No API model was named, so these are three small ones. "throttle prices list" has the others.');
  }
  const prices = await priceBook(context);
  const apis: Price[] = [];
  for (const name of new Set(args.length > 0 ? args : USUAL_APIS)) {
    let found = await findPrice(prices, name, seller);
    // One's own price hides the list's, and the same model at a provider is the fairest rival there is.
    const source = found.kind === "found" ? found.price.provenance.source : "list";
    if (source === "check" || (source !== "list" && name === server.model))
      found = await findListPrice(prices, name, seller);
    if (found.kind === "missing") throw new UsageError(found.problem);
    const { provenance, regions } = found.price;
    const { region } = seller;
    if (region && !regions?.has(region) && !(provenance.source === "list" && provenance.region === region))
      terminal.note(`warning: ${name} has no separate price for region "${region}", so this is the general one.`);
    apis.push(found.price);
  }
  return apis;
}
