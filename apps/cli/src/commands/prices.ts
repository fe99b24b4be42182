import * as z from "zod";
import { priceBook } from "../context/all-prices.ts";
import type { Context } from "../context/context.ts";
import { text } from "../context/values.ts";
import { checkProvider, findPrice } from "../pricing/find-price.ts";
import { priceDocument, renderPrice } from "../render/prices.ts";
import { renderMatches, renderOverview } from "../render/prices-list.ts";

const name = text.transform((typed) => typed.toLowerCase()).optional();

export async function listPrices(context: Context): Promise<number> {
  const wanted = context.args[0]?.toLowerCase() ?? "";
  const { provider } = context.flags(z.object({ provider: name }));
  const { terminal } = context;
  const prices = await priceBook(context);
  await checkProvider(prices, provider);
  const own = (await prices.own()).filter(({ model }) => model.toLowerCase().includes(wanted));
  if (wanted === "" && provider === undefined && !terminal.json) {
    const providers = await prices.providers();
    return terminal.print(undefined, () => renderOverview(own, providers));
  }
  const listed = await prices.listed((model, seller) => model.includes(wanted) && (provider ?? seller) === seller);
  const names = new Set(listed.map(({ model }) => model));
  const shown = own.filter(({ model }) => provider === undefined || names.has(model.toLowerCase()));
  return terminal.print([...shown, ...listed].map(priceDocument), () => renderMatches(shown, listed));
}

export async function showPrice(context: Context): Promise<number> {
  const { provider, region } = context.flags(z.object({ provider: name, region: name }));
  const { terminal } = context;
  const found = await findPrice(await priceBook(context), context.args[0] ?? "", { provider, region });
  if (found.kind === "missing") return terminal.fail(found.problem, 1);
  const { price } = found;
  const { provenance } = price;
  if (provenance.source !== "list") {
    if (provider) terminal.note("This is your own price, which applies at every provider.");
  } else if (region && provenance.region !== region && !price.regions?.has(region)) {
    terminal.note(`There is no separate price for region "${region}", so this is the general one.`);
  }
  return terminal.print(priceDocument(price), () => renderPrice(price));
}
